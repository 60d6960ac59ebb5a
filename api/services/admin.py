"""What `coeurs admin` does, from a process of its own beside any running servers."""

import time
import unicodedata
from collections import Counter
from collections.abc import Sequence
from typing import Any

from coeurs.api.services.expiry import Expiry
from coeurs.api.services.players import Players
from coeurs.api.services.upkeep import Chore, pause_after
from coeurs.api.storage import admin
from coeurs.api.storage.drivers.database import Database
from coeurs.api.storage.store import Store
from coeurs.api.tables.retention import Retention


class Admin:
    def __init__(self, database: Database) -> None:
        self._database, self._store = database, Store(database)

    async def figures(self) -> admin.Figures:
        return await admin.figures(self._database)

    async def players_called(self, name: str) -> Sequence[Any]:
        """An accent may be typed in one way here, and have been in another there."""
        name = name.strip().encode(errors="replace").decode()
        forms = unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)
        return await admin.players_called(self._database, [name, *forms])

    async def recover(self, player: str) -> str:
        return await Players(self._store.accounts, on_rename=lambda _: None).recovery_code(player)

    async def remove(self, player: str) -> None:
        await self._store.erasures.begin(player)
        await self._store.nudges.send()
        await self._finish_erasing()

    async def expired(self, retention: Retention) -> tuple[int, int, int]:
        return await self._store.expiry.count(retention)

    async def prune(self, retention: Retention) -> tuple[int, int, int]:
        """How many games, tournaments and players it deleted."""
        gone = Counter[str]()
        await _to_the_end(Expiry(self._store, retention, lambda it: gone.update(it[:1])).step)
        if gone:
            await self._store.nudges.send()
        await self._finish_erasing()
        return gone["removed"], gone["expired"], gone["deleted"]

    async def _finish_erasing(self) -> None:
        async def batch() -> bool:
            return await self._store.erasures.go_on() is not None

        if await batch():
            await _to_the_end(batch)
            await self._store.nudges.send()


async def _to_the_end(chore: Chore) -> None:
    began = time.monotonic()
    while await chore():
        await pause_after(began)
        began = time.monotonic()
