"""Takes the README's pictures: `python -m tests.web.screenshots`.

Given a folder, it fills that with every screen instead: at every size, or at those named next.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.servers import Server
from tests.web.driving import SIZES, chromium, new_context
from tests.web.games import Game, must_follow, over
from tests.web.screens import sit, tour

IMAGES = Path(__file__).parents[2] / "docs/images"


async def every_screen(browser, server, folder, sizes):
    for size in sizes or SIZES:
        page = await (await new_context(browser, server.url, size)).new_page()
        async for screen in tour(page, server):
            await page.screenshot(path=folder / f"{size}-{screen}.png")
        await page.context.close()


def _last_to_play_on_a_court_card(view):
    return len(view["trick"]) == 3 and any(play["card"][0] in "JQK" for play in view["trick"])


def _first_trick(view):
    return not view["tricks"] and view["received"] and _last_to_play_on_a_court_card(view)


def _mid_game(view):
    a_real_choice = must_follow(view) and "QS" in view["legal"] and len(view["hand"]) > 7
    return view["scores"] and a_real_choice and _last_to_play_on_a_court_card(view)


def _game_that_reaches(server, moment):
    """With no seed, since the table would say that the deals were chosen."""
    while True:
        game = Game(server, seed=None).until(lambda view: moment(view) or over(view))
        if not over(game.view):
            return game


async def for_the_readme(browser, server):
    for name, size, wanted, options in (
        ("phone", (390, 760), _mid_game, {"locale": "fr-FR", "device_scale_factor": 2}),
        ("desktop", (1440, 900), _first_trick, {"locale": "en-GB"}),
    ):
        page = await (await new_context(browser, server.url, size, **options)).new_page()
        await page.goto("/")
        await sit(page, _game_that_reaches(server, wanted))
        if name == "phone":
            await page.click("#hint")
            await page.wait_for_selector("#advice")
        await page.screenshot(path=IMAGES / f"{name}.jpg", quality=88)
        await page.context.close()


async def main(folder=None, *sizes):
    with TemporaryDirectory() as scratch, Server(Path(scratch)) as server:
        async with chromium() as browser:
            if folder:
                await every_screen(browser, server, Path(folder), sizes)
            else:
                await for_the_readme(browser, server)


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
