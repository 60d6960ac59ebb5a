"""What a host's monitor calls."""

from fastapi import APIRouter, Request

from coeurs.api.errors import refusals
from coeurs.api.models.answers import Health
from coeurs.api.models.problems import Code
from coeurs.api.routes.calls import service_of

router = APIRouter(tags=["server"])


@router.get("/healthz", responses=refusals(Code.BUSY))
async def get_health(request: Request) -> Health:
    """Check that the server answers and can read its database."""
    await service_of(request).store.check()
    return Health(status="ok")
