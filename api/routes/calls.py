"""What the routes share: who is calling, and how they are answered."""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

import orjson
from fastapi import Depends, Path, Query, Request, Response, params
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase
from starlette.requests import HTTPConnection

from coeurs.api.middleware import rates
from coeurs.api.models.fields import Day
from coeurs.api.models.problems import Code
from coeurs.api.models.requests import ClaimRequest, MoveRequest, PassRequest, PlayRequest
from coeurs.api.refusals import RefusalError
from coeurs.api.services.players import Identity
from coeurs.api.services.room import Room
from coeurs.api.services.service import Service
from coeurs.api.tables import views
from coeurs.api.tables.moves import accept
from coeurs.api.tables.presence import Presence
from coeurs.api.tables.table import Claim, Table, Undo
from coeurs.engine import Card, Pass, Play
from coeurs.engine.hand import Move

# FastAPI adds this to a route's own security, which makes the token optional.
TOKEN_OPTIONAL: dict[str, object] = {"security": [{}]}


def service_of(connection: HTTPConnection) -> Service:
    service: Service = connection.scope["state"]["service"]
    return service


class Caller(NamedTuple):
    """Whoever made a request. `identity` is None if they sent no token."""

    service: Service
    identity: Identity | None

    @property
    def known(self) -> Identity:
        if self.identity is None:
            raise RefusalError(Code.UNAUTHORIZED)
        return self.identity

    @property
    def player(self) -> str:
        return self.known.player

    async def room(self, game_id: str) -> Room:
        return await self.service.games.room_of(game_id, self.player)

    async def room_to_watch(self, game_id: str) -> Room:
        """For what a watcher may read too."""
        return await self.service.games.room_of(game_id, self.player, to_watch=True)

    async def look(self, game_id: str) -> tuple[Table, int]:
        """One of the caller's games as it stands, and their seat."""
        table = (await self.room(game_id)).table
        return table, table.seat_of(self.player)


class _Bearer(SecurityBase):
    """One dependency gives a route all it needs, since FastAPI is slow to resolve each."""

    scheme_name = "token"
    model = HTTPBearer(description="The token of `create_game`, `join_game` or `create_player`.")

    async def __call__(self, request: Request) -> Caller:
        service, header = service_of(request), request.headers.get("authorization")
        if header is None:
            return Caller(service, None)
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise RefusalError(Code.UNAUTHORIZED)
        return Caller(service, await service.players.identify(token.strip()))


def counted(rate: rates.Rate) -> list[params.Depends]:
    """The `dependencies` of a route whose every call counts against a rate."""

    async def spend() -> None:
        rates.spend(rate)

    return [Depends(spend)]


Calling = Annotated[Caller, Depends(_Bearer())]
GameId = Annotated[str, Path(description="The game's `id`.")]
HandNumber = Annotated[int, Path(ge=1, description="The hand's number, from 1.")]
DayQuery = Annotated[Day | None, Query(description="By default, today in UTC.")]


async def make_move(service: Service, room: Room, player: str, request: MoveRequest) -> int:
    """Commit the move asked for, and return the version just before it."""
    await service.tournaments.close_before_a_late_move(room.table)
    before = await room.change(
        lambda table: accept(table, _asked(table.seat_of(player), request), request.version)
    )
    return before.version


def _asked(seat: int, request: MoveRequest) -> Move | Undo | Claim:
    match request:
        case PlayRequest():
            return Play(seat, Card(request.card))
        case PassRequest():
            return Pass(seat, tuple(map(Card, request.cards)))
        case ClaimRequest():
            return Claim(seat)
    return Undo(seat)


def answer(content: object, status: int = 200) -> Response:
    return Response(
        orjson.dumps(content, option=orjson.OPT_UTC_Z), status, media_type="application/json"
    )


async def viewed(room: Room, player: str) -> dict[str, Any]:
    return views.game_view(await room.settled(), player, room.presence)


async def seated(identity: Identity, room: Room, status: int, **more: str) -> Response:
    game = await viewed(room, identity.player)
    return answer({"token": identity.token, "game": game, **more}, status)


async def updated(room: Room, player: str, after: int) -> Response:
    return answer(views.update(await room.settled(), player, room.presence, after))


async def changed(
    caller: Caller, game_id: str, decide: Callable[[Table, Presence], Table]
) -> Response:
    """Commit a change to one of the caller's games, and answer with what came of it."""
    room = await caller.room(game_id)
    before = await room.change(lambda table: decide(table, room.presence))
    return await updated(room, caller.player, before.version)
