"""Public tables: the list, and a seat at any of them."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from coeurs.api.middleware.problems import refusals
from coeurs.api.middleware.rates import Rate
from coeurs.api.models.answers import Seated
from coeurs.api.models.problems import Code
from coeurs.api.models.public_tables import PublicTables, QuickGame
from coeurs.api.routes.calls import TOKEN_OPTIONAL, Calling, counted, seated

Limit = Annotated[int, Query(ge=1, le=100, description="The most tables in a page.")]
Cursor = Annotated[
    str,
    Query(pattern="^[0-9]{1,15}(-[0-9a-f]{20})?$", description="The `next` of an earlier answer."),
]

router = APIRouter(prefix="/api/v1/tables", tags=["tables"])


@router.get(
    "",
    dependencies=counted(Rate.PREVIEWS),
    responses=refusals(Code.FORBIDDEN, Code.RATE_LIMITED),
    openapi_extra=TOKEN_OPTIONAL,
)
async def list_tables(caller: Calling, cursor: Cursor = "0", limit: Limit = 20) -> PublicTables:
    """The public tables at which someone is waiting, and a seat is free.

    A server with a club password wants a token, and one with no public tables says `forbidden`.
    """
    return await caller.service.public.page(caller.identity, cursor, limit)


@router.post(
    "/quick",
    response_model=Seated,
    dependencies=counted(Rate.GAMES),
    responses=refusals(Code.FORBIDDEN, Code.PASSWORD_REQUIRED, Code.RATE_LIMITED),
    openapi_extra=TOKEN_OPTIONAL,
)
async def quick_game(caller: Calling, body: QuickGame | None = None) -> Response:
    """Sit at a public table with the standard rules, new if need be. It is never rated.

    Computers take the seats that are left at the view's `starts_at`. A call with no token makes a
    new player, and one with a token is safe to send twice.
    """
    identity, room = await caller.service.public.quick(caller.identity, body.name if body else None)
    return await seated(identity, room, 200)
