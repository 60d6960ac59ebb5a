"""Public tables: the list, a seat with no invite, the quick game, and what strangers are spared."""

import asyncio
from contextlib import aclosing

import pytest

from coeurs.api import clock
from coeurs.api.models.public_tables import PublicTables
from coeurs.api.refusals import RefusalError
from coeurs.api.services.deadlines import Deadlines
from coeurs.api.services.service import Service
from coeurs.api.tables import public
from coeurs.api.tables.public import AWAY_SECONDS, GUEST_SECONDS, QUICK_SECONDS
from tests.api.players import SHORT, checked, finish_together, refusal
from tests.servers import Server, wait_until

TWO = ["human", "easy", "human", "easy"]


@pytest.fixture
def wait(monkeypatch, no_chores):
    """Stops the clock, and gives the function that moves it on by some seconds."""
    now = [clock.stamp()]
    monkeypatch.setattr(clock, "now", lambda: clock.moment(now[0]))
    return lambda seconds: now.append(now.pop() + round(1000 * seconds))


async def meet_deadlines(service, store):
    await Deadlines(store.deadlines, service._rooms).meet_some()


async def opened(http, **body):
    answer = await http.post("/api/v1/games", json={"public": True, **body})
    return answer.raise_for_status().json()["game"]["id"]


async def listed(http, **query):
    page = checked(PublicTables, (await http.get("/api/v1/tables", params=query)).json())
    return [table["id"] for table in page["tables"]], page["next"]


async def test_people_who_tap_twice_on_two_servers_fill_one_table_after_another(
    wait, service, store
):
    people = [await service.players.create() for _ in range(6)]
    async with aclosing(Service(store, pool=None)) as other:
        taps = [server.public.quick(who, None) for who in people for server in (service, other)]
        given = [room.table.settings.id for _, room in await asyncio.gather(*taps)]
    assert given[::2] == given[1::2]
    tables = [await store.games.table(game_id) for game_id in set(given)]
    found = sorted((len(table.people()), table.attendance.started) for table in tables)
    assert found == [(2, False), (4, True)]


async def test_computers_fill_a_quick_table_on_time_after_a_restart(wait, service, store):
    async with aclosing(Service(store, pool=None)) as stopped:
        who, room = await stopped.public.quick(None, "Zoé")
    game_id = room.table.settings.id
    assert public.starts_at(room.table) == clock.stamp() + 1000 * QUICK_SECONDS
    for seconds, started in (QUICK_SECONDS - 0.001, False), (0.001, True):
        wait(seconds)
        await meet_deadlines(service, store)
        table = await store.games.table(game_id)
        assert table.attendance.started is started
    assert [seat.level for seat in table.seats] == [None, "medium", "medium", "medium"]
    assert (await service.public.quick(who, None))[1].table.settings.id == game_id
    assert (await service.public.quick(None, None))[1].table.settings.id != game_id


async def test_a_lobby_that_everyone_has_left_is_not_listed_or_started(wait, service, store, http):
    who, room = await service.public.quick(None, "Zoé")
    with room.listen(who.player):
        assert await listed(http) == ([room.table.settings.id], None)
    assert await listed(http) == ([], None)
    wait(max(AWAY_SECONDS, QUICK_SECONDS))
    await meet_deadlines(service, store)
    assert (room.table.people(), room.table.attendance.started) == ([], False)
    assert await store.deadlines.passed(1) == []
    assert (await service.public.quick(None, None))[1] is room
    assert public.starts_at(room.table) == clock.stamp() + 1000 * QUICK_SECONDS


async def test_the_list_is_paged_and_a_quick_game_takes_only_a_plain_table(wait, service, http):
    ids = []
    for body in {"rated": True}, {"rules": SHORT}, {"turn_seconds": 1}, {"name": "Zoé"}:
        ids.append(await opened(http, **body))
        wait(1)
    await opened(http, public=False, seats=TWO)
    first, cursor = await listed(http, limit=3)
    assert (first, await listed(http, cursor=cursor)) == (ids[:3], (ids[3:], None))
    assert "Zoé" not in (await http.get("/api/v1/tables")).text
    game = (await http.post("/api/v1/tables/quick")).json()["game"]
    assert (game["id"], game["starts_at"]) == (ids[3], clock.stamp() + 1000 * GUEST_SECONDS)


async def test_erasing_the_only_person_frees_the_quick_table(wait, service, http):
    who, room = await service.public.quick(None, "Zoé")
    await service.me.erase(who.player)
    assert await listed(http) == ([], None)
    assert (await service.public.quick(None, None))[1] is not room


def test_a_stranger_sits_with_no_invite_and_the_host_has_no_hold_on_them(new_player):
    zoe = new_player().create(public=True, turn_seconds=3_600)
    leo = new_player().create(f"/games/{zoe.game['id']}/join", seat=2)
    assert (leo.game["seat"], leo.game["public"]) == (2, True)
    for verb, body in ("free", {"seat": 2}), ("swap", {"seats": [1, 2]}):
        assert refusal(zoe.post(verb, body)) == (403, "forbidden")
    zoe.act("start")
    late = new_player()
    late.game = zoe.game
    assert refusal(late.post("join")) == (409, "table_full")
    late.game = new_player().create(seats=TWO).game
    assert refusal(late.post("join", {})) == (422, "invalid_request")
    assert leo.http.get("/me/download").json()["public"] is True


def test_a_table_that_would_trap_a_stranger_is_refused(player):
    alone = ["human", "easy", "easy", "easy"]
    for body in {"seed": "known"}, {"rated": True, "turn_seconds": 5}, {"seats": alone}:
        answer = player.http.post("/games", json={"public": True, **body})
        assert refusal(answer) == (422, "invalid_request")


def test_a_rematch_seats_no_stranger_who_has_not_said_yes(new_player):
    zoe = new_player().create(public=True, seats=TWO, rules=SHORT, turn_seconds=3_600)
    leo = new_player().create(f"/games/{zoe.game['id']}/join")
    finish_together(zoe, leo)
    lobby = zoe.post("rematch").json()["game"]
    assert (lobby["public"], lobby["open_seats"], lobby["held_seats"]) == (True, [1, 2, 3], [2])


def test_a_real_server_fills_a_lobby_that_nobody_is_listening_to(player):
    player.create(public=True, fill_after=1)
    wait_until(lambda: player.look()["phase"] == "passing")
    assert player.game["starts_at"] is None


async def test_a_club_keeps_its_tables_from_outsiders(store):
    async with aclosing(Service(store, pool=None, club_password="dame")) as club:
        member = await club.players.create(password="dame")
        _, room = await club.public.quick(member, None)
        assert len((await club.public.page(member, "0", 1)).tables) == 1
        for call, code in (
            (club.public.page(None, "0", 1), "unauthorized"),
            (club.public.quick(None, None), "password_required"),
            (club.public.join(room.table.settings.id, None, None, None), "password_required"),
        ):
            with pytest.raises(RefusalError) as refused:
                await call
            assert refused.value.code == code


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_host_can_turn_public_tables_off(tmp_path, new_player):
    with Server(tmp_path, COEURS_PUBLIC_TABLES="off") as server:
        http = new_player(server).create().http
        asked = http.get("/tables"), http.post("/tables/quick")
        for answer in *asked, http.post("/games", json={"public": True}):
            assert refusal(answer) == (403, "forbidden")
        assert "data-public-tables" not in http.get(server.url).text
