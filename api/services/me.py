"""A player's own records: listing, downloading and erasing them."""

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from typing import Any

from coeurs.api import clock
from coeurs.api.models.me import (
    ENOUGH_GAMES,
    GamePage,
    GameSummary,
    Me,
    Stats,
    StrengthStats,
    VariantStats,
)
from coeurs.api.refusals import RefusalError
from coeurs.api.services.players import Players
from coeurs.api.services.ratings import Ratings
from coeurs.api.services.rooms import Rooms
from coeurs.api.storage.damage import decoding
from coeurs.api.storage.standings import Cursor
from coeurs.api.storage.store import Store
from coeurs.api.tables import views
from coeurs.api.tables.records import record_of
from coeurs.api.tables.variants import VARIANTS
from coeurs.bots import Level
from coeurs.bots.advice import FULL_STRENGTH, STRENGTHS
from coeurs.engine import Rules
from coeurs.engine.records import FORMAT

_NO_GAMES = Stats(played=0, won=0, hands=0, points_per_hand=None, moons=0, queens=0, too_early=True)


class OwnRecords:
    """A game that cannot be read is only named in lists and downloads, and the rest are served."""

    def __init__(self, store: Store, rooms: Rooms, players: Players, ratings: Ratings) -> None:
        self._store, self._rooms, self._players = store, rooms, players
        self._ratings = ratings

    async def overview(self, player: str, limit: int, variants: bool = False) -> Me:
        profile = await self._players.profile(player)
        finished = await self._page(player, Cursor(finished=True), limit, variants)
        unfinished = await self._page(player, Cursor(finished=False), limit, variants)
        sums = await self._store.standings.sums(player)
        standard = [row for row in sums if row.variant is None]
        stats = {row.level: _stats(row) for row in standard if row.strength is None}
        return Me(
            **profile._asdict(),
            rating=await self._ratings.of(player),
            games=finished.games,
            next=finished.next,
            unfinished=unfinished.games,
            next_unfinished=unfinished.next,
            unreadable=[*finished.unreadable, *unfinished.unreadable],
            stats={level: stats.get(level, _NO_GAMES) for level in Level},
            strengths=_strength_stats(standard),
            with_friends=stats.get(None, _NO_GAMES),
            variants=_variant_stats(sums),
        )

    async def next_page(
        self, player: str, cursor: str, limit: int, variants: bool = False
    ) -> GamePage:
        finished, moved_at, game_id = cursor.split("-")
        after = Cursor(finished == "1", int(moved_at), game_id)
        return await self._page(player, after, limit, variants)

    async def download(self, player: str) -> AsyncIterator[dict[str, Any]]:
        """One game at a time and past the cache, so that live games keep their place there."""
        async for game in self._store.games.of_player(player):
            if record := await self._record(game):
                if record.get("rated"):
                    change = await self._ratings.find_change(player, game.game_id)
                    record["rating_change"] = change and change.model_dump()
                yield record

    async def erase(self, player: str) -> None:
        """Their access ends here. What one batch cannot erase is left to `go_on_erasing`."""
        try:
            await self._store.erasures.begin(player)
        finally:  # The commit may be in doubt.
            self.forget(player)

    async def go_on_erasing(self) -> bool:
        """A chore."""
        if player := await self._store.erasures.go_on():
            self.forget(player)
        return player is not None

    def forget(self, player: str) -> None:
        """Drop what this server has in memory of a player who has been erased."""
        self._players.forget(player)
        self._rooms.forget(player)

    async def _record(self, game: Any) -> dict[str, Any] | None:
        own = {"id": game.game_id, "seat": game.seat}
        try:
            if not (table := await self._store.games.table(game.game_id)):
                return None
            with decoding(game.game_id):
                own["created_at"] = clock.moment(game.created_at)
                return {**views.setting(table), **own, **record_of(table)}
        except RefusalError:
            # It is still a valid record, so that whatever reads the file goes on to the next.
            return {**own, "unreadable": True, "format": FORMAT, "hands": []}

    async def _page(self, player: str, after: Cursor, limit: int, variants: bool) -> GamePage:
        rows, rest = await self._store.standings.page(player, after, limit, variants)
        summaries = {row.game_id: _summary(row) for row in rows}
        return GamePage(
            games=[game for game in summaries.values() if game],
            next=f"{rest.finished:d}-{rest.moved_at}-{rest.game_id}" if rest else None,
            unreadable=[game_id for game_id, game in summaries.items() if not game],
        )


def _summary(row: Any) -> GameSummary | None:
    values = row._asdict() | {"strength": row.strength or FULL_STRENGTH}
    with suppress(RefusalError), decoding(row.game_id):
        times = {n: clock.moment(values[n]) for n in ("created_at", "updated_at", "moved_at")}
        kind = {"house_rules": Rules.read(row.rules).unusual, "variant": row.variant is not None}
        return GameSummary(id=row.game_id, **values | times | kind)
    return None


def _stats(row: Any) -> Stats:
    mean = round(row.points / row.hands, 2) if row.hands else None
    return Stats(**row._asdict(), points_per_hand=mean, too_early=row.played < ENOUGH_GAMES)


def _strength_stats(sums: Iterable[Any]) -> list[StrengthStats]:
    found = {row.strength: dict(_stats(row)) for row in sums}
    return [StrengthStats(**found[each], strength=each) for each in STRENGTHS if each in found]


def _variant_stats(sums: Iterable[Any]) -> list[VariantStats]:
    """A kind, a level or a strength that only a later release knows is left out."""
    found = [
        VariantStats(
            **dict(_stats(row)),
            **variant._asdict(),
            fair_share=round(variant.fair_share, 4),
            level=row.level,
            strength=row.strength or FULL_STRENGTH,
        )
        for row in sums
        if (variant := VARIANTS.get(row.variant))
        and row.level in [None, *Level]
        and row.strength in [None, *STRENGTHS]
    ]
    return sorted(found, key=lambda each: (-each.played, each.model_dump_json()))
