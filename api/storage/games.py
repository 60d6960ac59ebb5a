"""Games and their logs, to rows and back."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from datetime import date
from functools import partial
from typing import Any

import sqlalchemy as sa

from coeurs.api.storage.damage import decoding
from coeurs.api.storage.deadlines import first_deadline, moved_deadline
from coeurs.api.storage.drivers.backend import ConflictError
from coeurs.api.storage.drivers.database import Database
from coeurs.api.storage.erasing import erase_game_at
from coeurs.api.storage.logs import Line, lines_after
from coeurs.api.storage.public_tables import lobby_rows, unlisting
from coeurs.api.storage.ratings import counting
from coeurs.api.storage.schema import (
    deadlines,
    entries,
    games,
    invites,
    packing_queue,
    public_lobbies,
    seats,
    standings,
)
from coeurs.api.storage.standings import opening_row, updates
from coeurs.api.storage.tables import invite_row
from coeurs.api.storage.tournament_hands import scoring
from coeurs.api.tables.attendance import Act, SeatChange
from coeurs.api.tables.table import (
    Claim,
    Entry,
    Fixture,
    Replay,
    Retried,
    Seat,
    Settings,
    Table,
    Undo,
    new_table,
)
from coeurs.bots import Level
from coeurs.bots.advice import FULL_STRENGTH, STRENGTHS
from coeurs.engine import Card, Pass, Play, Rules
from coeurs.engine.checks import check_type
from coeurs.engine.passing import Direction
from coeurs.engine.pbn import from_pbn, to_pbn

TURN_SECONDS = 0.001
"""A replay works for this long before it lets others through."""
PAUSE_SECONDS = 0.001
GAMES_AT_ONCE = 200

_FIXTURE = "tournament", "round", "table_number"


class StoredGames:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._replaying = asyncio.Lock()

    async def add(self, table: Table, invite: str | None = None) -> None:
        """Raises ConflictError if it is a player's second daily game of a date."""
        given = [invite_row(table.settings.id, invite)] if invite else []
        await self._database.insert({**game_rows(table), invites: given})

    async def append(self, before: Table, after: Table, rematch: Table | None = None) -> None:
        """Commit what the log has gained. Raises ConflictError if it has grown, or is gone."""
        rows = game_rows(rematch) if rematch else {entries: [], packing_queue: []}
        rows[packing_queue] += _to_pack(after)
        rows[entries] += _log_rows(after, len(before.log))
        await self._database.insert(
            {**rows, **updates(before, after), **moved_deadline(after)},
            *_reseating(before, after),
            *unlisting(before, after),
            *scoring(before, after),
            then=counting(before, after),
            notice=("log", after.settings.id, len(after.log)),
        )

    async def remove(self, table: Table) -> None:
        """Raises ConflictError if its log has grown, or is gone."""
        game_id = table.settings.id
        erase = partial(erase_game_at, game_id=game_id, length=len(table.log))
        if not await self._database.transact(erase, notice=("removed", game_id)):
            raise ConflictError("the game has changed")

    async def table(self, game_id: str) -> Table | None:
        """None if there is no such game. Raises RefusalError if it cannot be read."""
        if rows := await self._seat_rows(game_id):
            with decoding(game_id):
                check_type("created_at", rows[0].created_at, int)
                table = _seated(new_table(_settings(rows[0]), ()), rows)
            return await self.caught_up(table._replace(now=rows[0].created_at))
        return None

    async def caught_up(self, table: Table) -> Table | None:
        """The table with whatever its log has gained, or None if the game has been deleted."""
        game_id = table.settings.id
        while lines := await lines_after(self._database, game_id, known := len(table.log)):
            with decoding(game_id):
                table = await self.replayed(table, _timed_entries(lines, len(table.seats)))
            if not any(isinstance(entry, SeatChange) for entry in table.log[known:]):
                return table
            # These seats match the log if the next read finds that nobody has come or gone.
            if not (rows := await self._seat_rows(game_id)):
                return None
            with decoding(game_id):
                table = _seated(table, rows)
        return None if lines is None else table

    async def replayed(self, table: Table, timed: Iterator[tuple[Entry, int]]) -> Table:
        """The table after these entries. Replays take turns, and leave time between two turns."""
        replay, began = Replay(table), time.perf_counter()
        for entry, at in timed:
            replay.add(entry, at)
            if time.perf_counter() - began > TURN_SECONDS:
                # The pause is under the lock, so that many replays delay a move no more than one.
                async with self._replaying:
                    await asyncio.sleep(PAUSE_SECONDS)
                began = time.perf_counter()
        return replay.table()

    async def of_player(self, player: str) -> AsyncIterator[Any]:
        """The `game_id`, `seat` and `created_at` of each of a player's games, oldest first."""
        order = seats.c.created_at, seats.c.game_id
        first = sa.select(*order, seats.c.seat).filter_by(player_id=player).order_by(*order)
        query = first = first.limit(GAMES_AT_ONCE)
        while rows := await self._database.read(query):
            for row in rows:
                yield row
            query = first.where(sa.tuple_(*order) > rows[-1][:2])

    async def with_latest_names(self, table: Table) -> Table:
        query = sa.select(seats.c.player_id, seats.c.name).filter_by(game_id=table.settings.id)
        names = {row.player_id: row.name for row in await self._database.read(query)}
        renamed = tuple(
            each._replace(name=names.get(each.player, each.name)) for each in table.seats
        )
        return table if renamed == table.seats else table._replace(seats=renamed)

    async def _seat_rows(self, game_id: str) -> Sequence[Any]:
        return await self._database.read(
            sa.select(games, seats.c.level.label("seat_level"))
            .add_columns(*seats.c["seat", "player_id", "name"])
            .outerjoin_from(games, seats)
            .where(games.c.id == game_id)
            .order_by(seats.c.seat)
        )


