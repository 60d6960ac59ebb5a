"""Rated games: what they allow, and that each counts once, for what it was worth."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from coeurs.api.models.ratings import ABANDONED_DAYS, MAX_COVERED_MOVES, RatingChange
from coeurs.api.storage.drivers.backend import ConflictError
from coeurs.api.storage.schema import rating_changes
from coeurs.api.tables import rated
from coeurs.api.tables.attendance import Act, SeatChange
from coeurs.api.tables.levels import Rung
from coeurs.api.tables.lobby import opened
from coeurs.api.tables.retention import Retention
from coeurs.api.tables.skill import Skill, of_computer
from coeurs.api.tables.table import Seat, Settings, extend
from coeurs.bots import Level
from tests.ageing import age
from tests.api.players import ALL_CLUBS, checked, refusal

TWO = ["human", "easy", "human", "hard"]
EASY, MEDIUM, HARD = (of_computer(Rung(level)) for level in list(Level)[:3])
on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


def change_of(player):
    return checked(RatingChange, player.get("/rating").json())


def after_losses(count, skill=None):
    skill = skill or Skill()
    for _ in range(count):
        skill = skill.after(4, [(MEDIUM, 1)] * 3)
    return skill


def test_a_game_counts_for_its_place_among_the_computers(player):
    player.create(rated=True, seats=["human", "easy", "medium", "hard"])
    assert player.me()["rating"] is None
    assert refusal(player.get("/rating")) == (404, "not_found")
    totals = player.finish().game["totals"]
    own, *others = (1 + sum(other < total for other in totals) for total in totals)
    skill = Skill().after(own, zip((EASY, MEDIUM, HARD), others, strict=True))
    rating = {"value": skill.value, "provisional": True, "games": 1, "margin": skill.margin}
    change = {"place": own, "gave_up": False, "change": skill.value - MEDIUM.value}
    assert change_of(player) == {**change, "rating": rating}

    assert player.post("rematch").json()["game"]["rated"]
    me = player.me()
    assert (me["rating"], me["games"][0]["rated"]) == (rating, True)
    lines = player.http.get("/me/download").text.splitlines()
    assert [json.loads(line)["rating_change"] for line in lines] == [change_of(player), None]


@on_sqlite
def test_a_rated_game_is_a_standard_one_with_no_help_and_no_way_out(player):
    for field, value in {
        "rules": {"target": 50},
        "seed": "a",
        "practice": True,
        **ALL_CLUBS,
    }.items():
        answer = player.http.post("/games", json={"rated": True, field: value})
        assert refusal(answer) == (422, "invalid_request")
        assert answer.json()["errors"][0]["field"] == field
    game = player.create(rated=True, rules={"target": 100}).game
    assert (game["rated"], game["hints"]) == (True, False)
    assert not player.me()["unfinished"][0]["removable"]
    for answer in (
        player.get("/hint"),
        player.post("check", {"cards": game["hand"][:3]}),
        player.post("undo"),
        player.http.delete(f"/games/{game['id']}"),
    ):
        assert refusal(answer) == (403, "forbidden")
    player.create().act("resign")
    assert player.me()["rating"] is None


def test_games_that_end_together_each_count_once(player):
    games = [player.create(rated=True).game["id"] for _ in range(10)]
    with ThreadPoolExecutor(8) as threads:
        answers = threads.map(lambda id: player.http.post(f"/games/{id}/resign"), games * 2)
        assert {answer.status_code for answer in answers} == {200}
    skill = after_losses(10)
    rating = {"value": skill.value, "provisional": False, "games": 10, "margin": skill.margin}
    assert player.me()["rating"] == rating
    assert player.http.get("/opponents").json()["suggested"]["level"] == "easy"


def test_resigning_counts_at_once_and_erasing_leaves_the_others_as_they_were(new_player):
    host = new_player().create(rated=True, seats=TWO)
    guest = new_player().join(host)
    offers = new_player().http.post(
        f"/games/{host.game['id']}/preview", json={"invite": host.invite}
    )
    assert (offers.json()["rated"], offers.json()["offers"]) == (True, ["watch", "wait"])
    guest.act("resign")
    lost = change_of(guest)
    assert (lost["place"], lost["gave_up"], host.me()["rating"]) == (4, True, None)

    host.look()
    host.finish()
    won = change_of(host)
    assert won["place"] < 4
    assert (change_of(guest), guest.me()["rating"]) == (lost, lost["rating"])
    following = host.post("rematch").json()["game"]
    assert (following["rated"], following["phase"]) == (True, "waiting")
    guest.http.delete("/me").raise_for_status()
    assert (change_of(host), host.me()["rating"]) == (won, won["rating"])


@on_sqlite
def test_stepping_away_for_good_is_a_last_place(new_player):
    host = new_player().create(rated=True, seats=TWO)
    guest = new_player().join(host)
    guest.act("step-away")
    host.look()
    host.finish()
    assert [change_of(each)["gave_up"] for each in (host, guest)] == [False, True]
    assert change_of(guest)["place"] == 4


def two_people(*players):
    seats = Seat(player=players[0]), Seat(Level.MEDIUM), Seat(player=players[1]), Seat(Level.MEDIUM)
    return opened(Settings(Level.MEDIUM, "a", cover_after=60, rated=True), seats)


@pytest.mark.parametrize(
    ("covered", "places"), [(MAX_COVERED_MOVES, [2, 1]), (MAX_COVERED_MOVES + 1, [1, 4])]
)
def test_equal_totals_tie_and_a_few_covered_moves_are_forgiven(covered, places):
    before = table = extend(two_people("a", "b"), SeatChange(2, Act.COVERED))
    while len(table.attendance.covered_moves) < covered:
        known = table.position(table.game.waiting_for[0])
        table = extend(table, known.move(known.legal[: 3 if known.must_pass else 1]))
    over = table._replace(game=table.game._replace(totals=(50, 50, 10, 100), winner=2))
    finishes = list(rated.finishes(before, over))
    assert [finish.place for finish in finishes] == places
    assert finishes[0].others[1] == finishes[0].place


async def test_the_end_and_the_rating_are_one_commit(store, database, service):
    player, _ = await service.players.create()
    table = opened(Settings(Level.MEDIUM, rated=True), (Seat(player=player), *[Seat("medium")] * 3))
    await store.games.add(table)
    row = {"player_id": player, "game_id": table.settings.id, "place": 1, "change": 0}
    await database.insert({rating_changes: [{**row, "gave_up": False, **Skill()._asdict()}]})
    with pytest.raises(ConflictError):
        await store.games.append(table, extend(table, SeatChange(0, Act.RESIGNED)))
    assert (await store.games.table(table.settings.id)).game.winner is None
    assert await service.ratings.of(player) is None


async def test_an_abandoned_game_is_lost_by_whoever_it_waits_for(
    no_chores, service, store, database_url
):
    async def games_counted(days):
        age(database_url, days)
        async for _ in store.expiry.sweep(Retention(empty=1, unfinished=1)):
            pass
        while await service.ratings.end_abandoned():
            pass
        return [(await store.ratings.skill(player)).games for player in players]

    players = [(await service.players.create()).player for _ in range(2)]
    table = two_people(*players)
    known = table.position(0)
    await service.games.launch(extend(table, known.move(known.legal[:3])))
    assert await games_counted(ABANDONED_DAYS - 1) == [0, 0]
    assert await games_counted(1) == [0, 1]
    assert await games_counted(ABANDONED_DAYS) == [1, 1]
    assert (await service.ratings.change(players[0], table.settings.id)).gave_up
