import pytest
import pytest_asyncio

from tests.web.driving import chromium, my_turn, new_context


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as running:
        yield running


@pytest.fixture
def complaints():
    """The console's errors and warnings, those of the Content-Security-Policy among them."""
    return []


@pytest_asyncio.fixture(loop_scope="module")
async def visit(browser, server, complaints):
    """Opens the page, on `game` if one is given. A test fails if it leaves any complaint."""
    contexts = []

    def note(message):
        if message.type in ("error", "warning"):
            complaints.append(message.text)

    async def open_page(game=None, url=None, prepare=None, **options):
        context = await new_context(browser, url or server.url, game=game, **options)
        contexts.append(context)
        context.on("console", note)
        context.on("weberror", lambda error: complaints.append(error.error.stack))
        page = await context.new_page()
        if prepare:
            await prepare(page)
        await page.goto("/")
        await (my_turn(page) if game else page.wait_for_selector("#start"))
        return page

    yield open_page
    for context in contexts:
        await context.close()
    assert not complaints
