"""Hard never plans a moon, but finishes one that has become sure."""

from coeurs.bots.advice import Advice, Why, play
from coeurs.bots.counting import Count
from coeurs.bots.last_hand import moon_loses_the_game
from coeurs.engine.board import winning
from coeurs.engine.cards import Card, Cards
from coeurs.engine.position import Position


def finish_moon(position: Position, legal: Cards, count: Count) -> Advice | None:
    """With every point so far, go on while master cards can bring in the rest."""
    board, penalties = position.board, position.board.rules.penalty_cards
    if position.seat not in count.hopefuls:
        return None
    if board.trick:
        top = winning(board.trick).card
        legal = tuple(card for card in legal if card.suit == top.suit and card.rank > top.rank)
    masters = [card for card in legal if not count.higher(card) or not count.to_play]
    losers = [card for card in position.held if count.higher(card)]
    on_table = [card for _, card in board.trick if card in penalties]
    to_come = penalties.intersection(position.held) or count.penalties_out or on_table
    if not masters or not to_come or not penalties.isdisjoint(_unsafe(count, losers)):
        return None
    if _unsafe(count, losers) and not count.penalties_out <= _drawn(count):
        return None
    if moon_loses_the_game(position):
        return None
    best = max(masters, key=lambda card: (card in penalties, card.rank))
    return play(best, Why.FINISH_MOON)


def _unsafe(count: Count, losers: list[Card]) -> list[Card]:
    """The cards that stay beatable after our masters have drawn the suit."""
    return [card for card in losers if not _runs(count, card.suit)]


def _runs(count: Count, suit: str) -> bool:
    return sum(not count.higher(card) for card in count.mine[suit]) >= len(count.out[suit])


def _drawn(count: Count) -> set[Card]:
    """The cards in other hands that must fall under our masters."""
    return {card for suit, cards in count.out.items() if _runs(count, suit) for card in cards}
