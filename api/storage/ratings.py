"""Ratings, and what each game did to them. Both are written in the commit that ends the game."""

from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from coeurs.api.storage import boards
from coeurs.api.storage.drivers.backend import Work
from coeurs.api.storage.drivers.database import Database
from coeurs.api.storage.logs import log_length
from coeurs.api.storage.schema import RATED_IN_PLAY, players, rating_changes, ratings, standings
from coeurs.api.storage.standings import LAST_MOVE
from coeurs.api.tables import rated
from coeurs.api.tables.skill import Skill, of_computer
from coeurs.api.tables.table import Table

ABANDONED_AT_ONCE = 20


def counting(before: Table, after: Table) -> Work[None] | None:
    """What a step adds to its commit, if it ends someone's rated or daily game."""
    if finishes := list(rated.finishes(before, after)):
        return partial(_rate, after, finishes)
    if after.settings.daily and before.game.winner is None and after.game.winner is not None:
        return partial(_list_daily, after)
    return None


async def _rate(table: Table, finishes: list[rated.Finish], connection: AsyncConnection) -> None:
    people = dict(table.people())
    there = await _lock(connection, people.values())
    rows = await connection.execute(sa.select(ratings).where(ratings.c.player_id.in_(there)))
    known = {row.player_id: skill_in(row) for row in rows}

    def skill_of(seat: int) -> Skill:
        if seat in people:
            return known.get(people[seat], Skill())
        return of_computer(rated.computer_in(table, seat))

    for seat, place, gave_up, others in finishes:
        if (player := people[seat]) not in there:
            continue
        old = skill_of(seat)
        new = old.after(place, [(skill_of(other), at) for other, at in others.items()])
        row = {"player_id": player, **new._asdict()}
        result = {"place": place, "gave_up": gave_up, "change": new.value - old.value}
        await connection.execute(
            rating_changes.insert(), {**row, **result, "game_id": table.settings.id}
        )
        await connection.execute(ratings.delete().filter_by(player_id=player))
        await connection.execute(ratings.insert(), row)
        await boards.enter_rating(connection, player)


async def _list_daily(table: Table, connection: AsyncConnection) -> None:
    for player in await _lock(connection, dict(table.people()).values()):
        await boards.enter_daily(connection, player, standings.c.game_id == table.settings.id)


async def _lock(connection: AsyncConnection, ids: Collection[str]) -> Sequence[str]:
    """Those of these players who are not being erased.

    Another of their games that ends on another server waits here, and then reads what this one
    left. It is the weaker lock, which does not wait for rows that merely refer to a player.
    """
    query = sa.select(players.c.id).where(players.c.id.in_(ids), players.c.erased_at.is_(None))
    locking = query.order_by(players.c.id).with_for_update(key_share=True)
    return (await connection.scalars(locking)).all()


def skill_in(row: Any) -> Skill:
    return Skill(row.mu, row.sigma, row.games)


class StoredRatings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def skill(self, player: str) -> Skill:
        rows = await self._database.read(sa.select(ratings).filter_by(player_id=player))
        return skill_in(rows[0]) if rows else Skill()

    async def change(self, player: str, game_id: str) -> Any | None:
        query = sa.select(rating_changes).filter_by(player_id=player, game_id=game_id)
        return next(iter(await self._database.read(query)), None)

    async def idle_games(self, since: int, after: str) -> Sequence[Any]:
        """The id and the log's length of some rated games in which nothing has happened since."""
        return await self._database.read(
            sa.select(standings.c.game_id, log_length(standings.c.game_id))
            .distinct()
            .where(sa.text(RATED_IN_PLAY), standings.c.game_id > after, since > LAST_MOVE)
            .order_by(standings.c.game_id)
            .limit(ABANDONED_AT_ONCE)
        )
