"""A race between options: all are tried on the same deals, and those left behind drop out."""

import numpy as np

from coeurs.bots.advice import Option
from coeurs.bots.habits import habit
from coeurs.bots.kernel.rules import Floats
from coeurs.bots.luck import seed_of
from coeurs.bots.trials import Gaps, Measure, Trials
from coeurs.engine.cards import Cards
from coeurs.engine.position import Position

FIRST_DEALS = 64
HUNCH_ERROR = 0.6
"""How far, in points, the policy's gap between two options tends to be from the truth."""
SURENESS = 2.2
"""An option drops out when this many standard errors would not lift it over the leader..."""
NEGLIGIBLE = 0.05
"""...by this many points."""
ABOUT_EQUAL = 0.15
"""An option this few points behind the best is called as good."""

_CHANCES: tuple[Measure, ...] = "queen", "moon", "their_moon", "defeat"


def search(position: Position, hunches: dict[Cards, float], budget: int) -> tuple[Option, ...]:
    """Rank the options, best first. `hunches` are the policy's scores, which fade as deals come."""
    options, hunch = list(hunches), np.array(list(hunches.values()))
    trials = Trials(position, options, seed_of(position))
    habits = np.array([0 if position.must_pass else habit(position, *cards) for cards in options])
    leader, belief = _race(trials, hunch, habits, budget)
    # An option that dropped out early saw few deals, so its figures lean on the policy too.
    lean = _saved(trials, hunch, leader).means - trials.gaps("saved", leader).means
    points = trials.means("points", leader) - lean
    win = trials.means("win", leader) + lean * trials.point
    chances = np.clip([win, *(trials.means(measure, leader) for measure in _CHANCES)], 0, 1)
    figures = np.transpose([points, *chances]).tolist()
    as_good = np.minimum(belief.means, trials.gaps("worth", leader).means) > -ABOUT_EQUAL
    order = sorted(range(len(options)), key=lambda i: (i != leader, -belief.means[i]))
    return tuple(Option._make((options[i], *figures[i], bool(as_good[i]))) for i in order)


def _race(trials: Trials, hunch: Floats, habits: Floats, budget: int) -> tuple[int, Gaps]:
    """The winner, and the others' gaps from it. A clear choice ends long before the budget."""
    racing, leader, deals, drawn = list(range(len(hunch))), int(hunch.argmax()), FIRST_DEALS, 0
    while True:
        before = trials.work
        trials.run(deals, racing)
        drawn += deals
        belief = _belief(trials, hunch, habits, leader)
        if (best := racing[belief.means[racing].argmax()]) != leader:
            leader, belief = best, _belief(trials, hunch, habits, best)
        affordable = (budget - trials.work) * deals // (trials.work - before)
        hopes = belief.means + SURENESS * belief.errors
        racing = [option for option in racing if option == leader or hopes[option] > NEGLIGIBLE]
        deals = min(drawn // 2 + FIRST_DEALS, affordable)
        if len(racing) == 1 or deals < FIRST_DEALS // 2:
            return leader, belief


def _belief(trials: Trials, hunch: Floats, habits: Floats, leader: int) -> Gaps:
    """Gaps in worth."""
    saved, standing = _saved(trials, hunch, leader), trials.gaps("standing", leader)
    means = saved.means + standing.means + habits - habits[leader]
    return Gaps(means, np.hypot(saved.errors, standing.errors))


def _saved(trials: Trials, hunch: Floats, leader: int) -> Gaps:
    """Gaps in points saved, where the deals and the policy each count by how exact they are."""
    means, errors = trials.gaps("saved", leader)
    trust = HUNCH_ERROR**2 / (HUNCH_ERROR**2 + errors**2)
    return Gaps(trust * means + (1 - trust) * (hunch - hunch[leader]), np.sqrt(trust) * errors)
