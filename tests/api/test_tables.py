"""Tables for friends, on a real server."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from coeurs.api.models.tables import Invitation
from tests.api.players import SHORT, checked, finish_together, first_legal, refusal
from tests.servers import wait_until

TWO = ["human", "easy", "human", "easy"]
FOUR = ["human"] * 4


@pytest.fixture
def table(new_player):
    """Makes a host and as many guests as are asked for."""

    def make(seats=TWO, guests=1, **body):
        host = new_player().create(seats=seats, name="Zoé", rules=SHORT, **body)
        people = [host, *(new_player().join(host, name=f"Ami {n}") for n in range(guests))]
        host.look()
        return people

    return make


def kinds(events):
    return [(event["type"], event.get("seat")) for event in events]


def test_a_lobby_shows_who_has_come_and_no_card(table, new_player):
    host, guest = table(["hard", "human", "human", "human"], first_pass="none")
    assert (host.game["seat"], guest.game["seat"], host.game["level"]) == (1, 2, "hard")
    for game in host.game, guest.game:
        assert (game["phase"], game["host"], game["open_seats"]) == ("waiting", 1, [3])
        assert [seat["name"] for seat in game["seats"]] == [None, "Zoé", "Ami 0", None]
        assert (game["hand"], game["legal"], game["waiting_for"], game["turn"]) == (
            [],
            [],
            [],
            None,
        )
    assert kinds(guest.history()) == [("joined", 1), ("joined", 2)]
    assert refusal(host.post("play", {"card": "2C"})) == (409, "wrong_phase")
    assert refusal(host.get("/hint")) == (403, "forbidden")
    assert [game["waiting"] for game in guest.me()["unfinished"]] == [True]

    last = new_player().join(host)
    assert (last.game["phase"], len(last.game["hand"])) == ("playing", 13)
    assert kinds(host.history())[2:5] == [("joined", 3), ("started", 3), ("dealt", None)]


def test_only_an_invite_gives_a_seat_and_a_refused_join_changes_nothing(table, new_player):
    [host], [other] = table(guests=0), table(guests=0)
    path = f"/games/{host.game['id']}/join"
    for invite in "", "0" * 32, other.invite, "\0":
        assert refusal(other.http.post(path, json={"invite": invite})) == (403, "forbidden")
    guest = new_player().join(host)
    late = other.http.post(path, json={"invite": host.invite, "name": "Autre"})
    assert (refusal(late), other.me()["name"]) == ((409, "table_full"), "Zoé")
    before = guest.game
    assert guest.join(host).game == before


def test_the_invite_comes_again_with_a_link_and_is_stored_nowhere(table, shared_server):
    host, guest = table(FOUR)
    again = checked(Invitation, host.post("invite", {"page": "https://a.test/c/"}).json())
    assert again["link"] == f"https://a.test/c/#join={host.game['id']}.{host.invite}"
    assert again["qr"].startswith("<svg")
    guest.invite = guest.post("invite").json()["invite"]
    assert re.fullmatch("[0-9a-f]{32}", guest.invite)
    assert host.post("join", {"invite": guest.invite}).status_code == 200
    stored = shared_server.dump() + shared_server.output
    assert host.game["id"] in stored
    assert host.invite not in stored
    assert guest.invite not in stored


def test_of_five_who_join_at_once_three_get_a_seat(table, new_player):
    [host] = table(FOUR, guests=0)
    path, guests = f"/games/{host.game['id']}/join", [new_player() for _ in range(5)]
    with ThreadPoolExecutor(5) as threads:
        calls = threads.map(lambda one: one.http.post(path, json={"invite": host.invite}), guests)
    seats = [str(call.json().get("code") or call.json()["game"]["seat"]) for call in calls]
    assert sorted(seats) == ["1", "2", "3", "table_full", "table_full"]


def test_the_host_alone_may_start_with_computers_in_the_open_seats(table):
    host, guest = table(FOUR, level="hard")
    assert refusal(guest.post("start")) == (403, "forbidden")
    assert kinds(host.act("start"))[:2] == [("started", 0), ("dealt", None)]
    assert [seat["kind"] for seat in host.game["seats"]] == ["human", "human", "hard", "hard"]
    assert (host.game["waiting_for"], host.act("start")) == ([0, 1], [])
    assert refusal(guest.post("leave")) == refusal(host.post("invite")) == (409, "wrong_phase")


@pytest.mark.parametrize("how", ["leave", "delete"])
def test_a_host_who_goes_frees_a_seat_and_hands_the_lobby_on(table, new_player, how):
    host, guest = table(FOUR)
    with host.live() as socket:
        (host.post("leave") if how == "leave" else host.http.delete("/me")).raise_for_status()
        assert socket.receive()["code"] == {"leave": "forbidden", "delete": "unauthorized"}[how]
    assert (guest.look()["host"], guest.game["open_seats"]) == (1, [0, 2, 3])
    assert new_player().join(host).game["seat"] == 0
    assert guest.act("start")
    assert host.get().status_code in (401, 403)


def test_all_pass_at_once_and_each_sees_their_own_cards_alone(table):
    people = table(FOUR, guests=3)
    for each in people:
        each.look()
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda each: each.move(version=each.game["version"]), people))
    histories = [each.history() for each in people]
    for each, history in zip(people, histories, strict=True):
        assert [event["version"] for event in history] == list(range(1, 12))
        own = {*each.look()["hand"], *each.game["passed"]}
        assert {card for event in history for card in event.get("cards", ())} == own
        assert (len(own), each.get("/record").json()["hands"]) == (16, [])
        for route in "/hands/1/review", "/hands/1/deal":
            assert refusal(each.get(route)) == (404, "not_found")


def test_a_stranger_can_neither_see_nor_touch_a_table(table, player):
    host, _ = table()
    player.create().game = host.game
    for route in "", "/events", "/record", "/scores", "/hint", "/chances", "/hands/1/review":
        assert refusal(player.get(route)) == (403, "forbidden")
    bodies = {"cover": {"seat": 0}, "pass": first_legal(host.game)[1]}
    for route in "invite", "leave", "start", "cover", "reclaim", "rematch", "pass":
        assert refusal(player.post(route, bodies.get(route))) == (403, "forbidden")


def test_the_table_sees_who_is_connected_and_a_dropped_player_misses_nothing(table):
    host, guest = table()
    with host.live(after=0) as socket:
        assert host.game["connected"] == [0]
        with guest.live(after=0):
            assert (socket.update(), host.game["connected"]) == ([], [0, 2])
        assert (socket.update(), host.game["connected"]) == ([], [0])
        socket.move()
        socket.update()
        assert host.game["waiting_for"] == [2]
    with guest.live(after=guest.game["version"]):
        assert guest.events == guest.history()


def test_an_idle_seat_is_covered_only_after_the_stated_time(table):
    host, _ = table()
    assert (host.game["cover_after"], host.game["coverable"]) == (60, [])
    for seat in 0, 1, 2:
        assert refusal(host.post("cover", {"seat": seat})) == (403, "forbidden")


def test_a_computer_covers_an_idle_seat_until_its_player_returns(table):
    host, guest = table(cover_after=1)
    host.move()
    with host.live() as socket:
        socket.update_until(lambda game: game["coverable"] == [2])
    assert kinds(host.act("cover", seat=2))[:2] == [("covered", 2), ("passed", 2)]
    assert host.game["seats"][2] == {"name": "Ami 0", "kind": "human"}
    host.play_until(lambda game: len(game["tricks"]) == 10)
    late = guest.post("pass", {"cards": guest.game["legal"][:3], "version": guest.game["version"]})
    assert refusal(late) == (409, "stale_version")
    with guest.live(after=0):
        assert (guest.events[-1]["type"], guest.game["covered"]) == ("reclaimed", [])
    finish_together(host, guest)

    assert [(game["covered"], game["counted"]) for game in guest.me()["games"]] == [(True, False)]
    assert (host.me()["with_friends"]["played"], guest.me()["with_friends"]["played"]) == (1, 0)
    assert host.me()["stats"]["easy"]["played"] == 0
    reviewed = guest.get("/hands/1/review").json()["decisions"]
    assert all(decision["trick"] > 10 for decision in reviewed)


def test_a_seat_that_is_away_can_be_covered_before_its_turn_and_reclaimed(table):
    host, guest = table(cover_after=1)
    guest.move()
    with guest.live():
        pass
    wait_until(lambda: 2 in host.look()["coverable"])
    host.act("cover", seat=2)
    assert (host.game["covered"], host.act("cover", seat=2)) == ([2], [])
    assert kinds(guest.act("reclaim")) == [("reclaimed", 2)]
    assert 2 not in guest.game["coverable"]


def test_a_game_is_not_played_out_when_only_a_covered_player_is_left(table):
    host, guest = table(cover_after=1)
    wait_until(lambda: 2 in host.look()["coverable"])
    host.act("cover", seat=2)
    host.http.delete("/me")
    assert (guest.look()["phase"], guest.game["seats"][0]["kind"]) == ("passing", "easy")
    guest.act("reclaim")
    assert [game["shared"] for game in guest.finish().me()["games"]] == [True]


def test_a_rematch_keeps_the_table_together_on_deals_that_nobody_chose(table):
    host, guest = table(seed="connue")
    assert refusal(host.post("rematch")) == (409, "wrong_phase")
    finish_together(host, guest)
    old = host.game
    with guest.live() as socket, ThreadPoolExecutor(2) as threads:
        calls = list(threads.map(lambda each: each.post("rematch"), (host, guest)))
        [event] = socket.update()
    assert sorted(call.status_code for call in calls) == [200, 201]
    new, theirs = (call.json()["game"] for call in calls)
    assert new["id"] == theirs["id"] == event["game_id"] == guest.game["rematch"]
    assert (new["seat"], theirs["seat"], new["phase"]) == (0, 2, "passing")
    assert all(new[field] == old[field] for field in ("seats", "rules", "level", "host"))
    assert (new["commitment"] == old["commitment"], new["chosen_deals"]) == (False, False)


def test_a_deleted_players_seat_goes_to_a_computer_in_a_rematch(table):
    host, guest = table()
    finish_together(host, guest)
    host.http.delete("/me")
    assert guest.look()["seats"][0] == {"name": None, "kind": "human"}
    assert guest.create(f"/games/{guest.game['id']}/rematch").finish().game["cover_after"] is None
    assert (guest.me()["with_friends"]["played"], guest.me()["stats"]["easy"]["played"]) == (1, 1)


@pytest.mark.parametrize(
    ("body", "counted"),
    [
        ({"seats": ["easy", "easy", "human", "easy"], "level": "expert"}, 1),
        ({"seats": FOUR, "level": "easy"}, 1),
        ({"seats": ["human", "easy", "easy", "hard"], "level": "hard"}, 0),
    ],
)
def test_one_person_counts_at_a_level_only_against_three_of_it(player, body, counted):
    if player.create(rules=SHORT, **body).invite:
        player.act("start")
    assert player.game["hints"]
    played = {level: stats["played"] for level, stats in player.finish().me()["stats"].items()}
    assert played == {"easy": counted, "medium": 0, "hard": 0, "expert": 0}


@pytest.mark.parametrize(
    "body",
    [
        {"seats": ["easy"] * 4},
        {"seats": TWO[:3]},
        {"seats": ["human", "easy", "easy", "robot"]},
        {"seats": TWO, "practice": True},
        {"seats": TWO, "cover_after": 0},
    ],
)
def test_a_table_that_makes_no_sense_is_refused(player, body):
    assert refusal(player.http.post("/games", json=body)) == (422, "invalid_request")


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_table_comes_back_whole_from_a_crash(own_server, new_player):
    host = new_player(own_server).create(seats=FOUR, rules=SHORT, cover_after=1)
    guest = new_player(own_server).join(host, name="Léo")
    host.act("start")
    wait_until(lambda: 1 in host.look()["coverable"])
    host.act("cover", seat=1)
    wait_until(lambda: host.look()["coverable"] == [0])
    before = [(each.look(), each.history()) for each in (host, guest)]
    own_server.kill()
    own_server.start()
    assert [(each.look(), each.history()) for each in (host, guest)] == before
