"""Which game the player sits down to."""

from datetime import date
from typing import Any, NamedTuple

from coeurs.api.models.me import Me
from coeurs.bots import Level
from coeurs.cli.terminal.memory import Memory
from coeurs.client import AsyncClient, Code, GameView, RefusedError
from coeurs.engine.rules import Rules


class Wish(NamedTuple):
    """What the command line asks for."""

    new: bool
    level: Level | None
    strength: int | None
    rules: dict[str, Any]
    seed: str | None
    practice: bool
    friends: int | None
    daily: bool
    name: str | None
    deals: bytes | None

    @property
    def begins(self) -> bool:
        options = self.new, self.level, self.rules, self.seed, self.practice, self.friends
        return any(options) or self.deals is not None

    @property
    def players(self) -> int:
        return Rules.read(self.rules).players


async def identify(client: AsyncClient, memory: Memory) -> Me:
    try:
        me = await client.me()
    except RefusedError as error:
        if error.code != Code.UNAUTHORIZED:
            raise
        client.token = None
        me = await client.me()
    if client.token and client.token != memory.token:
        memory.keep_token(client.token)
    return me


async def sit_down(
    client: AsyncClient, me: Me, memory: Memory, wish: Wish
) -> tuple[GameView, bool]:
    """The game to play, and whether it is resumed for want of any other wish."""
    if wish.daily:
        return await client.daily_game(date.today(), name=wish.name), False
    if not wish.begins and memory.last_game in (game.id for game in me.unfinished):
        if wish.name:
            await client.request("PATCH", "/me", {"name": wish.name})
        return await client.game(memory.last_game), True
    return await begin(client, wish), False


async def begin(client: AsyncClient, wish: Wish) -> GameView:
    level, people = wish.level or Level.MEDIUM, 1 + (wish.friends or 0)
    return await client.new_game(
        level,
        strength=wish.strength,
        name=wish.name,
        seed=wish.seed,
        rules=wish.rules or None,
        seats=["human"] * people + [level] * (wish.players - people) if wish.friends else None,
        deals=wish.deals,
        practice=wish.practice,
        wait_for_absent=True if wish.friends else None,
    )
