"""A table in play. Every change takes one road: decide, commit, publish."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from coeurs.api import clock
from coeurs.api.models.problems import Code
from coeurs.api.pool import Pool
from coeurs.api.presence import Presence
from coeurs.api.refusals import NO_SUCH_GAME, RefusalError
from coeurs.api.storage.database import ConflictError
from coeurs.api.storage.store import Store
from coeurs.api.table import EMPTY, Table, extend, with_quick_replies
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


Decision = Callable[[Table], Table]
"""What a table becomes. It may raise RefusalError, and be asked again of a later table."""


class Room:
    """`table` is always a committed state, so it can be read at any time with no lock."""

    def __init__(self, table: Table, store: Store, pool: Pool, tasks: Tasks) -> None:
        self.table = table
        self.presence = Presence()
        self.reviews: dict[tuple[int, int], Progress] = {}
        self._store, self._pool, self._tasks = store, pool, tasks
        self._lock = asyncio.Lock()
        self._watchers: set[asyncio.Event] = set()
        self._computers: asyncio.Task[None] | None = None

    async def change(self, decide: Decision, rematch: Table | None = None) -> Table:
        """Commit what `decide` adds to the log, and return the table that it was added to.

        The work goes on if the caller is cancelled: a commit is never left unpublished.
        """
        return await outcome_of(self._tasks.start(self._commit(decide, rematch)))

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

    def wake(self) -> None:
        """Set the computers going, if it is their turn and they are not thinking already."""
        if not self._computers and any(self.table.computers_due()):
            self._computers = self._tasks.start(self._play_computers())

    def tick(self) -> None:
        """Time alone can make a seat coverable."""
        if self.table.settings.for_friends:
            self.alert()

    def report(self, progress: Progress) -> None:
        self.reviews[progress.seat, progress.hand_number] = progress
        self.alert()

    def alert(self) -> None:
        for changed in self._watchers:
            changed.set()

    @contextmanager
    def watch(self, player: str) -> Iterator[asyncio.Event]:
        """A flag raised at each change. Watchers read the table, so nothing queues up for them."""
        changed = asyncio.Event()
        self.presence.enter(player)
        self.alert()
        self._watchers.add(changed)
        try:
            yield changed
        finally:
            self._watchers.remove(changed)
            self.presence.leave(player)
            self.alert()

    async def _commit(self, decide: Decision, rematch: Table | None = None) -> Table:
        async with self._lock:
            while True:
                before = self.table
                try:
                    after = with_quick_replies(decide(before._replace(now=clock.stamp())))
                    if len(after.log) > len(before.log):
                        await self._store.append(before, after, rematch)
                        self._publish(after)
                    return before
                # If another process has moved first, decide again on what it left.
                except (RefusalError, ConflictError):
                    if not await self._catch_up():
                        raise

    async def _catch_up(self) -> bool:
        """A deleted game is left with four empty seats."""
        table = await self._store.caught_up(self.table)
        if table is None:
            self._publish(self.table._replace(seats=(EMPTY,) * 4))
            raise RefusalError(Code.NOT_FOUND, NO_SUCH_GAME)
        if missed := table is not self.table:
            self._publish(table)
        return missed

    def _publish(self, table: Table) -> None:
        self.table = table
        self.alert()
        self.wake()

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
    """The table may have moved on while the computer was thinking, or its person come back."""
    due = any(position == known for position, _ in table.computers_due())
    return extend(table, known.move(cards)) if due else table
