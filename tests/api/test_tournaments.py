"""Challenges and live evenings, from the first join to the standings."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from hashlib import sha256

import pytest

from coeurs.api import clock
from coeurs.api.models import tournaments as wire
from coeurs.engine.dealing import deal
from tests.ageing import age, expire
from tests.api.entrants import Entrant
from tests.api.players import checked, finish_together, first_legal, refusal
from tests.servers import wait_until

LIVE = {"format": "live", "hands": 1, "level": "easy", "turn_seconds": 600}
CHALLENGE = {"format": "challenge", "hands": 1, "level": "easy"}


@pytest.fixture
def club(new_player):
    """Makes a tournament, and gives its organiser and an entrant for each name."""

    def make(*names, server=None, **asked):
        organiser = Entrant(new_player(server)).organise(**asked)
        return organiser, *(Entrant(new_player(server)).enter(organiser, name) for name in names)

    return make


def finish_with_last_cards(player):
    while player.game["phase"] != "over":
        kind, body = first_legal({**player.game, "legal": player.game["legal"][::-1]})
        player.act(kind, **body)


def test_a_challenge_deals_everyone_the_same_rounds_in_order(club):
    organiser, ana, bob, eve = club("Ana", "Bob", "Eve", **CHALLENGE, rounds=2)
    promised = organiser.view()
    assert (promised["phase"], promised["seed"], promised["you"]) == ("open", None, None)
    assert refusal(organiser.post("games")) == (403, "forbidden")
    assert refusal(organiser.post("rounds")) == (409, "wrong_phase")

    dealt = []
    for number in 1, 2:
        game = ana.sit().game
        assert ana.sit().game == game
        assert (game["seat"], game["tournament"]["round"], game["hints"]) == (0, number, False)
        assert ana.view()["you"]["game"] == game["id"]
        assert bob.sit().game["hand"] == game["hand"]
        dealt.append(game["hand"])
        ana.player.finish()
        finish_with_last_cards(bob.player)
    assert refusal(ana.post("games")) == (409, "game_over")
    assert not ana.view()["you"]["can_play"]
    eve.sit().finish()
    assert [hands for *_, hands in map(organiser.lines().get, ("Ana", "Bob", "Eve"))] == [2, 2, 1]
    before = eve.view()["you"]["percent"]

    closed = organiser.act("close")
    assert closed == organiser.act("close")
    assert sha256(closed["seed"].encode()).hexdigest() == promised["commitment"]
    assert dealt == [list(deal(f"{closed['seed']}/{number}", 1)[0]) for number in (1, 2)]
    assert eve.view()["you"]["percent"] == before / 2
    assert organiser.lines() == organiser.recounted()
    assert refusal(eve.post("games")) == (409, "game_over")

    [hand] = checked(wire.RoundResults, eve.get("/rounds/1").json())["hands"]
    assert hand["cards"] == dealt[0]
    assert [each["percent"] for each in hand["results"] if each["you"]] == [before]
    assert len(hand["results"]) == 3
    assert refusal(eve.get("/rounds/3")) == (404, "not_found")
    me = ana.player.me(variants=True)
    assert [(each["tournament"], each["counted"]) for each in me["games"]] == [(ana.id, False)] * 2
    assert not me["variants"]


def test_a_live_round_seats_everyone_at_the_same_deals_and_a_latecomer_next_time(club, new_player):
    organiser, *people = club(*"ABCDE", **LIVE, rounds=2)
    assert refusal(people[0].post("games")) == (409, "wrong_phase")
    assert refusal(people[0].post("rounds")) == (403, "forbidden")
    with ThreadPoolExecutor(3) as threads:
        taps = threads.map(lambda _: organiser.post("rounds").status_code, range(3))
    assert sorted(taps) == [200, 409, 409]

    late = Entrant(new_player()).enter(organiser, "F")
    assert refusal(late.post("games")) == (409, "wrong_phase")
    players = [each.sit() for each in people]
    assert len({player.game["id"] for player in players}) == late.view()["tables_playing"] == 2
    held = {(player.game["seat"], *player.game["hand"]) for player in players}
    assert len(held) == len({seat for seat, *_ in held}) == 3
    finish_together(*players)
    assert [(each["hands"], each["over"]) for each in late.progress()["tables"]] == [(1, True)] * 2

    assert refusal(organiser.post("rounds", {"round": 1})) == (409, "wrong_phase")
    organiser.act("rounds", round=2)
    finish_together(*(each.sit() for each in (*people, late)))
    assert refusal(organiser.post("rounds")) == (409, "wrong_phase")
    organiser.act("close")
    assert organiser.lines() == organiser.recounted()
    assert [hands for _, (*_, hands) in sorted(organiser.lines().items())] == [2] * 5 + [1]


def test_a_hand_in_which_a_computer_moved_is_not_the_persons(club):
    organiser, ana, bob = club("Ana", "Bob", **LIVE | {"hands": 2})
    organiser.act("rounds")
    first, second = ana.sit(), bob.sit()
    second.act("step-away")
    assert not bob.sit().game["covered"]
    finish_together(first, second)
    seats = first.game["seat"], second.game["seat"]
    assert first.get("/record").json()["own_seats"] == [[seats[0]], sorted(seats)]
    organiser.act("close")
    assert organiser.lines() == {"Ana": (1, 50, 2), "Bob": (2, 25, 1)}
    hands = bob.get("/rounds/1").json()["hands"]
    assert [hand["results"][0]["percent"] for hand in hands] == [None, 50]


def test_a_table_that_nobody_comes_to_plays_itself_out(club):
    organiser, _ = club("Ana", **LIVE | {"turn_seconds": 1, "rounds": 2})
    organiser.act("rounds")
    wait_until(lambda: not organiser.view()["tables_playing"])
    assert organiser.progress()["entrants"] == [{"id": 1, "name": "Ana", "hands": 1}]
    assert organiser.act("rounds")["you"] is None
    assert organiser.lines() == {"Ana": (1, 0, 0)}


def test_closing_stops_the_games_under_way_and_tells_their_sockets(club):
    organiser, ana = club("Ana", **CHALLENGE)
    player = ana.sit()
    with player.live() as socket:
        seed = organiser.act("close")["seed"]
        socket.update_until(lambda game: game["seed"])
    assert [event["type"] for event in player.events] == ["game_over", "closed"]
    assert player.game["seed"] == f"{seed}/1"
    assert player.game["tournament"]["stopped"]
    assert refusal(player.post("pass", {"cards": player.game["hand"][:3]})) == (409, "game_over")
    assert not player.me(variants=True)["unfinished"]


def test_a_tournament_closes_at_its_time_with_nobody_asking(club, own_server, database_url):
    organiser, ana = club("Ana", server=own_server, **CHALLENGE)
    player = ana.sit()
    age(database_url, days=8)
    wait_until(lambda: player.look()["seed"])
    assert organiser.view()["phase"] == "closed"


async def test_a_move_after_closing_time_is_refused_before_any_chore(no_chores, http, monkeypatch):
    made = (await http.post("/api/v1/tournaments", json={"title": "Jeudi", **CHALLENGE})).json()
    path = f"/api/v1/tournaments/{made['tournament']['id']}"
    http.headers["Authorization"] = f"Bearer {made['token']}"
    await http.post(f"{path}/join", json={"invite": made["invite"], "name": "Léo"})
    game = (await http.post(f"{path}/games")).json()["game"]
    closes_at = datetime.fromisoformat(made["tournament"]["closes_at"])
    monkeypatch.setattr(clock, "now", lambda: closes_at)
    late = await http.post(f"/api/v1/games/{game['id']}/pass", json={"cards": game["hand"][:3]})
    assert refusal(late) == (409, "game_over")


def test_names_are_distinct_and_the_organiser_has_the_last_word(club, new_player):
    organiser, first, second = club("Léo", "léo", **LIVE)
    assert [*first.enter(organiser, "Other").lines()] == ["Léo", "léo 2"]
    organiser.act("rounds")
    table = first.sit()
    route = f"{organiser.path}/entrants/2"
    assert refusal(second.http.patch(route, json={"name": "Max"})) == (403, "forbidden")
    assert organiser.http.patch(route, json={"name": "=Max"}).json()["name"] == "=Max"
    second.http.patch("/me", json={"name": "Rude"})
    assert {*table.look()["labels"]} == {"Léo", "=Max", None}
    sheet = first.get("/standings.csv", headers={"Accept-Language": "fr"})
    assert sheet.content.decode("utf-8-sig").splitlines()[2] == "1;'=Max;0,00;0"

    stranger = new_player().http
    for body, refused in (
        ({"invite": organiser.invite}, (422, "invalid_request")),
        ({"invite": "0" * 32, "name": "Eve"}, (403, "forbidden")),
    ):
        assert refusal(stranger.post(f"{organiser.path}/join", json=body)) == refused


def test_someone_removed_holds_up_nobody_and_cannot_come_back(club):
    organiser, ana, bob = club("Ana", "Bob", **LIVE)
    organiser.act("rounds")
    assert organiser.http.delete(f"{organiser.path}/entrants/2").status_code == 204
    ana.sit().finish()
    assert organiser.lines() == {"Ana": (1, 50, 1)}
    assert not organiser.view()["tables_playing"]
    for refused in bob.get(), bob.post("games"), bob.post("join", {"invite": bob.invite}):
        assert refusal(refused) == (403, "forbidden")
    assert bob.http.get("/me/tournaments").json() == {"tournaments": []}


def test_erasing_moves_nobody_and_the_last_to_go_takes_the_tournament(club, own_server):
    asked = CHALLENGE | {"title": "Le secret"}
    organiser, ana, bob = club("Anastasie", "Bob", server=own_server, **asked)
    ana.sit().finish()
    finish_with_last_cards(bob.sit())
    before = bob.lines()
    for leaver in ana, organiser:
        leaver.http.delete("/me").raise_for_status()
    assert bob.lines() == {None: before["Anastasie"], "Bob": before["Bob"]}
    assert "Anastasie" not in own_server.dump()

    game, entry = map(json.loads, bob.http.get("/me/download").text.splitlines())
    assert (game["tournament"]["id"], game["own_seats"]) == (bob.id, [[0]])
    assert entry["tournament_entry"]["you"] == bob.view()["you"]
    bob.http.delete("/me").raise_for_status()
    assert "Le secret" not in own_server.dump()


def test_only_a_closed_tournament_with_no_result_expires_by_default(club, own_server, database_url):
    later = (datetime.now(UTC) + timedelta(days=89)).isoformat()
    (empty,), (played, ana), (_, bob) = (
        club(server=own_server, **CHALLENGE),
        club("Ana", server=own_server, **CHALLENGE),
        club("Bob", server=own_server, **CHALLENGE, closes_at=later),
    )
    ana.sit().finish()
    unmoved = bob.sit().game
    for each in empty, played:
        each.act("close")
    age(database_url, days=31)
    expire(database_url)
    assert ana.get(f"/../{empty.id}").status_code == 404
    assert played.lines() == {"Ana": (1, 50, 1)}
    assert bob.sit().game == unmoved


@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.parametrize(
    ("field", "asked"),
    [
        ("title", {"title": " "}),
        ("rounds", {"hands": 20, "rounds": 6}),
        ("rules.hands", {"rules": {"hands": 7}}),
        ("rules.exact_reset", {"rules": {"exact_reset": True}}),
        ("strength", {"strength": 2}),
        ("closes_at", {"closes_at": "2020-01-01T00:00:00Z"}),
        ("closes_at", {"closes_at": "9999-12-31T23:59:59-12:00"}),
    ],
)
def test_a_tournament_that_makes_no_sense_is_refused(player, field, asked):
    answer = player.http.post("/tournaments", json={"title": "Jeudi", **CHALLENGE, **asked})
    assert refusal(answer) == (422, "invalid_request")
    assert [fault["field"] for fault in answer.json()["errors"]] == [field]


async def test_the_limits_on_entrants_and_on_open_tournaments_hold(http, monkeypatch):
    for module in "services", "storage":
        monkeypatch.setattr(f"coeurs.api.{module}.tournaments.MAX_ENTRANTS", 1)
    monkeypatch.setattr("coeurs.api.services.tournaments.MAX_OPEN", 1)
    asked = {"title": "Jeudi", **LIVE}
    made = (await http.post("/api/v1/tournaments", json=asked)).json()
    path = f"/api/v1/tournaments/{made['tournament']['id']}"
    joining = {"invite": made["invite"], "name": "Léo"}
    assert (await http.post(f"{path}/join", json=joining)).is_success
    assert refusal(await http.post(f"{path}/join", json=joining)) == (409, "table_full")
    http.headers["Authorization"] = f"Bearer {made['token']}"
    assert refusal(await http.post("/api/v1/tournaments", json=asked)) == (403, "forbidden")
    await http.post(f"{path}/close")
    assert (await http.post("/api/v1/tournaments", json=asked)).is_success


@pytest.mark.slow
def test_expert_plays_a_seats_cards_and_reviews_open_once_it_is_closed(club):
    organiser, ana = club("Ana", **CHALLENGE, rules={"players": 6})
    player = ana.sit().finish()
    organiser.act("close")
    found = checked(wire.ExpertResult, ana.get("/rounds/1/hands/1/expert?seat=5").json())
    assert found["score"] == found["scores"][5]
    assert sum(found["scores"]) in (26, 5 * 26)
    assert organiser.get("/rounds/1/hands/1/expert?seat=5").json() == found
    assert refusal(ana.get("/rounds/1/hands/2/expert")) == (404, "not_found")
    assert refusal(ana.get("/rounds/1?seat=6")) == (422, "invalid_request")
    assert player.get("/hands/1/review").is_success
    assert "tournament" not in player.post("hands/1/retry").json()["game"]
