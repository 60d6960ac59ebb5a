"""Tournaments in the page: a whole evening, a challenge, and the ways back to one's table."""

import asyncio
import csv
import re
from hashlib import sha256
from pathlib import Path
from urllib.parse import unquote

import pytest
from playwright.async_api import expect

from coeurs.api.routes.links import qr_code
from tests.web.driving import move, my_turn, plain
from tests.web.games import over
from tests.web.tournaments import Tournament, playing_for

pytestmark = pytest.mark.asyncio(loop_scope="module")

OUTLOOK, RESULT = "#tournament-outlook", "#tally #start"
FORMULA = "=1+1"


async def enter(visit, link, name, **options):
    page = await visit(**options)
    await page.goto(link)
    await page.fill("#name", name)
    await page.click("#enter")
    await page.wait_for_selector("#tournament [data-own]")
    return page


async def stored(page, key):
    return await page.evaluate(f"localStorage['coeurs.{key}']")


async def ranking(page):
    """Each line's place, name, percent and hands."""
    lines = await page.locator("#ranking tbody tr").evaluate_all(
        """(rows) => rows.map((row) => ["b", "bdi", "td:last-child", "td"]
            .map((part) => row.querySelector(part).textContent))"""
    )
    return [[plain(cell) for cell in line] for line in lines]


def figure(text):
    return float(text.strip(" %").replace(",", "."))


async def test_an_organiser_and_five_people_get_from_the_qr_code_to_the_exported_standings(
    visit, server
):
    desk = await visit(size=(1280, 800))
    for control in "#friends", "#club":
        await desk.click(control)
    for field, value in {"title": "Jeudi", "rounds": 2, "hands": 1, "turn_seconds": 10}.items():
        await desk.fill(f"#club-{field}", str(value))
    await desk.click("#create-tournament")
    link = await desk.input_value("#tournament-link")
    drawn = unquote((await desk.get_attribute("#tournament .qr", "src")).partition(",")[2])
    assert drawn == qr_code(link)
    await expect(desk.locator("#start-round")).to_be_disabled()

    zoe, leo, max_, ghost = [
        await enter(visit, link, name) for name in ("Zoé", "Léo", FORMULA, "Fantôme")
    ]
    await expect(desk.locator("#entrants li")).to_have_count(4)
    await expect(desk.locator("#one-table")).to_be_visible()

    # One vanishes. The others are in the waiting room, on the first screen and in a dialog.
    await ghost.close()
    await leo.go_back()
    await max_.click("#help")
    tokens = [await stored(page, "token") for page in (zoe, leo, max_)]
    with playing_for(server, link, tokens) as hurry:
        await desk.click("#start-round")
        for page in zoe, leo, max_:
            await page.wait_for_selector("#table")
        hurry.set()
        await expect(desk.locator(".tables li")).to_contain_text("Fantôme")
        late = await enter(visit, link, "Tardif")
        await expect(late.locator(OUTLOOK)).to_contain_text("avant votre arrivée")
        await expect(desk.locator(OUTLOOK)).to_have_text("La manche 1 sur 2 est terminée.")
    assert await stored(late, "game") is None

    # The next round finds two in the waiting room, one on the result and one just reloaded.
    await zoe.click(RESULT)
    await expect(zoe.locator(OUTLOOK)).to_contain_text("La manche 1 sur 2 est terminée.")
    await max_.reload()
    for page in leo, max_:
        await page.wait_for_selector(RESULT)
    present = zoe, leo, max_, late
    with playing_for(server, link, [*tokens, await stored(late, "token")]) as hurry:
        await desk.click("#start-round")
        for page in present:
            await page.wait_for_selector("#hand [data-card]")
        hurry.set()
        await expect(desk.locator(".tables li")).to_have_count(2)
        await expect(desk.locator(OUTLOOK)).to_have_text("La dernière manche est terminée.")
    for page in present:
        await page.click(RESULT)

    await desk.click("#close-tournament")
    await desk.click("#leave")
    async with desk.expect_download() as download:
        await desk.click("#export")
    text = await asyncio.to_thread(Path(await (await download.value).path()).read_text, "utf-8-sig")
    _, *sheet = csv.reader(text.splitlines(), delimiter=";")
    shown = await ranking(desk)
    assert [(place, name.lstrip("'"), hands) for place, name, _, hands in sheet] == [
        (place, name, hands) for place, name, _, hands in shown
    ]
    assert [figure(line[2]) for line in sheet] == pytest.approx(
        [figure(line[2]) for line in shown], abs=0.06
    )
    lines = {name: (figure(percent), int(hands)) for _, name, percent, hands in sheet}
    assert set(lines) == {"Zoé", "Léo", f"'{FORMULA}", "Fantôme", "Tardif"}
    assert lines["Fantôme"] == (0, 0)
    assert lines["Tardif"][1] <= 1
    assert any(hands for _, hands in lines.values())
    for page in present:
        await expect(page.locator(OUTLOOK)).to_contain_text("Vous terminez")
        assert await ranking(page) == shown


