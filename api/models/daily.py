"""Results of the daily game. None of them holds a card."""

import datetime

from coeurs.api.models.fields import BySeat, Model, SeatNumber


class Outcome(Model):
    """How a finished daily game went for seat 0."""

    won: bool
    """Whether it won the game."""
    points: int
    """Its final total."""
    position: int
    """Its place at the table, from 1 to 4. Equal totals share one."""
    totals: BySeat
    """The final totals."""
    scores: list[BySeat]
    """The scores of each hand."""
    moons: list[SeatNumber | None]
    """For each hand, the seat that shot the moon."""


class DailyResult(Outcome):
    """Your finished game of a day, among those of this server."""

    date: datetime.date
    """The day of the game."""
    game_id: str
    """The game's `id`."""
    ranked: bool
    """Whether it was begun while its date was current somewhere on Earth."""
    resigned: bool = False
    """Whether you resigned it. It then has no place, and counts in no streak."""
    place: int | None
    """Winners come first, then the fewest points; equals share a place. Null unless ranked."""
    players: int
    """How many ranked games of that day are finished so far."""
    streak: int
    """Ranked days in a row that you have finished, ending with this one. 0 unless ranked."""
    boards: bool = True
    """Whether this server has boards."""


class CalendarDay(Model):
    """A day whose game you have begun."""

    date: datetime.date
    """The day of the game."""
    game_id: str
    """The game's `id`."""
    ranked: bool
    """Whether it was begun while its date was current somewhere on Earth."""
    finished: bool
    """Whether the game is over."""
    resigned: bool = False
    """Whether you resigned it. It then has no place, and counts in no streak."""
    won: bool
    """False until it is over."""
    points: int
    """Your total so far."""


class Calendar(Model):
    """Your daily games."""

    days: list[CalendarDay]
    """Oldest first."""
    streak: int
    """Your latest run of finished ranked days, or 0 once its next day has ended everywhere."""
    best_streak: int
    """Your longest run of finished ranked days."""
