"""The public tables that have yet to start. A row comes and goes in the same commit as the log."""

from collections.abc import Iterator, Sequence
from typing import Any

import sqlalchemy as sa

from coeurs.api.storage.drivers.database import Database
from coeurs.api.storage.schema import deadlines, games, public_lobbies, seats
from coeurs.api.tables.table import Table

_ORDER = public_lobbies.c.created_at, public_lobbies.c.game_id


def lobby_rows(table: Table) -> list[dict[str, object]]:
    """Storing a quick table raises ConflictError while another is open."""
    settings = table.settings
    row = {"game_id": settings.id, "created_at": table.now, "quick": settings.quick or None}
    return [dict(row)] if settings.public and not table.attendance.started else []


def unlisting(before: Table, after: Table) -> Iterator[sa.Executable]:
    if after.settings.public and after.attendance.started and not before.attendance.started:
        yield public_lobbies.delete().filter_by(game_id=after.settings.id)


class StoredPublicTables:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def occupied(self, limit: int, after: tuple[int, str] = (0, "")) -> Sequence[Any]:
        """The `created_at` and `game_id` of the lobbies with someone in them, oldest first."""
        created_at, game_id = after
        return await self._database.read(
            sa.select(*_ORDER)
            .join_from(public_lobbies, deadlines, deadlines.c.game_id == public_lobbies.c.game_id)
            .where(deadlines.c.due_at.is_not(None))
            .where(sa.tuple_(*_ORDER) > sa.tuple_(sa.literal(created_at, sa.BigInteger), game_id))
            .order_by(*_ORDER)
            .limit(limit)
        )

    async def quick(self) -> str | None:
        query = sa.select(public_lobbies.c.game_id).filter_by(quick=True)
        game_id: str | None = await self._database.value(query)
        return game_id

    async def unlist(self, game_id: str) -> None:
        await self._database.execute(public_lobbies.delete().filter_by(game_id=game_id))

    async def latest_of(self, player: str, limit: int) -> list[str]:
        """The public games among a player's latest, the latest first."""
        latest = await self._database.read(
            sa.select(games.c.id, games.c.fill_after)
            .join_from(seats, games)
            .where(seats.c.player_id == player)
            .order_by(seats.c.created_at.desc())
            .limit(limit)
        )
        return [game.id for game in latest if game.fill_after]
