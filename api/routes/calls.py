"""What the routes share: who is calling, and how they are answered."""

from typing import Annotated, NamedTuple

import orjson
from fastapi import Depends, Path, Request, Response
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase
from starlette.requests import HTTPConnection

from coeurs.api import render
from coeurs.api.models.problems import Code
from coeurs.api.models.requests import PassRequest, PlayRequest
from coeurs.api.players import Identity
from coeurs.api.refusals import RefusalError
from coeurs.api.room import Room
from coeurs.api.service import Service
from coeurs.engine import Card, Pass, Play

BAD_BODY = Code.TOO_LARGE, Code.INVALID_REQUEST

# FastAPI adds this to a route's own security, which makes the token optional.
TOKEN_OPTIONAL: dict[str, object] = {"security": [{}]}


def service_of(connection: HTTPConnection) -> Service:
    service: Service = connection.scope["state"]["service"]
    return service


class Caller(NamedTuple):
    """Whoever made a request. `identity` is None if they sent no token."""

    service: Service
    identity: Identity | None

    async def sit(self, game_id: str) -> tuple[Room, int]:
        if self.identity is None:
            raise RefusalError(Code.UNAUTHORIZED)
        return await self.service.sit(game_id, self.identity.player)

    async def known_or_new(self) -> Identity:
        return self.identity or await self.service.players.create()


class _Bearer(SecurityBase):
    """A route's only dependency: FastAPI spends as long on each one as on a computer's move."""

    scheme_name = "token"
    model = HTTPBearer(description="The token that came with your first game.")

    async def __call__(self, request: Request) -> Caller:
        service, header = service_of(request), request.headers.get("authorization")
        if header is None:
            return Caller(service, None)
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer":
            raise RefusalError(Code.UNAUTHORIZED)
        return Caller(service, await service.players.identify(token.strip()))


Calling = Annotated[Caller, Depends(_Bearer())]
GameId = Annotated[str, Path(description="The game's `id`.")]


async def make_move(room: Room, seat: int, request: PassRequest | PlayRequest) -> int:
    """Commit the move asked for, and return the version just before it."""
    if isinstance(request, PassRequest):
        return await room.move(Pass(seat, tuple(map(Card, request.cards))), request.version)
    return await room.move(Play(seat, Card(request.card)), request.version)


def answer(content: object, status: int = 200) -> Response:
    return Response(orjson.dumps(content), status, media_type="application/json")


async def seated(identity: Identity, room: Room, status: int) -> Response:
    table = await room.settled()
    game = render.game_view(table, table.seat_of(identity.player))
    return answer({"token": identity.token, "game": game}, status)
