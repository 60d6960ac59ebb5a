"""The live socket: a hello, then moves one way and updates the other."""

import asyncio
from contextlib import ExitStack, suppress
from typing import NoReturn, TypeVar

import orjson
from fastapi import APIRouter, WebSocket, WebSocketDisconnect, status
from pydantic import TypeAdapter, ValidationError
from starlette.websockets import WebSocketState

from coeurs.api import clock
from coeurs.api.middleware import rates
from coeurs.api.middleware.guard import MAX_BODY
from coeurs.api.middleware.problems import REFUSED, RETRIED, as_refusal, language_of
from coeurs.api.models.problems import Code
from coeurs.api.models.requests import Hello, Message, Ping, ReactMessage
from coeurs.api.refusals import HELLO_FIRST, RefusalError
from coeurs.api.refusals.requests import invalid_request
from coeurs.api.routes.calls import make_move, service_of
from coeurs.api.services.room import Room
from coeurs.api.tables import views
from coeurs.api.tables.people import people_view
from coeurs.api.tables.seating import reclaim

HELLO_SECONDS = 10

T = TypeVar("T")

_HELLO = TypeAdapter(Hello)
_MESSAGE: TypeAdapter[Message] = TypeAdapter(Message)

router = APIRouter(prefix="/api/v1/games")


@router.websocket("/{id}/live")
async def live(socket: WebSocket, id: str) -> None:
    await socket.accept()
    try:
        await _Line(socket).serve(id)
    except* WebSocketDisconnect:
        pass  # The client has left or stopped reading. It catches up when it comes back.


class _Line:
    """One client's socket."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._language = language_of(socket)
        self._ending = False

    async def serve(self, game_id: str) -> None:
        service = service_of(self._socket)
        with ExitStack() as held:
            try:
                hello = await self._hello()
                self._language = hello.language or self._language
                self._player = (await service.players.identify(hello.token)).player
                held.enter_context(rates.socket_of(self._player))
                room = await service.games.room_of(game_id, self._player, to_watch=True)
                room.table.check_reached(hello.after)
                if hello.reclaim and await self._seat(room) in room.table.attendance.covered:
                    await room.change(lambda table: reclaim(table, self._player))
            except REFUSED as error:
                await self._turn_away(error)
            changed = held.enter_context(room.listen(self._player))
            held.enter_context(service.usage.socket(game_id, self._player))
            self._news_sent = room.news_count
            self._sent = room.table.version if hello.after is None else hello.after
            await self._send_update(room)
            async with asyncio.TaskGroup() as together:
                together.create_task(self._tell(room, changed))
                together.create_task(self._end_if_erased())
                await self._listen(room)

    async def _hello(self) -> Hello:
        with suppress(TimeoutError):
            async with asyncio.timeout(HELLO_SECONDS):
                frame = await self._receive()
            if isinstance(frame, dict) and frame.get("type") == "hello":
                if "token" not in frame:
                    raise RefusalError(Code.UNAUTHORIZED)
                return _checked(_HELLO, frame, "hello")
        raise RefusalError(Code.UNAUTHORIZED, HELLO_FIRST)

    async def _listen(self, room: Room) -> None:
        service = service_of(self._socket)
        while True:
            try:
                message = _checked(_MESSAGE, await self._receive())
                if isinstance(message, Ping):
                    await self._send({"type": "pong"})
                elif isinstance(message, ReactMessage):
                    await service.reactions.send(room, self._player, message.reaction)
                else:
                    await make_move(service, room, self._player, message)
            except REFUSED as error:
                await self._refuse(error)

    async def _tell(self, room: Room, changed: asyncio.Event) -> None:
        """A reader that lags gets one longer update, and holds up nobody else."""
        while await changed.wait():
            changed.clear()
            if room.table.version > self._sent or self._people != _people(room):
                await self._send_update(room)
            await self._send_news(room)

    async def _end_if_erased(self) -> None:
        """Their seat may stay for a while, since a player's games are erased a few at a time."""
        await service_of(self._socket).players.until_erased(self._player)
        await self._turn_away(RefusalError(Code.UNAUTHORIZED))

    async def _send_news(self, room: Room) -> None:
        seat = await self._seat(room)
        earlier, self._news_sent = self._news_sent, room.news_count
        for news in room.news:
            if news.number > earlier and news.seat in (None, seat):
                await self._send(news.message)

    async def _send_update(self, room: Room) -> None:
        await self._seat(room)
        self._people = _people(room)  # First, so that no change can fall between the two.
        update = views.update(room.table, self._player, room.presence, self._sent)
        self._sent = room.table.version
        await self._send({"type": "update", **update})

    async def _seat(self, room: Room) -> int | None:
        """None for a watcher. The socket ends if its player has left, or has been erased."""
        try:
            if not (room.table.has(self._player) or self._player in room.presence.watchers):
                await service_of(self._socket).players.profile(self._player)
            return views.viewer(room.table, room.presence, self._player)
        except REFUSED as error:
            await self._turn_away(error)

    async def _turn_away(self, error: Exception) -> NoReturn:
        if self._ending:
            await asyncio.Future()  # Another task is saying why, and its end cancels this one.
        self._ending = True
        await self._refuse(error)
        busy = as_refusal(error).code in RETRIED
        await self._socket.close(
            status.WS_1013_TRY_AGAIN_LATER if busy else status.WS_1008_POLICY_VIOLATION
        )
        raise WebSocketDisconnect

    async def _refuse(self, error: Exception) -> None:
        refusal = as_refusal(error)
        detail = refusal.detail.said_in(self._language)
        await self._send({"type": "error", "code": refusal.code, "detail": detail})

    async def _send(self, frame: object) -> None:
        if self._socket.application_state is WebSocketState.DISCONNECTED:
            raise WebSocketDisconnect
        await self._socket.send_text(orjson.dumps(frame).decode())

    async def _receive(self) -> object:
        message = await self._socket.receive()
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        data = message.get("bytes") or (message.get("text") or "").encode()
        if len(data) > MAX_BODY:
            raise RefusalError(Code.TOO_LARGE)
        try:
            return orjson.loads(data)
        except orjson.JSONDecodeError:
            raise RefusalError(Code.INVALID_REQUEST) from None


def _people(room: Room) -> object:
    """What may change in a view with no event. Nothing does in a solo game."""
    table = room.table
    return table.settings.for_friends and people_view(table, room.presence, clock.stamp())


def _checked(model: TypeAdapter[T], frame: object, *where: str) -> T:
    """`where` heads each error's location, as the tag does by itself in a union."""
    try:
        return model.validate_python(frame)
    except ValidationError as error:
        errors = [{**each, "loc": (*where, *each["loc"])} for each in error.errors()]
        raise invalid_request(errors) from None
