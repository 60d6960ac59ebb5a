"""The game that follows a finished one, at the same table."""

from coeurs.api.models.problems import Code
from coeurs.api.refusals import RefusalError
from coeurs.api.refusals.tournaments import NO_REMATCH
from coeurs.api.tables import patience, public
from coeurs.api.tables.attendance import Act, SeatChange
from coeurs.api.tables.lobby import filled, opened
from coeurs.api.tables.presence import Presence
from coeurs.api.tables.seating import reseated
from coeurs.api.tables.secrecy import check_no_tournament
from coeurs.api.tables.table import EMPTY, Settings, Table, extend
from coeurs.engine.words import Text

_NOT_OVER = Text("The game is not over yet.", "La partie n’est pas encore terminée.")


def next_game(table: Table, player: str) -> Table:
    """It starts at once, with the same people in the same seats."""
    seat, host = table.seat_of(player), table.attendance.first_come
    for gone in table.attendance.resigned - {seat}:
        table = reseated(table, gone, EMPTY)
    settings = _next_settings(table, for_friends=len(table.people()) > 1)
    return opened(settings, filled(table), seat if host is None else host)


def next_lobby(table: Table, player: str, presence: Presence, now: int) -> Table:
    """It seats only whoever asked. Those who are still there have their seats held for a while.

    Computers keep theirs, less one for each watcher who is waiting to play. At a public table
    they give way to anyone.
    """
    if not table.settings.for_friends:
        return next_game(table, player)
    own, settings = table.seat_of(player), _next_settings(table, for_friends=True)
    waiting = sum(each.wish is not None for each in patience.watching(table, presence, now))
    kept = {own} if settings.public else {own, *table.computer_seats[waiting:]}
    seats = tuple(each if seat in kept else EMPTY for seat, each in enumerate(table.seats))
    lobby = opened(settings, seats, own)
    for seat in table.attendance.arrivals:
        gone = patience.has_dropped(table, presence, seat) or seat in table.attendance.covered
        if seat != own and not gone:
            lobby = extend(lobby, SeatChange(seat, Act.HELD))
    return lobby


def announce(seen: Table, player: str, rematch: Table, table: Table) -> Table:
    """Tell the table of a rematch drawn up from `seen`, unless something has happened since."""
    if table.version != seen.version:
        return table
    return extend(table, SeatChange(table.seat_of(player), Act.REMATCH, rematch.settings.id))


def _next_settings(table: Table, for_friends: bool) -> Settings:
    """The same rules, and deals that nobody knows."""
    check_no_tournament(table, NO_REMATCH)
    if table.game.winner is None:
        raise RefusalError(Code.WRONG_PHASE, _NOT_OVER)
    old = table.settings
    return Settings(
        old.level,
        strength=old.strength,
        rules=old.rules,
        practice=old.practice,
        rated=old.rated,
        cover_after=old.cover_after if for_friends else None,
        wait_for_absent=for_friends,
        turn_seconds=old.turn_seconds if for_friends else None,
        fill_after=public.GUEST_SECONDS if old.public else None,
        previous_id=old.id if for_friends else None,
        first_id=old.table_id if for_friends else None,
    )
