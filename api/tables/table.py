"""A table as a frozen value: its settings and its log, and all that follows from them."""

import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from typing import NamedTuple

from coeurs.api import clock
from coeurs.api.models.problems import Code
from coeurs.api.refusals import NO_SUCH_SEAT, RefusalError, bad_field
from coeurs.api.tables.attendance import Act, Attendance, SeatChange
from coeurs.bots import Level, choose
from coeurs.bots.advice import FULL_STRENGTH
from coeurs.engine.board import Play
from coeurs.engine.dealing import Deal
from coeurs.engine.events import Event, dealt, events
from coeurs.engine.game import Game, apply, new_game
from coeurs.engine.hand import Hand, Move
from coeurs.engine.passing import Direction
from coeurs.engine.position import Position, position
from coeurs.engine.rules import STANDARD, Rules
from coeurs.engine.shortcuts import given_up, played_out
from coeurs.engine.undo import take_back, undone
from coeurs.engine.words import Text

MAX_COMINGS = 1_000
"""How many times people may join, be moved or be covered at a table, since each adds to its log."""

_TOO_MANY = Text(
    "This table has seen too many comings and goings.",
    "Cette table a connu trop d’allées et venues.",
)
_FUTURE_VERSION = Text(
    "The game has not reached that version.", "La partie n’a pas atteint cette version."
)
_NO_SUCH_HAND = Text("That hand is not finished.", "Cette main n’est pas terminée.")


class Undo(NamedTuple):
    """A seat takes back its last move, and all that followed."""

    seat: int


class Claim(NamedTuple):
    """A seat takes every trick left in the hand, and the cards play themselves."""

    seat: int


Entry = Move | Undo | Claim | SeatChange
"""A line of a game's log."""


class Retried(NamedTuple):
    """The hand that a practice game tries again, and what the player scored in it last time."""

    hand_number: int
    score: int


class Fixture(NamedTuple):
    """A game's place in a tournament."""

    id: str
    round: int
    table: int


@dataclass(frozen=True)
class Settings:
    """What is fixed when a game is created."""

    level: Level
    seed: str = field(default_factory=lambda: secrets.token_hex(16))
    rules: Rules = STANDARD
    deals: tuple[Deal, ...] = ()
    first_pass: Direction | None = None
    """By default, the first of the rules' cycle."""
    chosen_deals: bool = False
    practice: bool = False
    daily: date | None = None
    cover_after: int | None = None
    """In seconds. Only a table for friends has it."""
    wait_for_absent: bool = False
    """Whether a full lobby waits for those whose socket has closed, before it starts."""
    turn_seconds: int | None = None
    """The turn clock, which only a table with `cover_after` can have."""
    plays_on: bool = False
    """Whether the clock runs for a lone person too, and play goes on when everyone is covered."""
    fill_after: int | None = None
    """How many seconds whoever opened it waits for strangers. Only a public table has it."""
    quick: bool = False
    """Whether the server opened this public table, for want of another."""
    previous_id: str | None = None
    first_id: str | None = None
    """For a rematch among friends, the game before it and the first at its table."""
    retried: Retried | None = None
    strength: int = FULL_STRENGTH
    """That of every Expert at the table, stand-ins included."""
    rated: bool = False
    tournament: Fixture | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(10))

    def __post_init__(self) -> None:
        if self.first_pass is None:
            first = self.rules.cycle[0] if self.rules.passing else Direction.LEFT
            object.__setattr__(self, "first_pass", first)

    @property
    def for_friends(self) -> bool:
        return self.cover_after is not None

    @property
    def public(self) -> bool:
        return self.fill_after is not None

    @property
    def searches(self) -> bool:
        """Whether an Expert here is a costly one."""
        return self.strength == FULL_STRENGTH

    @property
    def written_strength(self) -> dict[str, int]:
        """The field of answers and records, which is left out at its standard value."""
        return {} if self.searches else {"strength": self.strength}

    @property
    def table_id(self) -> str:
        return self.first_id or self.id


class Seat(NamedTuple):
    """A computer has a `level`; a person has a `player`, and maybe a `name`."""

    level: Level | None = None
    player: str | None = None
    name: str | None = None


EMPTY = Seat()
"""Open in the lobby; in a finished game, that of a deleted player."""


