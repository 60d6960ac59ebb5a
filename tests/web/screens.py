"""A tour of every screen, for the checks that hold on all of them and for the screenshots.

It runs in three browsers, so it uses only as much of Playwright's API as selenium_page.py has.
"""

from tests.servers import wait_until
from tests.web.driving import BARRED, CARDS, move, my_turn
from tests.web.games import (
    Game,
    finished_together,
    join,
    last_card,
    lobby_of,
    moon_seed,
    must_follow,
    over,
    playing,
    table_for,
)
from tests.web.selenium_page import expect
from tests.web.tournaments import Tournament


async def tour(page, server, name=None):
    """Brings up each screen in turn, and yields its name."""
    alone = _first_screens, _club, _lessons, _solo_game, _variants, _records, _ratings, _puzzle
    together = _friends, _company, _watching, _rematch, _other_lobbies, _strangers
    for part in *alone, *together, _other_reviews, _evening, _challenge:
        async for screen in part(page, server, name):
            yield screen


async def sit(page, game):
    await _resume(page, game)
    await (page.wait_for_selector("#invite") if game.view["open_seats"] else my_turn(page))


async def _resume(page, game):
    await page.evaluate(
        "([token, game]) => Object.assign(localStorage, {'coeurs.token': token, "
        "'coeurs.game': game})",
        [game.token, game.id],
    )
    await page.reload()


async def _dialogs(page, *buttons):
    for button in buttons:
        await _open(page, button)
        yield button
        await page.keyboard.press("Escape")


async def _open(page, button):
    await page.click(f"#{button}")
    await page.wait_for_selector(f"#{button}-dialog")
    await expect(page.locator("progress")).to_have_count(0)


async def _first_screens(page, _server, _name):
    await page.goto("/")
    await page.wait_for_selector("#start")
    yield "home"
    await page.click("#home-level-expert")
    await page.click("#home-level-strength-2")
    yield "strengths"
    await page.click("#home-level-medium")
    async for screen in _dialogs(page, "new-game", "settings", "help", "friends"):
        yield screen
    await _open(page, "new-game")
    await page.click("#jack_of_diamonds")
    yield "house-rules"
    for control in "partners", "pass_cycle-more", "players-5":
        await page.click(f"#{control}")
    await expect(page.locator("[data-clash]")).to_have_count(2)
    yield "clashing-rules"
    await page.click("#game-black_maria")
    await expect(page.locator("[data-clash]")).to_have_count(0)
    yield "named-game"
    await page.click("#standard-rules")
    await page.keyboard.press("Escape")
    await _open(page, "records")
    yield "no-records"


async def _club(page, _server, _name):
    await page.goto("/")
    await page.wait_for_selector("#start")
    # The tour has one server, which asks for no password. test_club.py has one that does.
    await page.evaluate(
        """() => {
            const usual = fetch, refusal = {code: "password_required", detail: "?"};
            window.fetch = async (url, how) =>
                url === "api/v1/games" ? Response.json(refusal, {status: 403}) : usual(url, how);
        }"""
    )
    await page.click("#start")
    await page.wait_for_selector("#club-dialog")
    yield "club-password"


async def _lessons(page, _server, _name):
    await page.goto("/")
    await _open(page, "learn")
    yield "learn"
    await page.click("#lesson-stopping_moon")
    await page.wait_for_selector("#next")
    yield "lesson"
    await page.click("#home")


