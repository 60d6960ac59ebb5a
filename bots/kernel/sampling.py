"""Deals that explain what the others have done, by the Metropolis method.

By the middle of a hand, few random deals do. So a few deals wander: some unseen cards change hands,
and the change is kept as often as it keeps the others' passes and plays likely.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from coeurs.bots.kernel.company import likelihood, seat_company
from coeurs.bots.kernel.jit import entry, inner
from coeurs.bots.kernel.learning import Table
from coeurs.bots.kernel.machine import Networks
from coeurs.bots.kernel.reading import play_through, read_plays
from coeurs.bots.kernel.rules import MOST_SEATS, Floats, Hand, Hands, Ints
from coeurs.bots.kernel.styles import STYLES
from coeurs.bots.kernel.tells import read_pass

READ = np.dtype([("held", np.int64), ("fits", np.float64, STYLES)])
REMEMBERED = 509
"""How many of a seat's hands are kept once read, since the same ones come again. It is a prime."""


class Evidence(NamedTuple):
    """What a seat has seen of the others, and the means to weigh it."""

    seat: int
    plays: Ints
    unseen: Ints  # each card that another seat holds, as a mask
    possible: Ints  # by seat: the cards that it may hold
    impression: Floats  # by seat: how each style fitted its earlier hands
    memory: NDArray[Any]  # by seat: `REMEMBERED` records of the kind `READ`
    networks: Networks
    tells: Table


@entry
def wander(
    evidence: Evidence, chains: Hands, steps: int, deals: int, seed: int
) -> tuple[Hands, int]:
    """So many deals, played up to the position, and how many hands had to be read for them.

    `chains` stand just after the pass. In turn, each takes so many steps and gives a deal.
    """
    np.random.seed(seed)
    hands, trial, read = np.empty(deals, chains.dtype), chains[:2].copy(), 0
    worth, odds = np.zeros(64 * STYLES), np.zeros(STYLES)
    fits, tried = np.ones((MOST_SEATS, STYLES)), np.ones((MOST_SEATS, STYLES))
    for first, chain in enumerate(chains):
        now = 0.0
        for step in range(1 + steps * ((deals - first - 1) // len(chains) + 1)):
            trial[0] = chain
            if not step or _shuffle(evidence.possible, evidence.unseen, trial[0]):
                for other in range(chain.seats):
                    if other != evidence.seat:
                        read += _fit(evidence, trial, other, worth, tried[other])
                then = likelihood(chain, evidence.seat, tried, odds)
                if then >= now * np.random.random():
                    chains[first], now = trial[0], then
                    fits, tried = tried, fits
            if step and step % steps == 0:
                index = first + len(chains) * (step // steps - 1)
                hands[index] = chain
                seat_company(hands[index], evidence.seat, fits, odds)
                play_through(hands[index], evidence.plays)
    return hands, read


@inner
def _shuffle(possible: Ints, unseen: Ints, hand: Hand) -> bool:
    """Two cards change places, or now and then three. It says whether that makes a new deal."""
    card = unseen[int(np.random.random() * len(unseen))]
    first, fit = _holder(hand, card), False
    for _ in range(1 + (np.random.random() < 0.25)):
        other = unseen[int(np.random.random() * len(unseen))]
        moved = _holder(hand, other)
        if moved == first or not possible[moved] & card:
            return False
        hand.held[first] ^= card | other
        hand.held[moved] ^= card | other
        card, fit = other, possible[first] & other != 0
    return fit


@inner
def _holder(hand: Hand, card: int) -> int:
    seat = 0
    while not hand.held[seat] & card:
        seat += 1
    return seat


@inner
def _fit(evidence: Evidence, trial: Hands, other: int, worth: Floats, fits: Floats) -> bool:
    """Set a seat's `fits` in `trial[0]`. They hang on its cards alone: say if those were new."""
    held = trial[0].held[other]
    known = evidence.memory[other, held % REMEMBERED]
    new = known.held != held
    if new:
        known.held, trial[1] = held, trial[0]
        for style in range(STYLES):
            known.fits[style] = evidence.impression[other, style]
        if trial[0].pass_step:
            read_pass(evidence.tells, trial[0], evidence.seat, other, worth, known.fits)
        read_plays(evidence.networks, trial[1], evidence.plays, other, worth, known.fits)
    for style in range(STYLES):
        fits[style] = known.fits[style]
    return bool(new)
