"""What a host asks of a database: that it is there, its figures, and who has a name."""

import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing
from datetime import timedelta
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa
from alembic.script import ScriptDirectory

from coeurs.api import clock
from coeurs.api.storage import migrations
from coeurs.api.storage.drivers.backend import StorageError
from coeurs.api.storage.drivers.database import Database, open_unchanged
from coeurs.api.storage.schema import games, players, seats, standings, tournaments
from coeurs.api.storage.usage import last_use

_NOT_OURS = "it holds no Cœurs data"


class Figures(NamedTuple):
    players: int
    recent_players: int
    """Those seen in the last 30 days."""
    being_erased: int
    games: int
    finished: int
    in_play: int
    tournaments: int
    open_tournaments: int
    size: int
    """In bytes, as is `reusable`, which only SQLite tells."""
    reusable: int | None


def sqlite_path(url: str) -> Path | None:
    name = url.removeprefix("sqlite:///")
    return None if name == url else Path(name).expanduser().absolute()


@asynccontextmanager
async def open_existing(url: str, any_release: bool = False) -> AsyncIterator[Database]:
    """It is never created, nor upgraded under a server that may be running. Raises StorageError."""
    if path := sqlite_path(url):
        _check_file(path)
    async with open_unchanged(url) as database:
        if not path and not await database.value(sa.text("SELECT to_regclass('seats')::text")):
            raise StorageError(_NOT_OURS)
        revision = await database.value(sa.text("SELECT version_num FROM alembic_version"))
        latest = ScriptDirectory(migrations.__path__[0]).get_current_head() or ""
        if revision != latest and not any_release:
            raise StorageError(
                "an older Cœurs made it, and `coeurs serve` must upgrade it first"
                if str(revision) < latest
                else "a newer Cœurs made it"
            )
        yield database


def _check_file(path: Path) -> None:
    if not path.is_file():
        raise StorageError("there is no such file")
    try:
        with closing(sqlite3.connect(path)) as file:
            ours = file.execute("SELECT 1 FROM sqlite_master WHERE name = 'seats'").fetchall()
    except sqlite3.Error as error:
        raise StorageError(str(error)) from error
    if not ours:
        raise StorageError(_NOT_OURS)


async def figures(database: Database) -> Figures:
    async def count(table: sa.Table, *conditions: sa.ColumnElement[bool]) -> int:
        query = sa.select(sa.func.count()).select_from(table).where(*conditions)
        return int(await database.value(query))

    def has(*conditions: sa.ColumnElement[bool]) -> sa.Exists:
        return sa.exists().where(standings.c.game_id == games.c.id, *conditions)

    there = players.c.erased_at.is_(None)
    recent = last_use(players) >= clock.stamp(clock.now() - timedelta(days=30))
    [(size, reusable)] = await database.read(
        sa.text(
            "SELECT pg_database_size(current_database()), NULL"
            if database.server_id
            else "SELECT page_count * page_size, freelist_count * page_size"
            " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
        )
    )
    return Figures(
        players=await count(players, there),
        recent_players=await count(players, there, recent),
        being_erased=await count(players, ~there),
        games=await count(games),
        finished=await count(games, has(), ~has(~standings.c.finished)),
        in_play=await count(games, has(~standings.c.finished, ~standings.c.waiting)),
        tournaments=await count(tournaments),
        open_tournaments=await count(tournaments, ~tournaments.c.closed),
        size=size,
        reusable=reusable,
    )


async def players_called(database: Database, spellings: Sequence[str]) -> Sequence[Any]:
    """The player with this id, or else all with this name in any of its spellings, oldest first.

    Each has an `id`, a `name`, a number of `games`, `created_at` and `used_at`.
    """
    played = sa.select(sa.func.count()).where(seats.c.player_id == players.c.id).scalar_subquery()
    query = (
        sa.select(*players.c["id", "name", "created_at"], last_use(players).label("used_at"))
        .add_columns(played.label("games"))
        .where(players.c.erased_at.is_(None))
        .order_by(players.c.created_at, players.c.id)
    )
    by_id = await database.read(query.where(players.c.id.in_(spellings)))
    return by_id or await database.read(query.where(players.c.name.in_(spellings)))
