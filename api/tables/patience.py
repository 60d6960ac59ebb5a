"""What follows from time alone at a table for friends: who is still there, and who is late."""

from coeurs.api.tables.presence import Presence, Watcher
from coeurs.api.tables.table import Table


def _patience(table: Table) -> int:
    return 1000 * (table.settings.cover_after or 0)


def _closed_at(table: Table, presence: Presence, seat: int) -> int | None:
    """When the last socket of the seat's person closed, unless they have acted since."""
    left_at = presence.left_at(table.seats[seat].player or "")
    return left_at if left_at is not None and table.attendance.acted_at[seat] <= left_at else None


def is_there(
    table: Table, presence: Presence, seat: int, now: int, seconds: int | None = None
) -> bool:
    """Whether the seat's person has given a sign of life in that time: by default, the patience."""
    allowed = _patience(table) if seconds is None else 1000 * seconds
    heard_at = presence.heard_at(table.seats[seat].player or "")
    return max(heard_at, table.attendance.acted_at[seat]) > now - allowed


def has_dropped(table: Table, presence: Presence, seat: int) -> bool:
    """Whether the last sign of the seat's person was their socket closing."""
    return _closed_at(table, presence, seat) == presence.heard_at(table.seats[seat].player or "")


def has_gone(
    table: Table, presence: Presence, seat: int, now: int, seconds: int | None = None
) -> bool:
    """Whether the seat's person has closed their socket, and then kept silent for too long.

    A last call may come just after the socket closes. A program that never had one is not gone.
    """
    closed = _closed_at(table, presence, seat) is not None
    return closed and not is_there(table, presence, seat, now, seconds)


def host(table: Table, presence: Presence, now: int) -> int | None:
    """Whoever came first among those who are there. A host who comes back is host again."""
    attendance = table.attendance
    if table.game.winner is None:
        for seat in attendance.arrivals:
            if seat not in attendance.covered and is_there(table, presence, seat, now):
                return seat
    return attendance.first_come


def coverable_at(table: Table, presence: Presence) -> list[int | None]:
    """For each seat, when it will have been away or waited for too long, if it is either."""
    attendance, times = table.attendance, list[int | None]([None] * len(table.seats))
    if table.settings.turn_seconds:
        return times  # The clock alone decides, so that no rival can have a person replaced.
    if len(attendance.arrivals) < 2 or not attendance.started or table.game.winner is not None:
        return times
    for seat in set(attendance.arrivals) - attendance.covered:
        since = [attendance.due_at[seat]] if seat in table.game.waiting_for else []
        if (closed_at := _closed_at(table, presence, seat)) is not None:
            since.append(closed_at)
        times[seat] = min(since) + _patience(table) if since else None
    return times


def coverable(table: Table, presence: Presence, now: int) -> list[int]:
    times = enumerate(coverable_at(table, presence))
    return [seat for seat, time in times if time is not None and time <= now]


def held_seats(table: Table, now: int) -> list[int]:
    """The open seats that are still kept for the people of the last game."""
    kept = table.attendance.held if now < table.attendance.held_at + _patience(table) else ()
    return [seat for seat in table.open_seats if seat in kept]


def watching(table: Table, presence: Presence, now: int) -> list[Watcher]:
    """The watchers who are there, in the order they came."""

    def there(watcher: Watcher) -> bool:
        player = watcher.player
        if presence.left_at(player) == presence.heard_at(player):
            return watcher.came_at > presence.heard_at(player)  # They may have closed the tab.
        return max(presence.heard_at(player), watcher.came_at) > now - _patience(table)

    return [
        each for each in presence.watchers.values() if not table.has(each.player) and there(each)
    ]
