"""A table as a frozen value: its settings and its log, and all that follows from them."""

from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache, reduce
from typing import NamedTuple

from coeurs.api.models.problems import Code
from coeurs.api.refusals import FUTURE_VERSION, RefusalError, illegal_move
from coeurs.bots import Level, choose
from coeurs.engine.board import Play
from coeurs.engine.errors import IllegalMoveError
from coeurs.engine.events import Event, dealt, events
from coeurs.engine.game import Game, apply, new_game
from coeurs.engine.hand import Move
from coeurs.engine.position import Position, position
from coeurs.engine.rules import Rules

Entry = Move
"""A line of a game's log."""


class Settings(NamedTuple):
    """What is fixed when a game is created."""

    id: str
    level: Level
    seed: str
    rules: Rules
    chosen_deals: bool = False
    daily: date | None = None


class Seat(NamedTuple):
    """A computer has a `level`; a person has a `player`, and maybe a `name`."""

    level: Level | None = None
    player: str | None = None
    name: str | None = None


class Table(NamedTuple):
    """Event `n` of `events`, from 1, has version `n`. `moved` is each seat's last such version."""

    settings: Settings
    seats: tuple[Seat, ...]
    game: Game
    events: tuple[Event, ...]
    log: tuple[Entry, ...] = ()
    moved: tuple[int, ...] = (0, 0, 0, 0)

    @property
    def version(self) -> int:
        return len(self.events)

    def seat_of(self, player: str) -> int:
        for number, seat in enumerate(self.seats):
            if seat.player == player:
                return number
        raise RefusalError(Code.FORBIDDEN)

    def position(self, seat: int) -> Position:
        return position(self.game.hand, seat, self.game.totals)

    def computers_due(self) -> Iterator[tuple[Position, Level]]:
        """The computers that may move now, in seat order."""
        for seat in self.game.waiting_for:
            if level := self.seats[seat].level:
                yield self.position(seat), level


def new_table(settings: Settings, seats: tuple[Seat, ...]) -> Table:
    game = new_game(settings.seed, settings.rules)
    return Table(settings, seats, game, (dealt(game),))


def extend(table: Table, entry: Entry) -> Table:
    """The table after one more entry. Raises IllegalMoveError."""
    entry = _shared_play(entry) if isinstance(entry, Play) else entry
    game = apply(table.game, entry)
    happened = tuple(map(_shared_event, events(table.game, entry, game)))
    moved = (*table.moved[: entry.seat], table.version + 1, *table.moved[entry.seat + 1 :])
    log = (*table.log, entry)
    return Table(table.settings, table.seats, game, table.events + happened, log, moved)


def replay(table: Table, entries: Iterable[Entry]) -> Table:
    return reduce(extend, entries, table)


def accept(table: Table, move: Move, version: int | None) -> Table:
    """The table after the move of a person who last saw `version`. Raises RefusalError."""
    if version is not None and version < table.moved[move.seat]:
        raise RefusalError(Code.STALE_VERSION)
    if version is not None and version > table.version:
        raise RefusalError(Code.INVALID_REQUEST, FUTURE_VERSION)
    try:
        return extend(table, move)
    except IllegalMoveError as error:
        raise illegal_move(error.objection, table.game, move) from None


def with_quick_replies(table: Table) -> Table:
    """The table once the computers have made every move that needs no long thought."""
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


def _shared_event(event: Event) -> Event:
    if event.type not in ("played", "trick_won"):
        return event
    return _COMMON_EVENTS.setdefault((event.type, *event.facts.values()), event)


@cache
def _shared_play(play: Play) -> Play:
    return play