def _settings(row: Any) -> Settings:
    # SQLite lets any column hold any type. The values that are not parsed below are checked here.
    seconds = dict.fromkeys(("cover_after", "turn_seconds", "fill_after"), int)
    for name, kind in {"daily": date, "retried": dict, **seconds}.items():
        if (value := getattr(row, name)) is not None:
            check_type(name, value, kind)
    if row.strength not in (None, *STRENGTHS):
        raise ValueError(f"Expert has no strength {row.strength!r}")
    return Settings(
        id=row.id,
        level=Level(row.level),
        strength=row.strength or FULL_STRENGTH,
        seed=row.seed,
        rules=Rules.read(row.rules),
        deals=tuple(from_pbn(deal, Rules.read(row.rules)) for deal in row.deals),
        first_pass=Direction(row.first_pass),
        chosen_deals=row.chosen_deals,
        practice=row.practice,
        rated=row.rated,
        daily=row.daily,
        cover_after=row.cover_after,
        wait_for_absent=row.wait_for_absent,
        turn_seconds=row.turn_seconds,
        plays_on=row.plays_on,
        fill_after=row.fill_after,
        quick=row.quick,
        previous_id=row.previous_id,
        first_id=row.first_id,
        retried=row.retried and Retried(**row.retried),
        tournament=row.tournament and Fixture(row.tournament, row.round, row.table_number),
    )


def _seated(table: Table, rows: Sequence[Any]) -> Table:
    if [row.seat for row in rows] != list(table.settings.rules.seats):
        raise ValueError("its seats are not those of its rules")
    return table._replace(seats=tuple(map(_seat, rows)))


def _seat(row: Any) -> Seat:
    check_type("name", row.name or "", str)
    return Seat(row.seat_level and Level(row.seat_level), row.player_id, row.name)


def game_rows(table: Table) -> dict[sa.Table | sa.Update, list[dict[str, object]]]:
    settings = table.settings
    game = {
        **vars(settings),
        "strength": settings.written_strength.get("strength"),
        "rules": settings.rules.written(),
        "deals": [to_pbn(deal) for deal in settings.deals],
        "retried": settings.retried and settings.retried._asdict(),
        **dict(zip(_FIXTURE, settings.tournament or (None, None, None), strict=True)),
        "created_at": table.now,
    }
    common = {"game_id": settings.id, "daily": settings.daily, "created_at": table.now}
    return {
        games: [game],
        seats: [{**common, "seat": n, **_sitter(seat)} for n, seat in enumerate(table.seats)],
        entries: _log_rows(table, 0),
        standings: [opening_row(table, seat) for seat, _ in table.people()],
        packing_queue: _to_pack(table),
        deadlines: first_deadline(table),
        public_lobbies: lobby_rows(table),
    }


def _to_pack(table: Table) -> list[dict[str, object]]:
    over = table.game.winner is not None
    return [{"game_id": table.settings.id, "length": len(table.log)}] if over else []


def _sitter(seat: Seat) -> dict[str, object]:
    return {"level": seat.level, "player_id": seat.player, "name": seat.name}


def _reseating(before: Table, after: Table) -> Iterator[sa.Executable]:
    if before.seats is after.seats:
        return
    changed = [n for n, seat in enumerate(after.seats) if seat != before.seats[n]]
    for number in changed:
        where = {"game_id": after.settings.id, "seat": number}
        yield seats.update().filter_by(**where).values(_sitter(after.seats[number]))
        yield standings.delete().filter_by(**where)
    for number in changed:  # Only now, since two people may have swapped.
        if after.seats[number].player:
            yield standings.insert().values(opening_row(after, number))


def _log_rows(table: Table, stored: int) -> list[dict[str, object]]:
    common = {"game_id": table.settings.id, "created_at": table.now}
    return [
        {**common, "number": number, "seat": entry.seat, **_encode(entry)}
        for number, entry in enumerate(table.log[stored:], stored + 1)
    ]


def _encode(entry: Entry) -> dict[str, object]:
    match entry:
        case Play():
            return {"kind": "play", "data": str(entry.card)}
        case Pass():
            return {"kind": "pass", "data": " ".join(entry.cards)}
        case Undo():
            return {"kind": "undo", "data": ""}
        case Claim():
            return {"kind": "claim", "data": ""}
        case SeatChange():
            return {"kind": entry.act.value, "data": entry.detail}


def _timed_entries(lines: Iterable[Line], seat_count: int) -> Iterator[tuple[Entry, int]]:
    for kind, seat, data, at in lines:
        if seat not in range(seat_count) or type(data) is not str or type(at) is not int:
            raise ValueError(f"an entry is malformed: {(kind, seat, data, at)}")
        yield _decode(kind, seat, data), at


def _decode(kind: str, seat: int, data: str) -> Entry:
    match kind:
        case "play":
            return Play(seat, Card(data))
        case "pass":
            return Pass(seat, tuple(map(Card, data.split())))
        case "undo":
            return Undo(seat)
        case "claim":
            return Claim(seat)
    return SeatChange(seat, Act(kind), data)
