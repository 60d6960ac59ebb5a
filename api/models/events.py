"""The events of a game, as one seat is told them."""

from typing import Annotated, Literal

from pydantic import Field

from coeurs.api.models.fields import BySeat, CardCode, Model, Play, SeatNumber
from coeurs.engine.rules import Direction


class Numbered(Model):
    version: int
    """The event's place in the game: from 1, with no gap, and the same for every seat."""


class Dealt(Numbered):
    """A hand begins."""

    type: Literal["dealt"]
    hand_number: int
    pass_direction: Direction
    cards: list[CardCode]
    """Your thirteen cards."""


class Passed(Numbered):
    """A seat has chosen its pass."""

    type: Literal["passed"]
    seat: SeatNumber
    cards: list[CardCode] | None = None
    """Left out unless the pass is yours."""


class Received(Numbered):
    """All four have chosen, and the cards change hands."""

    type: Literal["received"]
    cards: list[CardCode]
    """The three cards given to you."""


class Played(Numbered):
    """A card is played."""

    type: Literal["played"]
    seat: SeatNumber
    card: CardCode


class HeartsBroken(Numbered):
    """The card just played allows hearts to be led."""

    type: Literal["hearts_broken"]
    seat: SeatNumber


class TrickWon(Numbered):
    """A trick is taken."""

    type: Literal["trick_won"]
    winner: SeatNumber
    points: int


class HandEnded(Numbered):
    """A hand is scored."""

    type: Literal["hand_ended"]
    hand_number: int
    points: BySeat
    """What each seat took in tricks."""
    scores: BySeat
    """What the hand adds to each total. It differs from `points` after a moon."""
    totals: BySeat
    moon: SeatNumber | None
    """The seat that shot the moon."""


class Undone(Numbered):
    """A seat has taken back its last move, and must choose again. The fields say what is left."""

    type: Literal["undone"]
    seat: SeatNumber
    phase: Literal["passing", "playing"]
    """`passing` if the move was the seat's pass. The other seats' passes stand."""
    plays_kept: int
    """How many of this hand's cards stay played, counted from its first."""
    trick: list[Play]
    hearts_broken: bool
    points: BySeat
    cards: list[CardCode]
    """The cards that you now hold."""


class GameOver(Numbered):
    """The game is won, and its seed revealed."""

    type: Literal["game_over"]
    winner: SeatNumber
    totals: BySeat
    seed: str


class SeatChanged(Numbered):
    """A person comes or goes, starts the game, is covered by a computer, or takes over again."""

    type: Literal["joined", "left", "started", "covered", "reclaimed"]
    seat: SeatNumber


class Rematch(Numbered):
    """A seat has asked for the next game, in which everyone has the same seat."""

    type: Literal["rematch"]
    seat: SeatNumber
    game_id: str


Event = Annotated[
    Dealt
    | Passed
    | Received
    | Played
    | HeartsBroken
    | TrickWon
    | HandEnded
    | Undone
    | GameOver
    | SeatChanged
    | Rematch,
    Field(discriminator="type"),
]
