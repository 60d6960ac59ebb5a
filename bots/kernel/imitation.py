"""Learning to choose as the simpler levels did, in hands that they played."""

import numpy as np

from coeurs.bots.kernel.jit import entry, inner
from coeurs.bots.kernel.learning import Table, blame
from coeurs.bots.kernel.machine import WIDTH, Networks, count, lowest
from coeurs.bots.kernel.policy import soften, weigh_as
from coeurs.bots.kernel.rules import (
    Floats,
    Hands,
    Ints,
    begin_play,
    distinct,
    highest,
    legal,
    move,
    under,
)
from coeurs.bots.kernel.styles import IMITATED, UNEVEN


@entry
def imitate(networks: Networks, hands: Hands, moves: Ints, slope: Table) -> None:
    """Make each hand's `moves`, which are masks, and add the gradient of the surprise to `slope`.

    A seat's choices teach its own style, and everyone's teach the uneven one.
    """
    worth, error = np.zeros(64), np.zeros(64)
    hidden, shares = np.zeros(WIDTH, np.int16), np.zeros((2, WIDTH), np.float32)
    for index, hand in enumerate(hands):
        if not hand.passing:
            begin_play(hand)
        for chosen in moves[index]:
            while chosen:
                cards, card = distinct(hand, legal(hand)), highest(chosen)
                picked = chosen if hand.passing else 1 << highest(cards & under(card + 1))
                for style in hand.styles[hand.turn], UNEVEN:
                    if style >= IMITATED and count(cards) > 1:
                        best = weigh_as(networks, hand, cards, style, 1, worth)
                        soften(worth, cards, best, 1.0, error)
                        _take_off(picked, error)
                        blame(networks, hand, cards, style, error, hidden, shares, slope)
                chosen &= ~(1 << card)
                move(hand, 1 << card)


@inner
def _take_off(picked: int, chance: Floats) -> None:
    """Turn chances into errors. Any card of a pass will do, since its order is not known."""
    rest, mass = picked, 1e-30
    while rest:
        mass += chance[lowest(rest)]
        rest &= rest - 1
    while picked:
        chance[lowest(picked)] -= chance[lowest(picked)] / mass
        picked &= picked - 1
