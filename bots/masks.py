"""From the engine's values to the kernel's masks and records, and back."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from coeurs.bots.kernel import rules as kernel
from coeurs.bots.kernel.reading import replay
from coeurs.bots.kernel.rules import HAND, Hands, Ints
from coeurs.bots.kernel.scoring import ADD, BEST, SUBTRACT
from coeurs.bots.worth import is_prize, scale, stands_apart
from coeurs.engine.board import Play
from coeurs.engine.cards import DECK, SUIT, SUITS, Card, Cards
from coeurs.engine.passing import Direction
from coeurs.engine.position import Position
from coeurs.engine.rules import Rules, Scores

BIT = {card: 16 * SUITS.index(card.suit) + card.rank - 2 for card in DECK}

_CARD_VALUES = "standard", "black_maria", "spot"
_MOON_RULES = {"add": ADD, "subtract": SUBTRACT, "best": BEST}
_OUT_OF_REACH = 2**31


def mask(cards: Iterable[Card]) -> int:
    return sum(1 << BIT[card] for card in cards)


def cards_in(bits: int) -> Cards:
    return tuple(card for card in DECK if bits >> BIT[card] & 1)


def blank_hand(
    rules: Rules, direction: Direction, totals: Scores = (), hand_number: int = 1
) -> Hands:
    """One kernel hand under these rules, with no card dealt yet."""
    hand = _under(rules).copy()
    hand["pass_step"] = rules.receiver(direction, 0)
    hand["passing"] = direction is not Direction.NONE
    hand["totals"][0, : len(totals)], hand["last"] = totals, hand_number == rules.hands
    return hand


def bits(plays: Iterable[Play]) -> Ints:
    return np.array([BIT[card] for _, card in plays], np.int64)


def known_hand(position: Position) -> Hands:
    """Before the first lead, with only the cards that the seat has seen by now."""
    seat, rules = position.seat, position.rules
    hand = blank_hand(rules, position.direction, position.totals, position.hand_number)
    held, passed = [0] * kernel.MOST_SEATS, [0] * kernel.MOST_SEATS
    held[seat], passed[seat] = mask(position.held), mask(position.passed)
    passed[rules.giver(position.direction, seat)] |= mask(position.received)
    for player, card in position.plays:
        held[player] |= 1 << BIT[card]
    hand["held"], hand["passed"], hand["turn"] = held, passed, seat
    return hand


def own_hand(position: Position) -> Hands:
    """At the position, with the other hands empty. The policy reads no more than that."""
    hand = known_hand(position)
    if not position.must_pass:
        replay(hand, bits(position.plays))
    return hand


def is_variant(rules: Rules) -> bool:
    """Whether the standard game's network would be lost under these rules."""
    return not {"players", "partners", "card_values"}.isdisjoint(rules.unusual)


@lru_cache
def _under(rules: Rules) -> Hands:
    hand = np.zeros(1, HAND)
    hand["seats"], hand["sides"] = rules.players, len(rules.sides)
    hand["deck"], hand["hand_size"] = mask(rules.deck), rules.hand_size
    hand["values"][0, list(BIT.values())] = [rules.value(card) for card in BIT]
    hand["card_values"], hand["scale"] = _CARD_VALUES.index(rules.card_values), scale(rules)
    hand["variant"] = is_variant(rules)
    hand["scoring"], hand["penalties"] = mask(rules.scoring_cards), mask(rules.penalty_cards)
    hand["apart"] = mask(card for card in rules.deck if stands_apart(rules, card))
    hand["breakers"] = kernel.ALL_HEARTS | kernel.QUEEN * rules.queen_breaks_hearts
    hand["barred"] = 0 if rules.points_on_first_trick else hand["penalties"]
    if is_prize(rules, prize := rules.best_card):
        hand["prize"] = mask([prize])
        hand["over_prize"] = mask(card for card in SUIT[prize.suit] if card.rank > prize.rank)
    hand["moon_value"], hand["moon_rule"] = rules.moon_value, _MOON_RULES[rules.moon]
    hand["sun"] = rules.sun
    hand["target"] = _OUT_OF_REACH if rules.hands else rules.target
    hand["halved_at"] = rules.target if rules.exact_reset else _OUT_OF_REACH
    return hand
