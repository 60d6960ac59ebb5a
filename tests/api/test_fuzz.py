"""schemathesis, with a real token and real games: no server error, no answer outside the schema.

Each operation must also succeed once, or a server that refused everything would pass.

For a longer run: COEURS_FUZZ_EXAMPLES=200 COEURS_FUZZ_SEED=2 pytest tests/api/test_fuzz.py
"""

import json
import os
from collections import Counter
from urllib.parse import quote

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from coeurs.api.storage.tables import invite_to
from tests.api.described import DOCUMENT, OPERATIONS, RECORDED, codes_of
from tests.api.entrants import Entrant
from tests.api.players import ALL_CLUBS, SHORT, Player, first_legal, refusal
from tests.servers import PATIENCE, wait_until

EXAMPLES = int(os.environ.get("COEURS_FUZZ_EXAMPLES", 8))
SEED = int(os.environ.get("COEURS_FUZZ_SEED", 1))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
SCHEMA = schemathesis.openapi.from_dict(DOCUMENT)
_OF_A_TOURNAMENT = "/tournaments/{id}"
# What a database or an encoder may choke on, though JSON can carry it.
AWKWARD = ["a\0b", "\ud800", "", 2**31, 2**63, -(2**63) - 1, 10**400, 1e308]


@pytest.fixture(scope="module")
def owners():
    """For each server, a player and their games in every phase."""
    made = {}
    yield made
    for player, _ in made.values():
        player.http.close()


@pytest.fixture
def owner(owners, shared_server):
    if shared_server not in owners:
        player = Player(shared_server)
        games = [
            player.create(seed="over", rules=SHORT).finish().game,
            player.create(seed="passing").game,
            player.create(seed="playing", practice=True).play_until(lambda g: g["tricks"]).game,
            player.create(seed="waiting", seats=["human"] * 4).game,
        ]
        owners[shared_server] = player, [game["id"] for game in games]
    player, _ = owners[shared_server]
    player.post("join", {"invite": player.invite}).raise_for_status()  # A test may have left.
    return owners[shared_server]


@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_no_request_gets_an_answer_outside_the_schema(
    owner, shared_server, new_player, method, path
):
    (player, games), statuses = owner, Counter()
    operation = SCHEMA[path][method]

    def send(case, token):
        headers = {"Authorization": f"Bearer {token}"}
        response = case.call(shared_server.url, headers=headers, timeout=PATIENCE)
        case.validate_response(response, checks=CHECKS)
        statuses[response.status_code] += 1
        if response.status_code >= 400:
            assert response.json()["code"] in codes_of(OPERATIONS[method, path])
        return response.status_code

    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @seed(SEED)
    @settings(
        max_examples=EXAMPLES,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, st.sampled_from(games), st.booleans())
    def call(case, game, plausible):
        token = new_player().create().token if method == "DELETE" else player.token
        if "{id}" in path:
            case.path_parameters = {**case.path_parameters, "id": game}
        if plausible and "{n}" in path:
            case.path_parameters["n"] = 1
        if plausible and isinstance(case.body, dict):
            case.body = case.body | unguessable(player, game, path)
        send(case, token)

    call()
    print(method, path, dict(statuses))  # With -s, how far the calls got.
    assert statuses.keys() - {401}
    assert any(
        200 <= send(example_for(caller, method, path), caller.token) < 300
        for caller in (organisers if _OF_A_TOURNAMENT in path else callers)(new_player)
    ), f"never a success, but {dict(statuses)}: does `callers` lack what this operation needs?"


def callers(new_player):
    """Players at one moment after another, the quickest to reach first."""
    yield new_player().create(seed="passing")
    yield new_player().create(seed="playing", practice=True).play_until(lambda g: g["tricks"])
    yield new_player().create(seats=["human"] * 4)
    yield new_player().create(**ALL_CLUBS)
    quitter = new_player().create(rated=True)
    quitter.act("resign")
    yield quitter
    yield new_player().create(seed="over", rules=SHORT).finish()
    host = new_player().create(seats=["human", "human", "easy", "easy"], cover_after=1)
    new_player().join(host)
    wait_until(lambda: 1 in host.look()["coverable"])
    yield host
    host = new_player().create(seats=["human"] * 4)
    new_player().join(host)
    new_player().join(host)
    yield host
    host = new_player().create(seats=["human"] * 4)
    host.act("start")
    new_player().watch(host, wish="seat")
    yield host
    yield new_player().watch(host)
    day = RECORDED["calls"]["get_daily_result"]["parameters"]["date"]
    yield new_player().create("/daily/games", date=day).finish()


