"""What a browser lets other pages do, and that `/docs` needs no other site."""

import httpx
import pytest
import pytest_asyncio

from coeurs.api.app import create_app
from tests.servers import PATIENCE
from tests.web.driving import chromium

PLAY_FROM_ELSEWHERE = """async (api) => {
  const { token, game } = await (await fetch(`${api}/games`, { method: "POST" })).json();
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const call = (method, path, body) =>
    fetch(api + path, { method, headers, body: JSON.stringify(body) });
  const passed = await call("POST", `/games/${game.id}/pass`, { cards: game.legal.slice(0, 3) });
  const left = await call("DELETE", "/me");
  const refused = await call("GET", "/me");
  const withCookies = await fetch(`${api}/daily`, { credentials: "include" }).catch(() => null);
  return [
    (await passed.json()).game.phase,
    left.ok,
    (await refused.json()).code,
    refused.headers.get("WWW-Authenticate"),
    withCookies,
  ];
}"""


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as running:
        yield running


@pytest.mark.asyncio(loop_scope="module")
async def test_a_page_of_another_origin_plays_and_reads_refusals_but_sends_no_cookie(
    browser, server
):
    page = await browser.new_page()
    await page.goto(f"http://coeurs.test:{server.port}/healthz")
    seen = await page.evaluate(PLAY_FROM_ELSEWHERE, f"{server.url}/api/v1")
    assert seen == ["playing", True, "unauthorized", "Bearer", None]


@pytest.mark.asyncio(loop_scope="module")
async def test_the_docs_load_nothing_from_elsewhere_and_can_make_a_call(browser, server):
    page, elsewhere, complaints = await browser.new_page(), [], []

    async def turn_back(route):
        elsewhere.append(route.request.url)
        await route.abort()

    await page.route(lambda url: not url.startswith(server.url), turn_back)
    page.on("console", lambda message: message.type == "error" and complaints.append(message.text))
    await page.goto(f"{server.url}/docs")
    await page.locator("#operations-daily-get_daily .opblock-summary-control").click()
    await page.get_by_role("button", name="Try it out").click()
    await page.get_by_role("button", name="Execute").click()
    await page.locator(".live-responses-table", has_text='"seed"').wait_for()
    assert (elsewhere, complaints) == ([], [])


async def test_even_a_crash_is_answered_with_headers_that_other_pages_may_read():
    transport = httpx.ASGITransport(create_app(None), raise_app_exceptions=False)
    async with httpx.AsyncClient(transport=transport, base_url="http://a") as http:
        response = await http.post("/api/v1/players")  # This application has no service.
    assert response.json()["code"] == "internal_error"
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    assert "Retry-After" in response.headers["Access-Control-Expose-Headers"]


@pytest.mark.parametrize("path", ["/", "/docs", "/api/v1/daily", "/api/v1/nothing"])
def test_nothing_may_be_framed_or_sniffed(server, path):
    headers = httpx.get(server.url + path, timeout=PATIENCE).headers
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Referrer-Policy"] == "no-referrer"
    assert {"server", "set-cookie", "strict-transport-security"}.isdisjoint(headers)
