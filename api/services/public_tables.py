"""Sitting down with strangers: the list of public tables, a seat at one, and a seat at any."""

from collections.abc import Iterable
from contextlib import suppress

from coeurs.api import clock
from coeurs.api.models.problems import Code
from coeurs.api.models.public_tables import PublicTable, PublicTables
from coeurs.api.refusals import RefusalError, bad_field
from coeurs.api.services.games import Games
from coeurs.api.services.players import Identity, Players
from coeurs.api.services.room import Room
from coeurs.api.services.rooms import Rooms
from coeurs.api.storage.drivers.backend import ConflictError
from coeurs.api.storage.public_tables import StoredPublicTables
from coeurs.api.tables import lobby, public
from coeurs.api.tables.table import EMPTY, Seat
from coeurs.engine.words import Text

CANDIDATES = 20
"""How many of the oldest lobbies, and of a player's latest games, a quick seat is sought in."""
ATTEMPTS = 200
"""Each one that fails has lost to people who were seated, so this bounds only a fault."""

_TURNED_OFF = Text("This server has no public tables.", "Ce serveur n’a pas de tables publiques.")
_PRIVATE = Text(
    "This table is not public, so it takes an invite.",
    "Cette table n’est pas publique : il faut une invitation.",
)


class PublicSeating:
    def __init__(
        self,
        stored: StoredPublicTables,
        rooms: Rooms,
        players: Players,
        games: Games,
        allowed: bool,
        members_only: bool,
    ) -> None:
        self._stored, self._rooms, self._players, self._games = stored, rooms, players, games
        self._allowed, self._members_only = allowed, members_only

    def check_allowed(self) -> None:
        if not self._allowed:
            raise RefusalError(Code.FORBIDDEN, _TURNED_OFF)

    async def page(self, caller: Identity | None, cursor: str, limit: int) -> PublicTables:
        self.check_allowed()
        if self._members_only and not caller:
            raise RefusalError(Code.UNAUTHORIZED)
        created_at, _, game_id = cursor.partition("-")
        rows = await self._stored.occupied(limit + 1, (int(created_at), game_id))
        rooms = await self._readable(row.game_id for row in rows[:limit])
        return PublicTables(
            tables=[_listed(room) for room in rooms if _on_offer(room)],
            next="{}-{}".format(*rows[limit - 1]) if len(rows) > limit else None,
        )

    async def join(
        self, game_id: str, caller: Identity | None, name: str | None, seat: int | None
    ) -> tuple[Identity, Room]:
        """A seat at that very game, for someone with no invite."""
        room = await self._rooms.open(game_id)
        if not room.table.settings.public:
            raise bad_field("invite", _PRIVATE)
        self.check_allowed()
        await room.refresh()
        await room.tidy()
        if not (caller and room.table.has(caller.player)):
            lobby.free_seat(room.table, clock.stamp(), None, seat)  # Before making a new player.
        async with self._players.named(caller, name) as (identity, name):
            await _sit(room, Seat(player=identity.player, name=name), seat)
        return identity, room

    async def quick(self, caller: Identity | None, name: str | None) -> tuple[Identity, Room]:
        self.check_allowed()
        async with self._players.named(caller, name) as (identity, name):
            for _ in range(ATTEMPTS):
                if room := await self._seat_anywhere(identity.player, name):
                    return identity, room
            raise RefusalError(Code.RATE_LIMITED, retry_after=1)

    async def _seat_anywhere(self, player: str, name: str | None) -> Room | None:
        """None if others were faster. Every server tries the same tables in the same order."""
        person, oldest = Seat(player=player, name=name), await self._stored.occupied(CANDIDATES)
        quick_id = await self._stored.quick()
        # Read last: a first tap that has just started a table hides it from the two above.
        for room in await self._readable(await self._stored.latest_of(player, CANDIDATES)):
            if public.expects(room.table, player, clock.stamp()):
                room.presence.note_call(player)
                return room
        for room in await self._readable(row.game_id for row in oldest):
            if _on_offer(room) and public.suits_anyone(room.table.settings):
                return await _sit_if_free(room, person)
        if quick_id is None:
            with suppress(ConflictError):
                return await self._games.create(public.quick_settings(), (person, *[EMPTY] * 3))
            await self._players.profile(player)  # Or else they have just been erased.
            return None
        for room in await self._readable([quick_id]):
            if room.table.attendance.started or room.table.has_room_for_comings:
                return await _sit_if_free(room, person)
        await self._stored.unlist(quick_id)  # It can seat nobody, and must make way for another.
        return None

    async def _readable(self, game_ids: Iterable[str]) -> list[Room]:
        """Each as it stands by now, less any that is erased or damaged."""
        rooms = []
        for game_id in game_ids:
            with suppress(RefusalError):
                await (room := await self._rooms.open(game_id)).refresh()
                await room.tidy()
                rooms.append(room)
        return rooms


async def _sit(room: Room, person: Seat, seat: int | None = None) -> None:
    room.presence.note_call(person.player or "")
    await room.change(lambda table: lobby.join(table, person, room.presence, None, seat))


async def _sit_if_free(room: Room, person: Seat) -> Room | None:
    try:
        await _sit(room, person)
    except RefusalError as refusal:
        if refusal.code not in (Code.TABLE_FULL, Code.NOT_FOUND):
            raise
        return None
    return room


def _on_offer(room: Room) -> list[int]:
    return public.seats_on_offer(room.table, room.presence, clock.stamp())


def _listed(room: Room) -> PublicTable:
    table, settings = room.table, room.table.settings
    return PublicTable.model_validate(
        {
            **vars(settings),
            "rules": settings.rules.written(),
            "house_rules": settings.rules.unusual,
            "people": len(table.attendance.arrivals),
            "open_seats": _on_offer(room),
            "starts_at": public.starts_at(table),
        }
    )
