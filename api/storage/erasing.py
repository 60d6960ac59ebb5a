"""Deleting games and players with all that refers to them, a small batch at a time."""

from collections.abc import Collection, Sequence
from itertools import accumulate

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from coeurs.api import clock
from coeurs.api.storage.drivers.database import Database
from coeurs.api.storage.logs import log_length
from coeurs.api.storage.schema import (
    board_lines,
    codes,
    entrants,
    entries,
    games,
    invites,
    metadata,
    players,
    presence,
    seats,
    standings,
    tokens,
    tournaments,
    watchers,
)
from coeurs.api.storage.tournament_hands import REVISED
from coeurs.api.tables.attendance import Act

BATCH = 20
"""The most games or players in one commit. Moves wait behind it."""
BATCH_ENTRIES = 4_000
"""A batch of games ends with the one that takes their logs past this."""


def references(parent: sa.Table) -> list[sa.Column[str]]:
    """Each column that refers to a table, in an order in which their rows can be deleted."""
    tables = reversed(metadata.sorted_tables)
    return [link.parent for each in tables for link in each.foreign_keys if link.references(parent)]


async def lock(
    connection: AsyncConnection,
    table: sa.Table,
    ids: Collection[str],
    *still: sa.ColumnElement[bool],
) -> Sequence[str]:
    """Those of these rows that are there, and of which the conditions `still` hold.

    Until the commit, no other process can change them or add a row that refers to them.
    """
    rows = sa.select(table.c.id).where(table.c.id.in_(ids)).order_by(table.c.id)
    if connection.dialect.name == "sqlite":  # It locks no row, but any write locks the whole file.
        await connection.execute(table.delete().where(sa.false()))
    else:
        await connection.execute(rows.with_for_update())
    # Only a statement that begins after the wait for the lock sees what was committed meanwhile.
    return (await connection.scalars(rows.where(*still))).all()


async def one_batch(connection: AsyncConnection, game_ids: Sequence[str]) -> Sequence[str]:
    """As many of these games, from the first, as one commit should delete."""
    query = sa.select(games.c.id, log_length(games.c.id)).where(games.c.id.in_(game_ids))
    lengths = {row[0]: row[1] for row in await connection.execute(query)}
    totals = accumulate(lengths.get(game_id, 0) for game_id in game_ids)
    return game_ids[: 1 + sum(total < BATCH_ENTRIES for total in totals)]


async def erase_games(connection: AsyncConnection, game_ids: Collection[str]) -> None:
    """The games must be locked."""
    if game_ids:
        await _hand_on_invites(connection, game_ids)
        await _delete(connection, games, game_ids)


async def erase_game_at(connection: AsyncConnection, game_id: str, length: int) -> bool:
    """Erase a game if its log still has that length, and say whether it did."""
    unchanged = await lock(connection, games, [game_id], log_length(games.c.id) == length)
    await erase_games(connection, unchanged)
    return bool(unchanged)


async def shut_out(connection: AsyncConnection, ids: Collection[str]) -> None:
    """End these locked players' access, take their names off the tables, and mark them."""
    for table in tokens, codes, watchers, presence, board_lines:
        await connection.execute(table.delete().where(table.c.player_id.in_(ids)))
    marked = players.update().where(players.c.id.in_(ids))
    await connection.execute(marked.values(name=None, erased_at=clock.stamp()))
    for_friends = sa.exists().where(games.c.id == seats.c.game_id, games.c.cover_after > 0)
    await connection.execute(
        seats.update().where(seats.c.player_id.in_(ids), for_friends).values(name=None)
    )
    await _leave_tournaments(connection, ids)


async def erase_tournaments(connection: AsyncConnection, ids: Collection[str]) -> None:
    """They must be locked. Their games stay with their players."""
    if ids:
        await _delete(connection, tournaments, ids)


async def erase_unseated(connection: AsyncConnection, ids: Collection[str]) -> bool:
    """Delete those of these players who sit at no game. True if that was all of them."""
    seated = sa.exists().where(seats.c.player_id == players.c.id)
    if done := await lock(connection, players, ids, ~seated):
        await _delete(connection, players, done)
    return len(done) == len(ids)


