"""Rated games, ratings, and the boards of the players who choose to be listed."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    for table, column in ("games", "rated"), ("standings", "rated"), ("players", "listed"):
        op.add_column(
            table, sa.Column(column, sa.Boolean, nullable=False, server_default=sa.false())
        )
    in_play = sa.text("rated AND NOT finished AND NOT waiting")
    op.create_index(
        "ix_standings_rated",
        "standings",
        ["game_id"],
        sqlite_where=in_play,
        postgresql_where=in_play,
    )
    _create("ratings", [], *_skill())
    _create(
        "rating_changes",
        ["game_id"],
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("place", sa.SmallInteger, nullable=False),
        sa.Column("gave_up", sa.Boolean, nullable=False),
        sa.Column("change", sa.Integer, nullable=False),
        *_skill(),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_rating_changes_game_id"),
    )
    _create(
        "board_lines",
        ["board"],
        sa.Column("board", sa.Text, nullable=False),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("game_id", sa.Text),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_board_lines_game_id"),
    )
    for table, columns in (
        ("rating_changes", ["game_id"]),
        ("board_lines", ["game_id"]),
        ("board_lines", ["board", "score", "player_id"]),
    ):
        op.create_index("_".join(["ix", table, *columns]), table, columns)


def _skill() -> list[sa.schema.SchemaItem]:
    kinds = {"mu": sa.Double, "sigma": sa.Double, "games": sa.Integer}
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _create(name: str, rest_of_key: list[str], *items: sa.schema.SchemaItem) -> None:
    op.create_table(
        name,
        sa.Column("player_id", sa.Text, nullable=False),
        *items,
        sa.PrimaryKeyConstraint("player_id", *rest_of_key, name=f"pk_{name}"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=f"fk_{name}_player_id"),
        sqlite_with_rowid=False,
    )
