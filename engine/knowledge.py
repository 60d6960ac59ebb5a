"""Building a position from a seat's own account, and what it proves about the other hands."""

from collections.abc import Iterable
from itertools import combinations

from coeurs.engine.board import Board, Play, empty_board, lay, objection
from coeurs.engine.cards import Card, Cards, in_order, without
from coeurs.engine.errors import InvalidPositionError
from coeurs.engine.passing import PASS_SIZE, Direction
from coeurs.engine.position import Position
from coeurs.engine.rules import STANDARD, Rules, Scores
from coeurs.engine.scoring import winners


def possible_cards(position: Position) -> dict[int, set[Card]]:
    """For each other seat, the cards that it may still hold.

    A seat that played a card cannot have held any card that would have made the play illegal.
    That one test finds voids, and hands of nothing but hearts.
    """
    rules = position.rules
    unseen = set(rules.deck) - set(position.dealt) - set(position.received)
    possible = {seat: set(unseen) for seat in rules.seats if seat != position.seat}
    if position.passed:
        possible[rules.receiver(position.direction, position.seat)].update(position.passed)
    board = empty_board(rules)
    for play in position.board.plays:
        seat, card = play
        if seat in possible:
            if card not in possible[seat]:
                raise InvalidPositionError("cannot_hold", seat=seat, card=card)
            for cards in possible.values():
                cards.discard(card)
            if objection(board, (card, *possible[seat]), card):
                possible[seat] -= {c for c in possible[seat] if objection(board, (card, c), card)}
        board = lay(board, play)
    return possible


def cards_left(board: Board, seat: int) -> int:
    return (
        board.rules.hand_size - len(board.tricks) - any(play.seat == seat for play in board.trick)
    )


def told(
    *,
    seat: int,
    direction: Direction,
    dealt: Cards,
    passed: Cards = (),
    received: Cards = (),
    plays: Iterable[Play] = (),
    totals: Scores | None = None,
    hand_number: int = 1,
    rules: Rules = STANDARD,
) -> Position:
    """The position in which `seat` must now choose. Raises InvalidPositionError if none fits."""
    plays, totals = tuple(plays), totals or rules.no_points
    if seat not in rules.seats or len(totals) != rules.players:
        raise InvalidPositionError("wrong_seats")
    if any(totals[each] != totals[side[0]] for side in rules.sides for each in side):
        raise InvalidPositionError("partners_differ")
    if winners(totals, rules, hand_number - 1):
        raise InvalidPositionError("game_over")
    _check_pass(direction, dealt, passed, received, rules)
    held = in_order(without(dealt, passed) + received)
    dealt, passed, received = in_order(dealt), in_order(passed), in_order(received)
    board = empty_board(rules)
    position = Position(seat, direction, dealt, passed, received, held, board, totals, hand_number)
    if position.must_pass:
        if plays:
            raise InvalidPositionError("play_before_pass")
        return position
    position = _follow(position, plays)
    _check_room(position)
    if position.board.turn != seat:
        raise InvalidPositionError("hand_over" if position.board.finished else "not_on_turn")
    return position


def _check_pass(
    direction: Direction, dealt: Cards, passed: Cards, received: Cards, rules: Rules
) -> None:
    if not len(dealt) == len(set(dealt) & set(rules.deck)) == rules.hand_size:
        raise InvalidPositionError("bad_deal")
    if direction is not Direction.NONE and not rules.passing:
        raise InvalidPositionError("no_pass_due")
    if direction not in rules.cycle:
        raise InvalidPositionError("not_in_cycle")
    if not passed and not received:
        return
    if direction is Direction.NONE:
        raise InvalidPositionError("no_pass_due")
    if len(passed) != PASS_SIZE or len(set(passed) & set(dealt)) != PASS_SIZE:
        raise InvalidPositionError("bad_passed")
    if len(received) != PASS_SIZE or len(set(received) & set(rules.deck) - set(dealt)) != PASS_SIZE:
        raise InvalidPositionError("bad_received")


def _follow(position: Position, plays: tuple[Play, ...]) -> Position:
    held, opener = position.held, position.rules.opener
    leader = plays[0].seat if plays else position.seat if opener in held else None
    board, gone = position.board._replace(turn=leader), set[Card]()
    for play in plays:
        seat, card = play
        if card in gone:
            raise InvalidPositionError("played_twice", seat=seat, card=card)
        if seat != board.turn:
            raise InvalidPositionError("out_of_turn", seat=seat, card=card)
        if reason := objection(board, held if seat == position.seat else (card,), card):
            raise InvalidPositionError(reason, seat=seat, card=card)
        gone.add(card)
        held = without(held, (card,)) if seat == position.seat else held
        board = lay(board, play)
    return position._replace(held=held, board=board)


def _check_room(position: Position) -> None:
    """The unseen cards can be shared out only if every group of seats can fill its hands (Hall)."""
    possible = possible_cards(position)
    for size in range(1, len(possible) + 1):
        for seats in combinations(possible, size):
            open_to_them = set().union(*(possible[seat] for seat in seats))
            if len(open_to_them) < sum(cards_left(position.board, seat) for seat in seats):
                raise InvalidPositionError("no_deal_fits")
