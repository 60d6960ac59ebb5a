"""Reasons are true and give the real cause, and advice agrees with its figures."""

from itertools import islice

import pytest

from bench import hints
from bench.claims import faults
from bench.deduction import Facts
from coeurs.api.services.coach import position_to_hint
from coeurs.api.tables.table import Seat, Settings, extend, new_table
from coeurs.bots import Level, advise, choose
from coeurs.bots.reasons import explain, explain_mistake
from coeurs.bots.themes import Theme, theme_of
from coeurs.engine import Card, Play
from coeurs.engine.knowledge import told
from coeurs.engine.passing import Direction
from coeurs.engine.words import named
from tests.engine.table import cards


def after(level, seed, *moves):
    """The true hand, and what the player knows, after these moves against computers."""
    table, moves = new_table(Settings(level, seed), (Seat(), *[Seat(level)] * 3)), list(moves)
    while (due := next(table.computers_due(), None)) or moves:
        known = due[0] if due else position_to_hint(table, 0)
        table = extend(table, known.move(choose(*due) if due else cards(moves.pop(0))))
    return table.game.hand, position_to_hint(table, 0)


def without_passing(seat, dealt, plays):
    plays = [Play(int(play[0]), Card(play[2:])) for play in plays.split()]
    return told(seat=seat, direction=Direction.NONE, dealt=cards(dealt), plays=plays)


def option(advice, card):
    return next(each for each in advice.options if each.cards == (card,))


@pytest.fixture(scope="module")
def sample():
    return list(islice(hints.turns("tests"), 160))


def test_hints_of_every_level_are_true_and_agree_with_their_figures(sample):
    assert {known.direction for _, known, _ in sample} == set(Direction)
    found = hints.tally(sample)
    assert found["false or unchecked"] == found["beaten in its table"] == 0
    assert found["only a figure"] <= hints.MOST_FIGURES * len(sample)


def test_a_mistake_is_told_in_both_languages_and_names_the_best_choice(sample):
    for _, known, advice in sample:
        best, *_, worst = advice.options
        english, french = (explain_mistake(known, best, worst, each) for each in ("en", "fr"))
        assert english.startswith("With ")
        assert english.endswith(f"{named(*best.cards).en}.")
        assert french.endswith(f"{named(*best.cards).fr}.")


def test_a_queen_passed_to_a_seat_that_has_played_cannot_fall_in_the_trick():
    first_hand = "9H KH QS", *cards("KC JS 9D 4C 8D 2D QC 4H 7S 8H 5C 5S 3C")
    hand, known = after(Level.MEDIUM, "qa36", *first_hand, "8D TC QS", "2C")
    advice = advise(known, Level.EXPERT)
    facts, reason = Facts(hand, known, advice.cards, advice.options), explain(known, advice, "en")
    assert not faults(facts, reason)
    assert "may yet fall" not in reason
    ace = option(advice, "AS")._replace(trick=1, queen=0.9)
    assert "may yet fall" not in explain_mistake(known, advice.options[0], ace, "en")
    untrue = (
        f"Play {named(*advice.cards).en}: the queen of spades may yet fall in this trick, and the "
        "ace of spades could catch her."
    )
    assert faults(facts, untrue) == ["false: QS may yet fall in this trick, and AS could catch her"]
    assert faults(facts, f"Play {named(*advice.cards).en}: it is lucky.")


def test_a_card_that_costs_more_points_is_advised_for_its_chance_of_the_moon():
    _, known = after(Level.HARD, "keen-30", "KC AD JH")
    advice = advise(known, Level.EXPERT)
    best, jack = advice.options[0], option(advice, "JC")
    assert best.cards == ("7C",)
    assert best.points > jack.points
    assert best.win > jack.win
    assert jack.behind > 0
    assert theme_of(known, best, jack) is Theme.SHOOTING_MOON
    reason = explain(known, advice, "en")
    assert "the jack of clubs costs fewer points" in reason
    assert "chance of shooting the moon" in reason


def test_a_queen_kept_under_the_ace_is_explained_by_the_moon():
    known = without_passing(
        1, "3C 6C 2D QD 9H TH JH KH 4S 7S 9S QS KS", "0:2C 1:3C 2:8C 3:4C 2:8S 3:2S 0:TS 1:7S 0:AS"
    )
    reason = explain(known, advise(known, Level.EXPERT), "en")
    assert "keep the queen of spades for now" in reason
    assert "chance of shooting the moon" in reason


def test_a_moon_that_could_be_stopped_for_certain_is_owned_up_to():
    known = without_passing(
        3,
        "5C 9C 2D 4D AD 7H 8H TH JH AH 2S 7S 8S",
        "1:2C 2:4C 3:5C 0:AC 0:AS 1:3S 2:6S 3:2S 0:TD 1:6D 2:3D 3:2D 0:KD 1:JD 2:5D 3:AD 3:8S 0:QS "
        "1:4S 2:9S 0:JC 1:3C 2:6C 3:9C 0:QD 1:2H 2:7D 3:4D 0:KH 1:4H 2:3H 3:7H 0:QH 1:5H 2:9H",
    )._replace(totals=(40, 0, 0, 0))  # The moon would go to the seat that is far behind.
    advice = advise(known, Level.EXPERT)
    assert option(advice, "AH").their_moon == 0
    assert "which the ace of hearts would stop for certain" in explain(known, advice, "en")
