"""Tables for friends: the link, which follows the table from game to game, and playing again."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import Any

from coeurs.api import clock
from coeurs.api.models.problems import Code
from coeurs.api.models.tables import Tally, TallyLine
from coeurs.api.refusals import RefusalError
from coeurs.api.refusals.tournaments import NO_GUESTS
from coeurs.api.services.games import Games
from coeurs.api.services.players import Identity, Players
from coeurs.api.services.room import Room
from coeurs.api.services.rooms import Rooms
from coeurs.api.storage.tables import StoredTables
from coeurs.api.tables import lobby, rematch, seating
from coeurs.api.tables.labels import labels
from coeurs.api.tables.secrecy import check_no_tournament
from coeurs.api.tables.table import Seat, Table, with_quick_replies
from coeurs.engine.words import Text

_BAD_INVITE = Text(
    "This invite is not valid for this table.",
    "Cette invitation n’est pas valable pour cette table.",
)


class FriendsTables:
    def __init__(self, stored: StoredTables, rooms: Rooms, players: Players, games: Games) -> None:
        self._stored, self._rooms, self._players, self._games = stored, rooms, players, games

    async def invite(self, game_id: str, giver: Identity, any_phase: bool) -> str:
        table = (await self._games.room_of(game_id, giver.player)).table
        check_no_tournament(table, NO_GUESTS)
        if not (any_phase and table.settings.for_friends):
            seating.check_waiting(table)
        return await self._stored.issue(game_id, giver.token)

    async def follow(self, game_id: str, invite: str) -> Room:
        """Where a link leads: to the latest game of its table."""
        room = await self._linked(game_id)
        if not await self._stored.admits(room.table.settings.table_id, invite):
            raise RefusalError(Code.FORBIDDEN, _BAD_INVITE)
        room = await self._latest(room)
        await room.tidy()
        return room

    async def join(
        self,
        game_id: str,
        invite: str,
        caller: Identity | None,
        name: str | None,
        seat: int | None = None,
    ) -> tuple[Identity, Room]:
        room = await self.follow(game_id, invite)
        own = await self.last_seat(room.table, caller and caller.player)
        if not (caller and room.table.has(caller.player)):
            linked = await self._linked(game_id)
            if caller and linked.table.has(caller.player) and not room.table.open_seats:
                return caller, linked  # The table has gone on without them.
            lobby.free_seat(room.table, clock.stamp(), own, seat)  # Before making a new player.
        async with self._players.named(caller, name) as (identity, name):
            await self._sit(room, Seat(player=identity.player, name=name), own, seat)
        return identity, room

    async def last_seat(self, table: Table, player: str | None) -> int | None:
        """Where the player sat in the game before this lobby, if they did."""
        if player and table.open_seats and table.settings.previous_id:
            previous = await self._rooms.find(table.settings.previous_id)
            if previous and previous.table.has(player):
                return previous.table.seat_of(player)
        return None

    async def rematch(self, game_id: str, player: str) -> tuple[Room, bool]:
        """The game that follows a finished one, begun at once, and whether it is new."""
        room = await self._games.room_of(game_id, player)
        # Nobody is seated with strangers, or with a rating at stake, without saying yes.
        if room.table.settings.public or room.table.settings.rated:
            return await self.again(game_id, player)
        following, new = await self._next(room, player, rematch.next_game)
        return await self._seated_in(following, room, player), new

    async def again(self, game_id: str, player: str) -> tuple[Room, bool]:
        """Like `rematch`, but by way of a lobby in which each person says yes for themself."""
        room = await self._games.room_of(game_id, player)
        latest = await self._latest(room)
        finished_it = latest.table.game.winner is not None and latest.table.has(player)
        if latest is not room and not finished_it:
            return await self._seated_in(latest, room, player), False
        draw_up = partial(rematch.next_lobby, presence=latest.presence, now=clock.stamp())
        following, new = await self._next(latest, player, draw_up)
        return await self._seated_in(following, latest, player), new

    async def tally(self, table: Table, player: str) -> Tally:
        results = await self._stored.results(table.settings.table_id)
        by_player = defaultdict[str, list[Any]](list)
        for result in results:
            by_player[result.player_id].append(result)
        seated = {who: seat for seat, who in table.people()}
        order = sorted(by_player, key=lambda who: seated.get(who, len(table.seats)))
        shown = labels((by_player[who][-1].name for who in order), len(table.seats))
        lines = [
            TallyLine(
                name=name,
                seat=seated.get(who),
                you=who == player,
                played=len(by_player[who]),
                won=sum(result.won for result in by_player[who]),
            )
            for who, name in zip(order, shown, strict=True)
        ]
        games = len({result.game_id for result in results})
        return Tally(games=games, people=sorted(lines, key=lambda line: -line.won))

    async def _linked(self, game_id: str) -> Room:
        """The game that a link names, or another of its table if that one has been erased."""
        if room := await self._rooms.current(game_id):
            return room
        heir = game_id.isascii() and game_id.isalnum() and await self._stored.heir_of(game_id)
        return await self._rooms.open(heir or "")

    async def _latest(self, room: Room) -> Room:
        """Each game names the next, and the database gives a start near the end of that chain."""
        await room.refresh()
        if room.table.attendance.rematch:
            last = await self._stored.latest_game(room.table.settings.table_id)
            room = (await self._rooms.current(last) if last else None) or room
        while next_id := room.table.attendance.rematch:
            following = await self._rooms.current(next_id)
            # The last person at a table may have gone on alone, in a game that is not for others.
            if not (following and following.table.settings.for_friends):
                break
            room = following
        return room

    async def _next(
        self, room: Room, player: str, draw_up: Callable[[Table, str], Table]
    ) -> tuple[Room, bool]:
        """A next game is replaced if it has been erased, or is another person's solo game."""
        while True:
            seen = room.table
            next_id = seen.attendance.rematch
            following = await self._rooms.current(next_id) if next_id else None
            if following and (following.table.settings.for_friends or following.table.has(player)):
                return following, False
            table = with_quick_replies(draw_up(seen, player))
            await room.change(partial(rematch.announce, seen, player, table), table)
            if room.table.attendance.rematch == table.settings.id:
                return self._rooms.launch(table), True

    async def _seated_in(self, following: Room, room: Room, player: str) -> Room:
        if not following.table.has(player):
            own = room.table.seat_of(player)
            await self._sit(following, room.table.seats[own], own)
        following.presence.note_call(player)
        following.wake()
        return following

    async def _sit(
        self, room: Room, person: Seat, own: int | None, seat: int | None = None
    ) -> None:
        room.presence.note_call(person.player or "")
        await room.change(lambda table: lobby.join(table, person, room.presence, own, seat))
