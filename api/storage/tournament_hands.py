"""What a tournament learns from its games, in the same commit as their logs."""

from collections.abc import Iterator

import sqlalchemy as sa

from coeurs.api.storage.schema import tournament_hands, tournaments
from coeurs.api.tables.records import own_seats
from coeurs.api.tables.table import Table

REVISED = {"revision": tournaments.c.revision + 1}
"""Setting it locks the row until the commit, so that revisions are committed in their order."""


def scoring(before: Table, after: Table) -> Iterator[sa.Executable]:
    """The hands that have just ended. A resignation is news too, since it may free a table."""
    fixture, known, scores = after.settings.tournament, len(before.game.scores), after.game.scores
    resigned = before.attendance.resigned != after.attendance.resigned
    if not fixture or not (resigned or scores[known:]):
        return
    yield tournaments.update().filter_by(id=fixture.id).values(REVISED)
    for index, own in list(enumerate(own_seats(after)))[known:]:
        row = {
            "round": sa.literal(fixture.round),
            "table_number": sa.literal(fixture.table),
            "hand": sa.literal(index + 1),
            "scores": sa.literal(list(scores[index]), sa.JSON),
            "own_seats": sa.literal(own, sa.JSON),
        }
        # From a query, so that a game whose tournament has been erased adds nothing.
        source = sa.select(tournaments.c.id, tournaments.c.revision, *row.values())
        yield tournament_hands.insert().from_select(
            ["tournament_id", "revision", *row], source.where(tournaments.c.id == fixture.id)
        )
