"""Tournaments, with their entrants, seats and results."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.add_column("games", sa.Column("tournament", sa.Text))
    op.add_column("games", sa.Column("round", sa.SmallInteger))
    op.add_column("games", sa.Column("table_number", sa.Integer))
    op.create_table(
        "tournaments",
        *_needed(id=sa.Text, title=sa.Text, format=sa.Text),
        sa.Column("organiser_id", sa.Text),
        *_needed(seed=sa.Text, level=sa.Text, strength=sa.SmallInteger),
        *_needed(rules=sa.JSON, rounds=sa.SmallInteger),
        sa.Column("turn_seconds", sa.Integer),
        *_needed(created_at=sa.BigInteger, closes_at=sa.BigInteger, closed=sa.Boolean),
        *_needed(round=sa.SmallInteger, revision=sa.Integer),
        sa.PrimaryKeyConstraint("id", name="pk_tournaments"),
        sa.ForeignKeyConstraint(
            ["organiser_id"], ["players.id"], name="fk_tournaments_organiser_id"
        ),
    )
    op.create_index("ix_tournaments_organiser_id", "tournaments", ["organiser_id"])
    op.create_index("ix_tournaments_closed_closes_at", "tournaments", ["closed", "closes_at"])
    op.create_table(
        "entrants",
        *_keyed("entrants", number=sa.Integer),
        sa.Column("player_id", sa.Text),
        sa.Column("name", sa.Text),
        *_needed(removed=sa.Boolean),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_entrants_player_id"),
        sa.UniqueConstraint(
            "player_id", "tournament_id", name="uq_entrants_player_id_tournament_id"
        ),
    )
    op.create_table(
        "placings",
        *_keyed("placings", entrant=sa.Integer, round=sa.SmallInteger),
        *_needed(table_number=sa.Integer, seat=sa.SmallInteger, game_id=sa.Text),
        *_needed(revision=sa.Integer),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tournament_hands",
        *_keyed(
            "tournament_hands", round=sa.SmallInteger, table_number=sa.Integer, hand=sa.SmallInteger
        ),
        *_needed(scores=sa.JSON, own_seats=sa.JSON, revision=sa.Integer),
        sqlite_with_rowid=False,
    )
    op.create_index(
        "ix_tournament_hands_tournament_id_revision",
        "tournament_hands",
        ["tournament_id", "revision"],
    )
    op.create_table(
        "tournament_pars",
        *_keyed(
            "tournament_pars", round=sa.SmallInteger, hand=sa.SmallInteger, seat=sa.SmallInteger
        ),
        *_needed(scores=sa.JSON),
    )


def _needed(**columns: type[sa.types.TypeEngine[Any]]) -> list[sa.schema.SchemaItem]:
    return [sa.Column(name, kind, nullable=False) for name, kind in columns.items()]


def _keyed(table: str, **key: type[sa.types.TypeEngine[Any]]) -> list[sa.schema.SchemaItem]:
    """The key of a table whose rows belong to a tournament."""
    return [
        *_needed(tournament_id=sa.Text, **key),
        sa.PrimaryKeyConstraint("tournament_id", *key, name=f"pk_{table}"),
        sa.ForeignKeyConstraint(
            ["tournament_id"], ["tournaments.id"], name=f"fk_{table}_tournament_id"
        ),
    ]
