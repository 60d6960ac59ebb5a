"""One hand with all its cards face up: the pass, then the tricks."""

from typing import NamedTuple

from coeurs.engine.board import Board, Play, empty_board, lay, objection
from coeurs.engine.cards import Card, Cards, in_order, without
from coeurs.engine.checks import listed, whole, wrong
from coeurs.engine.dealing import Deal, checked_deal
from coeurs.engine.errors import IllegalMoveError, Objection
from coeurs.engine.passing import PASS_SIZE, Direction
from coeurs.engine.rules import STANDARD, Rules, Scores
from coeurs.engine.scoring import scores

HANDS_REMEMBERED = 3


class Pass(NamedTuple):
    """The three cards that a seat gives away."""

    seat: int
    cards: Cards


Move = Pass | Play


class Hand(NamedTuple):
    """A hand at some moment. A seat's entry in `passes` is empty until it has chosen."""

    direction: Direction
    deal: Deal
    passes: tuple[Cards, ...]
    held: tuple[Cards, ...]
    board: Board
    totals: Scores
    """Those of the game before this hand."""
    number: int
    earlier: tuple[Board, ...] = ()
    """The cards played in the game's last few hands."""

    @property
    def passing(self) -> bool:
        return self.direction is not Direction.NONE and () in self.passes

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that may move now."""
        if self.board.turn is not None:
            return (self.board.turn,)
        return tuple(seat for seat, cards in enumerate(self.passes) if self.passing and not cards)

    @property
    def moves(self) -> tuple[Move, ...]:
        """The passes in seat order, and then the plays."""
        passes = (Pass(seat, cards) for seat, cards in enumerate(self.passes) if cards)
        return (*passes, *self.board.plays)

    @property
    def scores(self) -> Scores:
        """Once it is finished."""
        return scores(self.board, self.totals, self.number)

    def received(self, seat: int) -> Cards:
        """Nobody sees what they receive before all have chosen."""
        return () if self.passing else self.passes[self.board.rules.giver(self.direction, seat)]

    def as_dealt(self) -> "Hand":
        dealt = new_hand(self.deal, self.direction, self.board.rules, self.totals, self.number)
        return dealt._replace(earlier=self.earlier)

    def following(self, last: "Hand") -> "Hand":
        """As the hand that comes after a finished one."""
        return self._replace(earlier=(*last.earlier, last.board)[-HANDS_REMEMBERED:])


def new_hand(
    deal: Deal,
    direction: Direction,
    rules: Rules = STANDARD,
    totals: Scores | None = None,
    number: int = 1,
) -> Hand:
    deal, passes = checked_deal(deal, rules), ((),) * rules.players
    hand = Hand(
        direction, deal, passes, deal, empty_board(rules), totals or rules.no_points, number
    )
    return hand if hand.passing else _begin_play(hand)


def advance(hand: Hand, move: Move) -> Hand:
    """The hand after a move, whose cards may be plain text. Raises IllegalMoveError."""
    if not isinstance(move, Move):
        raise wrong("a move", "a Pass or a Play", move)
    if type(move.seat) is not int:
        move = move._replace(seat=whole("seat", move.seat))
    if isinstance(move, Pass) != hand.passing or hand.board.finished:
        raise IllegalMoveError(Objection.WRONG_PHASE)
    if move.seat not in hand.waiting_for:
        raise IllegalMoveError(Objection.NOT_YOUR_TURN)
    return _pass(hand, move) if isinstance(move, Pass) else _play(hand, move)


def _pass(hand: Hand, move: Pass) -> Hand:
    seat, cards = move.seat, tuple(map(Card, listed("cards", move.cards)))
    if len(cards) != PASS_SIZE or len(set(cards)) != PASS_SIZE:
        raise IllegalMoveError(Objection.BAD_PASS)
    if not set(cards) <= set(hand.held[seat]):
        raise IllegalMoveError(Objection.CARD_NOT_IN_HAND)
    hand = hand._replace(
        passes=_with(hand.passes, seat, in_order(cards)),
        held=_with(hand.held, seat, without(hand.held[seat], cards)),
    )
    return hand if hand.passing else _begin_play(hand)


def _begin_play(hand: Hand) -> Hand:
    rules = hand.board.rules
    held = tuple(in_order(hand.held[seat] + hand.received(seat)) for seat in rules.seats)
    leader = next(seat for seat in rules.seats if rules.opener in held[seat])
    return hand._replace(held=held, board=hand.board._replace(turn=leader))


def _play(hand: Hand, play: Play) -> Hand:
    if type(play.card) is not Card:
        play = Play(play.seat, Card(play.card))
    seat, card = play
    cards = hand.held[seat]
    if reason := objection(hand.board, cards, card):
        raise IllegalMoveError(reason)
    at = cards.index(card)
    held = _with(hand.held, seat, cards[:at] + cards[at + 1 :])
    board = lay(hand.board, play)
    direction, deal, passes, _, _, totals, number, earlier = hand
    return Hand(direction, deal, passes, held, board, totals, number, earlier)


def _with(seats: tuple[Cards, ...], seat: int, cards: Cards) -> tuple[Cards, ...]:
    return (*seats[:seat], cards, *seats[seat + 1 :])
