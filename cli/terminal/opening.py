"""Who the player is at a server, and which game they sit down to."""

import os
from datetime import date
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple

from coeurs.bots import Level
from coeurs.client import AsyncClient, Code, GameView, RefusedError
from coeurs.client.calls import TOKEN


class Wish(NamedTuple):
    """What the command line asks for."""

    new: bool
    level: Level | None
    target: int | None
    seed: str | None
    practice: bool
    friends: int | None
    daily: bool
    name: str | None

    @property
    def begins(self) -> bool:
        return any((self.new, self.level, self.target, self.seed, self.practice, self.friends))


class Keyring:
    """The player's token at one server, in a file that only they can read."""

    def __init__(self, folder: Path, root: str | None) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        self.remote = root is not None
        name = sha256(root.encode()).hexdigest()[:16] if root else "private"
        self._file = folder / f"{name}.token"

    def read(self) -> str | None:
        if not self._file.exists():
            return None
        token = self._file.read_text("utf-8-sig", "replace").strip()
        return token if TOKEN.fullmatch(token) else None

    def write(self, token: str) -> None:
        with NamedTemporaryFile("w", dir=self._file.parent, delete=False) as draft:
            print(token, file=draft, flush=True)
            os.fsync(draft.fileno())
        # A server may refuse a token only for a while, as when it is started on the wrong database.
        if self._file.exists():
            self._file.replace(self._file.with_suffix(".old"))
        Path(draft.name).replace(self._file)


async def sit_down(
    client: AsyncClient, keyring: Keyring, wish: Wish, link: str | None
) -> tuple[GameView, bool]:
    """The game to play, and whether it is resumed for want of any other wish."""
    try:
        me = await client.me()
    except RefusedError as error:
        if error.code != Code.UNAUTHORIZED:
            raise
        client.token = None
        me = await client.me()
    if client.token and client.token != keyring.read():
        keyring.write(client.token)
    if link:
        return await client.join(link, name=wish.name), False
    if wish.daily:
        return await client.daily_game(date.today(), name=wish.name), False
    if me.unfinished and not wish.begins:
        if wish.name:
            await client.request("PATCH", "/me", {"name": wish.name})
        return await client.game(me.unfinished[0].id), True
    return await _begin(client, wish), False


async def _begin(client: AsyncClient, wish: Wish) -> GameView:
    level, people = wish.level or Level.MEDIUM, 1 + (wish.friends or 0)
    return await client.new_game(
        level,
        name=wish.name,
        seed=wish.seed,
        rules={"target": wish.target} if wish.target else None,
        seats=["human"] * people + [level] * (4 - people) if wish.friends else None,
        practice=wish.practice,
    )
