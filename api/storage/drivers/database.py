"""The database: opening and migrating it, reading, and committing many writes at once."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import aclosing, asynccontextmanager, suppress
from functools import partial
from importlib.util import find_spec
from operator import itemgetter
from typing import Any, NamedTuple

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.ext.asyncio import AsyncConnection

from coeurs.api.storage.drivers.backend import (
    Backend,
    ConflictError,
    DiskFullError,
    Notice,
    StorageError,
    T,
    TransientError,
    Work,
)
from coeurs.api.storage.drivers.sqlite import Sqlite, file_at
from coeurs.api.storage.schema import metadata

MAX_BATCH = 256
RETRIES = 2
VERDICT_SECONDS = 1
FULL_SECONDS = 60
"""How long a write that found no room counts against the database, if no other succeeds."""

Rows = Mapping[sa.Table | sa.Update, Sequence[Mapping[str, object]]]
"""Rows to insert into tables, and then values for updates. A batch runs each statement once."""

# Servers that insert in the same order cannot each wait for a key that the other holds.
_KEYS = {table: itemgetter(*table.primary_key.columns.keys()) for table in metadata.sorted_tables}

logger = logging.getLogger(__name__)


class _Write(NamedTuple):
    rows: Rows
    work: Work[Any] | None
    notice: Notice | None
    done: asyncio.Future[Any]


class Database:
    """There is one writer. Whatever arrives during a commit goes into the next one together."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self.server_id, self.listen = backend.server_id, backend.listen
        self._waiting: list[_Write] = []
        self._writer: asyncio.Task[None] | None = None
        self._quiet_until = self._verdict_until = self._full_until = 0.0
        self._verdict: asyncio.Task[StorageError | None] | None = None

    async def read(
        self, query: sa.Executable, values: Mapping[str, object] | None = None
    ) -> Sequence[Any]:
        async def attempt() -> Sequence[Any]:
            async with self._backend.reading() as connection:
                return (await connection.execute(query, values)).all()

        return await self._tried(attempt)

    async def value(self, query: sa.Executable) -> Any:
        """The first column of the first row, or None."""
        rows = await self.read(query)
        return rows[0][0] if rows else None

    async def insert(
        self,
        rows: Rows,
        *also: sa.Executable,
        then: Work[None] | None = None,
        notice: Notice | None = None,
    ) -> None:
        """Returns once the rows are committed, together with any other statements and work."""

        async def work(connection: AsyncConnection) -> None:
            for statement in also:
                await connection.execute(statement)
            if then:
                await then(connection)

        await self._enqueue(rows, work if also or then else None, notice)

    async def execute(self, *statements: sa.Executable, notice: Notice | None = None) -> None:
        await self.insert({}, *statements, notice=notice)

    async def transact(self, work: Work[T], notice: Notice | None = None) -> T:
        """What `work` returns, once it is committed."""
        result: T = await self._enqueue({}, work, notice)
        return result

    async def check(self) -> None:
        """Raises StorageError unless it can be read and written. Callers share one trial."""
        now = asyncio.get_running_loop().time()
        if now < self._full_until:
            raise DiskFullError("the last write found no room")  # The trial's might find some.
        if not self._verdict or (self._verdict.done() and now >= self._verdict_until):
            self._verdict = asyncio.create_task(self._trial())
        if error := await asyncio.shield(self._verdict):
            raise type(error)(*error.args)

    async def _trial(self) -> StorageError | None:
        try:
            await self.read(sa.text("SELECT id FROM games LIMIT 1"))
            await self.transact(self._backend.try_writing)
        except StorageError as error:
            return error if isinstance(error, DiskFullError) else StorageError(*error.args)
        finally:
            self._verdict_until = asyncio.get_running_loop().time() + VERDICT_SECONDS
        return None

    async def aclose(self) -> None:
        if self._verdict:
            await asyncio.wait([self._verdict])
        if self._writer:
            await self._writer
        await self._backend.aclose()

    def _enqueue(
        self, rows: Rows, work: Work[Any] | None, notice: Notice | None
    ) -> asyncio.Future[Any]:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(rows, work, notice, done))
        self._writer = self._writer or asyncio.create_task(self._write_waiting())
        return done

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            await self._write(batch)
        self._writer = None

    async def _write(self, batch: list[_Write]) -> None:
        notices = [write.notice for write in batch if write.notice]
        try:
            results = await self._tried(lambda: self._backend.commit(partial(_run, batch), notices))
        except Exception as error:
            if isinstance(error, ConflictError) and len(batch) > 1:
                # Only the write at fault may fail: halve the batch until it stands alone.
                await self._write(batch[: len(batch) // 2])
                await self._write(batch[len(batch) // 2 :])
                return
            if isinstance(error, DiskFullError) and any(write.rows for write in batch):
                self._full_until = asyncio.get_running_loop().time() + FULL_SECONDS
            for write in batch:
                if not write.done.cancelled():
                    write.done.set_exception(error)
        else:
            if any(write.rows for write in batch):
                self._full_until = 0.0
            for write, result in zip(batch, results, strict=True):
                if not write.done.cancelled():
                    write.done.set_result(result)

    async def _tried(self, attempt: Callable[[], Awaitable[T]]) -> T:
        try:
            for _ in range(RETRIES):
                with suppress(TransientError):
                    return await attempt()
            return await attempt()
        except StorageError as error:
            now = asyncio.get_running_loop().time()
            if not isinstance(error, ConflictError) and now >= self._quiet_until:
                logger.error("The database failed: %s", error)
                self._quiet_until = now + 1  # An outage fails every call alike.
            raise


async def _run(batch: list[_Write], connection: AsyncConnection) -> list[Any]:
    gathered: dict[sa.Table | sa.Update, list[Mapping[str, object]]] = {t: [] for t in _KEYS}
    for write in batch:
        for target, rows in write.rows.items():
            gathered.setdefault(target, []).extend(rows)
    for target, rows in gathered.items():
        if isinstance(target, sa.Update):
            await connection.execute(target, rows)
        elif rows:
            await connection.execute(target.insert(), sorted(rows, key=_KEYS[target]))
    return [write.work and await write.work(connection) for write in batch]


@asynccontextmanager
async def open_database(url: str) -> AsyncIterator[Database]:
    """The database at an address, brought up to date. Raises StorageError."""
    backend = _backend(url)
    async with aclosing(Database(backend)) as database:
        await backend.migrate(_upgrade)
        yield database


def open_unchanged(url: str) -> aclosing[Database]:
    """The database with whatever tables it has. Raises StorageError."""
    return aclosing(Database(_backend(url)))


def _backend(url: str) -> Backend:
    if url.startswith(("postgresql://", "postgres://")):
        if not find_spec("asyncpg"):
            raise StorageError("PostgreSQL needs its driver: pip install '.[postgresql]'")
        from coeurs.api.storage.drivers.postgresql import Postgresql

        return Postgresql(url)
    if not (file := file_at(url)):
        raise StorageError(
            "its address must be sqlite:/// followed by the path of a file,"
            " or postgresql://user:password@host/name"
        )
    return Sqlite(file)


def _upgrade(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "coeurs.api.storage:migrations")
    try:
        command.upgrade(config, "head")
    except CommandError as error:
        raise StorageError(f"a newer Cœurs or another program made it ({error})") from error
    # A database that can be read but not written should fail now, not at the first move.
    connection.exec_driver_sql("UPDATE alembic_version SET version_num = version_num")
