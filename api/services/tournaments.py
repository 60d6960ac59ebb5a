"""Running a tournament: its entrants, its rounds and its closing."""

import asyncio
import re
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from cachetools import LRUCache

from coeurs.api import clock
from coeurs.api.middleware import rates
from coeurs.api.models.problems import Code
from coeurs.api.models.tournaments import MAX_ENTRANTS, MAX_OPEN, Entrant
from coeurs.api.refusals import RefusalError, bad_field
from coeurs.api.refusals import tournaments as why
from coeurs.api.services.games import Games
from coeurs.api.services.players import Identity, Players
from coeurs.api.services.room import Room
from coeurs.api.services.rooms import Rooms
from coeurs.api.services.tasks import Tasks, outcome_of
from coeurs.api.storage.drivers.backend import StorageError
from coeurs.api.storage.tournaments import StoredTournaments
from coeurs.api.tables import quitting, seating
from coeurs.api.tables.duplicate import views
from coeurs.api.tables.duplicate.ledger import Ledger, Placing
from coeurs.api.tables.duplicate.seating import Round, seat_round
from coeurs.api.tables.duplicate.tournament import Tournament
from coeurs.api.tables.secrecy import is_sealed
from coeurs.api.tables.table import Seat, Table

CLOSING_SECONDS = 1
"""How often a server looks for a tournament whose time is up."""
KEPT_ROWS = 200_000
"""Enough for the largest tournament, or for hundreds of a club's size."""

_ID = re.compile("[0-9a-f]{20}")


