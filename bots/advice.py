"""The levels, and what each of them answers."""

from enum import StrEnum, auto
from typing import NamedTuple

from coeurs.engine.cards import Card, Cards


class Level(StrEnum):
    """How well a computer plays."""

    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    EXPERT = auto()


class Why(StrEnum):
    """The rule or method behind a choice."""

    FORCED = auto()
    PASS_HIGH = auto()
    PASS_DANGER = auto()
    SMALL_CARD = auto()
    GUESS = auto()
    SAFE_LEAD = auto()
    DRAW_QUEEN = auto()
    DUCK = auto()
    DROP_QUEEN = auto()
    SHED = auto()
    FREE_TRICK = auto()
    MUST_TAKE = auto()
    TAKE_JACK = auto()
    STOP_MOON = auto()
    FINISH_MOON = auto()
    SEARCHED = auto()


class Option(NamedTuple):
    """A choice that was weighed: the points expected this hand, and the chance to win the game."""

    cards: Cards
    points: float
    win: float


class Advice(NamedTuple):
    """One card to play or three to pass. `options` is best first, or empty below Expert."""

    cards: Cards
    why: Why
    options: tuple[Option, ...] = ()


def play(card: Card, why: Why) -> Advice:
    return Advice((card,), why)
