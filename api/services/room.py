"""A table in play. Every change takes one road: decide, commit, publish."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from typing import NamedTuple

from coeurs.api import clock
from coeurs.api.models.problems import Code
from coeurs.api.refusals import NO_SUCH_GAME, RefusalError
from coeurs.api.services.computers import play_computers
from coeurs.api.services.pool import Pool
from coeurs.api.services.tasks import Tasks, outcome_of
from coeurs.api.storage.drivers.backend import ConflictError, StorageError
from coeurs.api.storage.store import Store
from coeurs.api.tables.deadlines import up_to_date
from coeurs.api.tables.people import people_view
from coeurs.api.tables.presence import Presence
from coeurs.api.tables.table import EMPTY, Decision, Table, with_quick_replies

TAKE_OVER_SECONDS = 2
"""A computer's move is up to the server that took the last one. After this wait, any other
server on which someone is listening makes it, in case the first has died."""
KEPT_NEWS = 32
PASSERS_BY_SECONDS = 60
"""How long someone who neither sits nor watches is remembered: they may be about to."""


class News(NamedTuple):
    """A message for the sockets that is no part of the game, and is not stored."""

    number: int
    message: dict[str, object]
    seat: int | None
    """The one seat that it is for, if it is not for everyone."""


class Room:
    """`table` is always a committed state, so it can be read at any time with no lock.

    It is `stale` when the database may know more. It then catches up at once if a socket is
    listening, and otherwise at the next call.
    """

    def __init__(self, table: Table, store: Store, pool: Pool, tasks: Tasks) -> None:
        self.table, self.presence, self.stale = table, Presence(), False
        self.refreshing = False
        self.news: list[News] = []
        self.news_count = 0
        self._store, self._pool, self._tasks = store, pool, tasks
        self._lock = asyncio.Lock()
        self._in_play = False
        self._listeners: set[asyncio.Event] = set()
        self._computers: asyncio.Task[None] | None = None
        self._syncing: asyncio.Task[None] | None = None
        self.many_servers = store.many_servers
        self._shares_presence = store.many_servers and table.settings.for_friends
        self._unsaved: set[str] = set()  # Players whose presence the other servers lack.
        self._changed_at = time.monotonic()
        self._people: object = None  # What time alone changes, if known since the last alert.
        self._tidying: asyncio.Task[None] | None = None

    async def change(self, decide: Decision, rematch: Table | None = None) -> Table:
        """Commit what `decide` adds to the log, and return the table that it was added to.

        The work goes on if the caller is cancelled: a commit is never left unpublished.
        """
        return await outcome_of(self._tasks.start(self._commit(decide, rematch, asked=True)))

    async def tidy(self) -> None:
        """Let the table do what it does by itself. If that fails, the next tick tries again."""
        if self._untidy():
            with suppress(RefusalError, StorageError):
                await self.change(partial(up_to_date, presence=self.presence))

    async def remove(self, check: Callable[[Table], None]) -> None:
        """Delete the game, unless `check` refuses it as it then stands."""
        async with self._lock:
            try:
                while True:
                    check(self.table)
                    with suppress(ConflictError):
                        return await self._store.games.remove(self.table)
                    await self._catch_up()
            finally:
                self.outdate()

    async def settled(self) -> Table:
        """The table once the computers have moved as far as they can.

        With nobody to stop for they may play the whole game, which no call can wait out.
        """
        if self._computers and not self.table.attendance.deserted:
            await asyncio.shield(self._computers)
        return self.table

    async def refresh(self) -> None:
        """Learn all that other servers have committed so far."""
        async with self._lock:
            self.stale, self.refreshing = False, True
            try:
                await self._catch_up()
                if self.table.settings.for_friends:
                    await self._read_people()
            except BaseException:
                self.stale = True
                raise
            finally:
                self.refreshing = False

    def outdate(self) -> None:
        self.stale = True
        self._start_sync()

    def wake(self) -> None:
        """Set the computers going, if it is their turn and they are not thinking already."""
        if not self._computers and any(self.table.computers_due()):
            self._computers = self._tasks.start(self._play_computers())

    def tick(self) -> None:
        """Do what waits on time alone, and try again whatever has failed."""
        self._start_sync()
        if not self._listeners:
            return
        if time.monotonic() - self._changed_at > TAKE_OVER_SECONDS:
            self._changed_at = time.monotonic()
            self.wake()
        if self.table.settings.for_friends:
            if (people := people_view(self.table, self.presence, clock.stamp())) != self._people:
                self._alert()
                self._people = people
            if self._untidy() and (not self._tidying or self._tidying.done()):
                self._tidying = self._tasks.start(self.tidy())

    async def broadcast(self, message: dict[str, object], seat: int | None = None) -> None:
        """Send a message to this game's sockets, or to one seat's, on every server."""
        self.tell(message, seat)
        await self._store.tell_others("news", self.table.settings.id, message, seat)

    def tell(self, message: dict[str, object], seat: int | None) -> None:
        if self._listeners:
            self.news_count += 1
            self.news = [*self.news[1 - KEPT_NEWS :], News(self.news_count, message, seat)]
            self._alert()

    @contextmanager
    def listen(self, player: str) -> Iterator[asyncio.Event]:
        """A flag raised at each change. Listeners read the table, so nothing queues up for them."""
        changed = asyncio.Event()
        self._listeners.add(changed)
        self._count(player, +1)
        try:
            yield changed
        finally:
            self._listeners.remove(changed)
            self._count(player, -1)

    async def _commit(
        self, decide: Decision, rematch: Table | None = None, asked: bool = False
    ) -> Table:
        async with self._lock:
            while True:
                before = self.table
                try:
                    after = with_quick_replies(decide(before._replace(now=clock.stamp())))
                    if len(after.log) > len(before.log):
                        with self._admission(before, rematch or after) if asked else nullcontext():
                            await self._store.games.append(before, after, rematch)
                        self._publish(after)
                        self._in_play |= asked
                    self.wake()
                    return before
                # If another server has moved first, decide again on what it left.
                except (RefusalError, ConflictError):
                    if not await self._catch_up():
                        raise
                except StorageError:
                    self.stale = True  # The commit may be in doubt.
                    raise

    def _admission(self, before: Table, after: Table) -> AbstractContextManager[None]:
        """Only a change that starts a search needs a place in the pool, and may be refused."""
        needed = any(after.computers_due()) and not any(before.computers_due())
        return self._pool.place() if needed and after.settings.searches else nullcontext()

    async def _read_people(self) -> None:
        game_id = self.table.settings.id
        if self._shares_presence:
            self.presence.elsewhere = await self._store.presence.elsewhere(game_id)
        self.presence.watchers = await self._store.watchers.of(game_id)
        self.table = await self._store.games.with_latest_names(self.table)
        kept = {*(who for _, who in self.table.people()), *self.presence.watchers, *self._unsaved}
        self.presence.forget_all_but(kept, clock.stamp() - 1000 * PASSERS_BY_SECONDS)
        self._alert()

    def _untidy(self) -> bool:
        table = self.table._replace(now=clock.stamp())
        return not self.stale and up_to_date(table, self.presence) is not table

    async def _catch_up(self) -> bool:
        """A deleted game is left with empty seats, and stale for good."""
        table = await self._store.games.caught_up(self.table)
        if table is None:
            self.stale = True
            self.presence.watchers = {}
            self._publish(self.table._replace(seats=(EMPTY,) * len(self.table.seats)))
            raise RefusalError(Code.NOT_FOUND, NO_SUCH_GAME)
        if missed := table is not self.table:
            self._publish(table)
        return missed

    def _publish(self, table: Table) -> None:
        self.table, self._changed_at = table, time.monotonic()
        self._alert()

    def _alert(self) -> None:
        self._people = None
        for changed in self._listeners:
            changed.set()

    def _count(self, player: str, sockets: int) -> None:
        self.presence.count(player, sockets)
        if self._shares_presence:
            self._unsaved.add(player)
        self._alert()
        self._start_sync()

    def _behind(self) -> bool:
        return bool(self._unsaved or (self.stale and self._listeners))

    def _start_sync(self) -> None:
        if not self._syncing and self._behind():
            self._syncing = self._tasks.start(self._sync_with_database())

    async def _sync_with_database(self) -> None:
        """Tell the other servers who is here, and learn what they have done."""
        try:
            while self._behind():
                await self._save_presence()
                if self.stale:
                    await self.refresh()
        except (RefusalError, StorageError):
            pass  # The game is gone and its sockets are closing, or the next tick tries again.
        finally:
            self._syncing = None

    async def _save_presence(self) -> None:
        while self._unsaved:
            player = self._unsaved.pop()
            try:
                left_at = self.presence.left_here_at.get(player)
                await self._store.presence.save(self.table.settings.id, player, left_at)
            except Exception:
                self._unsaved.add(player)
                raise

    def _awaited(self) -> bool:
        """A game that was only created may have been left, and must not slow those in play."""
        return bool(self._listeners) or self._in_play

    async def _play_computers(self) -> None:
        try:
            await play_computers(lambda: self.table, self._commit, self._pool, self._awaited)
        finally:
            self._computers = None
