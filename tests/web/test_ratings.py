"""Rated games and the boards, in the page."""

import pytest
from playwright.async_api import expect

from coeurs.api.models.ratings import ABANDONED_DAYS, MAX_COVERED_MOVES
from tests.servers import Server
from tests.web.driving import my_turn
from tests.web.games import Game

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_newcomer_plays_a_rated_game_and_joins_the_leaderboard(visit, tmp_path):
    with Server(tmp_path) as server:
        for number in range(21):
            other = Game.through(server, "games", name=f"<b>{number}", rated=True)
            other.post("/resign")
            other.be_listed()
        page = await visit(url=server.url)
        await page.click("#new-game")
        await page.click("#rated-game")
        await expect(page.get_by_role("radio", name="Moyen 1200")).to_be_checked()
        await expect(page.locator(".terms")).to_contain_text(f"{ABANDONED_DAYS} jours")
        await expect(page.locator(".terms")).to_contain_text(f"plus de {MAX_COVERED_MOVES} ")
        await page.locator("#rated-game-dialog").get_by_role("radio", name="Facile").check()
        await page.click("#play-rated")
        for rating in "Cote provisoire : ", "(−":  # The second game is the first one's “Rejouer”.
            await my_turn(page)
            await expect(page.locator("#caveat")).to_have_text("Partie classée")
            await expect(page.locator("#hint")).to_be_hidden()
            await page.click("#scores")
            await page.click("#resign")
            await expect(page.locator("#confirm-dialog")).to_contain_text("dernière place")
            await page.click("#leave")
            await expect(page.locator("#rating-change")).to_contain_text(rating)
            await page.click("#start")
            await page.wait_for_selector("#tally", state="hidden")

        await page.click("#home")
        await page.click("#records")
        await page.click("#part-rating")
        await expect(page.locator("#my-rating dd").nth(1)).to_have_text("2")
        await page.click("#leaderboard-listed")
        await expect(page.locator("#leaderboard")).to_contain_text("numéro 22")
        await page.fill("#my-rating #name", "Zoé")
        async with page.expect_response("**/leaderboard?cursor=0"):
            await page.keyboard.press("Tab")
        await page.dblclick("#leaderboard-more")
        await expect(page.locator("#leaderboard [data-own] th")).to_have_text("Zoé")
        await expect(page.locator("#leaderboard tbody tr")).to_have_count(22)
        await expect(page.locator("#leaderboard b")).to_have_count(0)
        await page.close()  # Its socket would complain of the server stopping.
