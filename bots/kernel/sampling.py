"""Imagined deals: drawn without bias among those that fit, then weighed by the others' choices."""

import numpy as np

from coeurs.bots.kernel.jit import entry, inner
from coeurs.bots.kernel.machine import Network, count, lowest
from coeurs.bots.kernel.policy import soften, weigh
from coeurs.bots.kernel.rules import (
    Floats,
    Hand,
    Hands,
    Ints,
    begin_play,
    distinct,
    highest,
    legal,
    play,
    under,
)


@entry
def deal_unseen(start: Hands, possible: Ints, seat: int, deals: int, seed: int) -> Hands:
    """Copies of `start[0]` with the other seats filled up to 13 cards from their `possible` ones.

    The fitting deals are counted and numbered, and a random number is turned into its deal. Each is
    then equally likely, and no draw gets stuck. There are under 2**57 of them.
    """
    np.random.seed(seed)
    left, across, right = (seat + 1) & 3, (seat + 2) & 3, (seat + 3) & 3
    unseen = possible[left] | possible[across] | possible[right]
    ways = _count_ways(possible[left], possible[across], possible[right])
    hands = np.empty(deals, start.dtype)
    for index in range(deals):
        hands[index] = start[0]
        held = hands[index].held
        i, j = 14 - count(held[left]), 14 - count(held[across])
        number, rest, lefts, acrosses = np.random.randint(0, ways[-1, i, j]), unseen, 0, 0
        # No branch here: it would be mispredicted at every other card.
        for n in range(count(unseen) - 1, -1, -1):
            card, rest = rest & -rest, rest & rest - 1
            to_left = ways[n, i - 1, j] * count(possible[left] & card)
            to_across = ways[n, i, j - 1] * count(possible[across] & card)
            past_left, past_across = int(number >= to_left), int(number >= to_left + to_across)
            number -= to_left * past_left + to_across * past_across
            lefts |= card * (1 - past_left)
            acrosses |= card * (past_left - past_across)
            i, j = i - 1 + past_left, j - past_left + past_across
        held[left] |= lefts
        held[across] |= acrosses
        held[right] |= unseen & ~(lefts | acrosses)
    return hands


@entry
def _count_ways(left: int, across: int, right: int) -> Ints:
    """At `[n, i, j]`: the deals of the n highest cards, with i - 1 to the left and j - 1 across."""
    rest = left | across | right
    ways = np.zeros((count(rest) + 1, 15, 15), np.int64)
    ways[0, 1, 1] = 1
    for n in range(count(rest)):
        card = 1 << highest(rest)
        rest &= ~card
        for i in range(1, 15):
            for j in range(1, 15):
                ways[n + 1, i, j] = (
                    ways[n, i - 1, j] * count(left & card)
                    + ways[n, i, j - 1] * count(across & card)
                    + ways[n, i, j] * count(right & card)
                )
    return ways


@entry
def retrace(
    network: Network, hands: Hands, plays: Ints, seat: int, temperature: float, doubt: float
) -> Floats:
    """Make the known `plays` in each deal; return how likely the others were to choose as they did.

    People do not play like our policy, so with chance `doubt` a card is taken as picked at random.
    """
    likelihood = np.ones(len(hands))
    worth, chance = np.zeros(64), np.zeros(64)
    for index, hand in enumerate(hands):
        begin_play(hand)
        for card in plays:
            if hand.turn != seat and doubt < 1:
                by_policy = _chance_of(network, hand, card, temperature, worth, chance)
                likelihood[index] *= (1 - doubt) * by_policy + doubt / count(legal(hand))
            play(hand, card)
    return likelihood


@inner
def _chance_of(
    network: Network, hand: Hand, card: int, temperature: float, worth: Floats, chance: Floats
) -> float:
    """The policy picks a run of like cards, and then any card of the run."""
    allowed = legal(hand)
    runs = distinct(hand, allowed)
    if count(runs) == 1:
        return 1 / count(allowed)
    soften(worth, runs, weigh(network, hand, runs, worth), temperature, chance)
    first = highest(runs & under(card + 1))
    next_run = lowest(runs & ~under(card + 1) | 1 << 62)
    return float(chance[first]) / count(allowed & under(next_run) & ~under(first))
