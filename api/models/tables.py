"""What people send and get to share a table."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from coeurs.api.models.answers import Seat
from coeurs.api.models.fields import (
    AskedSeat,
    BySeat,
    HouseRules,
    Model,
    Name,
    Request,
    SeatNumber,
    Strength,
    Version,
    Wish,
)
from coeurs.bots import Level
from coeurs.bots.advice import FULL_STRENGTH

Offer = Literal["sit", "take_over", "watch", "wait"]
Invite = Annotated[str, StringConstraints(strip_whitespace=True, max_length=100)]


class Invited(Request):
    """What a link holds."""

    invite: Invite
    """As given by someone at the table."""


class Arriving(Request):
    name: Name | None = None
    """Becomes your name, and is shown at your seat. By default, the name that you have."""


class Joining(Arriving):
    """A request for a seat."""

    invite: Invite | None = None
    """As given by someone at the table. A public table needs none."""
    seat: AskedSeat | None = None
    """One of the preview's `open_seats`, such as a partner's. By default, the lowest."""


class Invitation(Model):
    """What lets a friend take a free seat."""

    invite: str
    """To post to `/games/{id}/join`."""
    link: str
    """The page's address, then `#join=`, the game's id, a dot and the invite."""
    qr: str
    """The link's QR code, as an SVG document."""


class Covering(Request):
    """The seat for a computer to play."""

    seat: AskedSeat
    """One of the view's `coverable`."""


class Preview(Model):
    """The game that a link leads to, and what you can do there."""

    id: str
    """The table's latest game, which may not be the one in the link."""
    phase: Literal["waiting", "passing", "playing", "over"]
    """As in the game's view, like the fields up to `watchers`."""
    level: Level
    strength: Strength = FULL_STRENGTH
    """That of every Expert at the table. Left out at 4, which is Expert in full."""
    rules: HouseRules
    house_rules: list[str]
    """The names of the `rules` that differ from the standard game's."""
    rated: bool = False
    """Whether it changes the ratings of the people who play it."""
    seats: list[Seat]
    """Who sits where."""
    labels: list[str | None]
    """Each seat's name as it should be shown."""
    host: SeatNumber | None
    """Who decides."""
    open_seats: list[SeatNumber]
    """The seats that wait for a person."""
    held_seats: list[SeatNumber]
    """Those of them that are kept for the people of the last game."""
    connected: list[SeatNumber]
    """The seats with a socket open."""
    hand_number: int
    """The hand in play, from 1."""
    totals: BySeat
    """The totals after the finished hands."""
    winner: SeatNumber | None
    """Null until the game is over."""
    winners: list[SeatNumber] = Field(default=[])
    """Every winning seat, of which `winner` is the first."""
    watchers: int
    """How many people are watching."""
    seat: SeatNumber | None
    """Your seat, if you have one in that game."""
    offers: list[Offer]
    """`sit` is `join`. The others are `watch`, with the `wish` `seat`, none, or `next`."""


class WatchRequest(Arriving, Invited):
    """A request to watch, and perhaps to play."""

    wish: Wish | None = None
    """`seat` asks the host for a computer's seat, and `next` waits for the next game."""


class Declining(Request):
    """A watcher who has asked for a seat."""

    watcher: Annotated[str, StringConstraints(max_length=100)]
    """An `id` from the view's `waiting`."""


class Admitting(Declining):
    """A watcher who has asked for a seat, and the seat to give them."""

    seat: AskedSeat | None = None
    """A computer's. By default, the first."""


class Rearranging(Request):
    version: Version | None = None
    """The version that you last saw. If the seats have changed since, it is `stale_version`."""


class Freeing(Rearranging):
    """The seat to give back to the lobby."""

    seat: AskedSeat
    """Another person's."""


class Swapping(Rearranging):
    """Two seats to exchange, whoever is in them."""

    seats: Annotated[list[AskedSeat], Field(min_length=2, max_length=2)]
    """The two seats."""


class TallyLine(Model):
    """How one person has done at a table."""

    name: str | None
    """As it should be shown, or null."""
    seat: SeatNumber | None
    """Their seat in this game, if they have one."""
    you: bool
    """Whether this is you."""
    played: int
    """How many games they have finished here."""
    won: int
    """How many of those they won."""


class Tally(Model):
    """The finished games of a table, through all its rematches."""

    games: int
    """How many there are."""
    people: list[TallyLine]
    """The most wins first. With partners, or a fixed number of hands, several can win one game."""
