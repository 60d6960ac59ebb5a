"""Trying a choice again, checking one before it is made, and the level to try next."""

from fastapi import APIRouter, Request, Response

from coeurs.api.middleware.problems import answer_language, refusals
from coeurs.api.middleware.rates import Rate
from coeurs.api.models.answers import Seated
from coeurs.api.models.practice import Check, CheckRequest, RetryRequest, Suggestion
from coeurs.api.models.problems import Code
from coeurs.api.routes.calls import Calling, GameId, HandNumber, counted, seated
from coeurs.api.tables.levels import IN_A_ROW, LADDER, Rung
from coeurs.bots.reasons import explain_mistake
from coeurs.engine import Card
from coeurs.engine.errors import Objection

router = APIRouter(prefix="/api/v1/games/{id}", tags=["coach"])


@router.post(
    "/hands/{n}/retry",
    status_code=201,
    response_model=Seated,
    dependencies=counted(Rate.GAMES),
    responses=refusals(Code.RATE_LIMITED),
)
async def retry_choice(
    id: GameId, n: HandNumber, caller: Calling, body: RetryRequest | None = None
) -> Response:
    """A new practice game, the same as this one up to a choice of yours in a finished hand.

    You keep your seat, and computers take the others. A hand that is not finished is `not_found`.
    """
    table, _ = await caller.look(id)
    trick = body.trick if body else None
    room = await caller.service.practice.retry(table, caller.player, n, trick)
    return await seated(caller.known, room, 201)


@router.post("/check", responses=refusals(Code.RATE_LIMITED, *map(Code, Objection)))
async def check_choice(
    id: GameId, body: CheckRequest, caller: Calling, request: Request, response: Response
) -> Check:
    """In a practice game, whether a review would count this choice as a mistake, and why.

    It makes no move. Any other game is `forbidden`.
    """
    table = await caller.service.coach.table_to_advise(await caller.room(id))
    seat, cards = table.seat_of(caller.player), tuple(map(Card, body.cards))
    mistake = await caller.service.practice.check(table, seat, cards)
    language = answer_language(request, response)
    warning = mistake and explain_mistake(
        table.position(seat), mistake.best, mistake.chosen, language
    )
    return Check(warning=warning, version=table.version)


@router.get("/suggestion")
async def get_suggestion(id: GameId, caller: Calling) -> Suggestion:
    """The level to try next, if this game has just ended a run of heavy wins or losses."""
    table, _ = await caller.look(id)
    rung = await caller.service.practice.level_after(id, caller.player)
    if rung is None:
        return Suggestion(level=None, after=None, games=IN_A_ROW)
    harder = LADDER.index(rung) > LADDER.index(Rung(table.settings.level, table.settings.strength))
    return Suggestion(**rung._asdict(), after="wins" if harder else "losses", games=IN_A_ROW)
