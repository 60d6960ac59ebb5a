"""Each operation's refusals, words and examples."""

from collections.abc import Iterator
from typing import Any

from coeurs.api.middleware.guard import MAX_BODY, MAX_HEAD
from coeurs.api.middleware.problems import PROBLEM_JSON, RETRIED
from coeurs.api.models.problems import Code
from coeurs.api.openapi.schemas import Json, reference, referred

_MEANINGS = {
    401: "The token is missing or wrong",
    403: "You have no seat here, or this game or this server does not allow that",
    404: "There is no such thing, or not yet",
    409: "The game is not at a point that allows this",
    413: (
        f"The body is over {MAX_BODY:,} bytes, a PBN file apart, "
        f"or the address and headers over {MAX_HEAD:,}"
    ),
    422: "The request is malformed, or against the rules",
    429: "Your address has asked for too much in this minute",
    500: "A fault of the server's own",
    503: "The server is overloaded, is stopping, or cannot use its database",
    504: "This may have taken effect, so a move that is sent again needs its `version`",
}
_RETRY_AFTER = {"description": "The seconds to wait.", "schema": {"type": "integer"}, "example": 1}
_CHALLENGE = {"description": "The scheme.", "schema": {"type": "string"}, "example": "Bearer"}


def complete_operation(
    path: str, method: str, operation: Json, call: Json, schemas: Json
) -> Iterator[tuple[Json, Any]]:
    """Change it in place, with `call` as its example. Yields each body's schema and example."""
    operation["summary"] = operation["summary"].capitalize()
    operation["tags"] = operation["tags"][-1:]  # An inner router also has the outer one's.
    codes = _codes(path, method, operation)
    for parameter in operation.get("parameters", ()):
        parameter["schema"] = _plain(parameter["schema"])
        parameter["example"] = call.get("parameters", {}).get(parameter["name"])
    answers = {status: each for status, each in operation["responses"].items() if status < "400"}
    parts = [(each, call.get(status)) for status, each in answers.items()]
    if "requestBody" in operation:
        parts.append((operation["requestBody"], call.get("body")))
    for part, example in parts:
        words = "Done."
        for content in part.get("content", {}).values():
            content.update(schema=_plain(content["schema"]), example=example)
            words = referred(content["schema"], schemas).get("description", words)
            yield content["schema"], example
        if part.get("description") in (None, "Successful Response"):
            part["description"] = words
    for status in sorted({code.status for code in codes}):
        answers[str(status)] = _refusal([c for c in Code if c in codes and c.status == status])
    operation["responses"] = answers


def shared_refusals(paths: Json) -> Json:
    """Take out the refusals that have a single code, and leave references to them."""
    shared = {}
    for operation in (each for path in paths.values() for each in path.values()):
        for status, answer in operation["responses"].items():
            codes = [*answer.get("content", {}).get(PROBLEM_JSON, {}).get("examples", ())]
            if len(codes) == 1:
                shared[codes[0]] = answer
                operation["responses"][status] = {"$ref": f"#/components/responses/{codes[0]}"}
    return dict(sorted(shared.items()))


def _codes(path: str, method: str, operation: Json) -> set[Code]:
    """Those that the route declares, and those that follow from its form."""
    codes = {Code.TOO_LARGE, Code.INTERNAL_ERROR}
    for answer in operation["responses"].values():
        codes.update(map(Code, answer.get("x-codes", ())))
    inputs = {parameter["name"] for parameter in operation.get("parameters", ())}
    if "requestBody" in operation or inputs - {"id"}:
        codes.add(Code.INVALID_REQUEST)
    if "security" in operation:
        codes |= {Code.UNAUTHORIZED, Code.BUSY}
    if "/games/{id}" in path or "/tournaments/{id}" in path:
        codes |= {Code.FORBIDDEN, Code.NOT_FOUND, Code.UNREADABLE_GAME}
    if method != "get":
        codes |= {Code.BUSY, Code.OUTCOME_UNKNOWN}
    return codes


def _refusal(codes: list[Code]) -> Json:
    examples = {code.value: {"$ref": f"#/components/examples/{code}"} for code in codes}
    answer = {
        "description": f"{_MEANINGS[codes[0].status]}: {', '.join(f'`{c}`' for c in codes)}.",
        "content": {PROBLEM_JSON: {"schema": reference("Problem"), "examples": examples}},
    }
    if codes[0] in RETRIED:
        answer["headers"] = {"Retry-After": _RETRY_AFTER}
    if codes[0] is Code.UNAUTHORIZED:
        answer["headers"] = {"WWW-Authenticate": _CHALLENGE}
    return answer


def _plain(schema: Json) -> Json:
    """What is optional is left out, not null, and needs no second title or description."""
    kept = {key: schema[key] for key in schema if key not in ("anyOf", "title", "description")}
    return {**schema.get("anyOf", [{}])[0], **kept}
