"""What any good player does unless there is a clear reason not to.

The search trusts its picture of the others, and so would pass up a sure thing for a gain too
small to be real. To a person, that looks like a blunder or like spite.
"""

from coeurs.bots.counting import Count
from coeurs.engine.board import winning
from coeurs.engine.cards import QUEEN_OF_SPADES, SPADES, Card
from coeurs.engine.position import Position

CLEAR_REASON = 1.2
"""The gain, in points, that it takes to break a habit."""


def habit(position: Position, card: Card) -> float:
    """A bonus for the queen dropped under an honour; a penalty for inviting her onto oneself."""
    trick = position.board.trick
    if not trick:
        count = Count(position)
        return -CLEAR_REASON if count.queen_out and not count.out[card.suit] else 0
    if card is QUEEN_OF_SPADES and trick[0].card.suit == SPADES:
        return CLEAR_REASON if winning(trick).card.rank > card.rank else -CLEAR_REASON
    return 0
