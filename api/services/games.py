"""Creating games, and bringing each player to the room of theirs."""

from contextlib import nullcontext

from coeurs.api.refusals import RefusalError
from coeurs.api.services.expiry import Usage
from coeurs.api.services.players import Identity, Players
from coeurs.api.services.pool import Pool
from coeurs.api.services.room import Room
from coeurs.api.services.rooms import Rooms
from coeurs.api.storage.games import StoredGames
from coeurs.api.storage.tables import invite_to
from coeurs.api.tables import lobby, views
from coeurs.api.tables.table import EMPTY, Entry, Seat, Settings, Table, with_quick_replies
from coeurs.bots import Level


class Games:
    def __init__(
        self, stored: StoredGames, rooms: Rooms, players: Players, pool: Pool, usage: Usage
    ) -> None:
        self._usage = usage
        self._stored, self._rooms, self._players, self._pool = stored, rooms, players, pool

    async def create_for(
        self, caller: Identity | None, name: str | None, settings: Settings, seats: list[Seat]
    ) -> tuple[Identity, Room, str | None]:
        """Seat the caller, new if need be, in the first empty seat. Friends get an invite."""
        expert = settings.searches and not settings.for_friends and Seat(Level.EXPERT) in seats
        with self._pool.place() if expert else nullcontext():
            async with self._players.named(caller, name) as (identity, name):
                seats[seats.index(EMPTY)] = Seat(player=identity.player, name=name)
                invite = invite_to(settings.id, identity.token) if settings.for_friends else None
                return identity, await self.create(settings, tuple(seats), invite), invite

    async def create(
        self, settings: Settings, seats: tuple[Seat, ...], invite: str | None = None
    ) -> Room:
        return await self.launch(lobby.opened(settings, seats), invite)

    async def launch(self, table: Table, invite: str | None = None) -> Room:
        """Store a new table, with whatever is already in its log."""
        table = with_quick_replies(table)
        await self._stored.add(table, invite)
        self._usage.created(table.settings.id)
        return self._rooms.launch(table)

    async def launch_after(self, table: Table, log: list[Entry]) -> Room:
        """Store a new table that begins with a log, which may be long."""
        timed = ((entry, table.now) for entry in log)
        return await self.launch(await self._stored.replayed(table, timed))

    async def room_of(
        self, game_id: str, player: str, to_move: bool = False, to_watch: bool = False
    ) -> Room:
        """The room of one of the player's games. A game cut off on a computer's turn goes on.

        Another server's notice may still be on its way, so the database is asked. A move can do
        without that: its commit finds out if it was decided on an old table.
        """
        try:
            room = await self._rooms.open(game_id)
            # Watchers are read after the table, and another call may be reading them just now.
            known = room.table.has(player) or (not to_move and player in room.presence.watchers)
            may_lag = room.many_servers or room.refreshing
            if room.stale or not known or (may_lag and not to_move):
                await room.refresh()
            if to_watch:
                views.viewer(room.table, room.presence, player)
            else:
                room.table.seat_of(player)
        except RefusalError:
            await self._players.profile(player)  # Another server may have just deleted them.
            raise
        await self._usage.opened(game_id)
        room.presence.note_call(player)
        room.wake()
        return room
