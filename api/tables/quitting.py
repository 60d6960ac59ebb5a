"""Giving a game up: resigning it, or removing it altogether."""

from coeurs.api.models.problems import Code
from coeurs.api.refusals import RefusalError
from coeurs.api.refusals.tournaments import NO_REMOVING
from coeurs.api.tables.attendance import Act, SeatChange
from coeurs.api.tables.seating import check_playing
from coeurs.api.tables.secrecy import check_no_tournament
from coeurs.api.tables.table import Table, extend
from coeurs.engine.words import Text

_NOT_ALONE = Text(
    "A game with other people cannot be removed.",
    "On ne peut pas supprimer une partie jouée avec d’autres personnes.",
)
_RATED = Text("A rated game cannot be removed.", "On ne peut pas supprimer une partie classée.")
_COUNTS = Text(
    "This game counts in your statistics, so it cannot be removed.",
    "Cette partie compte dans vos statistiques : on ne peut pas la supprimer.",
)


def resign(table: Table, player: str) -> Table:
    seat = table.seat_of(player)
    if seat in table.attendance.resigned:
        return table
    check_playing(table, seat)
    return extend(table, SeatChange(seat, Act.RESIGNED))


def check_removable(table: Table, player: str) -> None:
    """Nobody can improve their statistics by removing a game that is going badly."""
    seat = table.seat_of(player)
    check_no_tournament(table, NO_REMOVING)
    if table.among_friends:
        raise RefusalError(Code.FORBIDDEN, _NOT_ALONE)
    if table.settings.rated:
        raise RefusalError(Code.FORBIDDEN, _RATED)
    if table.counts_for(seat) and table.moved[seat]:
        raise RefusalError(Code.FORBIDDEN, _COUNTS)
