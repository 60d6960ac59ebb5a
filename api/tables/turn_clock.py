"""The turn clock, by which the server itself covers whoever keeps a table waiting."""

from coeurs.api.tables.attendance import Act, SeatChange
from coeurs.api.tables.table import Table, extend
from coeurs.bots import Level, choose

LONGEST_HALT_SECONDS = 60


def turn_ends_at(table: Table) -> list[int | None]:
    """For each seat, when its time runs out, if its clock is running."""
    settings, attendance = table.settings, table.attendance
    ends = list[int | None]([None] * len(table.seats))
    someone_waits = settings.plays_on or len(attendance.arrivals) > 1
    if settings.turn_seconds and attendance.started and someone_waits:
        for seat in table.game.waiting_for:
            if seat in attendance.arrivals and seat not in attendance.covered:
                ends[seat] = attendance.due_at[seat] + 1000 * settings.turn_seconds
    return ends


def with_late_covered(table: Table) -> Table:
    """The limit on comings and goings does not apply, or reaching it would stop the clock."""
    ends = enumerate(turn_ends_at(table))
    return covered(table, [seat for seat, end in ends if end is not None and end <= table.now])


def halt_ends_at(table: Table) -> int | None:
    """A deserted table that plays on waits a turn for each hand, in case the network was down."""
    settings, waiting = table.settings, table.game.waiting_for
    if not (settings.plays_on and settings.turn_seconds and waiting and table.halted):
        return None
    seconds = min(settings.turn_seconds, LONGEST_HALT_SECONDS)
    return table.attendance.due_at[waiting[0]] + 1000 * seconds


def with_halt_ended(table: Table) -> Table:
    """Once a hand has its first move, the computers go on to its end."""
    if (end := halt_ends_at(table)) is None or end > table.now:
        return table
    return _with_hards_move(table, table.game.waiting_for[0])


def covered(table: Table, seats: list[int]) -> Table:
    """Under a clock, the moves that these seats owe wait neither for Expert nor for a halt.

    In such a wait one could come back for a whole new turn, and so stall for ever.
    """
    for seat in seats:
        table = extend(table, SeatChange(seat, Act.COVERED))
    settings, attendance = table.settings, table.attendance
    goes_on = attendance.started and (settings.plays_on or not attendance.deserted)
    for seat in table.game.waiting_for if settings.turn_seconds and goes_on else ():
        if seat in seats and (settings.level is Level.EXPERT or table.halted):
            table = _with_hards_move(table, seat)
    return table


def _with_hards_move(table: Table, seat: int) -> Table:
    known = table.position(seat)
    return extend(table, known.move(choose(known, Level.HARD)))
