"""The leaderboard and the daily boards.

Only listed players have lines, so a page costs the same however many others there are. A player's
lines are written while their row is locked.
"""

from collections.abc import Sequence
from datetime import date
from typing import Any, NamedTuple

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from coeurs.api.storage.drivers.database import Database
from coeurs.api.storage.schema import board_lines, players, ratings, standings
from coeurs.api.tables.skill import Skill

LEADERBOARD = "ratings"
_LOST = 1_000_000
"""Added to the points of a daily game that was not won, to put it after all those that were."""


async def enter_rating(connection: AsyncConnection, player: str) -> None:
    line = {"player_id": player, "board": LEADERBOARD}
    await connection.execute(board_lines.delete().filter_by(**line))
    query = sa.select(ratings.c.mu).join(players).where(players.c.id == player, players.c.listed)
    if (mu := await connection.scalar(query)) is not None:
        await connection.execute(board_lines.insert(), {**line, "score": -Skill(mu).value})


async def enter_daily(
    connection: AsyncConnection, player: str, *only: sa.ColumnElement[bool]
) -> None:
    results = await connection.execute(
        sa.select(*standings.c["ranked_on", "game_id", "won", "points"])
        .join_from(standings, players)
        .where(players.c.id == player, players.c.listed, standings.c.ranked_on.is_not(None))
        .where(standings.c.finished, ~standings.c.resigned, *only)
    )
    lines = [
        {"board": str(day), "game_id": game_id, "score": points + (0 if won else _LOST)}
        for day, game_id, won, points in results
    ]
    if lines:
        await connection.execute(board_lines.insert().values(player_id=player), lines)


class Page(NamedTuple):
    lines: list[tuple[int, Any]]
    """Each with its place."""
    more: bool
    own_place: int | None


_BOARD, _ALL = sa.bindparam("board", type_=sa.Text), board_lines.alias()
_ORDER = "score", "player_id"
# The index alone is read to skip the earlier pages, and only this one's lines are joined.
_LINES = (
    sa.select(*board_lines.c[_ORDER])
    .where(board_lines.c.board == _BOARD)
    .order_by(*board_lines.c[_ORDER])
    .limit(sa.bindparam("limit"))
    .offset(sa.bindparam("skipped"))
    .subquery()
)
_PAGE = (
    sa.select(_LINES, players.c.name, *ratings.c["mu", "sigma", "games"])
    .select_from(_LINES.join(players, players.c.id == _LINES.c.player_id).outerjoin(ratings))
    .order_by(*_LINES.c[_ORDER])
)
_AHEAD = sa.select(sa.func.count()).where(
    _ALL.c.board == _BOARD, _ALL.c.score < board_lines.c.score
)
_PLACE = sa.select(_AHEAD.scalar_subquery() + 1).where(
    board_lines.c.board == _BOARD, board_lines.c.player_id == sa.bindparam("player")
)


def daily_result(line: Any) -> dict[str, Any]:
    return {"won": line.score < _LOST, "points": line.score % _LOST}


class StoredBoards:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def set_listed(self, player: str, listed: bool) -> None:
        """All their lines come or go at once, those of earlier days included."""

        async def work(connection: AsyncConnection) -> None:
            own = players.update().where(players.c.id == player, players.c.erased_at.is_(None))
            await connection.execute(own.values(listed=listed))
            await connection.execute(board_lines.delete().filter_by(player_id=player))
            await enter_rating(connection, player)
            await enter_daily(connection, player)

        await self._database.transact(work)

    async def page(self, day: date | None, skipped: int, limit: int, player: str | None) -> Page:
        """Of a day's board, or else of the leaderboard."""
        board = str(day or LEADERBOARD)
        values = {"board": board, "skipped": skipped, "limit": limit + 1}
        rows = await self._database.read(_PAGE, values)
        # The first line may be the equal of some on the page before.
        first = skipped and rows and await self._place(board, rows[0].player_id)
        lines = _placed(rows[:limit], skipped, first or skipped + 1)
        own = next((place for place, row in lines if row.player_id == player), None)
        return Page(lines, len(rows) > limit, own or await self._place(board, player))

    async def _place(self, board: str, player: str | None) -> int | None:
        rows = player and await self._database.read(_PLACE, {"board": board, "player": player})
        return int(rows[0][0]) if rows else None


def _placed(rows: Sequence[Any], skipped: int, first: int) -> list[tuple[int, Any]]:
    places: dict[int, int] = {row.score: first for row in rows[:1]}
    return [(places.setdefault(row.score, at), row) for at, row in enumerate(rows, skipped + 1)]
