"""Whether duplicate standings order entrants of known strength better than plain totals do.

Run it with `python -m bench.duplicate`. It takes about five minutes, and exits with 1 unless they
do, in both formats, by more than the interval of the difference.
"""

import argparse
import math
import sys
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations, pairwise
from random import Random
from statistics import fmean, stdev

from bench.load import verdict
from coeurs.api.tables.duplicate.seating import Round, seat_round
from coeurs.api.tables.duplicate.standings import Played, result_of, standings
from coeurs.bots import Level, choose
from coeurs.bots.arena.figures import student
from coeurs.engine import Pass, Play, Rules, apply, new_game, position_of
from coeurs.engine.rules import Scores

LEVELS = Level.EASY, Level.MEDIUM, Level.HARD
STEPS = 2
"""From one level to the next. A rung between two levels draws one of them for each choice."""
RUNGS = range(STEPS * (len(LEVELS) - 1) + 1)
COMPUTER = STEPS * LEVELS.index(Level.MEDIUM)
ROUNDS, RULES = 3, Rules(hands=4)
LIVE_ENTRANTS = 6 * len(RUNGS)


def rung_of(entrant: int | None) -> int:
    return COMPUTER if entrant is None else entrant % len(RUNGS)


def play(seed: str, table: Sequence[int | None], luck: Random) -> tuple[Scores, ...]:
    game = new_game(seed, RULES)
    while game.waiting_for:
        seat = game.waiting_for[0]
        level = LEVELS[(rung_of(table[seat]) + luck.randrange(STEPS)) // STEPS]
        position = position_of(game, seat)
        cards = choose(position, level)
        game = apply(game, Pass(seat, cards) if position.must_pass else Play(seat, cards[0]))
    return game.scores


def alone(entrant: int) -> tuple[int | None, ...]:
    return entrant, None, None, None


def challenge(luck: Random) -> list[Round[int]]:
    return [[alone(entrant) for entrant in RUNGS]] * ROUNDS


def live(luck: Random) -> list[Round[int]]:
    arrivals = luck.sample(range(LIVE_ENTRANTS), LIVE_ENTRANTS)
    rounds: list[Round[int]] = []
    for _ in range(ROUNDS):
        rounds.append(seat_round(arrivals, RULES.players, rounds))
    return rounds


def ordered_rightly(rank: Mapping[int, float]) -> float:
    """The share of the unequal pairs in which the stronger ranks lower. A tie counts half."""
    return fmean(
        (rank[strong] < rank[weak]) + (rank[strong] == rank[weak]) / 2
        for weak, strong in combinations(sorted(rank, key=rung_of), 2)
        if rung_of(weak) != rung_of(strong)
    )


def evening(seed: str, seating: Callable[[Random], list[Round[int]]]) -> tuple[float, float]:
    """The same people at the same tables, by duplicate standings and by totals on other deals."""
    luck, played, totals = Random(seed), [], Counter[int]()
    for round_, tables in enumerate(seating(luck), 1):
        for number, table in enumerate(tables):
            same = play(f"{seed}/{round_}", table, luck)
            own = play(f"{seed}/{round_}/{number}", table, luck)
            for seat, entrant in enumerate(table):
                if entrant is not None:
                    totals[entrant] += sum(scores[seat] for scores in own)
                    played += [
                        Played(entrant, round_, hand, seat, result_of(scores, seat))
                        for hand, scores in enumerate(same, 1)
                    ]
    places = {line.entrant: line.place for line in standings(totals, played)}
    return ordered_rightly(places), ordered_rightly(totals)


def interval(samples: Sequence[float]) -> tuple[float, float, float]:
    mean = fmean(samples)
    margin = student(len(samples) - 1) * stdev(samples) / math.sqrt(len(samples))
    return mean, mean - margin, mean + margin


def check_the_ladder(seed: str, games: int) -> bool:
    """By plain points, on deals of its own, so that the truth owes nothing to duplicate scoring."""
    luck = Random(seed)
    points = [
        [fmean(hand[0] for hand in play(f"{seed}/{n}", alone(rung), luck)) for n in range(games)]
        for rung in RUNGS
    ]
    print("points a hand, from Easy to Hard:", *(f"{fmean(each):.2f}" for each in points))
    gaps = [
        interval([more - less for more, less in zip(weak, strong, strict=True)])
        for weak, strong in pairwise(points)
    ]
    print("gaps:", ", ".join("{:.2f} ({:.2f} to {:.2f})".format(*gap) for gap in gaps))
    return verdict("each rung is stronger than the last", all(low > 0 for _, low, _ in gaps))


def compare(seed: str, evenings: int, seating: Callable[[Random], list[Round[int]]]) -> bool:
    name = seating.__name__
    pairs = [evening(f"{seed}/{name}/{n}", seating) for n in range(evenings)]
    gain = interval([duplicate - plain for duplicate, plain in pairs])
    duplicate, plain = map(interval, zip(*pairs, strict=True))
    for label, figures in ("duplicate", duplicate), ("plain totals", plain), ("gain", gain):
        print(f"{name}, {label}:", "{:.1%} ({:.1%} to {:.1%})".format(*figures))
    return verdict(f"{name}: duplicate standings order more pairs rightly", gain[1] > 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--evenings", type=int, default=200, help="of each format")
    parser.add_argument("--games", type=int, default=1000, help="to measure each rung")
    parser.add_argument("--seed", default="report")
    options = parser.parse_args()
    checks = [
        check_the_ladder(f"{options.seed}/ladder", options.games),
        compare(options.seed, options.evenings, challenge),
        compare(options.seed, options.evenings, live),
    ]
    sys.exit(not all(checks))


if __name__ == "__main__":
    main()
