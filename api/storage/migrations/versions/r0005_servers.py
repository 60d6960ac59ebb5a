"""The servers that share a database, and who is connected to each."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "servers",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("last_commit", sa.BigInteger, nullable=False),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_servers"),
    )
    op.create_table(
        "presence",
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("server_id", sa.Text, nullable=False),
        sa.Column("left_at", sa.BigInteger),
        sa.PrimaryKeyConstraint("game_id", "player_id", "server_id", name="pk_presence"),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_presence_game_id"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_presence_player_id"),
    )
    op.create_index("ix_presence_player_id", "presence", ["player_id"])
