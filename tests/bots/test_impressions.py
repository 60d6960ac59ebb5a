"""Expert tells its opponents' styles apart, from what everyone at the table can see."""

import numpy as np

from coeurs.bots import choose
from coeurs.bots.hunches import hunches
from coeurs.bots.imagination import Imagination
from coeurs.bots.kernel.styles import CARELESS, COUNTING, DUCKING, SHARP
from coeurs.bots.review import choices
from coeurs.engine import Rules, apply, new_game, position_of
from coeurs.engine.hand import HANDS_REMEMBERED

LEVELS = {1: "easy", 2: "medium", 3: "hard"}


def play_on(game, until, seen=None):
    """Seats past the third play as the bare policy does."""
    while not until(game):
        known = position_of(game, seat := game.waiting_for[0])
        if seen is not None:
            seen.append(known)
        if seat in LEVELS or len(known.legal) == 1:
            cards = choose(known, LEVELS.get(seat, "easy"))
        else:
            scores = hunches(known)
            cards = max(scores, key=scores.get)
        game = apply(game, known.move(cards))
    return game


def likeliest_styles(known):
    styles = Imagination(known, 1).draw(400)["styles"]
    return [np.bincount(styles[:, seat]).argmax() for seat in known.rules.seats[1:]]


def styles_after_four_hands(players):
    game = new_game("impressions", Rules(hands=9, players=players))
    assert set(likeliest_styles(position_of(game, 0))) == {SHARP}
    return likeliest_styles(position_of(play_on(game, lambda game: len(game.finished) == 4), 0))


def test_each_level_is_known_for_its_style_after_a_few_hands():
    assert styles_after_four_hands(4) == [CARELESS, DUCKING, COUNTING]


def test_at_a_larger_table_a_sharp_seat_is_told_from_the_others():
    assert [style == SHARP for style in styles_after_four_hands(5)] == [False, False, False, True]


def test_a_position_holds_only_the_last_hands_and_a_review_sees_the_same_ones():
    seen = []
    game = play_on(new_game("kept", Rules(hands=5)), lambda game: game.winners, seen)
    last = [known for known in seen if known.hand_number == 5 and known.seat == 0]
    assert last[0].earlier == tuple(hand.board for hand in game.finished[1:4])
    assert len(last[0].earlier) == HANDS_REMEMBERED
    reviewed = [choice.position for choice in choices(game.finished[-1], 0)]
    assert reviewed == [known for known in last if len(known.legal) > 1]
