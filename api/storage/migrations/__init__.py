"""Alembic's scripts. The server applies them when it starts."""
