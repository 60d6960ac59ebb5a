"""A program written against the first release: `python script.py http://127.0.0.1:8000`.

It stands for the programs of others, so it is never edited to suit a later release.
"""

import hashlib
import json
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.sync.client import connect

API = f"{sys.argv[1]}/api/v1"


def call(path, token=None, body=None):
    headers = {"Content-Type": "application/json"}
    if token:
        headers["Authorization"] = f"Bearer {token}"
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(API + path, data, headers)) as response:
            return response.status, json.load(response)
    except HTTPError as error:
        return error.code, json.load(error)


def choice(game):
    if game["phase"] == "passing":
        return "pass", {"cards": game["legal"][:3], "version": game["version"]}
    return "play", {"card": game["legal"][0], "version": game["version"]}


def over_rest():
    wish = {"level": "hard", "name": "Script", "seed": "été", "rules": {"target": 30}}
    status, created = call("/games", body=wish)
    token, game = created["token"], created["game"]
    assert (status, game["hand"][:4]) == (201, ["3C", "6C", "7C", "QC"])
    path = f"/games/{game['id']}"
    status, problem = call(f"{path}/pass", token, {"cards": ["3C"]})
    assert (status, problem["code"]) == (422, "bad_pass")
    while game["phase"] != "over":
        kind, move = choice(game)
        game = call(f"{path}/{kind}", token, move)[1]["game"]
    status, problem = call(f"{path}/{kind}", token, move)
    assert (status, problem["code"]) == (409, "stale_version")
    assert hashlib.sha256(game["seed"].encode()).hexdigest() == game["commitment"]
    scores, record = call(f"{path}/scores", token)[1], call(f"{path}/record", token)[1]
    assert [hand["scores"] for hand in record["hands"]] == scores["hands"]
    assert (record["format"], scores["totals"]) == (1, game["totals"])
    print("REST: won by seat", scores["winner"])


def over_the_socket():
    token = call("/players", body={})[1]["token"]
    assert call("/daily?date=2026-12-24")[1]["seed"] == "coeurs-daily-2026-12-24"
    game = call("/daily/games", token, {"date": "2026-12-24"})[1]["game"]
    path, events = f"/games/{game['id']}", []
    with connect(f"ws{API.removeprefix('http')}{path}/live") as socket:
        socket.send(json.dumps({"type": "hello", "token": token, "after": 0}))
        while game["phase"] != "over":
            update = json.loads(socket.recv())
            assert update["type"] == "update", update
            game = update["game"]
            events += update["events"]
            if game["legal"]:
                kind, move = choice(game)
                socket.send(json.dumps({"type": kind, **move}))
        socket.send(json.dumps({"type": "ping"}))
        assert json.loads(socket.recv())["type"] == "pong"
    assert events == call(f"{path}/events?after=0", token)[1]["events"]
    assert [event["version"] for event in events] == list(range(1, game["version"] + 1))
    print("Socket: won by seat", events[-1]["winner"])


over_rest()
over_the_socket()
