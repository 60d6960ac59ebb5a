"""Ratings, and the boards that name those who chose to be listed."""

from coeurs.api.models.fields import Model, Strength
from coeurs.bots import Level
from coeurs.bots.advice import FULL_STRENGTH

SETTLED_GAMES = 10
MAX_COVERED_MOVES = 13
"""Someone for whom a computer has made more passes and plays than this has walked away."""
ABANDONED_DAYS = 3


class Rating(Model):
    """How well someone plays. Whoever is 200 points higher finishes ahead three times in four."""

    value: int
    """A newcomer begins at Medium's."""
    provisional: bool
    """True below 10 games."""
    games: int
    """How many rated games it rests on."""
    margin: int
    """Half the width of its 95% interval."""


class RatingChange(Model):
    """What one game did to your rating."""

    place: int
    """From 1 to 4. Equal totals share one."""
    gave_up: bool
    """Whether you resigned or walked away, which is a last place."""
    change: int
    """The points that you gained, or lost if it is negative."""
    rating: Rating


class Computer(Model):
    """A computer, whose rating is fixed."""

    level: Level
    strength: Strength = FULL_STRENGTH
    """That of an Expert. Left out at 4, which is Expert in full."""
    value: int
    """Its rating."""


class Opponents(Model):
    """The computers that a rated game may be played against."""

    computers: list[Computer]
    """Each level and strength, from Easy to Expert in full."""
    suggested: Computer


class BoardLine(Model):
    """A player who chose to be listed."""

    place: int
    """Among those who are listed, from 1. Equals share one."""
    name: str | None
    """Null if they gave none."""
    you: bool
    """Whether this is you."""


class RatedLine(Rating, BoardLine):
    """A listed player, and their rating."""


class DailyLine(BoardLine):
    """A listed player, and their result in a daily game."""

    won: bool
    """Whether they won it."""
    points: int
    """Their final total."""


class BoardPage(Model):
    next: str | None
    """The `cursor` of the next page, if there is one."""
    your_place: int | None
    """Null unless you are on this board."""


class Leaderboard(BoardPage):
    """A page of the listed players who have a rating."""

    players: list[RatedLine]
    """The highest rating first."""


class DailyBoard(BoardPage):
    """A page of the listed players who have finished a day's game, begun in time."""

    players: list[DailyLine]
    """Winners first, then the fewest points."""
