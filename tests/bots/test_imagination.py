from collections import Counter
from itertools import combinations, islice

import numpy as np
import pytest

from bench.search_gain import policy
from coeurs.bots.imagination import CHAINS, Imagination
from coeurs.bots.kernel.reading import read_hand
from coeurs.bots.kernel.styles import SHARP
from coeurs.bots.masks import bits, cards_in, known_hand, mask
from coeurs.bots.trials import Trials
from coeurs.bots.weights import networks_for
from coeurs.engine import Play, Rules
from coeurs.engine.dealing import deal
from coeurs.engine.hand import advance, new_hand
from coeurs.engine.knowledge import cards_left, possible_cards, told
from coeurs.engine.passing import Direction
from coeurs.engine.position import position
from tests.bots.positions import real_choices
from tests.engine.table import cards


def every_fitting_deal(known, seats=None, dealt=frozenset()):
    """Found by brute force: the masks of the other seats, in seat order."""
    possible = possible_cards(known)
    seat, *rest = seats or possible
    for held in combinations(possible[seat] - dealt, cards_left(known.board, seat)):
        for others in every_fitting_deal(known, rest, dealt | {*held}) if rest else [()]:
            yield mask(held), *others


def chance_of_holding(known, seat, card):
    return np.mean(Imagination(known, 1).draw(4000)["held"][:, seat] & mask(cards(card)) != 0)


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_imagined_deals_keep_every_known_card_and_void(players):
    for number in range(1, 9):
        for _, known in islice(real_choices(number, Rules(players=players)), 0, None, 3):
            for held in Imagination(known, 1).draw(20)["held"]:
                assert cards_in(int(held[known.seat])) == known.held
                for seat, possible in possible_cards(known).items():
                    assert set(cards_in(int(held[seat]))) <= possible
                    assert int(held[seat]).bit_count() == cards_left(known.board, seat)


def lopsided(players, left):
    """Late positions in which the other seats are out of different suits."""
    rules = Rules(players=players)
    late = [k for n in range(1, 25) for _, k in real_choices(n, rules) if len(k.held) == left]
    found = [
        k for k in late if len({len(c) for c in possible_cards(k).values()}) == min(players - 1, 3)
    ]
    assert len(found) >= 3
    return found


def tally(known, hands):
    """How often each deal of the unplayed cards came."""
    held = hands["held"][:, : known.rules.players] & ~mask(card for _, card in known.plays)
    return Counter(map(tuple, np.delete(held, known.seat, axis=1).tolist()))


@pytest.mark.parametrize(("players", "left"), [(3, 4), (4, 3), (5, 2)])
def test_before_any_inference_every_fitting_deal_is_equally_likely(players, left):
    for known in lopsided(players, left):
        fitting = list(every_fitting_deal(known))
        seen = tally(known, Imagination(known, 1).at_random(100 * len(fitting)))
        assert set(seen) == set(fitting)
        chi_square, freedom = sum((n - 100) ** 2 / 100 for n in seen.values()), len(fitting) - 1
        assert chi_square <= freedom + 5 * (2 * freedom) ** 0.5


def exact_chances(known):
    """Of each fitting deal, among sharp seats in a hand with no pass: read whole, one by one."""
    others, chances = [seat for seat in known.rules.seats if seat != known.seat], {}
    for held in every_fitting_deal(known):
        hand = known_hand(known)
        hand["held"][0, others] |= held
        fits = read_hand(networks_for(known.rules), hand, bits(known.plays))
        chances[held] = fits[others, SHARP].prod()
    return {held: chance / sum(chances.values()) for held, chance in chances.items()}


def test_deals_are_imagined_as_often_as_they_are_likely():
    late = [known for _, known in real_choices(4) if len(known.held) == 3]
    assert not late[0].passed
    for known in late:
        exact = exact_chances(known)
        seen = tally(known, Imagination(known, 1, among_the_sharp=True).draw(100_000))
        ours = sum(abs(seen[held] / 100_000 - chance) for held, chance in exact.items()) / 2
        uniform = sum(abs(1 / len(exact) - chance) for chance in exact.values()) / 2
        assert ours < min(0.1, uniform / 3)


def test_after_a_pass_the_others_are_imagined_with_the_cards_for_a_moon():
    """Three sharp seats shoot about 12 in 100 hands. Deals that wander too little give 6."""
    chances = []
    for number in range(1, 201):
        hand = new_hand(deal("moons", number), Direction.LEFT)
        while (known := position(hand, hand.waiting_for[0])).must_pass:
            hand = advance(hand, known.move(policy(known)))
        trials = Trials(known, [()], Imagination(known, number, among_the_sharp=True))
        trials.run(CHAINS, [0])
        chances.append(trials.means("their_moon", 0)[0])
    assert 0.075 < np.mean(chances) < 0.15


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
    # By chance alone, she would be there one time in three.
    assert 0 < chance_of_holding(known, 3, "QS") < 0.2


def test_a_seat_that_passed_us_small_diamonds_is_likely_to_have_kept_no_high_one():
    def after_receiving(received):
        return told(
            seat=0,
            direction=Direction.LEFT,
            dealt=cards("2C 5C 9C KC 7D 8D 4H 9H QH KH 3S 6S 9S"),
            passed=cards("KC QH KH"),
            received=cards(received),
        )

    small_diamonds, high_hearts = after_receiving("2D 3D 4D"), after_receiving("TH JH AH")
    assert chance_of_holding(small_diamonds, 3, "9D") < chance_of_holding(high_hearts, 3, "9D") / 2
