"""The arithmetic of ratings. A game is three duels, one with each other seat."""

from collections.abc import Iterable
from functools import cache
from math import log, sqrt
from typing import TYPE_CHECKING, NamedTuple

from coeurs.api.tables.computer_ratings import COMPUTER_RATINGS
from coeurs.api.tables.levels import LADDER, Rung
from coeurs.bots import Level

if TYPE_CHECKING:
    from openskill.models import BradleyTerryFull

SCALE = 400 / log(10)
"""As in chess, whoever is 400 points higher finishes ahead ten times as often as behind."""
DRIFT = 4.0
"""How far a person's skill is taken to wander in a game, so that a rating never sets hard."""
MARGIN_IN_SIGMAS = 1.96 * sqrt(5 / 3)
"""The model takes the duels to be independent. But they share one total, and between equals the
number won varies 5/3 as much as that of three tosses of a coin."""


class Skill(NamedTuple):
    """What is believed of a player. By default, of one who has yet to play."""

    mu: float = COMPUTER_RATINGS[Level.MEDIUM][0]
    sigma: float = 250.0
    games: int = 0

    @property
    def value(self) -> int:
        return round(self.mu)

    @property
    def margin(self) -> int:
        """Half the width of the 95% interval."""
        return round(MARGIN_IN_SIGMAS * self.sigma)

    def after(self, place: int, others: Iterable[tuple["Skill", int]]) -> "Skill":
        """The belief after a game, given each other seat's skill and place. Equal places tie."""
        model, (skills, places) = _model(), zip((self, place), *others, strict=True)
        teams = [[model.rating(each.mu, each.sigma)] for each in skills]
        [own], *_ = model.rate(teams, ranks=list(places))
        return Skill(own.mu, own.sigma, self.games + 1)


def arena_name(rung: Rung) -> str:
    return f"{rung.level}:{rung.strength}" if rung.level is Level.EXPERT else rung.level


def of_computer(rung: Rung) -> Skill:
    """It is certain, and no game changes it."""
    return Skill(COMPUTER_RATINGS[arena_name(rung)][0], 0.0)


def nearest_computer(skill: Skill) -> Rung:
    return min(LADDER, key=lambda rung: abs(of_computer(rung).mu - skill.mu))


@cache
def _model() -> "BradleyTerryFull":
    """It is loaded by the first rated game to end, and not as the server starts.

    openskill's own `gamma` brakes the narrowing of sigma more and more as it narrows, which would
    leave the interval half as wide again after 50 games.
    """
    from openskill.models import BradleyTerryFull

    return BradleyTerryFull(beta=SCALE / sqrt(2), tau=DRIFT, gamma=lambda *_: 1.0)
