"""A public table, at which anyone may sit: its waits, and whom it is offered to."""

from dataclasses import replace

from coeurs.api.refusals import bad_field
from coeurs.api.tables import patience
from coeurs.api.tables.attendance import Act, SeatChange
from coeurs.api.tables.presence import Presence
from coeurs.api.tables.table import Settings, Table
from coeurs.bots import Level
from coeurs.engine.words import Text

TURN_SECONDS = 45
QUICK_SECONDS = 15
"""How long the first person at a quick table waits for others."""
GUEST_SECONDS = 30
"""The longest that anyone waits in a public lobby, unless they opened it and chose the wait."""
AWAY_SECONDS = 10
"""After this long with their socket closed, they lose their seat there. A reload takes less."""

_OTHERS_NEEDED = Text(
    "A public table needs at least two “human” seats.",
    "Une table publique doit avoir au moins deux places « human ».",
)
_RANDOM_DEALS = Text(
    "A public table has random deals, so that nobody knows the cards.",
    "À une table publique, les donnes sont tirées au hasard : personne ne connaît les cartes.",
)
_TOO_FAST = Text(
    "A rated public table gives at least {seconds} s a turn.",
    "Une table publique classée laisse au moins {seconds} s par tour.",
).filled(seconds=TURN_SECONDS)


def quick_settings() -> Settings:
    return Settings(
        Level.MEDIUM,
        cover_after=60,
        wait_for_absent=True,
        turn_seconds=TURN_SECONDS,
        fill_after=QUICK_SECONDS,
        quick=True,
    )


def made_public(settings: Settings, fill_after: int) -> Settings:
    """Raises RefusalError for settings that would let their author cheat a stranger."""
    turn_seconds = settings.turn_seconds or TURN_SECONDS
    if not settings.for_friends:
        raise bad_field("seats", _OTHERS_NEEDED)
    if settings.chosen_deals:
        raise bad_field("deals" if settings.deals else "seed", _RANDOM_DEALS)
    if settings.rated and turn_seconds < TURN_SECONDS:
        raise bad_field("turn_seconds", _TOO_FAST)
    return replace(settings, turn_seconds=turn_seconds, fill_after=fill_after)


def starts_at(table: Table) -> int | None:
    """When computers fill a public lobby: as soon as anyone in it has waited their time."""
    wait, attendance = table.settings.fill_after, table.attendance
    if wait is None or attendance.started:
        return None
    guests_wait = min(wait, GUEST_SECONDS)
    ends = (
        attendance.acted_at[seat] + 1000 * (wait if _opened_it(table, seat) else guests_wait)
        for seat in attendance.arrivals
    )
    return min(ends, default=None)


def gone(table: Table, presence: Presence) -> list[int]:
    """The seats to free in a public lobby. Whoever opened it may be away sending its link."""

    def allowed(seat: int) -> int | None:
        return None if _opened_it(table, seat) and not table.settings.quick else AWAY_SECONDS

    seats = table.attendance.arrivals
    return [n for n in seats if patience.has_gone(table, presence, n, table.now, allowed(n))]


def seats_on_offer(table: Table, presence: Presence, now: int) -> list[int]:
    """There are none unless somebody is there to play with."""
    deserted = all(patience.has_dropped(table, presence, n) for n in table.attendance.arrivals)
    if deserted or not table.has_room_for_comings:
        return []
    return [seat for seat in table.open_seats if seat not in patience.held_seats(table, now)]


def suits_anyone(settings: Settings) -> bool:
    """Whether someone who has chosen nothing may be seated there."""
    return not (settings.rules.unusual or settings.rated) and settings.turn_seconds == TURN_SECONDS


def expects(table: Table, player: str, now: int) -> bool:
    """Whether a player who asks for a table should be given this one again."""
    attendance = table.attendance
    seat = next((seat for seat, who in table.people() if who == player), None)
    if seat is None or seat in attendance.covered | attendance.resigned or table.game.winners:
        return False
    just_sat = not table.moved[seat] and now < attendance.acted_at[seat] + 1000 * TURN_SECONDS
    return not attendance.started or len(attendance.arrivals) > 1 or just_sat


def _opened_it(table: Table, seat: int) -> bool:
    return seat == table.log[0].seat and SeatChange(seat, Act.LEFT) not in table.log
