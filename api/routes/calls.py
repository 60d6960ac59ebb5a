"""What the routes share: who is calling, and how they are answered."""

from typing import Annotated, NamedTuple

import orjson
from fastapi import Depends, Path, Query, Request, Response
from fastapi.openapi.models import HTTPBearer
from fastapi.security.base import SecurityBase
from starlette.requests import HTTPConnection

from coeurs.api import render
from coeurs.api.errors import refusals
from coeurs.api.models.fields import Day
from coeurs.api.models.problems import Code
from coeurs.api.models.requests import MoveRequest, PassRequest, PlayRequest
from coeurs.api.players import Identity
from coeurs.api.refusals import RefusalError
from coeurs.api.room import Room
from coeurs.api.service import Service
from coeurs.api.table import Entry, Undo
from coeurs.engine import Card, Pass, Play

BAD_BODY = Code.TOO_LARGE, Code.INVALID_REQUEST
PERSONAL = Code.UNAUTHORIZED, Code.BUSY
NO_ACCESS = *PERSONAL, Code.FORBIDDEN, Code.NOT_FOUND
READING = refusals(*NO_ACCESS, Code.INVALID_REQUEST)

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
    def player(self) -> str:
        if self.identity is None:
            raise RefusalError(Code.UNAUTHORIZED)
        return self.identity.player

    async def sit(self, game_id: str) -> tuple[Room, int]:
        return await self.service.sit(game_id, self.player)

    async def known_or_new(self, name: str | None) -> tuple[Identity, str | None]:
        """The caller and their name, which is from now on `name` if there is one."""
        players, name = self.service.players, name or None
        if self.identity is None:
            return await players.create(name), name
        known = (await players.profile(self.player)).name
        if name and name != known:
            await players.rename(self.player, name)
        return self.identity, name or known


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
HandNumber = Annotated[int, Path(ge=1, description="The hand's number, from 1.")]
DayQuery = Annotated[Day | None, Query(description="By default, today in UTC.")]


async def make_move(room: Room, seat: int, request: MoveRequest) -> int:
    """Commit the move asked for, and return the version just before it."""
    return await room.move(_asked(seat, request), request.version)


def _asked(seat: int, request: MoveRequest) -> Entry:
    match request:
        case PlayRequest():
            return Play(seat, Card(request.card))
        case PassRequest():
            return Pass(seat, tuple(map(Card, request.cards)))
    return Undo(seat)


def answer(content: object, status: int = 200) -> Response:
    return Response(orjson.dumps(content), status, media_type="application/json")


async def seated(identity: Identity, room: Room, status: int) -> Response:
    table = await room.settled()
    game = render.game_view(table, table.seat_of(identity.player))
    return answer({"token": identity.token, "game": game}, status)
