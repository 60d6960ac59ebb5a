"""The cards played in a hand, which everyone sees, and the rules of play."""

from typing import NamedTuple

from coeurs.engine.cards import (
    HEARTS,
    PENALTY_CARDS,
    QUEEN_OF_SPADES,
    SUIT,
    TWO_OF_CLUBS,
    Card,
    Cards,
)
from coeurs.engine.errors import Objection
from coeurs.engine.rules import HAND_SIZE, MOON_POINTS, NO_POINTS, SEATS, Rules, Scores, points_in


class Play(NamedTuple):
    """A card played by a seat."""

    seat: int
    card: Card


class Trick(NamedTuple):
    """A finished trick."""

    plays: tuple[Play, ...]
    winner: int
    points: int


class Board(NamedTuple):
    """What is public in a hand. `turn` is None before the first lead is known, and at the end."""

    rules: Rules
    turn: int | None = None
    trick: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()
    hearts_broken: bool = False
    points: Scores = NO_POINTS

    @property
    def plays(self) -> tuple[Play, ...]:
        """Every card played so far, in order."""
        return (*(play for trick in self.tricks for play in trick.plays), *self.trick)

    @property
    def finished(self) -> bool:
        return len(self.tricks) == HAND_SIZE


def objection(board: Board, held: Cards, card: Card) -> Objection | None:
    """Why the seat on turn, holding `held`, may not play `card`; None if it may."""
    if card not in held:
        return Objection.CARD_NOT_IN_HAND
    if board.trick:
        led = board.trick[0].card.suit
        if card.suit != led and not SUIT[led].isdisjoint(held):
            return Objection.MUST_FOLLOW_SUIT
        guarded = not board.tricks and not board.rules.points_on_first_trick
        if guarded and card in PENALTY_CARDS and not PENALTY_CARDS.issuperset(held):
            return Objection.NO_POINTS_ON_FIRST_TRICK
    elif not board.tricks:
        if card is not TWO_OF_CLUBS:
            return Objection.MUST_LEAD_TWO_OF_CLUBS
    elif card.suit == HEARTS and not board.hearts_broken and not SUIT[HEARTS].issuperset(held):
        return Objection.HEARTS_NOT_BROKEN
    return None


def legal_cards(board: Board, held: Cards) -> Cards:
    """The cards that the seat on turn may play."""
    return tuple([card for card in held if objection(board, held, card) is None])


def winning(trick: tuple[Play, ...]) -> Play:
    """The highest card of the led suit so far."""
    best = trick[0]
    for play in trick:
        if play.card.suit == best.card.suit and play.card.rank > best.card.rank:
            best = play
    return best


def lay(board: Board, play: Play) -> Board:
    """The board after a legal play."""
    rules, card, trick = board.rules, play.card, (*board.trick, play)
    breaks = card.suit == HEARTS or (card is QUEEN_OF_SPADES and rules.queen_breaks_hearts)
    broken = board.hearts_broken or breaks
    if len(trick) < len(SEATS):
        return Board(rules, (play.seat + 1) % 4, trick, board.tricks, broken, board.points)
    won = Trick(trick, winning(trick).seat, points_in([card for _, card in trick], rules))
    tricks, points = (*board.tricks, won), list(board.points)
    points[won.winner] += won.points
    turn = won.winner if len(tricks) < HAND_SIZE else None
    return Board(rules, turn, (), tricks, broken, tuple(points))


def penalty_takers(board: Board) -> set[int]:
    """The seats that have taken a heart or the queen of spades."""
    return {
        trick.winner
        for trick in board.tricks
        if not PENALTY_CARDS.isdisjoint([card for _, card in trick.plays])
    }


def moon(board: Board) -> int | None:
    """The seat that took all thirteen hearts and the queen of spades in a finished hand."""
    takers = penalty_takers(board)
    return takers.pop() if board.finished and len(takers) == 1 else None


def scores(board: Board) -> Scores:
    """What a finished hand adds to each total. The jack of diamonds counts, moon or not."""
    shooter = moon(board)
    if shooter is None:
        return board.points
    own, others = (0, MOON_POINTS) if board.rules.moon == "add" else (-MOON_POINTS, 0)
    return tuple(
        points - MOON_POINTS + own if seat == shooter else points + others
        for seat, points in enumerate(board.points)
    )
