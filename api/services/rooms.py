"""The games that this server has in memory, kept in step with time and with other servers."""

import asyncio
import re
from weakref import WeakValueDictionary

from cachetools import LRUCache

from coeurs.api.models.problems import Code
from coeurs.api.refusals import NO_SUCH_GAME, RefusalError
from coeurs.api.services.pool import Pool
from coeurs.api.services.room import Room
from coeurs.api.services.tasks import SharedWork, Tasks
from coeurs.api.storage.store import Store
from coeurs.api.tables.table import Table

TICK_SECONDS = 0.5

_GAME_ID = re.compile("[0-9a-f]{20}")


class Rooms:
    def __init__(self, store: Store, pool: Pool, tasks: Tasks, hot_games: int) -> None:
        self._store, self._pool, self._tasks = store, pool, tasks
        # A game has one room for as long as anything uses it, even once the cache has let it go.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._hot: LRUCache[str, Room] = LRUCache(hot_games)
        self._loads = SharedWork[str, Room | None](tasks)
        tasks.start(self._keep_time())

    def launch(self, table: Table) -> Room:
        """The room of a game that has just been stored, with its computers set going."""
        room = self._add(table)
        room.wake()
        return room

    async def open(self, game_id: str) -> Room:
        if room := await self.find(game_id):
            return room
        raise RefusalError(Code.NOT_FOUND, NO_SUCH_GAME)

    async def find(self, game_id: str) -> Room | None:
        if room := self._hot.get(game_id):
            return room
        if room := self._rooms.get(game_id):
            return self._add(room.table)
        if not _GAME_ID.fullmatch(game_id):
            return None
        return await self._loads.result(game_id, lambda: self._load(game_id))

    async def current(self, game_id: str) -> Room | None:
        """The room with all that the database knows, or None if the game has been erased."""
        try:
            await (room := await self.open(game_id)).refresh()
        except RefusalError as refusal:
            if refusal.code is not Code.NOT_FOUND:
                raise
            return None
        return room

    def in_memory(self, game_id: str) -> Room | None:
        return self._rooms.get(game_id)

    def outdate_all(self) -> None:
        for room in list(self._rooms.values()):
            room.outdate()

    def outdate_for(self, player: str) -> None:
        """Have the rooms in which a player sits or watches read the database again."""
        for room in self._of(player):
            room.outdate()

    def outdate_tournament(self, tournament_id: str) -> None:
        for room in list(self._rooms.values()):
            if (fixture := room.table.settings.tournament) and fixture.id == tournament_id:
                room.outdate()

    def forget(self, player: str) -> None:
        """Let go of an erased player's games, and tell the sockets that are open on them."""
        for room in self._of(player):
            self._hot.pop(room.table.settings.id, None)
            room.outdate()

    async def _load(self, game_id: str) -> Room | None:
        if not (table := await self._store.games.table(game_id)):
            return None
        room = self._add(table)
        # A notice that came meanwhile found no room, and watchers are read apart.
        settings = table.settings
        room.stale = self._store.many_servers or settings.for_friends or bool(settings.tournament)
        return room

    def _of(self, player: str) -> list[Room]:
        rooms = list(self._rooms.values())
        return [
            room for room in rooms if room.table.has(player) or player in room.presence.watchers
        ]

    def _add(self, table: Table) -> Room:
        game_id, room = table.settings.id, Room(table, self._store, self._pool, self._tasks)
        room = self._hot[game_id] = self._rooms.setdefault(game_id, room)
        return room

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            self._tick()

    def _tick(self) -> None:
        for room in list(self._rooms.values()):
            room.tick()
