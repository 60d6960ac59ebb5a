"""What a choice would have led to as the cards really lay, which no player could know."""

import numpy as np

from coeurs.bots import weights
from coeurs.bots.kernel.playouts import try_options
from coeurs.bots.kernel.reading import replay
from coeurs.bots.masks import BIT, blank_hand, mask
from coeurs.engine.cards import Cards
from coeurs.engine.hand import Hand
from coeurs.engine.position import Position


def score_after(hand: Hand, known: Position, cards: Cards) -> int:
    """A seat's score in a finished hand, had it chosen these cards and all then played well."""
    rules, networks = known.rules, weights.networks_for(known.rules)
    passes, plays = list(hand.passes), [card for _, card in known.plays]
    if known.must_pass:
        passes[known.seat] = cards
    else:
        plays += cards
    true = blank_hand(rules, hand.direction, hand.totals, hand.number)
    for seat in rules.seats:
        kept = mask(hand.deal[seat]) & ~mask(passes[seat])
        true["held"][0, seat] = kept | mask(passes[rules.giver(hand.direction, seat)])
        true["passed"][0, seat] = mask(passes[seat])
    replay(true, np.array([BIT[card] for card in plays], np.int64))
    [[outcome]] = try_options(networks, true, known.seat, np.zeros(1, np.int64))
    return int(outcome["scores"][known.seat])
