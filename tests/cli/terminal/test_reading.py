import random
from contextlib import suppress

import pytest

from coeurs.cli.terminal import reading, words
from coeurs.cli.terminal.reading import Command, UnclearError
from coeurs.engine.cards import DECK
from coeurs.engine.words import named


@pytest.mark.parametrize(
    ("language", "line", "meant"),
    [
        ("en", "qc kd 10h", "QC KD TH"),
        ("en", " QC,KD;th. ", "QC KD TH"),
        ("en", "qckd10h", "QC KD TH"),
        ("en", "♣Q K ♦\ufe0f ❤\ufe0f10", "QC KD TH"),
        ("en", "D♣ R♦ h10", "QC KD TH"),
        ("en", "pass the queen of clubs, k and ten of hearts", "QC KD TH"),
        ("en", "6 7 8", "6C 7C 8H"),
        ("en", "as", "AS"),
        ("en", "", ""),
        ("fr", "dt rk 10co", "QC KD TH"),
        ("fr", "la dame de trèfle, le Roi de carreau et le dix de CŒUR", "QC KD TH"),
        ("fr", "qc kd th", "QC KD TH"),
        ("fr", "8c 9p 9ca", "8H 9S 9D"),
        ("fr", "l’as de pique", "AS"),
    ],
)
def test_cards_are_read_as_people_type_them(view, language, line, meant):
    assert reading.cards(line, view, language) == meant.split()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_card_is_read_back_from_its_face_and_its_name(view, language):
    whole_deck = view.model_copy(update={"hand": DECK, "legal": DECK})
    for card in DECK:
        for line in words.faces([card], language), named(card).said_in(language):
            assert reading.cards(line, whole_deck, language) == [card]


@pytest.mark.parametrize(
    ("language", "line", "question"),
    [
        ("en", "9", "could be 9♦ 9♠"),
        ("en", "2", "none of 2♣ 2♦ 2♥ 2♠"),
        ("en", "q", "Type quit to leave"),
        ("en", "qc kx", "“kx” is no card"),
        ("en", "dt rk", "“rk” is no card"),
        ("fr", "10c", "10♦ 10♥"),
    ],
)
def test_what_is_unclear_is_asked_again_and_never_guessed(view, language, line, question):
    with pytest.raises(UnclearError) as unclear:
        reading.cards(line, view, language)
    assert question in unclear.value.question.said_in(language)


def test_a_rank_alone_is_the_one_such_card_that_may_be_played(view):
    assert reading.cards("9", view.model_copy(update={"legal": ["3S", "9S"]}), "en") == ["9S"]


def test_commands_are_known_in_both_languages():
    typed = " QUIT ", "Aide", "?", "conseil", "quit now", "qs"
    meant = Command.QUIT, Command.HELP, Command.HELP, Command.HINT, None, None
    assert tuple(map(reading.command, typed)) == meant


def test_any_line_is_cards_or_a_question(view):
    luck, found = random.Random(0), set()
    pieces = [*"0123456789tjqkavdrchsp♣♦♥♠ ,{}\x1b\u0301", "10", "co", "dame", " de "]
    for _ in range(5000):
        line = "".join(luck.choices(pieces, k=luck.randint(1, 5)))
        with suppress(UnclearError):
            found.update(reading.cards(line, view, luck.choice(["en", "fr"])))
    assert found >= set(view.hand)
    assert found <= set(DECK)
