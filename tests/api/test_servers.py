"""Two real servers on one PostgreSQL."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.api.entrants import Entrant
from tests.api.players import SHORT, finish_together, first_legal, refusal
from tests.api.test_crashes import expert_thinking
from tests.servers import Server, wait_until

pytestmark = pytest.mark.parametrize("backend", ["postgresql"])

TWO = ["human", "easy", "human", "easy"]


@pytest.fixture(scope="module")
def servers(tmp_path_factory, own_postgres):
    """They start together, on an empty database."""
    url = own_postgres.new_database()
    both = [Server(tmp_path_factory.mktemp("server"), database=url) for _ in range(2)]
    with ExitStack() as running, ThreadPoolExecutor(2) as threads:
        list(threads.map(running.enter_context, both))
        yield both
    for server in both:
        assert "Traceback" not in server.output, server.output
        assert own_postgres.password not in server.output


@pytest.fixture
def twin(servers, new_player):
    """The same player, calling the second server."""

    def make(player):
        other = new_player(servers[1])
        other.token, other.game, other.events = player.token, player.game, []
        other.http.headers["Authorization"] = f"Bearer {player.token}"
        return other

    return make


@pytest.fixture
def friends(servers, new_player):
    """A host on the first server, and a guest on the second."""
    host = new_player(servers[0]).create(seats=TWO, rules=SHORT)
    guest = new_player(servers[1]).join(host, name="Léo")
    host.look()
    return host, guest


def test_a_move_answered_by_one_is_at_once_known_to_the_other(servers, new_player, twin):
    here = new_player(servers[0]).create(rules=SHORT)
    there = twin(here)
    while here.game["phase"] != "over":
        here.move(version=here.game["version"])
        assert there.look() == here.game
        here, there = there, here
    assert here.history() == there.history()
    assert there.me()["stats"]["medium"]["played"] == 1


def test_of_two_racing_moves_exactly_one_stands(servers, new_player, twin):
    one = new_player(servers[0]).create(rules=SHORT)
    both = one, twin(one)
    with ThreadPoolExecutor(2) as threads:
        while one.game["phase"] != "over":
            kind, body = first_legal(one.game)
            body["version"] = one.game["version"]
            calls = [threads.submit(each.post, kind, body) for each in both]
            won, lost = sorted((call.result() for call in calls), key=lambda it: it.status_code)
            assert refusal(lost) == (409, "stale_version")
            assert won.json()["game"] == both[0].look() == both[1].look()


def test_friends_on_different_servers_hear_of_each_other(friends):
    host, guest = friends
    assert host.game["seats"][2]["name"] == "Léo"
    with host.live(after=0) as socket:
        with guest.live():
            socket.update_until(lambda game: game["connected"] == [0, 2])
            wait_until(lambda: guest.look()["connected"] == [0, 2])
            guest.move()
            socket.update_until(lambda game: game["waiting_for"] == [0])
        socket.update_until(lambda game: game["connected"] == [0])
        assert host.events == host.history()
    finish_together(host, guest)
    with host.live() as socket:
        rematch = guest.post("rematch").json()["game"]["id"]
        socket.update_until(lambda game: game["rematch"] == rematch)
    assert host.post("rematch").json()["game"]["id"] == rematch


def test_a_deletion_reaches_the_other_server(friends, twin):
    host, guest = friends
    with host.live() as socket, guest.live() as friend:
        twin(host).http.delete("/me").raise_for_status()
        assert refusal(host.get()) == (401, "unauthorized")
        while (frame := socket.receive())["type"] == "update":
            pass
        assert frame["code"] == "unauthorized"
        friend.update_until(lambda game: game["waiting_for"] == [2])
    assert guest.game["seats"][0] == {"name": None, "kind": "easy"}


def test_a_review_made_on_one_reports_to_a_socket_on_the_other(servers, new_player, twin):
    player = new_player(servers[0]).create(rules=SHORT).finish()
    with twin(player).live() as socket:
        decisions = len(player.get("/hands/1/review").json()["decisions"])
        while (progress := socket.receive())["done"] < decisions:
            pass
    assert (progress["type"], progress["total"]) == ("review_progress", decisions)


@pytest.mark.parametrize("end", ["stop", "kill"])
def test_all_recover_after_postgresql_restarts(friends, own_postgres, end):
    host, guest = friends
    with host.live(after=0) as socket:
        getattr(own_postgres, end)()
        try:
            assert refusal(guest.post(*first_legal(guest.game))) == (503, "busy")
            assert refusal(guest.get()) == (503, "busy")
        finally:
            own_postgres.start()
        guest.move()
        socket.update_until(lambda game: game["waiting_for"] == [0])
        assert host.events == host.history()
    finish_together(host, guest)


def test_a_dead_servers_computers_and_sockets_are_not_waited_for(
    servers, new_player, twin, friends
):
    player, (host, guest) = new_player(servers[0]), friends
    with host.live(), guest.live() as friend:
        friend.update_until(lambda game: game["connected"] == [0, 2])
        player.create(level="expert", seed="été", rules=SHORT)
        watcher = twin(player)
        with watcher.live(after=0) as socket, expert_thinking(servers[0], player):
            servers[0].kill()
            version = player.game["version"]
            socket.update_until(lambda game: game["version"] > version and game["legal"])
        assert watcher.events == watcher.history()
        friend.update_until(lambda game: game["connected"] == [2])
    servers[0].start()


def test_rated_games_that_end_on_both_servers_each_count_once(servers, new_player, twin):
    player = new_player(servers[0])
    games = [player.create(rated=True).game["id"] for _ in range(12)]

    def resign_all(caller, order):
        return {caller.http.post(f"/games/{game}/resign").status_code for game in order}

    with ThreadPoolExecutor(2) as threads:
        assert [*threads.map(resign_all, (player, twin(player)), (games, games[::-1]))] == [
            {200}
        ] * 2
    changes = [player.http.get(f"/games/{game}/rating").json() for game in games]
    assert sorted(change["rating"]["games"] for change in changes) == list(range(1, 13))
    assert player.me()["rating"] == min((c["rating"] for c in changes), key=lambda r: -r["games"])


def test_two_servers_start_a_round_once_and_close_it_for_each_other(servers, new_player, twin):
    organiser = Entrant(new_player(servers[0])).organise(format="live", hands=1, turn_seconds=600)
    organiser.player.game = None
    both = organiser.http, twin(organiser.player).http
    with ThreadPoolExecutor(6) as threads:
        arrivals = [Entrant(new_player(servers[n % 2])) for n in range(6)]
        people = list(threads.map(lambda each: each.enter(organiser, "Léo"), arrivals))
        taps = threads.map(lambda http: http.post(f"{organiser.path}/rounds"), both * 2)
        assert sorted(tap.status_code for tap in taps) == [200, 409, 409, 409]
    players = [each.sit() for each in people]
    assert len({player.game["id"] for player in players}) == 2
    first = [player for player in players if player.game["tournament"]["table"] == 1]
    finish_together(*first)
    assert people[0].lines() == people[1].lines()
    assert sorted(hands for *_, hands in organiser.lines().values()) == [0, 0, 0, 1, 1, 1]

    waiting = next(player for player in players if player not in first)
    there = twin(waiting)
    with there.live() as socket:
        organiser.act("close")
        socket.update_until(lambda game: game["seed"])
    assert people[1].lines() == organiser.recounted()
