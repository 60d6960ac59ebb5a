"""Expert below its full strength: it never searches, and picks by the policy's scores.

Left to itself the policy would now and then blunder, and it knows nothing of the totals. So where
Hard has a rule that a person would never break, these players keep to it.
"""

from math import exp
from random import Random
from typing import NamedTuple

from coeurs.bots.advice import Advice, Why
from coeurs.bots.defence import Defence
from coeurs.bots.hunches import pass_hunches, play_hunches
from coeurs.bots.last_hand import may_lose_the_game
from coeurs.bots.luck import seed_of
from coeurs.bots.memory import Memory
from coeurs.bots.worth import is_heavy, scale
from coeurs.engine.board import Play, penalty_takers, winning
from coeurs.engine.cards import Card, Cards
from coeurs.engine.position import Position


class Step(NamedTuple):
    """How a strength plays, in points of the standard game."""

    blur: float  # it confuses choices that are about this far apart
    worst: float  # but never takes one that is further than this below the best
    caution: float  # the bonus for Hard's choice while a moon is open to it, so that it tries fewer


STEPS = {
    1: Step(blur=0.86, worst=1.8, caution=1.0),
    2: Step(blur=0.37, worst=1.15, caution=0.25),
    3: Step(blur=0.02, worst=0.1, caution=0.0),
}
BINDING = Why.DROP_QUEEN, Why.FINISH_MOON, Why.PROLONG_GAME
"""The rules of Hard's that every strength follows. It also stops a moon as Hard does once
alarmed. Before that, the policy is the better judge."""


def pick(position: Position, strength: int, by_rule: Advice) -> Advice:
    """`by_rule` is what Hard would do."""
    count = Memory(position)
    defence = Defence(position, count, ever_wary=False)
    if by_rule.why in BINDING or (by_rule.why is Why.STOP_MOON and defence.stop(position.legal)):
        return by_rule
    step, unit = STEPS[strength], scale(position.rules)
    if position.must_pass:
        hunches = pass_hunches(position)
    else:
        hunches = _plays(position, count, defence.spare(position.legal), by_rule.cards[0])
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


def _plays(position: Position, count: Memory, spare: Cards, by_rule: Card) -> dict[Cards, float]:
    """The policy's scores, less the blunders. Of like cards, Hard's is kept, or else the lowest."""
    hunches = play_hunches(position)
    alike = (cards for cards in reversed(hunches) if cards[0].suit == by_rule.suit)
    hunches[(by_rule,)] = hunches.pop(next(c for c in alike if c[0].rank <= by_rule.rank))

    def is_sound(card: Card) -> bool:
        blunder = _invites_the_queen(position, count, card)
        return card in spare and not (blunder or may_lose_the_game(position, count, card))

    return {(c,): score for (c,), score in hunches.items() if c is by_rule or is_sound(c)}


def _invites_the_queen(position: Position, count: Memory, card: Card) -> bool:
    """Whether it leads a suit that nobody can follow, or overtakes with or over a heavy card.

    A seat that has every point so far may do either, since it needs the queen for a moon.
    """
    if position.seat in count.hopefuls:
        return False
    if not position.trick:
        return bool(count.heavy_out) and not count.out[card.suit]
    plays = (*position.trick, Play(position.seat, card))
    heavy = any(is_heavy(position.rules, play.card) for play in plays)
    return heavy and winning(plays).card is card
