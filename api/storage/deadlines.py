"""When each game with a clock must next be looked at. It is committed with the log."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from coeurs.api import clock
from coeurs.api.storage.drivers.database import Database, Rows
from coeurs.api.storage.schema import deadlines
from coeurs.api.tables.deadlines import next_deadline
from coeurs.api.tables.table import Table

_UPDATE = deadlines.update().filter_by(game_id=sa.bindparam("game"))


def first_deadline(table: Table) -> list[dict[str, object]]:
    if not table.settings.turn_seconds:
        return []
    return [{"game_id": table.settings.id, "due_at": next_deadline(table)}]


def moved_deadline(table: Table) -> Rows:
    if not table.settings.turn_seconds:
        return {}
    return {_UPDATE: [{"game": table.settings.id, "due_at": next_deadline(table)}]}


class StoredDeadlines:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def passed(self, limit: int) -> Sequence[Any]:
        """The `game_id` and `due_at` of the games that have waited longest."""
        due = sa.select(deadlines).where(deadlines.c.due_at <= clock.stamp())
        return await self._database.read(due.order_by(deadlines.c.due_at).limit(limit))

    async def put_off(self, game_id: str, seen: int, until: int | None) -> None:
        """It does nothing if a commit has moved the deadline since it was `seen`."""
        unmoved = deadlines.update().filter_by(game_id=game_id, due_at=seen)
        await self._database.execute(unmoved.values(due_at=until))
