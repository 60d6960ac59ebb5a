"""A race between options: all are tried on the same deals, and those left behind drop out."""

from typing import NamedTuple

import numpy as np

from coeurs.bots.advice import Option
from coeurs.bots.imagination import Imagination
from coeurs.bots.kernel.machine import Network
from coeurs.bots.kernel.playouts import try_options
from coeurs.bots.kernel.rules import Floats
from coeurs.bots.masks import mask
from coeurs.bots.odds import win_chances
from coeurs.engine.cards import Cards
from coeurs.engine.position import Position

FIRST_DEALS = 48
HUNCH_ERROR = 0.6
"""How far, in points, the policy's gap between two options tends to be from the truth."""
SURENESS = 2.0
"""An option drops out when this many standard errors would not lift it over the leader..."""
NEGLIGIBLE = 0.05
"""...by this many points."""
UNSEEN_SWING = 10.0
"""Errors allow for one swing of this size that the deals so far happened to miss."""
POINT_IN_WINS = 0.0003
"""Points still count a little, so that a game as good as won or lost is played sensibly."""


class Gaps(NamedTuple):
    """Each option against one of them, with the standard errors of those gaps."""

    means: Floats
    errors: Floats


class Trials:
    """The results so far, by deal and option. An option that sat a deal out has NaN there."""

    def __init__(
        self, position: Position, options: list[Cards], network: Network, seed: int
    ) -> None:
        self._position, self._network = position, network
        self._imagination = Imagination(position, network, seed)
        self._masks = np.array([mask(cards) for cards in options])
        self._weights = np.empty(0)
        self.points, self.wins, self.worth = np.empty((3, 0, len(options)))
        self.work = 0
        """Cards played in imagination so far. Budgets are set in these, never in time."""

    def run(self, deals: int, options: list[int]) -> None:
        """Try some of the options on more deals."""
        position = self._position
        hands, weights = self._imagination.draw(deals)
        scores = np.full((len(hands), len(self._masks), 4), np.nan)
        scores[:, options] = try_options(self._network, hands, position.seat, self._masks[options])
        points = scores[..., position.seat]
        wins = np.where(np.isnan(points), np.nan, _win_chance(position, scores))
        worth = (wins + POINT_IN_WINS * (scores.mean(axis=-1) - points)) / _point_value(position)
        self._weights = np.concatenate([self._weights, weights])
        self.points = np.concatenate([self.points, points])
        self.wins = np.concatenate([self.wins, wins])
        self.worth = np.concatenate([self.worth, worth])
        played = len(position.board.plays)
        self.work += deals * played + len(hands) * len(options) * (52 - played)

    def mean(self, results: Floats) -> Floats:
        weights = self._weights[:, None] * ~np.isnan(results)
        means: Floats = np.nansum(weights * results, axis=0) / weights.sum(axis=0)
        return means

    def gaps(self, results: Floats, against: int) -> Gaps:
        """Taken deal by deal, which cancels the luck that the options share."""
        gaps = results - results[:, [against]]
        means, weights = self.mean(gaps), self._weights[:, None] * ~np.isnan(gaps)
        scatter = np.nansum((weights * (gaps - means)) ** 2, axis=0)
        unseen = (UNSEEN_SWING * self._weights.mean()) ** 2
        return Gaps(means, np.sqrt(scatter + unseen) / weights.sum(axis=0))


def search(
    position: Position, hunches: dict[Cards, float], network: Network, budget: int, seed: int
) -> tuple[Option, ...]:
    """Rank the options, best first. `hunches` are the policy's scores, which fade as deals come."""
    options, hunch = list(hunches), np.array(list(hunches.values()))
    trials = Trials(position, options, network, seed)
    racing, leader, deals, drawn = list(range(len(options))), int(hunch.argmax()), FIRST_DEALS, 0
    while True:
        before = trials.work
        trials.run(deals, racing)
        drawn += deals
        belief = _belief(trials, hunch, leader)
        if (best := max(racing, key=lambda option: belief.means[option])) != leader:
            leader, belief = best, _belief(trials, hunch, best)
        affordable = (budget - trials.work) * deals // (trials.work - before)
        hopes = belief.means + SURENESS * belief.errors
        racing = [option for option in racing if option == leader or hopes[option] > NEGLIGIBLE]
        deals = min(drawn // 2 + FIRST_DEALS, affordable)
        if len(racing) == 1 or deals < FIRST_DEALS // 2:
            break
    # Options that dropped out saw fewer deals, so their figures are gaps from the leader's.
    points = trials.mean(trials.points)[leader] + trials.gaps(trials.points, leader).means
    wins = trials.mean(trials.wins)[leader] + trials.gaps(trials.wins, leader).means
    order = sorted(range(len(options)), key=lambda i: (i != leader, -belief.means[i]))
    return tuple(Option(options[i], float(points[i]), float(wins[i].clip(0, 1))) for i in order)


def _belief(trials: Trials, hunch: Floats, leader: int) -> Gaps:
    """The measured gaps and the policy's, each counting by how exact it is."""
    means, errors = trials.gaps(trials.worth, leader)
    trust = HUNCH_ERROR**2 / (HUNCH_ERROR**2 + errors**2)
    return Gaps(trust * means + (1 - trust) * (hunch - hunch[leader]), errors * np.sqrt(trust))


def _win_chance(position: Position, scores: Floats) -> Floats:
    return win_chances(scores + position.totals, position.board.rules.target)[..., position.seat]


def _point_value(position: Position) -> float:
    """What a point is worth in wins here, to put results on the scale of the policy's scores."""
    wins = _win_chance(position, 3 + 14 * np.eye(4))
    return max(float(wins.sum() - 4 * wins[position.seat]) / 3 / 14, 0) + POINT_IN_WINS
