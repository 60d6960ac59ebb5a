"""A game's effect on a rating, the computers' ratings, and the boards."""

from typing import Annotated

from fastapi import APIRouter, Query

from coeurs.api.middleware.problems import refusals
from coeurs.api.middleware.rates import Rate
from coeurs.api.models.problems import Code
from coeurs.api.models.ratings import DailyBoard, Leaderboard, Opponents, RatingChange
from coeurs.api.routes.calls import TOKEN_OPTIONAL, Caller, Calling, DayQuery, GameId, counted
from coeurs.api.tables.daily import playable_day

Limit = Annotated[int, Query(ge=1, le=100, description="The most players in a page.")]
Cursor = Annotated[
    str, Query(pattern="^[0-9]{1,9}$", description="The `next` of an earlier answer.")
]

router = APIRouter(prefix="/api/v1", tags=["ratings"])
_NO_BOARD = refusals(Code.FORBIDDEN, Code.RATE_LIMITED)


@router.get("/games/{id}/rating")
async def get_rating_change(id: GameId, caller: Calling) -> RatingChange:
    """What a rated game did to your rating. It is `not_found` until it is over for you."""
    await caller.room(id)
    return await caller.service.ratings.change(caller.player, id)


@router.get("/opponents", openapi_extra=TOKEN_OPTIONAL)
async def list_opponents(caller: Calling) -> Opponents:
    """The computers' fixed ratings, and the computer whose rating is nearest to yours."""
    return await caller.service.ratings.opponents(_reader(caller))


@router.get(
    "/leaderboard",
    dependencies=counted(Rate.BOARDS),
    responses=_NO_BOARD,
    openapi_extra=TOKEN_OPTIONAL,
)
async def get_leaderboard(caller: Calling, cursor: Cursor = "0", limit: Limit = 20) -> Leaderboard:
    """The ratings of the players who chose to be listed.

    A server with a club password wants a token, and one with no boards says `forbidden`.
    """
    return await caller.service.boards.leaderboard(_reader(caller), cursor, limit)


@router.get(
    "/daily/board",
    dependencies=counted(Rate.BOARDS),
    responses=_NO_BOARD,
    openapi_extra=TOKEN_OPTIONAL,
)
async def get_daily_board(
    caller: Calling, date: DayQuery = None, cursor: Cursor = "0", limit: Limit = 20
) -> DailyBoard:
    """A day's results, of the players who chose to be listed. It is refused as `/leaderboard`."""
    return await caller.service.boards.of_day(playable_day(date), _reader(caller), cursor, limit)


def _reader(caller: Caller) -> str | None:
    return caller.identity.player if caller.identity else None
