"""How each person stands in each game: written with the log, read for lists and statistics."""

from collections.abc import Sequence
from itertools import product
from typing import Any, NamedTuple

import sqlalchemy as sa

from coeurs.api import clock
from coeurs.api.storage.drivers.database import Database, Rows
from coeurs.api.storage.logs import has_moved
from coeurs.api.storage.schema import entries, games, standings
from coeurs.api.tables import daily
from coeurs.api.tables.table import Table
from coeurs.api.tables.variants import variant_of
from coeurs.engine.cards import QUEEN_OF_SPADES
from coeurs.engine.scoring import shooters


class Cursor(NamedTuple):
    """A place in a player's finished or unfinished games. By default, before the latest."""

    finished: bool
    moved_at: int = 2**63 - 1
    game_id: str = ""


def opening_row(table: Table, seat: int) -> dict[str, object]:
    """The standing of a person who sits down now."""
    settings, day = table.settings, table.settings.daily
    variant = variant_of(settings.rules)
    return {
        "player_id": table.seats[seat].player,
        "game_id": settings.id,
        "seat": seat,
        "level": settings.level,
        "rated": settings.rated,
        "strength": settings.written_strength.get("strength"),
        "variant": variant and variant.name,
        "ranked_on": None if day is None or daily.is_past(day, clock.moment(table.now)) else day,
        **_tally(table, seat),
    }


_UPDATE = standings.update().filter_by(player_id=sa.bindparam("who"), game_id=sa.bindparam("game"))


def updates(before: Table, after: Table) -> Rows:
    """What goes into the same commit as a game's start, a hand's end or a change of player."""
    was, now = before.attendance, after.attendance
    scored = len(after.game.finished) > len(before.game.finished)
    changes = ((each.started, each.resigned, each.dealt_to) for each in (was, now))
    if not scored and len(set(changes)) == 1:
        return {}
    people = [(seat, who) for seat, who in after.people() if seat not in was.resigned]
    rows = [{"who": who, "game": after.settings.id, **_tally(after, seat)} for seat, who in people]
    return {_UPDATE: rows} if rows else {}


def _tally(table: Table, seat: int) -> dict[str, object]:
    game, attendance = table.game, table.attendance
    resigned = seat in attendance.resigned
    boards = [hand.board for hand in game.finished]
    taken = [trick for board in boards for trick in board.tricks if trick.winner == seat]
    return {
        "waiting": not attendance.started,
        "shared": table.among_friends,
        "covered": seat in attendance.helped,
        "counted": table.counts_for(seat),
        "resigned": resigned,
        "finished": resigned or game.winner is not None,
        "won": not resigned and seat in game.winners,
        "hands": len(boards),
        "points": sum(scores[seat] for scores in game.scores),
        "moons": sum(seat in shooters(board) for board in boards),
        "queens": sum(card is QUEEN_OF_SPADES for trick in taken for _, card in trick.plays),
        "totals": game.totals,
        "updated_at": table.now,
    }


_OWN = standings.c.player_id == sa.bindparam("player")
_LOGGED = entries.c.game_id == standings.c.game_id
# Read from the log, since writing it here with every move would slow them all.
LAST_MOVE = sa.func.coalesce(
    sa.select(entries.c.created_at)
    .where(_LOGGED)
    .order_by(entries.c.number.desc())
    .limit(1)
    .scalar_subquery(),
    standings.c.updated_at,
)
_HAS_MOVED = has_moved(standings.c.game_id, standings.c.seat)


def _page_query(finished: bool, variants: bool) -> sa.Executable:
    moved_at = standings.c.updated_at if finished else LAST_MOVE
    removable = ~standings.c.shared & ~standings.c.rated & (~standings.c.counted | ~_HAS_MOVED)
    removable &= games.c.tournament.is_(None)
    after = sa.tuple_(sa.bindparam("moved_at", type_=sa.BigInteger), sa.bindparam("game_id"))
    return (
        sa.select(standings, *games.c["daily", "practice", "chosen_deals", "rules", "created_at"])
        .add_columns(games.c.tournament, moved_at.label("moved_at"), removable.label("removable"))
        .join_from(standings, games)
        .where(_OWN, standings.c.finished == finished)
        .where(sa.true() if variants else standings.c.variant.is_(None))
        .where(sa.tuple_(moved_at, standings.c.game_id) < after)
        .order_by(moved_at.desc(), standings.c.game_id.desc())
        .limit(sa.bindparam("limit"))
    )


_PAGES = {kind: _page_query(*kind) for kind in product((False, True), (False, True))}
_KIND = sa.case((~standings.c.shared, standings.c.level))
_STRENGTH = sa.case((~standings.c.shared, standings.c.strength))
_SUMS = (
    sa.select(
        _KIND.label("level"),
        _STRENGTH.label("strength"),
        standings.c.variant,
        sa.func.count().label("played"),
        sa.func.count().filter(standings.c.won).label("won"),
        *(sa.func.sum(standings.c[n]).label(n) for n in ("hands", "points", "moons", "queens")),
    )
    .where(_OWN, standings.c.counted, standings.c.finished)
    .group_by(_KIND, _STRENGTH, standings.c.variant)
)


class Standings:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(
        self, player: str, after: Cursor, limit: int, variants: bool = False
    ) -> tuple[list[Any], Cursor | None]:
        """Games from the latest back, and where the next page starts if there is one."""
        values = {"player": player, "limit": limit + 1, **after._asdict()}
        rows = list(await self._database.read(_PAGES[after.finished, variants], values))
        if len(rows) <= limit:
            return rows, None
        last = rows[limit - 1]
        return rows[:limit], Cursor(after.finished, last.moved_at, last.game_id)

    async def sums(self, player: str) -> Sequence[Any]:
        """A row for each level, strength and variant with a finished game that counts.

        Games with other people are together in a row with no level.
        """
        return await self._database.read(_SUMS, {"player": player})
