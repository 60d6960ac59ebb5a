"""A game may have a turn clock, whose next deadline any server can find."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("games", sa.Column("turn_seconds", sa.Integer))
    op.add_column(
        "games", sa.Column("plays_on", sa.Boolean, nullable=False, server_default=sa.false())
    )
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
