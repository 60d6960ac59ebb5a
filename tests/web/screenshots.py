"""Takes the README's pictures: `python -m tests.web.screenshots`.

Given a folder, it fills that with every screen instead: at every size, or at those named next.
"""

import asyncio
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.servers import Server
from tests.web.driving import SIZES, chromium, new_context
from tests.web.screens import tour

IMAGES = Path(__file__).parents[2] / "docs/images"


async def every_screen(browser, server, folder, sizes):
    for size in sizes or SIZES:
        page = await (await new_context(browser, server.url, size)).new_page()
        async for screen in tour(page, server):
            await page.screenshot(path=folder / f"{size}-{screen}.png")
        await page.context.close()


async def for_the_readme(browser, server):
    for name, size, wanted, options in (
        ("phone", (390, 760), "playing", {"locale": "fr-FR", "device_scale_factor": 2}),
        ("desktop", (1440, 900), "received", {"locale": "en-GB"}),
    ):
        page = await (await new_context(browser, server.url, size, **options)).new_page()
        async for screen in tour(page, server):
            if screen == wanted:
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