class Table(NamedTuple):
    """Event `n` of `events`, from 1, has version `n`. `moved` is each seat's last such version."""

    settings: Settings
    seats: tuple[Seat, ...]
    game: Game
    events: tuple[Event, ...]
    moved: tuple[int, ...]
    attendance: Attendance
    log: tuple[Entry, ...] = ()
    now: int = 0
    """The time of the latest entries, and of any that are being added."""
    claims: tuple[tuple[int, int], ...] = ()
    """For each claim, the hand's number and how many of its cards had been played."""

    @property
    def version(self) -> int:
        return len(self.events)

    @property
    def several_people(self) -> bool:
        """Whether more than one seat is a person's."""
        return sum(seat.level is None for seat in self.seats) > 1

    @property
    def among_friends(self) -> bool:
        """A game stays one among friends when all but one have erased themselves."""
        return self.several_people or self.attendance.dealt_to > 1

    def counts_for(self, seat: int) -> bool:
        """Whether the game goes into the statistics of the person in that seat."""
        settings = self.settings
        one_level = all(each.level in (None, settings.level) for each in self.seats)
        helped = settings.practice or settings.chosen_deals or seat in self.attendance.helped
        return (self.among_friends or one_level) and not (helped or settings.tournament)

    @property
    def open_seats(self) -> list[int]:
        if self.attendance.started:
            return []
        return [number for number, seat in enumerate(self.seats) if seat == EMPTY]

    @property
    def computer_seats(self) -> list[int]:
        """Those that a person could take over. One that was resigned is a computer's for good."""
        if self.settings.rated and self.game.winner is None:
            return []  # Nobody could be rated on a total that a computer began.
        seats = enumerate(self.seats)
        return [n for n, seat in seats if seat.level and n not in self.attendance.resigned]

    def has(self, player: str) -> bool:
        return any(seat.player == player for seat in self.seats)

    def seat_of(self, player: str) -> int:
        for number, seat in enumerate(self.seats):
            if seat.player == player:
                return number
        raise RefusalError(Code.FORBIDDEN)

    def people(self) -> list[tuple[int, str]]:
        """The seat and the player of each person."""
        return [(number, seat.player) for number, seat in enumerate(self.seats) if seat.player]

    def finished_hand(self, number: int) -> Hand:
        if not 1 <= number <= len(self.game.finished):
            raise RefusalError(Code.NOT_FOUND, _NO_SUCH_HAND)
        return self.game.finished[number - 1]

    def check_seats(self, field: str, *asked: int | None) -> None:
        if any(seat is not None and seat >= len(self.seats) for seat in asked):
            raise bad_field(field, NO_SUCH_SEAT.filled(last=len(self.seats) - 1))

    def check_reached(self, version: int | None) -> None:
        """A client is ahead of the game if the server has gone back to a backup."""
        if version is not None and version > self.version:
            raise RefusalError(Code.INVALID_REQUEST, _FUTURE_VERSION)

    @property
    def has_room_for_comings(self) -> bool:
        comings = Act.JOINED, Act.COVERED, Act.SWAPPED
        return sum(event.type in comings for event in self.events) < MAX_COMINGS

    def check_room_for_comings(self) -> None:
        if not self.has_room_for_comings:
            raise RefusalError(Code.FORBIDDEN, _TOO_MANY)

    def position(self, seat: int) -> Position:
        return position(self.game.hand, seat, self.game.totals)

    @property
    def halted(self) -> bool:
        """With nobody there, play stops. A table that plays on stops only before each hand."""
        if not self.attendance.deserted:
            return False
        return not self.settings.plays_on or not self.game.hand.moves

    def computers_due(self) -> Iterator[tuple[Position, Level]]:
        """The computers that may move now, in seat order."""
        if not self.attendance.started:
            return
        covered, resigned = self.attendance.covered, self.attendance.resigned
        if self.halted:
            return
        for seat in self.game.waiting_for:
            stands_in = seat in covered or seat in resigned
            if level := self.settings.level if stands_in else self.seats[seat].level:
                yield self.position(seat), level


Decision = Callable[[Table], Table]
"""What a table becomes. It may raise RefusalError, and be asked again of a later table."""


