"""Medium follows simple rules: pass dangerous cards, duck, and shed the queen and high hearts.

Its replies are part of the daily game, which must stay the same on every server for good.
A change here may apply to future dates only: see docs/computers.md.
"""

from operator import attrgetter

from coeurs.bots.advice import Advice, Why, play
from coeurs.engine.board import winning
from coeurs.engine.cards import HEARTS, JACK_OF_DIAMONDS, QUEEN_OF_SPADES, SPADES, Card, Cards
from coeurs.engine.position import Position
from coeurs.engine.rules import PASS_SIZE

by_rank = attrgetter("rank")


def choose_pass(position: Position) -> Advice:
    def danger(card: Card) -> int:
        # Small spades are kept: they guard against the queen.
        return 0 if card.suit == SPADES and not _high_spade(card) else _danger(position, card)

    return Advice(tuple(sorted(position.held, key=danger)[-PASS_SIZE:]), Why.PASS_DANGER)


def choose_play(position: Position, legal: Cards) -> Advice:
    trick = position.board.trick
    if not trick:
        return play(min(legal, key=lambda card: _reluctance(position, card)), Why.SMALL_CARD)
    if legal[0].suit == trick[0].card.suit:
        return follow(position, legal)
    return play(max(legal, key=lambda card: _danger(position, card)), Why.SHED)


def follow(position: Position, legal: Cards) -> Advice:
    """Stay under the winning card if possible, and never take a trick with one's own queen."""
    trick = position.board.trick
    top, last = winning(trick).card, len(trick) == 3
    under = [card for card in legal if card.rank < top.rank]
    over = [card for card in legal if card.rank > top.rank and card is not QUEEN_OF_SPADES]
    if QUEEN_OF_SPADES in under:
        return play(QUEEN_OF_SPADES, Why.DROP_QUEEN)
    if position.board.rules.jack_of_diamonds and over:
        cards = [card for _, card in trick]
        if JACK_OF_DIAMONDS in cards and QUEEN_OF_SPADES not in cards:
            return play(over[-1], Why.TAKE_JACK)
        if JACK_OF_DIAMONDS in over and last and QUEEN_OF_SPADES not in cards:
            return play(JACK_OF_DIAMONDS, Why.TAKE_JACK)
    if under:
        return play(
            max(under, key=lambda card: (not is_prize(position, card), card.rank)), Why.DUCK
        )
    return play(over[-1], Why.MUST_TAKE) if last else play(over[0], Why.SMALL_CARD)


def is_prize(position: Position, card: Card) -> bool:
    return card is JACK_OF_DIAMONDS and position.board.rules.jack_of_diamonds


def _high_spade(card: Card) -> bool:
    return card.suit == SPADES and card.rank >= QUEEN_OF_SPADES.rank


def _danger(position: Position, card: Card) -> int:
    if card is QUEEN_OF_SPADES:
        return 40
    if is_prize(position, card):
        return -1
    return card.rank + (20 if _high_spade(card) else 3 if card.suit == HEARTS else 0)


def _reluctance(position: Position, card: Card) -> int:
    """How little we want to lead the card."""
    return 15 if is_prize(position, card) else _danger(position, card)
