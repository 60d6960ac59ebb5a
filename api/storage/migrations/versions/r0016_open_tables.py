"""A game may be public, and have a turn clock, whose next deadline any server can find."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    for seconds, flag in ("turn_seconds", "plays_on"), ("fill_after", "quick"):
        op.add_column("games", sa.Column(seconds, sa.Integer))
        op.add_column(
            "games", sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.create_table(
        "public_lobbies",
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("quick", sa.Boolean),
        sa.PrimaryKeyConstraint("game_id", name="pk_public_lobbies"),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_public_lobbies_game_id"),
        sa.UniqueConstraint("quick", name="uq_public_lobbies_quick"),
    )
    op.create_index("ix_public_lobbies_created_at", "public_lobbies", ["created_at"])
    op.create_table(
        "deadlines",
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("due_at", sa.BigInteger),
        sa.PrimaryKeyConstraint("game_id", name="pk_deadlines"),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_deadlines_game_id"),
    )
    few = sa.text("due_at IS NOT NULL")
    op.create_index(
        "ix_deadlines_due_at", "deadlines", ["due_at"], sqlite_where=few, postgresql_where=few
    )
