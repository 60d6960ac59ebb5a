"""Tournaments: organising one, joining it, playing its rounds and reading its results."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from fastapi.responses import StreamingResponse

from coeurs.api.middleware.problems import language_of, refusals
from coeurs.api.middleware.rates import Rate
from coeurs.api.models import tournaments as wire
from coeurs.api.models.answers import Seated
from coeurs.api.models.fields import Language
from coeurs.api.models.problems import Code
from coeurs.api.models.requests import LinkRequest
from coeurs.api.models.tables import Invitation, Invited
from coeurs.api.routes import downloads
from coeurs.api.routes.calls import TOKEN_OPTIONAL, Calling, HandNumber, answer, counted, seated
from coeurs.api.routes.links import page_address, qr_code
from coeurs.api.tables.duplicate import views
from coeurs.api.tables.duplicate.sheet import standings_csv
from coeurs.api.tables.duplicate.tournament import read_request

Id = Annotated[str, Path(description="The tournament's `id`.")]
EntrantId = Annotated[int, Path(ge=1, description="The entrant's `id`, from `progress`.")]
RoundNumber = Annotated[int, Path(ge=1, description="The round's number, from 1.")]
Whose = Annotated[
    int | None, Query(ge=0, description="Whose cards. By default your seat in that round, or 0.")
]
SheetLanguage = Annotated[
    Language | None, Query(description="By default, that of `Accept-Language`.")
]

_SHEET = {
    "description": "Place, name, percent and hands. In French, with semicolons and decimal commas.",
    "content": {"text/csv": {"schema": {"type": "string"}}},
}
_RECORDS = downloads.described(
    "A `GameRecord` a line, each with its `id`, and by seat its `entrants` and `entrant_ids`."
)

router = APIRouter(prefix="/api/v1", tags=["tournaments"])


@router.post(
    "/tournaments",
    status_code=201,
    response_model=wire.Organised,
    dependencies=counted(Rate.TOURNAMENTS),
    responses=refusals(Code.PASSWORD_REQUIRED, Code.RATE_LIMITED, Code.FORBIDDEN),
    openapi_extra=TOKEN_OPTIONAL,
)
async def create_tournament(body: wire.NewTournament, caller: Calling) -> Response:
    """Organise a challenge or a live evening. A call with no token makes a new player."""
    organiser, ledger = await caller.service.tournaments.create(caller.identity, read_request(body))
    told = {"tournament": views.tournament_view(ledger, organiser.player)}
    return answer({"token": organiser.token, **told, "invite": ledger.tournament.invite}, 201)


@router.get("/me/tournaments", response_model=wire.TournamentList)
async def list_my_tournaments(caller: Calling) -> Response:
    """The tournaments that you organise or have joined."""
    return answer({"tournaments": await caller.service.tournaments.of_player(caller.player)})


@router.get("/tournaments/{id}", response_model=wire.Tournament)
async def get_tournament(id: Id, caller: Calling) -> Response:
    """The standings, and what you have to play. It is cheap enough for every entrant to poll."""
    ledger = await caller.service.tournaments.read_by(id, caller.player)
    return answer(views.tournament_view(ledger, caller.player))


@router.post("/tournaments/{id}/invite")
async def get_tournament_invite(
    id: Id, caller: Calling, request: Request, body: LinkRequest | None = None
) -> Invitation:
    """As the organiser, the invite with its link and QR code. The link has `#tournament=`."""
    invite = (await caller.service.tournaments.run_by(id, caller.player)).tournament.invite
    link = f"{page_address(request, body)}#tournament={id}.{invite}"
    return Invitation(invite=invite, link=link, qr=qr_code(link))


@router.post(
    "/tournaments/{id}/preview",
    response_model=wire.TournamentPreview,
    dependencies=counted(Rate.PREVIEWS),
    responses=refusals(Code.RATE_LIMITED),
    openapi_extra=TOKEN_OPTIONAL,
)
async def preview_tournament(id: Id, body: Invited, caller: Calling) -> Response:
    """What an invite leads to. It needs no token."""
    ledger = await caller.service.tournaments.follow(id, body.invite)
    return answer(views.preview(ledger, caller.identity.player if caller.identity else ""))


@router.post(
    "/tournaments/{id}/join",
    response_model=wire.Entered,
    dependencies=counted(Rate.ENTRIES),
    responses=refusals(Code.PASSWORD_REQUIRED, Code.RATE_LIMITED, Code.TABLE_FULL, Code.GAME_OVER),
    openapi_extra=TOKEN_OPTIONAL,
)
async def join_tournament(id: Id, body: wire.Entering, caller: Calling) -> Response:
    """Become an entrant, with a name. A call with no token makes a new player.

    With a token it is safe to send twice. A latecomer to a live evening sits from the next round.
    """
    who, ledger = await caller.service.tournaments.join(id, body.invite, caller.identity, body.name)
    return answer({"token": who.token, "tournament": views.tournament_view(ledger, who.player)})


@router.post(
    "/tournaments/{id}/rounds",
    response_model=wire.Tournament,
    dependencies=counted(Rate.TOURNAMENTS),
    responses=refusals(Code.RATE_LIMITED, Code.WRONG_PHASE, Code.GAME_OVER),
)
async def start_round(id: Id, caller: Calling, body: wire.NextRound | None = None) -> Response:
    """As the organiser of a live evening, seat everyone and deal the next round.

    While a table is still playing, or with no round left or nobody to seat, it is `wrong_phase`.
    """
    wanted = body.round if body else None
    ledger = await caller.service.tournaments.start_round(id, caller.player, wanted)
    return answer(views.tournament_view(ledger, caller.player))


@router.post(
    "/tournaments/{id}/games",
    response_model=Seated,
    responses=refusals(Code.RATE_LIMITED, Code.WRONG_PHASE, Code.GAME_OVER),
)
async def play_tournament_game(id: Id, caller: Calling) -> Response:
    """Your game under way, taken back if it is covered. In a challenge, or else your next one.

    Between live rounds it is `wrong_phase`, and with nothing left to play `game_over`.
    """
    return await seated(caller.known, await caller.service.tournaments.game(id, caller.player), 200)


@router.post("/tournaments/{id}/close", response_model=wire.Tournament)
async def close_tournament(id: Id, caller: Calling) -> Response:
    """As the organiser, stop the games under way and reveal the seed. It is safe to send twice."""
    ledger = await caller.service.tournaments.close(id, caller.player)
    return answer(views.tournament_view(ledger, caller.player))


@router.get("/tournaments/{id}/progress")
async def get_tournament_progress(id: Id, caller: Calling) -> wire.TournamentProgress:
    """Who has joined, who sits where, and how many hands each table has finished."""
    return views.progress(await caller.service.tournaments.read_by(id, caller.player))


@router.patch("/tournaments/{id}/entrants/{entrant}")
async def rename_entrant(
    id: Id, entrant: EntrantId, body: wire.EntrantName, caller: Calling
) -> wire.Entrant:
    """As the organiser, change the name that an entrant has in this tournament."""
    return await caller.service.tournaments.rename(id, caller.player, entrant, body.name)


@router.delete(
    "/tournaments/{id}/entrants/{entrant}",
    status_code=204,
    response_class=Response,
    responses=refusals(Code.GAME_OVER),
)
async def remove_entrant(id: Id, entrant: EntrantId, caller: Calling) -> None:
    """As the organiser, take an entrant and their results out for good. It resigns their game."""
    await caller.service.tournaments.remove(id, caller.player, entrant)


@router.get("/tournaments/{id}/standings.csv", response_class=Response, responses={200: _SHEET})
async def get_standings_csv(
    id: Id, caller: Calling, request: Request, language: SheetLanguage = None
) -> Response:
    """The standings, for a spreadsheet in French or English."""
    ledger = await caller.service.tournaments.read_by(id, caller.player)
    language = language or language_of(request)
    headers = {**downloads.attachment("coeurs-standings.csv"), "Content-Language": language}
    return Response(standings_csv(ledger.lines.values(), language), 200, headers, "text/csv")


@router.get("/tournaments/{id}/rounds/{round}")
async def get_round_results(
    id: Id, round: RoundNumber, caller: Calling, seat: Whose = None
) -> wire.RoundResults:
    """What everyone did with one seat's cards. Until the tournament is closed it is `forbidden`."""
    return await caller.service.tournament_results.round(id, caller.player, round, seat)


@router.get(
    "/tournaments/{id}/rounds/{round}/hands/{n}/expert", responses=refusals(Code.RATE_LIMITED)
)
async def get_expert_result(
    id: Id, round: RoundNumber, n: HandNumber, caller: Calling, seat: Whose = None
) -> wire.ExpertResult:
    """What Expert did with one seat's cards. Until the tournament is closed it is `forbidden`.

    The first call waits while Expert plays the hand.
    """
    return await caller.service.tournament_results.expert(id, caller.player, round, n, seat)


@router.get(
    "/tournaments/{id}/records",
    response_class=StreamingResponse,
    responses={200: _RECORDS, **refusals(Code.RATE_LIMITED)},
    dependencies=counted(Rate.DOWNLOADS),
)
async def download_tournament_records(id: Id, caller: Calling) -> Response:
    """Every game, to check the deals and the standings. Until it is closed it is `forbidden`."""
    records = caller.service.tournament_results.records(id, caller.player)
    return await downloads.streamed(records, "coeurs-tournament.jsonl")
