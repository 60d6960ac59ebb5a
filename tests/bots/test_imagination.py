from collections import Counter
from itertools import combinations, islice

import numpy as np

from coeurs.bots import imagination, weights
from coeurs.bots.imagination import Imagination
from coeurs.bots.masks import cards_in, mask
from coeurs.engine import Play
from coeurs.engine.knowledge import cards_left, possible_cards, told
from coeurs.engine.rules import Direction
from tests.bots.positions import real_choices
from tests.engine.table import cards


def every_fitting_deal(known):
    """Found by brute force: the masks of the other seats, in seat order."""
    possible = possible_cards(known)
    first, second, third = possible
    unseen = set().union(*possible.values())
    for one in combinations(possible[first], cards_left(known.board, first)):
        for two in combinations(possible[second] - set(one), cards_left(known.board, second)):
            if (rest := unseen - {*one, *two}) <= possible[third]:
                yield mask(one), mask(two), mask(rest)


def test_imagined_deals_keep_every_known_card_and_void():
    for number in range(1, 9):
        for _, known in islice(real_choices(number), 0, None, 3):
            for held in Imagination(known, weights.load(), 1).draw(20).hands["held"]:
                assert cards_in(int(held[known.seat])) == known.held
                for seat, possible in possible_cards(known).items():
                    assert set(cards_in(int(held[seat]))) <= possible
                    assert int(held[seat]).bit_count() == cards_left(known.board, seat)


def test_before_any_inference_every_fitting_deal_is_equally_likely(monkeypatch):
    monkeypatch.setattr(imagination, "DOUBT", 1.0)
    late = [k for n in range(1, 25) for _, k in real_choices(n) if len(k.held) == 3]
    lopsided = [k for k in late if len({len(c) for c in possible_cards(k).values()}) == 3]
    assert len(lopsided) >= 3
    for known in lopsided:
        fitting = list(every_fitting_deal(known))
        hands = Imagination(known, weights.load(), 1).draw(100 * len(fitting)).hands
        seen = Counter(map(tuple, np.delete(hands["held"], known.seat, axis=1).tolist()))
        assert set(seen) == set(fitting)
        chi_square, freedom = sum((n - 100) ** 2 / 100 for n in seen.values()), len(fitting) - 1
        assert chi_square <= freedom + 5 * (2 * freedom) ** 0.5


def test_a_seat_that_did_not_drop_the_queen_under_the_ace_is_unlikely_to_hold_her():
    first = [Play(3, "2C"), Play(0, "AC"), Play(1, "9C"), Play(2, "TC")]
    second = [Play(0, "4D"), Play(1, "AD"), Play(2, "5D"), Play(3, "6D")]
    third = [Play(1, "2S"), Play(2, "AS"), Play(3, "9S")]
    known = told(
        seat=0,
        direction=Direction.NONE,
        dealt=cards("AC 3C 4C 4D 7D 8D 2H 3H 4H 5H 3S 4S 6S"),
        plays=[Play(seat, *cards(card)) for seat, card in first + second + third],
    )
    hands, shares = Imagination(known, weights.load(), 1).draw(4000)
    holds_queen = hands["held"][:, 3] & mask(cards("QS")) != 0
    assert 0 < np.average(holds_queen, weights=shares) < 0.15
