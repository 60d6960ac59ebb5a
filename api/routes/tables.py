"""Sharing a table: inviting, joining, covering a seat, and playing again."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from coeurs.api.middleware.problems import refusals
from coeurs.api.middleware.rates import Rate
from coeurs.api.models.answers import Seated, Update
from coeurs.api.models.problems import Code
from coeurs.api.models.requests import LinkRequest, Reacting
from coeurs.api.models.tables import Covering, Invitation, Invited, Joining, Preview, Tally
from coeurs.api.routes.calls import (
    TOKEN_OPTIONAL,
    Calling,
    GameId,
    changed,
    counted,
    seated,
)
from coeurs.api.routes.links import page_address, qr_code
from coeurs.api.tables import seating
from coeurs.api.tables.preview import preview

AnyPhase = Annotated[bool, Query(description="Also once play has started, for a latecomer.")]

router = APIRouter(prefix="/{id}", tags=["tables"])


@router.post("/invite", responses=refusals(Code.WRONG_PHASE))
async def get_invite(
    id: GameId,
    caller: Calling,
    request: Request,
    body: LinkRequest | None = None,
    any_phase: AnyPhase = False,
) -> Invitation:
    """In the lobby, an invite with its link and QR code. One token always gets the same invite."""
    invite = await caller.service.tables.invite(id, caller.known, any_phase)
    page = page_address(request, body)
    link = f"{page}#join={id}.{invite}"
    return Invitation(invite=invite, link=link, qr=qr_code(link))


@router.post(
    "/join",
    response_model=Seated,
    dependencies=counted(Rate.JOINS),
    responses=refusals(Code.PASSWORD_REQUIRED, Code.RATE_LIMITED, Code.TABLE_FULL),
    openapi_extra=TOKEN_OPTIONAL,
)
async def join_game(id: GameId, caller: Calling, body: Joining | None = None) -> Response:
    """Take a free seat, or return to yours. A call with no token makes a new player.

    It leads to the table's latest game. Play starts when the last seat is filled. A wrong invite is
    `forbidden`, and a `seat` that is not free is `table_full`. With no invite, the game must be
    public, and it is that very game.
    """
    body = body or Joining()
    asked = caller.identity, body.name, body.seat
    if body.invite is None:
        identity, room = await caller.service.public.join(id, *asked)
    else:
        identity, room = await caller.service.tables.join(id, body.invite, *asked)
    return await seated(identity, room, 200)


@router.post(
    "/preview",
    dependencies=counted(Rate.PREVIEWS),
    responses=refusals(Code.RATE_LIMITED),
    openapi_extra=TOKEN_OPTIONAL,
)
async def preview_table(id: GameId, body: Invited, caller: Calling) -> Preview:
    """Where an invite leads, who is there, and what you can do. It needs no token."""
    tables, player = caller.service.tables, caller.identity.player if caller.identity else ""
    room = await tables.follow(id, body.invite)
    return preview(room.table, room.presence, player, await tables.last_seat(room.table, player))


@router.post(
    "/step-away",
    response_model=Update,
    responses=refusals(Code.RATE_LIMITED, Code.WRONG_PHASE, Code.GAME_OVER),
)
async def step_away(id: GameId, caller: Calling) -> Response:
    """Have a computer cover your seat at once, so that nobody waits. You may take it back."""
    return await changed(caller, id, lambda table, _: seating.step_away(table, caller.player))


@router.post(
    "/cover",
    response_model=Update,
    responses=refusals(Code.RATE_LIMITED, Code.WRONG_PHASE, Code.GAME_OVER),
)
async def cover_seat(id: GameId, body: Covering, caller: Calling) -> Response:
    """Have a computer play for someone who is away or idle, until they take their seat back.

    A seat that is not `coverable` is `forbidden`.
    """
    player, seat = caller.player, body.seat
    return await changed(caller, id, lambda table, there: seating.cover(table, player, seat, there))


@router.post("/reclaim", response_model=Update, responses=refusals(Code.RATE_LIMITED))
async def reclaim_seat(id: GameId, caller: Calling) -> Response:
    """Take your seat back from the computer that covers it, if one does."""
    return await changed(caller, id, lambda table, _: seating.reclaim(table, caller.player))


@router.post(
    "/rematch",
    status_code=201,
    dependencies=counted(Rate.GAMES),
    response_model=Seated,
    responses={
        200: {"model": Seated, "description": "The rematch that was already asked for."},
        **refusals(Code.RATE_LIMITED, Code.WRONG_PHASE, Code.TABLE_FULL),
    },
)
async def open_rematch(id: GameId, caller: Calling) -> Response:
    """Once the game is over, the next one: the same seats and rules, and a fresh seed.

    The first call starts it for everyone, and every seat gets a `rematch` event. At a public
    table, or after a rated game, it does what `again` does.
    """
    room, new = await caller.service.tables.rematch(id, caller.player)
    return await seated(caller.known, room, 201 if new else 200)


@router.post(
    "/again",
    status_code=201,
    response_model=Seated,
    dependencies=counted(Rate.GAMES),
    responses={
        200: {"model": Seated, "description": "The next game, which someone had already opened."},
        **refusals(Code.RATE_LIMITED, Code.WRONG_PHASE, Code.TABLE_FULL),
    },
)
async def play_again(id: GameId, caller: Calling) -> Response:
    """Once the game is over, sit in the lobby of the next. Unlike a rematch, it seats nobody else.

    If that game has started without you, it is `table_full`.
    """
    room, new = await caller.service.tables.again(id, caller.player)
    return await seated(caller.known, room, 201 if new else 200)


@router.get("/tally")
async def get_tally(id: GameId, caller: Calling) -> Tally:
    """Who has won the games played at this table so far."""
    return await caller.service.tables.tally((await caller.room_to_watch(id)).table, caller.player)


@router.post(
    "/react", status_code=204, response_class=Response, responses=refusals(Code.RATE_LIMITED)
)
async def send_reaction(id: GameId, body: Reacting, caller: Calling) -> None:
    """Say a set phrase to everyone with a socket open on this game: three in 10 seconds at most."""
    await caller.service.reactions.send(await caller.room(id), caller.player, body.reaction)
