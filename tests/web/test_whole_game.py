"""Whole games, from the first screen to the winner."""

import re

import pytest
from playwright.async_api import expect

from tests.web.driving import PLAYABLE, held, move, my_turn, plain
from tests.web.games import Game

pytestmark = pytest.mark.asyncio(loop_scope="module")

LISTEN = """() => {
    window.heard = [];
    new MutationObserver((changes) => {
        for (const change of changes)
            for (const line of change.addedNodes) heard.push(line.textContent);
    }).observe(document.getElementById("log"), {childList: true});
}"""
NAMES = "two three four five six seven eight nine ten jack queen king ace"
RANKS = dict(zip("23456789TJQKA", NAMES.split(), strict=True))
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


async def test_a_whole_game_by_touch_on_a_phone(visit):
    page = await visit()
    policy = (await page.request.get("/")).headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    await page.tap("#home-level-hard")
    await page.tap("#new-game")
    await page.fill("#target", "27")
    async with page.expect_response("**/games") as created:
        await page.tap("#house-game")
    seated = await (await created.value).json()

    while await my_turn(page):
        await move(page)

    answer = await page.request.get(
        f"/api/v1/games/{seated['game']['id']}/scores",
        headers={"Authorization": f"Bearer {seated['token']}"},
    )
    scores = await answer.json()
    assert len(scores["hands"]) > 1
    winner = ["Vous gagnez", "Ouest gagne", "Nord gagne", "Est gagne"][scores["winner"]]
    await expect(page.locator("#tally h2")).to_contain_text(winner)
    await page.tap("#scores")
    cells = await page.locator(".sheet td").all_text_contents()
    assert cells == [str(each) for row in [*scores["hands"], scores["totals"]] for each in row]
    await expect(page.locator(".chart polyline")).to_have_count(4)
    await page.tap("dialog .close")
    await page.tap("#start")
    await expect(page.locator(PLAYABLE)).to_have_count(13)


async def test_a_whole_game_by_keyboard_tells_each_play_once_and_in_order(visit, server):
    game = Game(server, level="expert", target=1)
    page = await visit(game, size=(1280, 720), locale="en-GB")
    await page.evaluate(LISTEN)
    focused, keys = page.locator(":focus-visible"), page.keyboard
    while not await page.locator("#hand :focus").count():
        await keys.press("Tab")
    for key in ["Space", "ArrowRight", "Enter", "End", "Space", "ArrowUp"]:
        await keys.press(key)
    await expect(focused).to_have_id("pass")
    await keys.press("Enter")

    while await my_turn(page):
        if await page.is_visible("#pass"):  # The first hand left a tie.
            for key in ["Space", "ArrowRight", "Space", "ArrowRight", "Space", "ArrowUp"]:
                await keys.press(key)
        else:
            assert await focused.get_attribute("data-card") in await held(page, PLAYABLE)
        await keys.press("Enter")

    await keys.press("Tab")
    await expect(focused).to_have_text("Play again")
    heard = [plain(line) for line in await page.evaluate("heard")]
    told = [line for line in heard if re.match(r"\w+ (play|take|win)|End of", line)]
    expected = list(filter(None, map(opening, game.get("/events?after=0")["events"])))
    assert len(told) == len(expected) >= 52 + 13 + 2
    for line, start in zip(told, expected, strict=True):
        assert line.startswith(start)


def opening(event):
    def does(seat, verb):
        return f"{['You', 'West', 'North', 'East'][seat]} {verb}{'s' if seat else ''}"

    match event:
        case {"type": "played", "seat": seat, "card": card}:
            return f"{does(seat, 'play')} the {RANKS[card[0]]} of {SUITS[card[1]]}."
        case {"type": "trick_won", "winner": seat, "points": points}:
            return f"{does(seat, 'take')} the trick: {points or 'no'} point"
        case {"type": "hand_ended", "hand_number": number}:
            return f"End of hand {number}."
        case {"type": "game_over", "winner": seat}:
            return f"{does(seat, 'win')} the game"
    return None
