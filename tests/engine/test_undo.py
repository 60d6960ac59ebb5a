import pytest

from coeurs.engine import IllegalMoveError, Pass, Rules
from coeurs.engine.undo import has_moved, take_back
from tests.engine.table import random_steps


@pytest.mark.parametrize("seat", range(4))
def test_taking_back_returns_to_the_seats_last_move_of_this_hand(seat):
    last = None
    for before, move, game in random_steps(f"undo {seat}", Rules(target=60)):
        if move.seat == seat:
            last = before, move
        if len(game.finished) > len(before.finished):
            last = None
        assert has_moved(game, seat) == bool(last)
        if not last:
            with pytest.raises(IllegalMoveError):
                take_back(game, seat)
        elif isinstance(last[1], Pass):
            hand = take_back(game, seat).hand
            assert (hand.held[seat], hand.board.plays) == (hand.deal[seat], ())
            assert hand.passes == (*game.hand.passes[:seat], (), *game.hand.passes[seat + 1 :])
        else:
            assert take_back(game, seat) == last[0]
