"""What a tournament's game keeps back, since other people have the same cards still to play."""

from coeurs.api.models.problems import Code
from coeurs.api.refusals import RefusalError
from coeurs.api.refusals.tournaments import NO_REVIEW_YET
from coeurs.api.tables.table import Table
from coeurs.engine.words import Text


def is_sealed(table: Table) -> bool:
    """Whether the game belongs to a tournament that has not closed."""
    return table.settings.tournament is not None and not table.attendance.closed


def check_unsealed(table: Table) -> None:
    if is_sealed(table):
        raise RefusalError(Code.FORBIDDEN, NO_REVIEW_YET)


def check_no_tournament(table: Table, refusal: Text) -> None:
    """For what a tournament's game never allows, even after closing."""
    if table.settings.tournament:
        raise RefusalError(Code.FORBIDDEN, refusal)
