"""The turn clock, by which the server itself covers whoever keeps a table waiting."""

from coeurs.api.tables.attendance import Act, SeatChange
from coeurs.api.tables.table import Table, extend
from coeurs.bots import Level, choose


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


def covered(table: Table, seats: list[int]) -> Table:
    """Under a clock, the moves that these seats owe do not wait for Expert."""
    for seat in seats:
        table = extend(table, SeatChange(seat, Act.COVERED))
    # Expert takes time, in which one could come back for a whole new turn, and so stall for ever.
    hurried = seats and table.settings.turn_seconds
    for known, level in list(table.computers_due()) if hurried else ():
        if known.seat in seats and level is Level.EXPERT:
            table = extend(table, known.move(choose(known, Level.HARD)))
    return table