class Tournaments:
    """The database decides between servers. The locks here only save one server from racing itself.

    So a change that the database turns down is decided again, on what it then holds.
    """

    def __init__(
        self, stored: StoredTournaments, rooms: Rooms, games: Games, players: Players, tasks: Tasks
    ) -> None:
        self._stored, self._rooms, self._games = stored, rooms, games
        self._players, self._tasks = players, tasks
        self._ledgers: LRUCache[str, Ledger] = LRUCache(KEPT_ROWS, lambda ledger: ledger.size)
        self._reading = WeakValueDictionary[str, asyncio.Lock]()
        self._writing = WeakValueDictionary[str, asyncio.Lock]()

    async def create(self, caller: Identity | None, new: Tournament) -> tuple[Identity, Ledger]:
        caller = caller or await self._players.create()
        async with self._turn(caller.player):
            if await self._stored.count_open(caller.player) >= MAX_OPEN:
                raise RefusalError(Code.FORBIDDEN, why.TOO_MANY_OPEN.filled(most=MAX_OPEN))
            if not await self._stored.add(new._replace(organiser_id=caller.player)):
                raise RefusalError(Code.UNAUTHORIZED)
        return caller, await self._ledger(new.id)

    async def of_player(self, player: str) -> list[dict[str, Any]]:
        return [
            {**views.facts(tournament, entrants, player), "entered": entered}
            for tournament, entrants, entered in await self._stored.of_player(player)
        ]

    async def download(self, player: str) -> AsyncIterator[dict[str, Any]]:
        for tournament, *_ in await self._stored.of_player(player, limit=None):
            with suppress(RefusalError):  # It has just expired.
                yield views.own_part(await self._ledger(tournament.id), player)

    async def read_by(self, tournament_id: str, player: str) -> Ledger:
        """For the organiser and the entrants."""
        ledger = await self._ledger(tournament_id)
        if player != ledger.tournament.organiser_id:
            ledger.entrant(player)
        return ledger

    async def run_by(self, tournament_id: str, player: str) -> Ledger:
        ledger = await self._ledger(tournament_id)
        if player != ledger.tournament.organiser_id:
            raise RefusalError(Code.FORBIDDEN, why.ORGANISER_ONLY)
        return ledger

    async def follow(self, tournament_id: str, invite: str) -> Ledger:
        ledger = await self._ledger(tournament_id)
        if not ledger.tournament.admits(invite):
            raise RefusalError(Code.FORBIDDEN, why.BAD_INVITE)
        return ledger

    async def join(
        self, tournament_id: str, invite: str, caller: Identity | None, name: str | None
    ) -> tuple[Identity, Ledger]:
        ledger = await self.follow(tournament_id, invite)
        if caller and ledger.entry_of(caller.player):
            return caller, ledger
        ledger.check_not_removed(caller.player if caller else "")
        _check_room(ledger)  # Before making a new player.
        if not (name or (caller and (await self._players.profile(caller.player)).name)):
            raise bad_field("name", why.NAME_NEEDED)
        async with self._players.named(caller, name) as (identity, name):
            async with self._turn(tournament_id):
                await self._stored.enter(tournament_id, identity.player, name or "")
            if not (ledger := await self._ledger(tournament_id)).entry_of(identity.player):
                _check_room(ledger)
                await self._players.profile(identity.player)
                ledger.entrant(identity.player)
        return identity, ledger

    async def rename(self, tournament_id: str, player: str, number: int, name: str) -> Entrant:
        ledger = await self.run_by(tournament_id, player)
        entrant = ledger.entrants.get(number)
        if not (entrant and entrant.player_id):
            raise RefusalError(Code.NOT_FOUND, why.NO_SUCH_ENTRANT)
        shown = await self._stored.rename(tournament_id, entrant, name)
        self._rooms.outdate_for(entrant.player_id)
        return Entrant(id=number, name=shown, hands=ledger.hands_over()[number])

    async def remove(self, tournament_id: str, player: str, number: int) -> None:
        (ledger := await self.run_by(tournament_id, player)).check_open()
        if not (entrant := ledger.entrants.get(number)):
            raise RefusalError(Code.NOT_FOUND, why.NO_SUCH_ENTRANT)
        if not await self._stored.remove(tournament_id, number):
            raise RefusalError(Code.GAME_OVER, why.CLOSED)
        latest = (await self._ledger(tournament_id)).latest.get(number)
        if latest and (removed := entrant.player_id):
            # Their game may be over. If this fails otherwise, the clock covers their seat.
            with suppress(RefusalError, StorageError):
                room = await self._games.room_of(latest.game_id, removed)
                await room.change(lambda table: quitting.resign(table, removed))

    async def start_round(self, tournament_id: str, player: str, wanted: int | None) -> Ledger:
        ledger = await self.run_by(tournament_id, player)
        wanted = wanted or ledger.tournament.round + 1
        async with self._turn(player):
            while True:
                ledger = await self._ledger(tournament_id)
                _check_next_round(ledger, wanted)
                tables = await asyncio.to_thread(_seated, ledger)
                if await self._deal(ledger, wanted, dict(enumerate(tables, 1))):
                    return await self._ledger(tournament_id)

    async def game(self, tournament_id: str, player: str) -> Room:
        """The player's game under way. In a challenge, failing that, the next round's."""
        while True:
            ledger = await self._ledger(tournament_id)
            own, tournament = ledger.entrant(player), ledger.tournament
            ledger.check_open()
            if playing := ledger.playing.get(own.number):
                room = await self._games.room_of(playing.game_id, player)
                await room.change(lambda table: seating.reclaim(table, player))
                return room
            reached = tournament.round if tournament.live else ledger.round_of(own)
            if reached == tournament.rounds:
                raise RefusalError(Code.GAME_OVER, why.NOTHING_LEFT_TO_PLAY)
            if tournament.live:
                raise RefusalError(Code.WRONG_PHASE, why.WAIT_FOR_A_ROUND)
            rates.spend(rates.Rate.CHALLENGES)
            alone = own.number, *[None] * (tournament.rules.players - 1)
            if rooms := await self._deal(ledger, reached + 1, {own.number: alone}):
                return rooms[0]

    async def close(self, tournament_id: str, player: str) -> Ledger:
        await self.run_by(tournament_id, player)
        await self._close(tournament_id)
        return await self._ledger(tournament_id)

    async def close_overdue(self) -> bool:
        """A chore."""
        if tournament_id := await self._stored.overdue():
            await self._close(tournament_id)
        return tournament_id is not None

    async def close_before_a_late_move(self, table: Table) -> None:
        """The chore lags, most of all after a restart. A move that is in time reads nothing."""
        if (fixture := table.settings.tournament) and is_sealed(table):
            known = self._ledgers.get(fixture.id)
            if not known or known.tournament.closes_at <= clock.stamp():
                with suppress(RefusalError):  # It is damaged, which its games outlive.
                    await self._ledger(fixture.id)

    async def _close(self, tournament_id: str) -> None:
        async def work() -> None:
            async with self._turn(tournament_id):
                try:
                    await self._stored.close(tournament_id)
                finally:  # The commit may be in doubt.
                    self._rooms.outdate_tournament(tournament_id)

        await outcome_of(self._tasks.start(work()))

    async def _deal(
        self, ledger: Ledger, number: int, seated: dict[int, Sequence[int | None]]
    ) -> list[Room]:
        """Begin a round at these tables. With no rooms, the database has turned it down."""
        tournament = ledger.tournament
        tables, placings = await asyncio.to_thread(_dealt, ledger, number, seated)
        async with self._turn(tournament.id):
            if not await self._stored.seat(tournament, tables, placings):
                return []
            return [self._rooms.launch(table) for table in tables]

    async def _ledger(self, tournament_id: str) -> Ledger:
        """As the database has it now. While that is unchanged, it costs the reading of one row."""
        latest = await self._latest(tournament_id)
        if not latest.closed and latest.closes_at <= clock.stamp():
            await self._close(tournament_id)
            latest = await self._latest(tournament_id)
        if ledger := self._kept(latest):
            return ledger
        # Those who wait here share the next reading, however many hands end meanwhile.
        async with self._reading.setdefault(tournament_id, asyncio.Lock()):
            if ledger := self._kept(latest):
                return ledger
            latest = await self._latest(tournament_id)
            contents = await self._stored.contents(latest, self._ledgers.get(tournament_id))
            ledger = await asyncio.to_thread(Ledger, latest, *contents)
            self._ledgers[tournament_id] = ledger
            return ledger

    def _kept(self, latest: Tournament) -> Ledger | None:
        ledger = self._ledgers.get(latest.id)
        return ledger if ledger and ledger.tournament.revision >= latest.revision else None

    async def _latest(self, tournament_id: str) -> Tournament:
        if _ID.fullmatch(tournament_id) and (found := await self._stored.get(tournament_id)):
            return found
        self._ledgers.pop(tournament_id, None)
        raise RefusalError(Code.NOT_FOUND, why.NO_SUCH_TOURNAMENT)

    def _turn(self, key: str) -> asyncio.Lock:
        """Joins go one at a time, so that moves are committed between them."""
        return self._writing.setdefault(key, asyncio.Lock())


