"""A table in play. Every change takes one road: decide, commit, publish."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from coeurs.api.models.problems import Code
from coeurs.api.pool import Pool
from coeurs.api.refusals import NO_SUCH_GAME, RefusalError
from coeurs.api.storage.database import ConflictError
from coeurs.api.storage.store import Store
from coeurs.api.table import Entry, Seat, Table, accept, extend, replay, with_quick_replies
from coeurs.api.tasks import Tasks, outcome_of
from coeurs.bots import choose
from coeurs.engine.cards import Cards
from coeurs.engine.position import Position

RETRY_SECONDS = 1

logger = logging.getLogger(__name__)


class Progress(NamedTuple):
    """How many of a seat's decisions in a hand have been reviewed."""

    seat: int
    hand_number: int
    done: int
    total: int


class Room:
    """`table` is always a committed state, so it can be read at any time with no lock."""

    def __init__(self, table: Table, store: Store, pool: Pool, tasks: Tasks) -> None:
        self.table = table
        self.reviews: dict[tuple[int, int], Progress] = {}
        self._store, self._pool, self._tasks = store, pool, tasks
        self._lock = asyncio.Lock()
        self._watchers: set[asyncio.Event] = set()
        self._computers: asyncio.Task[None] | None = None

    async def move(self, move: Entry, version: int | None) -> int:
        """Commit a person's move, and return the version just before it."""
        before = await self.change(lambda table: accept(table, move, version))
        return before.version

    async def change(self, decide: Callable[[Table], Table]) -> Table:
        """Commit what `decide` adds to the log, and return the table that it was added to.

        The work goes on if the caller is cancelled: a commit is never left unpublished.
        """
        return await outcome_of(self._tasks.start(self._commit(decide)))

    async def settled(self) -> Table:
        """The table once the computers have moved as far as they can."""
        if self._computers:
            await asyncio.shield(self._computers)
        return self.table

    async def refreshed(self) -> Table:
        """The table with whatever another process has added to its log."""
        async with self._lock:
            await self._catch_up()
        return self.table

    async def reseat(self) -> None:
        """Read again who sits where. A deleted game is left with four empty seats."""
        async with self._lock:
            seats = await self._store.seats(self.table.settings.id)
            self._publish(self.table._replace(seats=seats or (Seat(),) * 4))

    def wake(self) -> None:
        """Set the computers going, if it is their turn and they are not thinking already."""
        if not self._computers and any(self.table.computers_due()):
            self._computers = self._tasks.start(self._play_computers())

    def report(self, progress: Progress) -> None:
        self.reviews[progress.seat, progress.hand_number] = progress
        self._alert()

    @contextmanager
    def watch(self) -> Iterator[asyncio.Event]:
        """A flag raised at each change. Watchers read the table, so nothing queues up for them."""
        changed = asyncio.Event()
        self._watchers.add(changed)
        try:
            yield changed
        finally:
            self._watchers.remove(changed)

    async def _commit(self, decide: Callable[[Table], Table]) -> Table:
        async with self._lock:
            while True:
                before = self.table
                try:
                    after = with_quick_replies(decide(before))
                    await self._store.append(before, after)
                # If another process has moved first, decide again on what it left.
                except RefusalError:
                    if not await self._catch_up():
                        raise
                except ConflictError:
                    if not await self._catch_up():
                        raise RefusalError(Code.NOT_FOUND, NO_SUCH_GAME) from None
                else:
                    self._publish(after)
                    return before

    async def _catch_up(self) -> bool:
        missed = await self._store.entries(self.table.settings.id, len(self.table.log))
        if missed:
            self._publish(replay(self.table, missed))
        return bool(missed)

    def _publish(self, table: Table) -> None:
        self.table = table
        self._alert()
        self.wake()

    def _alert(self) -> None:
        for changed in self._watchers:
            changed.set()

    async def _play_computers(self) -> None:
        try:
            await self._commit(lambda table: table)
            while due := next(self.table.computers_due(), None):
                cards = await self._pool.run(choose, *due)
                await self._commit(partial(_if_still_due, due[0], cards))
        except RefusalError:
            pass  # The game was deleted while they were thinking.
        except Exception:
            # The person's move stands, so it is not refused. The next call wakes the computers.
            logger.exception("The computers could not move in game %s", self.table.settings.id)
            if self._watchers:
                self._tasks.start(self._wake_later())
        finally:
            self._computers = None

    async def _wake_later(self) -> None:
        await asyncio.sleep(RETRY_SECONDS)
        self.wake()


def _if_still_due(known: Position, cards: Cards, table: Table) -> Table:
    """The table may have moved on while the computer was thinking."""
    return extend(table, known.move(cards)) if table.position(known.seat) == known else table
