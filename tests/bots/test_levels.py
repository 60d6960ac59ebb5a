import random
from hashlib import sha256
from itertools import islice

import pytest

from bench.blunders import KINDS, puzzles, throwing_the_stopper
from coeurs.api.tables.table import Seat, Settings, extend, new_table
from coeurs.bots import Level, advise, choose
from coeurs.bots.reasons import explain
from coeurs.engine import Rules, apply, new_game
from coeurs.engine.hand import advance, new_hand
from coeurs.engine.knowledge import possible_cards
from coeurs.engine.position import position
from coeurs.engine.rules import STANDARD
from tests.bots.positions import real_choices
from tests.engine.table import every_house_rule


@pytest.mark.parametrize("level", Level)
def test_every_level_moves_legally_under_every_house_rule(level):
    for number, rules in enumerate(every_house_rule(100), 1):
        every = 9 if level is Level.EXPERT else 1
        for hand, known in islice(real_choices(number, rules), 0, None, every):
            assert advance(hand, known.move(choose(known, level))) != hand


def with_two_unseen_cards_swapped(hand, known, luck):
    """The same hand from another deal, as far as one seat can tell; None if there is none."""
    one, other = luck.sample([seat for seat in STANDARD.seats if seat != known.seat], 2)
    possible = possible_cards(known)
    mine, theirs = (
        [card for card in hand.held[a] if card in possible[b] and card in hand.deal[a]]
        for a, b in ((one, other), (other, one))
    )
    if not (mine and theirs):
        return None
    swap = {(a := luck.choice(mine)): (b := luck.choice(theirs)), b: a}
    twin = new_hand(
        [[swap.get(card, card) for card in cards] for cards in hand.deal], hand.direction
    )
    for seat in STANDARD.seats:
        if hand.passes[seat]:
            twin = advance(twin, position(twin, seat).move(hand.passes[seat]))
    for play in hand.board.plays:
        twin = advance(twin, play)
    return twin


@pytest.mark.parametrize("level", Level)
def test_cards_that_a_computer_cannot_see_never_change_its_choice(level):
    luck, compared = random.Random(1), 0
    for number in 1, 4:
        for hand, known in real_choices(number):
            if twin := with_two_unseen_cards_swapped(hand, known, luck):
                assert twin.held != hand.held
                assert advise(position(twin, known.seat), level) == advise(known, level)
                compared += 1
    assert compared > 40


@pytest.mark.parametrize("level", Level)
def test_which_seats_are_people_never_changes_a_computers_choice(level):
    people = [Seat(player=name, name=name) for name in "abc"]
    among_computers, among_people = (
        new_table(Settings(level, "seats"), (Seat(level), *others))
        for others in ([Seat(Level.EASY)] * 3, people)
    )
    compared = 0
    while not among_computers.game.finished:
        known, kind = next(among_computers.computers_due())
        cards = choose(known, kind)
        if known.seat == 0:
            assert choose(*next(among_people.computers_due())) == cards
            compared += 1
        among_computers, among_people = (
            extend(table, known.move(cards)) for table in (among_computers, among_people)
        )
    assert compared == 14


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_no_level_makes_a_blunder_that_it_should_be_above(kind):
    for known, blunders in islice(puzzles(kind, "test"), 6):
        for level in KINDS[kind]:
            assert choose(known, level)[0] not in blunders, (level, known)


def test_expert_keeps_its_stopper_even_where_it_finds_no_hope():
    reasons = []
    for known, blunders in islice(puzzles(throwing_the_stopper, "test"), 40):
        advice = advise(known, Level.EXPERT)
        assert advice.cards[0] not in blunders, known
        reasons.append(explain(known, advice, "en"))
    assert any("your only hope of winning the last trick" in each for each in reasons)


def test_mediums_replies_never_change_because_the_daily_game_is_made_of_them():
    """If this fails, past daily games have changed. See "The daily game" in docs/computers.md."""
    digest = sha256()
    for number in range(30):
        game = new_game(f"pinned-{number}", Rules())
        while game.winner is None:
            known = position(game.hand, game.waiting_for[0], game.totals)
            digest.update(" ".join(chosen := choose(known, Level.MEDIUM)).encode())
            game = apply(game, known.move(chosen))
    assert digest.hexdigest()[:16] == "e28678441f6074b6"


def test_experts_choice_is_the_one_that_it_advises():
    for _, known in islice(real_choices(1), 0, None, 2):
        assert choose(known, Level.EXPERT) == advise(known, Level.EXPERT).cards
