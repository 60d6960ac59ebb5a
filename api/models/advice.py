"""The advice protocol: a position in, a choice out."""

from typing import Annotated

from pydantic import ConfigDict, Field, StrictInt

from coeurs.api.models.fields import (
    ONE_A_SEAT,
    AskedRules,
    AskedSeat,
    CardCode,
    Model,
    Request,
    Strength,
    TypedCard,
    in_force,
)
from coeurs.bots import Level
from coeurs.bots.advice import FULL_STRENGTH
from coeurs.engine import knowledge
from coeurs.engine.board import Play
from coeurs.engine.cards import Card, Cards
from coeurs.engine.passing import Direction
from coeurs.engine.position import Position

MAX_TOTAL = 10_000
MAX_HAND_NUMBER = 10_000

_Total = Annotated[StrictInt, Field(ge=-MAX_TOTAL, le=MAX_TOTAL)]
_EXAMPLE = "6C AC 9D AD 4H 5H 8H 9H JH 3S 4S 6S QS"


class SeenPlay(Request):
    """A card that a seat has played."""

    seat: AskedSeat
    """Who played it."""
    card: TypedCard


class AdviceRequest(Request):
    """What one seat knows of a hand, at a moment when it must pass or play."""

    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"seat": 0, "pass_direction": "left", "dealt": [*_EXAMPLE.split()]}]
        }
    )

    seat: AskedSeat
    """The seat to advise."""
    pass_direction: Direction
    dealt: list[TypedCard]
    """The seat's cards before the pass: 13 with four players."""
    passed: list[TypedCard] = Field(default=[])
    """The three that it gave. If a pass is due and this is empty, the advice is a pass."""
    received: list[TypedCard] = Field(default=[])
    """The three that it got."""
    plays: list[SeenPlay] = Field(default=[])
    """Every card played in this hand, in order."""
    totals: Annotated[list[_Total], ONE_A_SEAT] | None = None
    """The totals before this hand, in seat order. By default, all zero."""
    hand_number: Annotated[StrictInt, Field(ge=1, le=MAX_HAND_NUMBER)] = 1
    """This hand's number. It matters only in a game of a fixed number of `hands`."""
    rules: AskedRules | None = None
    """The rules that differ from the standard game."""
    level: Level = Level.EXPERT
    """Who gives the advice."""
    strength: Strength = FULL_STRENGTH
    """For `expert` alone: 1 to 3 are steps up from Hard, and 4 is Expert in full."""

    def position(self) -> Position:
        """Raises InvalidPositionError if no game leads here."""
        return knowledge.told(
            seat=self.seat,
            direction=self.pass_direction,
            dealt=_cards(self.dealt),
            passed=_cards(self.passed),
            received=_cards(self.received),
            plays=[Play(play.seat, Card(play.card)) for play in self.plays],
            totals=tuple(self.totals or ()),
            hand_number=self.hand_number,
            rules=in_force(self.rules),
        )


class Option(Model):
    """A choice that was weighed."""

    cards: list[CardCode]
    """One card to play, or three to pass."""
    points: float
    """The points that the seat can expect in this hand."""
    win: float
    """Its chance of winning the game, from 0 to 1."""
    behind: float = 0.0
    """What ranks the options: how far this one is behind the first, on the scale of points.

    It is the gap in `win`, plus a margin where Expert goes by a habit, which `reason` then says.
    """
    moon: float = 0.0
    """The chance that the seat shoots the moon, alone or with its partner, in this hand."""
    their_moon: float = 0.0
    """The chance that an opponent does."""


class Advice(Model):
    """What a computer would do."""

    cards: list[CardCode]
    """One card to play, or three to pass."""
    reason: str
    """A sentence in French or English, by `Accept-Language`."""
    options: list[Option]
    """The advised choice comes first. Empty below full Expert, and with only one card to play."""


def _cards(texts: list[str]) -> Cards:
    return tuple(map(Card, texts))


class Expert(Model):
    """The state of Expert on the server that answers."""

    getting_ready: bool
    """True while its search is compiled or loaded. That can take over a minute at a first start."""
