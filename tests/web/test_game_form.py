"""A dialog's main button starts the game that its form shows, and the game names its rules."""

import asyncio

import pytest
from playwright.async_api import expect

from coeurs.engine import Rules
from tests.web.driving import my_turn, started_by
from tests.web.games import Game, join, table_for

pytestmark = pytest.mark.asyncio(loop_scope="module")

MAIN = "dialog .primary"
STANDARD = Rules().written()
HOUSE = {"target": 50, "jack_of_diamonds": True}
NAMED = "Règles maison : Points qui terminent la partie (50) · Le valet de carreau vaut −10"


@pytest.mark.parametrize("dialog", ["#new-game", "#friends"])
async def test_the_main_button_starts_what_the_form_shows(visit, dialog):
    page = await visit()
    await page.tap(dialog)
    if dialog == "#friends":
        await page.tap("dialog summary")
    await page.tap("dialog [value=easy]")
    await page.fill("#target", "50")
    await page.tap("#jack_of_diamonds")
    await expect(page.locator(MAIN)).to_contain_text("règles maison")
    await expect(page.locator(MAIN)).to_be_in_viewport(ratio=1)
    game = await started_by(page, MAIN)
    assert (game["level"], game["rules"]) == ("easy", STANDARD | HOUSE)
    await expect(page.locator("#house-rules, #lobby .in-force")).to_have_text(NAMED)


async def test_remembered_rules_are_shown_and_one_tap_puts_them_aside(visit):
    page = await visit(settings={"rules": HOUSE})
    await page.tap("#friends")
    await expect(page.locator("#target")).to_be_visible()
    await expect(page.locator("#target")).to_have_value("50")
    await expect(page.locator(MAIN)).to_contain_text("règles maison")
    await page.tap("#standard-rules")
    await expect(page.locator("#target")).to_have_value("100")
    assert (await started_by(page, MAIN))["rules"] == STANDARD
    await expect(page.locator("#lobby .in-force")).to_have_text("Règles standard")


@pytest.mark.parametrize("remembered", [{}, HOUSE], ids=["none", "house"])
@pytest.mark.parametrize("trouble", ["slow", "failing"])
async def test_a_standard_game_needs_no_description(visit, complaints, trouble, remembered):
    page = await visit(settings={"rules": remembered})
    await page.route(
        "**/rules.json*", lambda route: route.abort() if trouble == "failing" else asyncio.sleep(0)
    )
    await page.tap("#new-game")
    await page.wait_for_selector("progress" if trouble == "slow" else "details [role=alert]")
    if remembered:
        await expect(page.locator(MAIN)).to_be_disabled()
        await page.tap("#standard-rules")
    assert (await started_by(page, MAIN))["rules"] == STANDARD
    complaints[:] = [line for line in complaints if "ERR_FAILED" not in line]


async def test_a_wrong_value_that_was_folded_away_is_pointed_at(visit):
    page = await visit()
    await page.tap("#new-game")
    await page.fill("#target", "0")
    await page.tap("dialog summary")
    await page.tap(MAIN)
    await expect(page.locator("#target")).to_be_focused()


async def test_a_guest_reads_the_rules_on_the_table_and_in_scores(visit, server):
    host = Game(server, asking=table_for(2), **HOUSE)
    page = await visit(join(server, host))
    await expect(page.locator("#house-rules")).to_have_text(NAMED)
    await page.tap("#scores")
    await expect(page.locator("dialog .in-force")).to_have_text(NAMED)


async def test_a_standard_table_says_and_asks_nothing_about_its_rules(visit):
    page, asked = await visit(), []
    page.on("request", lambda request: asked.append(request.url))
    await page.tap("#start")
    await my_turn(page)
    await expect(page.locator("#house-rules")).to_have_count(0)
    await page.tap("#scores")
    await expect(page.locator("dialog .in-force")).to_have_text("Règles standard")
    assert not [url for url in asked if "rules.json" in url]


async def test_the_first_screen_shows_the_level_last_chosen_in_a_dialog(visit):
    page = await visit()
    await page.tap("#new-game")
    await page.check("#level-hard", force=True)
    await page.keyboard.press("Escape")
    await expect(page.locator("#home-level-hard")).to_be_checked()


async def test_experts_strength_is_offered_under_it_remembered_and_named(visit):
    page = await visit()
    await expect(page.locator("#home-level-strength-2")).to_be_hidden()
    await page.tap("#home-level-expert")
    await page.tap("#home-level-strength-2")
    await page.reload()
    assert (await started_by(page, "#start"))["strength"] == 2
    await expect(page.locator("#home")).to_contain_text("Expert\u00a02")
    await page.tap("#home")
    await page.tap("#records")
    await expect(page.locator("dialog")).to_contain_text("Expert\u00a02")


@pytest.mark.parametrize(
    ("dialog", "control", "started"),
    [
        ("#friends", "#friends-level-strength-3", ("expert", 3)),
        ("#new-game", "#level-strength-4", ("expert", None)),
        ("#new-game", "#level-hard", ("hard", None)),
    ],
)
async def test_a_form_sends_a_strength_for_expert_alone(visit, dialog, control, started):
    page = await visit(settings={"level": "expert", "strength": 2})
    await page.tap(dialog)
    await page.tap(control)
    game = await started_by(page, MAIN)
    assert (game["level"], game.get("strength")) == started