def _check_room(ledger: Ledger) -> None:
    ledger.check_open()
    if ledger.joined >= MAX_ENTRANTS:
        raise RefusalError(Code.TABLE_FULL, why.FULL.filled(most=MAX_ENTRANTS))


def _check_next_round(ledger: Ledger, wanted: int) -> None:
    tournament = ledger.tournament
    ledger.check_open()
    for fault, refusal in (
        (not tournament.live, why.NO_ROUNDS_TO_START),
        (tournament.round == tournament.rounds, why.NO_ROUND_LEFT),
        (bool(ledger.playing), why.STILL_PLAYING),
        (wanted != tournament.round + 1, why.NOT_THE_NEXT_ROUND),
        (not _to_seat(ledger), why.NOBODY_TO_SEAT),
    ):
        if fault:
            raise RefusalError(Code.WRONG_PHASE, refusal)


def _to_seat(ledger: Ledger) -> list[int]:
    return [number for number, each in ledger.entrants.items() if each.player_id]


def _seated(ledger: Ledger) -> Round[int]:
    tournament = ledger.tournament
    earlier = [list(ledger.seating(n + 1).values()) for n in range(tournament.round)]
    return seat_round(_to_seat(ledger), tournament.rules.players, earlier)


def _dealt(
    ledger: Ledger, number: int, seated: dict[int, Sequence[int | None]]
) -> tuple[list[Table], list[Placing]]:
    people = {n: Seat(player=each.player_id, name=each.name) for n, each in ledger.entrants.items()}
    tables, placings = [], []
    for at, entrants in seated.items():
        table = ledger.tournament.table(number, at, [people.get(who or 0) for who in entrants])
        tables.append(table)
        placings += [
            Placing(who, number, at, seat, table.settings.id)
            for seat, who in enumerate(entrants)
            if who
        ]
    return tables, placings
