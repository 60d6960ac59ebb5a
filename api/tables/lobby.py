"""Taking seats before play starts. Each rule gives the next table, or raises RefusalError."""

from functools import reduce

from coeurs.api.models.problems import Code
from coeurs.api.refusals import RefusalError
from coeurs.api.tables import patience, public
from coeurs.api.tables.attendance import Act, SeatChange
from coeurs.api.tables.presence import Presence
from coeurs.api.tables.seating import check_host, check_waiting, reclaim, reseated, sat_down
from coeurs.api.tables.table import EMPTY, Seat, Settings, Table, extend, new_table
from coeurs.engine.words import Text

_SEATS_CHANGED = Text(
    "The seats have changed meanwhile. Look again.", "Les places ont changé entre-temps."
)
_NOT_FREE = Text("That seat is not free.", "Cette place n’est pas libre.")
_FIRST_COME = Text(
    "At a public table, nobody can be moved or sent away.",
    "À une table publique, on ne peut ni déplacer ni renvoyer quelqu’un.",
)
_NOBODY_TO_REMOVE = Text(
    "You can free only another person’s seat.",
    "Vous ne pouvez libérer que la place d’une autre personne.",
)


def opened(settings: Settings, seats: tuple[Seat, ...], host: int = 0) -> Table:
    """A new table. The log of one for friends begins with its people joining, the host first."""
    table = new_table(settings, seats)
    if not settings.for_friends:
        return table
    for seat, _ in sorted(table.people(), key=lambda person: person[0] != host):
        table = extend(table, SeatChange(seat, Act.JOINED))
    return table if table.open_seats else _started(table, host)


def free_seat(
    table: Table, now: int, returning_to: int | None = None, wanted: int | None = None
) -> int:
    """Someone from the last game has their own seat if it is open, or else any other.

    The host may have swapped seats, so any held seat is for anyone who had one held.
    """
    table.check_seats("seat", wanted)
    held = patience.held_seats(table, now)
    expected = returning_to is not None and SeatChange(returning_to, Act.HELD) in table.log
    for seat in sorted(table.open_seats, key=lambda seat: (seat != returning_to, seat in held)):
        if wanted in (None, seat) and (seat not in held or expected):
            return seat
    raise RefusalError(Code.TABLE_FULL, None if wanted is None else _NOT_FREE)


def join(
    table: Table,
    person: Seat,
    presence: Presence,
    returning_to: int | None = None,
    wanted: int | None = None,
) -> Table:
    if person.player and table.has(person.player):
        return reclaim(table, person.player)
    table = without_absent_guests(table, presence)
    seat = free_seat(table, table.now, returning_to, wanted)
    return _started_if_ready(sat_down(table, seat, person), presence, seat)


def leave(table: Table, player: str) -> Table:
    seat = table.seat_of(player)
    check_waiting(table)
    return _vacated(table, seat)


def start(table: Table, player: str, presence: Presence) -> Table:
    seat = table.seat_of(player)
    if seat != table.attendance.first_come:
        check_host(table, seat, presence)
    if table.attendance.started:
        return table
    table = without_absent_guests(table, presence)
    return _started(table._replace(seats=filled(table)), seat)


def free(table: Table, player: str, seat: int, version: int | None, presence: Presence) -> Table:
    """The host gives another person's seat back to the lobby."""
    table.check_seats("seat", seat)
    _check_rearranging(table, player, version, presence)
    if table.seats[seat].player in (None, player):
        raise RefusalError(Code.FORBIDDEN, _NOBODY_TO_REMOVE)
    return _vacated(table, seat)


def swap(
    table: Table, player: str, seats: tuple[int, int], version: int | None, presence: Presence
) -> Table:
    table.check_seats("seats", *seats)
    _check_rearranging(table, player, version, presence)
    one, other = seats
    if one == other:
        return table
    swapped = reseated(reseated(table, one, table.seats[other]), other, table.seats[one])
    return extend(swapped, SeatChange(one, Act.SWAPPED, str(other)))


def tidied(table: Table, presence: Presence) -> Table:
    """What a lobby does by itself: it frees absent guests' seats, and starts once all are there."""
    if table.attendance.started or (host := patience.host(table, presence, table.now)) is None:
        return table
    table = without_absent_guests(table, presence)
    if (due := public.starts_at(table)) is not None and due <= table.now:
        return _started(table._replace(seats=filled(table)), table.attendance.arrivals[0])
    return _started_if_ready(table, presence, host)


def without_absent_guests(table: Table, presence: Presence) -> Table:
    """Among friends the first to come keeps their seat: sending the link means leaving the page."""
    if table.attendance.started:
        return table
    if table.settings.public:
        gone = public.gone(table, presence)
    else:
        guests = table.attendance.arrivals[1:]
        gone = [seat for seat in guests if patience.has_gone(table, presence, seat, table.now)]
    return reduce(_vacated, gone, table)


def filled(table: Table) -> tuple[Seat, ...]:
    return tuple(Seat(table.settings.level) if seat == EMPTY else seat for seat in table.seats)


def _check_rearranging(table: Table, player: str, version: int | None, presence: Presence) -> None:
    seat = table.seat_of(player)
    check_waiting(table)
    if table.settings.public:
        raise RefusalError(Code.FORBIDDEN, _FIRST_COME)
    check_host(table, seat, presence)
    table.check_reached(version)
    if version is not None and version < table.version:
        raise RefusalError(Code.STALE_VERSION, _SEATS_CHANGED)
    table.check_room_for_comings()


def _vacated(table: Table, seat: int) -> Table:
    return extend(reseated(table, seat, EMPTY), SeatChange(seat, Act.LEFT))


def _started_if_ready(table: Table, presence: Presence, seat: int) -> Table:
    dropped = (patience.has_dropped(table, presence, each) for each in table.attendance.arrivals)
    if table.open_seats or (table.settings.wait_for_absent and any(dropped)):
        return table
    return _started(table, seat)


def _started(table: Table, seat: int) -> Table:
    return extend(table, SeatChange(seat, Act.STARTED))
