"""The computers' moves that take thought: each is chosen in the pool, and then committed."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from coeurs.api.refusals import RefusalError
from coeurs.api.services.pool import Pool
from coeurs.api.storage.drivers.backend import StorageError
from coeurs.api.tables.table import Decision, Table, extend
from coeurs.bots import choose
from coeurs.engine.cards import Cards
from coeurs.engine.position import Position

OUTAGE_SECONDS = 10
"""How long the computers try to save a move, and so how long a call may wait for that."""
RETRY_SECONDS = 0.25

logger = logging.getLogger(__name__)

_Commit = Callable[[Decision], Awaitable[Table]]


async def play_computers(
    latest: Callable[[], Table], commit: _Commit, pool: Pool, awaited: Callable[[], bool]
) -> None:
    """Move for them until none is due. The table takes the turns of its first person."""
    try:
        await _through_outage(commit, lambda table: table)
        while due := next(latest().computers_due(), None):
            player = next((player for _, player in latest().people()), "")
            if (settings := latest().settings).searches:
                cards = await pool.run(choose, *due, player=player, awaited=awaited())
            else:
                cards = await pool.run_quickly(choose, *due, settings.strength, player=player)
            await _through_outage(commit, partial(_if_still_due, due[0], cards))
    # The person's move stands, so it is not refused. The next call or tick tries again.
    except (RefusalError, StorageError):
        pass  # The game was deleted, or the database is failing, which has been logged.
    except Exception:
        logger.exception("The computers could not move in game %s", latest().settings.id)


async def _through_outage(commit: _Commit, decide: Decision) -> Table:
    deadline = time.monotonic() + OUTAGE_SECONDS
    while time.monotonic() < deadline:
        with suppress(StorageError):
            return await commit(decide)
        await asyncio.sleep(RETRY_SECONDS)
    return await commit(decide)


def _if_still_due(known: Position, cards: Cards, table: Table) -> Table:
    """The table may have moved on while the computer was thinking, or its person come back."""
    due = any(position == known for position, _ in table.computers_due())
    return extend(table, known.move(cards)) if due else table
