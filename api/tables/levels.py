"""When a player's results call for another level, or another strength of Expert."""

from collections.abc import Sequence
from typing import NamedTuple

from coeurs.bots import Level
from coeurs.bots.advice import FULL_STRENGTH, STRENGTHS

IN_A_ROW = 3
HEAVY_WIN = 20
"""The least lead over the runner-up, in points."""
HEAVY_LOSS = 50
"""The least gap between the winner and a player who came last."""


class Rung(NamedTuple):
    level: Level
    strength: int = FULL_STRENGTH


LADDER = [
    *(Rung(level) for level in Level if level is not Level.EXPERT),
    *(Rung(Level.EXPERT, strength) for strength in STRENGTHS),
]


class Result(NamedTuple):
    """How a game against computers ended for the person in `seat`."""

    rung: Rung
    seat: int
    totals: Sequence[int]
    resigned: bool = False

    @property
    def step(self) -> int:
        """1 for a heavy win, -1 for a heavy loss, or else 0."""
        others = list(self.totals)
        own = others.pop(self.seat)
        if self.resigned:
            return 0
        if own + HEAVY_WIN <= min(others):
            return 1
        return -1 if own >= max(*others, min(others) + HEAVY_LOSS) else 0


def suggested(results: Sequence[Result]) -> Rung | None:
    """The rung to try after these games, the latest first.

    Someone who has had the same run earlier among them has already been asked, and is left alone.
    """
    marks = [(result.rung, result.step) for result in results]
    if not marks:
        return None
    runs = [at for at in range(len(marks)) if marks[at : at + IN_A_ROW] == marks[:1] * IN_A_ROW]
    rung, step = marks[0]
    beside = LADDER.index(rung) + step
    return LADDER[beside] if runs == [0] and step and 0 <= beside < len(LADDER) else None