async def _solo_game(page, server, name):
    game = Game(server, name=name, asking={"practice": True})
    await sit(page, game)
    for index in 1, 11, 12:
        await page.locator(CARDS).nth(index).click()
    yield "passing"
    await page.click("#hint")
    await page.wait_for_selector("#advice")
    yield "pass-hint"
    game.until(playing)
    await page.wait_for_selector("[data-received]")
    await my_turn(page)
    yield "received"

    game.until(lambda view: len(view["scores"]) == 3 and view["hearts_broken"])
    await sit(page, game.until(lambda view: must_follow(view) and len(view["trick"]) > 1))
    yield "playing"
    await page.locator(BARRED).first.click(force=True)
    await expect(page.locator("#notice")).not_to_be_empty()
    yield "refused"
    await page.click("#hint")
    await page.wait_for_selector("#advice")
    yield "hint"
    async for screen in _dialogs(page, "options", "scores", "last-trick"):
        yield screen
    await page.click("#scores")
    await page.click("#resign")
    await page.wait_for_selector("#confirm-dialog")
    yield "resign"
    await page.click("#stay")
    await page.click("#scores-dialog-close")
    await page.click("#new-game")
    await page.click("#standard-game")
    yield "confirm"

    game.until(over).get("/review")
    await sit(page, game)
    yield "result"
    async for screen in _dialogs(page, "verify"):
        yield screen
    await _open(page, "report")
    await page.wait_for_selector("#accuracy")
    yield "report"
    await page.locator(".sheet .button").first.click()
    await page.wait_for_selector("#replay")
    yield "review"
    await page.locator("#review-dialog .entries .button").first.click()
    await page.wait_for_selector("#step")
    yield "stepper"

    game = Game(server, moon_seed(), "easy", name, target=150).until(last_card)
    await sit(page, game)
    game.move()
    await page.wait_for_selector("#continue")
    await my_turn(page)
    yield "summary"


async def _variants(page, server, name):
    await sit(page, Game(server, name=name, asking={"practice": True}, players=3))
    yield "three-players"
    game = Game(server, name=name, players=6, card_values="black_maria", hands=2)
    await sit(page, game.until(lambda view: len(view["trick"]) == 5 and any(view["points"])))
    yield "six-players"
    game = Game(server, name=name, partners=True)
    await sit(page, game.until(lambda view: view["scores"] and any(view["points"])))
    yield "partners"
    await _open(page, "scores")
    yield "partners-scores"


async def _records(page, server, name):
    daily = Game.through(server, "daily/games", name=name).until(over)
    for level in "easy", "hard":
        Game(server, None, level, asking={"token": daily.token}, target=1).until(over)
    Game(server, asking={"token": daily.token})
    await sit(page, daily)
    await _open(page, "daily-result")
    yield "daily-result"
    await page.click("#days")
    await page.wait_for_selector("#calendar-dialog")
    yield "calendar"
    for _ in range(2):
        await page.keyboard.press("Escape")
    await page.click("#home")
    await _open(page, "records")
    yield "games"
    for part in "stats", "data":
        await page.click(f"#part-{part}")
        yield part
    async for screen in _dialogs(page, "transfer", "recovery", "redeem"):
        yield screen
    daily.rename(None)  # An invitation asks only a player with no name.


async def _strangers(page, server, name):
    asking = {"public": True, "fill_after": 600, "turn_seconds": 600}
    host = Game(server, None, name=name or "Zoé", asking=asking)
    await page.goto("/")
    await page.evaluate("localStorage.removeItem('coeurs.game')")
    await page.reload()
    await _open(page, "friends")
    await _open(page, "public-tables")
    await page.wait_for_selector("#public-list li")
    yield "public-tables"
    await sit(page, host)
    yield "public-lobby"
    join(server, host, name or "Léo")
    await page.click("#begin")
    await my_turn(page)
    await page.wait_for_selector("#own-clock:not([hidden])")
    yield "turn-clock"


async def _ratings(page, server, name):
    daily = Game.through(server, "daily/games", name=name or "Zoé").until(over)
    await sit(page, daily)
    await _open(page, "daily-result")
    await _open(page, "daily-board")
    await page.click("#day-board-listed")
    await page.wait_for_selector("#day-board [data-own]")
    yield "daily-board"
    game = Game.through(server, "games", daily.token, rated=True)
    await sit(page, game)
    game.post("/resign")
    await page.wait_for_selector("#level-offer")
    yield "rated-result"
    await page.click("#home")
    await _open(page, "records")
    await page.click("#part-rating")
    await page.wait_for_selector("#leaderboard table")
    yield "rating"
    await page.click("#my-rated-game")
    await page.wait_for_selector("#play-rated")
    yield "rated-game"
    await page.click("#rated-game-dialog-close")
    await page.click("#leaderboard-listed")  # The next tour finds the boards as this one did.
    await expect(page.locator("#leaderboard [data-own]")).to_have_count(0)
    daily.rename(None)


