"""Until a tournament closes, no operation gives away its seed or a deal that is still to be played.

The sweep goes through openapi.json, so that it takes in every route that is ever added.
"""

import json
import re

import pytest

from coeurs.engine.dealing import deal
from tests.api.described import OPERATIONS, RECORDED
from tests.api.entrants import Entrant
from tests.api.players import finish_together

# These would end the tournament, the caller or their turn, and the test makes those that answer.
_FINAL = {"close_tournament", "delete_me", "remove_entrant", "start_round", "resign_game"}
_FINAL |= {"play_tournament_game", "step_away", "pass_cards", "play_card", "claim_tricks"}
_FORBIDDEN = {"get_hint", "check_choice", "get_review", "get_game_review"}
_FORBIDDEN |= {"retry_choice", "open_rematch", "play_again", "remove_game", "get_invite"}
_FORBIDDEN |= {"join_game", "watch_game", "preview_table"}
_FORBIDDEN |= {"get_round_results", "get_expert_result", "download_tournament_records"}


def sweep(entrant, game_id):
    """The answer of each operation that can concern this game, its tournament or the caller."""
    answers = {}
    for (method, path), operation in OPERATIONS.items():
        name = operation["operationId"]
        if name in _FINAL or not re.search(r"/(games|tournaments)/\{id}|/me\b|/tables$", path):
            continue
        example, own = RECORDED["calls"][name], entrant.id if "/tournaments" in path else game_id
        query = {k: v for k, v in example["parameters"].items() if f"{{{k}}}" not in path}
        body = example.get("body")
        if body and "invite" in body:
            body = body | {"invite": entrant.invite}
        url = entrant.http.base_url.join(path.format(id=own, n=1, round=1, entrant=1))
        answers[name] = entrant.http.request(method, url, params=query, json=body)
    return answers


def shows(text, cards):
    """Whether a hand is there, as a list or in PBN."""
    ranks = (sorted((c[0] for c in cards if c[1] == s), key="AKQJT98765432".index) for s in "SHDC")
    lists = re.findall(r'\[(?:"\w\w",? ?)+]', text)
    return ".".join(map("".join, ranks)) in text or any({*cards} == {*json.loads(x)} for x in lists)


@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.parametrize("kind", ["challenge", "live"])
def test_nothing_shows_the_seed_or_a_deal_still_to_be_played(new_player, kind):
    asked = {"format": kind, "hands": 2, "rounds": 2, "level": "easy", "turn_seconds": 600}
    organiser = Entrant(new_player()).organise(**asked, rules={"passing": False})
    others = [Entrant(new_player()).enter(organiser, name) for name in "ABCD"]
    organiser.enter(organiser, "Slow")
    if kind == "live":
        organiser.act("rounds")
    slow = organiser.sit()
    ahead = [each for each in others if each.sit().game["id"] != slow.game["id"]]
    quick, heard = ahead[0], {organiser: [], ahead[0]: []}
    with quick.player.live() as socket, slow.live() as own_socket:
        finish_together(*(each.player for each in ahead))
        ended = quick.player.game
        while not any(event["type"] == "game_over" for event in socket.update()):
            pass
        heard[quick] += map(json.dumps, (quick.player.events, quick.player.game))
        own_socket.send("ping")
        heard[organiser].append(json.dumps(own_socket.receive()))
    for caller, game in (quick, ended), (organiser, slow.game), (organiser, ended):
        answers = sweep(caller, game["id"])
        assert not [name for name in _FORBIDDEN if answers[name].status_code != 403]
        heard[caller] += (answer.text for answer in answers.values())
    assert slow.post("undo").status_code == 403
    heard[organiser].append(slow.post("resign").raise_for_status().text)
    told = {caller: "\n".join(texts) for caller, texts in heard.items()}

    seed = organiser.act("close")["seed"]
    hands = {(r, n): deal(f"{seed}/{r}", n) for r in (1, 2) for n in (1, 2)}
    assert all(shows(told[quick], cards) for cards in hands[1, 2]), "the sweep finds what is there"
    assert seed not in told[quick] + told[organiser]
    assert not any(shows(told[quick], cards) for n in (1, 2) for cards in hands[2, n])
    seen = [cards for dealt in hands.values() for cards in dealt if shows(told[organiser], cards)]
    assert seen == [hands[1, 1][slow.game["seat"]]]
    assert f"{seed}/1" == quick.player.look()["seed"] == quick.player.history()[-1]["seed"]
