"""Hard looks at the totals, so as not to end a game that another side is leading."""

from collections.abc import Collection

from coeurs.bots.memory import Memory
from coeurs.engine.board import Play, Trick, winning
from coeurs.engine.cards import HEARTS, QUEEN_OF_SPADES, SPADES, Card
from coeurs.engine.position import Position
from coeurs.engine.rules import Scores
from coeurs.engine.scoring import carried, scores

LIKELY = 0.2
"""From this chance of having to take the trick, a seat that has yet to play is spared too."""


def may_lose_the_game(position: Position, count: Memory, card: Card) -> bool:
    """Whether the trick, with this card in it, ends a lost game in the hands of a likely taker."""
    if not _at_stake(position):
        return False
    plays = (*position.trick, Play(position.seat, card))
    top, cards = winning(plays), [played for _, played in plays]
    takers = [seat for seat in count.to_play if count.chance_of_covering(seat, top.card) >= LIKELY]
    if position.trick or count.chance_of_winning(card) >= LIKELY:
        takers.append(top.seat)
    if top.card.suit == HEARTS:
        cards += count.out[HEARTS][: len(count.to_play)]
    outcomes = [(seat, cards) for seat in takers]
    draws = not position.trick and card.suit == SPADES and card.rank < QUEEN_OF_SPADES.rank
    if draws and QUEEN_OF_SPADES in count.given:
        outcomes.append((count.receiver, [QUEEN_OF_SPADES]))
    return any(_loses(position, taker, taken) for taker, taken in outcomes)


def moon_loses_the_game(position: Position) -> bool:
    """Whether the seat's own moon would take another to the target, with a third still ahead."""
    return _at_stake(position) and _loses(position, position.seat, _penalties_left(position))


def _at_stake(position: Position) -> bool:
    """Whether this hand's points may end the game, and have not done so yet."""
    rules, totals = position.rules, position.totals
    if rules.hands or max(totals) + rules.moon_value * (1 + rules.sun) < rules.target:
        return False
    so_far = carried(totals, rules.pooled(position.board.points), rules)
    return bool(_penalties_left(position)) and max(so_far) < rules.target


def _penalties_left(position: Position) -> frozenset[Card]:
    taken = (card for trick in position.board.tricks for _, card in trick.plays)
    return position.rules.penalty_cards.difference(taken)


def _loses(position: Position, taker: int, cards: Collection[Card]) -> bool:
    totals = carried(position.totals, _scored(position, taker, cards), position.rules)
    return max(totals) >= position.rules.target and totals[position.seat] > min(totals)


def _scored(position: Position, taker: int, cards: Collection[Card]) -> Scores:
    """The hand's scores once a seat takes these cards. The last penalty card settles a moon."""
    board, rules = position.board, position.rules
    trick = Trick(tuple(Play(taker, card) for card in cards), taker, rules.points(cards))
    points = tuple(own + trick.points * (seat == taker) for seat, own in enumerate(board.points))
    if not _penalties_left(position).issubset(cards):
        return rules.pooled(points)
    tricks = board.tricks + (trick,) * (rules.hand_size - len(board.tricks))
    finished = board._replace(tricks=tricks, points=points)
    return scores(finished, position.totals, position.hand_number)
