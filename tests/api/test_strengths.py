"""Games and advice with Expert below its full strength."""

import json
from contextlib import aclosing, closing

import pytest
import sqlalchemy as sa

from coeurs import bots
from coeurs.api.middleware import rates
from coeurs.api.models.problems import Code
from coeurs.api.refusals import RefusalError
from coeurs.api.services import pool
from coeurs.api.services.service import Service
from coeurs.api.storage.schema import games
from coeurs.api.tables.moves import accept
from coeurs.api.tables.table import EMPTY, Claim, Seat, Settings, extend, new_table
from coeurs.bots import Level, choose
from coeurs.bots.arena.answers import question
from coeurs.bots.review import choices
from coeurs.engine import Rules, new_game, position_of
from coeurs.engine.passing import Direction
from coeurs.engine.pbn import from_pbn
from tests.api.players import ALL_CLUBS, refusal

pytestmark = pytest.mark.slow

EXPERTS = [Seat(Level.EXPERT)] * 3


def test_a_strength_is_told_wherever_the_level_is_and_kept_for_the_next_game(player):
    player.create(level="expert", strength=2, rules={"hands": 1}).finish()
    first = player.game["id"]
    replay = player.get("/hands/1/deal").json()["replay"]
    retried = player.post("hands/1/retry", {"trick": 1}).json()["game"]
    again = player.post("rematch").json()["game"]
    [listed] = player.me(variants=True)["games"]
    line = json.loads(player.http.get("/me/download").text.splitlines()[0])
    assert (listed["id"], line["id"]) == (first, first)
    told = player.view(), replay, retried, again, listed, line
    assert [(each["level"], each["strength"]) for each in told] == [("expert", 2)] * len(told)
    assert "strength" not in player.create(level="hard", strength=4).game


def test_a_friend_is_told_the_strength_before_joining(new_player):
    host = new_player().create(seats=["human", "human", "expert", "hard"], strength=3)
    seen = host.post("preview", {"invite": host.invite}).json()
    assert (seen["strength"], new_player().join(host).game["strength"]) == (3, 3)


@pytest.mark.parametrize("backend", ["sqlite"])
def test_advice_is_that_strengths_and_claims_nothing(player):
    known = position_of(new_game("advice"), 0)
    advice = player.http.post("/advice", json=question(known) | {"strength": 1}).json()
    assert (advice["cards"], advice["options"]) == ([*choose(known, "expert", 1)], [])
    assert advice["reason"].endswith("there may be better.")


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_strength_that_is_none_or_nobodys_is_refused(player):
    position = question(position_of(new_game("advice"), 0))
    wrong = [{"level": "expert", "strength": each} for each in (0, 5, "2", 2.5, True, None)]
    wrong.append({"level": "hard", "strength": 3})
    asked = [*(("/games", body) for body in wrong), *(("/advice", position | b) for b in wrong)]
    no_expert = {"level": "expert", "strength": 1, "seats": ["human", *["easy"] * 3]}
    for route, body in *asked, ("/games", {"strength": 1}), ("/games", no_expert):
        answer = player.http.post(route, json=body)
        assert refusal(answer)[1] == "invalid_request"
        assert [fault["field"] for fault in answer.json()["errors"]] == ["strength"]


async def test_its_moves_are_that_strengths_and_need_no_place_among_the_searches(
    store, monkeypatch
):
    for limit in "MAX_LIVE_PER_WORKER", "MAX_HINTS":
        monkeypatch.setattr(pool, limit, 0)
    monkeypatch.delattr(rates, "spend")
    with closing(pool.Pool(1, bots.warm_up)) as workers:
        async with aclosing(Service(store, workers)) as service:
            settings = Settings(Level.EXPERT, "gentle", strength=1)
            _, room, _ = await service.games.create_for(None, None, settings, [EMPTY, *EXPERTS])
            while not (table := await room.settled()).game.finished:
                known = table.position(0)
                move = known.move((await service.coach.advice(known, strength=1)).cards)
                await room.change(lambda table, move=move: accept(table, move, None))
    for seat in range(4):
        for known, chosen in choices(table.finished_hand(1), seat):
            assert chosen == choose(known, "expert", 1)
    assert (await store.games.table(settings.id)).settings == settings


async def test_each_strength_has_its_own_statistics_and_only_the_full_one_is_experts(
    service, store
):
    player, _ = await service.players.create()
    deals = tuple(map(from_pbn, ALL_CLUBS["deals"]))
    for rules, strengths in (Rules(target=1), (3, 1, 4, 3)), (Rules(hands=1), (2, 4, 2)):
        for strength in strengths:
            settings = Settings(Level.EXPERT, "s", rules, deals, Direction.NONE, strength=strength)
            table = new_table(settings, (Seat(player=player), *EXPERTS))
            await store.games.add(extend(table, Claim(0)))
    me = await service.me.overview(player, 10)
    assert me.stats["expert"].played == 1
    assert [(each.strength, each.won) for each in me.strengths] == [(1, 1), (3, 2)]
    assert [(each.strength, each.won) for each in me.variants] == [(2, 2), (4, 1)]


async def test_a_stored_strength_that_is_none_makes_its_game_unreadable(store, database):
    await store.games.add(table := new_table(Settings(Level.EXPERT), (Seat(Level.EXPERT),) * 4))
    assert [*await database.read(sa.select(games.c.strength))] == [(None,)]
    await database.insert({}, games.update().values(strength=5))
    with pytest.raises(RefusalError) as refused:
        await store.games.table(table.settings.id)
    assert refused.value.code == Code.UNREADABLE_GAME
