import random

import numpy as np
import pytest
from numba import njit

from coeurs.bots import weights
from coeurs.bots.kernel import rules as kernel
from coeurs.bots.kernel import scoring
from coeurs.bots.kernel.policy import opinion
from coeurs.bots.masks import cards_in, mask
from coeurs.engine.hand import advance, new_hand
from coeurs.engine.passing import Direction
from coeurs.engine.position import position
from coeurs.engine.rules import STANDARD, Rules
from coeurs.engine.scoring import is_sun, shooters
from tests.bots.positions import in_kernel, random_hand
from tests.engine.table import cards, every_house_rule, random_rules, swept_hand

legal = njit(lambda hands: kernel.legal(hands[0]))
distinct = njit(lambda hands, among: kernel.distinct(hands[0], among))
move = njit(lambda hands, chosen: kernel.move(hands[0], chosen))
score = njit(lambda hands, seat: scoring.score(hands[0], seat))
settled = njit(lambda hands: scoring.settled(hands[0]))


def side_by_side(states):
    """The engine's states of a hand, each with the kernel's, from the first lead on."""
    dealt, *_, finished = states = list(states)
    hands = in_kernel(dealt)
    for passed in filter(None, finished.passes):
        move(hands, mask(passed))
    for hand in states:
        if hand.board.plays:
            move(hands, mask([hand.board.plays[-1].card]))
        if not hand.passing:
            yield hand, hands


def assert_agreement(states):
    states = list(states)
    for hand, hands in side_by_side(states):
        if settled(hands):
            assert tuple(score(hands, seat) for seat in hand.board.rules.seats) == states[-1].scores
        if hand.board.finished:
            assert settled(hands)
        else:
            assert hands["turn"][0] == hand.board.turn
            assert cards_in(legal(hands)) == position(hand, hand.board.turn).legal


@pytest.mark.parametrize("rules", every_house_rule(100))
def test_the_kernel_has_the_engines_legal_cards_and_scores(rules):
    for number in range(1, 25):
        assert_agreement(random_hand(number, rules))


@pytest.mark.parametrize("rules", every_house_rule(100))
@pytest.mark.parametrize("points", ["2H", "QS"])
def test_the_kernel_agrees_on_a_moon_and_on_a_hand_of_points_alone(rules, points):
    clubs, diamonds, hearts, spades = ([rank + suit for rank in "23456789TJQKA"] for suit in "CDHS")
    if points == "QS":
        hearts[0], spades[10] = spades[10], hearts[0]
    deal = [cards(" ".join(suit)) for suit in (clubs, diamonds, hearts, spades)]
    states = [hand := new_hand(deal, Direction.NONE, rules)]
    while not hand.board.finished:
        known = position(hand, hand.board.turn)
        states.append(hand := advance(hand, known.move(known.legal[-1:])))
    assert hand.board.points[1:] == (0, 0, 0)
    assert_agreement(states)


def test_the_kernel_agrees_under_any_rules():
    luck = random.Random(15)
    for number in range(1, 200):
        assert_agreement(random_hand(number, random_rules(luck)))


def test_the_kernel_agrees_on_moons_and_suns_near_the_end_of_a_game():
    luck, seen = random.Random(15), set()
    for _ in range(600):
        states = list(swept_hand(random_rules(luck, target=luck.choice([52, 60, 100])), luck))
        assert_agreement(states)
        if side := shooters(board := states[-1].board):
            seen.add((board.rules.moon, is_sun(board), states[-1].scores[side[0]] < -10))
    assert {("best", sun, taken) for sun in (False, True) for taken in (False, True)} <= seen


@pytest.mark.parametrize(
    ("held", "gone", "rules", "expected"),
    [
        ("4C 5C 7C", "", STANDARD, "4C 7C"),
        ("4C 5C 7C", "6C", STANDARD, "4C"),
        ("AC 2D", "", STANDARD, "AC 2D"),
        ("JS QS KS AS", "", STANDARD, "JS QS KS"),
        ("JS KS", "QS", STANDARD, "JS"),
        ("TD JD QD", "", STANDARD, "TD"),
        ("TD JD QD", "", Rules(jack_of_diamonds=True), "TD JD QD"),
    ],
)
def test_cards_are_alike_only_across_finished_tricks(held, gone, rules, expected):
    hands = in_kernel(next(random_hand(4, rules)))
    hands["gone"] = mask(cards(gone))
    assert cards_in(distinct(hands, mask(cards(held)))) == cards(expected)


@pytest.mark.parametrize("rules", [STANDARD, Rules(players=6), Rules(partners=True)])
def test_inside_a_playout_a_seat_acts_on_its_own_knowledge(rules):
    network = weights.networks_for(rules)
    for number in range(1, 9):
        for hand, hands in side_by_side(random_hand(number, rules)):
            if not hand.board.finished:
                blind, others = hands.copy(), [s for s in rules.seats if s != hand.board.turn]
                giver = rules.giver(hand.direction, hand.board.turn)
                blind["held"][0, others] = 0
                blind["passed"][0, [seat for seat in others if seat != giver]] = 0
                assert np.array_equal(opinion(network, blind), opinion(network, hands))
