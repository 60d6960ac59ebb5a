"""What clients send: request bodies, and messages on the live socket."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool, StrictInt

from coeurs.api.models.fields import (
    MAX_ADDRESS,
    MAX_COVER_AFTER,
    MAX_PASSWORD,
    ONE_A_SEAT,
    AskedRules,
    Day,
    Deals,
    Language,
    Model,
    Name,
    Reaction,
    Request,
    SeatKind,
    Seed,
    Strength,
    TypedCard,
    Version,
)
from coeurs.bots import Level
from coeurs.bots.advice import FULL_STRENGTH
from coeurs.engine.passing import Direction


class NewGame(Request):
    """A game: by default, against three computers."""

    level: Level = Level.MEDIUM
    """How computers play where `seats` does not say. By default, like those that it names."""
    strength: Strength = FULL_STRENGTH
    """That of every Expert at the table: 1 to 3 are steps up from Hard, and 4 is Expert in full.
    Below 4, `level` or a seat must be `expert`.
    """
    seats: Annotated[list[SeatKind], ONE_A_SEAT] | None = None
    """One for each of the rules' `players`. You have the first `human`, and play starts when the
    last is filled.
    """
    cover_after: Annotated[StrictInt, Field(ge=1, le=MAX_COVER_AFTER)] = 60
    """With other people: the seconds away or idle after which a seat may be covered."""
    turn_seconds: Annotated[StrictInt, Field(ge=1, le=MAX_COVER_AFTER)] | None = None
    """With other people: a turn clock. The server covers whoever keeps them waiting this long."""
    public: StrictBool = False
    """Lists the table, and lets anyone sit with no invite. By default its `seats` are all `human`
    and its `turn_seconds` 45. It takes no `seed` or `deals`.
    """
    fill_after: Annotated[StrictInt, Field(ge=1, le=600)] = 300
    """At a public table: the most seconds that you wait before computers take the open seats."""
    wait_for_absent: StrictBool = False
    """With other people: a full lobby does not start by itself while someone's socket is closed."""
    name: Name | None = None
    """Becomes your name, and is shown at your seat. By default, the name that you have."""
    seed: Seed | None = None
    """Fixes the deals, and marks the game `chosen_deals`. By default, 128 random bits."""
    rules: AskedRules | None = None
    """The rules that differ from the standard game."""
    deals: Deals | None = None
    """The first hands, in PBN: a list of deals, or the text of a whole file, whose first 100 are
    played. Marks the game `chosen_deals`. The seed deals the later ones.
    """
    first_pass: Direction | None = None
    """The pass of the cycle to begin with, if the rules have passes. By default, its first."""
    practice: StrictBool = False
    """A practice game allows undo, and counts in no statistic. It needs exactly one person."""
    rated: StrictBool = False
    """A rated game changes each person's rating. It has the standard rules and random deals, and
    no hints or undo. Resigning or walking away is a last place.
    """


class NewDailyGame(Request):
    """The daily game of a date."""

    date: Day | None = None
    """By default, today in UTC."""
    name: Name | None = None
    """Becomes your name, and is shown at your seat if the game is a new one."""


# Not a `Request`: this route has always passed over whatever fields it was sent.
class NewPlayer(Model):
    """What a server may ask of a new player."""

    club_password: Annotated[str | None, Field(max_length=MAX_PASSWORD, repr=False)] = None
    """Needed on a server that has one, and ignored on any other."""


class LinkRequest(Request):
    """Where a link should lead."""

    page: Annotated[
        str | None, Field(max_length=MAX_ADDRESS, pattern=r"^https?://[!$-.0-~][!$-~]*$")
    ] = None
    """The page's address, with no fragment. By default, the one that the server is known by."""


class MoveRequest(Request):
    version: Version | None = None
    """The version that you last saw. With it, a move that is sent twice acts once."""


class PassRequest(MoveRequest):
    """The cards to give away."""

    cards: list[TypedCard] = Field(examples=[["QS", "JH", "AD"]])
    """Three different cards of your hand."""


class PlayRequest(MoveRequest):
    """The card to play."""

    card: TypedCard


class UndoRequest(MoveRequest):
    """Your last move, to take back."""


class ClaimRequest(MoveRequest):
    """Every trick left, to take at once."""


class Hello(Request):
    """The first message on a socket."""

    type: Literal["hello"]
    token: str
    """The player's token."""
    after: Version | None = None
    """The last version seen. Without it, the first update holds the view and no event."""
    reclaim: StrictBool = True
    """Whether to take your seat back, if a computer is covering it."""
    language: Language | None = None
    """The language of refusals. By default, that of `Accept-Language`."""


class PassMessage(PassRequest):
    """A pass, over the socket."""

    type: Literal["pass"]


class PlayMessage(PlayRequest):
    """A play, over the socket."""

    type: Literal["play"]


class UndoMessage(UndoRequest):
    """An undo, over the socket."""

    type: Literal["undo"]


class ClaimMessage(ClaimRequest):
    """A claim, over the socket."""

    type: Literal["claim"]


class Reacting(Request):
    """A set phrase for the others at the table."""

    reaction: Reaction
    """Each reader's program puts it into words."""


class ReactMessage(Reacting):
    """A reaction, over the socket. It is answered by the `reaction` that everyone gets."""

    type: Literal["react"]


class Ping(Request):
    """A heartbeat, answered by `pong`."""

    type: Literal["ping"]


Message = Annotated[
    PassMessage | PlayMessage | UndoMessage | ClaimMessage | ReactMessage | Ping,
    Field(discriminator="type"),
]
