"""Which style each other seat plays, given how well each style fits what that seat did.

A *fit* is a likelihood, by seat and style. Players at one table tend to be alike: the table has a
style, and each seat either shares it or has its own.
"""

import numpy as np

from coeurs.bots.kernel.jit import entry, inner
from coeurs.bots.kernel.rules import Floats, Hand, Hands
from coeurs.bots.kernel.styles import SHARP, STYLES, WHIMS

USUAL = 0.55, 0.10, 0.10, 0.07, 0.04, 0.14
"""How often each style is met, before anything is seen."""
ALIKE = 0.5
"""The chance that a seat takes the table's style."""


@inner
def likelihood(hand: Hand, seat: int, fits: Floats, tables: Floats) -> float:
    """That of all that the others did. It sets `tables` to each table style's part in it."""
    for style in range(STYLES):
        tables[style] = USUAL[style]
    for other in range(hand.seats):
        if other != seat:
            own = (1 - ALIKE) * _on_its_own(fits[other])
            for style in range(STYLES):
                tables[style] *= own + ALIKE * fits[other, style]
    mass = 0.0
    for style in range(STYLES):
        mass += tables[style]
    return mass


@entry
def seat_companies(hands: Hands, fits: Floats, seat: int, seed: int) -> None:
    np.random.seed(seed)
    odds = np.zeros(STYLES)
    for hand in hands:
        seat_company(hand, seat, fits, odds)


@inner
def seat_company(hand: Hand, seat: int, fits: Floats, odds: Floats) -> None:
    """Give the others their styles and whims, at random by the fits."""
    table = _pick(odds, likelihood(hand, seat, fits, odds))
    for other in range(hand.seats):
        if other != seat:
            mass = 0.0
            for style in range(STYLES):
                odds[style] = (1 - ALIKE) * USUAL[style] + ALIKE * (style == table)
                odds[style] *= fits[other, style]
                mass += odds[style]
            hand.styles[other] = _pick(odds, mass)
            hand.mixed |= hand.styles[other] != SHARP
    hand.whims = int(np.random.random() * WHIMS)


@inner
def _on_its_own(fits: Floats) -> float:
    mean = 0.0
    for style in range(STYLES):
        mean += USUAL[style] * fits[style]
    return mean


@inner
def _pick(odds: Floats, mass: float) -> int:
    left, style = np.random.random() * mass - odds[0], 0
    while left > 0 and style < STYLES - 1:
        style += 1
        left -= odds[style]
    return style
