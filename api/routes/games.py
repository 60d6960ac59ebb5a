"""Creating a game, moving in it and reading it."""

from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Query, Response

from coeurs.api import render
from coeurs.api.deals import read_deals
from coeurs.api.errors import refusals
from coeurs.api.models.answers import GameRecord, GameView, Scoreboard, Seated, Update
from coeurs.api.models.problems import Code
from coeurs.api.models.requests import MoveRequest, NewGame, PassRequest, PlayRequest, UndoRequest
from coeurs.api.routes.calls import (
    BAD_BODY,
    NO_ACCESS,
    READING,
    TOKEN_OPTIONAL,
    Caller,
    Calling,
    GameId,
    answer,
    make_move,
    seated,
)
from coeurs.api.table import Seat, Settings
from coeurs.engine import Rules, game_record

router = APIRouter(prefix="/api/v1/games", tags=["games"])

_NO_UNDO = *NO_ACCESS, *BAD_BODY, Code.STALE_VERSION, Code.GAME_OVER, Code.WRONG_PHASE
_NO_MOVE = *_NO_UNDO, Code.NOT_YOUR_TURN, Code.CARD_NOT_IN_HAND


# Routes are tried in order, and this is by far the most called.
@router.post(
    "/{id}/play",
    response_model=Update,
    responses=refusals(
        *_NO_MOVE,
        Code.MUST_LEAD_TWO_OF_CLUBS,
        Code.MUST_FOLLOW_SUIT,
        Code.NO_POINTS_ON_FIRST_TRICK,
        Code.HEARTS_NOT_BROKEN,
    ),
)
async def play_card(id: GameId, body: PlayRequest, caller: Calling) -> Response:
    """Play a card. The answer comes once the computers have moved as far as they can.

    It has every event after the `version` sent, or else those from this move on.
    """
    return await _move(caller, id, body)


@router.post("/{id}/pass", response_model=Update, responses=refusals(*_NO_MOVE, Code.BAD_PASS))
async def pass_cards(id: GameId, body: PassRequest, caller: Calling) -> Response:
    """Pass three cards. The answer comes once the computers have moved as far as they can.

    It has every event after the `version` sent, or else those from this move on.
    """
    return await _move(caller, id, body)


@router.post("/{id}/undo", response_model=Update, responses=refusals(*_NO_UNDO))
async def undo_move(id: GameId, caller: Calling, body: UndoRequest | None = None) -> Response:
    """In a practice game, take back your last pass or play of this hand, and all that followed.

    Any other game is `forbidden`, and with no move to take back it is `wrong_phase`.
    """
    return await _move(caller, id, body or UndoRequest())


async def _move(caller: Caller, game_id: str, body: MoveRequest) -> Response:
    room, seat = await caller.sit(game_id)
    before = await make_move(room, seat, body)
    after = before if body.version is None else body.version
    return answer(render.update(await room.settled(), seat, after))


@router.post(
    "",
    status_code=201,
    response_model=Seated,
    responses=refusals(Code.UNAUTHORIZED, *BAD_BODY, Code.BUSY),
    openapi_extra=TOKEN_OPTIONAL,
)
async def create_game(caller: Calling, body: NewGame | None = None) -> Response:
    """Sit in seat 0 against three computers. A call with no token makes a new player."""
    body = body or NewGame()
    settings = _settings(body)
    identity, name = await caller.known_or_new(body.name)
    room = await caller.service.create(settings, Seat(player=identity.player, name=name))
    return await seated(identity, room, 201)


def _settings(body: NewGame) -> Settings:
    settings = Settings(
        body.level,
        rules=Rules(**body.rules.model_dump()) if body.rules else Rules(),
        deals=tuple(read_deals(body.deals or ())),
        first_pass=body.first_pass,
        chosen_deals=bool(body.seed or body.deals),
        practice=body.practice,
    )
    return replace(settings, seed=body.seed) if body.seed else settings


@router.get("/{id}", response_model=GameView, responses=READING)
async def get_game(id: GameId, caller: Calling) -> Response:
    """Your view of the game, once the computers have moved as far as they can."""
    room, seat = await caller.sit(id)
    return answer(render.game_view(await room.settled(), seat))


@router.get("/{id}/events", response_model=Update, responses=READING)
async def get_events(
    id: GameId,
    caller: Calling,
    after: Annotated[int, Query(ge=0, description="The last version that you saw.")] = 0,
) -> Response:
    """The events after a version, once the computers have moved as far as they can."""
    room, seat = await caller.sit(id)
    return answer(render.update(await room.settled(), seat, after))


@router.get("/{id}/scores", response_model=Scoreboard, responses=READING)
async def get_scores(id: GameId, caller: Calling) -> Response:
    """The scores of each finished hand, the totals, and the winner if there is one."""
    room, _ = await caller.sit(id)
    game = room.table.game
    return answer({"hands": game.scores, "totals": game.totals, "winner": game.winner})


@router.get("/{id}/record", response_model=GameRecord, responses=READING)
async def get_record(id: GameId, caller: Calling) -> Response:
    """Every card of the finished hands. The hand in play is left out."""
    room, _ = await caller.sit(id)
    return answer(game_record(room.table.game))
