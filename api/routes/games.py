"""Creating a game, moving in it and reading it."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from coeurs.api.middleware.problems import refusals
from coeurs.api.middleware.rates import Rate
from coeurs.api.models.answers import Created, GameDeals, GameRecord, GameView, Scoreboard, Update
from coeurs.api.models.problems import Code
from coeurs.api.models.requests import (
    ClaimRequest,
    MoveRequest,
    NewGame,
    PassRequest,
    PlayRequest,
    UndoRequest,
)
from coeurs.api.routes import lobby, tables, watchers
from coeurs.api.routes.calls import (
    TOKEN_OPTIONAL,
    Caller,
    Calling,
    GameId,
    answer,
    changed,
    counted,
    make_move,
    seated,
    updated,
    viewed,
)
from coeurs.api.routes.new_games import read_request
from coeurs.api.tables import quitting
from coeurs.api.tables.records import record_of
from coeurs.engine.pbn_files import write_file

router = APIRouter(prefix="/api/v1/games", tags=["games"])

_NO_UNDO = Code.RATE_LIMITED, Code.STALE_VERSION, Code.GAME_OVER, Code.WRONG_PHASE
_NO_MOVE = *_NO_UNDO, Code.NOT_YOUR_TURN, Code.CARD_NOT_IN_HAND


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


@router.post("/{id}/claim", response_model=Update, responses=refusals(*_NO_UNDO))
async def claim_tricks(id: GameId, caller: Calling, body: ClaimRequest | None = None) -> Response:
    """Take every trick left in the hand at once. Unless `can_claim`, it is `wrong_phase`."""
    return await _move(caller, id, body or ClaimRequest())


@router.post(
    "/{id}/resign",
    response_model=Update,
    responses=refusals(Code.RATE_LIMITED, Code.WRONG_PHASE, Code.GAME_OVER),
)
async def resign_game(id: GameId, caller: Calling) -> Response:
    """Give the game up, as a loss. It is safe to send twice.

    If other people are still playing, a computer takes your seat for good. If not, the game ends.
    """
    return await changed(caller, id, lambda table, _: quitting.resign(table, caller.player))


@router.delete("/{id}", status_code=204, response_class=Response)
async def remove_game(id: GameId, caller: Calling) -> None:
    """Remove a solo game that counts in no statistic, or in which you have not moved.

    Any other is `forbidden`, and so is a rated game or a tournament's.
    """
    room = await caller.room(id)
    await room.remove(lambda table: quitting.check_removable(table, caller.player))


async def _move(caller: Caller, game_id: str, body: MoveRequest) -> Response:
    room = await caller.service.games.room_of(game_id, caller.player, to_move=True)
    before = await make_move(caller.service, room, caller.player, body)
    return await updated(room, caller.player, before if body.version is None else body.version)


@router.post(
    "",
    status_code=201,
    response_model=Created,
    dependencies=counted(Rate.GAMES),
    responses=refusals(Code.FORBIDDEN, Code.PASSWORD_REQUIRED, Code.RATE_LIMITED),
    openapi_extra=TOKEN_OPTIONAL,
)
async def create_game(caller: Calling, body: NewGame | None = None) -> Response:
    """Sit down against computers, or open a table for friends with `seats`.

    A call with no token makes a new player.
    """
    body = body or NewGame()
    if body.public:
        caller.service.public.check_allowed()
    games = caller.service.games
    identity, room, invite = await games.create_for(caller.identity, body.name, *read_request(body))
    return await seated(identity, room, 201, **({"invite": invite} if invite else {}))


@router.get("/{id}", response_model=GameView)
async def get_game(id: GameId, caller: Calling) -> Response:
    """Your view of the game, once the computers have moved as far as they can.

    A watcher gets a `WatcherView`.
    """
    return answer(await viewed(await caller.room_to_watch(id), caller.player))


@router.get("/{id}/events", response_model=Update)
async def get_events(
    id: GameId,
    caller: Calling,
    after: Annotated[int, Query(ge=0, description="The last version that you saw.")] = 0,
) -> Response:
    """The events after a version, once the computers have moved as far as they can.

    A version that the game has not reached is `invalid_request`. A watcher's `game` is a
    `WatcherView`.
    """
    room = await caller.room_to_watch(id)
    room.table.check_reached(after)
    return await updated(room, caller.player, after)


@router.get("/{id}/scores", response_model=Scoreboard)
async def get_scores(id: GameId, caller: Calling) -> Response:
    """The scores of each finished hand, the totals, and the winners if there are any."""
    game = (await caller.room_to_watch(id)).table.game
    result = {"winner": game.winner, "winners": game.winners}
    return answer({"hands": game.scores, "totals": game.totals, **result})


@router.get("/{id}/record", response_model=GameRecord)
async def get_record(id: GameId, caller: Calling) -> Response:
    """Every card of the finished hands. The hand in play is left out."""
    return answer(record_of((await caller.room_to_watch(id)).table))


@router.get("/{id}/deals", response_model=GameDeals)
async def get_deals(id: GameId, caller: Calling) -> Response:
    """The finished hands as they were dealt, as a PBN file. The hand in play is left out."""
    game = (await caller.room_to_watch(id)).table.game
    return answer({"pbn": write_file((hand.deal for hand in game.finished), game.setup.rules)})


for more in tables, lobby, watchers:
    router.include_router(more.router)
