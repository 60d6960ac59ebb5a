"""Games set up over REST, so that the page opens on the moment that a test is about."""

from functools import cache
from itertools import count

import httpx

from coeurs.bots import Level, choose
from coeurs.engine.cards import Card
from coeurs.engine.game import apply, new_game
from coeurs.engine.position import position
from coeurs.engine.rules import Rules
from coeurs.engine.scoring import moon
from tests.servers import PATIENCE

_HTTP = httpx.Client(timeout=PATIENCE, limits=httpx.Limits(max_keepalive_connections=0))


def bold(legal, passing):
    """Keep the high cards and play them: a player who takes many tricks."""
    cards = sorted(legal, key=lambda code: Card(code).rank)
    return tuple(cards[:3] if passing else cards[-1:])


class Game:
    """One player's seat at a new game. `asking` adds to the request, and may hold a `token`."""

    def __init__(self, server, seed="table", level="medium", name=None, *, asking=None, **rules):
        body = {"seed": seed, "level": level, "name": name, "rules": rules, **(asking or {})}
        self._sit(server, "games", body, body.pop("token", None))

    @classmethod
    def through(cls, server, path, token=None, **body):
        """A seat taken by another route: the daily game, a join or a rematch."""
        game = cls.__new__(cls)
        game._sit(server, path, body, token)
        return game

    def _sit(self, server, path, body, token):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = _HTTP.post(f"{server.url}/api/v1/{path}", json=body, headers=headers)
        seated = answer.raise_for_status().json()
        self.token, self.view, self.id = seated["token"], seated["game"], seated["game"]["id"]
        self.invite = seated.get("invite")
        self._root = f"{server.url}/api/v1"
        self._url = f"{self._root}/games/{self.id}"
        self._headers = {"Authorization": f"Bearer {self.token}"}

    def get(self, path=""):
        return self._call("GET", path)

    def post(self, path, **body):
        return self._call("POST", path, body or None)

    def react(self, reaction):
        body = {"reaction": reaction}
        _HTTP.post(f"{self._url}/react", json=body, headers=self._headers).raise_for_status()

    def rename(self, name):
        self._call("PATCH", "me", {"name": name})

    def be_listed(self):
        self._call("PATCH", "me", {"listed": True})

    def erase_player(self):
        _HTTP.delete(f"{self._root}/me", headers=self._headers).raise_for_status()

    def _call(self, method, path, body=None):
        """Under this game if `path` is empty or starts with a slash, or else under the API."""
        url = f"{self._root}/{path}" if path[:1].isalpha() else self._url + path
        answer = _HTTP.request(method, url, json=body, headers=self._headers)
        return answer.raise_for_status().json()

    def refresh(self):
        self.view = self.get()
        return self.view

    def move(self):
        passing = self.view["phase"] == "passing"
        cards = bold(self.view["legal"], passing)
        path, body = ("/pass", {"cards": cards}) if passing else ("/play", {"card": cards[0]})
        self.view = self.post(path, **body)["game"]
        return self

    def until(self, reached):
        while not reached(self.view):
            self.move()
        return self


def playing(view):
    return view["phase"] == "playing"


def last_card(view):
    return len(view["hand"]) == 1


def over(view):
    return view["phase"] == "over"


def must_follow(view):
    return bool(view["trick"]) and 1 < len(view["legal"]) < len(view["hand"])


def table_for(people, **more):
    """What to ask for to get a lobby, whose players can be covered after a second."""
    return {"seats": ["human"] * people + ["medium"] * (4 - people), "cover_after": 1, **more}


def lobby_of(server, host, **rules):
    """A patient lobby in which every seat is for a person."""
    asking = {"seats": ["human"] * Rules(**rules).players, "level": "medium", "cover_after": 600}
    return Game(server, name=host, asking=asking, **rules)


def join(server, host, name=None):
    return Game.through(server, f"games/{host.id}/join", invite=host.invite, name=name)


def finished_together(server, *names):
    """The seats of a one-hand game that these people have played to its end."""
    host = Game(server, name=names[0], asking=table_for(len(names), cover_after=600), target=1)
    return play_together(host, *(join(server, host, name) for name in names[1:]))


def play_together(*people):
    while not all(over(each.view) for each in people):
        for each in people:
            if each.refresh()["legal"]:
                each.move()
    return people


@cache
def moon_seed():
    """A seed with which the bold player shoots the moon in the first hand, at Easy."""
    for seed in map(str, count()):
        game = new_game(seed, Rules())
        while not game.finished:
            known = position(game.hand, game.waiting_for[0], game.totals)
            own = known.seat == 0
            cards = bold(known.legal, game.hand.passing) if own else choose(known, Level.EASY)
            game = apply(game, known.move(cards))
        if moon(game.finished[0].board) == 0:
            return seed
    raise AssertionError
