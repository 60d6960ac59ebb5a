"""What imagined hands came to for a seat, by each of the measures that Expert uses."""

from functools import cached_property
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from coeurs.bots.counting import main_foe
from coeurs.bots.kernel.rules import Floats, Ints
from coeurs.bots.masks import mask
from coeurs.bots.odds import carried, win_chances
from coeurs.bots.worth import scale
from coeurs.engine.cards import QUEEN_OF_SPADES, Card
from coeurs.engine.position import Position

POINT_IN_WINS = 0.0001
"""Points still count a little, so that a game as good as won or lost is played sensibly."""

_TOP_SPADES = Card("KS"), Card("AS")

Results = NDArray[Any]
Measure = Literal[
    "worth", "saved", "standing",
    "points", "win", "queen", "moon", "their_moon", "defeat", "hearts", "prize", "trick", "foe",
    "top_spades",
]  # fmt: skip
"""The figures of an `Option`, after three of the search's own. `worth` is the chance of winning,
on the scale of points. It splits into the points `saved` against the table's average, which the
policy knows about, and what the `standing` of the game adds to them, which it does not."""


def win_chance(position: Position, scores: Floats) -> Floats:
    """The seat's, after a hand with the scores along the last axis."""
    totals = carried(position.totals, scores, position.rules)
    return win_chances(totals, position.rules, position.hand_number)[..., position.seat]


def point_in_wins(position: Position) -> float:
    """What a point saved is worth in wins here, judged by where the queen might fall."""
    rules, sides = position.rules, len(position.rules.sides)
    unit = scale(rules)
    wins = win_chance(position, unit * (3 + 14 * np.eye(sides))[:, np.array(rules.seats) % sides])
    loss = max(wins.mean() - wins[position.seat % sides], 0)
    return float(loss / (14 - 14 / sides) + POINT_IN_WINS) / unit


class Endings:
    """The kernel's outcomes, by deal and option, with an attribute for each measure.

    Most are needed only to explain a choice, so each is worked out when it is first read.
    """

    def __init__(self, position: Position, point: float, masks: Ints, outcomes: Results) -> None:
        self._position, self._rules, self._point = position, position.rules, point
        self._masks, self._outcomes = masks, outcomes
        self._scores = outcomes["scores"][..., : position.rules.players]
        self.points: Results = self._scores[..., position.seat]
        self.saved: Results = outcomes["mean"] - self.points
        self.moon: Results = outcomes["moon"]
        self.their_moon: Results = outcomes["their_moon"]

    @cached_property
    def win(self) -> Results:
        return win_chance(self._position, self._scores)

    @cached_property
    def worth(self) -> Results:
        return np.asarray(
            (self.win + POINT_IN_WINS / scale(self._rules) * self.saved) / self._point
        )

    @property
    def standing(self) -> Results:
        return np.asarray(self.worth - self.saved)

    @property
    def defeat(self) -> Results:
        return np.asarray(self.win == 0)

    @property
    def foe(self) -> Results:
        return self._scores[..., main_foe(self._position)]

    @property
    def trick(self) -> Results:
        took = self._outcomes["taken"] & self._masks != 0
        return np.asarray(took & (not self._position.must_pass))

    @cached_property
    def queen(self) -> Results:
        return self._took(QUEEN_OF_SPADES) & ~self.moon

    @cached_property
    def prize(self) -> Results:
        return self._took(best := self._rules.best_card) & (self._rules.value(best) < 0)

    @cached_property
    def top_spades(self) -> Results:
        return self._short_of_a_moon(sum(self._took(c) * self._rules.value(c) for c in _TOP_SPADES))

    @property
    def hearts(self) -> Results:
        value = self._rules.value
        apart = self.queen * value(QUEEN_OF_SPADES) + self.prize * value(self._rules.best_card)
        return self._short_of_a_moon(self.points - apart - self.top_spades)

    def _took(self, card: Card) -> Results:
        return np.asarray(self._outcomes["pooled"] & mask([card]) != 0)

    def _short_of_a_moon(self, points: Results | int) -> Results:
        return np.where(self.moon | self.their_moon, 0, points)