def organisers(new_player):
    """The organiser of a live evening, who plays in it, at one moment after another."""
    organiser = Entrant(new_player().create()).organise(format="live", hands=1)
    for each in organiser, Entrant(new_player()):
        each.enter(organiser, "Léo")
    player = organiser.player
    player.game, player.invite = {"id": organiser.id}, organiser.invite
    yield player
    organiser.act("rounds")
    yield player
    organiser.act("close")
    yield player


def example_for(player, method, path):
    """The operation's example in openapi.json, as this player would send it about their game."""
    operation, game = OPERATIONS[method, path], player.game["id"]
    example = RECORDED["calls"][operation["operationId"]]
    parameters = example["parameters"] | ({"id": game} if "/games/{id}" in path else {})
    parameters |= {"id": game} if _OF_A_TOURNAMENT in path else {}
    in_path = {name: value for name, value in parameters.items() if f"{{{name}}}" in path}
    parts = {"query": {name: parameters[name] for name in parameters.keys() - in_path.keys()}}
    if "body" in example and "requestBody" in operation:
        parts["body"] = example["body"] | unguessable(player, game, path)
    return SCHEMA[path][method].Case(path_parameters=in_path, **parts)


def unguessable(player, game, path):
    """The part of a body that chance would never get right."""
    match path.rpartition("/")[2]:
        case "pass" | "play":
            view = player.http.get(f"/games/{game}").json()
            return {**first_legal(view)[1], "version": view["version"]} if view["legal"] else {}
        case "check":
            view = player.http.get(f"/games/{game}").json()
            return {"cards": view["legal"][: 3 if view["phase"] == "passing" else 1]}
        case "undo" | "claim" | "free" | "swap":
            return {"version": player.http.get(f"/games/{game}").json()["version"]}
        case "join" | "preview" | "watch":
            return {"invite": getattr(player, "invite", None) or invite_to(game, player.token)}
        case "admit" | "decline":
            waiting = player.http.get(f"/games/{game}").json()["waiting"]
            return {"watcher": waiting[0]["id"]} if waiting else {}
        case "tokens":
            return player.http.post("/me/recovery").json()
        case "advice":
            position = RECORDED["calls"]["get_advice"]["body"]
            return {key: position[key] for key in position.keys() - {"level"}}
    return {}


def test_awkward_values_are_taken_or_refused_in_every_field(owner):
    (player, games), statuses = owner, set()
    tournament = Entrant(player).organise(format="live")
    tournament.enter(tournament, "Zoé")
    for (method, path), operation in OPERATIONS.items():
        example = RECORDED["calls"][operation["operationId"]]
        usual = example["parameters"] | ({"id": games[2]} if "{id}" in path else {})
        usual |= {"id": tournament.id} if _OF_A_TOURNAMENT in path else {}
        calls = [(usual, body) for body in spoilt(example["body"])] if "body" in example else []
        calls += [(parameters, example.get("body")) for parameters in spoilt(usual)]
        for parameters, body in calls:
            text = {k: quote(str(v), errors="surrogatepass") for k, v in parameters.items()}
            query = "&".join(f"{k}={v}" for k, v in text.items() if f"{{{k}}}" not in path)
            url = player.http.base_url.join(f"{path.format(**text)}?{query}")
            response = player.http.request(method, url, content=json.dumps(body))
            assert response.is_success or refusal(response)[0] < 500, (path, parameters, body)
            statuses.add(response.status_code)
    assert {200, 201, 404, 422} <= statuses
    assert 401 not in statuses


def spoilt(value):
    """Copies of a JSON value, each with one part replaced by something awkward."""
    if isinstance(value, dict):
        return [value | {key: other} for key in value for other in spoilt(value[key])]
    if isinstance(value, list) and value:
        return [[other, *value[1:]] for other in spoilt(value[0])]
    return AWKWARD
