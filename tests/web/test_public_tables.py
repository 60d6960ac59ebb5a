"""Sitting down with strangers, and the turn clock, in the page."""

import re

import pytest
from playwright.async_api import expect

from tests.servers import Server
from tests.web.driving import my_turn, violations
from tests.web.games import Game, join, table_for

pytestmark = pytest.mark.asyncio(loop_scope="module")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """An empty one, since any public table is everybody's."""
    with Server(tmp_path_factory.mktemp("public")) as running:
        yield running


async def test_one_tap_leads_to_a_game_on_an_empty_server(visit):
    page = await visit()
    await page.dblclick("#quick")
    await my_turn(page)
    assert len(await page.locator("#hand button[data-card]").all()) == 13


async def test_a_table_is_opened_listed_and_picked(visit):
    host, guest = await visit(), await visit(locale="en-GB")
    await guest.tap("#friends")
    await guest.tap("#public-tables")
    await expect(guest.locator("#public-list")).to_contain_text("Nobody is waiting")
    await host.tap("#friends")
    await host.tap("#public")
    await host.tap("#open-table")
    await expect(host.locator("#public-wait")).to_have_text(re.compile(r"dans \d\smin"))
    await expect(guest.locator("#public-list li")).to_contain_text("1 player, 3 free seats")
    assert await violations(guest) == []
    await guest.get_by_role("button", name="Sit down").tap()
    await guest.wait_for_selector("#public-wait")
    await host.tap("#begin")
    await expect(guest.locator("#own-clock")).to_have_text(re.compile(r"\d+\ss"))
    assert await violations(guest) == []


async def test_someone_whose_time_runs_out_is_told_and_can_come_back(visit, server):
    host = Game(server, name="Zoé", asking=table_for(2, turn_seconds=1))
    page = await visit()
    await page.evaluate(
        "([token, game]) => Object.assign(localStorage, "
        "{'coeurs.token': token, 'coeurs.game': game})",
        [host.token, host.id],
    )
    await page.reload()
    await page.wait_for_selector("#invite")
    join(server, host, "Léo")
    await page.wait_for_selector("#react")
    await page.tap("#reclaim")
    await expect(page.locator("#notice")).to_contain_text("Temps écoulé")


async def test_a_server_with_no_public_tables_offers_none(visit, tmp_path):
    with Server(tmp_path, COEURS_PUBLIC_TABLES="off") as private:
        page = await visit(url=private.url)
        await page.tap("#friends")
        await page.wait_for_selector("#open-table")
        assert await page.locator("#quick, #public, #public-tables").count() == 0
        await page.close()
