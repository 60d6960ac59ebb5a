"""Who plays a seat during the game. Each rule gives the next table, or raises RefusalError."""

from coeurs.api.models.problems import Code
from coeurs.api.refusals import RefusalError
from coeurs.api.tables import patience, turn_clock
from coeurs.api.tables.attendance import Act, SeatChange
from coeurs.api.tables.presence import Presence, Watcher
from coeurs.api.tables.table import Seat, Table, extend
from coeurs.engine.words import Text

_HOST_ONLY = Text("Only the host can do that.", "Seul l’hôte peut le faire.")
_STARTED = Text("The game has already started.", "La partie a déjà commencé.")
_NOT_STARTED = Text("The game has not started yet.", "La partie n’a pas encore commencé.")
_RESIGNED = Text("You have resigned this game.", "Vous avez abandonné cette partie.")
_NOBODY_TO_COVER = Text(
    "A computer can only cover another person’s seat.",
    "L’ordinateur ne peut remplacer qu’une autre personne.",
)
_TOO_SOON = Text(
    "A seat can be covered once its player has been away or idle for {seconds} s.",
    "On ne peut remplacer quelqu’un qu’après {seconds} s d’absence ou d’inactivité.",
)
_BY_THE_CLOCK = Text(
    "At this table, only the turn clock has a seat covered.",
    "À cette table, seule la pendule fait remplacer quelqu’un.",
)
_ALONE = Text(
    "Nobody is waiting for you in a solo game.", "Personne ne vous attend dans une partie en solo."
)
_NOT_ASKING = Text(
    "That person is no longer asking for a seat.", "Cette personne ne demande plus de place."
)
_NO_COMPUTER = Text(
    "That seat is not a computer’s to give.", "Cette place n’est pas à céder par un ordinateur."
)


def check_waiting(table: Table) -> None:
    if table.attendance.started:
        raise RefusalError(Code.WRONG_PHASE, _STARTED)


def check_playing(table: Table, seat: int) -> None:
    """Whether the game is under way, and the seat still its person's."""
    if not table.attendance.started:
        raise RefusalError(Code.WRONG_PHASE, _NOT_STARTED)
    if table.game.winner is not None:
        raise RefusalError(Code.GAME_OVER)
    if seat in table.attendance.resigned:
        raise RefusalError(Code.FORBIDDEN, _RESIGNED)


def check_host(table: Table, seat: int, presence: Presence) -> None:
    if seat != patience.host(table, presence, table.now):
        raise RefusalError(Code.FORBIDDEN, _HOST_ONLY)


def cover(table: Table, player: str, seat: int, presence: Presence) -> Table:
    own = table.seat_of(player)
    table.check_seats("seat", seat)
    check_playing(table, own)
    if seat == own or seat not in table.attendance.arrivals:
        raise RefusalError(Code.FORBIDDEN, _NOBODY_TO_COVER)
    if seat in table.attendance.covered:
        return table
    if table.settings.turn_seconds:
        raise RefusalError(Code.FORBIDDEN, _BY_THE_CLOCK)
    if seat not in patience.coverable(table, presence, table.now):
        seconds = table.settings.cover_after or 0
        raise RefusalError(Code.FORBIDDEN, _TOO_SOON.filled(seconds=seconds))
    return _covered(reclaimed(table, own), seat)


def step_away(table: Table, player: str) -> Table:
    seat = table.seat_of(player)
    check_playing(table, seat)
    if not table.settings.for_friends:
        raise RefusalError(Code.FORBIDDEN, _ALONE)
    return table if seat in table.attendance.covered else _covered(table, seat)


def reclaim(table: Table, player: str) -> Table:
    return reclaimed(table, table.seat_of(player))


def reclaimed(table: Table, seat: int) -> Table:
    if seat in table.attendance.covered and table.game.winner is None:
        return extend(table, SeatChange(seat, Act.RECLAIMED))
    return table


def asking(table: Table, player: str, handle: str, presence: Presence) -> Watcher:
    """The watcher whose request for a seat the host is answering."""
    seat = table.seat_of(player)
    check_playing(table, seat)
    check_host(table, seat, presence)
    for watcher in patience.watching(table, presence, table.now):
        if (watcher.handle, watcher.wish) == (handle, "seat"):
            return watcher
    raise RefusalError(Code.NOT_FOUND, _NOT_ASKING)


def admit(table: Table, player: str, handle: str, seat: int | None, presence: Presence) -> Table:
    """The host gives a computer's seat to a watcher: by default, the first such seat."""
    table.check_seats("seat", seat)
    watcher = asking(table, player, handle, presence)
    if not (seats := table.computer_seats):
        raise RefusalError(Code.TABLE_FULL)
    if seat is not None and seat not in seats:
        raise RefusalError(Code.FORBIDDEN, _NO_COMPUTER)
    person = Seat(player=watcher.player, name=watcher.name)
    return sat_down(table, seats[0] if seat is None else seat, person)


def sat_down(table: Table, seat: int, person: Seat) -> Table:
    table.check_room_for_comings()
    return extend(reseated(table, seat, person), SeatChange(seat, Act.JOINED))


def reseated(table: Table, number: int, seat: Seat) -> Table:
    return table._replace(seats=(*table.seats[:number], seat, *table.seats[number + 1 :]))


def _covered(table: Table, seat: int) -> Table:
    table.check_room_for_comings()
    return turn_clock.covered(table, [seat])
