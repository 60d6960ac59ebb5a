"""The leaderboard and the daily game's board, and who is listed on them."""

from collections.abc import Callable
from datetime import date
from typing import Any

from coeurs.api.models.problems import Code
from coeurs.api.models.ratings import DailyBoard, Leaderboard
from coeurs.api.refusals import RefusalError
from coeurs.api.services.ratings import rating_fields
from coeurs.api.storage.boards import StoredBoards, daily_result
from coeurs.api.storage.ratings import skill_in
from coeurs.engine.words import Text

_NO_BOARDS = Text("This server has no boards.", "Ce serveur n’affiche pas de classements.")


class Boards:
    def __init__(self, stored: StoredBoards, members_only: bool, shown: bool = True) -> None:
        """A club's password keeps its members' names from strangers too."""
        self._stored, self._members_only, self.shown = stored, members_only, shown

    async def set_listed(self, player: str, listed: bool) -> None:
        await self._stored.set_listed(player, listed)

    async def leaderboard(self, player: str | None, cursor: str, limit: int) -> Leaderboard:
        page = await self._page(None, player, cursor, limit, lambda r: rating_fields(skill_in(r)))
        return Leaderboard(**page)

    async def of_day(self, day: date, player: str | None, cursor: str, limit: int) -> DailyBoard:
        return DailyBoard(**await self._page(day, player, cursor, limit, daily_result))

    async def _page(
        self,
        day: date | None,
        player: str | None,
        cursor: str,
        limit: int,
        figures: Callable[[Any], dict[str, Any]],
    ) -> dict[str, Any]:
        if not self.shown:
            raise RefusalError(Code.FORBIDDEN, _NO_BOARDS)
        if self._members_only and not player:
            raise RefusalError(Code.UNAUTHORIZED)
        skipped = int(cursor)
        page = await self._stored.page(day, skipped, limit, player)
        return {
            "players": [
                {"place": place, "name": row.name, "you": row.player_id == player, **figures(row)}
                for place, row in page.lines
            ],
            "next": str(skipped + limit) if page.more else None,
            "your_place": page.own_place,
        }
