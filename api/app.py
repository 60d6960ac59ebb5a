"""The ASGI application. `python -m coeurs.api.app > openapi.json` writes its description."""

import sys
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from importlib.metadata import version
from typing import Any

from fastapi import FastAPI
from starlette.types import ASGIApp

from coeurs.api.middleware.guard import Guard
from coeurs.api.middleware.metrics import Measure
from coeurs.api.middleware.problems import handle_errors
from coeurs.api.middleware.rates import Rates
from coeurs.api.middleware.turnstile import Turnstile
from coeurs.api.middleware.uploads import Uploads
from coeurs.api.openapi.document import complete, laid_out
from coeurs.api.routes import (
    advice,
    coach,
    cookie,
    daily,
    docs,
    games,
    hands,
    health,
    lessons,
    live,
    me,
    players,
    practice,
    public_tables,
    puzzles,
    ratings,
    rules,
    tournaments,
)
from coeurs.api.routes.addresses import Addresses
from coeurs.api.routes.page import page
from coeurs.api.services.service import Service


class _App(FastAPI):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            title="Cœurs",
            version=version("coeurs"),
            docs_url=None,
            redoc_url=None,
            redirect_slashes=False,
            telemetry={"tracing": False, "metrics": False, "logs": False},
            # A route's function name is its operation id, and so is public.
            generate_unique_id_function=lambda route: route.name,
            **options,
        )
        of_play = games, public_tables, live, hands, coach, practice, daily, puzzles, advice
        for routes in *of_play, tournaments, players, me, ratings, health:
            self.include_router(routes.router)

    def build_middleware_stack(self) -> ASGIApp:
        """Ours go outside Starlette's, so that they also see the answer to a crash."""
        return Measure(Guard(super().build_middleware_stack()))

    def openapi(self) -> dict[str, Any]:
        self.openapi_schema = self.openapi_schema or complete(super().openapi())
        return self.openapi_schema


def create_app(
    open_service: Callable[[], AbstractAsyncContextManager[Service]],
    addresses: Addresses | None = None,
    rate_limit: bool = False,
    offers_public_tables: bool = True,
) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Service]]:
        async with open_service() as service:
            yield {"service": service}

    app = _App(lifespan=lifespan)
    app.state.addresses = addresses or Addresses()
    app.include_router(docs.router)
    app.include_router(rules.router)
    app.include_router(lessons.router)
    app.include_router(cookie.router)
    app.include_router(players.page_router)
    app.router.default = page(offers_public_tables)
    app.add_middleware(Uploads)
    app.add_middleware(Turnstile)
    app.add_middleware(Rates, counting=rate_limit)
    handle_errors(app)
    return app


if __name__ == "__main__":
    sys.stdout.buffer.write(f"{laid_out(_App().openapi())}\n".encode())
