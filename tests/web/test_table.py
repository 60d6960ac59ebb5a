"""What the table shows, and what a tap on it does."""

import re

import pytest
from playwright.async_api import expect

from tests.web.driving import BARRED, CARDS, PLAYABLE, card, held, move, my_turn, plain
from tests.web.games import Game, last_card, moon_seed, must_follow, playing

pytestmark = pytest.mark.asyncio(loop_scope="module")

GOLD = "rgb(255, 201, 51)"
CHOSEN = f'{CARDS}[aria-pressed="true"]'


async def test_three_taps_choose_a_pass_and_a_second_tap_unchooses(visit, server):
    game = Game(server)
    page = await visit(game)
    await expect(page.locator("#direction")).to_have_text("Passe à gauche")
    first, second, third, fourth, *_ = await held(page)
    for code in first, second, third, fourth:
        await card(page, code).tap()
    await expect(page.locator("#notice")).to_contain_text("déjà choisi trois cartes")
    await card(page, second).tap()
    assert await held(page, CHOSEN) == [first, third]
    await expect(page.locator("#pass")).to_be_disabled()
    await card(page, fourth).tap()
    await page.get_by_role("button", name="Passer", exact=True).tap()
    await expect(card(page, first)).to_have_count(0)
    assert set(game.refresh()["passed"]) == {first, third, fourth}


async def test_received_cards_are_marked_until_the_first_play(visit, server):
    game = Game(server).until(playing)
    page = await visit(game)
    assert set(await held(page, "[data-received]")) == set(game.view["received"])
    await expect(page.get_by_role("button", name="carte reçue")).to_have_count(3)
    await move(page)
    await my_turn(page)
    assert await held(page, "[data-received]") == []


async def test_legal_cards_alone_are_gold_and_another_gets_the_servers_reason(visit, server):
    game = Game(server).until(must_follow)
    page = await visit(game)
    borders = await page.locator(CARDS).evaluate_all(
        "all => all.map(card => [card.dataset.card, getComputedStyle(card).borderTopColor])"
    )
    gold = {code for code, colour in borders if colour == GOLD}
    assert gold == set(await held(page, PLAYABLE)) == set(game.view["legal"])

    await page.locator(BARRED).first.tap(force=True)
    await expect(page.get_by_role("alert")).to_contain_text("Vous devez fournir à")
    await page.tap("#settings")
    await page.tap("#language-en")
    await page.tap("dialog .close")
    # The socket is opened again in the new language, and a tap made meanwhile goes nowhere.
    while "must follow suit" not in await page.inner_text("#notice"):
        await my_turn(page)
        await page.locator(BARRED).first.tap(force=True)
    assert game.get()["version"] == game.view["version"]


async def test_the_table_tells_of_hearts_the_queen_the_turn_and_who_holds_what(visit, server):
    game = Game(server)
    page = await visit(game)
    await expect(page.locator("#hearts")).to_have_text("Cœurs non cassés")
    await expect(page.locator("#queen")).to_contain_text("en jeu")

    def queen_taker(view):
        tricks = view["tricks"]
        return [t["winner"] for t in tricks if any(p["card"] == "QS" for p in t["plays"])]

    view = game.until(lambda view: view["hearts_broken"] and queen_taker(view)).view
    await expect(page.locator(CARDS)).to_have_count(len(view["hand"]))
    await my_turn(page)
    await expect(page.locator("#hearts")).to_have_text("Cœurs cassés")
    await expect(page.locator("#queen")).to_contain_text("tombée")
    await expect(page.locator(".seat[data-turn]")).to_have_attribute("data-place", "bottom")
    await expect(page.locator("#status")).to_contain_text("À vous")
    for seat, points in enumerate(view["points"]):
        taken = plain(await page.locator(".taken").nth(seat).text_content())
        assert taken.startswith(f"+{points}") if points else not taken
        assert ("dame de pique" in taken) == (seat in queen_taker(view))


async def test_a_hand_with_no_pass_says_so(visit, server):
    page = await visit(Game(server, passing=False))
    await expect(page.locator("#direction")).to_have_text("Passe : aucune")
    await expect(page.locator("#pass")).to_be_hidden()


async def test_a_moon_is_announced_on_a_summary_that_blocks_no_card(visit, server):
    page = await visit(Game(server, moon_seed(), "easy").until(last_card))
    await move(page)
    await expect(page.locator(PLAYABLE)).to_have_count(13)
    await expect(page.locator("#tally .moon")).to_have_text("Vous décrochez la lune !")
    await expect(page.locator("#tally tbody tr")).to_have_text(
        ["Vous00", "Ouest+2626", "Nord+2626", "Est+2626"]
    )
    await page.locator(CARDS).first.tap()
    await expect(page.locator("#tally")).to_be_hidden()
    await expect(page.locator(CHOSEN)).to_have_count(1)


async def test_the_four_colour_deck_gives_each_suit_a_colour_besides_its_shape(visit, server):
    page = await visit(Game(server))

    async def colours():
        looks = await page.locator(f"{CARDS} > svg").evaluate_all(
            "all => all.map(face => getComputedStyle(face).color)"
        )
        return len(set(looks))

    assert {code[1] for code in await held(page)} == set("CDHS")
    assert await colours() == 2
    await page.tap("#settings")
    await page.tap("#deck-four")
    assert await colours() == 4
    for button in await page.locator(CARDS).all():
        name = await button.get_attribute("aria-label")
        assert re.fullmatch(r"\w+ de (trèfle|carreau|cœur|pique)", name)
