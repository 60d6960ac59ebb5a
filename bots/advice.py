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


FULL_STRENGTH = 4
STRENGTHS = range(1, FULL_STRENGTH + 1)
"""Expert's steps up from Hard. Only the last one searches."""


class Why(StrEnum):
    """The rule or method behind a choice."""

    FORCED = auto()
    PASS_HIGH = auto()
    PASS_DANGER = auto()
    PASS_TO_PARTNER = auto()
    SMALL_CARD = auto()
    GUESS = auto()
    SAFE_LEAD = auto()
    DRAW_QUEEN = auto()
    DUCK = auto()
    DROP_QUEEN = auto()
    SHED = auto()
    FREE_TRICK = auto()
    MUST_TAKE = auto()
    TAKE_PRIZE = auto()
    STOP_MOON = auto()
    KEEP_STOPPER = auto()
    FINISH_MOON = auto()
    PROLONG_GAME = auto()
    SPARE_PARTNER = auto()
    HUNCH = auto()
    SEARCHED = auto()


class Option(NamedTuple):
    """A choice that was weighed, and what came of it over the imagined deals.

    With partners, all but `trick` are the figures of the seat's side.
    """

    cards: Cards
    points: float  # expected from this hand
    win: float  # the chance of winning the game
    queen: float  # the chance of taking the queen of spades, short of a moon
    moon: float  # the chance of shooting the moon
    their_moon: float  # the chance that another seat does
    defeat: float  # the chance that this hand ends the game, with another seat the winner
    as_good: bool  # whether it is about as good as the best
    behind: float = 0.0  # what ranks the options: its gap from the best, on the scale of points
    standing: float = 0.0  # the part of that gap that is owed to the totals
    habit: float = 0.0  # the part that is owed to a habit
    hearts: float = 0.0  # the points expected from hearts, short of anyone's moon
    prize: float = 0.0  # the chance of taking the jack of diamonds, where it scores
    trick: float = 0.0  # the chance that the card takes this trick, and so the lead
    foe: float = 0.0  # the points expected for the other seat that stands lowest
    top_spades: float = 0.0  # the points expected from the king and ace, short of anyone's moon


class Advice(NamedTuple):
    """One card to play or three to pass. `options` is best first, or empty with no search."""

    cards: Cards
    why: Why
    options: tuple[Option, ...] = ()


def play(card: Card, why: Why) -> Advice:
    return Advice((card,), why)
