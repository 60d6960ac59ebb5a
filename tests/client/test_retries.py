import socket
import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import httpx
import pytest

from coeurs.client import BusyError, Client, RefusedError, UnreachableError
from coeurs.client.answers import retry_after
from tests.client.meddler import LOSE, reply
from tests.servers import wait_until

BUSY = {"code": "busy", "detail": "Later."}
DROPPED = b""
UNKNOWN = reply(504, {"code": "outcome_unknown", "detail": "Who knows?"})


@pytest.mark.parametrize(
    "mishap", [[LOSE], [DROPPED], [UNKNOWN], [LOSE, reply(502), reply(503, BUSY), LOSE]]
)
def test_a_move_acts_once_and_returns_as_if_nothing_had_been_lost(client, meddler, mishap):
    def moves(mishap):
        game = client.new_game(seed="lost", practice=True)
        for move in (
            lambda game: client.pass_cards(game, [card.lower() for card in game.legal[2::-1]]),
            lambda game: client.play(game, game.legal[0].lower()),
            lambda game: client.undo(game),
        ):
            meddler.plan += mishap
            update = move(game)
            game = update.game
            yield update.events

    assert list(moves(mishap)) == list(moves([]))


def test_a_move_made_elsewhere_is_not_taken_for_the_lost_one(client, meddler, server):
    game = client.new_game()

    def another_device():
        with Client(server.url, client.token) as other:
            other.pass_cards(game, game.legal[-3:])
        return DROPPED

    meddler.plan.append(another_device)
    with pytest.raises(RefusedError, match="stale_version"):
        client.pass_cards(game, game.legal[:3])


def test_the_same_move_asked_for_twice_is_refused(client):
    game = client.new_game()
    client.pass_cards(game, game.legal[:3])
    with pytest.raises(RefusedError, match="stale_version"):
        client.pass_cards(game, game.legal[:3])


def test_a_new_game_is_not_made_twice_and_can_be_found(client, meddler):
    meddler.plan += [LOSE, None, reply(503, BUSY), LOSE]
    with pytest.raises(UnreachableError) as lost:
        client.new_game()
    assert lost.value.maybe_done
    assert meddler.seen == ["POST /players"] * 2 + ["POST /games"] * 2
    assert len(client.me().unfinished) == 1


def test_the_daily_game_and_reading_are_simply_tried_again(client, meddler):
    meddler.plan += [None, LOSE, None, LOSE]
    game = client.daily_game()
    assert [listed.id for listed in client.me().unfinished] == [game.id]


def test_each_call_of_a_table_for_friends_survives_a_lost_answer(connect, meddler):
    def lost(call, *arguments):
        meddler.plan.append(LOSE)
        return call(*arguments)

    host, guest = connect(meddler.url), connect(meddler.url)
    table = {"seats": ["human"] * 3 + ["easy"], "cover_after": 1, "rules": {"target": 1}}
    game = host.new_game(**table, seed="friends")
    link = lost(host.invite_link, game.id)
    meddler.plan.append(None)
    assert lost(guest.join, link).open_seats == [2]
    assert lost(host.start, game.id).game.phase == "passing"
    wait_until(lambda: 1 in host.game(game.id).coverable)
    assert lost(host.cover, game.id, 1).game.covered == [1]
    assert lost(guest.reclaim, game.id).game.covered == []
    while (game := host.game(game.id)).phase != "over":
        player = host if game.legal else guest
        game = player.game(game.id)
        if game.phase == "passing":
            player.pass_cards(game, game.legal[:3])
        else:
            player.play(game, game.legal[0])
    assert lost(host.rematch, game.id).id == guest.rematch(game.id).id
    assert len(host.me().unfinished) == 1


def test_a_call_that_may_have_acted_never_ends_as_a_refusal(connect, meddler):
    client = connect(meddler.url)
    game = client.new_game()
    later = reply(503, BUSY, retry_after=3600)
    for plan in [LOSE, later], [DROPPED, None, later]:
        meddler.plan += plan
        with pytest.raises(UnreachableError) as lost:
            client.pass_cards(game, game.legal[:3])
        assert lost.value.maybe_done


@pytest.mark.parametrize("body", [{"code": "rate_limited", "detail": "Slower."}, b"<html>"])
def test_retry_after_is_waited_out_unless_it_outlasts_patience(client, meddler, body):
    meddler.plan.append(reply(429, body, retry_after=0.2))
    start = time.monotonic()
    client.me()
    assert time.monotonic() - start >= 0.2

    meddler.plan.append(reply(429, body, retry_after=3600))
    with pytest.raises(BusyError) as busy:
        client.me()
    assert (busy.value.code, busy.value.retry_after) == ("rate_limited", 3600)


def test_retry_after_may_be_a_date_or_nonsense():
    def read(text):
        return retry_after(httpx.Headers({"retry-after": text}))

    assert 3000 < read(format_datetime(datetime.now(UTC) + timedelta(hours=1), True)) <= 3600
    assert [read(text) for text in ("", "soon", "-1", "nan", "Mon, 1 Jan 2001 0:0:0")] == [0] * 5


@pytest.mark.parametrize("listening", [False, True])
def test_a_server_that_is_down_or_silent_is_given_up(connect, listening):
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        if listening:
            port.listen()
        url = f"http://127.0.0.1:{port.getsockname()[1]}"
        with pytest.raises(UnreachableError, match=r"no answer from 127\.0\.0\.1") as lost:
            connect(url, timeout=0.3, patience=0.1).new_game()
    assert lost.value.maybe_done is listening
