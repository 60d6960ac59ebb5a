"""A visit to every operation of a real server, which gives openapi.json its examples.

After a change to what the server answers, record them again:

    python -m tests.api.tour && python -m coeurs.api.app > openapi.json
"""

import asyncio
import json
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.requests import Request

from coeurs.api.middleware.guard import MAX_BODY
from coeurs.api.middleware.problems import RETRIED, answer_problem
from coeurs.api.models.problems import Code
from coeurs.api.openapi.document import laid_out
from coeurs.api.refusals import RefusalError
from tests.api.described import EXAMPLES, operation_of
from tests.api.entrants import Entrant
from tests.api.players import ALL_CLUBS, SHORT, Player, first_legal
from tests.servers import Server, wait_until

DAY = {"date": "2026-01-01"}
PAGE = {"page": "https://hearts.example/"}


def tour(server, with_par=True):
    """Par takes Expert a whole game."""
    with ExitStack() as stack:
        notes = _Notes(server, stack)
        zoe = notes.player()
        for visit in _solo, _shortcuts, _broken_rules, _friends, _latecomers, _daily, _records:
            visit(notes, zoe)
        _puzzles(zoe)
        _strangers(notes)
        _tournament(notes)
        _ratings(notes.player())
        if with_par:
            zoe.http.get("/daily/par", params=DAY)
    # These take a server in trouble, so they come from the function that would answer.
    for code in *RETRIED, Code.INTERNAL_ERROR, Code.UNREADABLE_GAME, Code.PASSWORD_REQUIRED:
        answer = answer_problem(Request({"type": "http", "headers": []}), RefusalError(code))
        notes.problems[code.value] = json.loads(asyncio.run(answer).body)
    kinds = {"Problem": notes.problems, **notes.kinds}
    return {"calls": notes.calls, "schemas": {name: [*kinds[name].values()] for name in kinds}}


class _Notes:
    """Keeps the first call of each operation, and the first of each refusal, event and message."""

    def __init__(self, server, stack):
        self.server, self._stack = server, stack
        self.calls, self.problems = {}, {}
        self.kinds = {"Event": {}, "ClientMessage": {}, "ServerMessage": {}}

    def player(self):
        player = Player(self.server)
        self._stack.enter_context(player.http).event_hooks["response"].append(self._hear)
        return player

    def note(self, schema, value):
        self.kinds[schema].setdefault(value["type"], value)
        return value

    def exchange(self, socket, **message):
        socket.connection.send(json.dumps(self.note("ClientMessage", message)))
        return self.note("ServerMessage", socket.receive())

    def _hear(self, response):
        request, content = response.request, response.read()
        is_json = response.headers.get("content-type", "").endswith("json")
        answer = json.loads(content) if is_json else response.text
        if response.is_error:
            self.problems.setdefault(answer["code"], answer)
            return
        operation, parameters = operation_of(request)
        parameters |= request.url.params
        call = {"parameters": {k: v if k == "cursor" else _typed(v) for k, v in parameters.items()}}
        call |= {"body": json.loads(request.content)} if request.content else {}
        call = self.calls.setdefault(operation["operationId"], call)
        call.setdefault(str(response.status_code), answer)
        for event in answer.get("events", ()) if is_json else ():
            self.note("Event", event)


def _typed(parameter):
    is_json = (len(parameter) < 4 and parameter.isdigit()) or parameter in ("false", "true")
    return json.loads(parameter) if is_json else parameter


