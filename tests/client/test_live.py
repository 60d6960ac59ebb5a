import json
import logging
from contextlib import aclosing

import pytest
from websockets.asyncio.server import serve

from coeurs.client import AsyncClient, BadAnswerError, RefusedError, UnreachableError, live
from tests.client.meddler import LOSE, reply


async def test_each_event_comes_once_however_often_the_line_is_cut(server, meddler, caplog):
    caplog.set_level(logging.DEBUG)
    async with AsyncClient(server.url) as player:
        game, events = await player.new_game(rules={"target": 1}, seed="live"), []
        async for update in AsyncClient(meddler.url, player.token).live(game.id, after=0):
            events += update.events
            game = update.game
            if len(game.hand) % 2:
                meddler.plan += [reply(502), LOSE, reply(429, retry_after=0)][: len(game.hand) % 4]
                meddler.cut_sockets()
            if game.phase == "passing":
                await player.pass_cards(game, game.legal[:3])
            elif game.legal:
                await player.play(game, game.legal[0])
        assert game.phase == "over"
        assert events == (await player.events(game.id)).events
    assert len(meddler.seen) > 20
    assert "hello" not in caplog.text


async def test_a_refusal_or_a_redirect_ends_the_stream_at_once(server, meddler):
    with pytest.raises(RefusedError, match="unauthorized"):
        await anext(AsyncClient(meddler.url, "wrong").live("any"))
    meddler.plan.append(reply(307, location=f"ws://127.0.0.1:{server.port}/api/v1/games/any/live"))
    with pytest.raises(BadAnswerError, match="moved"):
        await anext(AsyncClient(meddler.url, "wrong").live("any"))
    assert len(meddler.seen) == 2


async def test_patience_runs_out(meddler):
    meddler.plan += [b""] * 100
    with pytest.raises(UnreachableError):
        await anext(AsyncClient(meddler.url, "any", patience=0.1).live("any"))


async def test_a_long_catch_up_and_messages_of_a_later_server_get_through(server):
    async with AsyncClient(server.url) as client:
        update = await client.request("GET", f"/games/{(await client.new_game()).id}/events")
    known = len(update["events"])
    update["events"].append({"type": "essay", "text": "long " * 2**18})

    async def later_server(socket):
        await socket.recv()
        for message in {"type": "chat"}, {"type": "update", **update}:
            await socket.send(json.dumps(message))
        await socket.wait_closed()

    async with serve(later_server, "127.0.0.1", 0) as mock:
        url = f"http://127.0.0.1:{mock.sockets[0].getsockname()[1]}"
        async with aclosing(AsyncClient(url, "any").live("any")) as updates:
            assert len((await anext(updates)).events) == known


async def test_a_socket_that_has_gone_silent_is_replaced(server, monkeypatch):
    monkeypatch.setattr(live, "HEARTBEAT_SECONDS", 0.1)
    monkeypatch.setattr(live, "CLOSE_SECONDS", 0.1)
    async with AsyncClient(server.url) as client:
        update = await client.request("GET", f"/games/{(await client.new_game()).id}/events")
    afters = []

    async def deaf_server(socket):
        afters.append(json.loads(await socket.recv())["after"])
        await socket.send(json.dumps({"type": "update", **update}))
        socket.transport.pause_reading()
        await socket.wait_closed()

    async with serve(deaf_server, "127.0.0.1", 0, close_timeout=0.1) as mock:
        url = f"http://127.0.0.1:{mock.sockets[0].getsockname()[1]}"
        async with aclosing(AsyncClient(url, "any").live("any")) as updates:
            await anext(updates)
            await anext(updates)
    assert (afters[0], afters[-1]) == (None, update["game"]["version"])
