"""What openapi.json says of a call."""

import json
from pathlib import Path

from starlette.routing import compile_path

ROOT = Path(__file__).parents[2]
DOCUMENT = json.loads((ROOT / "openapi.json").read_bytes())
EXAMPLES = ROOT / "api" / "openapi" / "examples.json"
RECORDED = json.loads(EXAMPLES.read_bytes())
OPERATIONS = {
    (method.upper(), path): operation
    for path, methods in DOCUMENT["paths"].items()
    for method, operation in methods.items()
}
_PATTERNS = {path: compile_path(path)[0] for path in DOCUMENT["paths"]}


def operation_of(request):
    """The operation that an httpx request calls and its path parameters, or None."""
    for (method, path), operation in OPERATIONS.items():
        if method == request.method and (match := _PATTERNS[path].match(request.url.path)):
            return operation, match.groupdict()
    return None


def resolved(node):
    if "$ref" not in node:
        return node
    _, _, kind, name = node["$ref"].split("/")
    return DOCUMENT["components"][kind][name]


def codes_of(operation):
    refusals = [each for status, each in operation["responses"].items() if status >= "400"]
    contents = [resolved(each)["content"]["application/problem+json"] for each in refusals]
    return {code for content in contents for code in content["examples"]}
