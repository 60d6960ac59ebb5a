"""Expert has strengths. Null is the full one, as in every earlier game."""

import sqlalchemy as sa
from alembic import op

revision = "0014"
down_revision = "0013"


def upgrade() -> None:
    for table in "games", "standings":
        op.add_column(table, sa.Column("strength", sa.SmallInteger))
