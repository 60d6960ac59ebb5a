"""From the engine's values to the kernel's masks and records, and back."""

from collections.abc import Iterable

import numpy as np

from coeurs.bots.kernel import rules as kernel
from coeurs.bots.kernel.rules import HAND, Hands
from coeurs.engine.cards import DECK, SUITS, Card, Cards
from coeurs.engine.rules import Direction, Rules

BIT = {card: 16 * SUITS.index(card.suit) + card.rank - 2 for card in DECK}


def mask(cards: Iterable[Card]) -> int:
    return sum(1 << BIT[card] for card in cards)


def cards_in(bits: int) -> Cards:
    return tuple(card for card in DECK if bits >> BIT[card] & 1)


def blank_hand(rules: Rules, direction: Direction) -> Hands:
    """One kernel hand under these rules, with no card dealt yet."""
    hand = np.zeros(1, HAND)
    hand["pass_step"] = direction.receiver(0)
    hand["passing"] = direction is not Direction.NONE
    hand["breakers"] = kernel.PENALTIES if rules.queen_breaks_hearts else kernel.ALL_HEARTS
    hand["barred"] = 0 if rules.points_on_first_trick else kernel.PENALTIES
    hand["prize"] = kernel.JACK if rules.jack_of_diamonds else 0
    hand["moon_subtracts"] = rules.moon == "subtract"
    return hand
