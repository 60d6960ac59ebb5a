"""Hints and reviews. Both ask Expert the same question, so a hint that is followed costs 0."""

from math import inf

from coeurs.api.models.problems import Code
from coeurs.api.refusals import RefusalError
from coeurs.api.refusals.tournaments import NO_HINTS
from coeurs.api.services.pool import Pool
from coeurs.api.services.room import Room
from coeurs.api.services.tasks import SharedWork, Tasks
from coeurs.api.storage.reviews import Findings, StoredReviews, Subject
from coeurs.api.tables.secrecy import check_no_tournament, check_unsealed
from coeurs.api.tables.table import Table
from coeurs.bots import Level, advise
from coeurs.bots.advice import FULL_STRENGTH, Advice
from coeurs.bots.review import Choice, charges, choices, completed, judge, prospects
from coeurs.engine.position import Position
from coeurs.engine.words import Text

_NOT_IN_DAILY = Text(
    "The daily game is played without hints.", "La partie du jour se joue sans conseils."
)
_NOT_IN_RATED = Text(
    "A rated game is played without hints.", "Une partie classée se joue sans conseils."
)
_NOT_WITH_PEOPLE = Text(
    "There are no hints at a table with other people.",
    "Il n’y a pas de conseils à une table où jouent d’autres personnes.",
)


class Coach:
    def __init__(self, stored: StoredReviews, pool: Pool, tasks: Tasks) -> None:
        self._stored, self._pool = stored, pool
        self._reviews = SharedWork[Subject, Findings](tasks)

    @property
    def getting_ready(self) -> bool:
        return self._pool.getting_ready

    async def table_to_advise(self, room: Room) -> Table:
        """The table once the computers have moved, which a hint waits for only so long."""
        thinking = any(room.table.computers_due())
        return await self._pool.in_time(room.settled()) if thinking else room.table

    async def advice(
        self,
        known: Position,
        level: Level = Level.EXPERT,
        player: str = "",
        strength: int = FULL_STRENGTH,
    ) -> Advice:
        if level is not Level.EXPERT or len(known.legal) < 2:
            return advise(known, level)
        if strength < FULL_STRENGTH:
            return await self._pool.ask_quickly(advise, known, level, strength)
        return await self._pool.ask(advise, known, level, player=player)

    async def review(self, room: Room, player: str, number: int) -> Findings:
        """It is worked out once, and then stored."""
        check_unsealed(room.table)
        room.table.finished_hand(number)
        subject = Subject(room.table.settings.id, number, player)
        return await self._reviews.result(subject, lambda: self._find(room, subject))

    async def _find(self, room: Room, subject: Subject) -> Findings:
        if (findings := await self._stored.get(subject)) is None:
            findings = await self._judge(room, subject)
            await self._stored.add(subject, findings, repeated=bool(room.table.settings.retried))
        elif not findings.complete:
            findings = await self._complete(room.table, subject, findings)
            await self._stored.complete(subject, findings)
        return findings

    async def _judge(self, room: Room, subject: Subject) -> Findings:
        table, number, verdicts = room.table, subject.hand, []
        seat = table.seat_of(subject.player_id)
        made = own_choices(table, seat, number)
        progress = {"type": "review_progress", "seat": seat, "hand_number": number}
        hand = table.finished_hand(number)
        with self._pool.background(subject.player_id) as run:
            await room.broadcast({**progress, "done": 0, "total": len(made)}, seat)
            expected = await run(prospects, hand, seat)
            for choice in made:
                verdicts.append(await run(judge, choice))
                await room.broadcast({**progress, "done": len(verdicts), "total": len(made)}, seat)
            return Findings(expected, verdicts, await run(charges, hand, made, verdicts))

    async def _complete(self, table: Table, subject: Subject, stored: Findings) -> Findings:
        """What an earlier release found stands, and gains what it lacks."""
        made = own_choices(table, table.seat_of(subject.player_id), subject.hand)
        with self._pool.background(subject.player_id) as run:
            judged = zip(made, stored.verdicts, strict=True)
            verdicts = [await run(completed, choice, verdict) for choice, verdict in judged]
            charged = await run(charges, table.finished_hand(subject.hand), made, verdicts)
        return Findings(stored.expected, verdicts, charged)


def position_to_hint(table: Table, seat: int) -> Position:
    """What the seat knows. Raises RefusalError unless it must choose, and may be helped."""
    check_no_tournament(table, NO_HINTS)
    if table.settings.daily:
        raise RefusalError(Code.FORBIDDEN, _NOT_IN_DAILY)
    if table.settings.rated:
        raise RefusalError(Code.FORBIDDEN, _NOT_IN_RATED)
    if table.several_people:
        raise RefusalError(Code.FORBIDDEN, _NOT_WITH_PEOPLE)
    if table.game.winner is not None:
        raise RefusalError(Code.GAME_OVER)
    if seat not in table.game.waiting_for:
        raise RefusalError(Code.NOT_YOUR_TURN)
    return table.position(seat)


def own_choices(table: Table, seat: int, number: int) -> list[Choice]:
    """The real choices that a person made in a finished hand, less any taken back."""
    made = choices(table.finished_hand(number), seat)
    covered, claimed_at = table.attendance.covered_moves, dict(table.claims).get(number, inf)
    return [
        choice
        for choice in made
        if (seat, number, choice.chosen) not in covered and len(choice.position.plays) < claimed_at
    ]
