"""Taking a move back, as a practice game allows."""

from functools import reduce

from coeurs.engine.errors import IllegalMoveError, Objection
from coeurs.engine.events import Event
from coeurs.engine.game import Game
from coeurs.engine.hand import Move, Pass, advance, new_hand


def has_moved(game: Game, seat: int) -> bool:
    """Whether the seat has a move to take back."""
    hand = game.hand
    return game.winner is None and (bool(hand.passes[seat]) or hand.held[seat] != hand.deal[seat])


def take_back(game: Game, seat: int) -> Game:
    """The game as it was before the seat's last move of this hand. Raises IllegalMoveError."""
    if game.winner is not None:
        raise IllegalMoveError(Objection.GAME_OVER)
    hand, plays = game.hand, game.hand.board.plays
    passes = [Pass(giver, cards) for giver, cards in enumerate(hand.passes) if cards]
    kept: list[Move]
    if own := [count for count, play in enumerate(plays) if play.seat == seat]:
        kept = [*passes, *plays[: own[-1]]]
    elif hand.passes[seat]:
        # Passes are chosen unseen, so those of the other seats stand.
        kept = [move for move in passes if move.seat != seat]
    else:
        raise IllegalMoveError(Objection.WRONG_PHASE)
    dealt = new_hand(hand.deal, hand.direction, game.setup.rules)
    return game._replace(hand=reduce(advance, kept, dealt))


def undone(game: Game, seat: int) -> Event:
    """The event that tells where `take_back` has left the game."""
    hand, board = game.hand, game.hand.board
    facts = {
        "seat": seat,
        "phase": "passing" if hand.passing else "playing",
        "plays_kept": len(board.plays),
        "trick": [play._asdict() for play in board.trick],
        "hearts_broken": board.hearts_broken,
        "points": board.points,
    }
    return Event("undone", facts, dict(enumerate(hand.held)))
