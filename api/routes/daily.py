"""The daily game, its result and par, and the calendar."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from coeurs.api import clock
from coeurs.api.middleware.problems import refusals
from coeurs.api.middleware.rates import Rate
from coeurs.api.models.answers import Daily, Seated
from coeurs.api.models.daily import Calendar, DailyResult, Outcome
from coeurs.api.models.problems import Code
from coeurs.api.models.requests import NewDailyGame
from coeurs.api.routes.calls import TOKEN_OPTIONAL, Calling, DayQuery, counted, seated
from coeurs.api.tables.daily import LEVEL, playable_day, ranked_from
from coeurs.engine.dealing import daily_seed

Month = Annotated[
    str | None,
    Query(pattern="^[0-9]{4}-(0[1-9]|1[0-2])$", description="YYYY-MM. By default, every month."),
]

router = APIRouter(prefix="/api/v1/daily", tags=["daily"])

_DEALING = (
    "For hand n (from 1), order the 52 card codes, such as 2C, TD and QS, by the SHA-256 digest "
    "of the UTF-8 text {seed}:{n}:{code}, smallest first. Seat 0 gets the first 13, seat 1 the "
    "next 13, and so on."
)


@router.get("")
async def get_daily(date: DayQuery = None) -> Daily:
    """The seed of a day's game, and how to deal from it. Pages of any origin may read it.

    A date that has not begun anywhere on Earth is refused.
    """
    day, first = playable_day(date), ranked_from(clock.now())
    return Daily(date=day, level=LEVEL, seed=daily_seed(day), dealing=_DEALING, ranked_from=first)


@router.post(
    "/games",
    status_code=201,
    dependencies=counted(Rate.GAMES),
    response_model=Seated,
    responses={
        200: {"model": Seated, "description": "The game that you had already begun."},
        **refusals(Code.PASSWORD_REQUIRED, Code.RATE_LIMITED),
    },
    openapi_extra=TOKEN_OPTIONAL,
)
async def open_daily_game(caller: Calling, body: NewDailyGame | None = None) -> Response:
    """Your game of that day, new or resumed. A call with no token makes a new player."""
    body = body or NewDailyGame()
    day = playable_day(body.date)
    async with caller.service.players.named(caller.identity, body.name) as (identity, name):
        room, new = await caller.service.daily.game(identity.player, name, day)
    return await seated(identity, room, 201 if new else 200)


@router.get("/result", responses=refusals(Code.NOT_FOUND))
async def get_daily_result(caller: Calling, date: DayQuery = None) -> DailyResult:
    """Your result, place and streak. It is `not_found` until you have finished that day's game."""
    result = await caller.service.daily.result(caller.player, playable_day(date))
    result.boards = caller.service.boards.shown
    return result


@router.get("/par", responses=refusals(Code.NOT_FOUND, Code.RATE_LIMITED))
async def get_daily_par(caller: Calling, date: DayQuery = None) -> Outcome:
    """How Expert does in your seat. It is `not_found` until you have finished that day's game.

    The first call for a date waits while Expert plays the whole game.
    """
    return await caller.service.daily.par(caller.player, playable_day(date))


@router.get("/calendar")
async def get_daily_calendar(caller: Calling, month: Month = None) -> Calendar:
    """The days that you have played, and your streaks."""
    return await caller.service.daily.calendar(caller.player, month or "")
