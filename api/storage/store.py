"""Tables, to rows and back."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import sqlalchemy as sa

from coeurs.api import clock
from coeurs.api.storage.accounts import Accounts
from coeurs.api.storage.challenge import Challenge
from coeurs.api.storage.database import Database
from coeurs.api.storage.reviews import StoredReviews
from coeurs.api.storage.schema import entries, games, seats, standings
from coeurs.api.storage.standings import Standings, opening_rows, updates
from coeurs.api.table import Entry, Seat, Settings, Table, Undo, new_table, replay
from coeurs.bots import Level
from coeurs.engine import Card, Pass, Play, Rules
from coeurs.engine.pbn import from_pbn, to_pbn
from coeurs.engine.rules import Direction


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.accounts = Accounts(database)
        self.standings = Standings(database)
        self.challenge = Challenge(database)
        self.reviews = StoredReviews(database)

    async def check(self) -> None:
        """Raises StorageError if the database cannot be read."""
        await self._database.read(sa.select(games.c.id).limit(1))

    async def add_game(self, table: Table) -> None:
        """Raises ConflictError if it is a player's second daily game of a date."""
        settings, now = table.settings, clock.now()
        game = {
            **vars(settings),
            "rules": asdict(settings.rules),
            "deals": [to_pbn(deal) for deal in settings.deals],
            "created_at": clock.stamp(now),
        }
        seated = [
            {
                "game_id": settings.id,
                "seat": number,
                "level": seat.level,
                "player_id": seat.player,
                "name": seat.name,
                "daily": settings.daily,
                "created_at": clock.stamp(now),
            }
            for number, seat in enumerate(table.seats)
        ]
        await self._database.insert(
            {
                games: [game],
                seats: seated,
                entries: _log_rows(table, 0),
                standings: opening_rows(table, now),
            }
        )

    async def append(self, before: Table, after: Table) -> None:
        """Commit what the log has gained. Raises ConflictError if it has grown, or is gone."""
        if rows := _log_rows(after, len(before.log)):
            scored = len(after.game.finished) > len(before.game.finished)
            also = updates(after, clock.now()) if scored else ()
            await self._database.insert({entries: rows}, *also)

    async def table(self, game_id: str) -> Table | None:
        if rows := await self._seat_rows(game_id):
            table = new_table(_settings(rows[0]), tuple(map(_seat, rows)))
            return replay(table, await self.entries(game_id, 0))
        return None

    async def seats(self, game_id: str) -> tuple[Seat, ...]:
        """None at all if the game has been deleted."""
        return tuple(map(_seat, await self._seat_rows(game_id)))

    async def entries(self, game_id: str, known: int) -> list[Entry]:
        """A game's log, past its first `known` entries."""
        rows = await self._database.read(
            sa.select(entries.c.kind, entries.c.seat, entries.c.data)
            .where(entries.c.game_id == game_id, entries.c.number > known)
            .order_by(entries.c.number)
        )
        return [_decode(*row) for row in rows]

    async def _seat_rows(self, game_id: str) -> Sequence[Any]:
        return await self._database.read(
            sa.select(games, seats.c.level.label("seat_level"), seats.c.player_id, seats.c.name)
            .join_from(games, seats)
            .where(games.c.id == game_id)
            .order_by(seats.c.seat)
        )


def _settings(row: Any) -> Settings:
    return Settings(
        id=row.id,
        level=Level(row.level),
        seed=row.seed,
        rules=Rules(**row.rules),
        deals=tuple(map(from_pbn, row.deals)),
        first_pass=Direction(row.first_pass),
        chosen_deals=row.chosen_deals,
        practice=row.practice,
        daily=row.daily,
    )


def _seat(row: Any) -> Seat:
    return Seat(row.seat_level and Level(row.seat_level), row.player_id, row.name)


def _log_rows(table: Table, stored: int) -> list[dict[str, object]]:
    common = {"game_id": table.settings.id, "created_at": clock.stamp()}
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


def _decode(kind: str, seat: int, data: str) -> Entry:
    match kind:
        case "play":
            return Play(seat, Card(data))
        case "pass":
            return Pass(seat, tuple(map(Card, data.split())))
        case "undo":
            return Undo(seat)
    raise ValueError(f"the log has an entry of unknown kind {kind!r}")
