"""The review of a whole game, and how a player's reviewed games have gone over time."""

from coeurs.api import clock
from coeurs.api.models.progress import RECENT_GAMES, Progress, ReviewedGame, ThemeCount
from coeurs.api.services.coach import Coach
from coeurs.api.services.room import Room
from coeurs.api.services.tasks import SharedWork, Tasks
from coeurs.api.storage.progress import StoredProgress
from coeurs.api.storage.reviews import Findings
from coeurs.api.tables.secrecy import check_unsealed
from coeurs.bots.review import accuracy
from coeurs.bots.themes import Theme
from coeurs.engine.rules import Rules


class PlayerProgress:
    def __init__(self, stored: StoredProgress, coach: Coach, tasks: Tasks) -> None:
        self._stored, self._coach = stored, coach
        self._reviews = SharedWork[tuple[str, str, int, bool], list[Findings]](tasks)

    async def review_game(self, room: Room, player: str) -> list[Findings]:
        """The findings on each finished hand. A game that is over for the player is noted."""
        check_unsealed(table := room.table)
        game_id, hands = table.settings.id, len(table.game.finished)
        over = table.game.winner is not None or table.seat_of(player) in table.attendance.resigned

        async def work() -> list[Findings]:
            found = [await self._coach.review(room, player, n + 1) for n in range(hands)]
            figure = accuracy_of(found, table.settings.rules)
            # A retry repeats the choices of another game, which must not count twice.
            if over and not table.settings.retried and figure is not None:
                await self._stored.note(player, game_id, figure)
            return found

        return await self._reviews.result((game_id, player, hands, over), work)

    async def overview(self, player: str) -> Progress:
        games = await self._stored.latest(player, RECENT_GAMES)
        rows = await self._stored.themes(player, [game.game_id for game in games])
        counts = [ThemeCount(**row._asdict()) for row in rows]
        return Progress(
            games=[
                ReviewedGame(id=game_id, accuracy=figure, ended_at=clock.moment(ended_at))
                for game_id, figure, ended_at in reversed(games)
            ],
            themes=counts,
            lesson=next((each.theme for each in counts if each.theme is not Theme.OTHER), None),
        )


def accuracy_of(hands: list[Findings], rules: Rules) -> float | None:
    figure = accuracy([verdict for findings in hands for verdict in findings.verdicts], rules)
    return None if figure is None else round(figure, 4)
