"""The calls that organise a tournament, enter it and read its results."""

import datetime
from collections.abc import Mapping, Sequence
from numbers import Integral
from urllib.parse import quote, urlencode

from coeurs.api.models.answers import GameView
from coeurs.api.models.problems import Code
from coeurs.api.models.tables import Invitation
from coeurs.api.models.tournaments import (
    Entered,
    Entrant,
    ExpertResult,
    Format,
    RoundResults,
    Tournament,
    TournamentList,
    TournamentPreview,
    TournamentProgress,
)
from coeurs.client.address import invitation
from coeurs.client.answers import M, parsed
from coeurs.client.caller import Caller, given
from coeurs.client.checks import given_as
from coeurs.client.errors import RefusedError
from coeurs.client.steps import Call, Steps
from coeurs.engine.words import Language


class TournamentCalls(Caller):
    @Call
    def new_tournament(
        self,
        title: str,
        format: Format,
        *,
        hands: int | None = None,
        rounds: int | None = None,
        level: str | None = None,
        strength: int | None = None,
        rules: Mapping[str, int | bool | str | Sequence[str] | None] | None = None,
        turn_seconds: int | None = None,
        closes_at: datetime.datetime | None = None,
    ) -> Steps[Tournament]:
        """Organise one. If its answer is lost it is not sent again, which could make two."""
        if closes_at is not None:
            given_as(datetime.datetime, "closes_at", closes_at)
        body = given(
            title=title,
            format=format,
            hands=hands,
            rounds=rounds,
            level=level,
            strength=strength,
            rules=None if rules is None else dict(given_as(Mapping, "rules", rules)),
            turn_seconds=turn_seconds,
            closes_at=closes_at and closes_at.isoformat(),
        )
        yield from self._identify()
        return (yield from self._post(Entered, "/tournaments", body, repeatable=False)).tournament

    @Call
    def tournament_link(self, tournament_id: str) -> Steps[str]:
        """As the organiser, the link that lets people join."""
        return (yield from self._post(Invitation, _path(tournament_id, "/invite"), {})).link

    @Call
    def preview_tournament(self, link: str) -> Steps[TournamentPreview]:
        """The tournament of a link. It makes no player."""
        _, tournament_id, invite = invitation(link, "tournament")
        return self._post(TournamentPreview, _path(tournament_id, "/preview"), {"invite": invite})

    @Call
    def join_tournament(self, link: str, *, name: str | None = None) -> Steps[Tournament]:
        """Enter the tournament of a link, or return to it."""
        _, tournament_id, invite = invitation(link, "tournament")
        yield from self._identify()
        body = given(invite=invite, name=name)
        return (yield from self._post(Entered, _path(tournament_id, "/join"), body)).tournament

    @Call
    def tournament(self, tournament_id: str) -> Steps[Tournament]:
        """Its phase and standings, and in `you` whether you have a game to play."""
        return self._get(Tournament, _path(tournament_id))

    @Call
    def tournaments(self) -> Steps[list[TournamentPreview]]:
        """Those that you organise or have joined."""
        yield from self._identify()
        return (yield from self._get(TournamentList, "/me/tournaments")).tournaments

    @Call
    def tournament_game(self, tournament_id: str) -> Steps[GameView]:
        """Your game of the moment, new or resumed."""
        return self._sit(_path(tournament_id, "/games"), None)

    @Call
    def start_round(self, tournament_id: str, round: int | None = None) -> Steps[Tournament]:
        """As the organiser, start the next live round. With its number, a retry is safe."""
        path = _path(tournament_id, "/rounds")
        exchange = self._exchange("POST", path, given(round=round), repeatable=round is not None)
        try:
            return parsed(Tournament, (yield from exchange.steps()))
        except RefusedError:
            if exchange.maybe_done:  # The try whose answer was lost may have started it.
                now = yield from self._get(Tournament, _path(tournament_id))
                if now.round == round:
                    return now
            raise

    @Call
    def close_tournament(self, tournament_id: str) -> Steps[Tournament]:
        """As the organiser, stop the games under way, settle the standings and show the seed."""
        return self._post(Tournament, _path(tournament_id, "/close"), None)

    @Call
    def tournament_progress(self, tournament_id: str) -> Steps[TournamentProgress]:
        """As the organiser, who has joined and how far each table is."""
        return self._get(TournamentProgress, _path(tournament_id, "/progress"))

    @Call
    def rename_entrant(self, tournament_id: str, entrant: int, name: str) -> Steps[Entrant]:
        """As the organiser. `entrant` is an `id` of the progress's `entrants`."""
        exchange = self._exchange("PATCH", _entrant(tournament_id, entrant), {"name": name}, True)
        return parsed(Entrant, (yield from exchange.steps()))

    @Call
    def remove_entrant(self, tournament_id: str, entrant: int) -> Steps[None]:
        """As the organiser, take someone out of the standings and the rounds to come."""
        return self._be_rid("DELETE", _entrant(tournament_id, entrant), Code.NOT_FOUND)

    @Call
    def standings_csv(self, tournament_id: str, language: Language | None = None) -> Steps[bytes]:
        """A file for a spreadsheet in that language: by default, the client's."""
        path = _path(tournament_id, "/standings.csv", language=language)
        return self._exchange("GET", path, None, True).body()

    @Call
    def round_results(
        self, tournament_id: str, round: int, seat: int | None = None
    ) -> Steps[RoundResults]:
        """Once it is closed, what everyone did with a seat's cards: by default, yours."""
        return self._get(RoundResults, _path(tournament_id, _round(round), seat=seat))

    @Call
    def expert_result(
        self, tournament_id: str, round: int, hand_number: int, seat: int | None = None
    ) -> Steps[ExpertResult]:
        """Once it is closed, what Expert did with a seat's cards: by default, yours."""
        route = f"{_round(round)}/hands/{given_as(Integral, 'hand_number', hand_number)}/expert"
        return self._get(ExpertResult, _path(tournament_id, route, seat=seat))

    @Call
    def tournament_records(self, tournament_id: str) -> Steps[bytes]:
        """Once it is closed, a file for `coeurs replay`, with each game's record on a line."""
        return self._exchange("GET", _path(tournament_id, "/records"), None, True).body()

    def _post(self, model: type[M], path: str, body: object, repeatable: bool = True) -> Steps[M]:
        return parsed(model, (yield from self._exchange("POST", path, body, repeatable).steps()))


def _path(tournament_id: str, route: str = "", **query: object) -> str:
    path = f"/tournaments/{quote(given_as(str, 'tournament_id', tournament_id), safe='')}{route}"
    return f"{path}?{urlencode(given(**query))}".removesuffix("?")


def _entrant(tournament_id: str, entrant: int) -> str:
    return _path(tournament_id, f"/entrants/{given_as(Integral, 'entrant', entrant)}")


def _round(number: int) -> str:
    return f"/rounds/{given_as(Integral, 'round', number)}"
