"""A seat's own account of a hand, and what it proves."""

import pytest

from coeurs.engine import Play
from coeurs.engine.errors import InvalidPositionError
from coeurs.engine.knowledge import possible_cards, told
from coeurs.engine.passing import Direction
from coeurs.engine.position import position
from tests.engine.table import cards, every_house_rule, random_steps

SOUTH = cards("3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S 6S")


def south_after(text, first=1):
    plays = [Play((first + at) % 4, card) for at, card in enumerate(cards(text))]
    return told(seat=0, direction=Direction.NONE, dealt=SOUTH, plays=plays)


@pytest.mark.parametrize("rules", every_house_rule(target=1)[::3])
def test_a_true_account_gives_the_true_position_and_rules_out_no_true_card(rules):
    for game, move, _ in random_steps(repr(rules), rules):
        known = position(game.hand, move.seat, game.totals)
        fields = ("seat", "direction", "dealt", "passed", "received", "totals")
        account = {name: getattr(known, name) for name in fields}
        assert told(
            **account, plays=known.board.plays, rules=rules, hand_number=known.hand_number
        ) == known._replace(earlier=())
        for seat, possible in possible_cards(known).items():
            assert possible >= set(game.hand.held[seat])


def test_a_seat_that_does_not_follow_holds_none_of_the_suit():
    possible = possible_cards(south_after("2C AD 5C"))
    assert {card.suit for card in possible[2]} == set("DHS")
    assert {card.suit for card in possible[3]} == set("CDHS")


@pytest.mark.parametrize("plays", ["2C 5C", "5C 6C 7C", "2C 5C 5C", "2C 3C 5C", "2C AH 5C"])
def test_an_account_that_no_deal_allows_is_refused(plays):
    with pytest.raises(InvalidPositionError):
        south_after(plays)
