"""What any good player does unless there is a clear reason not to.

The search trusts its picture of the others, and so would pass up a sure thing for a gain too
small to be real, or give up a game in which it finds no hope. To a person, either is a blunder.
"""

from coeurs.bots.counting import Count
from coeurs.bots.worth import scale
from coeurs.engine.board import Play, lay, penalty_takers, winning
from coeurs.engine.cards import QUEEN_OF_SPADES, SPADES, Card, Cards
from coeurs.engine.position import Position
from coeurs.engine.rules import add

CLEAR_REASON = 4.0
"""The gain, in points, that it takes to break a habit."""
LAST_HOPE = 0.5
"""The gain that it takes to throw the one card that might yet stop a moon."""


def habit(position: Position, cards: Cards) -> float:
    """A bonus or a penalty for a choice. While a moon is possible, there is only one habit."""
    trick, rules, card = position.trick, position.rules, cards[0]
    if len(set(map(rules.side, penalty_takers(position.board)))) < 2:
        return -LAST_HOPE * scale(rules) if _throws_the_last_hope(position, card) else 0
    clear_reason = CLEAR_REASON * scale(rules)
    if not trick:
        count = Count(position)
        way_out = any(count.higher(lead) and not count.lower(lead) for lead in position.legal)
        return -clear_reason if count.queen_out and way_out and not count.out[card.suit] else 0
    if card is not QUEEN_OF_SPADES:
        return 0
    if _loses_the_game(position, card):
        return -rules.moon_value
    if trick[0].card.suit != SPADES:
        return 0
    top = winning(trick)
    if top.card.rank < card.rank:
        return -clear_reason
    partner_to_play = rules.partners and len(trick) < len(rules.sides)
    return 0 if partner_to_play or top.seat in rules.side(position.seat) else clear_reason


def _throws_the_last_hope(position: Position, card: Card) -> bool:
    """Whether another side wants the last trick for a moon, and only this card could win it."""
    held, trick = position.held, position.trick
    if len(held) != 2 or not trick or not position.rules.penalty_cards.isdisjoint(held):
        return False
    count = Count(position)
    threat = winning(trick).seat in count.hopefuls and position.seat not in count.hopefuls
    ducks = all(winning((*trick, Play(position.seat, c))).card is not c for c in position.legal)
    hopes = [each for each in held if count.lower(each)]
    return threat and ducks and bool(count.penalties_out) and hopes == [card]


def _loses_the_game(position: Position, card: Card) -> bool:
    """Whether the card takes a seat to the target, with the leader out of our reach."""
    board = lay(position.board, Play(position.seat, card))
    rules = board.rules
    if rules.hands or rules.exact_reset:
        return False
    before, after = (add(position.totals, rules.pooled(b.points)) for b in (position.board, board))
    swing = sum(abs(rules.value(each)) for each in rules.deck) - sum(board.points)
    ends = max(before) < rules.target <= max(after)
    return ends and min(after) + swing < after[position.seat]
