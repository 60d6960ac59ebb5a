"""The database: opening and migrating it, reading, and committing many writes at once."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import aclosing, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import orjson
import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from coeurs.api.storage.schema import metadata

MAX_BATCH = 256

Rows = Mapping[sa.Table, Sequence[Mapping[str, object]]]
"""Rows to insert, all or none."""

T = TypeVar("T")
Work = Callable[[AsyncConnection], Awaitable[T]]
"""Statements to run in a transaction. It may be rolled back and run again."""

_PARENTS_FIRST = metadata.sorted_tables

logger = logging.getLogger(__name__)


class StorageError(Exception):
    """The database cannot be read or written. The message is one line."""


class ConflictError(StorageError):
    """Another writer was first."""


class _Write(NamedTuple):
    rows: Rows
    work: Work[Any] | None
    done: asyncio.Future[Any]


class Database:
    """There is one writer. Whatever arrives during a commit goes into the next one together."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._waiting: list[_Write] = []
        self._writer: asyncio.Task[None] | None = None

    async def read(
        self, query: sa.Executable, values: Mapping[str, object] | None = None
    ) -> Sequence[Any]:
        with _storage_errors(logged=True):
            async with self._engine.connect() as connection:
                return (await connection.execute(query, values)).all()

    async def value(self, query: sa.Executable) -> Any:
        """The first column of the first row, or None."""
        rows = await self.read(query)
        return rows[0][0] if rows else None

    async def insert(self, rows: Rows, *also: sa.Executable) -> None:
        """Returns once the rows are committed, together with any other statements."""

        async def work(connection: AsyncConnection) -> None:
            for statement in also:
                await connection.execute(statement)

        await self._enqueue(rows, work if also else None)

    async def execute(self, *statements: sa.Executable) -> None:
        await self.insert({}, *statements)

    async def transact(self, work: Work[T]) -> T:
        """What `work` returns, once it is committed."""
        result: T = await self._enqueue({}, work)
        return result

    async def aclose(self) -> None:
        if self._writer:
            await self._writer
        await self._engine.dispose()

    def _enqueue(self, rows: Rows, work: Work[Any] | None) -> asyncio.Future[Any]:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(rows, work, done))
        self._writer = self._writer or asyncio.create_task(self._write_waiting())
        return done

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            await self._write(batch)
        self._writer = None

    async def _write(self, batch: list[_Write]) -> None:
        try:
            results = await self._commit(batch)
        except Exception as error:
            if isinstance(error, ConflictError) and len(batch) > 1:
                # Only the write at fault may fail: halve the batch until it stands alone.
                await self._write(batch[: len(batch) // 2])
                await self._write(batch[len(batch) // 2 :])
                return
            for write in batch:
                if not write.done.cancelled():
                    write.done.set_exception(error)
        else:
            for write, result in zip(batch, results, strict=True):
                if not write.done.cancelled():
                    write.done.set_result(result)

    async def _commit(self, batch: list[_Write]) -> list[Any]:
        with _storage_errors(logged=True):
            async with self._engine.begin() as connection:
                for table in _PARENTS_FIRST:
                    if rows := [row for write in batch for row in write.rows.get(table, ())]:
                        await connection.execute(table.insert(), rows)
                return [write.work and await write.work(connection) for write in batch]


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    """The database at `sqlite:///path`, brought up to date. Raises StorageError."""
    engine = _sqlite_engine(url)
    async with aclosing(Database(engine)) as database:
        with _storage_errors(logged=False):
            async with engine.begin() as connection:
                await connection.run_sync(_migrate)
        yield database


def _sqlite_engine(url: str) -> AsyncEngine:
    name = url.removeprefix("sqlite:///")
    if name in (url, "", ":memory:"):
        raise StorageError("its address must be sqlite:/// followed by the path of a file")
    path = Path(name).expanduser().absolute()
    if not path.parent.is_dir():
        raise StorageError(f"there is no folder {path.parent}")
    try:
        # When aiosqlite fails to open a file, its thread prints a traceback of its own.
        sqlite3.connect(path).close()
    except sqlite3.Error as error:
        raise StorageError(str(error)) from error
    engine = create_async_engine(
        sa.URL.create("sqlite+aiosqlite", database=str(path)),
        json_serializer=lambda value: orjson.dumps(value).decode(),
        json_deserializer=orjson.loads,
        hide_parameters=True,
    )
    sa.event.listen(engine.sync_engine, "connect", _tune_sqlite)
    return engine


def _tune_sqlite(connection: Any, _: object) -> None:
    # With NORMAL a commit survives a killed process. A power cut may lose the last few, whole.
    # Without secure_delete, a deleted player's rows would stay readable in the file.
    cursor = connection.cursor()
    for pragma in "journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=ON", "secure_delete=ON":
        cursor.execute(f"PRAGMA {pragma}")
    cursor.close()


def _migrate(connection: sa.Connection) -> None:
    # The driver would run DDL outside any transaction, and a kill could leave half a schema.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "coeurs.api.storage:migrations")
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise StorageError(f"a newer Cœurs or another program made it ({error})") from error
    # A file that can be read but not written should fail now, not at the first move.
    connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")


@contextmanager
def _storage_errors(logged: bool) -> Iterator[None]:
    try:
        yield
    except sa.exc.IntegrityError as error:
        raise ConflictError(str(error.orig)) from error
    except (sa.exc.DBAPIError, sa.exc.TimeoutError) as error:
        reason = str(getattr(error, "orig", error))
        if logged:
            logger.error("The database failed: %s", reason)
        raise StorageError(reason) from error
