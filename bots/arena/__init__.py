"""Matches between two sides, each a level or an outside bot, and the figures that they yield."""
