"""Options played out on the same imagined deals, and the statistics of their results."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from coeurs.bots import weights
from coeurs.bots.endings import Endings, Measure, point_in_wins
from coeurs.bots.imagination import CHAINS, Imagination
from coeurs.bots.kernel.playouts import compare, try_options
from coeurs.bots.kernel.rules import Floats
from coeurs.bots.masks import mask
from coeurs.bots.worth import scale
from coeurs.engine.cards import Cards
from coeurs.engine.position import Position

UNSEEN_SWING = 10.0
"""Errors allow for one swing of this many points that the deals so far happened to miss."""


class Gaps(NamedTuple):
    """Each option against one of them, with the standard errors of those gaps."""

    means: Floats
    errors: Floats


class _Round(NamedTuple):
    options: list[int]
    deals: slice
    endings: Endings


class Trials:
    """The results so far, by option and deal. An option that sat a deal out has NaN there."""

    def __init__(
        self, position: Position, options: Sequence[Cards], imagination: Imagination
    ) -> None:
        self._position, self._networks = position, weights.networks_for(position.rules)
        self._imagination, self._played = imagination, len(position.plays)
        self._masks = np.array([mask(cards) for cards in options])
        self._deals = self._cards = 0
        self._rounds: list[_Round] = []
        self._tables: dict[Measure, Floats] = {}
        self.scale, self.point = scale(position.rules), point_in_wins(position)

    @property
    def work(self) -> int:
        """Cards played in imagination so far. Budgets are set in these, never in time."""
        return self._cards + int(self._imagination.work)

    def run(self, deals: int, options: Sequence[int]) -> None:
        """Try some of the options on more deals: at least so many, and as many from each chain."""
        position, masks, start = self._position, self._masks[list(options)], self._deals
        hands = self._imagination.draw(-(-deals // CHAINS) * CHAINS)
        outcomes = try_options(self._networks, hands, position.seat, masks)
        endings = Endings(position, self.point, masks, outcomes)
        self._rounds.append(_Round(list(options), slice(start, start + len(hands)), endings))
        self._deals += len(hands)
        self._cards += len(hands) * len(options) * (len(position.rules.deck) - self._played)

    def gaps(self, measure: Measure, against: int) -> Gaps:
        """Taken deal by deal, which cancels the luck that the options share."""
        swing = UNSEEN_SWING * self.scale
        return Gaps(*compare(self._table(measure), CHAINS, against, swing))

    def means(self, measure: Measure, through: int) -> Floats:
        """Options that saw fewer deals are placed by their gap from one that saw them all."""
        base = self._table(measure)[through].mean()
        means: Floats = base + self.gaps(measure, through).means
        return means

    def settled(self, measure: Measure) -> Floats:
        """The result of each option that had the same one on all its deals, and NaN for others."""
        table = self._table(measure)
        least = np.fmin.reduce(table, axis=1)
        return np.where(least == np.fmax.reduce(table, axis=1), least, np.nan)

    def _table(self, measure: Measure) -> Floats:
        """It is kept, and lengthened by the rounds since it was last asked for."""
        kept = self._tables.get(measure, np.empty((len(self._masks), 0)))
        if (had := kept.shape[1]) == self._deals:
            return kept
        table = self._tables[measure] = np.full((len(self._masks), self._deals), np.nan)
        table[:, :had] = kept
        for options, deals, endings in self._rounds:
            if deals.start >= had:
                table[options, deals] = getattr(endings, measure).T
        return table
