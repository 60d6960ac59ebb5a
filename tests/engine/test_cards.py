import copy
import pickle
import random

import pytest

from coeurs.engine import Card, NotACardError
from coeurs.engine.cards import DECK, in_order
from tests.engine.table import cards

SPELLINGS = {
    "QS": ["QS", "qs", " Qs ", "Q♠", "♠Q", "SQ", "Q♠\ufe0f", "q ♤", "D♠", "Q\u00a0S"],
    "TD": ["TD", "10d", "d10", "10♦", "♦\ufe0f10"],
    "JD": ["V♦", "v♦", "DJ"],
    "QD": ["D♦", "♦D", "DQ"],
    "KH": ["R♥", "K❤\ufe0f", "♡K"],
    "AS": ["as", "A♠"],
    "2C": ["2♣", "c2", "\uff12\uff23"],
}


@pytest.mark.parametrize("code", SPELLINGS)
def test_cards_are_read_as_people_type_them(code):
    for text in SPELLINGS[code]:
        assert str(Card(text)) == code


@pytest.mark.parametrize(
    "text", ["", "Q", "10", "1S", "11H", "QSS", "QS KS", "\ud800", 2, None, []]
)
def test_anything_else_is_not_a_card(text):
    with pytest.raises(NotACardError):
        Card(text)


@pytest.mark.parametrize("text", ["DS", "DD", "VD", "RH", "DC"])
def test_french_ranks_need_a_suit_symbol(text):
    with pytest.raises(NotACardError):
        Card(text)


def test_any_text_is_a_card_or_not_a_card_and_spaces_never_matter():
    luck, found = random.Random(0), set()
    pieces = [*"0123456789TJQKAVDRCHScdhsq♣♦♥♠ \t\ufe0f\u0301\0\ud800ß", "10"]
    for _ in range(20_000):
        typed = luck.choices(pieces, k=luck.randint(0, 4))
        readings = set()
        for text in "".join(typed), " ".join(typed).lower():
            try:
                readings.add(Card(text))
            except NotACardError:
                readings.add(None)
        assert len(readings) == 1, typed
        found |= readings
    assert found == {*DECK, None}


def test_long_text_is_not_normalized_which_takes_quadratic_time(monkeypatch):
    monkeypatch.setattr("coeurs.engine.cards.unicodedata", None)
    with pytest.raises(NotACardError):
        Card("Q" + "\u0301\u0316" * 100)


def test_a_refusal_quotes_little_and_no_control_character():
    with pytest.raises(NotACardError) as refusal:
        Card("\x1b[2J" * 1000)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 80


def test_there_are_52_cards_and_copies_are_the_same_card():
    assert len(set(DECK)) == 52
    for card in DECK:
        assert pickle.loads(pickle.dumps(card)) is copy.deepcopy(card) is card


def test_a_card_cannot_be_changed():
    with pytest.raises(AttributeError):
        Card("2C").rank = 14
    with pytest.raises(AttributeError):
        del Card("2C").rank


def test_a_hand_is_laid_out_by_suit_then_rank():
    assert in_order(cards("2S AC TH 9H KC JD")) == cards("KC AC JD 9H TH 2S")
