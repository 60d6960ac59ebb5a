"""Hints, reviews and the chances of winning."""

from typing import TypeVar

from fastapi import APIRouter, Request, Response

from coeurs.api.middleware.problems import answer_language, refusals
from coeurs.api.models.coach import (
    Chances,
    Decision,
    GameReview,
    Hint,
    KeyDecision,
    RatedOption,
    Review,
)
from coeurs.api.models.problems import Code
from coeurs.api.routes.calls import Calling, GameId, HandNumber
from coeurs.api.services.coach import own_choices, position_to_hint
from coeurs.api.services.progress import accuracy_of
from coeurs.api.tables import views
from coeurs.bots.advice import Advice
from coeurs.bots.odds import win_chances
from coeurs.bots.reasons import explain, explain_mistake
from coeurs.bots.review import Choice, Verdict
from coeurs.engine.scoring import carried
from coeurs.engine.words import Language

KEY_DECISIONS = 3

Place = TypeVar("Place")

router = APIRouter(prefix="/api/v1/games/{id}", tags=["coach"])


@router.get("/hint", responses=refusals(Code.RATE_LIMITED, Code.NOT_YOUR_TURN, Code.GAME_OVER))
async def get_hint(id: GameId, caller: Calling, request: Request, response: Response) -> Hint:
    """What Expert would pass or play in your place, and why.

    It is `forbidden` in a daily, rated or tournament game, and at a table with other people.
    """
    table = await caller.service.coach.table_to_advise(await caller.room(id))
    known = position_to_hint(table, table.seat_of(caller.player))
    advice = await caller.service.coach.advice(known, player=caller.player)
    return Hint(
        cards=list(advice.cards),
        reason=explain(known, advice, answer_language(request, response)),
        options=_options(advice),
        version=table.version,
    )


@router.get("/hands/{n}/review", responses=refusals(Code.RATE_LIMITED))
async def get_review(
    id: GameId, n: HandNumber, caller: Calling, request: Request, response: Response
) -> Review:
    """A finished hand face up, with what each of your choices cost. Any other is `not_found`.

    The first call waits while Expert weighs them, and your sockets are told how far it has got.
    """
    room = await caller.room(id)
    findings = await caller.service.coach.review(room, caller.player, n)
    table, language = room.table, answer_language(request, response)
    seat = table.seat_of(caller.player)
    judged = zip(own_choices(table, seat, n), findings.verdicts, strict=True)
    decisions = [_decision(choice, verdict, language) for choice, verdict in judged]
    hand = table.finished_hand(n)
    score, expected = hand.scores[seat], round(findings.expected, 2)
    given_away = round(sum(findings.charges), 2)
    return Review(
        **views.face_up(hand),
        hand_number=n,
        seat=seat,
        decisions=decisions,
        key_decisions=_costliest(dict(enumerate(findings.verdicts))),
        expected=expected,
        given_away=given_away,
        charges=findings.charges,
        chance=round(score - expected - given_away, 2),
        score=score,
        totals=list(carried(hand.totals, hand.scores, table.settings.rules)),
    )


@router.get("/review", responses=refusals(Code.RATE_LIMITED))
async def get_game_review(
    id: GameId, caller: Calling, request: Request, response: Response
) -> GameReview:
    """Your accuracy over the finished hands, and your three costliest choices.

    It waits for the review of each hand in turn, and your sockets are told how far each has got.
    Asked of a game that is over for you, it adds the game to `GET /me/progress`.
    """
    room = await caller.room(id)
    hands = await caller.service.progress.review_game(room, caller.player)
    table, language = room.table, answer_language(request, response)
    verdicts = {
        (number, index): verdict
        for number, findings in enumerate(hands, 1)
        for index, verdict in enumerate(findings.verdicts)
    }

    def key_decision(number: int, index: int) -> KeyDecision:
        choice = own_choices(table, table.seat_of(caller.player), number)[index]
        decision = _decision(choice, verdicts[number, index], language)
        return KeyDecision(**dict(decision), hand_number=number, index=index)

    return GameReview(
        hands=len(hands),
        choices=len(verdicts),
        mistakes=sum(verdict.mistake is not None for verdict in verdicts.values()),
        accuracy=accuracy_of(hands, table.settings.rules),
        key_decisions=[key_decision(*place) for place in _costliest(verdicts)],
    )


@router.get("/chances")
async def get_chances(id: GameId, caller: Calling) -> Chances:
    """Each seat's chance of winning, at the start and after each finished hand."""
    game = (await caller.room(id)).table.game
    stages = enumerate([*(hand.totals for hand in game.finished), game.totals])
    chances = [win_chances(totals, game.setup.rules, played) for played, totals in stages]
    return Chances(chances=[each.round(4).tolist() for each in chances])


def _costliest(verdicts: dict[Place, Verdict]) -> list[Place]:
    costs = {place: (each.cost, each.win_cost) for place, each in verdicts.items() if each.mistake}
    return sorted(costs, key=costs.__getitem__, reverse=True)[:KEY_DECISIONS]


def _decision(choice: Choice, verdict: Verdict, language: Language) -> Decision:
    known, advice, mistake = choice.position, verdict.advice, verdict.mistake
    if mistake:
        reason = explain_mistake(known, mistake.best, mistake.chosen, language)
    else:
        reason = explain(known, advice, language)
    return Decision(
        kind="pass" if known.must_pass else "play",
        trick=None if known.must_pass else len(known.board.tricks) + 1,
        plays_before=len(known.board.plays),
        legal=list(known.legal),
        chosen=list(choice.chosen),
        best=list(advice.cards),
        reason=reason,
        options=_options(advice),
        cost=verdict.cost,
        win_cost=round(verdict.win_cost, 4),
        theme=mistake.theme if mistake else None,
    )


def _options(advice: Advice) -> list[RatedOption]:
    return [RatedOption.model_validate(option._asdict()) for option in advice.options]
