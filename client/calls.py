"""The calls that make, play and read a game, and what each does when its answer is lost."""

import datetime
from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral
from os import PathLike
from pathlib import Path
from typing import Any

from coeurs.api.models.answers import GameDeals, GameRecord, GameView, Update
from coeurs.api.models.coach import GameReview, Hint, Review
from coeurs.api.models.events import Claimed, Passed, Played, Undone
from coeurs.api.models.me import Me
from coeurs.api.models.practice import Check, Suggestion
from coeurs.api.models.problems import Code
from coeurs.api.models.progress import Progress
from coeurs.client.answers import parsed
from coeurs.client.caller import Caller, game_path, given
from coeurs.client.checks import count, given_as
from coeurs.client.errors import BusyError, RefusedError, UnreachableError
from coeurs.client.steps import Call, Steps
from coeurs.engine import Card
from coeurs.engine.pbn_files import decoded


class GameCalls(Caller):
    @Call
    def new_game(
        self,
        level: str | None = None,
        *,
        name: str | None = None,
        seed: str | None = None,
        rules: Mapping[str, int | bool | str | Sequence[str] | None] | None = None,
        seats: Iterable[str] | None = None,
        cover_after: int | None = None,
        deals: Iterable[str] | bytes | PathLike[str] | None = None,
        first_pass: str | None = None,
        practice: bool | None = None,
        wait_for_absent: bool | None = None,
        strength: int | None = None,
        rated: bool | None = None,
        turn_seconds: int | None = None,
        public: bool | None = None,
        fill_after: int | None = None,
    ) -> Steps[GameView]:
        """Begin a game. If its answer is lost it is not sent again, which could make two."""
        body = given(
            level=level,
            strength=strength,
            name=name,
            seed=seed,
            rules=rules if isinstance(rules, str) else rules and dict(rules),
            seats=seats if isinstance(seats, str) else seats and list(seats),
            cover_after=cover_after,
            deals=None if deals is None else _deals(deals),
            first_pass=first_pass,
            practice=practice,
            rated=rated,
            turn_seconds=turn_seconds,
            public=public,
            fill_after=fill_after,
            wait_for_absent=wait_for_absent,
        )
        return self._sit("/games", body, repeatable=False)

    @Call
    def daily_game(
        self, date: datetime.date | None = None, *, name: str | None = None
    ) -> Steps[GameView]:
        """Your game of that day, new or resumed. By default, today in UTC."""
        day = None if date is None else f"{given_as(datetime.date, 'date', date):%Y-%m-%d}"
        return self._sit("/daily/games", given(date=day, name=name))

    @Call
    def game(self, game_id: str) -> Steps[GameView]:
        """Your view of a game."""
        return self._get(GameView, game_path(game_id))

    @Call
    def events(self, game_id: str, after: int = 0) -> Steps[Update]:
        """The events after a version, and the view. There are none if the game is not that far."""
        return self._events(game_id, count("after", after))

    @Call
    def pass_cards(self, game: GameView, cards: Iterable[str]) -> Steps[Update]:
        """Pass three cards. `game` is the view that you chose them from."""
        return self._move(game, "/pass", cards=_listed(cards))

    @Call
    def play(self, game: GameView, card: str) -> Steps[Update]:
        """Play a card. `game` is the view that you chose it from."""
        return self._move(game, "/play", card=card)

    @Call
    def undo(self, game: GameView) -> Steps[Update]:
        """Take back your last move, in a practice game."""
        return self._move(game, "/undo")

    @Call
    def claim(self, game: GameView) -> Steps[Update]:
        """Take every trick left at once, when the view says `can_claim`."""
        return self._move(game, "/claim")

    @Call
    def resign(self, game_id: str) -> Steps[Update]:
        """Give the game up, as a loss. Among friends, a computer takes your seat for good."""
        return self._tend(game_id, "/resign")

    @Call
    def remove(self, game_id: str) -> Steps[None]:
        """Remove a solo game that counts in no statistic, or in which you have not moved."""
        return self._be_rid("DELETE", game_path(game_id), Code.NOT_FOUND)

    @Call
    def hint(self, game_id: str) -> Steps[Hint]:
        """What Expert would do in your place."""
        return self._get(Hint, game_path(game_id, "/hint"))

    @Call
    def review(self, game_id: str, hand_number: int) -> Steps[Review]:
        """A finished hand face up, and what each of your choices cost."""
        route = f"/hands/{given_as(Integral, 'hand_number', hand_number)}/review"
        return self._get(Review, game_path(game_id, route))

    @Call
    def game_review(self, game_id: str) -> Steps[GameReview]:
        """Your accuracy over the finished hands, and your three costliest choices."""
        return self._get(GameReview, game_path(game_id, "/review"))

    @Call
    def progress(self) -> Steps[Progress]:
        """The accuracy of your last reviewed games, and your kinds of mistake."""
        yield from self._identify()
        return (yield from self._get(Progress, "/me/progress"))

    @Call
    def retry(self, game_id: str, hand_number: int, trick: int | None = None) -> Steps[GameView]:
        """A new practice game, at your card of that trick in a finished hand, or at your pass."""
        route = f"/hands/{given_as(Integral, 'hand_number', hand_number)}/retry"
        return self._sit(game_path(game_id, route), given(trick=trick), repeatable=False)

    @Call
    def check(self, game_id: str, cards: Iterable[str]) -> Steps[Check]:
        """In a practice game, what a review would hold against this card or pass."""
        body = {"cards": _listed(cards)}
        exchange = self._exchange("POST", game_path(game_id, "/check"), body, True)
        return parsed(Check, (yield from exchange.steps()))

    @Call
    def suggestion(self, game_id: str) -> Steps[Suggestion]:
        """The level to try after this finished game, if any."""
        return self._get(Suggestion, game_path(game_id, "/suggestion"))

    @Call
    def record(self, game_id: str) -> Steps[GameRecord]:
        """Every card of the finished hands."""
        return self._get(GameRecord, game_path(game_id, "/record"))

    @Call
    def deals(self, game_id: str) -> Steps[GameDeals]:
        """The finished hands' deals, as the text of a PBN file."""
        return self._get(GameDeals, game_path(game_id, "/deals"))

    @Call
    def me(self) -> Steps[Me]:
        """Your name, games and statistics."""
        yield from self._identify()
        return (yield from self._get(Me, "/me?variants=true"))

    @Call
    def request(self, method: str, path: str, body: object = None) -> Steps[Any]:
        """Any other JSON route under /api/v1. After a lost answer, only a GET is sent again."""
        reads = given_as(str, "method", method).upper() == "GET"
        given_as(str, "path", path)
        if self._admission:  # At a club, no other route makes the player.
            yield from self._identify()
        return (yield from self._exchange(method, path, body, reads).steps())

    def _events(self, game_id: str, after: int) -> Steps[Update]:
        try:
            return (yield from self._get(Update, game_path(game_id, f"/events?after={after}")))
        except RefusedError as error:
            return (yield from self._restored(game_id, after, error))

    def _restored(self, game_id: str, version: int, refusal: RefusedError) -> Steps[Update]:
        """The game as it stands if it is short of `version`, as after a restore. Or else raises."""
        if refusal.code == Code.INVALID_REQUEST:
            game = yield from self._get(GameView, game_path(game_id))
            if game.version < version:
                return Update(events=[], game=game)
        raise refusal

    def _move(self, game: GameView, route: str, **move: Any) -> Steps[Update]:
        body = {**move, "version": given_as(GameView, "game", game).version}
        exchange = self._exchange("POST", game_path(game.id, route), body, True)
        try:
            return parsed(Update, (yield from exchange.steps()))
        except RefusedError as error:
            if not (exchange.maybe_done and error.code == Code.STALE_VERSION):
                return (yield from self._restored(game.id, game.version, error))
            # The seat has moved: by the try whose answer was lost, or else from somewhere else.
            try:
                update = yield from self._events(game.id, game.version)
            except (BusyError, UnreachableError) as silence:
                raise UnreachableError(f"an answer was lost, then: {silence}", True) from silence
            if not _begins_with(update, move):
                raise
            return update


def _listed(cards: Iterable[str]) -> list[str]:
    return cards.split() if isinstance(cards, str) else [*given_as(Iterable, "cards", cards)]


def _begins_with(update: Update, move: Mapping[str, Any]) -> bool:
    """Whether the seat's first move among these events is that one."""
    for event in update.events:
        if isinstance(event, Passed | Played | Undone | Claimed) and event.seat == update.game.seat:
            if isinstance(event, Played):
                return "card" in move and event.card == Card(move["card"])
            if isinstance(event, Passed):
                return set(event.cards or ()) == set(map(Card, move.get("cards", ())))
            return not move
    return False


def _deals(deals: Iterable[str] | bytes | PathLike[str]) -> list[str] | str:
    """A PBN file is sent as its text, and a bare deal as a list of one."""
    if isinstance(deals, PathLike):
        deals = Path(deals).read_bytes()
    if isinstance(deals, bytes):
        return decoded(deals)
    if isinstance(deals, str):
        return deals if "[" in deals else [deals]
    return list(deals)
