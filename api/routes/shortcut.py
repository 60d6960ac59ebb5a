"""A shorter way through FastAPI for the call that makes up most of the traffic.

Working out a route's arguments in the general way costs about a sixth of a whole play. A request
that is not valid still takes that way, so refusals and OpenAPI are those of any other route.
"""

from collections.abc import Callable, Coroutine
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.requests import ClientDisconnect

from coeurs.api.models.requests import PlayRequest
from coeurs.api.routes.calls import caller_of


class ShortcutRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        usual = super().get_route_handler()

        async def play(request: Request) -> Response:
            try:
                body = PlayRequest.model_validate_json(await request.body())
            except (ValidationError, ClientDisconnect):
                return await usual(request)
            caller = await caller_of(request)
            answer: Response = await self.endpoint(request.path_params["id"], body, caller)
            return answer

        return play if self.name == "play_card" else usual
