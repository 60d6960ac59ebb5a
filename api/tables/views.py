"""A table as one seat or a watcher is told it, in plain values for orjson.

REST and the socket share these. They skip pydantic, which would cost more than the move itself;
the tests check every answer against the models instead.
"""

from collections.abc import Iterable
from typing import Any

from coeurs.api import clock
from coeurs.api.tables.people import people_view, sitters, wish_of
from coeurs.api.tables.presence import Presence
from coeurs.api.tables.public import starts_at
from coeurs.api.tables.secrecy import is_sealed
from coeurs.api.tables.table import Table
from coeurs.api.tables.turn_clock import turn_ends_at
from coeurs.engine.board import Play, Trick
from coeurs.engine.cards import in_order, without
from coeurs.engine.events import seen_by
from coeurs.engine.game import Game
from coeurs.engine.hand import Hand
from coeurs.engine.scoring import moon, shooters
from coeurs.engine.shortcuts import nothing_at_stake, takes_the_rest
from coeurs.engine.undo import has_moved
from coeurs.engine.views import view

_A_SEATS_OWN = "seat", "hand", "legal", "passed", "received", "pass_to", "pass_from"


def setting(table: Table) -> dict[str, Any]:
    """Which game this is, and who plays it."""
    settings = table.settings
    return {
        "id": settings.id,
        "level": settings.level,
        **settings.written_strength,
        "seats": sitters(table),
        "chosen_deals": settings.chosen_deals,
        "practice": settings.practice,
        "rated": settings.rated,
        "daily": settings.daily,
        "public": settings.public,
        **in_tournament(table),
    }


def in_tournament(table: Table) -> dict[str, Any]:
    """The field of views and records, which is left out of any other game's."""
    if not (fixture := table.settings.tournament):
        return {}
    ending = {"closed": table.attendance.closed, "stopped": table.attendance.stopped}
    return {"tournament": fixture._asdict() | ending}


def viewer(table: Table, presence: Presence, player: str) -> int | None:
    """The player's seat, or None for a watcher. Anyone else is refused."""
    if player in presence.watchers and not table.has(player):
        return None
    return table.seat_of(player)


def game_view(table: Table, player: str, presence: Presence) -> dict[str, Any]:
    seat, attendance = viewer(table, presence, player), table.attendance
    seen = view(table.game, seat)
    if not attendance.started:
        seen = seen._replace(turn=None, waiting_for=(), hand=(), legal=())
    if seat in attendance.resigned:
        seen = seen._replace(legal=())
    if is_sealed(table):
        seen = seen._replace(seed=None)
    told = {
        **setting(table),
        "version": table.version,
        "open_seats": table.open_seats,
        **people_view(table, presence, clock.stamp()),
        "cover_after": table.settings.cover_after,
        "starts_at": starts_at(table),
        "turn_seconds": table.settings.turn_seconds,
        "turn_ends_at": turn_ends_at(table),
        "covered": sorted(attendance.covered),
        "resigned": sorted(attendance.resigned),
        "rematch": attendance.rematch,
        **seen._asdict(),
        "rules": seen.rules.written(),
        "house_rules": seen.rules.unusual,
        "phase": seen.phase if attendance.started else "waiting",
        "trick": _plays(seen.trick),
        "tricks": _tricks(seen.tricks),
        "hand_size": seen.rules.hand_size,
        "taken_out": seen.rules.taken_out,
        "running_totals": table.game.running_totals,
        "nothing_at_stake": nothing_at_stake(table.game.hand.board),
    }
    if seat is None:
        own = presence.watchers[player]
        public = {name: value for name, value in told.items() if name not in _A_SEATS_OWN}
        return {**public, "wish": wish_of(table, own), "declined": own.declined}
    away_from, retried = attendance.away_from[seat], table.settings.retried
    return told | {
        "can_undo": table.settings.practice and has_moved(table.game, seat),
        "can_claim": bool(seen.legal) and not seen.trick and takes_the_rest(table.position(seat)),
        "hints": not (
            table.settings.daily
            or table.settings.rated
            or table.several_people
            or table.settings.tournament
        ),
        "retried": retried and retried._asdict(),
        "missed_after": away_from if away_from and table.moved[seat] > away_from else None,
    }


def update(table: Table, player: str, presence: Presence, after: int) -> dict[str, Any]:
    """The events since version `after`, and the view that they lead to."""
    seat = viewer(table, presence, player)
    events = [
        {**seen_by(event, seat), "version": version}
        for version, event in enumerate(table.events[after:], after + 1)
    ]
    if is_sealed(table):
        events = [each | {"seed": None} if "seed" in each else each for each in events]
    return {"events": events, "game": game_view(table, player, presence)}


def outcome(game: Game, seat: int) -> dict[str, Any]:
    """How a finished game went for a seat."""
    points = game.totals[seat]
    return {
        "won": seat in game.winners,
        "points": points,
        "position": 1 + sum(total < points for total in game.totals),
        "totals": game.totals,
        "scores": game.scores,
        "moons": [moon(hand.board) for hand in game.finished],
    }


def face_up(hand: Hand) -> dict[str, Any]:
    """A finished hand, with all that is needed to step through it."""
    received = [hand.received(seat) for seat in hand.board.rules.seats]
    kept = map(without, hand.deal, hand.passes)
    return {
        "pass_direction": hand.direction,
        "deal": hand.deal,
        "passes": hand.passes,
        "received": received,
        "hands": [in_order(own + given) for own, given in zip(kept, received, strict=True)],
        "tricks": _tricks(hand.board.tricks),
        "scores": hand.scores,
        "moon": moon(hand.board),
        "shooters": shooters(hand.board),
    }


def _tricks(tricks: Iterable[Trick]) -> list[dict[str, object]]:
    return [
        {"plays": _plays(plays), "winner": winner, "points": points}
        for plays, winner, points in tricks
    ]


def _plays(plays: Iterable[Play]) -> list[dict[str, object]]:
    return [{"seat": seat, "card": card} for seat, card in plays]
