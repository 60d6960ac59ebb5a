"""Hints and reviews, through a real server and its pool."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from coeurs.api.models.coach import Chances, Hint, Review
from coeurs.engine import deal
from coeurs.engine.pbn import to_pbn
from tests.api.players import SHORT, checked, refusal

FRENCH = {"Accept-Language": "fr"}


def hint(player, **options):
    return checked(Hint, player.get("/hint", **options).json())


def review(player, number=1, **options):
    return checked(Review, player.get(f"/hands/{number}/review", **options).json())


def play_hands(player, count=1):
    return player.play_until(lambda game: len(game["scores"]) == count)


def follow_hint(player):
    given = hint(player)
    cards, passing = given["cards"], player.game["phase"] == "passing"
    move = ("pass", {"cards": cards}) if passing else ("play", {"card": cards[0]})
    player.learn(player.post(*move).json())
    return given


def test_a_review_repeats_the_hints_and_following_them_costs_nothing(player):
    play_hands(player.create(seed="coach", rules={"target": 40}))
    hints = []
    while len(player.game["scores"]) < 2:
        hints.append(follow_hint(player))
    seen = review(player, 2)
    assert [(d["best"], d["chosen"], d["reason"], d["options"]) for d in seen["decisions"]] == [
        (h["cards"], h["cards"], h["reason"], h["options"]) for h in hints if h["options"]
    ]
    assert len(seen["decisions"]) > 5
    assert (seen["given_away"], seen["key_decisions"]) == (0, [])


def test_a_hint_is_in_the_callers_language_and_changes_nothing(player):
    english, french = hint(player.create(seed="été")), hint(player, headers=FRENCH)
    assert english["reason"] != french["reason"]
    assert english | {"reason": ""} == french | {"reason": ""}
    assert english["options"][0]["cards"] == english["cards"]
    assert english["options"][0]["as_good"]
    assert (player.view(), english["version"]) == (player.game, player.game["version"])


def test_hint_and_judgement_are_the_same_whatever_the_unseen_cards(new_player):
    south, west, north, east = deal("unknown", 1)
    hints, judgements = [], []
    for hands in (south, west, north, east), (south, east, west, north):
        player = new_player().create(deals=[to_pbn(hands)])
        hints.append(hint(player))
        seen = review(play_hands(player))
        judgements.append((seen["decisions"][0], seen["expected"]))
    assert hints[0] == hints[1]
    assert judgements[0] == judgements[1]
    assert judgements[0][0]["cost"] > 0


def test_the_daily_game_and_a_finished_game_give_no_hint(player):
    assert not player.create("/daily/games").game["hints"]
    assert refusal(player.get("/hint")) == (403, "forbidden")
    assert player.create(rules=SHORT).game["hints"]
    assert refusal(player.finish().get("/hint")) == (409, "game_over")


def test_no_review_is_given_of_a_hand_in_play_or_to_a_stranger(player, new_player):
    player.create().play_until(lambda game: len(game["hand"]) == 1)
    assert refusal(player.get("/hands/1/review")) == (404, "not_found")
    assert refusal(play_hands(player).get("/hands/2/review")) == (404, "not_found")
    stranger = new_player().create()
    stranger.game = player.game
    for route in "/hands/1/review", "/hint", "/chances":
        assert refusal(stranger.get(route)) == (403, "forbidden")


def test_a_review_adds_up_and_can_be_stepped_through(player):
    seen = review(play_hands(player.create(seed="été")))
    [record] = player.get("/record").json()["hands"]
    plays = [play for trick in seen["tricks"] for play in trick["plays"]]
    assert {**seen, "plays": [play["card"] for play in plays]}.items() >= record.items()
    for seat, cards in enumerate(seen["hands"]):
        assert set(cards) == {play["card"] for play in plays if play["seat"] == seat}
    for decision in seen["decisions"][1:]:
        assert plays[decision["plays_before"]] == {"seat": 0, "card": decision["chosen"][0]}
        assert decision["trick"] == decision["plays_before"] // 4 + 1
    costs = [decision["cost"] for decision in seen["decisions"]]
    assert seen["given_away"] == pytest.approx(sum(seen["charges"]))
    assert all(0 <= charge <= cost for charge, cost in zip(seen["charges"], costs, strict=True))
    assert 0 < seen["given_away"] <= seen["score"]
    for decision in seen["decisions"]:
        assert bool(decision["theme"]) == bool(decision["cost"] or decision["win_cost"])
    assert costs[seen["key_decisions"][0]] == max(costs) > 0
    assert seen["expected"] + seen["given_away"] + seen["chance"] == pytest.approx(seen["score"])
    assert (seen["score"], seen["totals"]) == (record["scores"][0], player.game["totals"])


def test_after_an_undo_a_review_covers_the_line_that_stood(new_player):
    straight, hesitant = (new_player().create(seed="été", practice=True) for _ in range(2))
    for _ in range(4):
        follow_hint(hesitant)
        hesitant.undo()
        hesitant.move()
    assert review(play_hands(hesitant)) == review(play_hands(straight))


def test_a_review_shows_its_progress_once_and_is_kept_for_every_language(player):
    with play_hands(player.create()).live() as socket, ThreadPoolExecutor() as callers:
        english, again = callers.map(review, [player, player])
        frames = [socket.receive()]
        while frames[-1]["done"] < frames[-1]["total"]:
            frames.append(socket.receive())
        french = review(player, headers=FRENCH)
        socket.send("ping")
        assert socket.receive() == {"type": "pong"}
    total = len(english["decisions"])
    assert english == again
    assert len(frames) > 1
    done = {"seat": 0, "hand_number": 1, "done": total, "total": total}
    assert frames[-1] == {"type": "review_progress", **done}
    for one, other in zip(english["decisions"], french["decisions"], strict=True):
        assert one.pop("reason") != other.pop("reason")
    assert english == french


def test_the_chances_run_from_even_to_certain(player):
    game = player.create(rules={"target": 30}).finish().game
    chances = checked(Chances, player.get("/chances").json())["chances"]
    assert len(chances) == len(game["scores"]) + 1
    assert (chances[0], chances[-1]) == ([0.25] * 4, [s == game["winner"] for s in range(4)])


def test_the_server_process_does_not_load_numba():
    code = "import sys, coeurs.api.hosting.server; sys.exit('numba' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
