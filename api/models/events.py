"""The events of a game, as one seat is told them."""

from typing import Annotated, Literal

from pydantic import Field

from coeurs.api.models.fields import BySeat, CardCode, Model, Play, SeatNumber
from coeurs.engine.passing import Direction


class Numbered(Model):
    version: int
    """The event's place in the game: from 1, with no gap, and the same for every seat."""


class Dealt(Numbered):
    """A hand begins."""

    type: Literal["dealt"]
    hand_number: int
    """The hand's number, from 1."""
    pass_direction: Direction
    cards: list[CardCode] = Field(default=[])
    """Your cards. Left out for a watcher."""


class Passed(Numbered):
    """A seat has chosen its pass."""

    type: Literal["passed"]
    seat: SeatNumber
    """Who chose."""
    cards: list[CardCode] | None = None
    """Left out unless the pass is yours."""


class Received(Numbered):
    """Everyone has chosen, and the cards change hands."""

    type: Literal["received"]
    cards: list[CardCode] = Field(default=[])
    """The three cards given to you. Left out for a watcher."""


class Played(Numbered):
    """A card is played."""

    type: Literal["played"]
    seat: SeatNumber
    """Who played."""
    card: CardCode
    """The card."""


class HeartsBroken(Numbered):
    """The card just played allows hearts to be led."""

    type: Literal["hearts_broken"]
    seat: SeatNumber
    """Who played that card."""


class TrickWon(Numbered):
    """A trick is taken."""

    type: Literal["trick_won"]
    winner: SeatNumber
    """The seat that takes it, and leads next."""
    points: int
    """What its cards are worth."""


class HandEnded(Numbered):
    """A hand is scored."""

    type: Literal["hand_ended"]
    hand_number: int
    """The hand's number, from 1."""
    points: BySeat
    """What each seat took in tricks."""
    scores: BySeat
    """What each seat scores. It differs from `points` after a moon, and for partners."""
    totals: BySeat
    """The totals after this hand."""
    moon: SeatNumber | None
    """The seat that shot the moon: of a pair, the first that took a card that costs points."""
    shooters: list[SeatNumber] = Field(default=[])
    """That seat, and its partner if it has one."""
    sun: bool = False
    """Whether the moon counted double, under the rule `sun`."""
    halved: list[SeatNumber] = Field(default=[])
    """The seats whose total landed on the target and was halved, under `exact_reset`."""


class Undone(Numbered):
    """A seat has taken back its last move, and must choose again. The fields say what is left."""

    type: Literal["undone"]
    seat: SeatNumber
    """Who took a move back."""
    phase: Literal["passing", "playing"]
    """`passing` if the move was the seat's pass. The other seats' passes stand."""
    plays_kept: int
    """How many of this hand's cards stay played, counted from its first."""
    trick: list[Play]
    """The trick in progress."""
    hearts_broken: bool
    """Whether hearts may be led freely."""
    points: BySeat
    """Taken so far in this hand."""
    cards: list[CardCode]
    """The cards that you now hold."""


class Claimed(Numbered):
    """A seat takes every trick left. The events of the rest of the hand follow, as usual."""

    type: Literal["claimed"]
    seat: SeatNumber
    """Who takes them."""


class GameOver(Numbered):
    """The game is won, and its seed revealed."""

    type: Literal["game_over"]
    winner: SeatNumber
    """The seat with the lowest total, leaving out any that has resigned."""
    winners: list[SeatNumber] = Field(default=[])
    """Every winning seat, of which `winner` is the first: partners, or equals after fixed hands."""
    totals: BySeat
    """The final totals."""
    seed: str | None
    """Its SHA-256 is the view's `commitment`. Null in a tournament that is not closed."""


class Closed(Numbered):
    """The game's tournament has closed. If the game was under way, `game_over` came just before."""

    type: Literal["closed"]
    seed: str
    """The game's seed."""


class SeatChanged(Numbered):
    """A person comes, goes, starts, is covered, takes over again, resigns or has a seat held."""

    type: Literal["joined", "left", "started", "covered", "reclaimed", "resigned", "held"]
    seat: SeatNumber
    """That person's seat."""


class Swapped(Numbered):
    """In the lobby, the host has exchanged two seats."""

    type: Literal["swapped"]
    seat: SeatNumber
    """One of them."""
    other: SeatNumber
    """The other."""


class Rematch(Numbered):
    """A seat has asked for the next game."""

    type: Literal["rematch"]
    seat: SeatNumber
    """Who asked."""
    game_id: str
    """The next game's `id`."""


Event = Annotated[
    Dealt
    | Passed
    | Received
    | Played
    | HeartsBroken
    | TrickWon
    | HandEnded
    | Undone
    | Claimed
    | GameOver
    | Closed
    | SeatChanged
    | Swapped
    | Rematch,
    Field(discriminator="type"),
]
