"""A script that organises or enters a tournament, checking every answer against the wire models."""

import json

from coeurs.api.models import tournaments as wire
from tests.api.players import checked
from tests.api.recount import recount


class Entrant:
    """A `Player`, with the tournament that they last made or joined."""

    def __init__(self, player):
        self.player, self.http = player, player.http

    def organise(self, **body):
        answer = self.http.post("/tournaments", json={"title": "Jeudi", **body})
        self.invite = self._become(wire.Organised, answer)["invite"]
        return self

    def enter(self, organiser, name):
        self.invite = organiser.invite
        body = {"invite": self.invite, "name": name}
        self._become(wire.Entered, self.http.post(f"{organiser.path}/join", json=body))
        return self

    def _become(self, model, response):
        answer = checked(model, response.raise_for_status().json())
        self.id, self.player.token = answer["tournament"]["id"], answer["token"]
        self.path = f"/tournaments/{self.id}"
        self.http.headers["Authorization"] = f"Bearer {answer['token']}"
        return answer

    def get(self, route="", **options):
        return self.http.get(self.path + route, **options)

    def post(self, route, body=None, **options):
        return self.http.post(f"{self.path}/{route}", json=body, **options)

    def act(self, route, **body):
        return checked(wire.Tournament, self.post(route, body).raise_for_status().json())

    def view(self):
        return checked(wire.Tournament, self.get().raise_for_status().json())

    def progress(self):
        return checked(wire.TournamentProgress, self.get("/progress").json())

    def sit(self):
        """The `Player`, at their game of the moment."""
        return self.player.create(f"{self.path}/games")

    def lines(self):
        return {
            line["name"]: (line["place"], line["percent"], line["hands"])
            for line in self.view()["standings"]
        }

    def recounted(self):
        """What `lines` should be once it is closed, from the records alone."""
        view, records = self.view(), map(json.loads, self.get("/records").text.splitlines())
        hands = [
            (record["entrants"][seat], record["tournament"]["round"], number, seat, hand["scores"])
            for record in records
            for number, hand in enumerate(record["hands"])
            for seat in record["own_seats"][number]
            if record["entrants"][seat]
        ]
        due = view["hands"] * view["round" if view["format"] == "live" else "rounds"]
        return recount([line["name"] for line in view["standings"]], hands, due)
