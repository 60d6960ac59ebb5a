"""openapi.json is current, complete and true."""

import json
import re

import httpx
import jsonschema_rs
import pytest

from coeurs.api.models.problems import Code
from coeurs.api.openapi.document import laid_out
from tests.api.described import DOCUMENT, OPERATIONS, RECORDED, ROOT, codes_of, resolved
from tests.api.players import refusal
from tests.api.tour import tour
from tests.servers import PATIENCE

SCHEMAS = DOCUMENT["components"]["schemas"]

# What is drawn at random, read from the clock, or named differently by later Pythons.
VARYING = {"id", "game_id", "token", "invite", "link", "qr", "cursor", "next", "next_unfinished"}
VARYING |= {"rematch", "created_at", "updated_at", "moved_at", "expires_at", "title"}
VARYING |= {"coverable_at", "turn_ends_at", "starts_at", "closes_at", "watcher", "ranked_from"}
# Estimates, fresh deals and secret codes.
UNREPEATABLE = {"get_advice", "get_hint", "get_review", "get_chances", "open_rematch"}
UNREPEATABLE |= {"get_game_review", "get_my_progress"}
UNREPEATABLE |= {"get_next_puzzle"}
# Measured figures, and whoever else is listed.
UNREPEATABLE |= {"list_opponents", "get_leaderboard", "get_daily_board"}
UNREPEATABLE |= {"play_again", "create_transfer", "create_recovery_code", "redeem_code"}
UNREPEATABLE |= {"list_tables", "quick_game", "retry_choice", "check_choice"}
UNREPEATABLE |= {"create_tournament", "get_round_results", "get_expert_result"}


def contents(operation):
    parts = [*operation["responses"].values(), operation.get("requestBody", {})]
    return [each for part in parts for each in resolved(part).get("content", {}).values()]


def conforms(value, schema):
    whole = {**schema, "components": DOCUMENT["components"]}
    jsonschema_rs.validate(whole, value, validate_formats=True)


def steady(value):
    if isinstance(value, dict):
        return {k: type(v) if k in VARYING else steady(v) for k, v in value.items()}
    if isinstance(value, str) and value.startswith("{"):
        return steady(json.loads(value))
    return [steady(each) for each in value] if isinstance(value, list) else value


def test_the_file_is_what_the_server_serves(server):
    served = laid_out(httpx.get(f"{server.url}/openapi.json", timeout=PATIENCE).json())
    stored = (ROOT / "openapi.json").read_text(encoding="utf-8")
    is_current = stored == f"{served}\n"
    assert is_current, "python -m coeurs.api.app > openapi.json"


def test_every_component_is_used_and_none_is_missing():
    used = set(re.findall(r'"#/components/(\w+)/([\w-]+)"', json.dumps(DOCUMENT)))
    kinds = "schemas", "responses", "examples"
    assert used == {(kind, name) for kind in kinds for name in DOCUMENT["components"][kind]}


def test_operation_ids_are_plain_and_distinct():
    ids = [operation["operationId"] for operation in OPERATIONS.values()]
    assert len(set(ids)) == len(ids)
    assert all(re.fullmatch("[a-z]+(_[a-z]+){1,2}", each) for each in ids)


@pytest.mark.parametrize("operation", OPERATIONS.values(), ids=lambda each: each["operationId"])
def test_each_part_of_an_operation_has_words_and_a_valid_example(operation):
    assert operation["description"]
    assert operation["tags"][0] in {tag["name"] for tag in DOCUMENT["tags"]}
    for parameter in operation.get("parameters", ()):
        assert parameter["description"]
        conforms(parameter["example"], parameter["schema"])
    for status, answer in operation["responses"].items():
        assert status == "204" or len(resolved(answer)["description"]) > len("Done.")
    for content in contents(operation):
        named = [resolved(each)["value"] for each in content.get("examples", {}).values()]
        for example in named or [content["example"]]:
            conforms(example, content["schema"])


@pytest.mark.parametrize("name", SCHEMAS)
def test_each_schema_has_words_and_a_valid_example(name):
    schema = SCHEMAS[name]
    assert schema["description"]
    fields = schema.get("properties", {})
    assert not [key for key, field in fields.items() if not {"description", "$ref"} & field.keys()]
    conforms(schema["examples"][0], schema)
    for field in fields.values():  # Generated clients cope with no other union in a field.
        assert field.get("anyOf", [])[1:] in ([], [{"type": "null"}])


def test_the_examples_are_what_a_server_answers_today(server):
    fresh, hint = tour(server, with_par=False), "python -m tests.api.tour"
    assert fresh["calls"].keys() == RECORDED["calls"].keys() - {"get_daily_par"}
    for name, call in fresh["calls"].items():
        if name in UNREPEATABLE:
            fields = [
                {part: set(each[part]) for part in each} for each in (call, RECORDED["calls"][name])
            ]
            assert fields[0] == fields[1], hint
        else:
            assert steady(call) == steady(RECORDED["calls"][name]), hint
    assert steady(fresh["schemas"]) == steady(RECORDED["schemas"]), hint
    assert {problem["code"] for problem in fresh["schemas"]["Problem"]} == set(Code)


@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_an_operation_guards_itself_as_it_says(new_player, method, path):
    """`refusal` holds each code, here and in every other test, to those that the file lists."""
    operation, stranger = OPERATIONS[method, path], new_player().create()
    owner, call = new_player().create(), RECORDED["calls"][operation["operationId"]]
    url = str(owner.http.base_url.join(path.format(id=owner.game["id"], n=1, round=1, entrant=1)))
    query = {k: v for k, v in call["parameters"].items() if f"{{{k}}}" not in path}
    usual = {"params": query, "json": call.get("body")}

    too_long = owner.http.request(method, url, headers={"Padding": "x" * 40_000})
    assert refusal(too_long) == (413, "too_large")
    nameless = new_player().http.request(method, url, **usual)
    assert (nameless.status_code == 401) == (operation.get("security") == [{"token": []}])
    wrong = owner.http.request(method, url, headers={"Authorization": "Bearer x"}, **usual)
    assert (wrong.status_code == 401) == ("unauthorized" in codes_of(operation))
    if "/games/{id}" in path:
        assert refusal(stranger.http.request(method, url, **usual)) == (403, "forbidden")
        elsewhere = url.replace(owner.game["id"], "0" * 20)
        assert refusal(owner.http.request(method, elsewhere, **usual)) == (404, "not_found")
        assert owner.view() == owner.game
