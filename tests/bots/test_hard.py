"""Hard's rules about moons, the end of the game and the pass."""

from itertools import islice

import pytest

from bench import blunders
from coeurs.bots import Level, advise, choose
from coeurs.bots.advice import Why
from coeurs.bots.reasons import explain
from coeurs.engine import Rules
from coeurs.engine.board import Play, empty_board, lay
from coeurs.engine.cards import in_order
from coeurs.engine.passing import Direction
from coeurs.engine.position import Position
from coeurs.engine.rules import STANDARD
from tests.engine.table import cards


def seated(held, played, leader, rules=STANDARD, totals=None, passed="", way=Direction.NONE):
    """The position of the seat on turn, after these cards from that opening leader."""
    board = empty_board(rules, leader)
    for card in cards(played):
        board = lay(board, Play(board.turn, card))
    hand, totals = in_order(cards(held)), totals or rules.no_points
    return Position(board.turn or 0, way, hand, cards(passed), (), hand, board, totals)


def played(known):
    advice = advise(known, Level.HARD)
    return advice.cards[0], advice.why


QUEEN_TO_ZERO = "2C AC 3C 4C  AS QS 2S 3S"
"""From seat 3: seat 0 takes both tricks, and the queen under its own ace."""


@pytest.mark.parametrize(("hearts", "kept"), [("AH 8H 6H", True), ("AH 8H 5C", False)])
def test_a_top_heart_is_not_passed_if_it_is_guarded(hearts, kept):
    known = seated(f"{hearts} 2C 3C 9C 2D 3D 9D 2S 3S 4S 5S", "", None, way=Direction.LEFT)
    assert ("AH" not in choose(known, Level.HARD)) is kept


def test_a_trick_of_hearts_is_taken_from_a_seat_that_leads_high_with_every_point():
    known = seated("AH 5H 4D 5D 6D 7D 8S 9S TS JS KS", "2C AC 3C 4C  5C 2H 2S 3S  9H", 3)
    assert played(known) == ("AH", Why.STOP_MOON)


def test_a_seat_that_took_its_points_with_low_leads_is_left_its_hearts():
    known = seated("AH 5H 4D 5D 6D 7D 8S 9S TS JS KS", "2C AC 3C 4C  5C 2H 2S 3S  7H", 3)
    assert played(known) == ("5H", Why.DUCK)


def test_the_stopper_is_not_discarded():
    known = seated("AH 2H 3H 2D 3D 4D 5D 6D 4S 5S 6S", f"{QUEEN_TO_ZERO}  KC", 3)
    card, why = played(known)
    assert (card != "AH", why) == (True, Why.KEEP_STOPPER)
    assert "keep what may stop the moon" in explain(known, advise(known, Level.HARD), "en")


def test_the_stopper_is_not_played_under_a_higher_card():
    known = seated("KD 4D 2H 3H 4H 5H 4S 5S 6S 7S 8S", f"{QUEEN_TO_ZERO}  AD", 3)
    assert played(known) == ("4D", Why.KEEP_STOPPER)


def test_a_master_heart_is_led_against_a_moon():
    plays = f"{QUEEN_TO_ZERO}  KC 2H 5C 6C  9D AD 2D 3D"
    assert played(seated("AH 3H 4D 5D 6D 4S 5S 6S 7S", plays, 3)) == ("AH", Why.STOP_MOON)


def test_the_queen_is_not_thrown_to_a_seat_that_lacks_only_her():
    plays = "2C AC 3C 4C  KC 2H 3H 4H  AH 5H 6H 7H  KH 8H 9H TH  QH 2D JH 3D  QC"
    assert played(seated("QS 2S 3S 4S 4D 5D 6D 7D", plays, 3))[0] != "QS"


@pytest.mark.parametrize(
    ("rules", "totals", "spared"),
    [
        (STANDARD, (87, 50, 20, 50), True),
        (STANDARD, (86, 50, 20, 50), False),
        (STANDARD, (87, 20, 50, 50), False),
        (STANDARD, (87, 50, 20, 20), True),
        (Rules(target=50), (37, 30, 20, 30), True),
        (Rules(hands=4), (87, 50, 20, 50), False),
        (Rules(exact_reset=True), (87, 50, 20, 50), False),
        (Rules(exact_reset=True), (88, 50, 20, 50), True),
        (Rules(partners=True), (87, 50, 87, 50), False),
        (Rules(card_values="spot"), (75, 50, 20, 50), True),
    ],
)
def test_the_queen_is_held_back_only_where_she_would_end_a_lost_game(rules, totals, spared):
    hand = "QS 2S 3S 4S 5S 6S 2H 3H 4H 5H 5C 6C"
    card, why = played(seated(hand, "2C AC 3C 4C  AD", 3, rules, totals))
    assert (card != "QS", why is Why.PROLONG_GAME) == (spared, spared)


def test_a_seat_that_has_yet_to_play_is_spared_too():
    hand, plays = "QS 2S 3S 4S 5S 6S 2H 3H 4H 5H 5C 6C", "2C AC 3C 4C  2D"
    assert played(seated(hand, plays, 3, totals=(50, 50, 90, 20)))[1] is Why.PROLONG_GAME


def test_a_sure_moon_is_given_up_if_it_would_end_a_lost_game():
    for known, _ in islice(blunders.puzzles(blunders.letting_a_moon_go, "hard"), 3):
        assert played(known)[1] is Why.FINISH_MOON
        assert played(known._replace(totals=(60, 80, 10, 50)))[1] is not Why.FINISH_MOON


@pytest.mark.parametrize(("way", "card"), [(Direction.RIGHT, "AS"), (Direction.LEFT, "4S")])
def test_the_ace_of_spades_goes_once_the_seat_that_was_passed_the_queen_has_played(way, card):
    hand = "AS 4S 2D 3D 4D 5D 2H 3H 4H 5H 5C 6C"
    known = seated(hand, "2C AC 3C 4C  5S", 3, passed="QS KD AD", way=way)
    assert played(known)[0] == card
