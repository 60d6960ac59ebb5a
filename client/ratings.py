"""The calls about ratings and boards."""

import datetime
from urllib.parse import urlencode

from coeurs.api.models.ratings import DailyBoard, Leaderboard, Opponents, RatingChange
from coeurs.client.caller import Caller, game_path, given
from coeurs.client.checks import given_as
from coeurs.client.steps import Call, Steps


class RatingCalls(Caller):
    @Call
    def rating_change(self, game_id: str) -> Steps[RatingChange]:
        """What a rated game that is over for you did to your rating."""
        return self._get(RatingChange, game_path(game_id, "/rating"))

    @Call
    def opponents(self) -> Steps[Opponents]:
        """The computers' ratings, and the computer nearest to yours."""
        return self._get(Opponents, "/opponents")

    @Call
    def set_listed(self, listed: bool) -> Steps[None]:
        """Let your name appear on the boards, or take it off them."""
        yield from self._identify()
        yield from self._exchange("PATCH", "/me", {"listed": listed}, True).steps()

    @Call
    def leaderboard(
        self, cursor: str | None = None, *, limit: int | None = None
    ) -> Steps[Leaderboard]:
        """A page of the listed players, best first. `cursor` is the `next` of the page before."""
        return self._get(
            Leaderboard, f"/leaderboard?{urlencode(given(cursor=cursor, limit=limit))}"
        )

    @Call
    def daily_board(
        self,
        date: datetime.date | None = None,
        cursor: str | None = None,
        *,
        limit: int | None = None,
    ) -> Steps[DailyBoard]:
        """The same for a daily game. By default, today's in UTC."""
        day = None if date is None else f"{given_as(datetime.date, 'date', date):%Y-%m-%d}"
        query = urlencode(given(date=day, cursor=cursor, limit=limit))
        return self._get(DailyBoard, f"/daily/board?{query}")
