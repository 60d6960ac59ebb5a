"""The one middleware: it bounds what comes in, and sets the headers of what goes out."""

from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY = 16 * 1024

_JSON = (b"content-type", b"application/json")
_ALWAYS = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"no-referrer")]
_PRIVATE = [*_ALWAYS, (b"cache-control", b"no-store")]
_ANY_ORIGIN = [*_PRIVATE, (b"access-control-allow-origin", b"*")]


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        room, added = MAX_BODY, _headers_for(scope["path"])
        # Every body is JSON, whatever its label: `curl -d` calls it a form.
        scope["headers"] = [*(pair for pair in scope["headers"] if pair[0] != _JSON[0]), _JSON]

        async def receive_bounded() -> Message:
            nonlocal room
            message = await receive()
            room -= len(message.get("body", b""))
            if room < 0:
                raise HTTPException(413)
            return message

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *added]
            await send(message)

        await self._app(scope, receive_bounded, send_with_headers)


def _headers_for(path: str) -> list[tuple[bytes, bytes]]:
    if path == "/api/v1/daily":
        return _ANY_ORIGIN
    return _PRIVATE if path.startswith("/api/") else _ALWAYS
