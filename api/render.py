"""A table as one seat is told it, in plain values for orjson.

REST and the socket share these. They skip pydantic, which would cost more than the move itself;
the tests check every answer against the models instead.
"""

from collections.abc import Iterable
from typing import Any

from coeurs.api.table import Table
from coeurs.engine.board import Play
from coeurs.engine.events import seen_by
from coeurs.engine.views import view


def game_view(table: Table, seat: int) -> dict[str, Any]:
    settings, seen = table.settings, view(table.game, seat)
    return {
        "id": settings.id,
        "version": table.version,
        "level": settings.level,
        "seats": [{"name": each.name, "kind": each.level or "human"} for each in table.seats],
        "chosen_deals": settings.chosen_deals,
        "daily": settings.daily,
        **seen._asdict(),
        "trick": _plays(seen.trick),
        "tricks": [
            {"plays": _plays(plays), "winner": winner, "points": points}
            for plays, winner, points in seen.tricks
        ],
    }


def update(table: Table, seat: int, after: int) -> dict[str, Any]:
    """The events since version `after`, and the view that they lead to."""
    events = [
        {**seen_by(event, seat), "version": version}
        for version, event in enumerate(table.events[after:], after + 1)
    ]
    return {"events": events, "game": game_view(table, seat)}


def _plays(plays: Iterable[Play]) -> list[dict[str, object]]:
    return [{"seat": seat, "card": card} for seat, card in plays]
