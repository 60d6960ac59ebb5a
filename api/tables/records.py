"""A table's finished hands as a record, with what it takes to recount a tournament."""

from typing import Any

from coeurs.api.tables.attendance import Act
from coeurs.api.tables.table import Table
from coeurs.api.tables.views import in_tournament
from coeurs.engine import game_record


def record_of(table: Table) -> dict[str, Any]:
    more = {"own_seats": own_seats(table)} if table.settings.tournament else {}
    return {**game_record(table.game), **in_tournament(table), **more}


def own_seats(table: Table) -> list[list[int]]:
    """For each finished hand, the seats whose every move in it was a person's own."""
    there: set[object] = set() if table.settings.for_friends else {n for n, _ in table.people()}
    found, by_computers = [], set()
    for kind, facts, _ in table.events:
        if kind in (Act.JOINED, Act.RECLAIMED):
            there.add(facts["seat"])
        elif kind in (Act.COVERED, Act.LEFT, Act.RESIGNED):
            there.discard(facts["seat"])
        elif kind in ("passed", "played") and facts["seat"] not in there:
            by_computers.add(facts["seat"])
        elif kind == "hand_ended":
            found.append([seat for seat in table.settings.rules.seats if seat not in by_computers])
            by_computers = set()
    return found
