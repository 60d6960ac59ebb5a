"""Pacing, hurrying and the options that play for you. The page's clock is in the test's hands."""

import pytest
from playwright.async_api import expect

from tests.web.driving import CARDS, PLAYABLE, held, log, move, my_turn, press, stop_time, until
from tests.web.games import Game, playing

pytestmark = pytest.mark.asyncio(loop_scope="module")

OWN = '#trick [data-place="bottom"]'
WON = "#trick[data-won]"
MOVING = {"reduced_motion": "no-preference", "settings": {"speed": "normal"}}
COUNT_FLIGHTS = """() => {
    const animate = Element.prototype.animate;
    window.flights = 0;
    Element.prototype.animate = function (...rest) { flights++; return animate.apply(this, rest); };
}"""


def leading(view):
    return playing(view) and not view["trick"] and len(view["legal"]) > 1 and view["tricks"]


async def lead(page):
    await stop_time(page)
    await page.evaluate(COUNT_FLIGHTS)
    await press(page, (await held(page, PLAYABLE))[0])
    await page.wait_for_selector(OWN)


async def test_cards_come_one_by_one_and_the_trick_is_held_and_can_be_seen_again(visit, server):
    game = Game(server).until(leading)
    page = await visit(game, **MOVING)
    await lead(page)
    for place in "left", "top", "right":
        assert await until(page, f'#trick [data-place="{place}"]') >= 400
    await until(page, WON)
    await page.clock.run_for(900)

    trick = game.get()["tricks"][len(game.view["tricks"])]
    faces = "all => all.map(card => card.dataset.face)"
    cards = [play["card"] for play in trick["plays"]]
    assert await page.locator("#trick .card").evaluate_all(faces) == cards
    taker = ["Vous prenez", "Ouest prend", "Nord prend", "Est prend"][trick["winner"]]
    worth = f"{trick['points'] or 'aucun'} point"
    await expect(page.locator("#status")).to_contain_text(f"{taker} la levée : {worth}")
    assert await held(page, PLAYABLE) == []

    await until(page, PLAYABLE)
    assert await page.evaluate("flights") >= 8
    await page.tap("#last-trick")
    assert await page.locator("dialog .card").evaluate_all(faces) == cards
    await expect(page.locator("dialog")).to_contain_text(taker)


async def test_there_are_three_speeds_and_reduced_motion_is_brisk_and_still(visit, server):
    async def two_replies(speed, motion="no-preference"):
        game = Game(server).until(leading)
        page = await visit(game, settings={"speed": speed}, reduced_motion=motion)
        await lead(page)
        return await until(page, '#trick [data-place="top"]'), await page.evaluate("flights")

    (slow, _), (normal, _), (fast, flights) = [
        await two_replies(s) for s in ("slow", "normal", "fast")
    ]
    brisk, no_flights = await two_replies("normal", "reduce")
    assert slow > normal > fast > brisk
    assert flights > no_flights == 0


async def test_taps_hurry_the_computers_and_never_play_a_second_card(visit, server):
    game = Game(server).until(leading)
    page = await visit(game, **MOVING)
    await lead(page)
    for _ in range(8):
        await press(page, (await held(page))[0])
        await page.clock.run_for(150)
    left = len(game.view["hand"]) - 1
    assert len(game.refresh()["hand"]) == left
    # Left alone, the trick would need over three seconds.
    assert await until(page, PLAYABLE) <= 400
    assert await held(page, PLAYABLE)
    assert len(game.refresh()["hand"]) == left


async def test_a_press_that_began_before_the_turn_plays_nothing(visit, server):
    game = Game(server).until(leading)
    page = await visit(game)
    await lead(page)
    await page.hover(f'[data-card="{game.refresh()["legal"][0]}"]', force=True)
    await page.mouse.down()
    await until(page, PLAYABLE)
    await page.mouse.up()
    assert set(await held(page, PLAYABLE)) == set(game.view["legal"])
    assert game.get()["version"] == game.view["version"]


async def test_a_double_click_that_closes_a_dialog_plays_no_card(visit, server):
    game = Game(server).until(leading)
    page = await visit(game, size="desktop")
    await page.click("#scores")
    await page.locator(PLAYABLE).first.dblclick(force=True)
    await expect(page.locator("dialog")).to_have_count(0)
    assert set(await held(page, PLAYABLE)) == set(game.view["legal"])
    assert game.get()["version"] == game.view["version"]


async def test_an_option_plays_a_forced_card_and_leaves_a_choice(visit, server):
    game = Game(server).until(lambda view: len(view["legal"]) == 1 and len(view["hand"]) > 3)
    page = await visit(game)
    await page.tap("#settings")
    await page.tap("#play-forced")
    await page.tap("dialog .close")
    await expect(page.locator(f'#hand [data-card="{game.view["legal"][0]}"]')).to_have_count(0)
    await my_turn(page)
    assert len(game.refresh()["legal"]) > 1


async def test_an_option_finishes_the_hand_once_no_scoring_card_is_left(visit, server):
    def dead_tricks(seed):
        """The cards held when the last point of the first hand has been taken."""
        game = Game(server, seed).until(lambda view: sum(view["points"]) == 26 or view["scores"])
        return 0 if game.view["scores"] else len(game.view["hand"])

    seed = next(seed for seed in map(str, range(200)) if dead_tricks(seed) >= 2)
    left = dead_tricks(seed)
    game = Game(server, seed).until(lambda view: len(view["hand"]) == left + 1)
    page = await visit(game, settings={"finishHand": True})
    await expect(page.locator(CARDS)).to_have_count(left + 1)
    game.move()
    await page.wait_for_selector("#continue")
    assert sum(line.startswith("Vous jouez") for line in await log(page)) == left + 1


async def test_sounds_are_off_until_asked_for(visit, server):
    async def count_audio(page):
        await page.add_init_script(
            "window.audio = 0; AudioContext = class extends AudioContext "
            "{ constructor() { super(); audio++; } }"
        )

    page = await visit(Game(server).until(playing), prepare=count_audio)
    await move(page)
    await my_turn(page)
    assert await page.evaluate("audio") == 0
    await page.tap("#settings")
    await page.tap("#sound")
    await page.reload()
    await my_turn(page)
    await move(page)
    await my_turn(page)
    assert await page.evaluate("audio") == 1