def new_table(settings: Settings, seats: tuple[Seat, ...]) -> Table:
    game = new_game(settings.seed, settings.rules, settings.deals, settings.first_pass)
    players, started = settings.rules.players, not settings.for_friends
    happened, attendance = (dealt(game),) if started else (), Attendance.at_first(players, started)
    return Table(settings, seats, game, happened, (0,) * players, attendance, now=clock.stamp())


def extend(table: Table, entry: Entry) -> Table:
    """The table after one more entry. Raises IllegalMoveError."""
    after, entry, happened = _step(table, entry, table.version + 1)
    return after._replace(log=(*table.log, entry), events=table.events + happened)


class Replay:
    """Adds many entries in linear time, where `extend` would copy the whole log for each."""

    def __init__(self, table: Table) -> None:
        self._table, self._log, self._events = table, list(table.log), list(table.events)

    def add(self, entry: Entry, at: int) -> None:
        """Raises IllegalMoveError."""
        table = self._table if self._table.now == at else self._table._replace(now=at)
        self._table, entry, happened = _step(table, entry, len(self._events) + 1)
        self._log.append(entry)
        self._events += happened

    def table(self) -> Table:
        return self._table._replace(log=tuple(self._log), events=tuple(self._events))


_Step = tuple[Table, Entry, tuple[Event, ...]]
"""The next table with its log and events left as they were, and what to add to those two."""


def _step(table: Table, entry: Entry, version: int) -> _Step:
    """`version` is that of the entry's first event."""
    if isinstance(entry, SeatChange):
        return _seating_step(table, entry, version)
    happened: tuple[Event, ...]
    attendance, claims = table.attendance, table.claims
    if isinstance(entry, Undo):
        game = take_back(table.game, entry.seat)
        happened = (undone(game, entry.seat),)
    elif isinstance(entry, Claim):
        game, rest = played_out(table.game)
        happened = Event("claimed", {"seat": entry.seat}), *map(_interned_event, rest)
        claims = *claims, (table.game.hand_number, len(table.game.hand.board.plays))
        attendance = attendance.after_claim(entry.seat, table.now)
    else:
        entry = _interned_play(entry) if isinstance(entry, Play) else entry
        game = apply(table.game, entry)
        happened = tuple(map(_interned_event, events(table.game, entry, game)))
        if attendance.arrivals:
            attendance = attendance.after_move(table.game, entry, game, table.now)
    moved = (*table.moved[: entry.seat], version, *table.moved[entry.seat + 1 :])
    return (
        table._replace(game=game, moved=moved, attendance=attendance, claims=claims),
        entry,
        happened,
    )


def _seating_step(table: Table, seating: SeatChange, version: int) -> _Step:
    game, happened = table.game, [seating.event]
    attendance = table.attendance.after_seating(seating, table.now, version)
    if seating.act is Act.JOINED and attendance.started:
        attendance = attendance.after_taking_over(seating.seat, game)
    if seating.act is Act.STARTED:
        happened.append(dealt(game))
    if seating.act is Act.CLOSED:
        happened = [Event(Act.CLOSED, {"seed": table.settings.seed})]
        if game.winner is None:
            game, ending = given_up(game, attendance.resigned)
            happened, attendance = [ending, *happened], attendance._replace(stopped=True)
    # The last person at the table has resigned, or has erased themself after the others resigned.
    if attendance.resigned and not attendance.arrivals and game.winner is None:
        everyone = len(attendance.resigned) == len(table.seats)
        game, ending = given_up(game, {seating.seat} if everyone else attendance.resigned)
        happened.append(ending)
    return table._replace(game=game, attendance=attendance), seating, tuple(happened)


def with_quick_replies(table: Table) -> Table:
    """The table once the computers have made every move that does not need Expert's kernel."""
    while move := _quick_move(table):
        table = extend(table, move)
    return table


def _quick_move(table: Table) -> Move | None:
    for known, level in table.computers_due():
        if level is not Level.EXPERT:
            return known.move(choose(known, level))
        if len(known.legal) == 1:
            return known.move(known.legal)
    return None


# A game holds hundreds of plays and events, but few differ: all tables share one copy of each.
_COMMON_EVENTS: dict[tuple[object, ...], Event] = {}


def _interned_event(event: Event) -> Event:
    if event.type not in ("played", "trick_won"):
        return event
    return _COMMON_EVENTS.setdefault((event.type, *event.facts.values()), event)


@cache
def _interned_play(play: Play) -> Play:
    return play
