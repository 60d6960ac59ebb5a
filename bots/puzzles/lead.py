"""By how many points one choice beats every other, on deals that had no part in finding it."""

from itertools import combinations

import numpy as np

from coeurs.bots.expert import PASS_BUDGET, PLAY_BUDGET
from coeurs.bots.hunches import play_hunches
from coeurs.bots.imagination import Imagination
from coeurs.bots.luck import seed_of
from coeurs.bots.puzzles.puzzle import LEAD
from coeurs.bots.trials import Trials
from coeurs.engine.cards import Cards
from coeurs.engine.passing import PASS_SIZE
from coeurs.engine.position import Position

SURENESS = 3.5
"""The standard errors by which a lead must clear that mark for a longer look to agree."""
FIRST_DEALS = 48
_MINING, _CHECKING = 101, 102
"""Added to the position's seed, so that neither look sees the other's deals, or Expert's."""


def surely_leads(position: Position, best: Cards) -> bool:
    """The miner's cheap test. It gives up on a narrow lead, which only a long look could prove."""
    trials, rivals = _trials(position, best, _MINING)
    # Out of 285 other passes, some will look close at first by chance alone.
    doubt, budgets = (2.0, 5) if position.must_pass else (0.5, 2)
    deals = FIRST_DEALS
    while rivals and trials.work < budgets * _budget(position):
        trials.run(deals, [0, *rivals])
        gaps, errors = trials.gaps("points", 0)
        if (gaps + doubt * errors)[rivals].min() < LEAD:
            return False
        rivals = [rival for rival in rivals if gaps[rival] - SURENESS * errors[rival] < LEAD]
        deals += deals // 2
    # Near the end of a game, the fewest points are not always the way to win it.
    return not rivals and bool(trials.gaps("worth", 0).means[1:].max() < -LEAD / 2)


def full_lead(position: Position, best: Cards) -> float:
    """The lead over the next choice, with all of ten times Expert's budget spent on it."""
    trials, rivals = _trials(position, best, _CHECKING)
    deals, budget = FIRST_DEALS, 10 * _budget(position)
    while trials.work < budget:
        before = trials.work
        trials.run(deals, [0, *rivals])
        gaps, errors = trials.gaps("points", 0)
        lead = float(gaps[rivals].min())
        rivals = [rival for rival in rivals if gaps[rival] - SURENESS * errors[rival] <= lead]
        left = (budget - trials.work) * deals / (trials.work - before)
        deals = int(np.clip(left, FIRST_DEALS, 4 * deals))
    return lead


def _trials(position: Position, best: Cards, salt: int) -> tuple[Trials, list[int]]:
    """The best choice is option 0. Its rivals are all the passes, or all the unlike cards."""
    every = combinations(position.held, PASS_SIZE) if position.must_pass else play_hunches(position)
    options = [best, *(cards for cards in every if cards != best)]
    imagination = Imagination(position, seed_of(position) + salt)
    return Trials(position, options, imagination), list(range(1, len(options)))


def _budget(position: Position) -> int:
    return PASS_BUDGET if position.must_pass else PLAY_BUDGET
