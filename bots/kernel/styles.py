"""The ways in which another seat may play, and the rows of the networks that tell them apart.

The first two styles are played by the policy. The others are imitations: one more network, with an
output for each. A change here needs new weights.
"""

import numpy as np

from coeurs.bots.kernel import clues, features
from coeurs.bots.kernel.features import ACTS, MOONS, Sight
from coeurs.bots.kernel.jit import inner
from coeurs.bots.kernel.machine import Blocks, row
from coeurs.bots.kernel.rules import Hand, after

SHARP, LOOSE, COUNTING, DUCKING, CARELESS, UNEVEN = range(STYLES := 6)
"""The policy, the policy with slips, Hard, Medium, Easy, and now one of them and now another."""
IMITATED = COUNTING
"""The first style that is an imitation."""
TEMPERATURE = 0.0, 0.7, 1.0, 1.0, 1.0, 1.0
"""By style, the gap between two cards' scores that it confuses."""

_blocks = Blocks(clues.ROWS)
COMPANY = _blocks.add(3, STYLES, MOONS)
OUTPUTS = _blocks.add(STYLES - IMITATED, ACTS, MOONS)
ROWS = _blocks.rows

WHIMS = 1024
_GUMBEL = -np.log(-np.log((np.arange(WHIMS) + 0.5) / WHIMS))
_WHIMS = _GUMBEL[np.random.RandomState(0).permutation(WHIMS)]


@inner
def company_rows(hand: Hand, sight: Sight) -> tuple[int, ...]:
    """What the policy is told of the seats on its left, beyond that, and on its right."""
    seat = hand.turn
    return (
        row(COMPANY, (0, hand.styles[after(hand, seat, 1)], sight.moon)),
        row(COMPANY, (1, hand.styles[after(hand, seat, 2)], sight.moon)),
        row(COMPANY, (2, hand.styles[after(hand, seat, hand.seats - 1)], sight.moon)),
    )


@inner
def output_row(sight: Sight, style: int) -> int:
    if style < IMITATED:
        return features.output_row(sight)
    return row(OUTPUTS, (style - IMITATED, sight.act, sight.moon))


@inner
def whim(hand: Hand, held: int, card: int) -> float:
    """Noise that makes the best of some scores a draw by their softmax.

    It is fixed by the deal, so that every option meets the same slips.
    """
    noise: float = _WHIMS[hand.whims + 67 * held + card & WHIMS - 1]
    return noise
