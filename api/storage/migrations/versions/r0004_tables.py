"""Tables for friends: their patience, their invites, and how they count."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("games", sa.Column("cover_after", sa.Integer))
    for flag in "waiting", "shared", "covered":
        op.add_column(
            "standings", sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.create_table(
        "invites",
        sa.Column("game_id", sa.Text, nullable=False),
        sa.Column("digest", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("game_id", "digest", name="pk_invites"),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], name="fk_invites_game_id"),
    )
