"""The leaderboard and the daily board name those who chose to be listed, and nobody else."""

import pytest

from coeurs.api.models.ratings import DailyBoard, Leaderboard
from coeurs.api.refusals import RefusalError
from coeurs.api.services.boards import Boards
from coeurs.client import Client
from tests.api.players import checked, refusal
from tests.servers import Server


def lines(player, route="/leaderboard", **query):
    model = Leaderboard if route == "/leaderboard" else DailyBoard
    page = checked(model, player.http.get(route, params=query).json())
    return [(line["place"], line["name"]) for line in page["players"]], page


def test_a_patch_of_one_field_leaves_the_other(player):
    def patched(**body):
        assert player.http.patch("/me", json=body).json() == body
        return player.me()["name"], player.me()["listed"]

    assert player.create(name="Zoé").me()["listed"] is False
    assert patched(listed=True) == ("Zoé", True)
    assert patched(name=None) == (None, True)
    assert patched(name="Léo", listed=False) == ("Léo", False)
    for body in {}, {"listed": None}, {"listed": "yes"}:
        assert refusal(player.http.patch("/me", json=body)) == (422, "invalid_request")


def test_the_boards_follow_results_names_and_choices(own_server, new_player):
    def after_losses(name, count, listed=True):
        player = new_player(own_server).create(name=name)
        player.http.patch("/me", json={"listed": listed})
        for _ in range(count):
            player.create(rated=True).act("resign")
        return player

    shy, ada, new = after_losses("Shy", 1, False), after_losses("Ada", 1), after_losses("New", 0)
    _, _, cyd = after_losses("Twin", 2), after_losses("Twin", 2), after_losses("Cyd", 3)
    first, page = lines(new_player(own_server), limit=2)
    rest, last = lines(cyd, limit=2, cursor=page["next"])
    assert first + rest == [(1, "Ada"), (2, "Twin"), (2, "Twin"), (4, "Cyd")]
    assert (page["your_place"], last["next"], last["your_place"]) == (None, None, 4)
    assert last["players"][1] == {"place": 4, "name": "Cyd", "you": True, **cyd.me()["rating"]}
    assert lines(cyd, limit=1)[1]["your_place"] == 4
    assert lines(cyd, cursor="99")[0] == []

    day = shy.create("/daily/games").finish().game["daily"]
    ada.create("/daily/games", date=day).finish()
    new.create("/daily/games", date=day).act("resign")
    cyd.create("/daily/games", date="2026-01-01").finish()
    board, page = lines(ada, "/daily/board", date=day)
    assert board == [(1, "Ada")]
    assert page["players"][0]["points"] == ada.game["totals"][0]
    assert page["players"][0]["won"] == (ada.game["winner"] == 0)
    assert lines(ada, "/daily/board", date="2026-01-01")[0] == []

    with Client(own_server.url, shy.token) as client:
        client.set_listed(True)
        shy.http.patch("/me", json={"name": "Bold"})
        ada.http.delete("/me")
        cyd.http.patch("/me", json={"listed": False})
        assert [line.name for line in client.leaderboard().players] == ["Bold", "Twin", "Twin"]
        assert client.leaderboard("1", limit=1).next == "2"
        assert lines(cyd, "/daily/board", date=day)[0] == [(1, "Bold")]
        game = client.new_game(client.opponents().suggested.level, rated=True)
        client.resign(game.id)
        assert client.rating_change(game.id).rating == client.me().rating


@pytest.mark.parametrize("backend", ["sqlite"])
async def test_a_club_shows_its_boards_to_members_only(store):
    boards = Boards(store.boards, members_only=True)
    assert (await boards.leaderboard("a member", "0", 20)).players == []
    with pytest.raises(RefusalError, match="unauthorized"):
        await boards.leaderboard(None, "0", 20)


@pytest.mark.slow
@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_host_can_turn_the_boards_off_and_keep_ratings(tmp_path, new_player):
    with Server(tmp_path, COEURS_BOARDS="off") as server:
        player = new_player(server).create(rated=True)
        player.act("resign")
        assert (player.me()["boards"], player.me()["rating"]["games"]) == (False, 1)
        for route in "/leaderboard", "/daily/board":
            assert refusal(player.http.get(route)) == (403, "forbidden")
