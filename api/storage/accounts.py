"""Players, with their tokens and codes."""

from contextlib import suppress
from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncConnection

from coeurs.api import clock
from coeurs.api.storage.drivers.backend import StorageError
from coeurs.api.storage.drivers.database import Database
from coeurs.api.storage.schema import codes, games, players, seats, tokens
from coeurs.api.storage.usage import due_for_note, note_use

_NOT_ERASED = players.c.erased_at.is_(None)


class Kind(StrEnum):
    """A transfer code works once and briefly; a recovery code, until it is replaced."""

    TRANSFER = "transfer"
    RECOVERY = "recovery"


class Profile(NamedTuple):
    name: str | None
    has_recovery_code: bool
    listed: bool


class Accounts:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, player: str, token_digest: str, name: str | None) -> None:
        await self._database.insert(
            {
                players: [{"id": player, "name": name, "created_at": clock.stamp()}],
                tokens: [{"digest": token_digest, "player_id": player}],
            }
        )

    async def holder(self, token_digest: str) -> str | None:
        """The token's player, who is noted as having come, and so cannot expire meanwhile."""
        query = (
            sa.select(players.c.id, due_for_note(players).label("due"))
            .join_from(tokens, players)
            .where(tokens.c.digest == token_digest, _NOT_ERASED)
        )
        rows = await self._database.read(query)
        if rows and rows[0].due:
            with suppress(StorageError):  # Games can still be read on a full disk.
                await note_use(self._database, players, [rows[0].id])
            rows = await self._database.read(query)
        return rows[0].id if rows else None

    async def profile(self, player: str) -> Profile | None:
        recoverable = sa.exists().where(codes.c.player_id == player, codes.c.kind == Kind.RECOVERY)
        rows = await self._database.read(
            sa.select(players.c.name, recoverable, players.c.listed).where(
                players.c.id == player, _NOT_ERASED
            )
        )
        return Profile(*rows[0]) if rows else None

    async def rename(self, player: str, name: str | None) -> None:
        """Friends see the new name at once. A solo game or a tournament keeps the one it has."""
        for_friends = sa.exists().where(
            games.c.id == seats.c.game_id, games.c.cover_after > 0, games.c.tournament.is_(None)
        )
        await self._database.execute(
            players.update().filter_by(id=player).values(name=name),
            seats.update().where(seats.c.player_id == player, for_friends).values(name=name),
            notice=("renamed", player),
        )

    async def set_code(self, player: str, kind: Kind, digest: str, expiry: datetime | None) -> None:
        whose = {"player_id": player, "kind": kind}
        await self._database.execute(
            _locked(player),
            codes.delete().filter_by(**whose),
            codes.insert().values(
                **whose, digest=digest, expires_at=expiry and clock.stamp(expiry)
            ),
        )

    async def owner(self, code_digest: str) -> str | None:
        """The player whose code this is, if it still works."""
        works = (codes.c.kind == Kind.RECOVERY) | (codes.c.expires_at > clock.stamp())
        query = sa.select(codes.c.player_id).where(codes.c.digest == code_digest, works)
        player: str | None = await self._database.value(query)
        return player

    async def redeem(self, code_digest: str, token_digest: str) -> str | None:
        """Give the token to the player whose code this is, and say who that is."""
        matching = codes.c.digest == code_digest
        # Deleting a transfer code is what uses it: of two callers, only one can.
        spend = codes.delete().where(matching, codes.c.expires_at > clock.stamp())
        recover = sa.select(codes.c.player_id).where(matching, codes.c.kind == Kind.RECOVERY)

        async def work(connection: AsyncConnection) -> str | None:
            player: str | None = await connection.scalar(spend.returning(codes.c.player_id))
            if player := player or await connection.scalar(recover):
                await connection.execute(
                    tokens.insert().values(digest=token_digest, player_id=player)
                )
            return player

        return await self._database.transact(work)


def _locked(player: str) -> sa.Executable:
    return sa.select(players.c.id).filter_by(id=player).with_for_update()
