"""The computers' fixed ratings, from whole games in the arena.

Run it with `python -m bench.computer_ratings`. `--write` puts the result into the server's table
and into docs/ratings.md. `--simple` measures only Easy, Medium and Hard, and leaves the others.

In each match one computer sits alone against three of another, as a person does. How often it
finishes ahead of them gives a gap. The ratings are those that fit all the gaps best.
"""

import argparse
import re
from math import log, sqrt
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np

from coeurs.api.tables.computer_ratings import COMPUTER_RATINGS
from coeurs.api.tables.skill import SCALE
from coeurs.bots.arena.bouts import Bout, Match, play_game
from coeurs.cli.arena_match import play

ROOT = Path(__file__).parent.parent
ANCHOR = "medium"
Z = 1.96

# The one alone, the three others, and how many games. Expert in full is costly, so it sits alone.
SIMPLE = [
    ("easy", "medium", 400),
    ("medium", "easy", 400),
    ("medium", "hard", 400),
    ("hard", "medium", 400),
]
EXPERTS = [
    ("expert:1", "hard", 300),
    ("expert:2", "hard", 300),
    ("expert:3", "hard", 300),
    ("expert:2", "expert:1", 100),
    ("expert:3", "expert:2", 100),
    ("expert:4", "expert:3", 100),
    ("expert:4", "hard", 60),
]

Ratings = dict[str, tuple[int, int]]


class Gap(NamedTuple):
    alone: str
    others: str
    points: float
    error: float


def share_beaten(bout: Bout) -> float:
    """The part of the other seats that the one alone finished ahead of. A tie is a half."""
    hands = [record for tally in bout for record in tally.records]
    totals = [sum(scores) for scores in zip(*(hand["scores"] for hand in hands), strict=True)]
    own = totals.pop(hands[0]["sides"].index("A"))
    return fmean((own < other) + (own == other) / 2 for other in totals)


def measure(alone: str, others: str, games: int, jobs: int) -> Gap:
    match = Match((alone, others), f"ratings:{alone}:{others}", patience=0, recorded=True)
    # One game won and one lost are added, so that even a clean sweep gives a finite gap.
    shares = [*map(share_beaten, play(play_game, match, games, jobs)), 0, 1]
    mean, error = fmean(shares), stdev(shares) / sqrt(len(shares))
    gap = Gap(alone, others, SCALE * log(mean / (1 - mean)), SCALE * error / (mean * (1 - mean)))
    print(
        f"{alone} against three {others}, {games} games: ahead {mean:.1%} of the time,"
        f" a gap of {gap.points:+.0f} ± {Z * gap.error:.0f}",
        flush=True,
    )
    return gap


def fit(gaps: list[Gap]) -> Ratings:
    """Weighted least squares. Gaps that disagree by more than their errors widen the intervals."""
    names = sorted({name for gap in gaps for name in gap[:2]} - {ANCHOR})
    design = np.array([[((n == g.alone) - (n == g.others)) / g.error for n in names] for g in gaps])
    measured = np.array([gap.points / gap.error for gap in gaps])
    values = np.linalg.lstsq(design, measured)[0]
    misfit = np.sum((design @ values - measured) ** 2) / (len(gaps) - len(names))
    margins = Z * np.sqrt(np.diag(np.linalg.inv(design.T @ design)) * max(1, misfit))
    return {
        str(name): (COMPUTER_RATINGS[ANCHOR][0] + round(value), round(margin))
        for name, value, margin in zip(names, values, margins, strict=True)
    }


def write(ratings: Ratings) -> None:
    code, manual = ROOT / "api/tables/computer_ratings.py", ROOT / "docs/ratings.md"
    source, page = code.read_text(encoding="utf-8"), manual.read_text(encoding="utf-8")
    for name, (value, margin) in ratings.items():
        source = re.sub(rf'(?<="{name}": ).*', f"({value}, {margin}),", source)
        page = re.sub(rf"(?<=\| `{name}` \| ).*", f"{value} | ± {margin} |", page)
    code.write_text(source, encoding="utf-8")
    manual.write_text(page, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--simple", action="store_true")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--scale", type=float, default=1, help="times the usual number of games")
    options = parser.parse_args()
    gaps = [
        measure(alone, others, max(1, round(games * options.scale)), options.jobs)
        for alone, others, games in (SIMPLE if options.simple else SIMPLE + EXPERTS)
    ]
    for name, (value, margin) in (ratings := fit(gaps)).items():
        print(f"{name}: {value} ± {margin}")
    if options.write:
        write(ratings)


if __name__ == "__main__":
    main()