def _solo(notes, zoe):
    zoe.create(level="medium", name="Zoé", seed="hiver", rules=SHORT, practice=True).view()
    zoe.get("/events", params={"after": 0})
    dealt = zoe.game["hand"]
    zoe.http.get(f"/games/{'0' * 20}")
    zoe.get("/hint")
    zoe.post("check", {"cards": dealt[:3]})
    zoe.post("play", {"card": dealt[0]})
    zoe.post("pass", {"cards": dealt[:2]})
    zoe.post("pass", {"cards": ["AS", *dealt[:2]]})
    zoe.move(version=zoe.game["version"])
    zoe.post("pass", {"cards": dealt[:3], "version": 0})
    position = {"seat": 0, "pass_direction": "left", "dealt": dealt, "level": "expert"}
    known = {key: zoe.game[key] for key in ("passed", "received")} | {"plays": zoe.game["trick"]}
    zoe.http.post("/advice", json=position | known)
    zoe.http.post("/advice", json=position | {"dealt": dealt[1:]})
    zoe.move(version=zoe.game["version"])
    zoe.undo(version=zoe.game["version"])
    zoe.finish().post("play", {"card": "2C"})
    for route in "scores", "record", "deals", "chances", "hands/1/deal", "suggestion", "play":
        zoe.get(f"/{route}")
    with zoe.live() as socket:
        zoe.get("/hands/1/review")
        notes.note("ServerMessage", socket.receive())
    zoe.get("/review")
    zoe.http.get("/me/progress")
    zoe.http.get("/me/download")
    zoe.post("hands/1/retry", {"trick": 3})
    zoe.post("rematch")
    zoe.post("rematch")
    zoe.history()


def _shortcuts(notes, _):
    player = notes.player()
    player.create(**ALL_CLUBS, seed="trèfles").play_until(lambda game: len(game["hand"]) == 2)
    player.act("claim", version=player.game["version"])
    player.act("resign")
    player.http.delete(f"/games/{player.game['id']}")
    with player.create(**ALL_CLUBS, seed="trèfles").live() as socket:
        notes.exchange(socket, type="claim", version=1)


def _broken_rules(notes, _):
    player = notes.player()
    player.http.get("/me")
    player.http.post("/games", json={"rules": {"target": 0}})
    player.http.post("/games", content=" " * (MAX_BODY + 1))
    # South holds the two of clubs in the first deal, and no club in the second.
    for deal in (
        "S:AKQ.AKQ.AKQ.AKQ2 JT9.JT9.JT98.JT9 876.8765.765.876 5432.432.432.543",
        "S:AKQJ.AKQJ.AKQJT. T98.T98.987.AKQ2 765.765.654.JT98 432.432.32.76543",
    ):
        player.create(deals=[deal], first_pass="none")
        for _ in range(2):
            for card in player.game["hand"]:
                if card not in player.game["legal"]:
                    player.post("play", {"card": card})
            player.move()
    player.create(seed="1").play_until(_may_not_lead_hearts)
    player.post("play", {"card": next(c for c in player.game["hand"] if c.endswith("H"))})


def _may_not_lead_hearts(game):
    return game["tricks"] and not game["trick"] and game["legal"] != game["hand"]


def _friends(notes, zoe):
    seats = ["human"] * 4
    zoe.create(seats=seats, seed="amis", cover_after=1)
    zoe.post("invite", PAGE, params={"any_phase": False})
    leo, late = notes.player().join(zoe, name="Léo"), notes.player()
    late.join(zoe).post("leave")
    late.get()
    zoe.act("start")
    late.post("join", {"invite": zoe.invite})
    zoe.move()
    zoe.post("pass", first_legal(leo.look())[1])
    wait_until(lambda: zoe.look()["coverable"])
    zoe.act("cover", seat=1)
    leo.post("reclaim")
    zoe.create(seed="été", practice=True)
    with zoe.connect() as socket:
        game = notes.exchange(socket, type="hello", token=zoe.token, after=3)["game"]
        for _ in range(2):
            kind, move = first_legal(game)
            game = notes.exchange(socket, type=kind, **move, version=game["version"])["game"]
        notes.exchange(socket, type="undo", version=game["version"])
        notes.exchange(socket, type="pass", cards=game["hand"][:3])
        notes.exchange(socket, type="ping")


def _latecomers(notes, _):
    host = notes.player().create(seats=["human"] * 4, seed="tard", name="Inès", rules=SHORT)
    notes.player().join(host, name="Léo")
    host.act("swap", seats=[1, 2], version=2)
    host.act("free", seat=2, version=3)
    host.act("start")
    late, later = notes.player().watch(host, name="Max", wish="seat"), notes.player()
    late.post("preview", {"invite": host.invite})
    later.watch(host, wish="seat")
    first, second = (each["id"] for each in host.look()["waiting"])
    host.post("decline", {"watcher": second})
    later.post("leave")
    host.act("admit", watcher=first, seat=2)
    host.post("react", {"reaction": "well_played"})
    with host.live() as socket:
        notes.exchange(socket, type="react", reaction="ouch")
    late.act("step-away")
    host.look()
    host.finish().get("/tally")
    host.post("again")
    late.post("again")