class Erasures:
    """A player's mark is committed first, so that any server can finish what another began."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def begin(self, player: str) -> None:
        """Shut a player out and erase a first batch, their tables for friends first."""

        async def work(connection: AsyncConnection) -> None:
            await shut_out(connection, await lock(connection, players, [player]))
            await _erase_batch(connection, player, games.c.cover_after.is_(None))

        await self._database.transact(work, notice=("deleted", player))

    async def go_on(self) -> str | None:
        """Erase one more batch, and say whose it was. None if nobody is left to erase."""
        marked = sa.select(players.c.id).where(players.c.erased_at.is_not(None))
        player: str | None = await self._database.value(
            marked.order_by(players.c.erased_at).limit(1)
        )
        if player:
            await self._database.transact(
                lambda connection: _erase_batch(connection, player), notice=("deleted", player)
            )
        return player


async def _erase_batch(
    connection: AsyncConnection, player: str, *order: sa.ColumnElement[bool]
) -> None:
    """The player leaves their latest games, and those that nobody else sits at are deleted."""
    await lock(connection, players, [player])
    latest = await connection.scalars(
        sa.select(seats.c.game_id)
        .join_from(seats, games)
        .where(seats.c.player_id == player)
        .order_by(*order, seats.c.created_at.desc())
        .limit(BATCH)
    )
    batch = await one_batch(connection, latest.all())
    others = sa.exists().where(seats.c.game_id == games.c.id, seats.c.player_id != player)
    shared = await lock(connection, games, batch, others)
    await erase_games(connection, [game_id for game_id in batch if game_id not in shared])
    if shared:
        for statement in _leaving(player, shared):
            await connection.execute(statement)
    await erase_unseated(connection, [player])


def _leaving(player: str, game_ids: Collection[str]) -> list[sa.Executable]:
    """The log tells the others, and the seat loses its name. During play a computer takes it."""

    def own(table: sa.Table) -> sa.ColumnElement[bool]:
        return (table.c.player_id == player) & table.c.game_id.in_(game_ids)

    left = sa.select(
        seats.c.game_id,
        log_length(seats.c.game_id) + 1,
        sa.literal(Act.LEFT.value),
        seats.c.seat,
        sa.literal(""),
        sa.literal(clock.stamp(), sa.BigInteger),
    ).where(own(seats))
    computer = sa.select(standings.c.level).where(
        standings.c.player_id == player,
        standings.c.game_id == seats.c.game_id,
        ~standings.c.waiting,
        ~standings.c.finished,
    )
    emptied = {"player_id": None, "name": None, "level": computer.scalar_subquery()}
    by_game = [each.table for each in references(players) if "game_id" in each.table.c]
    return [
        entries.insert().from_select(list(entries.c), left),
        seats.update().where(own(seats)).values(emptied),
        *(table.delete().where(own(table)) for table in by_game if table is not seats),
    ]


async def _leave_tournaments(connection: AsyncConnection, ids: Collection[str]) -> None:
    """Their results stay with no name, so that nobody's place moves, until everyone has gone."""
    joined, organised = entrants.c.player_id.in_(ids), tournaments.c.organiser_id.in_(ids)
    theirs = sa.union(
        sa.select(entrants.c.tournament_id).where(joined),
        sa.select(tournaments.c.id).where(organised),
    )
    if not (found := (await connection.scalars(theirs)).all()):
        return
    await connection.execute(
        tournaments.update().where(tournaments.c.id.in_(found)).values(REVISED)
    )
    await connection.execute(tournaments.update().where(organised).values(organiser_id=None))
    await connection.execute(entrants.update().where(joined).values(player_id=None, name=None))
    someone = entrants.c.tournament_id == tournaments.c.id, entrants.c.player_id.is_not(None)
    deserted = tournaments.c.organiser_id.is_(None), ~sa.exists().where(*someone)
    await erase_tournaments(connection, await lock(connection, tournaments, found, *deserted))


async def _hand_on_invites(connection: AsyncConnection, game_ids: Collection[str]) -> None:
    """A table's links outlive the game that they were given for, while any other game is left."""
    invited = sa.exists().where(invites.c.game_id == games.c.id)
    query = sa.select(games.c.id, sa.func.coalesce(games.c.first_id, games.c.id))
    for game_id, table_id in await connection.execute(
        query.where(games.c.id.in_(game_ids), invited)
    ):
        heir = await connection.scalar(
            sa.select(games.c.id)
            .where((games.c.id == table_id) | (games.c.first_id == table_id))
            .where(games.c.id.not_in(game_ids))
            .order_by(games.c.created_at.desc())
            .limit(1)
        )
        if heir:
            given_for = sa.func.coalesce(invites.c.given_for, game_id)
            await connection.execute(
                invites.update()
                .filter_by(game_id=game_id)
                .values(game_id=heir, given_for=given_for)
            )


async def _delete(connection: AsyncConnection, parent: sa.Table, ids: Collection[str]) -> None:
    for column in *references(parent), parent.c.id:
        await connection.execute(column.table.delete().where(column.in_(ids)))
