"""A tour of every screen, for the checks that hold on all of them and for the screenshots."""

from playwright.async_api import expect

from tests.web.driving import BARRED, CARDS, my_turn
from tests.web.games import Game, last_card, moon_seed, must_follow, over, playing


async def tour(page, server, name=None):
    """Brings up each screen in turn, and yields its name."""

    async def sit(game):
        await page.evaluate(
            "([token, game]) => Object.assign(localStorage, {'coeurs.token': token, "
            "'coeurs.game': game})",
            [game.token, game.id],
        )
        await page.reload()
        await my_turn(page)

    async def dialogs(*buttons):
        for button in buttons:
            await page.click(f"#{button}")
            await page.wait_for_selector(f"#{button}-dialog")
            yield button
            await page.keyboard.press("Escape")

    await page.goto("/")
    await page.wait_for_selector("#start")
    yield "home"
    async for screen in dialogs("new-game", "settings", "help"):
        yield screen

    game = Game(server, name=name)
    await sit(game)
    for index in 1, 11, 12:
        await page.locator(CARDS).nth(index).click()
    yield "passing"
    game.until(playing)
    await page.wait_for_selector("[data-received]")
    await my_turn(page)
    yield "received"

    game.until(lambda view: len(view["scores"]) == 3 and view["hearts_broken"])
    await sit(game.until(lambda view: must_follow(view) and len(view["trick"]) > 1))
    yield "playing"
    await page.locator(BARRED).first.click(force=True)
    await expect(page.locator("#notice")).not_to_be_empty()
    yield "refused"
    async for screen in dialogs("scores", "last-trick"):
        yield screen
    await page.click("#new-game")
    await page.click("#standard-game")
    yield "confirm"

    await sit(game.until(over))
    yield "result"
    async for screen in dialogs("verify"):
        yield screen

    game = Game(server, moon_seed(), "easy", name).until(last_card)
    await sit(game)
    game.move()
    await page.wait_for_selector("#continue")
    await my_turn(page)
    yield "summary"
