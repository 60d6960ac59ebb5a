"""The tables as they stand today. A change here needs a migration, and a test checks that."""

import sqlalchemy as sa

from coeurs.api.storage.damage import LenientDate, LenientJson

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)


def _sparse_index(column: str) -> sa.Index:
    """For a column that is null in nearly every row."""
    filled = sa.text(f"{column} IS NOT NULL")
    return sa.Index(None, column, sqlite_where=filled, postgresql_where=filled)


# Times are milliseconds since 1970 in UTC, which every database stores and compares alike.

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.Column("name", sa.Text),
    sa.Column("used_at", sa.BigInteger),  # Null until a use at least an hour after its creation.
    sa.Column("erased_at", sa.BigInteger),  # The row stays until the last of their games is erased.
    sa.Column("listed", sa.Boolean, nullable=False, server_default=sa.false()),
    _sparse_index("erased_at"),
)

tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), nullable=False, index=True),
)

# A player has at most one code of each kind.
codes = sa.Table(
    "codes",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("kind", sa.Text, primary_key=True),
    sa.Column("digest", sa.Text, nullable=False, unique=True),
    sa.Column("expires_at", sa.BigInteger),
)

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("level", sa.Text, nullable=False),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("rules", LenientJson, nullable=False),
    sa.Column("chosen_deals", sa.Boolean, nullable=False),
    sa.Column("daily", LenientDate),
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.Column("practice", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("rated", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("deals", LenientJson, nullable=False, server_default="[]"),  # In PBN.
    sa.Column("first_pass", sa.Text, nullable=False, server_default="left"),
    sa.Column("cover_after", sa.Integer),  # In seconds. Only a table for friends has it.
    sa.Column("wait_for_absent", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("turn_seconds", sa.Integer),
    sa.Column("plays_on", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("fill_after", sa.Integer),  # In seconds. Only a public table has it.
    sa.Column("quick", sa.Boolean, nullable=False, server_default=sa.false()),
    # These two are no foreign keys, since an earlier game may be erased while a later one stays.
    sa.Column("previous_id", sa.Text),
    sa.Column("first_id", sa.Text),
    sa.Column("retried", LenientJson),  # A hand's number, and the score to beat in it.
    sa.Column("used_at", sa.BigInteger),  # As for players.
    sa.Column("strength", sa.SmallInteger),  # Null for Expert in full, and for the other levels.
    sa.Column("tournament", sa.Text),  # No foreign key, since a game may outlive its tournament.
    sa.Column("round", sa.SmallInteger),
    sa.Column("table_number", sa.Integer),
    sa.Index(None, "first_id", "created_at"),
)

# A row for each game with a turn clock. It is apart from `games`, since every move rewrites it.
deadlines = sa.Table(
    "deadlines",
    metadata,
    sa.Column("game_id", sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("due_at", sa.BigInteger),  # Null while time alone can change nothing.
    _sparse_index("due_at"),
)

public_lobbies = sa.Table(
    "public_lobbies",
    metadata,
    sa.Column("game_id", sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("created_at", sa.BigInteger, nullable=False, index=True),
    # True or null. Being unique, it brings together people who ask at once on different servers.
    sa.Column("quick", sa.Boolean, unique=True),
)

invites = sa.Table(
    "invites",
    metadata,
    sa.Column("game_id", sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("given_for", sa.Text),  # The game that its link names, once that has been erased.
    _sparse_index("given_for"),
)

watchers = sa.Table(
    "watchers",
    metadata,
    sa.Column("game_id", sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True, index=True),
    sa.Column("wish", sa.Text),
    sa.Column("declined", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("came_at", sa.BigInteger, nullable=False),
)

seats = sa.Table(
    "seats",
    metadata,
    sa.Column("game_id", sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("seat", sa.SmallInteger, primary_key=True),
    sa.Column("level", sa.Text),
    sa.Column("player_id", sa.ForeignKey("players.id")),
    sa.Column("name", sa.Text),
    # The game's date again, so that a constraint can hold a player to one game a day.
    sa.Column("daily", LenientDate),
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.UniqueConstraint("player_id", "daily"),
    sa.Index(None, "player_id", "created_at"),
    sqlite_with_rowid=False,
)

# The log is append-only. Its key is what stops two writers from both making the next move.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column("game_id", sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("seat", sa.SmallInteger, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

# The first `length` entries of a finished game, in place of their rows. A trigger on `entries`
# refuses a number that is packed here, as the key did while the row was there.
packed_logs = sa.Table(
    "packed_logs",
    metadata,
    sa.Column("game_id", sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("length", sa.Integer, nullable=False),
    sa.Column("movers", sa.Integer, nullable=False),  # A bit for each seat that has moved a card.
    sa.Column("content", sa.LargeBinary, nullable=False),
)

# Finished games that wait to be packed. With the log's length in the key, a later entry can queue
# its game again whether or not it is still here.
packing_queue = sa.Table(
    "packing_queue",
    metadata,
    sa.Column("game_id", sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("length", sa.Integer, primary_key=True),
    sqlite_with_rowid=False,
)

RATED_IN_PLAY = "rated AND NOT finished AND NOT waiting"
"""SQLite uses an index on these standings only for a query that says it in the same words."""

# A person's game as of its last finished hand. It follows from the log, and is committed with it.
standings = sa.Table(
    "standings",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("game_id", sa.ForeignKey("games.id"), primary_key=True, index=True),
    sa.Column("seat", sa.SmallInteger, nullable=False),
    sa.Column("level", sa.Text, nullable=False),
    sa.Column("counted", sa.Boolean, nullable=False),
    # The date of a daily game that was begun in time for a place and a streak.
    sa.Column("ranked_on", LenientDate, index=True),
    sa.Column("finished", sa.Boolean, nullable=False),
    sa.Column("won", sa.Boolean, nullable=False),
    sa.Column("hands", sa.Integer, nullable=False),
    sa.Column("points", sa.Integer, nullable=False),
    sa.Column("moons", sa.Integer, nullable=False),
    sa.Column("queens", sa.Integer, nullable=False),
    sa.Column("totals", LenientJson, nullable=False),
    sa.Column("updated_at", sa.BigInteger, nullable=False),
    sa.Column("waiting", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("shared", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("covered", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("resigned", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("variant", sa.Text),  # The name of its kind of variant, if it is one.
    sa.Column("strength", sa.SmallInteger),  # As for games.
    sa.Column("rated", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Index(
        "ix_standings_rated",
        "game_id",
        sqlite_where=sa.text(RATED_IN_PLAY),
        postgresql_where=sa.text(RATED_IN_PLAY),
    ),
    sa.Index("ix_standings_listed", "player_id", "finished", "updated_at", "game_id"),
    sqlite_with_rowid=False,
)


def _skill() -> list[sa.schema.SchemaItem]:
    kinds = {"mu": sa.Double, "sigma": sa.Double, "games": sa.Integer}
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


ratings = sa.Table(
    "ratings",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    *_skill(),
    sqlite_with_rowid=False,
)

# A rating as each game left it. The key is what stops a game from counting twice.
rating_changes = sa.Table(
    "rating_changes",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("game_id", sa.ForeignKey("games.id"), primary_key=True, index=True),
    sa.Column("place", sa.SmallInteger, nullable=False),
    sa.Column("gave_up", sa.Boolean, nullable=False),
    sa.Column("change", sa.Integer, nullable=False),
    *_skill(),
    sqlite_with_rowid=False,
)

# These follow from the ratings and standings of the players who are listed.
board_lines = sa.Table(
    "board_lines",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("board", sa.Text, primary_key=True),  # The leaderboard, or a daily game's date.
    sa.Column("score", sa.Integer, nullable=False),  # The lowest comes first.
    sa.Column("game_id", sa.ForeignKey("games.id"), index=True),  # The daily game.
    sa.Index(None, "board", "score", "player_id"),
    sqlite_with_rowid=False,
)

pars = sa.Table(
    "pars",
    metadata,
    sa.Column("daily", sa.Date, primary_key=True),
    sa.Column("outcome", sa.JSON, nullable=False),
)

reviews = sa.Table(
    "reviews",
    metadata,
    sa.Column("game_id", sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("hand", sa.Integer, primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True, index=True),
    sa.Column("findings", sa.JSON, nullable=False),
)

# These two follow from the reviews, and spare a player's lists the reading of them all.

mistakes = sa.Table(
    "mistakes",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("game_id", sa.ForeignKey("games.id"), primary_key=True, index=True),
    sa.Column("hand", sa.Integer, primary_key=True),
    sa.Column("decision", sa.SmallInteger, primary_key=True),  # Its index in the hand's review.
    sa.Column("cost", sa.Float, nullable=False),  # 0 if it cost only chances of winning.
    sa.Column("theme", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

accuracies = sa.Table(
    "accuracies",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("game_id", sa.ForeignKey("games.id"), primary_key=True, index=True),
    sa.Column("accuracy", sa.Float, nullable=False),
    sqlite_with_rowid=False,
)

puzzle_attempts = sa.Table(
    "puzzle_attempts",
    metadata,
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True),
    sa.Column("puzzle_id", sa.Text, primary_key=True),
    sa.Column("solved", sa.Boolean, nullable=False),
    sa.Column("answered_at", sa.BigInteger, nullable=False),
)

tournaments = sa.Table(
    "tournaments",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("format", sa.Text, nullable=False),
    sa.Column("organiser_id", sa.ForeignKey("players.id"), index=True),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("level", sa.Text, nullable=False),
    sa.Column("strength", sa.SmallInteger, nullable=False),
    sa.Column("rules", LenientJson, nullable=False),
    sa.Column("rounds", sa.SmallInteger, nullable=False),
    sa.Column("turn_seconds", sa.Integer),
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.Column("closes_at", sa.BigInteger, nullable=False),
    sa.Column("closed", sa.Boolean, nullable=False),
    sa.Column("round", sa.SmallInteger, nullable=False),
    # Placings and hands note the revision that added them, so a server reads only what is new.
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Index(None, "closed", "closes_at"),
)

# Results belong to an entrant's number, and so stay when their player and their games are erased.
entrants = sa.Table(
    "entrants",
    metadata,
    sa.Column("tournament_id", sa.ForeignKey("tournaments.id"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id")),
    sa.Column("name", sa.Text),
    sa.Column("removed", sa.Boolean, nullable=False),
    sa.UniqueConstraint("player_id", "tournament_id"),
)

placings = sa.Table(
    "placings",
    metadata,
    sa.Column("tournament_id", sa.ForeignKey("tournaments.id"), primary_key=True),
    sa.Column("entrant", sa.Integer, primary_key=True),
    sa.Column("round", sa.SmallInteger, primary_key=True),
    sa.Column("table_number", sa.Integer, nullable=False),
    sa.Column("seat", sa.SmallInteger, nullable=False),
    sa.Column("game_id", sa.Text, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sqlite_with_rowid=False,
)

# Committed with the hand's last card. The key is what stops a hand from counting twice.
tournament_hands = sa.Table(
    "tournament_hands",
    metadata,
    sa.Column("tournament_id", sa.ForeignKey("tournaments.id"), primary_key=True),
    sa.Column("round", sa.SmallInteger, primary_key=True),
    sa.Column("table_number", sa.Integer, primary_key=True),
    sa.Column("hand", sa.SmallInteger, primary_key=True),
    sa.Column("scores", sa.JSON, nullable=False),
    sa.Column("own_seats", sa.JSON, nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Index(None, "tournament_id", "revision"),
    sqlite_with_rowid=False,
)

# What each seat scored when Expert had one seat's cards.
tournament_pars = sa.Table(
    "tournament_pars",
    metadata,
    sa.Column("tournament_id", sa.ForeignKey("tournaments.id"), primary_key=True),
    sa.Column("round", sa.SmallInteger, primary_key=True),
    sa.Column("hand", sa.SmallInteger, primary_key=True),
    sa.Column("seat", sa.SmallInteger, primary_key=True),
    sa.Column("scores", sa.JSON, nullable=False),
)

# Used on SQLite alone: a row tells the server that `coeurs admin` has changed something.
nudges = sa.Table("nudges", metadata, sa.Column("id", sa.Text, primary_key=True))

# These two are used on PostgreSQL alone, and hold nothing that a backup needs.

servers = sa.Table(
    "servers",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("last_commit", sa.BigInteger, nullable=False),
    sa.Column("seen_at", sa.BigInteger, nullable=False),
)

presence = sa.Table(
    "presence",
    metadata,
    sa.Column("game_id", sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), primary_key=True, index=True),
    sa.Column("server_id", sa.Text, primary_key=True),
    sa.Column("left_at", sa.BigInteger),
)