async def _friends(page, server, name):
    host = Game(server, None, name=name or "Zoé", asking=table_for(4))
    await page.goto(f"/#join={host.id}.{host.invite}")
    await page.wait_for_selector("#join")
    yield "invited"
    join(server, host, name or "Léo")
    await sit(page, host)
    yield "lobby"
    await page.click("#guest-1")
    await page.wait_for_selector("#free-seat")
    yield "seat"
    await page.click("#seat-dialog-close")
    join(server, host, name or "Maëlle")
    await page.click("#begin")
    await my_turn(page)
    host.refresh()
    host.move()
    await page.wait_for_selector(".cover:not([hidden])")
    yield "waiting"

    host = Game(server, name=name or "Zoé", asking=table_for(2))
    guest = join(server, host, name or "Léo")
    await sit(page, guest)
    wait_until(lambda: host.refresh()["coverable"].count(1))
    host.post("/cover", seat=1)
    await page.wait_for_selector("#reclaim")
    yield "covered"


async def _company(page, server, name):
    host = Game(server, name=name or "Zoé", asking=table_for(3, cover_after=600))
    join(server, host, name or "Léo")
    guest = join(server, host, name or "Maëlle")
    await sit(page, guest)
    await _open(page, "react")
    yield "reactions"
    await page.click("#react-well_played")
    await page.wait_for_selector(".reaction")
    yield "reaction"
    await page.click("#step-away")
    await page.wait_for_selector("#confirm-dialog")
    yield "step-away"
    await page.click("#leave")
    await _open(page, "missed")
    yield "missed"


async def _watching(page, server, name):
    host = Game(server, name=name or "Zoé", asking=table_for(3, cover_after=600))
    link = f"/#join={host.id}.{host.invite}"
    await page.evaluate("localStorage.removeItem('coeurs.game')")
    await page.reload()
    await page.wait_for_selector("#start")
    await page.goto(f"/#join={host.id}")
    await page.wait_for_selector("#dead-link-dialog")
    yield "dead-link"
    await page.goto(link)
    await page.wait_for_selector("#join")
    await page.click("#watch")
    await page.wait_for_selector("#sit")
    yield "watching-lobby"
    host.post("/start")
    host.refresh()
    host.until(lambda view: len(view["tricks"]) == 8)
    await page.reload()
    await page.wait_for_selector("#wish")
    await page.goto(link)
    await page.wait_for_selector("#take-over")
    yield "latecomer"
    await page.click("#take-over")
    await expect(page.locator("dialog")).to_have_count(0)
    await page.wait_for_selector("#wish")
    yield "watching"
    async for screen in _dialogs(page, "wish"):
        yield screen

    asking = {"invite": host.invite, "name": name or "Maëlle", "wish": "seat"}
    Game.through(server, f"games/{host.id}/watch", **asking)
    await sit(page, host)
    await page.wait_for_selector("#watchers[data-asked]")
    await expect(page.locator("#notice")).not_to_be_empty()
    yield "asked"
    async for screen in _dialogs(page, "watchers"):
        yield screen


async def _puzzle(page, _server, _name, day="2026-01-01"):
    await page.evaluate("localStorage.removeItem('coeurs.game')")
    await page.reload()
    # The next puzzle is any, and the tour must be the same each time.
    await page.evaluate(
        """(day) => {
            const usual = fetch, fixed = `puzzles/daily?date=${day}`;
            window.fetch = (url, how) => usual(`${url}`.replace(/puzzles.next.*/, fixed), how);
        }""",
        day,
    )
    await _open(page, "learn")
    await page.click("#puzzles")
    await page.wait_for_selector("#puzzle")
    await my_turn(page)
    yield "puzzle"
    await move(page)
    await page.wait_for_selector("#next-puzzle")
    yield "puzzle-verdict"
    await page.click("#home")


async def _rematch(page, server, name):
    host, guest, _ = finished_together(server, *(name or each for each in ("Zoé", "Léo", "Maëlle")))
    Game.through(server, f"games/{host.id}/again", host.token)
    await sit(page, guest)
    await page.wait_for_selector("#company p")
    yield "friends-result"
    async for screen in _dialogs(page, "evening"):
        yield screen
    await page.click("#start")
    await page.wait_for_selector("#invite")
    await page.wait_for_selector("#evening-line p")
    yield "next-lobby"


