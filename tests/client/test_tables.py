from contextlib import aclosing

import pytest

from coeurs.client import (
    AsyncClient,
    BadAnswerError,
    Client,
    ReactionMessage,
    RefusedError,
    UnreachableError,
    Update,
    WatcherUpdate,
)
from tests.client.meddler import LOSE

TWO = ["human", "human", "easy", "easy"]


def test_a_table_from_its_lobby_to_its_next_game(connect, server):
    host, guest, late = (connect(server.url) for _ in range(3))
    game = host.new_game(name="Zoé", seats=["human"] * 3 + ["easy"], wait_for_absent=True)
    link = host.invite_link(game.id)
    assert (guest.preview(link).offers, guest.token) == (["sit", "watch"], None)
    guest.join(link, name="Zoé")
    with pytest.raises(RefusedError, match="stale_version"):
        host.free(game, 1)
    game = host.swap(host.game(game.id), 1, 2).game
    assert game.labels == ["Zoé", None, "Zoé 2", None]
    assert host.free(game, 2).game.open_seats == [1, 2]
    guest.join(link)
    guest.leave(game.id)
    assert host.start(game.id).game.seats[1].kind != "human"

    assert host.invite_link(game.id, any_phase=True) == link
    assert late.watch(link, wish="seat").wish == "seat"
    host.decline(game.id, host.game(game.id).waiting[0].id)
    assert late.watched(game.id).game.declined
    asked = guest.watch(link, wish="seat").waiting
    host.admit(game.id, next(each.id for each in asked if each.wish == "seat"), 3)
    assert guest.watched(game.id).game.seat == 3
    assert guest.step_away(game.id).game.covered == [3]

    guest.resign(game.id)
    host.resign(game.id)
    assert late.tally(game.id).games == 1
    following = host.again(game.id)
    assert (following.phase, late.preview(link).id) == ("waiting", following.id)


def test_a_lost_answer_neither_swaps_twice_nor_makes_leaving_fail(client, meddler):
    game = client.new_game(seats=TWO)
    meddler.plan.append(LOSE)
    with pytest.raises(UnreachableError):
        client.swap(game, 0, 1)
    assert client.game(game.id).seat == 1
    meddler.plan.append(LOSE)
    client.leave(game.id)
    assert client.me().unfinished == []


async def test_a_watcher_follows_reactions_then_a_seat_then_the_next_game(server):
    async with AsyncClient(server.url) as watcher:
        with Client(server.url) as host:
            game = host.new_game(seats=TWO)
            link = host.invite_link(game.id)
            host.start(game.id)
            await watcher.watch(link, wish="seat")
            async with aclosing(watcher.follow(game.id)) as stream:

                async def next_of(kind, condition=lambda _: True):
                    while not (isinstance(found := await anext(stream), kind) and condition(found)):
                        pass
                    return found

                asking = (await next_of(WatcherUpdate)).game.waiting[0]
                with pytest.raises(BadAnswerError, match="follow"):
                    await anext(watcher.live(game.id))
                host.react(game.id, "ouch")
                assert (await next_of(ReactionMessage)).reaction == "ouch"
                host.admit(game.id, asking.id)
                assert (await next_of(Update)).game.seat == 1
                await watcher.step_away(game.id)
                async with aclosing(watcher.follow(game.id, reclaim=False)) as aside:
                    assert (await anext(aside)).game.covered == [1]
                await watcher.resign(game.id)
                host.resign(game.id)
                await next_of(Update, lambda update: update.game.phase == "over")
                following = host.again(game.id)
                announced = await next_of(Update, lambda update: update.game.rematch)
                assert announced.game.rematch == following.id


def test_strangers_meet_at_a_listed_table_and_a_quick_game_leads_back_to_it(connect, server):
    host, guest = connect(server.url), connect(server.url)
    game = host.new_game(public=True, turn_seconds=600, fill_after=600)
    listed = {table.id: table for table in guest.public_tables(limit=100).tables}
    assert (listed[game.id].open_seats, listed[game.id].turn_seconds) == ([1, 2, 3], 600)
    assert guest.sit(game.id, seat=2).seat == 2
    assert guest.quick_game().id == game.id
