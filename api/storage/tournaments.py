"""Tournaments, to rows and back.

Each change begins by revising the tournament's row, on the conditions that it was decided on. That
locks the row, so servers take turns, and the change is committed whole or not at all.
"""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from coeurs.api import clock
from coeurs.api.models.tournaments import MAX_ENTRANTS, MAX_LISTED
from coeurs.api.refusals import RefusalError
from coeurs.api.storage.damage import decoding
from coeurs.api.storage.drivers.backend import ConflictError
from coeurs.api.storage.drivers.database import Database
from coeurs.api.storage.erasing import lock
from coeurs.api.storage.games import game_rows
from coeurs.api.storage.logs import log_length
from coeurs.api.storage.schema import (
    deadlines,
    entrants,
    entries,
    games,
    metadata,
    packing_queue,
    placings,
    players,
    seats,
    standings,
    tournament_hands,
    tournament_pars,
    tournaments,
)
from coeurs.api.storage.tournament_hands import REVISED
from coeurs.api.tables.attendance import Act
from coeurs.api.tables.duplicate.ledger import Entrant, Hands, Ledger, Placing, Scored
from coeurs.api.tables.duplicate.tournament import Tournament
from coeurs.api.tables.labels import labels
from coeurs.api.tables.table import Table
from coeurs.bots import Level
from coeurs.engine import Rules

_OPEN = ~tournaments.c.closed
_THERE = players.c.erased_at.is_(None)
_ID = sa.bindparam("id", type_=sa.Text)
_KNOWN, _LATEST = sa.bindparam("known", type_=sa.Integer), sa.bindparam("latest", type_=sa.Integer)

_TOURNAMENT = sa.select(tournaments).where(tournaments.c.id == _ID)
_ENTRANTS = (
    sa.select(*entrants.c[Entrant._fields])
    .where(entrants.c.tournament_id == _ID)
    .order_by(entrants.c.number)
)
_PLACINGS = sa.select(*placings.c[Placing._fields]).where(
    placings.c.tournament_id == _ID, placings.c.revision <= _LATEST
)
_NEW_PLACINGS = _PLACINGS.where(placings.c.revision > _KNOWN).order_by(placings.c.round)
_PLAYING = _PLACINGS.where(
    sa.exists().where(
        entrants.c.tournament_id == placings.c.tournament_id,
        entrants.c.number == placings.c.entrant,
        standings.c.player_id == entrants.c.player_id,
        standings.c.game_id == placings.c.game_id,
        ~standings.c.finished,
    )
)
_NEW_HANDS = (
    sa.select(*tournament_hands.c[("round", "table_number", *Scored._fields)])
    .where(tournament_hands.c.tournament_id == _ID, tournament_hands.c.revision > _KNOWN)
    .order_by(tournament_hands.c.hand)
)

Contents = tuple[list[Entrant], list[Placing], Hands, list[Placing]]
"""What a `Ledger` is made of, beside its tournament."""


