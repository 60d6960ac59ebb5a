"""The whole of openapi.json, and how it is laid out."""

import json
from importlib.resources import files
from typing import Any

from coeurs.api.openapi.operations import complete_operation, shared_refusals
from coeurs.api.openapi.schemas import Json, add_examples, complete_schemas, reference

WIDTH = 160

_INTRODUCTION = """\
Play Hearts against computers or friends. There is no sign-up: your first game comes with a \
`token`, which later calls send as `Authorization: Bearer <token>`. To play, call `create_game`, \
then `pass_cards` or `play_card` with cards from `legal`, until `phase` is `over`.

A card is its rank and then its suit: `2C`, `TD`, `QS`, `AH`. Seats are 0 to 3, clockwise, and \
lists by seat are in seat order. A refusal is an RFC 9457 problem document with a stable `code`. \
Sentences are in French or English, by `Accept-Language`. Later releases may add routes, fields, \
events and codes, so skip those that you do not know.

The WebSocket at `/api/v1/games/{id}/live` takes the same moves and sends each event as it \
happens. You send a `ClientMessage`, a `Hello` first, and get a `ServerMessage`: see the schemas.
"""
_TAGS = {
    "games": "Create a game, move in it and read it.",
    "tables": "Share a game with friends.",
    "coach": "Hints, reviews and the chances of winning.",
    "daily": "The game of the day, whose cards are the same for everyone.",
    "puzzles": "Positions with one clearly best choice, and a player's own mistakes.",
    "tournaments": "Challenges and live evenings, in which everyone holds the same cards.",
    "advice": "What a computer would do in a position, outside any game.",
    "players": "Tokens, names, records and devices.",
    "ratings": "Ratings, and the boards of the players who choose to be listed.",
    "server": "For a host's monitor.",
}


def complete(gathered: Json) -> Json:
    """`gathered` is FastAPI's own document, which this changes."""
    # Real calls and their answers, recorded by tests/api/tour.py.
    examples = json.loads(files("coeurs.api.openapi").joinpath("examples.json").read_bytes())
    schemas = complete_schemas(gathered["components"]["schemas"])
    paths = dict(sorted(gathered["paths"].items()))
    for path, operations in paths.items():
        for method, operation in operations.items():
            call = examples["calls"].get(operation["operationId"], {})
            for schema, example in complete_operation(path, method, operation, call, schemas):
                add_examples(schema, example, schemas)
    for name, values in examples["schemas"].items():
        for value in values:
            add_examples(reference(name), value, schemas)
    problems = {problem["code"]: problem for problem in examples["schemas"]["Problem"]}
    del problems["method_not_allowed"]  # It answers a call that is no operation.
    return {
        "openapi": gathered["openapi"],
        "info": {**gathered["info"], "description": _INTRODUCTION},
        "tags": [{"name": name, "description": text} for name, text in _TAGS.items()],
        "paths": paths,
        "x-websockets": {
            "/api/v1/games/{id}/live": {
                "client": reference("ClientMessage"),
                "server": reference("ServerMessage"),
            }
        },
        "components": {
            "securitySchemes": gathered["components"]["securitySchemes"],
            "responses": shared_refusals(paths),
            "examples": {code: {"value": problem} for code, problem in problems.items()},
            "schemas": schemas,
        },
    }


def laid_out(value: Any, indent: str = "") -> str:
    """JSON in which whatever is short stays on one line."""
    line, inner = json.dumps(value, ensure_ascii=False), f"{indent} "
    if len(line) <= WIDTH or not isinstance(value, dict | list):
        return line
    if isinstance(value, dict):
        parts = [f"{laid_out(key)}: {laid_out(each, inner)}" for key, each in value.items()]
    else:
        parts = [laid_out(each, inner) for each in value]
    body = ",\n".join(inner + part for part in parts)
    return f"{line[0]}\n{body}\n{indent}{line[-1]}"
