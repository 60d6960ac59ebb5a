"""Tournaments set up over REST, so that the page opens on the moment that a test is about."""

import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from threading import Event

import httpx

from tests.servers import PATIENCE
from tests.web.games import Game


class Tournament:
    """A new tournament, whose rounds are of one hand. `token` is its organiser's."""

    def __init__(self, server, title, kind, **more):
        self._server, self._url, self.token = server, f"{server.url}/api/v1/tournaments", None
        made = self.call("", title=title, format=kind, hands=1, **more)
        self.token, self.invite, self.id = made["token"], made["invite"], made["tournament"]["id"]
        self._url += f"/{self.id}/"
        self.link = f"/#tournament={self.id}.{self.invite}"

    def call(self, path, method="POST", *, anonymous=False, **body):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token and not anonymous else {}
        answer = httpx.request(
            method, self._url + path, json=body or None, headers=headers, timeout=PATIENCE
        )
        return answer.raise_for_status().content and answer.json()

    def join(self, name):
        """The token of a new entrant."""
        return self.call("join", anonymous=True, invite=self.invite, name=name)["token"]

    def game_of(self, token):
        return Game.through(self._server, f"tournaments/{self.id}/games", token)


@contextmanager
def playing_for(server, link, tokens):
    """Makes these entrants' moves: on a busy machine their browsers could not beat a turn clock.

    It dawdles, so that their pages have time to reach the table, until the event given is set.
    """
    path = f"tournaments/{re.search(r'=([0-9a-f]+)', link)[1]}/games"
    hurry, done = Event(), Event()

    def play():
        while not done.wait(0.05):
            for token in tokens:
                # They may have no game at the moment.
                with suppress(httpx.HTTPStatusError):
                    if (game := Game.through(server, path, token)).view["legal"]:
                        game.move()
            hurry.wait(4)

    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(play)
        try:
            yield hurry
        finally:
            done.set()
            hurry.set()
            playing.result()