class StoredTournaments:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, tournament_id: str) -> Tournament | None:
        rows = await self._database.read(_TOURNAMENT, {"id": tournament_id})
        return _tournament(rows[0]) if rows else None

    async def contents(self, tournament: Tournament, known: Ledger | None) -> Contents:
        """Of placings and hands, only those that the `known` ledger lacks are read."""
        since = known.tournament.revision if known else -1
        values = {"id": tournament.id, "known": since, "latest": tournament.revision}
        # In this order, so that no game is seen to be over without its last hand.
        playing = await self._database.read(_PLAYING, values)
        people = await self._database.read(_ENTRANTS, values)
        placed = await self._database.read(_NEW_PLACINGS, values)
        hands = dict(known.hands) if known else {}
        for row in await self._database.read(_NEW_HANDS, values):
            earlier = hands.get(table := (row.round, row.table_number), ())
            if row.hand > len(earlier):  # The last read may have run ahead of its revision.
                hands[table] = (*earlier, Scored(*row[2:]))
        return (
            [Entrant(*row) for row in people],
            [*(known.placings if known else ()), *(Placing(*row) for row in placed)],
            hands,
            [Placing(*row) for row in playing],
        )

    async def of_player(
        self, player: str, limit: int | None = MAX_LISTED
    ) -> list[tuple[Tournament, int, bool]]:
        """Each with its number of entrants, and whether the player is one. The open ones first."""
        joined = sa.select(entrants.c.tournament_id).filter_by(player_id=player, removed=False)
        organised = sa.select(tournaments.c.id).filter_by(organiser_id=player).correlate(None)
        count = sa.select(sa.func.count()).where(
            entrants.c.tournament_id == tournaments.c.id, ~entrants.c.removed
        )
        query = (
            sa.select(tournaments, count.scalar_subquery(), tournaments.c.id.in_(joined))
            .where(tournaments.c.id.in_(sa.union(joined, organised)))
            .order_by(tournaments.c.closed, tournaments.c.created_at.desc(), tournaments.c.id)
        )
        found = []
        for row in await self._database.read(query.limit(limit)):
            with suppress(RefusalError):  # It is damaged, or from a later release.
                found.append((_tournament(row), row[-2], bool(row[-1])))
        return found

    async def count_open(self, organiser: str) -> int:
        query = sa.select(sa.func.count()).where(tournaments.c.organiser_id == organiser, _OPEN)
        return int(await self._database.value(query))

    async def overdue(self) -> str | None:
        query = sa.select(tournaments.c.id).where(_OPEN, tournaments.c.closes_at <= clock.stamp())
        found: str | None = await self._database.value(query.limit(1))
        return found

    async def add(self, tournament: Tournament) -> bool:
        """False if its organiser has just been erased."""
        row = tournament._asdict() | {"rules": tournament.rules.written()}

        async def work(connection: AsyncConnection) -> bool:
            if there := await lock(connection, players, [tournament.organiser_id or ""], _THERE):
                await connection.execute(tournaments.insert().values(row))
            return bool(there)

        return await self._database.transact(work)

    async def enter(self, tournament_id: str, player: str, name: str) -> None:
        """Nobody is added if it is closed or full, or the player has joined or been erased."""

        async def work(connection: AsyncConnection) -> None:
            there = await lock(connection, players, [player], _THERE)
            if not (there and await _revise(connection, tournament_id, *_in_time())):
                return
            others = (await connection.execute(_ENTRANTS, {"id": tournament_id})).all()
            if len(others) < MAX_ENTRANTS and all(each.player_id != player for each in others):
                row = Entrant(len(others) + 1, player, _unlike(name, others), removed=False)
                await connection.execute(
                    entrants.insert().values(tournament_id=tournament_id, **row._asdict())
                )

        await self._database.transact(work)

    async def rename(self, tournament_id: str, entrant: Entrant, name: str) -> str | None:
        """At their tables too. Returns the name as it is shown."""
        player, here = entrant.player_id, seats.c.game_id.in_(_games_of(tournament_id))
        own = entrants.update().filter_by(tournament_id=tournament_id, player_id=player)
        own_seats = seats.update().filter_by(player_id=player).where(here)

        async def work(connection: AsyncConnection) -> str | None:
            if not await lock(connection, players, [player or ""], _THERE):
                return None
            await _revise(connection, tournament_id)
            everyone = await connection.execute(_ENTRANTS, {"id": tournament_id})
            shown = _unlike(name, [each for each in everyone if each.number != entrant.number])
            for update in own, own_seats:
                await connection.execute(update.values(name=shown))
            return shown

        return await self._database.transact(work, notice=("renamed", player))

    async def remove(self, tournament_id: str, entrant: int) -> bool:
        """False if it has closed."""

        async def work(connection: AsyncConnection) -> bool:
            if revised := await _revise(connection, tournament_id, *_in_time()):
                own = entrants.update().filter_by(tournament_id=tournament_id, number=entrant)
                await connection.execute(own.values(removed=True))
            return bool(revised)

        return await self._database.transact(work)

    async def seat(
        self, tournament: Tournament, tables: Sequence[Table], placed: Sequence[Placing]
    ) -> bool:
        """Store the games of one round: all of a live one, or one entrant's in a challenge.

        False if it has closed, one of these people has gone, or another server was first.
        """
        number, rows = placed[0].round, defaultdict[object, list[Any]](list)
        for table in tables:
            for target, more in game_rows(table).items():
                rows[target] += more
        unchanged = [tournaments.c.round == number - 1] if tournament.live else []
        reached = sa.case((tournaments.c.round < number, number), else_=tournaments.c.round)
        gone = sa.exists().where(
            entrants.c.tournament_id == tournament.id,
            entrants.c.number.in_([each.entrant for each in placed]),
            entrants.c.removed | entrants.c.player_id.is_(None),
        )
        taken = sa.exists().where(
            placings.c.tournament_id == tournament.id,
            placings.c.entrant == placed[0].entrant,
            placings.c.round == number,
        )

        async def work(connection: AsyncConnection) -> bool:
            revision = await _revise(connection, tournament.id, *_in_time(), *unchanged)
            if not revision or await connection.scalar(sa.select(gone | taken)):
                return False
            common = {"tournament_id": tournament.id, "revision": revision}
            rows[placings] = [each._asdict() | common for each in placed]
            for target in metadata.sorted_tables:
                if rows.get(target):
                    await connection.execute(target.insert(), rows[target])
            own = tournaments.update().filter_by(id=tournament.id)
            await connection.execute(own.values(round=reached))
            return True

        return await self._database.transact(work)

    async def close(self, tournament_id: str) -> None:
        """Each game's log gains the entry that stops it if need be, and reveals its seed."""
        now, own = clock.stamp(), games.c.id.in_(_games_of(tournament_id))
        locking = sa.select(games.c.id).where(own).order_by(games.c.id).with_for_update()
        closing = sa.select(
            games.c.id,
            log_length(games.c.id) + 1,
            *map(sa.literal, (Act.CLOSED.value, 0, "")),
            sa.literal(now, sa.BigInteger),
        ).where(own)
        unfinished = standings.c.game_id.in_(_games_of(tournament_id)), ~standings.c.finished
        stopped = games.c.id.in_(sa.select(standings.c.game_id).where(*unfinished))
        to_pack = sa.select(games.c.id, log_length(games.c.id)).where(stopped)
        earlier = sa.case((tournaments.c.closes_at > now, now), else_=tournaments.c.closes_at)

        async def work(connection: AsyncConnection) -> None:
            # A hand's end locks its game and then the tournament, and so must this.
            await connection.execute(locking)
            if not await _revise(connection, tournament_id, _OPEN, closed=True, closes_at=earlier):
                return
            for statement in (
                locking,  # A game may have begun meanwhile.
                entries.insert().from_select(list(entries.c), closing),
                packing_queue.insert().from_select(list(packing_queue.c), to_pack),
                standings.update().where(*unfinished).values(finished=True, updated_at=now),
                deadlines.delete().where(deadlines.c.game_id.in_(_games_of(tournament_id))),
            ):
                await connection.execute(statement)

        await self._database.transact(work, notice=("closed", tournament_id))

    async def par(self, **key: object) -> list[int] | None:
        query = sa.select(tournament_pars.c.scores).filter_by(**key)
        scores: list[int] | None = await self._database.value(query)
        return scores

    async def add_par(self, scores: Sequence[int], **key: object) -> None:
        with suppress(ConflictError):  # Another server was first, or the tournament is gone.
            await self._database.insert({tournament_pars: [{**key, "scores": scores}]})


async def _revise(
    connection: AsyncConnection, tournament_id: str, *still: sa.ColumnElement[bool], **values: Any
) -> int | None:
    """The new revision, or None unless the conditions `still` hold."""
    own = tournaments.update().where(tournaments.c.id == tournament_id, *still)
    revision: int | None = await connection.scalar(
        own.values(REVISED | values).returning(tournaments.c.revision)
    )
    return revision


def _in_time() -> list[sa.ColumnElement[bool]]:
    return [_OPEN, tournaments.c.closes_at > clock.stamp()]


def _games_of(tournament_id: str) -> sa.Select[str]:
    return sa.select(placings.c.game_id).filter_by(tournament_id=tournament_id)


def _unlike(name: str, others: Sequence[Any]) -> str | None:
    return labels([*(each.name for each in others if not each.removed), name])[-1]


def _tournament(row: Any) -> Tournament:
    with decoding(row.id):
        if row.format not in ("challenge", "live"):
            raise ValueError(f"no tournament has the format {row.format!r}")
        stored = Tournament(*(getattr(row, name) for name in Tournament._fields))
        return stored._replace(level=Level(row.level), rules=Rules.read(row.rules))
