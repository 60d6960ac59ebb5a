"""A table as a frozen value: its settings and its log, and all that follows from them."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date
from functools import cache, reduce
from typing import NamedTuple

from coeurs.api.models.problems import Code
from coeurs.api.refusals import FUTURE_VERSION, RefusalError, illegal_move
from coeurs.bots import Level, choose
from coeurs.engine.board import Play
from coeurs.engine.dealing import Deal
from coeurs.engine.errors import IllegalMoveError, Objection
from coeurs.engine.events import Event, dealt, events
from coeurs.engine.game import Game, apply, new_game
from coeurs.engine.hand import Hand, Move
from coeurs.engine.position import Position, position
from coeurs.engine.rules import STANDARD, Direction, Rules
from coeurs.engine.undo import take_back, undone
from coeurs.engine.words import Text

MAX_LOG = 20_000
"""Past this many entries a game allows no more undo. One to 100 has about 600 without any."""

_NO_SUCH_HAND = Text("That hand is not finished.", "Cette main n’est pas terminée.")
_NOT_PRACTICE = Text(
    "Moves can be taken back only in a practice game.",
    "On ne peut reprendre un coup que dans une partie d’entraînement.",
)
_TOO_MANY_UNDOS = Text(
    "No more moves can be taken back in this game.",
    "On ne peut plus reprendre de coup dans cette partie.",
)
_NOTHING_TO_UNDO = Text(
    "You have no move to take back in this hand.",
    "Vous n’avez aucun coup à reprendre dans cette main.",
)


class Undo(NamedTuple):
    """A seat takes back its last move, and all that followed."""

    seat: int


Entry = Move | Undo
"""A line of a game's log."""


@dataclass(frozen=True)
class Settings:
    """What is fixed when a game is created."""

    level: Level
    seed: str = field(default_factory=lambda: secrets.token_hex(16))
    rules: Rules = STANDARD
    deals: tuple[Deal, ...] = ()
    first_pass: Direction = Direction.LEFT
    chosen_deals: bool = False
    practice: bool = False
    daily: date | None = None
    id: str = field(default_factory=lambda: secrets.token_hex(10))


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

    @property
    def shared(self) -> bool:
        """Whether more than one seat is a person's."""
        return sum(seat.level is None for seat in self.seats) > 1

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

    def position(self, seat: int) -> Position:
        return position(self.game.hand, seat, self.game.totals)

    def computers_due(self) -> Iterator[tuple[Position, Level]]:
        """The computers that may move now, in seat order."""
        for seat in self.game.waiting_for:
            if level := self.seats[seat].level:
                yield self.position(seat), level


def new_table(settings: Settings, seats: tuple[Seat, ...]) -> Table:
    game = new_game(settings.seed, settings.rules, settings.deals, settings.first_pass)
    return Table(settings, seats, game, (dealt(game),))


def extend(table: Table, entry: Entry) -> Table:
    """The table after one more entry. Raises IllegalMoveError."""
    happened: tuple[Event, ...]
    if isinstance(entry, Undo):
        game = take_back(table.game, entry.seat)
        happened = (undone(game, entry.seat),)
    else:
        entry = _shared_play(entry) if isinstance(entry, Play) else entry
        game = apply(table.game, entry)
        happened = tuple(map(_shared_event, events(table.game, entry, game)))
    moved = (*table.moved[: entry.seat], table.version + 1, *table.moved[entry.seat + 1 :])
    log = (*table.log, entry)
    return Table(table.settings, table.seats, game, table.events + happened, log, moved)


def replay(table: Table, entries: Iterable[Entry]) -> Table:
    return reduce(extend, entries, table)


def accept(table: Table, move: Entry, version: int | None) -> Table:
    """The table after the move of a person who last saw `version`. Raises RefusalError."""
    if version is not None and version < table.moved[move.seat]:
        raise RefusalError(Code.STALE_VERSION)
    if version is not None and version > table.version:
        raise RefusalError(Code.INVALID_REQUEST, FUTURE_VERSION)
    if isinstance(move, Undo):
        return _accept_undo(table, move)
    try:
        return extend(table, move)
    except IllegalMoveError as error:
        raise illegal_move(error.objection, table.game, move) from None


def _accept_undo(table: Table, undo: Undo) -> Table:
    if not table.settings.practice:
        raise RefusalError(Code.FORBIDDEN, _NOT_PRACTICE)
    if len(table.log) >= MAX_LOG:
        raise RefusalError(Code.FORBIDDEN, _TOO_MANY_UNDOS)
    try:
        return extend(table, undo)
    except IllegalMoveError as error:
        detail = _NOTHING_TO_UNDO if error.objection is Objection.WRONG_PHASE else None
        raise RefusalError(Code(error.objection), detail) from None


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
