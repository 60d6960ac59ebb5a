"""Players."""

from fastapi import APIRouter, Request

from coeurs.api.errors import refusals
from coeurs.api.models.answers import Player
from coeurs.api.models.problems import Code
from coeurs.api.routes.calls import service_of

router = APIRouter(prefix="/api/v1", tags=["players"])


@router.post("/players", status_code=201, responses=refusals(Code.BUSY))
async def create_player(request: Request) -> Player:
    """Get a token before any game, so that a call whose answer is lost can be made again."""
    return Player(token=(await service_of(request).players.create()).token)
