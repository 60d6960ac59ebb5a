import json
import subprocess

import pytest

from coeurs.api.models.me import ENOUGH_GAMES, GamePage
from coeurs.engine.records import replay_game
from tests.api.players import SHORT, checked, refusal
from tests.engine.test_pbn import PBN
from tests.servers import COEURS

PERSONAL = [
    ("GET", "/me"),
    ("GET", f"/me/games?cursor=1-1-{'0' * 20}"),
    ("GET", "/me/download"),
    ("DELETE", "/me"),
    ("POST", "/me/transfer"),
    ("POST", "/me/recovery"),
    ("GET", "/daily/result"),
    ("GET", "/daily/par"),
    ("GET", "/daily/calendar"),
]


def ids(games):
    return [game["id"] for game in games]


def test_statistics_are_those_of_the_finished_games(player):
    game = player.create("/daily/games", date="2026-12-24").finish().game
    hands = replay_game(player.get("/record").json())
    taken = [trick for hand in hands for trick in hand.board.tricks if trick.winner == 0]
    moons = [event["moon"] for event in player.events if event["type"] == "hand_ended"]
    player.create().play_until(lambda game: game["hand_number"] == 2)
    stats = player.me()["stats"]
    assert stats.pop("medium") == {
        "played": 1,
        "won": int(game["winner"] == 0),
        "hands": game["hand_number"],
        "points_per_hand": round(game["totals"][0] / game["hand_number"], 2),
        "moons": moons.count(0),
        "queens": sum(play.card == "QS" for trick in taken for play in trick.plays),
        "too_early": True,
    }
    assert {level: each["played"] for level, each in stats.items()} == dict.fromkeys(
        ["easy", "hard", "expert"], 0
    )


def test_unfinished_games_are_listed_apart_with_their_totals(player):
    over = player.create(rules=SHORT).finish().game
    begun = player.create().play_until(lambda game: game["hand_number"] == 2).game
    me = player.me()
    assert (ids(me["games"]), ids(me["unfinished"])) == ([over["id"]], [begun["id"]])
    assert (me["unfinished"][0]["hands"], me["unfinished"][0]["totals"]) == (1, begun["totals"])
    assert me["games"][0]["won"] == (over["winner"] == 0)


@pytest.mark.parametrize("body", [{"practice": True}, {"seed": "mine"}, {"deals": [PBN]}])
def test_practice_and_chosen_deals_are_listed_but_count_nowhere(player, body):
    me = player.create(rules=SHORT, **body).finish().me()
    assert [game["counted"] for game in me["games"]] == [False]
    assert me["stats"]["medium"]["played"] == 0


def test_games_are_paged_and_enough_of_them_tell(player):
    games = []
    for _ in range(ENOUGH_GAMES):
        assert not games or player.me()["stats"]["easy"]["too_early"]
        games.append(player.create(level="easy", rules=SHORT).finish().game)
    begun = [player.create().game for _ in range(7)]
    me = player.me(limit=3)
    stats, won = me["stats"]["easy"], sum(game["winner"] == 0 for game in games)
    assert (stats["played"], stats["won"], stats["too_early"]) == (len(games), won, False)

    for listed, cursor, expected in [
        (me["games"], me["next"], games),
        (me["unfinished"], me["next_unfinished"], begun),
    ]:
        assert len(listed) == 3
        while cursor:
            page = player.http.get("/me/games", params={"cursor": cursor, "limit": 4}).json()
            listed, cursor = listed + checked(GamePage, page)["games"], page["next"]
        assert sorted(ids(listed)) == sorted(ids(expected))
        times = [game["updated_at"].removesuffix("Z") for game in listed]
        assert times == sorted(times, reverse=True)


@pytest.mark.parametrize("query", ["?limit=0", "?limit=101", "/games", "/games?cursor=1-x-%00"])
def test_a_bad_page_is_refused(player, query):
    assert refusal(player.create().http.get(f"/me{query}")) == (422, "invalid_request")


def test_a_name_is_kept_for_later_games_until_it_is_changed(player):
    def shown(**body):
        return player.create(**body).game["seats"][0]["name"], player.me()["name"]

    assert shown(name="Zoé") == shown() == ("Zoé", "Zoé")
    assert shown(name="Léa") == shown(route="/daily/games") == ("Léa", "Léa")
    assert player.http.patch("/me", json={"name": " Max "}).json() == {"name": "Max"}
    assert player.view()["seats"][0]["name"] == "Léa"
    assert refusal(player.http.patch("/me", json={"name": "a\nb"})) == (422, "invalid_request")
    assert shown() == ("Max", "Max")
    player.http.patch("/me", json={"name": ""})
    assert shown() == (None, None)


def test_the_download_has_every_finished_hand_and_replays(player):
    games = [
        player.create(rules={"target": 1, "jack_of_diamonds": True}, name="Zoé").finish().game,
        player.create(deals=[PBN], first_pass="none", practice=True, rules=SHORT).finish().game,
        player.create().play_until(lambda game: game["hand_number"] == 2).game,
        player.create().game,
    ]
    download = player.http.get("/me/download")
    assert "attachment" in download.headers["Content-Disposition"]
    records = [json.loads(line) for line in download.content.splitlines()]
    assert ids(records) == ids(games)
    assert not any("seed" in record for record in records)
    printed = subprocess.check_output([*COEURS, "replay", "-"], input=download.content)
    scores = [list(map(int, line.split())) for line in printed.splitlines()]
    assert scores == [hand for game in games for hand in game["scores"]]


@pytest.mark.parametrize(("method", "path"), PERSONAL)
def test_records_need_a_token(player, method, path):
    assert refusal(player.http.request(method, path)) == (401, "unauthorized")
