"""A finished hand."""

from fastapi import APIRouter, Response

from coeurs.api.models.answers import HandDeal
from coeurs.api.routes.calls import Calling, GameId, HandNumber, answer
from coeurs.bots import Level
from coeurs.engine.pbn import to_pbn

router = APIRouter(prefix="/api/v1/games/{id}/hands/{n}", tags=["games"])


@router.get("/deal", response_model=HandDeal)
async def get_deal(id: GameId, n: HandNumber, caller: Calling) -> Response:
    """A finished hand's cards as dealt, and the request that plays them again.

    A hand that is not finished is `not_found`.
    """
    table, seat = await caller.look(id)
    settings, hand = table.settings, table.finished_hand(n)
    again = {
        "level": settings.level,
        **(settings.written_strength if settings.level is Level.EXPERT else {}),
        "rules": settings.rules.written(),
        # A game's creator sits in seat 0, so the deal turns to bring their cards there.
        "deals": [to_pbn(hand.deal[seat:] + hand.deal[:seat])],
        "first_pass": hand.direction,
        "practice": True,
    }
    return answer({"pbn": to_pbn(hand.deal), "pass_direction": hand.direction, "replay": again})
