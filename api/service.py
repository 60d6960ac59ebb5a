"""The table service: it creates games, and finds the room of each."""

import re
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, closing
from datetime import date
from weakref import WeakValueDictionary

from cachetools import LRUCache

from coeurs.api import daily
from coeurs.api.coach import Coach
from coeurs.api.models.problems import Code
from coeurs.api.par import Pars
from coeurs.api.players import Players
from coeurs.api.pool import Pool
from coeurs.api.refusals import NO_SUCH_GAME, RefusalError
from coeurs.api.room import Room
from coeurs.api.storage.database import ConflictError, open_database
from coeurs.api.storage.store import Store
from coeurs.api.table import Seat, Settings, Table, new_table, with_quick_replies
from coeurs.api.tasks import Tasks
from coeurs.bots import warm_up

HOT_GAMES = 4_000

_GAME_ID = re.compile("[0-9a-f]{20}")


class Service:
    def __init__(self, store: Store, pool: Pool, hot_games: int = HOT_GAMES) -> None:
        self.store, self.players = store, Players(store.accounts)
        self.pool, self._tasks = pool, Tasks()
        self.pars = Pars(store.challenge, pool, self._tasks)
        self.coach = Coach(store.reviews, pool, self._tasks)
        # A game has one room for as long as anything uses it, even once the cache has let it go.
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._hot: LRUCache[str, Room] = LRUCache(hot_games)

    async def create(self, settings: Settings, person: Seat) -> Room:
        seats = (person, *[Seat(settings.level)] * 3)
        table = with_quick_replies(new_table(settings, seats))
        await self.store.add_game(table)
        room = self._keep(self._room(table))
        room.wake()
        return room

    async def daily(self, player: str, name: str | None, day: date) -> tuple[Room, bool]:
        """The player's game of that day, and whether it is new."""
        while not (begun := await self.store.challenge.game_of(player, day)):
            try:
                person = Seat(player=player, name=name)
                return await self.create(daily.settings_of(day), person), True
            except ConflictError:
                # The same player asked twice at once, and the other call was first.
                if not await self.store.challenge.game_of(player, day):
                    raise
        room, _ = await self.sit(begun, player)
        return room, False

    async def sit(self, game_id: str, player: str) -> tuple[Room, int]:
        """A game's room and the player's seat. A game cut off on a computer's turn goes on."""
        room = self._hot.get(game_id) or self._keep(await self._find(game_id))
        seat = room.table.seat_of(player)
        room.wake()
        return room, seat

    async def delete_player(self, player: str) -> None:
        await self.players.delete(player)
        for game_id, room in list(self._rooms.items()):
            if any(seat.player == player for seat in room.table.seats):
                await room.reseat()
                if not room.table.people():
                    self._hot.pop(game_id, None)
                    self._rooms.pop(game_id, None)

    async def aclose(self) -> None:
        await self._tasks.aclose()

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
