"""The services of one server, put together, and what they hear from the other servers."""

from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, closing

from coeurs.api.services.boards import Boards
from coeurs.api.services.coach import Coach
from coeurs.api.services.daily import DailyGames
from coeurs.api.services.deadlines import LOOK_SECONDS, Deadlines
from coeurs.api.services.expiry import RENEW_SECONDS, SWEEP_SECONDS, Expiry, Usage
from coeurs.api.services.games import Games
from coeurs.api.services.me import OwnRecords
from coeurs.api.services.players import Players
from coeurs.api.services.pool import Pool
from coeurs.api.services.practice import Practice
from coeurs.api.services.progress import PlayerProgress
from coeurs.api.services.public_tables import PublicSeating
from coeurs.api.services.puzzles import Puzzles
from coeurs.api.services.ratings import Ratings
from coeurs.api.services.reactions import Reactions
from coeurs.api.services.rooms import Rooms
from coeurs.api.services.tables import FriendsTables
from coeurs.api.services.tasks import Tasks
from coeurs.api.services.tournament_results import TournamentResults
from coeurs.api.services.tournaments import CLOSING_SECONDS, Tournaments
from coeurs.api.services.upkeep import Upkeep
from coeurs.api.services.watchers import Watchers
from coeurs.api.storage.drivers.backend import Notice
from coeurs.api.storage.drivers.database import open_database
from coeurs.api.storage.store import Store
from coeurs.api.tables.retention import FOR_EVER, Retention
from coeurs.bots import warm_up

HOT_GAMES = 4_000
ERASING_REST_SECONDS = 5
PACKING_REST_SECONDS = 5


class Service:
    def __init__(
        self,
        store: Store,
        pool: Pool,
        hot_games: int = HOT_GAMES,
        club_password: str | None = None,
        retention: Retention = FOR_EVER,
        public_tables: bool = True,
        boards: bool = True,
    ) -> None:
        self._store, self._pool, self._tasks = store, pool, Tasks()
        self._rooms = Rooms(store, pool, self._tasks, hot_games)
        is_club = club_password is not None
        self.upkeep, self.usage = Upkeep(), Usage(store)
        self.players = Players(store.accounts, self._rooms.outdate_for, club_password)
        self.games = Games(store.games, self._rooms, self.players, pool, self.usage)
        self.tables = FriendsTables(store.tables, self._rooms, self.players, self.games)
        self.public = PublicSeating(
            store.public_tables, self._rooms, self.players, self.games, public_tables, is_club
        )
        self.watchers = Watchers(store.watchers, self.players)
        self.reactions = Reactions()
        self.daily = DailyGames(store.daily, self.games, pool, self._tasks)
        self.coach = Coach(store.reviews, pool, self._tasks)
        self.practice = Practice(store.standings, self.games, self.players, pool)
        self.progress = PlayerProgress(store.progress, self.coach, self._tasks)
        self.puzzles = Puzzles(store)
        self.tournaments = Tournaments(
            store.tournaments, self._rooms, self.games, self.players, self._tasks
        )
        self.tournament_results = TournamentResults(store, self.tournaments, pool, self._tasks)
        self.ratings = Ratings(store.ratings, self._rooms)
        self.boards = Boards(store.boards, members_only=is_club, shown=boards)
        self.me = OwnRecords(store, self._rooms, self.players, self.ratings)
        self.upkeep.add(self.me.go_on_erasing, ERASING_REST_SECONDS)
        self.upkeep.add(store.packing.pack_some, PACKING_REST_SECONDS)
        self.upkeep.add(self.ratings.end_abandoned)
        self.upkeep.add(Deadlines(store.deadlines, self._rooms).meet_some, LOOK_SECONDS)
        self.upkeep.add(self.tournaments.close_overdue, CLOSING_SECONDS)
        self.upkeep.add(self.usage.renew, RENEW_SECONDS)
        self.upkeep.add(Expiry(store, retention, self._hear).step, SWEEP_SECONDS)
        self._tasks.start(store.listen(self._hear))
        self._tasks.start(store.nudges.listen(self._hear))
        self._tasks.start(self.upkeep.run())

    async def check(self) -> None:
        """Raises StorageError or RefusalError unless the database and the pool are at work."""
        await self._store.check()
        self._pool.check()

    async def aclose(self) -> None:
        await self._tasks.aclose()

    def _hear(self, notice: Notice) -> None:
        """Another server's news. Any that a later release may send is passed over."""
        match notice:
            case ["log", game_id, length] if room := self._rooms.in_memory(game_id):
                if length > len(room.table.log):
                    room.outdate()
            case ["presence" | "removed", game_id] if room := self._rooms.in_memory(game_id):
                room.outdate()
            case ["news", game_id, message, seat] if room := self._rooms.in_memory(game_id):
                room.tell(message, seat)
            case ["closed", tournament_id]:
                self._rooms.outdate_tournament(tournament_id)
            case ["renamed", player]:
                self._rooms.outdate_for(player)
            case ["deleted", player]:
                self.me.forget(player)
            case ["missed"]:
                self.players.forget_all()
                self._rooms.outdate_all()


@asynccontextmanager
async def open_service(
    database_url: str,
    pool_size: int,
    club_password: str | None = None,
    retention: Retention = FOR_EVER,
    public_tables: bool = True,
    boards: bool = True,
) -> AsyncIterator[Service]:
    async with open_database(database_url) as database:
        with closing(Pool(pool_size, warm_up)) as pool:
            async with aclosing(
                Service(
                    Store(database),
                    pool,
                    HOT_GAMES,
                    club_password,
                    retention,
                    public_tables,
                    boards,
                )
            ) as service:
                yield service
