"""The policy picks a pass card by card. This is how likely each whole pass then is."""

import numpy as np

from coeurs.bots.kernel.jit import entry
from coeurs.bots.kernel.machine import Networks, count
from coeurs.bots.kernel.policy import soften, weigh
from coeurs.bots.kernel.rules import Floats, Hands, Ints


@entry
def pass_odds(networks: Networks, hands: Hands, asides: Ints, temperature: float) -> Floats:
    """At `[n, card]`, the chance that it is picked next once `asides[n]` are set aside.

    As in `opinion`, the policy's scores are its mean over the company in the hands.
    """
    seat, trial = hands[0].turn, hands.copy()
    held, worth, chances = hands[0].held[seat], np.zeros(64), np.zeros((len(asides), 64))
    for index, aside in enumerate(asides):
        mean, best = chances[index], 0
        for hand in trial:
            hand.held[seat], hand.passed[seat] = held & ~aside, aside
            best = weigh(networks, hand, held & ~aside, worth)
            for card in range(64):
                mean[card] += worth[card] * count(hand.held[seat] & 1 << card) / len(hands)
        for card in range(64):
            worth[card] = mean[card]
        soften(worth, held & ~aside, best, temperature, mean)
    return chances
