"""How often each level avoids nine well-known blunders: `python -m bench.blunders`.

Positions come from hands of random play, and are labelled by the rules below. Outside the three
kinds about moons, two seats have taken points already, so that no blunder can be a bid for one.
"""

from collections.abc import Callable, Iterator
from itertools import islice, permutations
from random import Random
from typing import NamedTuple

import typer

from coeurs.bots import Level, choose
from coeurs.bots.counting import Count
from coeurs.engine.board import penalty_takers, winning
from coeurs.engine.cards import DECK, SPADES, Card
from coeurs.engine.cards import QUEEN_OF_SPADES as QUEEN
from coeurs.engine.hand import advance, new_hand
from coeurs.engine.knowledge import possible_cards
from coeurs.engine.passing import Direction
from coeurs.engine.position import Position, position
from coeurs.engine.rules import STANDARD

Blunders = set[Card]


class Puzzle(NamedTuple):
    position: Position
    blunders: Blunders


def keeping_the_queen(known: Position) -> Blunders:
    if _no_moon(known) and _following(known) and QUEEN in known.legal:
        return set(known.legal) - {QUEEN} if QUEEN not in _beaters(known) else set()
    return set()


def taking_the_queen(known: Position) -> Blunders:
    on_table = [card for _, card in known.board.trick]
    return _beaters(known) if _no_moon(known) and _last(known) and QUEEN in on_table else set()


def taking_ones_own_queen(known: Position) -> Blunders:
    lower = known.legal[0].suit == SPADES and known.legal[0].rank < QUEEN.rank
    return _beaters(known) & {QUEEN} if _no_moon(known) and _last(known) and lower else set()


def leading_a_dead_suit(known: Position) -> Blunders:
    if known.board.trick or not _no_moon(known):
        return set()
    cards = Count(known)
    if cards.queen_out and any(cards.higher(c) and not cards.lower(c) for c in known.legal):
        return {card for card in known.legal if not cards.out[card.suit]}
    return set()


def ducking_a_moon(known: Position) -> Blunders:
    if not _last(known) or penalty_takers(known.board) != {winning(known.board.trick).seat}:
        return set()
    taken = {card for trick in known.board.tricks for _, card in trick.plays}
    completed = (
        not taken >= STANDARD.penalty_cards
        and {c for _, c in known.board.plays} >= STANDARD.penalty_cards
    )
    return set(known.legal) - _beaters(known) if completed else set()


def letting_a_moon_go(known: Position) -> Blunders:
    if known.board.trick or penalty_takers(known.board) != {known.seat}:
        return set()
    cards, left = Count(known), STANDARD.penalty_cards.intersection(known.held)
    if cards.penalties_out or not left or any(cards.higher(card) for card in left):
        return set()
    return {card for card in known.legal if cards.higher(card)}


def ending_a_lost_game(known: Position) -> Blunders:
    discarding = _last(known) and not _following(known)
    return {QUEEN} if _no_moon(known) and discarding and QUEEN in known.legal else set()


def letting_a_lost_game_end(known: Position) -> Blunders:
    """The queen would put the trick's winner out, and the last to play can take her instead."""
    overtakers = taking_the_queen(known)
    return set(known.legal) - overtakers if overtakers else set()


def throwing_the_stopper(known: Position) -> Blunders:
    """The seat with every point takes the last trick but one, and only one card can take the last.

    In some deal that fits, that card alone stops the moon.
    """
    if len(known.held) != 2 or not _last(known) or _beaters(known):
        return set()
    cards, shooter = Count(known), winning(known.board.trick).seat
    if cards.sole_taker != shooter or not STANDARD.penalty_cards.isdisjoint(known.held):
        return set()
    possible = possible_cards(known)
    others = [shooter, *(seat for seat in STANDARD.seats if seat not in (shooter, known.seat))]
    return {
        card
        for lead, *rest in permutations(card for suit in cards.out.values() for card in suit)
        if all(card in possible[seat] for seat, card in zip(others, (lead, *rest), strict=True))
        if cards.penalties_out and not any(_beats(card, lead) for card in rest)
        for card in known.held
        if _beats(card, lead) and sum(cards.lower(mine) > 0 for mine in known.held) == 1
    }


