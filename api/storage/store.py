"""The repositories of one database, together."""

from contextlib import suppress

from coeurs.api.storage.accounts import Accounts
from coeurs.api.storage.boards import StoredBoards
from coeurs.api.storage.daily import StoredDaily
from coeurs.api.storage.deadlines import StoredDeadlines
from coeurs.api.storage.drivers.backend import StorageError
from coeurs.api.storage.drivers.database import Database
from coeurs.api.storage.erasing import Erasures
from coeurs.api.storage.expiry import StoredExpiry
from coeurs.api.storage.games import StoredGames
from coeurs.api.storage.nudges import Nudges
from coeurs.api.storage.packing import Packing
from coeurs.api.storage.presence import StoredPresence
from coeurs.api.storage.progress import StoredProgress
from coeurs.api.storage.public_tables import StoredPublicTables
from coeurs.api.storage.puzzles import StoredPuzzles
from coeurs.api.storage.ratings import StoredRatings
from coeurs.api.storage.reviews import StoredReviews
from coeurs.api.storage.standings import Standings
from coeurs.api.storage.tables import StoredTables
from coeurs.api.storage.tournaments import StoredTournaments
from coeurs.api.storage.watchers import StoredWatchers


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.many_servers, self.listen = database.server_id is not None, database.listen
        self.check = database.check
        self.accounts = Accounts(database)
        self.boards = StoredBoards(database)
        self.erasures = Erasures(database)
        self.expiry = StoredExpiry(database)
        self.nudges = Nudges(database)
        self.daily = StoredDaily(database)
        self.deadlines = StoredDeadlines(database)
        self.games = StoredGames(database)
        self.packing = Packing(database, self.games)
        self.presence = StoredPresence(database)
        self.progress = StoredProgress(database)
        self.public_tables = StoredPublicTables(database)
        self.puzzles = StoredPuzzles(database)
        self.ratings = StoredRatings(database)
        self.reviews = StoredReviews(database)
        self.standings = Standings(database)
        self.tables = StoredTables(database)
        self.tournaments = StoredTournaments(database)
        self.watchers = StoredWatchers(database)

    async def tell_others(self, *notice: object) -> None:
        """Pass news that is not stored to any other server. If the database fails, it is lost."""
        if self.many_servers:
            with suppress(StorageError):
                await self._database.execute(notice=notice)
