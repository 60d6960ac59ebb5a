"""What the pass gives away about the other hands, and about the others' styles.

Hands after a pass are far from random: high spades have moved on, short suits have been emptied,
and whoever passed us a small club probably has none left. A table of weights, one for each
combination of a few facts about a suit and for each style, says how much likelier than chance a
hand is. A change here needs new weights.
"""

import numpy as np

from coeurs.bots.kernel.features import FAMILIES, family
from coeurs.bots.kernel.jit import entry, inner
from coeurs.bots.kernel.learning import Table
from coeurs.bots.kernel.machine import Blocks, Networks, count, lowest, row
from coeurs.bots.kernel.policy import step
from coeurs.bots.kernel.rules import ONE_SUIT, Floats, Hand, Hands, after
from coeurs.bots.kernel.styles import STYLES, WHIMS
from coeurs.bots.kernel.variants import TABLES, table_of

RECEIVER, GIVER, BETWEEN, PARTNER, BYSTANDER = range(5)
"""Another seat's part in our pass. The last two are for a pass across."""
SMALL, MIDDLING = 0b111111, 0b1111 << 6  # two to seven, and eight to jack

_blocks = Blocks()
KINDS = 1 + TABLES, 5, FAMILIES  # The standard game or a variant's table, the role and the suit.
LENGTH = _blocks.add(*KINDS, 9, 4)
HONOURS = _blocks.add(*KINDS, 8, 6)
BODY = _blocks.add(*KINDS, 5, 4)
FLOOR = _blocks.add(*KINDS, 14, 4)
OVER_GIFT = _blocks.add(*KINDS, 14, 4)
GIFT = _blocks.add(*KINDS, 8, 3, 3)
TELLS = _blocks.rows

DECOYS = 7


@inner
def read_pass(tells: Table, hand: Hand, seat: int, other: int, logs: Floats, fits: Floats) -> None:
    """Multiply each style's fit by what the other's hand tells the seat, just after the pass."""
    for style in range(STYLES):
        logs[style] = 0
    for suit in range(4):
        for tell in _rows(hand, seat, after(hand, other, hand.seats - seat), suit):
            for style in range(STYLES):
                logs[style] += tells[tell, style]
    for style in range(STYLES):
        fits[style] *= np.exp(logs[style])


@inner
def _rows(hand: Hand, seat: int, steps: int, suit: int) -> tuple[int, ...]:
    """The rows that are on for a suit, in the hand of the seat so many steps to the left."""
    receives, gives = steps == hand.pass_step, steps == hand.seats - hand.pass_step
    if 2 * hand.pass_step == hand.seats:
        role = PARTNER if receives else BYSTANDER
    else:
        role = RECEIVER if receives else GIVER if gives else BETWEEN
    cards = (hand.held[after(hand, seat, steps)] & ~hand.passed[seat]) >> 16 * suit & ONE_SUIT
    gift = hand.passed[after(hand, seat, hand.seats - hand.pass_step)] >> 16 * suit & ONE_SUIT
    gift *= gives
    kind = hand.variant * (1 + table_of(hand)), role, family(suit)
    return (
        row(LENGTH, (*kind, count(cards), count(gift))),
        row(HONOURS, (*kind, cards >> 10, count(cards & (SMALL | MIDDLING)))),
        row(BODY, (*kind, count(cards & SMALL), count(cards & MIDDLING))),
        row(FLOOR, (*kind, lowest(cards), count(cards))),
        row(OVER_GIFT, (*kind, lowest(gift), count(cards & -(gift & -gift)))),
        row(GIFT, (*kind, gift >> 10, count(gift & SMALL), count(gift & MIDDLING))),
    )


@entry
def learn_tells(networks: Networks, hands: Hands, rate: float, seed: int, tells: Table) -> None:
    """Make the passes in random styles, then learn to pick each true deal out from decoys."""
    np.random.seed(seed)
    worth, suspicion, line_up = np.zeros(64), np.zeros(1 + DECOYS), hands[: 1 + DECOYS].copy()
    for hand in hands:
        if not hand.passing:
            continue
        _draw_styles(hand)
        while hand.passing:
            step(networks, hand, worth)
        for place in range(1 + DECOYS):
            line_up[place] = hand
            if place:
                _disguise(line_up[place])
            suspicion[place] = np.exp(_nudge(tells, line_up[place], 0.0))
        suspicion /= suspicion.sum()
        for place in range(1 + DECOYS):
            _nudge(tells, line_up[place], rate * ((place == 0) - suspicion[place]))


@inner
def _nudge(tells: Table, hand: Hand, by: float) -> float:
    """Add to each weight that is on for seat 0, and return their sum."""
    total = 0.0
    for other in range(1, hand.seats):
        for suit in range(4):
            for tell in _rows(hand, 0, other, suit):
                tells[tell, hand.styles[other]] += by
                total += tells[tell, hand.styles[other]]
    return total


@inner
def _draw_styles(hand: Hand) -> None:
    for seat in range(hand.seats):
        hand.styles[seat] = int(np.random.random() * STYLES)
    hand.whims = int(np.random.random() * WHIMS)


@inner
def _disguise(hand: Hand) -> None:
    """Other hands and styles that look the same from seat 0."""
    _draw_styles(hand)
    unseen = hand.deck & ~(hand.held[0] | hand.passed[0])
    for other in range(1, hand.seats):
        hand.held[other] &= hand.passed[0]
    while unseen:
        place, other = int(np.random.random() * count(unseen)), 1
        while place >= hand.hand_size - count(hand.held[other]):
            place, other = place - hand.hand_size + count(hand.held[other]), other + 1
        hand.held[other] |= unseen & -unseen
        unseen &= unseen - 1
