"""Finding and deleting what has not been used for as long as the host keeps it."""

from collections.abc import AsyncIterator, Collection, Sequence
from datetime import timedelta
from functools import partial

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from coeurs.api import clock
from coeurs.api.storage import erasing
from coeurs.api.storage.drivers.backend import Notice
from coeurs.api.storage.drivers.database import Database
from coeurs.api.storage.schema import (
    RATED_IN_PLAY,
    codes,
    entries,
    games,
    packed_logs,
    players,
    presence,
    seats,
    standings,
    tokens,
    tournament_hands,
    tournaments,
    watchers,
)
from coeurs.api.storage.usage import last_use, note_use
from coeurs.api.tables.attendance import Act
from coeurs.api.tables.retention import Retention

WINDOW = 500
"""How many rows one query looks through. No index could say which games hold no play."""

Condition = sa.ColumnElement[bool]


class StoredExpiry:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def note_use(self, game_ids: Collection[str], player_ids: Collection[str] = ()) -> None:
        for table, ids in (games, game_ids), (players, player_ids):
            if ids:
                await note_use(self._database, table, ids)

    async def count(self, retention: Retention) -> tuple[int, int, int]:
        """How many games, tournaments and players are past their time, before any is deleted."""
        counts = dict.fromkeys(_EXPIRING, 0)
        for table, expired in _expired(retention):
            async for ids in self._found(table, expired):
                counts[table] += len(ids)
        return counts[games], counts[tournaments], counts[players]

    async def sweep(self, retention: Retention) -> AsyncIterator[list[Notice]]:
        """Go once through the database. Each small step gives a notice for each thing deleted."""
        for table, expired in _expired(retention):
            kind, expire = _EXPIRING[table]
            async for ids in self._found(table, expired):
                if not ids:
                    yield []
                while ids:
                    seen, gone = await self._database.transact(partial(expire, ids, expired))
                    ids = ids[seen:]
                    yield [(kind, each) for each in gone]

    async def _found(self, table: sa.Table, expired: Condition) -> AsyncIterator[Sequence[str]]:
        rows, after = sa.select(table.c.id, expired).order_by(table.c.id).limit(WINDOW), ""
        while window := await self._database.read(rows.where(table.c.id > after)):
            after = window[-1].id
            yield [each for each, is_expired in window if is_expired]


# These look at the first batch of `ids` again under lock, since someone may have just come
# back. They give how many they looked at, and which they deleted.


async def _games(
    ids: Sequence[str], expired: Condition, connection: AsyncConnection
) -> tuple[int, Sequence[str]]:
    batch = await erasing.one_batch(connection, ids[: erasing.BATCH])
    gone = await erasing.lock(connection, games, batch, expired)
    await erasing.erase_games(connection, gone)
    return len(batch), gone


async def _tournaments(
    ids: Sequence[str], expired: Condition, connection: AsyncConnection
) -> tuple[int, Sequence[str]]:
    gone = await erasing.lock(connection, tournaments, ids[:1], expired)
    await erasing.erase_tournaments(connection, gone)
    return 1, gone


async def _players(
    ids: Sequence[str], expired: Condition, connection: AsyncConnection
) -> tuple[int, Sequence[str]]:
    gone = await erasing.lock(connection, players, ids[: erasing.BATCH], expired)
    await erasing.shut_out(connection, gone)
    await erasing.erase_unseated(connection, gone)
    return erasing.BATCH, gone


_EXPIRING = {
    games: ("removed", _games),
    tournaments: ("expired", _tournaments),
    players: ("deleted", _players),
}


def _expired(retention: Retention) -> list[tuple[sa.Table, Condition]]:
    """Players come last, since deleting the rest may leave a player with nothing."""
    over = _standing() & ~_standing(~standings.c.finished)
    kinds_of_game = [
        (retention.empty, ~_holds_play()),
        (retention.unfinished, ~over),
        (retention.finished, over),
    ]
    scored = sa.exists().where(tournament_hands.c.tournament_id == tournaments.c.id)
    kinds_of_tournament = [(retention.empty, ~scored), (retention.finished, scored)]
    kinds_of_player = [(retention.empty, _has_nothing()), (retention.players, sa.true())]
    found: dict[sa.Table, list[Condition]] = {
        games: [_idle_game(_ago(days), kind) for days, kind in kinds_of_game if days],
        tournaments: [
            tournaments.c.closed & (tournaments.c.closes_at < _ago(days)) & kind
            for days, kind in kinds_of_tournament
            if days
        ],
        players: [_idle_player(_ago(days), kind) for days, kind in kinds_of_player if days],
    }
    return [(table, sa.or_(*conditions)) for table, conditions in found.items() if conditions]


def _ago(days: int) -> int:
    return clock.stamp(clock.now() - timedelta(days=days))


def _idle_game(since: int, kind: Condition) -> Condition:
    logged = sa.exists().where(entries.c.game_id == games.c.id, entries.c.created_at >= since)
    scored = _standing(standings.c.updated_at >= since)
    # A rated game that is left becomes a last place, and only then can it expire.
    kind &= ~_standing(sa.literal_column(f"({RATED_IN_PLAY})"))
    # An open tournament keeps its games, so that its records are whole when it closes.
    kind &= ~sa.exists().where(tournaments.c.id == games.c.tournament, ~tournaments.c.closed)
    # CASE fixes the order, so that the log of a game in play or of a finished one is seldom read.
    return sa.case((last_use(games) >= since, False), (kind, ~scored & ~logged), else_=False)


def _idle_player(since: int, kind: Condition) -> Condition:
    return sa.and_(last_use(players) < since, players.c.erased_at.is_(None), kind)


def _standing(*conditions: Condition) -> Condition:
    return sa.exists().where(standings.c.game_id == games.c.id, *conditions)


def _holds_play() -> Condition:
    """An entry of a kind that only a later release knows counts as a move."""
    later = entries.alias()
    left_since = sa.exists().where(
        later.c.game_id == entries.c.game_id,
        later.c.number > entries.c.number,
        later.c.seat == entries.c.seat,
        later.c.kind == Act.LEFT.value,
    )
    moved = sa.exists().where(
        entries.c.game_id == games.c.id,
        entries.c.kind.not_in([act.value for act in Act]),
        seats.c.game_id == entries.c.game_id,
        seats.c.seat == entries.c.seat,
        seats.c.level.is_(None) | left_since,
    )
    packed = sa.exists().where(packed_logs.c.game_id == games.c.id)
    return _standing(standings.c.finished | (standings.c.hands > 0)) | packed | moved


def _has_nothing() -> Condition:
    """Any table that comes to refer to players protects them, unless it is listed here."""
    passing = tokens, codes, presence, watchers
    owned = [column for column in erasing.references(players) if column.table not in passing]
    works = codes.c.expires_at.is_(None) | (codes.c.expires_at > clock.stamp())
    return sa.and_(
        *(~sa.exists().where(column == players.c.id) for column in owned),
        ~sa.exists().where(codes.c.player_id == players.c.id, works),
    )
