"""What Expert's search adds to its bare policy, against some opponent. See docs/computers.md."""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import Annotated

import typer
from rich.progress import track

from coeurs import bots
from coeurs.bots.arena import outside
from coeurs.bots.arena.computers import COMPUTERS
from coeurs.bots.arena.figures import edge_interval
from coeurs.bots.expert import alike
from coeurs.bots.hunches import hunches
from coeurs.engine.cards import Cards
from coeurs.engine.dealing import deal
from coeurs.engine.hand import Hand, advance, new_hand
from coeurs.engine.position import Position, position
from coeurs.engine.rules import STANDARD, pass_direction

PATIENCE = 60


def policy(known: Position) -> Cards:
    """The network's favourite, with no imagined deal. The arena can seat it too."""
    scores = hunches(known)
    return alike(known, list(scores))[max(scores, key=scores.__getitem__)][0]


def edges(opponent: str, alone: bool, seed: str, number: int) -> tuple[float, float]:
    """Expert's edge and the policy's on one deal, in the same seats."""
    dealt = new_hand(deal(seed, number), pass_direction(STANDARD, number))
    seatings = [{number // 4 % 4}] if alone else [{0, 2}, {1, 3}]
    answers: dict[Position, Cards] = {}

    def edge(searches: bool, ours: set[int]) -> float:
        scores = asyncio.run(_played(dealt, ours, searches, opponent, answers)).scores
        theirs = set(STANDARD.seats) - ours
        return fmean(scores[seat] for seat in theirs) - fmean(scores[seat] for seat in ours)

    expert, bare = (fmean(edge(searches, ours) for ours in seatings) for searches in (True, False))
    return expert, bare


async def _played(
    hand: Hand, ours: set[int], searches: bool, opponent: str, answers: dict[Position, Cards]
) -> Hand:
    """The opponent's answers are kept, so that it plays alike until our own choices differ."""
    async with outside.connect() as client:
        while not hand.board.finished:
            known = position(hand, hand.waiting_for[0])
            if len(known.legal) == 1:
                cards: Cards = known.legal
            elif known.seat in ours:
                cards = bots.choose(known, "expert") if searches else policy(known)
            elif opponent in COMPUTERS:
                cards = bots.choose(known, *COMPUTERS[opponent])
            else:
                if known not in answers:
                    answers[known], _ = await outside.ask(client, opponent, known, PATIENCE)
                cards = answers[known]
            hand = advance(hand, known.move(cards))
    return hand


def main(
    opponent: Annotated[str, typer.Argument(help="A level, or a bot's URL.")],
    deals: Annotated[int, typer.Option(min=2, max=100_000)] = 200,
    alone: Annotated[
        bool, typer.Option(help="One seat against three, not two against two.")
    ] = False,
    seed: str = "search-gain",
    jobs: Annotated[int, typer.Option(min=1, max=256)] = 2,
) -> None:
    """Play each deal with Expert and with its bare policy, and compare their edges."""
    with ProcessPoolExecutor(jobs, initializer=bots.warm_up) as pool:
        played = pool.map(partial(edges, opponent, alone, seed), range(1, deals + 1))
        pairs = list(track(played, "Playing", total=deals))
    expert, bare = zip(*pairs, strict=True)
    for title, values in ("Expert", expert), ("Policy", bare), ("Gain", [a - b for a, b in pairs]):
        low, high = edge_interval(values)
        print(f"{title}: {fmean(values):+.2f} ({low:.2f} to {high:.2f})")


if __name__ == "__main__":
    typer.run(main)
