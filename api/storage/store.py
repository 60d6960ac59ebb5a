"""Players and tables, to rows and back."""

import time
from dataclasses import asdict
from datetime import date

import sqlalchemy as sa

from coeurs.api.storage.database import Database
from coeurs.api.storage.schema import entries, games, players, seats, tokens
from coeurs.api.table import Entry, Seat, Settings, Table, new_table, replay
from coeurs.bots import Level
from coeurs.engine import Card, Pass, Play, Rules


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def check(self) -> None:
        """Raises StorageError if the database cannot be read."""
        await self._database.read(sa.select(games.c.id).limit(1))

    async def add_player(self, player: str, digest: str) -> None:
        await self._database.insert(
            {
                players: [{"id": player, "created_at": _now()}],
                tokens: [{"digest": digest, "player_id": player}],
            }
        )

    async def player(self, digest: str) -> str | None:
        return await self._one_id(sa.select(tokens.c.player_id).filter_by(digest=digest))

    async def daily_game(self, player: str, day: date) -> str | None:
        return await self._one_id(sa.select(seats.c.game_id).filter_by(player_id=player, daily=day))

    async def add_game(self, table: Table) -> None:
        """Raises ConflictError if it is a player's second daily game of a date."""
        settings, now = table.settings, _now()
        game = {**settings._asdict(), "rules": asdict(settings.rules), "created_at": now}
        seated = [
            {
                "game_id": settings.id,
                "seat": number,
                "level": seat.level,
                "player_id": seat.player,
                "name": seat.name,
                "daily": settings.daily,
                "created_at": now,
            }
            for number, seat in enumerate(table.seats)
        ]
        await self._database.insert({games: [game], seats: seated, entries: _log_rows(table, 0)})

    async def append(self, table: Table, stored: int) -> None:
        """Commit the log past its first `stored` entries. Raises ConflictError if it has grown."""
        if rows := _log_rows(table, stored):
            await self._database.insert({entries: rows})

    async def table(self, game_id: str) -> Table | None:
        sitting = seats.c.level.label("seat_level"), seats.c.player_id, seats.c.name
        rows = await self._database.read(
            sa.select(games, *sitting)
            .join_from(games, seats)
            .where(games.c.id == game_id)
            .order_by(seats.c.seat)
        )
        if not rows:
            return None
        game, rules = rows[0], Rules(**rows[0].rules)
        settings = Settings(
            game.id, Level(game.level), game.seed, rules, game.chosen_deals, game.daily
        )
        seated = tuple(
            Seat(row.seat_level and Level(row.seat_level), row.player_id, row.name) for row in rows
        )
        return replay(new_table(settings, seated), await self.entries(game_id, 0))

    async def entries(self, game_id: str, known: int) -> list[Entry]:
        """A game's log, past its first `known` entries."""
        rows = await self._database.read(
            sa.select(entries.c.kind, entries.c.seat, entries.c.data)
            .where(entries.c.game_id == game_id, entries.c.number > known)
            .order_by(entries.c.number)
        )
        return [_decode(*row) for row in rows]

    async def _one_id(self, query: sa.Executable) -> str | None:
        rows = await self._database.read(query)
        return str(rows[0][0]) if rows else None


def _log_rows(table: Table, stored: int) -> list[dict[str, object]]:
    common = {"game_id": table.settings.id, "created_at": _now()}
    return [
        {**common, "number": number, **_encode(entry)}
        for number, entry in enumerate(table.log[stored:], stored + 1)
    ]


def _encode(entry: Entry) -> dict[str, object]:
    if isinstance(entry, Play):
        return {"kind": "play", "seat": entry.seat, "data": str(entry.card)}
    return {"kind": "pass", "seat": entry.seat, "data": " ".join(entry.cards)}


def _decode(kind: str, seat: int, data: str) -> Entry:
    match kind:
        case "play":
            return Play(seat, Card(data))
        case "pass":
            return Pass(seat, tuple(map(Card, data.split())))
    raise ValueError(f"the log has an entry of unknown kind {kind!r}")


def _now() -> int:
    return time.time_ns() // 1_000_000
