"""Expert below its full strength: it never searches, and picks by the policy's scores.

Left to itself the policy would now and then blunder, and it knows nothing of the totals. So where
Hard has a rule that a person would never break, these players keep to it.
"""

from math import exp
from random import Random
from typing import NamedTuple

from coeurs.bots.advice import Advice, Why
from coeurs.bots.counting import Count
from coeurs.bots.expert import pass_hunches, play_hunches
from coeurs.bots.luck import seed_of
from coeurs.bots.worth import is_heavy, scale
from coeurs.engine.board import penalty_takers, winning
from coeurs.engine.cards import Card, Cards
from coeurs.engine.position import Position


class Step(NamedTuple):
    """How a strength plays, in points of the standard game."""

    blur: float  # it confuses choices that are about this far apart
    worst: float  # but never takes one that is further than this below the best
    caution: float  # the bonus for Hard's choice while a moon is open to it, so that it tries fewer


STEPS = {
    1: Step(blur=1.0, worst=2.0, caution=2.0),
    2: Step(blur=0.7, worst=1.5, caution=1.0),
    3: Step(blur=0.35, worst=1.0, caution=0.5),
}
BINDING = Why.DROP_QUEEN, Why.STOP_MOON, Why.FINISH_MOON
"""The rules of Hard's that every strength follows."""


def pick(position: Position, strength: int, by_rule: Advice) -> Advice:
    """`by_rule` is what Hard would do."""
    if by_rule.why in BINDING:
        return by_rule
    step, unit = STEPS[strength], scale(position.rules)
    hunches = pass_hunches(position) if position.must_pass else _plays(position, by_rule.cards[0])
    moon_open = penalty_takers(position.board) <= set(position.rules.side(position.seat))
    worth = {
        cards: score / unit + moon_open * step.caution * _share_in(by_rule.cards, cards)
        for cards, score in hunches.items()
    }
    best = max(worth.values())
    near = [cards for cards in worth if best - worth[cards] <= step.worst]
    odds = [exp((worth[cards] - best) / step.blur) for cards in near]
    [cards] = Random(seed_of(position)).choices(near, odds)
    return Advice(cards, Why.HUNCH)


def _share_in(model: Cards, cards: Cards) -> float:
    return len(set(model) & set(cards)) / len(model)


def _plays(position: Position, by_rule: Card) -> dict[Cards, float]:
    """The policy's scores, less the blunders. Of like cards, Hard's is kept, or else the lowest."""
    hunches, count = play_hunches(position), Count(position)
    scored = max((card for (card,) in hunches if _under(card, by_rule)), key=lambda c: c.rank)
    hunches[by_rule,] = hunches.pop((scored,))
    return {
        (card,): score
        for (card,), score in hunches.items()
        if card is by_rule or not _is_blunder(position, count, card)
    }


def _under(card: Card, other: Card) -> bool:
    return card.suit == other.suit and card.rank <= other.rank


def _is_blunder(position: Position, count: Count, card: Card) -> bool:
    """Whether it leads a suit that nobody can follow, or goes out of its way to take the queen."""
    trick, rules = position.trick, position.rules
    if not trick:
        return bool(count.heavy_out) and not count.out[card.suit]
    heavy = any(is_heavy(rules, each) for each in (card, *(play.card for play in trick)))
    return heavy and _under(winning(trick).card, card)
