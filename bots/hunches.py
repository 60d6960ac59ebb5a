"""What the policy thinks of a position at a glance, in points.

Given imagined hands, it suits their company. Otherwise it takes every seat to be sharp.
"""

from functools import cache
from itertools import combinations, permutations

import numpy as np

from coeurs.bots import weights
from coeurs.bots.kernel.passes import pass_odds
from coeurs.bots.kernel.policy import opinion
from coeurs.bots.kernel.rules import Hands, Ints
from coeurs.bots.masks import BIT, own_hand
from coeurs.bots.worth import scale
from coeurs.engine.cards import Cards
from coeurs.engine.position import Position

PASSES_TRIED = 12
PASS_TEMPERATURE = 1.0


def hunches(position: Position, imagined: Hands | None = None) -> dict[Cards, float]:
    return (pass_hunches if position.must_pass else play_hunches)(position, imagined)


def play_hunches(position: Position, imagined: Hands | None = None) -> dict[Cards, float]:
    """The policy's score for each legal card, less those that play just like a lower one."""
    hands = own_hand(position) if imagined is None else imagined
    worth = (opinion(weights.networks_for(position.rules), hands) * scale(position.rules)).tolist()
    return {(card,): worth[BIT[card]] for card in position.held if worth[BIT[card]] > -np.inf}


def pass_hunches(position: Position, imagined: Hands | None = None) -> dict[Cards, float]:
    """The passes that the policy, picking card by card in any order, likes best."""
    hands, held = own_hand(position) if imagined is None else imagined.copy(), position.held
    hands["turn"] = position.seat
    bits, networks = np.array([BIT[card] for card in held]), weights.networks_for(position.rules)
    # Entry [i, j] is for cards i and j set aside, so [i, i] is for one card.
    asides = np.append(0, 1 << bits[:, None] | 1 << bits)
    distinct, places = np.unique(asides, return_inverse=True)
    odds = pass_odds(networks, hands, distinct, PASS_TEMPERATURE)[places][:, bits]
    third = odds[1:].reshape((len(held),) * 3)
    in_order = odds[0][:, None, None] * np.diagonal(third).T[:, :, None] * third
    triples = _triples(len(held))

    chances = np.sum([in_order[order] for order in permutations(triples)], axis=0)
    in_points = PASS_TEMPERATURE * scale(position.rules)
    return {
        tuple(held[at] for at in triples[:, best]): in_points * float(np.log(chances[best]))
        for best in np.argsort(-chances, kind="stable")[:PASSES_TRIED]
    }


@cache
def _triples(count: int) -> Ints:
    return np.array([*combinations(range(count), 3)]).T
