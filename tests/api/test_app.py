import json
import re
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from coeurs.api.page import WEB
from tests.api.players import refusal

OPENAPI = Path(__file__).parents[2] / "openapi.json"


@pytest.fixture(scope="module")
def http(server):
    with httpx.Client(base_url=server.url) as client:
        yield client


def test_openapi_json_is_up_to_date(http):
    served = http.get("/openapi.json").json()
    assert json.loads(OPENAPI.read_bytes()) == served, "python -m coeurs.api.app > openapi.json"


def test_every_operation_is_described_and_refuses_with_problem_documents():
    text = OPENAPI.read_text(encoding="utf-8")
    document = json.loads(text)
    assert set(re.findall(r'/schemas/([\w-]+)"', text)) == set(document["components"]["schemas"])
    for operation in (each for path in document["paths"].values() for each in path.values()):
        assert operation["description"]
        refusals = [answer for status, answer in operation["responses"].items() if status >= "400"]
        assert {kind for each in refusals for kind in each["content"]} == {
            "application/problem+json"
        }


def test_the_wire_models_import_without_the_server():
    code = (
        "import sys; from coeurs.api.models import answers, problems, requests;"
        "sys.exit(' '.join({'fastapi', 'numba', 'sqlalchemy'} & sys.modules.keys()) or 0)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_server_says_that_it_is_healthy(http):
    assert http.get("/healthz").json() == {"status": "ok"}
    assert http.head("/healthz").status_code == 200


@pytest.mark.parametrize(
    ("path", "file", "kind"), [("/", "index.html", "html"), ("/app.js", "app.js", "javascript")]
)
def test_the_page_is_compressed_guarded_and_revalidated(http, path, file, kind):
    response = http.get(path)
    headers = response.headers
    assert response.content == (WEB / file).read_bytes()
    assert headers["Content-Type"] == f"text/{kind}; charset=utf-8"
    assert (headers["Content-Encoding"], headers["Cache-Control"]) == ("gzip", "no-cache")
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert http.get(path, headers={"If-None-Match": headers["ETag"]}).status_code == 304


@pytest.mark.parametrize("path", ["/missing.js", "/%2e%2e/pyproject.toml", "/a%00b"])
def test_nothing_but_the_page_is_served(http, path):
    assert refusal(http.get(path)) == (404, "not_found")
