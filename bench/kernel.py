"""Hands played out a second by the kernel and by the plain engine: `python -m bench.kernel`.

Both sides play the same deals in the same way, on one core, and must reach the same scores.
"""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np
from numba import njit

from coeurs.bots import Level, choose, weights
from coeurs.bots.kernel import rules as kernel
from coeurs.bots.kernel.machine import lowest
from coeurs.bots.kernel.playouts import try_options
from coeurs.bots.kernel.rules import Hands, Ints
from coeurs.bots.kernel.scoring import score
from coeurs.bots.masks import blank_hand, mask
from coeurs.engine import deal
from coeurs.engine.cards import Cards
from coeurs.engine.hand import Hand, advance, new_hand
from coeurs.engine.passing import Direction
from coeurs.engine.position import Position, position
from coeurs.engine.rules import STANDARD, Scores

DEALS = 500
REPEATS = 100
"""The kernel goes through the deals this many times, to run long enough to be timed."""

T = TypeVar("T")


def in_engine(hands: Sequence[Hand], pick: Callable[[Position], Cards]) -> list[Scores]:
    results = []
    for hand in hands:
        while not hand.board.finished:
            known = position(hand, hand.waiting_for[0])
            hand = advance(hand, known.move(pick(known)))
        results.append(hand.scores)
    return results


def first_card_in_kernel(hands: Hands) -> Ints:
    results = np.empty((len(hands), 4), np.int64)
    for index, hand in enumerate(hands):
        while hand.gone != hand.deck:
            kernel.play(hand, lowest(kernel.legal(hand)))
        for seat in range(4):
            results[index, seat] = score(hand, seat)
    return results


def rate(hands: int, work: Callable[[], T]) -> tuple[float, T]:
    start = time.thread_time()
    result = work()
    return hands / (time.thread_time() - start), result


def main() -> None:
    plain = [new_hand(deal("bench", number), Direction.NONE) for number in range(DEALS)]
    masks = blank_hand(STANDARD, Direction.NONE).repeat(DEALS)
    masks["held"][:, :4] = [[mask(cards) for cards in hand.held] for hand in plain]
    masks["turn"] = [hand.board.turn for hand in plain]
    many, network, no_option = (
        np.tile(masks, REPEATS),
        weights.networks_for(STANDARD),
        np.zeros(1, np.int64),
    )
    first_card = njit(first_card_in_kernel)
    first_card(masks.copy()), try_options(network, masks.copy(), 0, no_option)

    learned, _ = rate(len(many), lambda: try_options(network, many, 0, no_option))
    fast, found = rate(len(many), lambda: first_card(many))
    slow, expected = rate(DEALS, lambda: in_engine(plain, lambda known: known.legal[:1]))
    medium, _ = rate(DEALS, lambda: in_engine(plain, lambda known: choose(known, Level.MEDIUM)))
    if not np.array_equal(found[:DEALS], expected):
        raise SystemExit("The kernel and the engine disagree.")
    for title, ours, theirs in (
        ("Both play the first legal card", fast, slow),
        ("The learned policy, against the engine's first legal card", learned, slow),
        ("The learned policy, against Medium in the engine", learned, medium),
    ):
        print(f"{title}: {ours:,.0f} and {theirs:,.0f} hands a second, {ours / theirs:.0f} times")


if __name__ == "__main__":
    main()
