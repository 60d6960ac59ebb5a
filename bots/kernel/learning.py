"""Self-play: at each decision, play out the likely cards and pull their scores to the results."""

import numpy as np
from numpy.typing import NDArray

from coeurs.bots.kernel.clues import clue_hand_rows, clue_suit_rows
from coeurs.bots.kernel.features import card_rows, hand_rows, look, suit_rows
from coeurs.bots.kernel.jit import entry, inner
from coeurs.bots.kernel.machine import (
    WIDTH,
    Network,
    Networks,
    count,
    lowest,
    plus,
    positive,
    store,
    total,
)
from coeurs.bots.kernel.policy import UNIT, draw, play_out, soften, step, weigh
from coeurs.bots.kernel.rules import (
    Floats,
    Hand,
    Hands,
    begin_play,
    distinct,
    legal,
    move,
    suit_of,
)
from coeurs.bots.kernel.scoring import score, settled
from coeurs.bots.kernel.styles import IMITATED, SHARP, company_rows, output_row
from coeurs.bots.kernel.variants import variant_card_rows, variant_hand_rows

Table = NDArray[np.float32]

UNLIKELY = 0.08
"""A card with less chance than this is played out only now and then."""


@entry
def study(
    networks: Networks, hands: Hands, temperature: float, passes: float, seed: int, slope: Table
) -> None:
    """Play the dealt `hands`, and add the gradient of the sharp seats' error to `slope`.

    A passed card costs many whole playouts, so only the share `passes` of them is studied.
    """
    np.random.seed(seed)
    trial = hands[:1].copy()
    worth, chance, error, scratch = np.zeros(64), np.zeros(64), np.zeros(64), np.zeros(64)
    hidden, shares = np.zeros(WIDTH, np.int16), np.zeros((2, WIDTH), np.float32)
    for hand in hands:
        if not hand.passing:
            begin_play(hand)
        while not settled(hand):
            cards = distinct(hand, legal(hand))
            if count(cards) == 1 or hand.styles[hand.turn] != SHARP:
                step(networks, hand, worth)
                continue
            soften(worth, cards, weigh(networks, hand, cards, worth), temperature, chance)
            drawn, tried = draw(cards, chance), _worth_trying(cards, chance)
            if count(tried) > 1 and (not hand.passing or np.random.random() < passes):
                _measure(networks, hand, tried, worth, chance, trial, scratch, error)
                blame(networks, hand, tried, SHARP, error, hidden, shares, slope)
            move(hand, 1 << drawn)


@inner
def _worth_trying(cards: int, chance: Floats) -> int:
    tried = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if np.random.random() < 0.1 + chance[card] / UNLIKELY:
            tried |= 1 << card
            chance[card] = max(chance[card], UNLIKELY)
    return tried


@inner
def _measure(
    networks: Networks,
    hand: Hand,
    cards: int,
    worth: Floats,
    chance: Floats,
    trial: Hands,
    scratch: Floats,
    error: Floats,
) -> None:
    """Set `error[card]`. Only gaps between cards count, which cancels the luck of the deal."""
    rest, mean, mass = cards, 0.0, 0.0
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        trial[0] = hand
        end = trial[0]
        move(end, 1 << card)
        play_out(networks, end, scratch)
        everyone = 0
        for seat in range(end.seats):
            everyone += score(end, seat)
        error[card] = worth[card] - (everyone / end.seats - score(end, hand.turn)) / end.scale
        mean += chance[card] * error[card]
        mass += chance[card]
    while cards:
        error[lowest(cards)] = chance[lowest(cards)] * (error[lowest(cards)] - mean / mass)
        cards &= cards - 1


@inner
def blame(
    networks: Networks,
    hand: Hand,
    cards: int,
    style: int,
    error: Floats,
    hidden: NDArray[np.int16],
    shares: Table,
    slope: Table,
) -> None:
    """Back-propagation through `weigh_as`. `shares` is room for one card's, and for their sum."""
    sight, imitated = look(hand), style >= IMITATED
    network, wide = networks[int(imitated)], imitated or hand.variant != 0
    shared, output = hand_rows(hand, sight), output_row(sight, style)
    of_hand, of_card, of_all = total(network, shared), shares[0], shares[1]
    if wide:
        of_hand = plus(of_hand, total(network, variant_hand_rows(hand, sight)))
    clued = not (imitated or hand.clueless)
    if clued:
        of_hand = plus(of_hand, total(network, clue_hand_rows(hand, sight)))
    if hand.mixed and not imitated:
        of_hand = plus(of_hand, total(network, company_rows(hand, sight)))
    for unit in range(WIDTH):
        of_all[unit] = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        rows = suit_rows(hand, sight, suit_of(card)) + card_rows(hand, sight, card)
        inputs = plus(of_hand, total(network, rows))
        if wide:
            inputs = plus(inputs, total(network, variant_card_rows(hand, sight, card)))
        if clued:
            inputs = plus(inputs, total(network, clue_suit_rows(hand, sight, suit_of(card))))
        store(positive(inputs), hidden)
        size = np.float32(error[card] / UNIT)
        for unit in range(WIDTH):
            slope[output, unit] += size * np.float32(hidden[unit])
            of_card[unit] = size * np.float32(network[output, unit] * (hidden[unit] > 0))
            of_all[unit] += of_card[unit]
        _spread(of_card, rows, slope)
        if wide:
            _spread(of_card, variant_card_rows(hand, sight, card), slope)
        if clued:
            _spread(of_card, clue_suit_rows(hand, sight, suit_of(card)), slope)
    _spread(of_all, shared, slope)
    if clued:
        _spread(of_all, clue_hand_rows(hand, sight), slope)
    if wide:
        _spread(of_all, variant_hand_rows(hand, sight), slope)
    if hand.mixed and not imitated:
        _spread(of_all, company_rows(hand, sight), slope)


@inner
def _spread(share: Table, rows: tuple[int, ...], slope: Table) -> None:
    for row in rows:
        target = slope[row]
        for unit in range(WIDTH):
            target[unit] += share[unit]


@entry
def descend(
    weights: Table,
    slopes: Table,
    mean: Table,
    square: Table,
    rate: float,
    largest: int,
    network: Network,
) -> None:
    """One step of AdamW on the two workers' slopes, which it clears; then round into `network`."""
    f = np.float32
    stride, limit = f(rate), f(largest / UNIT)
    for row in range(len(weights)):
        for unit in range(WIDTH):
            slope = slopes[0, row, unit] + slopes[1, row, unit]
            slopes[0, row, unit] = slopes[1, row, unit] = 0
            # The tiny terms keep rows that are never on clear of slow denormal numbers.
            mean[row, unit] = f(0.9) * mean[row, unit] + f(0.1) * slope + f(1e-20)
            square[row, unit] = f(0.998) * square[row, unit] + f(0.002) * slope * slope + f(1e-20)
            pull = mean[row, unit] / (np.sqrt(square[row, unit]) + f(0.3))
            weight = weights[row, unit] - stride * (pull + f(0.02) * weights[row, unit])
            weights[row, unit] = min(max(weight, -limit), limit)
            network[row, unit] = np.int16(np.rint(weights[row, unit] * f(UNIT)))
