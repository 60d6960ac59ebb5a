"""How seats choose: a network with one hidden layer scores each card.

The policy's scores are points saved, on the scale of the standard game. An imitation's are logs
of odds.
"""

import numpy as np

from coeurs.bots.kernel.clues import clue_hand_rows, clue_suit_rows
from coeurs.bots.kernel.features import card_rows, hand_rows, look, suit_rows
from coeurs.bots.kernel.jit import entry, inner
from coeurs.bots.kernel.machine import Networks, count, dot, lowest, plus, positive, total
from coeurs.bots.kernel.rules import Floats, Hand, Hands, distinct, legal, move, whole
from coeurs.bots.kernel.scoring import settled
from coeurs.bots.kernel.styles import IMITATED, SHARP, TEMPERATURE, company_rows, output_row, whim
from coeurs.bots.kernel.variants import variant_card_rows, variant_hand_rows

UNIT = 256
"""The weight 1.0, as the networks' integers hold it."""


@inner
def weigh_as(
    networks: Networks, hand: Hand, cards: int, style: int, styles: int, worth: Floats
) -> int:
    """Set `worth[card]` for each of `cards` as a style sees it, and return its best card.

    Imitations share all but their output, so several can be had at once, 64 places apart.
    """
    sight, imitated = look(hand), style >= IMITATED
    network, wide = networks[int(imitated)], imitated or hand.variant != 0
    of_hand = total(network, hand_rows(hand, sight))
    if wide:
        of_hand = plus(of_hand, total(network, variant_hand_rows(hand, sight)))
    clued = not (imitated or hand.clueless)
    if clued:
        of_hand = plus(of_hand, total(network, clue_hand_rows(hand, sight)))
    if hand.mixed and not imitated:
        of_hand = plus(of_hand, total(network, company_rows(hand, sight)))
    best, most = 0, -np.inf
    while cards:
        suit = lowest(cards) >> 4
        of_suit = plus(of_hand, total(network, suit_rows(hand, sight, suit)))
        if clued:
            of_suit = plus(of_suit, total(network, clue_suit_rows(hand, sight, suit)))
        while cards & whole(suit):
            card = lowest(cards)
            cards &= cards - 1
            of_card = plus(of_suit, total(network, card_rows(hand, sight, card)))
            if wide:
                of_card = plus(of_card, total(network, variant_card_rows(hand, sight, card)))
            for each in range(styles):
                output = total(network, (output_row(sight, style + each),))
                worth[64 * each + card] = dot(positive(of_card), output) / UNIT**2
            if worth[card] > most:
                best, most = card, worth[card]
    return best


@inner
def weigh(networks: Networks, hand: Hand, cards: int, worth: Floats) -> int:
    """As the policy sees them."""
    return weigh_as(networks, hand, cards, SHARP, 1, worth)


@inner
def soften(worth: Floats, cards: int, best: int, temperature: float, chance: Floats) -> None:
    """Set `chance[card]` to how often a player picks it, who confuses gaps of `temperature`."""
    rest, mass = cards, 0.0
    while rest:
        chance[lowest(rest)] = np.exp((worth[lowest(rest)] - worth[best]) / temperature)
        mass += chance[lowest(rest)]
        rest &= rest - 1
    while cards:
        chance[lowest(cards)] /= mass
        cards &= cards - 1


@inner
def draw(cards: int, chance: Floats) -> int:
    """One of the cards, at random by its `chance`."""
    left = np.random.random() - chance[lowest(cards)]
    while left > 0 and count(cards) > 1:
        cards &= cards - 1
        left -= chance[lowest(cards)]
    return lowest(cards)


@inner
def step(networks: Networks, hand: Hand, worth: Floats) -> None:
    """The seat on turn makes a choice in its style, on its own knowledge of the cards."""
    cards, style = distinct(hand, legal(hand)), hand.styles[hand.turn]
    if count(cards) > 1:
        best = weigh_as(networks, hand, cards, style, 1, worth)
        cards = 1 << (best if style == SHARP else _on_a_whim(hand, cards, worth))
    move(hand, cards)


@inner
def _on_a_whim(hand: Hand, cards: int, worth: Floats) -> int:
    held, temperature = count(hand.held[hand.turn]), TEMPERATURE[hand.styles[hand.turn]]
    best, most = 0, -np.inf
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        liking = worth[card] + temperature * whim(hand, held, card)
        if liking > most:
            best, most = card, liking
    return best


@inner
def play_out(networks: Networks, hand: Hand, worth: Floats) -> None:
    while not settled(hand):
        step(networks, hand, worth)


@entry
def opinion(networks: Networks, hands: Hands) -> Floats:
    """The policy's score for each distinct legal card, and -inf for other cards.

    The hands look alike to the seat on turn. It is the mean over the company that they give it.
    """
    worth, mean = np.full(64, -np.inf), np.zeros(64)
    for hand in hands:
        weigh(networks, hand, distinct(hand, legal(hand)), worth)
        mean += worth
    return mean / len(hands)
