"""House rules, the cycle of passes, and what cards and totals are worth."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from coeurs.engine.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, Card
from coeurs.engine.errors import EngineError

SEATS = range(4)
PASS_SIZE = 3
HAND_SIZE = 13
MOON_POINTS = 26
JACK_POINTS = -10
MAX_TARGET = 500

Scores = tuple[int, ...]
"""One number for each seat, in seat order."""

NO_POINTS: Scores = (0, 0, 0, 0)


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The rules in force. The defaults are the standard game."""

    target: int = 100
    passing: bool = True
    queen_breaks_hearts: bool = False
    points_on_first_trick: bool = False
    jack_of_diamonds: bool = False
    moon: Literal["add", "subtract"] = "add"

    def __post_init__(self) -> None:
        if type(self.target) is not int or not 1 <= self.target <= MAX_TARGET:
            raise EngineError(f"target must be a whole number from 1 to {MAX_TARGET}")
        if self.moon not in ("add", "subtract"):
            raise EngineError('moon must be "add" or "subtract"')
        for name in "passing", "queen_breaks_hearts", "points_on_first_trick", "jack_of_diamonds":
            if not isinstance(getattr(self, name), bool):
                raise EngineError(f"{name} must be true or false")


STANDARD = Rules()


class Direction(StrEnum):
    """Where the cards of a pass go, in the order of the cycle."""

    LEFT = "left"
    RIGHT = "right"
    ACROSS = "across"
    NONE = "none"

    def receiver(self, seat: int) -> int:
        """The seat to which `seat` passes."""
        return (seat + _STEPS[self]) % 4

    def giver(self, seat: int) -> int:
        """The seat that passes to `seat`."""
        return (seat - _STEPS[self]) % 4


_STEPS = {Direction.LEFT: 1, Direction.RIGHT: 3, Direction.ACROSS: 2, Direction.NONE: 0}


def pass_direction(rules: Rules, hand_number: int, first: Direction = Direction.LEFT) -> Direction:
    if not rules.passing:
        return Direction.NONE
    cycle = list(Direction)
    return cycle[(cycle.index(first) + hand_number - 1) % len(cycle)]


def points_in(cards: Iterable[Card], rules: Rules) -> int:
    """What taking these cards is worth."""
    points = 0
    for card in cards:
        if card.suit == HEARTS:
            points += 1
        elif card is QUEEN_OF_SPADES:
            points += 13
        elif card is JACK_OF_DIAMONDS and rules.jack_of_diamonds:
            points += JACK_POINTS
    return points


def add(totals: Scores, scores: Scores) -> Scores:
    return tuple(total + score for total, score in zip(totals, scores, strict=True))


def winner(totals: Scores, rules: Rules) -> int | None:
    """Who has won a game that stands at these totals, or None if it goes on."""
    lowest = min(totals)
    if max(totals) >= rules.target and totals.count(lowest) == 1:
        return totals.index(lowest)
    return None
