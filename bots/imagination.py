"""The deals that a seat can imagine from its position."""

from typing import NamedTuple

import numpy as np

from coeurs.bots.kernel.machine import Network
from coeurs.bots.kernel.rules import Floats, Hands
from coeurs.bots.kernel.sampling import deal_unseen, retrace
from coeurs.bots.masks import BIT, blank_hand, mask
from coeurs.engine.knowledge import possible_cards
from coeurs.engine.position import Position
from coeurs.engine.rules import SEATS

TEMPERATURE = 1.0
"""Others are taken to confuse cards that are about this many points apart."""
DOUBT = 0.3
"""The share of their cards taken to be picked at random."""


class Deals(NamedTuple):
    """Imagined hands, played up to the position, and how much each should count."""

    hands: Hands
    weights: Floats


class Imagination:
    """An endless, seeded supply of deals that fit a position."""

    def __init__(self, position: Position, network: Network, seed: int) -> None:
        seat, plays = position.seat, position.board.plays
        self._seat, self._network, self._luck = seat, network, np.random.default_rng(seed)
        self._plays = np.array([BIT[card] for _, card in plays], np.int64)
        possible = possible_cards(position)
        self._possible = np.array([mask(possible.get(other, ())) for other in SEATS])
        self._start = blank_hand(position.board.rules, position.direction)
        start = self._start[0]
        start["turn"] = (seat + 1) % 4
        start["held"][seat] = mask(position.held)
        start["passed"][seat] = mask(position.passed)
        start["passed"][position.direction.giver(seat)] = mask(position.received)
        for player, card in plays:
            start["held"][player] |= 1 << BIT[card]
        self._passing = position.must_pass

    def draw(self, count: int) -> Deals:
        """At most `count` deals. Unlikely ones are thinned out, and those left count for more."""
        seed = int(self._luck.integers(2**32))
        hands = deal_unseen(self._start, self._possible, self._seat, count, seed)
        if self._passing:
            return Deals(hands, np.ones(count))
        likelihood = retrace(self._network, hands, self._plays, self._seat, TEMPERATURE, DOUBT)
        usual = likelihood.mean()
        kept = likelihood >= usual * self._luck.random(count)
        return Deals(hands[kept], np.maximum(likelihood[kept], usual))
