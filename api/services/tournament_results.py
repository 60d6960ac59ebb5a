"""What a tournament shows once it is closed: each hand's results, Expert's, and the records."""

from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Any

from coeurs.api.models.problems import Code
from coeurs.api.models.tournaments import ExpertResult, RoundResults
from coeurs.api.refusals import NO_SUCH_SEAT, RefusalError, bad_field
from coeurs.api.refusals import tournaments as why
from coeurs.api.services.pool import Pool
from coeurs.api.services.tasks import SharedWork, Tasks
from coeurs.api.services.tournaments import Tournaments
from coeurs.api.storage.store import Store
from coeurs.api.tables.duplicate import views
from coeurs.api.tables.duplicate.ledger import Ledger
from coeurs.api.tables.duplicate.standings import result_of
from coeurs.api.tables.duplicate.tournament import Tournament
from coeurs.api.tables.records import record_of
from coeurs.api.tables.table import extend, with_quick_replies
from coeurs.bots import choose
from coeurs.bots.advice import FULL_STRENGTH


class TournamentResults:
    def __init__(self, store: Store, tournaments: Tournaments, pool: Pool, tasks: Tasks) -> None:
        self._store, self._tournaments, self._pool = store, tournaments, pool
        self._pars = SharedWork[tuple[str, int, int, int], list[int]](tasks)

    async def round(
        self, tournament_id: str, player: str, number: int, seat: int | None
    ) -> RoundResults:
        ledger = await self._closed(tournament_id, player)
        return views.round_results(ledger, player, number, _seat(ledger, player, number, seat))

    async def expert(
        self, tournament_id: str, player: str, number: int, hand: int, asked: int | None
    ) -> ExpertResult:
        """It is stored, so it stands when Expert changes."""
        ledger = await self._closed(tournament_id, player)
        seat, tournament = _seat(ledger, player, number, asked), ledger.tournament
        if hand > tournament.hands:
            raise RefusalError(Code.NOT_FOUND, why.NO_SUCH_HAND)
        scores = await self._pars.result(
            (tournament_id, number, hand, seat),
            lambda: self._find_par(tournament, number, hand, seat, player),
        )
        result = result_of(scores, seat)
        return ExpertResult(score=scores[seat], result=result, scores=scores)

    async def records(self, tournament_id: str, player: str) -> AsyncIterator[dict[str, Any]]:
        """One game at a time and past the cache, so that live games keep their place there."""
        ledger = await self._closed(tournament_id, player)
        names = {number: each.name for number, each in ledger.entrants.items()}
        games = {(each.round, each.table_number): each.game_id for each in ledger.placings}
        for number in range(1, ledger.tournament.round + 1):
            for at, seated in ledger.seating(number).items():
                who = {"entrants": [names.get(n or 0) for n in seated], "entrant_ids": seated}
                with suppress(RefusalError):  # It is damaged.
                    if table := await self._store.games.table(games[number, at]):
                        yield {"id": table.settings.id, **who, **record_of(table)}

    async def _closed(self, tournament_id: str, player: str) -> Ledger:
        ledger = await self._tournaments.read_by(tournament_id, player)
        if not ledger.tournament.closed:
            raise RefusalError(Code.FORBIDDEN, why.NOT_CLOSED)
        return ledger

    async def _find_par(
        self, tournament: Tournament, number: int, hand: int, seat: int, player: str
    ) -> list[int]:
        key = {"tournament_id": tournament.id, "round": number, "hand": hand, "seat": seat}
        if stored := await self._store.tournaments.par(**key):
            return stored
        with self._pool.background(player) as run:
            table = tournament.table_for_expert(number, hand, seat)
            while not table.game.finished:
                known, level = next(table.computers_due())
                strength = FULL_STRENGTH if known.seat == seat else tournament.strength
                cards = await run(choose, known, level, strength)
                table = with_quick_replies(extend(table, known.move(cards)))
        await self._store.tournaments.add_par(table.game.scores[0], **key)
        return await self._store.tournaments.par(**key) or list(table.game.scores[0])


def _seat(ledger: Ledger, player: str, number: int, asked: int | None) -> int:
    """The seat whose cards are asked about, in a round that counts."""
    players = ledger.tournament.rules.players
    if number > ledger.tournament.rounds_due:
        raise RefusalError(Code.NOT_FOUND, why.NO_SUCH_HAND)
    if asked is None:
        return own.seat if (own := ledger.placing(player, number)) else 0
    if asked >= players:
        raise bad_field("seat", NO_SUCH_SEAT.filled(last=players - 1))
    return asked
