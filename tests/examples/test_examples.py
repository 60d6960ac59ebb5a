"""Each example is run as its first lines say, and so are the samples of the docs."""

import json
import re
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.servers import COEURS, PATIENCE, environment
from tests.web.driving import chromium

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
SAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs/client.md").read_text("utf-8"), re.S)
SAMPLES_PRINT = (
    r"\['Zoé', 'Léo', None, None\]\n",
    r"1 Zoé 50\.0 2\n",
    r"(\[\d+, \d+, \d+, \d+\]\n)+",
    r"True .*\bpass.*\n",
)


def run(*command):
    variables = environment(no_proxy="127.0.0.1")
    return subprocess.check_output(command, text=True, timeout=PATIENCE, env=variables)


@pytest.mark.parametrize(
    ("program", "file", "target"), [("sh", "game.sh", 20), (sys.executable, "game.py", 100)]
)
def test_a_whole_game(server, program, file, target):
    printed = run(program, EXAMPLES / file, server.url)
    winner, *totals = map(int, re.findall(r"\d+", printed))
    assert re.fullmatch(r"Seat \d wins: \[[\d, ]+\]\n", printed)
    assert (totals[winner], max(totals) >= target) == (min(totals), True)


def test_the_bot_plays_in_the_arena():
    command = [sys.executable, EXAMPLES / "bot.py", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as bot:
        try:
            url = next(found[0] for line in bot.stderr if (found := re.search(r"http\S+", line)))
            result = run(*COEURS, "arena", url, "easy", "--deals=4", "--jobs=1", "--json")
        finally:
            bot.kill()
    assert json.loads(result)["a"]["hands"] == 16


async def test_a_page_on_another_origin_deals_and_plays_the_daily_game(server):
    files = partial(SimpleHTTPRequestHandler, directory=EXAMPLES / "daily_page")
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as elsewhere:
        threading.Thread(target=elsewhere.serve_forever, daemon=True).start()
        try:
            async with chromium() as browser:
                page = await browser.new_page()
                await page.goto(f"http://127.0.0.1:{elsewhere.server_port}/?server={server.url}")
                await play_a_hand(page)
                assert await page.context.cookies() == []
        finally:
            elsewhere.shutdown()


async def play_a_hand(page):
    await page.click("#start")
    cards = page.locator("#hand button")
    await expect(cards).to_have_text((await page.inner_text("#dealt")).split())
    await expect(cards).to_have_count(13)
    for _ in range(3):
        await page.locator("#hand button:enabled").first.click()
    await expect(page.locator("#status")).to_contain_text("Play to")
    for left in range(12, -1, -1):
        await page.locator("#hand button:enabled").first.click()
        await expect(cards).to_have_count(left or 13)
    totals = re.findall(r"\d+", await page.inner_text("#status"))
    assert sum(map(int, totals)) in (26, 78)


@pytest.mark.parametrize("number", range(len(SAMPLES)))
def test_a_sample_of_the_docs_runs(server, number):
    code = SAMPLES[number].replace("http://127.0.0.1:8000", server.url)
    assert re.fullmatch(SAMPLES_PRINT[number], run(sys.executable, "-c", code))


def test_the_engines_sample_prints_what_its_page_says():
    page = (ROOT / "docs/engine.md").read_text("utf-8")
    sample, printed = re.findall(r"```\w+\n(.*?)```", page, re.S)
    assert run(sys.executable, "-c", sample) == printed


def test_the_examples_use_only_public_names():
    sources = [*SAMPLES, *(file.read_text("utf-8") for file in EXAMPLES.glob("*.py"))]
    modules = set(re.findall(r"(?:from|import) (coeurs[\w.]*)", "\n".join(sources)))
    assert modules == {"coeurs.api.models.advice", "coeurs.client", "coeurs.engine"}
