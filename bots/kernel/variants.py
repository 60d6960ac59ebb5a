"""What the policy for variants and the imitations are told, on top of `features`.

Those describe any table as if it had four seats and the standard values. These rows say how it
differs. The standard game's policy has none of them, and spends no time on them.
A change here needs new weights.
"""

from coeurs.bots.kernel import features
from coeurs.bots.kernel.features import (
    ACTS,
    FAMILIES,
    FOLLOW,
    KINDS,
    SMALL_SPADES,
    TOP_SPADES,
    Sight,
    family,
    kind_of,
)
from coeurs.bots.kernel.jit import inner
from coeurs.bots.kernel.machine import Blocks, count, leading_zeros, row
from coeurs.bots.kernel.rules import Hand, partner, suit_of, under, whole
from coeurs.bots.kernel.scoring import points_in

ALONE, PARTNER_WINS, PARTNER_LOSES, PARTNER_TO_PLAY, PASS_TO_PARTNER = range(5)

_blocks = Blocks(features.ROWS)
TABLES, VALUES, PARTNERS = 5, 3, 5  # Three to six seats, or else partners.
TO_PLAY = _blocks.add(TABLES, ACTS, 6)
STAKE = _blocks.add(VALUES, ACTS, PARTNERS, 6)
SPADE_GUARD = _blocks.add(VALUES, 2, 3, 3, 6)
COST = _blocks.add(VALUES, ACTS, KINDS, 13)
SUPPLY = _blocks.add(TABLES, ACTS, FAMILIES, 13)
RANK = _blocks.add(TABLES, ACTS, 9, 6)
FOR_PARTNER = _blocks.add(PARTNERS, ACTS, KINDS, 3)
ROWS = _blocks.rows


@inner
def variant_hand_rows(hand: Hand, sight: Sight) -> tuple[int, ...]:
    stake = int(max(points_in(hand, hand.trick), 0) / hand.scale + 0.5)
    held, unseen = sight.held, sight.unseen
    spades = count(held & TOP_SPADES), count(unseen & TOP_SPADES), count(held & SMALL_SPADES)
    return (
        row(TO_PLAY, (table_of(hand), sight.act, count(sight.to_play))),
        row(STAKE, (hand.card_values, sight.act, _partner(hand), 64 - leading_zeros(stake))),
        row(SPADE_GUARD, (hand.card_values, hand.passing, *spades)),
    )


@inner
def variant_card_rows(hand: Hand, sight: Sight, card: int) -> tuple[int, ...]:
    act, suit, kind = sight.act, suit_of(card), kind_of(hand, card)
    unseen, beats = sight.unseen & whole(suit), (1 + (card > hand.top)) * (act == FOLLOW)
    below, above = count(unseen & under(card)), count(unseen & ~under(card))
    return (
        row(COST, (hand.card_values, act, kind, card & 15)),
        row(SUPPLY, (table_of(hand), act, family(suit), count(unseen))),
        row(RANK, (table_of(hand), act, below, above)),
        row(FOR_PARTNER, (_partner(hand), act, kind, beats)),
    )


@inner
def table_of(hand: Hand) -> int:
    return hand.seats - 3 if hand.sides == hand.seats else TABLES - 1


@inner
def _partner(hand: Hand) -> int:
    if hand.sides == hand.seats:
        return ALONE
    if hand.passing:
        return PASS_TO_PARTNER if hand.pass_step == hand.sides else PARTNER_LOSES
    if hand.on_table < hand.sides:
        return PARTNER_TO_PLAY
    return PARTNER_WINS if hand.winner == partner(hand, hand.turn) else PARTNER_LOSES
