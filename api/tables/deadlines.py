"""What a table does with nobody asking, and when it next has something to do."""

from coeurs.api.tables import lobby, public, turn_clock
from coeurs.api.tables.presence import Presence
from coeurs.api.tables.table import Table

THINKING_SECONDS = 5
"""How long a computer's move is left to the server that began it, which may have died."""


def up_to_date(table: Table, presence: Presence) -> Table:
    """The table as it should be at its `now`: the same object if nothing is due."""
    if table.attendance.started:
        return turn_clock.with_halt_ended(turn_clock.with_late_covered(table))
    return lobby.tidied(table, presence)


def next_deadline(table: Table) -> int | None:
    """When a server must look at a table with a clock, even if none has it in memory."""
    times = [
        *turn_clock.turn_ends_at(table),
        turn_clock.halt_ends_at(table),
        public.starts_at(table),
    ]
    if any(table.computers_due()):
        times.append(table.now + 1000 * THINKING_SECONDS)
    return min(filter(None, times), default=None)
