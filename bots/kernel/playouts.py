"""Trying each option on the same imagined deals, and comparing them deal by deal."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from coeurs.bots.kernel.jit import entry
from coeurs.bots.kernel.machine import Networks, count
from coeurs.bots.kernel.policy import play_out, step
from coeurs.bots.kernel.rules import MOST_SEATS, Floats, Hands, Ints, move, side_of
from coeurs.bots.kernel.scoring import pooled, score

OUTCOME = np.dtype(
    [
        ("scores", np.int64, MOST_SEATS),
        ("mean", np.float64),
        ("taken", np.int64),
        ("pooled", np.int64),
        ("moon", np.bool_),
        ("their_moon", np.bool_),
    ]
)
"""The scores and their mean, and for the seat that chose: its cards, its side's, and moons."""


@entry
def try_options(networks: Networks, hands: Hands, seat: int, options: Ints) -> NDArray[Any]:
    """The outcome of each `[deal, option]`. An option is a mask; 0 leaves it to the policy."""
    outcomes = np.empty((len(hands), len(options)), OUTCOME)
    trial, worth = hands[:1].copy(), np.zeros(64)
    end = trial[0]
    for deal, hand in enumerate(hands):
        while hand.passing and hand.turn != seat:  # The others pass once for all the options.
            step(networks, hand, worth)
        for option, cards in enumerate(options):
            trial[0] = hand
            if cards:
                move(end, cards)
            play_out(networks, end, worth)
            outcome = outcomes[deal, option]
            outcome.mean = 0
            for anyone in range(end.seats):
                outcome.scores[anyone] = score(end, anyone)
                outcome.mean += outcome.scores[anyone] / end.seats
            outcome.taken = end.taken[seat]
            outcome.pooled = pooled(end, seat)
            outcome.moon = end.takers == 1 << side_of(end, seat)
            outcome.their_moon = count(end.takers) == 1 and not outcome.moon
    return outcomes


@entry
def compare(results: Floats, chains: int, against: int, swing: float) -> tuple[Floats, Floats]:
    """Each row's mean gap from one row, and its standard error. NaN is a deal sat out.

    Deals of one chain are not independent, so the error is at least that which the chains' own
    means show. It also allows for one `swing` that the deals happened to miss.
    """
    means, errors, sums = np.zeros(len(results)), np.zeros(len(results)), np.zeros(chains)
    for option in range(len(results)):
        sums[:], deals, squares = 0, 0, 0.0
        for deal in range(results.shape[1]):
            gap = results[option, deal] - results[against, deal]
            if not np.isnan(gap):
                sums[deal % chains] += gap
                deals, squares = deals + 1, squares + gap**2
        means[option] = sums.sum() / deals
        scatter = max(squares - deals * means[option] ** 2, sums.var() * chains**2 / (chains - 1))
        errors[option] = np.sqrt(scatter + swing**2) / deals
    return means, errors
