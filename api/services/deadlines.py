"""Keeping the clocks of games that nobody is listening to, or that no server has in memory."""

import asyncio
from contextlib import suppress

from coeurs.api import clock
from coeurs.api.refusals import RefusalError
from coeurs.api.services.rooms import Rooms
from coeurs.api.storage.deadlines import StoredDeadlines
from coeurs.api.storage.drivers.backend import StorageError
from coeurs.api.tables.deadlines import next_deadline

LOOK_SECONDS = 0.5
GAMES_AT_ONCE = 50
UNREADABLE_SECONDS = 30
"""How long a game that this server cannot read is put off, so that it does not block the rest."""


class Deadlines:
    def __init__(self, stored: StoredDeadlines, rooms: Rooms) -> None:
        self._stored, self._rooms = stored, rooms

    async def meet_some(self) -> bool:
        """A chore. Servers may meet the same deadline at once: the log takes only the first."""
        passed = await self._stored.passed(GAMES_AT_ONCE)
        await asyncio.gather(*(self._meet(row.game_id, row.due_at) for row in passed))
        return len(passed) == GAMES_AT_ONCE

    async def _meet(self, game_id: str, due_at: int) -> None:
        with suppress(StorageError):  # It stays due, for the next turn.
            if (until := await self._bring_up_to_date(game_id)) != due_at:
                await self._stored.put_off(game_id, due_at, until)

    async def _bring_up_to_date(self, game_id: str) -> int | None:
        """The game's next deadline."""
        try:
            room = await self._rooms.open(game_id)
            await room.refresh()
        except RefusalError:
            return clock.stamp() + 1000 * UNREADABLE_SECONDS
        await room.tidy()
        room.wake()
        return next_deadline(room.table._replace(now=clock.stamp()))
