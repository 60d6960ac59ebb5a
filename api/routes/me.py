"""A player's own records."""

from collections.abc import AsyncIterator
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import StreamingResponse

from coeurs.api.middleware.problems import refusals
from coeurs.api.middleware.rates import Rate
from coeurs.api.models.me import GamePage, Me, Renaming
from coeurs.api.models.problems import Code
from coeurs.api.models.progress import Progress
from coeurs.api.refusals import bad_field
from coeurs.api.routes import downloads
from coeurs.api.routes.calls import Calling, counted
from coeurs.api.services.service import Service
from coeurs.engine.records import FORMAT
from coeurs.engine.words import Text

_DOWNLOAD = downloads.described(
    "A `GameRecord` a line, each with what its view says of the game and seats."
)

_NOTHING_TO_CHANGE = Text(
    "Give “name”, “listed” or both.", "Indiquez « name », « listed » ou les deux."
)

Limit = Annotated[int, Query(ge=1, le=100, description="The most games in a list.")]
Variants = Annotated[
    bool,
    Query(
        description="Also list variant games. They are left out by default, for the programs that "
        "expect four seats and the first six house rules."
    ),
]
CursorText = Annotated[
    str,
    Query(
        pattern="^[01]-[0-9]{1,15}-[0-9a-f]{20}$",
        description="A `next` or `next_unfinished` from an earlier answer.",
    ),
]

router = APIRouter(prefix="/api/v1/me", tags=["players"])


@router.get("")
async def get_me(caller: Calling, limit: Limit = 20, variants: Variants = False) -> Me:
    """Your name, your latest games, and your statistics at each level and in each variant."""
    me = await caller.service.me.overview(caller.player, limit, variants)
    me.boards = caller.service.boards.shown
    return me


@router.get("/games")
async def list_my_games(
    caller: Calling, cursor: CursorText, limit: Limit = 20, variants: Variants = False
) -> GamePage:
    """The next page of your finished or unfinished games. Send the same `variants` as before."""
    return await caller.service.me.next_page(caller.player, cursor, limit, variants)


@router.get("/progress")
async def get_my_progress(caller: Calling) -> Progress:
    """Your accuracy over time, and your kinds of mistake.

    Only games whose review you asked for once they were over count.
    """
    return await caller.service.progress.overview(caller.player)


@router.patch("", response_model_exclude_unset=True)
async def rename_me(caller: Calling, body: Renaming) -> Renaming:
    """Change your name, whether you are listed, or both. The answer has the fields that you sent.

    Friends see a new name at once, and solo games already begun keep the old one.
    """
    if not body.model_fields_set:
        raise bad_field("name", _NOTHING_TO_CHANGE)
    if "name" in body.model_fields_set:
        body.name = body.name or None
        await caller.service.players.rename(caller.player, body.name)
    if "listed" in body.model_fields_set:
        await caller.service.boards.set_listed(caller.player, body.listed)
    return body


@router.delete("", status_code=204, response_class=Response)
async def delete_me(caller: Calling) -> None:
    """Erase your name, tokens, codes, rating and games for good.

    A game shared with other people stays whole for them, without your name.
    """
    await caller.service.me.erase(caller.player)


@router.get(
    "/download",
    response_class=StreamingResponse,
    responses={200: _DOWNLOAD, **refusals(Code.RATE_LIMITED)},
    dependencies=counted(Rate.DOWNLOADS),
)
async def download_my_games(caller: Calling) -> Response:
    """All your games, oldest first, as one game record a line. `coeurs replay` reads it.

    A game that is damaged or from a later release has `unreadable` set, and no hands. A rated
    game has your `rating_change`, which is null until it is over for you.

    Last comes a line with no hands for each of your tournaments. Its `tournament_entry` is a
    `Tournament` up to `organiser`, with `you`.
    """
    return await downloads.streamed(
        _own_records(caller.service, caller.player), "coeurs-games.jsonl"
    )


async def _own_records(service: Service, player: str) -> AsyncIterator[dict[str, Any]]:
    async for record in service.me.download(player):
        yield record
    async for entry in service.tournaments.download(player):
        yield {"format": FORMAT, "id": entry["id"], "hands": [], "tournament_entry": entry}