async def test_a_challenge_keeps_its_secrets_until_it_closes(visit, server):
    challenge = Tournament(server, "Bureau", "challenge", rounds=2)
    challenge.game_of(challenge.join("Léo")).until(over)
    page = await enter(visit, challenge.link, "Zoé")
    await page.click("#play-round")
    await my_turn(page)
    await expect(page.locator("#hint:visible, #undo:visible")).to_have_count(0)
    challenge.game_of(await stored(page, "token")).until(over)
    await page.wait_for_selector(RESULT)
    await expect(page.locator("#tally button")).to_have_text(["Retour au tournoi"])
    await page.click("#scores")
    await expect(page.locator("#scores-dialog .content button")).to_have_text(["Retour au tournoi"])
    await page.click("#scores-dialog #to-tournament")
    await expect(page.locator("#play-round")).to_have_text("Jouer la manche 2 sur 2")
    await page.click("#play-round")
    await my_turn(page)

    challenge.call("close")
    await expect(page.locator("#tally-title")).to_contain_text("Le tournoi est clos")
    await page.click(RESULT)
    await page.click("#verify-seed")
    await expect(page.locator(".checks [data-sound=true]")).to_have_count(3)
    await page.click("#verify-dialog-close")

    # Another seed than the one promised is caught, though it comes with its own commitment.
    async def forge(route):
        told = await (await route.fetch()).json()
        await route.fulfill(json=told | {"seed": "x", "commitment": sha256(b"x").hexdigest()})

    await page.route(f"**/tournaments/{challenge.id}", forge)
    await page.click("#home")
    await page.click("#records")
    await page.click("#tournaments button")
    await page.click("#verify-seed")
    await expect(page.locator(".checks [data-sound=false]")).to_have_count(3)
    await page.click("#verify-dialog-close")

    await page.click("#hands")
    await expect(page.locator(".held tbody tr")).to_have_count(2)
    await expect(page.locator(".held [data-own]")).to_contain_text("Zoé")
    await page.click("#own-review-1")
    await page.wait_for_selector("#review-dialog")


async def test_an_entrant_finds_their_way_back_until_they_are_removed(visit, server, complaints):
    evening = Tournament(server, "Jeudi", "live", turn_seconds=600)
    evening.join("Léo")
    page = await enter(visit, evening.link, "Zoé")
    await page.reload()
    await page.wait_for_selector("#tournament [data-own]")
    await page.go_back()
    await page.click("#to-tournament")
    await page.wait_for_selector("#tournament [data-own]")

    context = page.context
    await page.close()
    page = await context.new_page()
    await page.goto("/")
    await page.wait_for_selector("#tournament [data-own]")
    await context.set_offline(True)
    await expect(page.locator(".trouble")).not_to_be_empty()
    evening.call("rounds")
    await context.set_offline(False)
    await my_turn(page)
    await move(page)

    desk = await visit()
    await desk.evaluate("(token) => localStorage.setItem('coeurs.token', token)", evening.token)
    for control in "#records", "#tournaments button", "#entrant-2":
        await desk.click(control)
    await desk.fill("#entrant-name", "Zoé B.")
    await desk.click("#rename")
    await expect(desk.locator("#entrant-2")).to_contain_text("Zoé B.")
    for control in "#entrant-2", "#remove-entrant", "#leave":
        await desk.click(control)
    await expect(desk.locator("#entrants li")).to_have_count(1)
    await expect(page.locator("#tournament [role=alert]")).to_contain_text("inscription")
    await page.click("#way-home")
    await expect(page.locator("#to-tournament")).to_have_count(0)
    complaints[:] = [each for each in complaints if not re.search("403|DISCONNECTED", each)]


async def test_the_projector_shows_thirty_entrants_at_once_and_never_its_owners_cards(
    visit, server
):
    evening = Tournament(server, "Jeudi", "live", turn_seconds=600)
    for number in range(29):
        evening.join(f"Camille {number}")
    page = await visit(size="desktop")
    await page.evaluate("(token) => localStorage.setItem('coeurs.token', token)", evening.token)
    for control in "#records", "#tournaments button", "#play-too":
        await page.click(control)
    await page.fill("#name", "Zoé")
    await page.click("#enter")
    await expect(page.locator("#entrants li")).to_have_count(30)
    await page.click("#projector")
    await page.click("#projector-start")
    await expect(page.locator("#projector-dialog .verdict")).to_contain_text("8 tables")
    await page.reload()
    await expect(page.locator("#board li")).to_have_count(30)
    lines = await page.locator("#board li").evaluate_all(
        """(lines) => lines.map((line) => [
            parseFloat(getComputedStyle(line).fontSize), line.getBoundingClientRect().bottom])"""
    )
    assert all(size >= 36 and bottom <= 1080 for size, bottom in lines)
    assert await stored(page, "game") is None
    await page.click("#projector-dialog-close")
    await my_turn(page)


async def test_the_help_tells_a_tournaments_rules_on_its_screen_and_no_longer(visit, server):
    challenge = Tournament(server, "Bureau", "challenge", rules={"players": 5})
    page = await enter(visit, challenge.link, "Zoé")
    await page.click("#help")
    await expect(page.locator("#help-dialog")).to_contain_text("On joue à cinq")
    await page.click("#help-dialog-close")
    await page.go_back()
    await page.wait_for_selector("#to-tournament")
    await page.click("#help")
    await expect(page.locator("#help-dialog")).to_contain_text("On joue à quatre")
