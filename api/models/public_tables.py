"""What people send and get to sit down with strangers."""

from coeurs.api.models.fields import HouseRules, Model, Name, Request, SeatNumber, Strength
from coeurs.bots import Level
from coeurs.bots.advice import FULL_STRENGTH


class QuickGame(Request):
    """A request for a seat at any public table."""

    name: Name | None = None
    """Becomes your name, and is shown at your seat. By default, the name that you have."""


class PublicTable(Model):
    """A public table with a free seat. It names nobody."""

    id: str
    """The game's id. Post to `/games/{id}/join`, with no invite, to sit there."""
    people: int
    """How many people are waiting there."""
    open_seats: list[SeatNumber]
    """The seats that anyone may take."""
    level: Level
    """That of the computers that take the seats left over."""
    strength: Strength = FULL_STRENGTH
    """That of every Expert at the table. Left out at 4, which is Expert in full."""
    rated: bool
    """Whether the game counts for ratings."""
    rules: HouseRules
    house_rules: list[str]
    """The names of the `rules` that differ from the standard game's."""
    turn_seconds: int
    """The turn clock."""
    starts_at: int
    """When play starts at the latest, in milliseconds since 1970."""


class PublicTables(Model):
    """A page of the public tables with a free seat, oldest first."""

    tables: list[PublicTable]
    """There may be fewer than `limit`, even with more to come."""
    next: str | None
    """The `cursor` of the next page, or null."""
