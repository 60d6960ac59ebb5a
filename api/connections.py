"""uvicorn's protocols, with the limits that they lack.

Left alone, they wait for ever for a request to end, take a head of any size, and keep a
connection, even a closed one, until its peer has read all that was written to it.
"""

import asyncio
import time
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from coeurs.api import metrics

SLOW_SECONDS = 30
"""To send a whole request, and to take any of what is waiting to be read."""
MAX_UNREAD = 8 * 1024 * 1024
MAX_UNFINISHED_HEAD = 512 * 1024


class _Watched(asyncio.Protocol):
    transport: asyncio.Transport
    connections: set[Any]

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._unread, self._read_at = 0, time.monotonic()
        self._look_later()

    def connection_lost(self, exc: Exception | None) -> None:
        self._next_look.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self.transport.get_write_buffer_size() > MAX_UNREAD:
            self._drop()

    def _look_later(self) -> None:
        self._next_look = asyncio.get_running_loop().call_later(SLOW_SECONDS / 6, self._look)

    def _look(self) -> None:
        if self not in self.connections:
            return  # It has become a WebSocket, which has its own watch.
        before, self._unread = self._unread, self.transport.get_write_buffer_size()
        if not before or self._unread < before:
            self._read_at = time.monotonic()
        if time.monotonic() - self._waiting_since() > SLOW_SECONDS:
            self._drop()
        else:
            self._look_later()

    def _waiting_since(self) -> float:
        return self._read_at

    def _drop(self) -> None:
        metrics.DROPPED.inc()
        self.transport.abort()


class Http(_Watched, HttpToolsProtocol):
    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._begun: float | None = time.monotonic()
        self._head = 0

    def data_received(self, data: bytes) -> None:
        self._begun = self._begun or time.monotonic()
        self._head += len(data)
        super().data_received(data)
        if self._head > MAX_UNFINISHED_HEAD:
            self._drop()

    def on_body(self, body: bytes) -> None:
        self._head -= len(body)
        super().on_body(body)

    def on_message_begin(self) -> None:
        self._begun = self._begun or time.monotonic()
        super().on_message_begin()

    def on_message_complete(self) -> None:
        self._begun, self._head = None, 0
        super().on_message_complete()

    def _waiting_since(self) -> float:
        return min(self._read_at, self._begun or self._read_at)


class WebSocket(_Watched, WebSocketsSansIOProtocol):
    pass
