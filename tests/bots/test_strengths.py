"""Expert below its full strength."""

from itertools import islice

import pytest

from bench.blunders import KINDS, puzzles
from coeurs.bots import Level, advise, choose, expert
from coeurs.bots.advice import Why
from coeurs.bots.hunches import play_hunches
from coeurs.bots.reasons import explain
from coeurs.bots.strengths import STEPS
from coeurs.bots.worth import scale
from coeurs.engine import EngineError, Rules, apply, new_game, position_of

pytestmark = pytest.mark.slow

TABLES = [
    {},
    {"players": 3, "jack_of_diamonds": True},
    {"players": 5, "card_values": "black_maria"},
    {"players": 6, "card_values": "spot"},
    {"partners": True},
]


def choices(strength, rules, hands):
    """Each position of a short game, and what this strength does there."""
    game = new_game("strengths", Rules(hands=hands, **rules))
    while game.winner is None:
        known = position_of(game, game.waiting_for[0])
        advice = advise(known, Level.EXPERT, strength)
        yield known, advice
        game = apply(game, known.move(advice.cards))


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_no_strength_makes_a_named_blunder(kind):
    for known, blunders in islice(puzzles(kind, "strengths"), 12):
        for strength in STEPS:
            assert choose(known, "expert", strength)[0] not in blunders, (strength, known)


@pytest.mark.parametrize("rules", TABLES, ids=str)
def test_a_strength_plays_any_table_with_no_search_and_always_alike(rules, monkeypatch):
    monkeypatch.delattr(expert, "Race")
    for strength in STEPS:
        for known, advice in choices(strength, rules, hands=1):
            assert choose(known, "expert", strength=strength) == advice.cards
            assert explain(known, advice, "en") != explain(known, advice, "fr")


def test_a_hunch_is_never_far_below_the_rule_of_thumb_and_a_lower_strength_errs_more():
    lost = dict.fromkeys(STEPS, 0.0)
    for known, _ in choices(3, {}, hands=8):
        if known.must_pass or len(known.legal) == 1:
            continue
        hunches, by_rule = play_hunches(known), choose(known, "hard")
        for strength, step in STEPS.items():
            cards, why, options = advise(known, Level.EXPERT, strength)
            assert not options
            if why is Why.HUNCH and cards in hunches and by_rule in hunches:
                assert hunches[by_rule] - hunches[cards] <= step.worst * scale(known.rules)
                lost[strength] += max(hunches.values()) - hunches[cards]
    assert lost[1] > lost[2] > lost[3] >= 0


@pytest.mark.parametrize(
    ("level", "strength", "words"),
    [
        ("expert", 0, "from 1 to 4"),
        ("expert", 5, "from 1 to 4"),
        ("expert", "2", "a whole number"),
        ("expert", True, "a whole number"),
        ("hard", 2, "level must be expert"),
    ],
)
def test_a_strength_that_is_none_is_refused(level, strength, words):
    with pytest.raises(EngineError, match=words):
        choose(position_of(new_game("any"), 0), level, strength=strength)
