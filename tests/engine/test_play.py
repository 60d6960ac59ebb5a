"""Which card may be played, and who takes the trick."""

import pytest

from coeurs.engine import Card
from coeurs.engine.board import legal_cards, objection
from tests.engine.table import board_after, cards

FIRST_TRICK = "2C 3C 4C 5C"


def allowed(played, held, **rules):
    return " ".join(legal_cards(board_after(played, **rules), cards(held)))


def test_the_two_of_clubs_leads_the_first_trick():
    assert allowed("", "2C 3C AD 4H") == "2C"


def test_a_player_follows_suit_if_able():
    assert allowed(f"{FIRST_TRICK} 9D KS", "6C 2D AD 4H QS") == "2D AD"


def test_a_player_out_of_the_led_suit_plays_any_card():
    assert allowed(f"{FIRST_TRICK} 9D", "6C 4H QS") == "6C 4H QS"


def test_the_highest_card_of_the_led_suit_wins_and_leads():
    board = board_after("2C AD TC 9C")
    assert board.tricks[0].winner == board.turn == 2


def test_aces_are_high():
    assert board_after("2C AC KC QC").turn == 1


def test_play_goes_clockwise():
    assert [play.seat for play in board_after("2C 3C AC 4C 2D 3D 4D").trick] == [2, 3, 0]


def test_no_points_on_the_first_trick():
    assert allowed("2C", "JD 2H AH QS KS") == "JD KS"


@pytest.mark.parametrize("held", ["2H AH QS", "2H 3H AH"])
def test_a_first_trick_hand_of_only_points_may_play_any_of_them(held):
    assert allowed("2C", held) == held


def test_a_heart_may_not_be_led_until_hearts_are_broken():
    assert allowed(FIRST_TRICK, "6C 4H QS") == "6C QS"


def test_a_heart_played_breaks_hearts():
    assert allowed(f"{FIRST_TRICK} 2D 2H 3D 4D", "6C 4H") == "6C 4H"


def test_a_heart_forced_on_the_first_trick_breaks_hearts():
    assert allowed("2C 2H 4C 5C", "6C 4H") == "6C 4H"


def test_a_hand_of_only_hearts_may_lead_one():
    assert allowed(FIRST_TRICK, "4H 9H") == "4H 9H"


def test_queen_of_spades_does_not_break_hearts():
    assert allowed(f"{FIRST_TRICK} 2D QS 3D 4D", "6C 4H") == "6C"


def test_with_only_hearts_and_the_queen_the_lead_is_the_queen():
    assert allowed(FIRST_TRICK, "4H 9H QS") == "QS"


def test_house_rule_queen_breaks_hearts():
    assert allowed(f"{FIRST_TRICK} 2D QS 3D 4D", "6C 4H", queen_breaks_hearts=True) == "6C 4H"


def test_house_rule_points_on_first_trick():
    assert allowed("2C", "JD 2H QS", points_on_first_trick=True) == "JD 2H QS"
    assert allowed("2C", "3C 2H QS", points_on_first_trick=True) == "3C"


@pytest.mark.parametrize(
    ("played", "held", "card", "reason"),
    [
        ("2C", "3C", "4C", "card_not_in_hand"),
        ("", "2C 3C", "3C", "must_lead_two_of_clubs"),
        ("2C", "3C QS", "QS", "must_follow_suit"),
        ("2C", "3D QS", "QS", "no_points_on_first_trick"),
        (FIRST_TRICK, "3D 2H", "2H", "hearts_not_broken"),
    ],
)
def test_a_refused_card_gets_the_rule_that_it_breaks(played, held, card, reason):
    assert objection(board_after(played), cards(held), Card(card)) == reason
