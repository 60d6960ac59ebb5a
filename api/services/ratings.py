"""A player's rating and opponents, and the end of the rated games that were left."""

from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from coeurs.api import clock
from coeurs.api.models.problems import Code
from coeurs.api.models.ratings import (
    ABANDONED_DAYS,
    SETTLED_GAMES,
    Computer,
    Opponents,
    Rating,
    RatingChange,
)
from coeurs.api.refusals import RefusalError
from coeurs.api.services.rooms import Rooms
from coeurs.api.storage.ratings import StoredRatings, skill_in
from coeurs.api.tables import rated
from coeurs.api.tables.levels import LADDER, Rung
from coeurs.api.tables.skill import Skill, nearest_computer, of_computer
from coeurs.engine.words import Text

_NO_CHANGE = Text(
    "Only a rated game that you have finished has changed your rating.",
    "Seule une partie classée que vous avez terminée a modifié votre cote.",
)


class Ratings:
    def __init__(self, stored: StoredRatings, rooms: Rooms) -> None:
        self._stored, self._rooms = stored, rooms
        self._swept_to = ""

    async def of(self, player: str) -> Rating | None:
        skill = await self._stored.skill(player)
        return Rating(**rating_fields(skill)) if skill.games else None

    async def find_change(self, player: str, game_id: str) -> RatingChange | None:
        row = await self._stored.change(player, game_id)
        return row and RatingChange(**row._asdict(), rating=Rating(**rating_fields(skill_in(row))))

    async def change(self, player: str, game_id: str) -> RatingChange:
        if change := await self.find_change(player, game_id):
            return change
        raise RefusalError(Code.NOT_FOUND, _NO_CHANGE)

    async def opponents(self, player: str | None) -> Opponents:
        skill = await self._stored.skill(player) if player else Skill()
        return Opponents(
            computers=list(map(_computer, LADDER)), suggested=_computer(nearest_computer(skill))
        )

    async def end_abandoned(self) -> bool:
        """A chore. A game that cannot be ended is passed over until the next sweep."""
        since = clock.stamp(clock.now() - timedelta(days=ABANDONED_DAYS))
        idle = await self._stored.idle_games(since, self._swept_to)
        self._swept_to = idle[-1].game_id if idle else ""
        for game_id, log_length in idle:
            with suppress(RefusalError):
                if room := await self._rooms.current(game_id):
                    await room.change(partial(rated.abandoned, log_length=log_length))
        return bool(idle)


def rating_fields(skill: Skill) -> dict[str, Any]:
    return {
        "value": skill.value,
        "provisional": skill.games < SETTLED_GAMES,
        "games": skill.games,
        "margin": skill.margin,
    }


def _computer(rung: Rung) -> Computer:
    return Computer(**rung._asdict(), value=of_computer(rung).value)
