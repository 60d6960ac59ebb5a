"""The tables as they stand today. A change here needs a migration, and a test checks that."""

import sqlalchemy as sa

metadata = sa.MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
        "uq": "uq_%(table_name)s_%(column_0_N_name)s",
        "ix": "ix_%(table_name)s_%(column_0_N_name)s",
    }
)

# Times are milliseconds since 1970 in UTC, which every database stores and compares alike.

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("created_at", sa.BigInteger, nullable=False),
)

tokens = sa.Table(
    "tokens",
    metadata,
    sa.Column("digest", sa.Text, primary_key=True),
    sa.Column("player_id", sa.ForeignKey("players.id"), nullable=False, index=True),
)

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("level", sa.Text, nullable=False),
    sa.Column("seed", sa.Text, nullable=False),
    sa.Column("rules", sa.JSON, nullable=False),
    sa.Column("chosen_deals", sa.Boolean, nullable=False),
    sa.Column("daily", sa.Date),
    sa.Column("created_at", sa.BigInteger, nullable=False),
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
    sa.Column("daily", sa.Date),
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