def _daily(_, zoe):
    zoe.http.get("/daily", params=DAY)
    zoe.create("/daily/games", **DAY).create("/daily/games", **DAY).finish()
    zoe.http.get("/daily/result", params=DAY)
    zoe.http.get("/daily/calendar", params={"month": DAY["date"][:7]})


def _strangers(notes):
    host = notes.player().create(public=True, name="Inès")
    host.http.get("/tables", params={"cursor": "0", "limit": 20})
    notes.player().create("/tables/quick", name="Léo")


def _puzzles(zoe):
    zoe.http.get("/puzzles/next", params={"theme": "ducking", "difficulty": 1})
    puzzle = zoe.http.get("/puzzles/daily", params=DAY).json()
    view = puzzle["view"]
    cards = view["legal"][: 3 if view["phase"] == "passing" else 1]
    zoe.http.post(f"/puzzles/{puzzle['id']}/answer", json={"cards": cards})


def _ratings(player):
    player.create(name="Inès", rated=True).act("resign")
    player.get("/rating")
    player.http.get("/opponents")
    player.http.patch("/me", json={"listed": True})
    player.http.get("/leaderboard", params={"cursor": "0", "limit": 20})
    today = player.create("/daily/games").finish().game["daily"]
    player.http.get("/daily/board", params={"date": today, "cursor": "0", "limit": 20})


def _tournament(notes):
    organiser = Entrant(notes.player())
    asked = {"title": "Jeudi du club", "format": "live", "hands": 1, "rounds": 2}
    organiser.organise(**asked)
    with closing(sqlite3.connect(notes.server.database, isolation_level=None)) as file:
        # Nobody can choose a tournament's seed, and the examples must be the same each time.
        fixed = "UPDATE tournaments SET seed = ?, revision = 1 WHERE id = ?"
        file.execute(fixed, ["5e" * 16, organiser.id])
    organiser.invite = organiser.post("invite", PAGE).json()["invite"]
    notes.player().http.post(f"{organiser.path}/preview", json={"invite": organiser.invite})
    ines, _ = (Entrant(notes.player()).enter(organiser, name) for name in ("Inès", "Max"))
    organiser.http.patch(f"{organiser.path}/entrants/2", json={"name": "Maxime"})
    organiser.http.delete(f"{organiser.path}/entrants/2")
    organiser.post("rounds", {"round": 1})
    organiser.get("/progress")
    ines.sit().finish()
    organiser.post("close")
    ines.player.history()
    for route in "", "/records":
        ines.get(route)
    for route in "/rounds/1", "/rounds/1/hands/1/expert":
        ines.get(route, params={"seat": 0})
    ines.get("/standings.csv", params={"language": "en"})
    ines.http.get("/me/tournaments")


def _records(notes, zoe):
    zoe.create(level="expert", strength=2).act("resign")
    zoe.create(rules={"players": 5, "card_values": "black_maria"}).act("resign")
    listing = {"limit": 1, "variants": True}
    zoe.http.get("/me/games", params={"cursor": zoe.me(**listing)["next"], **listing})
    zoe.http.patch("/me", json={"name": "Zoé B."})
    zoe.http.post("/me/recovery")
    code = zoe.http.post("/me/transfer", json=PAGE).json()["code"]
    other = notes.player()
    other.http.post("/tokens", json={"code": code})
    token = other.http.post("/players", json={"club_password": "dame de pique"}).json()["token"]
    other.http.delete("/me", headers={"Authorization": f"Bearer {token}"})
    other.http.get(f"{notes.server.url}/healthz")
    other.http.get("/expert")


if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(Path(folder)) as running:
        EXAMPLES.write_text(f"{laid_out(tour(running))}\n", encoding="utf-8")
