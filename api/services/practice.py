"""Help for a learner: another try at a choice, a check before one, and the level to try next."""

from typing import Any

from coeurs.api.models.problems import Code
from coeurs.api.refusals import RefusalError
from coeurs.api.services.coach import position_to_hint
from coeurs.api.services.games import Games
from coeurs.api.services.players import Players
from coeurs.api.services.pool import Pool
from coeurs.api.services.room import Room
from coeurs.api.storage.standings import Cursor, Standings
from coeurs.api.tables import levels, moves, retry
from coeurs.api.tables.table import Seat, Table
from coeurs.bots.advice import FULL_STRENGTH
from coeurs.bots.review import Choice, Mistake, judge
from coeurs.engine import Pass, Play
from coeurs.engine.cards import Cards, in_order
from coeurs.engine.words import Text

RECENT_GAMES = 30
"""How many of a player's finished games a suggestion looks back over."""

_NOT_PRACTICE = Text(
    "A choice can be checked only in a practice game.",
    "On ne peut faire vérifier un choix que dans une partie d’entraînement.",
)


class Practice:
    def __init__(self, standings: Standings, games: Games, players: Players, pool: Pool) -> None:
        self._standings, self._games, self._players, self._pool = standings, games, players, pool

    async def retry(self, table: Table, player: str, number: int, trick: int | None) -> Room:
        you = Seat(player=player, name=(await self._players.profile(player)).name)
        return await self._games.launch_after(*retry.again_from(table, you, number, trick))

    async def check(self, table: Table, seat: int, cards: Cards) -> Mistake | None:
        """The review's own verdict, ahead of time. A choice that is illegal is refused alike."""
        if not table.settings.practice:
            raise RefusalError(Code.FORBIDDEN, _NOT_PRACTICE)
        choice = Choice(position_to_hint(table, seat), in_order(cards))
        moves.accept(table, Pass(seat, cards) if cards[1:] else Play(seat, *cards), None)
        player = table.seats[seat].player or ""
        return (await self._pool.ask(judge, choice, player=player)).mistake

    async def level_after(self, game_id: str, player: str) -> levels.Rung | None:
        """None unless that is the latest of the player's counted games against computers.

        Variants are left out, since a heavy win or loss is measured in standard points.
        """
        rows, _ = await self._standings.page(player, Cursor(finished=True), RECENT_GAMES)
        sound = [r for r in rows if _rung(r) in levels.LADDER and isinstance(r.totals, list)]
        counted = [row for row in sound if row.counted and not row.shared]
        if not counted or counted[0].game_id != game_id:
            return None
        return levels.suggested(
            [levels.Result(_rung(row), row.seat, row.totals, row.resigned) for row in counted]
        )


def _rung(standing: Any) -> levels.Rung:
    return levels.Rung(standing.level, standing.strength or FULL_STRENGTH)
