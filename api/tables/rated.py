"""What a rated game allows, and where each person finishes in it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from coeurs.api.models.ratings import MAX_COVERED_MOVES
from coeurs.api.refusals import bad_field
from coeurs.api.tables.attendance import Act, SeatChange
from coeurs.api.tables.levels import Rung
from coeurs.api.tables.table import Settings, Table, extend
from coeurs.bots import Level
from coeurs.engine.words import Text

_STANDARD_ONLY = Text(
    "A rated game has the standard rules and random deals, and is no practice game.",
    "Une partie classée suit les règles standard, avec des donnes au hasard, sans entraînement.",
)


class Finish(NamedTuple):
    """How a rated game ended for one person."""

    seat: int
    place: int
    gave_up: bool
    others: dict[int, int]
    """The place of each other seat."""


def check_rateable(settings: Settings) -> None:
    """Raises RefusalError, naming the field of the request."""
    faults = {
        "rules": settings.rules.unusual,
        "deals": settings.deals,
        "seed": settings.chosen_deals,
        "first_pass": settings.first_pass != settings.rules.cycle[0],
        "practice": settings.practice,
    }
    if field := next((name for name, fault in faults.items() if fault), None):
        raise bad_field(field, _STANDARD_ONLY)


def finishes(before: Table, after: Table) -> Iterator[Finish]:
    """Those whose rated game this step has ended: by its end, or by their resigning."""
    if not after.settings.rated or before.game.winner is not None:
        return
    for seat, _ in after.people():
        done = after.game.winner is not None or seat in after.attendance.resigned
        if done and seat not in before.attendance.resigned:
            yield _finish(after, seat)


def computer_in(table: Table, seat: int) -> Rung:
    level = table.seats[seat].level or table.settings.level
    return Rung(level, table.settings.strength) if level is Level.EXPERT else Rung(level)


def abandoned(table: Table, log_length: int) -> Table:
    """Whoever keeps a game waiting resigns it, unless it has moved on from a log of that length.

    Those who were only waiting for them are then given the whole time again.
    """
    if len(table.log) == log_length and table.game.winner is None:
        absent = {*table.game.waiting_for, *table.attendance.covered} - table.attendance.resigned
        for seat, _ in table.people():
            if seat in absent:
                table = extend(table, SeatChange(seat, Act.RESIGNED))
    return table


def _finish(table: Table, seat: int) -> Finish:
    """Someone who gave up is behind every other seat, even one that gave up too."""
    seats, gone = table.settings.rules.seats, _gave_up(table)
    others = [each for each in seats if each != seat]
    if seat in gone:
        return Finish(seat, len(seats), True, dict.fromkeys(others, 1))
    order = [(each in gone, table.game.totals[each]) for each in seats]
    places = [1 + sum(other < own for other in order) for own in order]
    return Finish(seat, places[seat], False, {each: places[each] for each in others})


def _gave_up(table: Table) -> set[int]:
    covered = Counter(move.seat for move in table.attendance.covered_moves)
    walked_away = {seat for seat, moves in covered.items() if moves > MAX_COVERED_MOVES}
    return walked_away | table.attendance.resigned