async def _other_lobbies(page, server, name):
    for screen, rules, guests in ("six", {"players": 6}, 4), ("partners", {"partners": True}, 2):
        host = lobby_of(server, name or "Zoé", **rules)
        for guest in ("Léo", "Maëlle", None, "Max")[:guests]:
            join(server, host, name or guest)
        await page.goto(f"/#join={host.id}.{host.invite}")
        await page.wait_for_selector("#join")
        yield f"invited-{screen}"
        await sit(page, host)
        yield f"lobby-{screen}"
    await page.click("#guest-1")
    await page.wait_for_selector("#free-seat")
    yield "seat-partners"


async def _other_reviews(page, server, name):
    for screen, players in ("three", 3), ("six", 6):
        await sit(page, Game(server, name=name, players=players, hands=1).until(over))
        await _open(page, "report")
        await page.click("#review-hand-1")
        await page.wait_for_selector("#replay")
        await page.click("#view-cards")
        for _ in range(2):
            await page.click("#step-last")
        yield f"stepper-{screen}"


async def _open_tournament(page, tournament, token):
    """As a reload of its screen would. No other tournament may be on screen."""
    await page.evaluate(
        """([token, id]) => {
            localStorage.setItem("coeurs.token", token);
            localStorage.removeItem("coeurs.game");
            localStorage.removeItem("coeurs.tournament");
            sessionStorage.setItem("coeurs.screen", JSON.stringify(["tournament", id]));
        }""",
        [token, tournament.id],
    )
    await page.reload()
    await page.wait_for_selector("#trust")
    await expect(page.locator("progress")).to_have_count(0)


async def _evening(page, server, name):
    await page.evaluate("localStorage.removeItem('coeurs.game')")
    await page.reload()
    await _open(page, "friends")
    await page.click("#club")
    await page.wait_for_selector("#club-night-dialog")
    await expect(page.locator("progress")).to_have_count(0)
    yield "club-night"

    evening = Tournament(server, name or "Soirée du jeudi", "live", rounds=2, turn_seconds=600)
    tokens = [evening.join(name or each) for each in ("Zoé", "Léo", "Maëlle", "Max", "Inès")]
    await page.goto(evening.link)
    await page.wait_for_selector("#enter")
    yield "tournament-invited"
    await page.click("#enter-dialog-close")
    await _open_tournament(page, evening, tokens[0])
    await page.click("#trust")
    yield "waiting-room"
    await page.click("#home")
    yield "home-of-an-entrant"
    await _open_tournament(page, evening, evening.token)
    await page.click("#start-round")
    await page.wait_for_selector(".tables")
    yield "desk"
    await page.click("#entrant-1")
    await page.wait_for_selector("#rename")
    yield "entrant"
    await page.click("#entrant-dialog-close")
    await page.click("#home")


async def _challenge(page, server, name):
    challenge = Tournament(server, name or "Défi du bureau", "challenge", rounds=2)
    tokens = [challenge.join(name or f"Camille {number}") for number in range(30)]
    games = [challenge.game_of(token).until(over) for token in tokens[:2]]
    await _open_tournament(page, challenge, challenge.token)
    await _open(page, "projector")
    yield "projector"
    await page.click("#projector-dialog-close")
    await page.click("#home")
    await _resume(page, games[0])
    await page.wait_for_selector("#tally #start")
    yield "round-result"
    await page.click("#start")
    await page.wait_for_selector("#play-round")
    yield "tournament-standings"
    challenge.call("close")
    await page.wait_for_selector("#hands")
    yield "tournament-closed"
    await _open(page, "hands")
    await page.wait_for_selector(".expert")
    yield "hand-by-hand"
    await page.click("#hands-dialog-close")
    await page.click("#verify-seed")
    await page.wait_for_selector("#verify-dialog")
    yield "tournament-verified"
    await page.click("#verify-dialog-close")
    await page.click("#home")
    await _open(page, "records")
    yield "my-tournaments"
