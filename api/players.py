"""Anonymous players, known by a token of which only the hash is kept."""

import secrets
from hashlib import sha256
from typing import NamedTuple

from cachetools import LRUCache

from coeurs.api.models.problems import Code
from coeurs.api.refusals import RefusalError
from coeurs.api.storage.store import Store

KNOWN_TOKENS = 20_000


class Identity(NamedTuple):
    """A player, and the token that they called with."""

    player: str
    token: str


class Players:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._known: LRUCache[str, str] = LRUCache(KNOWN_TOKENS)

    async def create(self) -> Identity:
        identity = Identity(secrets.token_hex(10), secrets.token_urlsafe(32))
        digest = _digest(identity.token)
        await self._store.add_player(identity.player, digest)
        self._known[digest] = identity.player
        return identity

    async def identify(self, token: str) -> Identity:
        digest = _digest(token)
        player = self._known.get(digest)
        if player is None:
            player = await self._store.player(digest)
            if player is None:
                raise RefusalError(Code.UNAUTHORIZED)
            self._known[digest] = player
        return Identity(player, token)


def _digest(token: str) -> str:
    """A token is 256 random bits, so a fast hash with no salt is enough."""
    return sha256(token.encode(errors="replace")).hexdigest()
