"""Trying each option on the same imagined deals."""

import numpy as np

from coeurs.bots.kernel.jit import entry
from coeurs.bots.kernel.machine import Network
from coeurs.bots.kernel.policy import play_out, step
from coeurs.bots.kernel.rules import Hands, Ints, move, score


@entry
def try_options(network: Network, hands: Hands, seat: int, options: Ints) -> Ints:
    """`[deal, option]` gives the four scores if `seat` chooses that option, a mask of cards."""
    scores = np.empty((len(hands), len(options), 4), np.int64)
    trial, worth = hands[:1].copy(), np.zeros(64)
    end = trial[0]
    for deal, hand in enumerate(hands):
        while hand.turn != seat:  # The others pass once for all the options.
            step(network, hand, worth)
        for option, cards in enumerate(options):
            trial[0] = hand
            move(end, cards)
            play_out(network, end, worth)
            for anyone in range(4):
                scores[deal, option, anyone] = score(end, anyone)
    return scores
