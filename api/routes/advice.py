"""Advice on a position, outside any game."""

from fastapi import APIRouter, Request, Response

from coeurs.api.middleware.problems import answer_language, refusals
from coeurs.api.models.advice import Advice, AdviceRequest, Expert, Option
from coeurs.api.models.problems import Code
from coeurs.api.refusals.positions import read_position
from coeurs.api.refusals.strengths import check_strength
from coeurs.api.routes.calls import service_of
from coeurs.bots.reasons import explain

router = APIRouter(prefix="/api/v1", tags=["advice"])


@router.post("/advice", responses=refusals(Code.INVALID_POSITION, Code.RATE_LIMITED))
async def get_advice(request: Request, response: Response, body: AdviceRequest) -> Advice:
    """What a computer would pass or play in a position, and why. It needs no game and no token.

    The same request, less `level` and `strength`, and the same answer are the protocol of an
    outside bot in `coeurs arena`.
    """
    check_strength(body.strength, {body.level})
    position = read_position(body)
    advice = await service_of(request).coach.advice(position, body.level, strength=body.strength)
    return Advice(
        cards=list(advice.cards),
        reason=explain(position, advice, answer_language(request, response)),
        options=[Option.model_validate(option._asdict()) for option in advice.options],
    )


@router.get("/expert")
async def get_expert(request: Request) -> Expert:
    """Whether Expert is getting ready. Its moves, hints, advice, reviews and pars wait meanwhile.

    It needs no token, and answers at once.
    """
    return Expert(getting_ready=service_of(request).coach.getting_ready)
