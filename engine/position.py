"""A position: what one seat knows of a hand. Computers are given this and nothing else."""

from typing import NamedTuple

from coeurs.engine.board import Board, Play, legal_cards
from coeurs.engine.cards import Card, Cards
from coeurs.engine.checks import listed, wrong
from coeurs.engine.hand import Hand, Move, Pass
from coeurs.engine.passing import Direction
from coeurs.engine.rules import Rules, Scores


class Position(NamedTuple):
    """One seat's knowledge. It holds no name, no kind of seat and no card of another hand.

    Outside bots may rely on all of it but `board` and `earlier`, which may change.
    """

    seat: int
    direction: Direction
    dealt: Cards
    passed: Cards
    received: Cards
    held: Cards
    board: Board
    totals: Scores
    hand_number: int = 1
    earlier: tuple[Board, ...] = ()
    """The cards played in the game's last few hands, which everyone saw."""

    @property
    def rules(self) -> Rules:
        return self.board.rules

    @property
    def must_pass(self) -> bool:
        return self.direction is not Direction.NONE and not self.passed

    @property
    def plays(self) -> tuple[Play, ...]:
        """Every card played in this hand, in order."""
        return self.board.plays

    @property
    def trick(self) -> tuple[Play, ...]:
        """The trick in progress."""
        return self.board.trick

    @property
    def legal(self) -> Cards:
        """The cards to choose from: the whole hand for a pass, none when it is not our turn."""
        if self.board.turn == self.seat:
            return legal_cards(self.board, self.held)
        return self.held if self.must_pass else ()

    def move(self, cards: Cards) -> Move:
        """The move that choosing these cards makes here."""
        cards = tuple(map(Card, listed("cards", cards)))
        if not self.must_pass and len(cards) != 1:
            raise wrong("a play", "one card", cards)
        return Pass(self.seat, cards) if self.must_pass else Play(self.seat, *cards)


def position(hand: Hand, seat: int, totals: Scores | None = None) -> Position:
    """What the seat knows, at the hand's own totals unless others are given."""
    return Position(
        seat,
        hand.direction,
        hand.deal[seat],
        hand.passes[seat],
        hand.received(seat),
        hand.held[seat],
        hand.board,
        totals or hand.totals,
        hand.number,
        hand.earlier,
    )
