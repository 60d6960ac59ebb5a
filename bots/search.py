"""A race between options: all are tried on the same deals, and those left behind drop out.

Its margins are in points of the standard game, and grow with what cards cost.
"""

import numpy as np

from coeurs.bots.habits import habit
from coeurs.bots.imagination import Imagination
from coeurs.bots.trials import Gaps, Trials
from coeurs.engine.cards import Cards
from coeurs.engine.position import Position

FIRST_DEALS = 64
HUNCH_ERROR = 0.4
"""How far, in points, the policy's gap between two options tends to be from the truth."""
BLIND_SPOTS = 0.2
"""Now and then it is far off, so its error is taken to grow with what the deals find."""
SURENESS = 1.6
"""An option drops out when this many standard errors would not lift it over the leader..."""
NEGLIGIBLE = 0.05
"""...by this many points."""


class Race:
    """It is run as it is made. `hunches` are the policy's scores, which fade as deals come."""

    def __init__(
        self, position: Position, imagination: Imagination, hunches: dict[Cards, float], budget: int
    ) -> None:
        self.options, self._hunches = list(hunches), np.array(list(hunches.values()))
        self.trials = Trials(position, self.options, imagination)
        self.habits = np.array([habit(position, cards) for cards in self.options])
        self.beaten_by: dict[int, int] = {}
        """Who was leading when each of the others left the race, in that order."""
        self.winner = self._run(budget)

    def saved(self, leader: int) -> Gaps:
        """Gaps in points saved, where the deals and the policy each count by how exact they are."""
        (means, errors), hunches = self.trials.gaps("saved", leader), self._hunches
        surprises = means - (hunches - hunches[leader])
        doubt = (HUNCH_ERROR * self.trials.scale) ** 2 + BLIND_SPOTS * surprises**2
        trust = doubt / (doubt + errors**2)
        means = means - (1 - trust) * surprises
        return Gaps(means, np.sqrt(trust) * errors)

    def _run(self, budget: int) -> int:
        """A clear choice ends long before the budget."""
        trials, racing = self.trials, list(range(len(self.options)))
        leader, deals, drawn = int(self._hunches.argmax()), FIRST_DEALS, 0
        while True:
            before = trials.work
            trials.run(deals, racing)
            drawn += deals
            belief = self._belief(leader)
            if (best := racing[belief.means[racing].argmax()]) != leader:
                leader, belief = best, self._belief(best)
            affordable = (budget - trials.work) * deals // (trials.work - before)
            hopes = (belief.means + SURENESS * belief.errors) / trials.scale
            deals = min(drawn // 2 + FIRST_DEALS, affordable)
            for option in racing:
                if option != leader and (hopes[option] <= NEGLIGIBLE or deals < FIRST_DEALS // 2):
                    self.beaten_by[option] = leader
            racing = [option for option in racing if option not in self.beaten_by]
            if len(racing) == 1:
                return leader

    def _belief(self, leader: int) -> Gaps:
        """Gaps in worth."""
        saved, standing = self.saved(leader), self.trials.gaps("standing", leader)
        means = saved.means + standing.means + self.habits - self.habits[leader]
        return Gaps(means, np.hypot(saved.errors, standing.errors))