FROM_MEDIUM = Level.MEDIUM, Level.HARD, Level.EXPERT
KINDS: dict[Callable[[Position], Blunders], tuple[Level, ...]] = {
    keeping_the_queen: FROM_MEDIUM,
    taking_the_queen: FROM_MEDIUM,
    taking_ones_own_queen: FROM_MEDIUM,
    leading_a_dead_suit: FROM_MEDIUM[1:],
    ducking_a_moon: FROM_MEDIUM[1:],
    letting_a_moon_go: FROM_MEDIUM[1:],
    ending_a_lost_game: FROM_MEDIUM[1:],
    letting_a_lost_game_end: FROM_MEDIUM[1:],
    throwing_the_stopper: FROM_MEDIUM[1:],
}
ABOUT_MOONS = ducking_a_moon, letting_a_moon_go, throwing_the_stopper
NEAR_THE_END = ending_a_lost_game, letting_a_lost_game_end


def puzzles(kind: Callable[[Position], Blunders], seed: str) -> Iterator[Puzzle]:
    """Endless positions of a kind, one a hand at most, each with a right and a wrong card."""
    luck, moon = Random(seed), kind in ABOUT_MOONS
    while True:
        # Moons are rare in random play, so for them seat 0 is dealt high cards and plays them.
        deck = sorted(DECK, key=lambda card: luck.gauss(-card.rank * moon, 4))
        deck[13:] = luck.sample(deck[13:], 39)
        hand = new_hand(tuple(tuple(deck[n : n + 13]) for n in (0, 13, 26, 39)), Direction.NONE)
        while not hand.board.finished and not (moon and penalty_takers(hand.board) - {0}):
            known = position(hand, hand.waiting_for[0])
            if 0 < len(blunders := kind(known)) < len(known.legal):
                known = _near_the_end(known) if kind in NEAR_THE_END else known
                yield Puzzle(known, blunders)
                break
            card = _toward_a_moon(known) if moon else luck.choice(known.legal)
            hand = advance(hand, known.move((card,)))


def _toward_a_moon(known: Position) -> Card:
    """Seat 0 plays high. The others duck, and hand it their points."""
    if known.seat == 0:
        return max(known.legal, key=lambda card: card.rank)
    return min(known.legal, key=lambda card: (card not in STANDARD.penalty_cards, card.rank))


def _near_the_end(known: Position) -> Position:
    """The queen would take the trick's winner to the target exactly, with a third seat ahead."""
    board, totals = known.board, [45] * 4
    taker = winning(board.trick).seat
    taken = board.points[taker] + board.rules.points({QUEEN, *(card for _, card in board.trick)})
    totals[taker] = board.rules.target - taken
    totals[min({0, 1, 2, 3} - {taker, known.seat})] = 30
    return known._replace(totals=tuple(totals))


def _no_moon(known: Position) -> bool:
    return len(penalty_takers(known.board)) > 1


def _last(known: Position) -> bool:
    return len(known.board.trick) == 3


def _following(known: Position) -> bool:
    return bool(known.board.trick) and known.legal[0].suit == known.board.trick[0].card.suit


def _beaters(known: Position) -> Blunders:
    top = winning(known.board.trick).card
    return {card for card in known.legal if _beats(card, top)}


def _beats(card: Card, top: Card) -> bool:
    return card.suit == top.suit and card.rank > top.rank


def main(each: int = 100, seed: str = "blunders") -> None:
    """Try EACH positions of every kind on the levels that should get them right."""
    for kind, levels in KINDS.items():
        tried = list(islice(puzzles(kind, seed), each))
        right = {lv: sum(choose(known, lv)[0] not in bad for known, bad in tried) for lv in levels}
        scores = ", ".join(f"{level} {number}/{each}" for level, number in right.items())
        print(f"{kind.__name__.replace('_', ' '):25}{scores}")


if __name__ == "__main__":
    typer.run(main)
