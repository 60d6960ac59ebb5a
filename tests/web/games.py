"""Games set up over REST, so that the page opens on the moment that a test is about."""

from functools import cache
from itertools import count

import httpx

from coeurs.bots import Level, choose
from coeurs.engine.board import moon
from coeurs.engine.cards import Card
from coeurs.engine.game import apply, new_game
from coeurs.engine.position import position
from coeurs.engine.rules import Rules
from tests.servers import PATIENCE

_HTTP = httpx.Client(timeout=PATIENCE, limits=httpx.Limits(max_keepalive_connections=0))


def bold(legal, passing):
    """Keep the high cards and play them: a player who takes many tricks."""
    cards = sorted(legal, key=lambda code: Card(code).rank)
    return tuple(cards[:3] if passing else cards[-1:])


class Game:
    def __init__(self, server, seed="table", level="medium", name=None, **rules):
        body = {"seed": seed, "level": level, "name": name, "rules": rules}
        answer = _HTTP.post(f"{server.url}/api/v1/games", json=body).raise_for_status().json()
        self.token, self.view, self.id = answer["token"], answer["game"], answer["game"]["id"]
        self._url = f"{server.url}/api/v1/games/{self.id}"
        self._headers = {"Authorization": f"Bearer {self.token}"}

    def get(self, path=""):
        return _HTTP.get(self._url + path, headers=self._headers).raise_for_status().json()

    def refresh(self):
        self.view = self.get()
        return self.view

    def move(self):
        passing = self.view["phase"] == "passing"
        cards = bold(self.view["legal"], passing)
        path, body = ("/pass", {"cards": cards}) if passing else ("/play", {"card": cards[0]})
        answer = _HTTP.post(self._url + path, json=body, headers=self._headers)
        self.view = answer.raise_for_status().json()["game"]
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
