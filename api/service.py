"""The table service: it creates games, and finds the room of each."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, closing
from datetime import date
from functools import partial
from weakref import WeakValueDictionary

from cachetools import LRUCache

from coeurs.api import daily, seating
from coeurs.api.coach import Coach
from coeurs.api.models.problems import Code
from coeurs.api.par import Pars
from coeurs.api.players import Players
from coeurs.api.pool import Pool
from coeurs.api.refusals import NO_SUCH_GAME, RefusalError
from coeurs.api.room import Room
from coeurs.api.storage.database import ConflictError, open_database
from coeurs.api.storage.store import Store
from coeurs.api.table import Seat, Settings, Table, with_quick_replies
from coeurs.api.tasks import Tasks
from coeurs.bots import warm_up
from coeurs.engine.words import Text

HOT_GAMES = 4_000
TICK_SECONDS = 0.5

_GAME_ID = re.compile("[0-9a-f]{20}")
_BAD_INVITE = Text(
    "This invite is not valid for this table.",
    "Cette invitation n’est pas valable pour cette table.",
)


class Service:
    def __init__(self, store: Store, pool: Pool, hot_games: int = HOT_GAMES) -> None:
        self.store, self.players = store, Players(store.accounts)
        self.pool, self._tasks = pool, Tasks()
        self.pars = Pars(store.challenge, pool, self._tasks)
        self.coach = Coach(store.reviews, pool, self._tasks)
        # A game has one room for as long as anything uses it, even once the cache has let it go.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._hot: LRUCache[str, Room] = LRUCache(hot_games)
        self._tasks.start(self._keep_time())

    async def create(
        self, settings: Settings, seats: tuple[Seat, ...], invite: str | None = None
    ) -> Room:
        table = with_quick_replies(seating.opened(settings, seats))
        await self.store.add_game(table, invite)
        room = self._keep(self._room(table))
        room.wake()
        return room

    async def daily(self, player: str, name: str | None, day: date) -> tuple[Room, bool]:
        """The player's game of that day, and whether it is new."""
        while not (begun := await self.store.challenge.game_of(player, day)):
            try:
                seats = (Seat(player=player, name=name), *[Seat(daily.LEVEL)] * 3)
                return await self.create(daily.settings_of(day), seats), True
            except ConflictError:
                # The same player asked twice at once, and the other call was first.
                if not await self.store.challenge.game_of(player, day):
                    raise
        return await self.sit(begun, player), False

    async def rematch(self, room: Room, player: str) -> tuple[Room, bool]:
        """The game that follows a finished one, and whether it is new."""
        new = False
        while not (game_id := room.table.company.rematch):
            rematch = with_quick_replies(seating.next_game(room.table, player))
            await room.change(partial(seating.announce, room.table, player, rematch), rematch)
            new = room.table.company.rematch == rematch.settings.id
        return await self.sit(game_id, player), new

    async def invited(self, game_id: str, invite: str) -> Room:
        room = await self._open(game_id)
        if not await self.store.invites.admits(game_id, invite):
            raise RefusalError(Code.FORBIDDEN, _BAD_INVITE)
        return room

    async def sit(self, game_id: str, player: str) -> Room:
        """The room of one of the player's games. A game cut off on a computer's turn goes on."""
        room = await self._open(game_id)
        room.table.seat_of(player)
        room.wake()
        return room

    async def delete_player(self, player: str) -> None:
        await self.players.delete(player)
        for game_id, room in list(self._rooms.items()):
            if room.table.has(player):
                try:
                    await room.refreshed()
                except RefusalError:
                    self._hot.pop(game_id, None)
                    self._rooms.pop(game_id, None)

    async def aclose(self) -> None:
        await self._tasks.aclose()

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            for room in list(self._rooms.values()):
                room.tick()

    async def _open(self, game_id: str) -> Room:
        return self._hot.get(game_id) or self._keep(await self._find(game_id))

    async def _find(self, game_id: str) -> Room:
        if room := self._rooms.get(game_id):
            return room
        if _GAME_ID.fullmatch(game_id) and (table := await self.store.table(game_id)):
            return self._room(table)
        raise RefusalError(Code.NOT_FOUND, NO_SUCH_GAME)

    def _room(self, table: Table) -> Room:
        room = Room(table, self.store, self.pool, self._tasks)
        return self._rooms.setdefault(table.settings.id, room)

    def _keep(self, room: Room) -> Room:
        self._hot[room.table.settings.id] = room
        return room


@asynccontextmanager
async def open_service(database_url: str, pool_size: int) -> AsyncIterator[Service]:
    async with open_database(database_url) as database:
        with closing(Pool(pool_size, warm_up)) as pool:
            async with aclosing(Service(Store(database), pool)) as service:
                yield service
