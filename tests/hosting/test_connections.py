"""Clients that are too slow or too long-winded, against a server with little patience."""

import asyncio
import socket
from contextlib import asynccontextmanager, suppress

import pytest
import uvicorn

from coeurs.api.hosting import connections
from tests.servers import PATIENCE, wait_until

UPGRADE = (
    b"GET / HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)


async def talkative(scope, receive, send):
    """Says too much, or at /slowly takes longer to say a little than a client may."""
    while (await receive()).get("more_body"):
        pass
    if scope["type"] == "websocket":
        await send({"type": "websocket.accept"})
        while True:
            await send({"type": "websocket.send", "bytes": bytes(100_000)})
    slowly = scope["path"] == "/slowly"
    await asyncio.sleep(3 * connections.SLOW_SECONDS * slowly)
    await send({"type": "http.response.start", "status": 200, "headers": []})
    await send({"type": "http.response.body", "body": bytes(1 if slowly else 20_000_000)})


@asynccontextmanager
async def client_that_sent(data):
    """Its stream, and the server's connections."""
    protocols = {"http": connections.Http, "ws": connections.WebSocket}
    server = uvicorn.Server(uvicorn.Config(talkative, lifespan="off", log_config=None, **protocols))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        # Sent before the server starts its clock, however loaded the machine is.
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        writer.write(data)
        serving = asyncio.create_task(server.serve([listener]))
        try:
            async with asyncio.timeout(PATIENCE):
                yield reader, server.server_state.connections
        finally:
            writer.transport.abort()
            server.should_exit = True
            await serving


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(connections, "SLOW_SECONDS", 0.3)


async def is_cut(reader):
    with suppress(ConnectionResetError):
        return await reader.read() == b""
    return True


@pytest.mark.parametrize(
    "sent", [b"", b"GET / HTTP/1.1\r\nHost:", b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\n{"]
)
async def test_a_request_that_never_ends_is_cut(impatient, sent):
    async with client_that_sent(sent) as (reader, _):
        assert await is_cut(reader)


async def test_an_endless_head_is_cut_without_waiting(monkeypatch):
    monkeypatch.setattr(connections, "SLOW_SECONDS", 10 * PATIENCE)
    head = b"GET / HTTP/1.1\r\nA: " + b"a" * connections.MAX_UNFINISHED_HEAD
    async with client_that_sent(head) as (reader, _):
        assert await is_cut(reader)


@pytest.mark.parametrize("sent", [b"GET / HTTP/1.1\r\n\r\n", UPGRADE], ids=["http", "socket"])
async def test_a_client_that_stops_reading_is_dropped(impatient, sent):
    async with client_that_sent(sent) as (reader, open_connections):
        assert await reader.readexactly(8) == b"HTTP/1.1"
        await asyncio.to_thread(wait_until, lambda: not open_connections)


async def test_a_client_that_waits_for_a_long_answer_is_not(impatient):
    async with client_that_sent(b"GET /slowly HTTP/1.1\r\n\r\n") as (reader, _):
        assert await reader.readline() == b"HTTP/1.1 200 OK\r\n"
