"""The people at a table: who has come, who is covered, and since when each is waited for."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple, TypeVar

from coeurs.engine.cards import Cards
from coeurs.engine.events import Event
from coeurs.engine.game import Game
from coeurs.engine.hand import Move, Pass

T = TypeVar("T")


class Act(StrEnum):
    """Each is both a kind of entry in the log and a type of event."""

    JOINED = "joined"
    LEFT = "left"
    STARTED = "started"
    COVERED = "covered"
    RECLAIMED = "reclaimed"
    REMATCH = "rematch"
    RESIGNED = "resigned"
    SWAPPED = "swapped"
    HELD = "held"
    CLOSED = "closed"


class SeatChange(NamedTuple):
    """A line of the log that moves no card. It names no player, so erasing one leaves it whole."""

    seat: int
    act: Act
    detail: str = ""
    """For `rematch`, the id of the next game. For `swapped`, the other seat."""

    @property
    def event(self) -> Event:
        facts: dict[str, object] = {"seat": self.seat}
        if self.act is Act.REMATCH:
            facts["game_id"] = self.detail
        if self.act is Act.SWAPPED:
            facts["other"] = int(self.detail)
        return Event(self.act, facts)


class CoveredMove(NamedTuple):
    """What a computer passed or played for a person."""

    seat: int
    hand_number: int
    cards: Cards


class Attendance(NamedTuple):
    """Who is at a table, worked out from its log alone."""

    started: bool = True
    arrivals: tuple[int, ...] = ()
    """The seats of the people, in the order they came."""
    dealt_to: int = 1
    """How many people there were at the start, and have taken a computer's seat since."""
    covered: frozenset[int] = frozenset()
    covered_moves: tuple[CoveredMove, ...] = ()
    helped: frozenset[int] = frozenset()
    """The seats whose person a computer has moved for."""
    resigned: frozenset[int] = frozenset()
    """The seats that a computer has for good. Their people can still read the game."""
    held: frozenset[int] = frozenset()
    """In the lobby of a rematch, the seats kept at `held_at` for the people of the last game."""
    held_at: int = 0
    away_from: tuple[int | None, ...] = ()
    """The version at which each seat was covered, if its person has not moved since."""
    rematch: str | None = None
    closed: bool = False
    """Whether the game's tournament has closed."""
    stopped: bool = False
    """Whether that is what ended the game."""
    acted_at: tuple[int, ...] = ()
    due_at: tuple[int, ...] = ()
    """When the table last began to wait for each seat."""

    @classmethod
    @cache
    def at_first(cls, players: int, started: bool) -> "Attendance":
        never = (0,) * players
        return cls(started, away_from=(None,) * players, acted_at=never, due_at=never)

    @property
    def first_come(self) -> int | None:
        return self.arrivals[0] if self.arrivals else None

    @property
    def deserted(self) -> bool:
        """Whether every person is covered, or has resigned."""
        return bool(self.covered or self.resigned) and len(self.covered) == len(self.arrivals)

    def after_seating(self, seating: SeatChange, now: int, version: int) -> "Attendance":
        seat = seating.seat
        match seating.act:
            case Act.JOINED:
                return self._replace(
                    arrivals=(*self.arrivals, seat),
                    held=self.held - {seat},
                    acted_at=_with(self.acted_at, {seat}, now),
                    due_at=_with(self.due_at, {seat}, now),
                )
            case Act.HELD:
                return self._replace(held=self.held | {seat}, held_at=now)
            case Act.SWAPPED:
                goes_to = {seat: int(seating.detail), int(seating.detail): seat}
                return self._replace(
                    arrivals=tuple(goes_to.get(each, each) for each in self.arrivals),
                    held=frozenset(goes_to.get(each, each) for each in self.held),
                    acted_at=tuple(
                        self.acted_at[goes_to.get(each, each)] for each in range(len(self.acted_at))
                    ),
                )
            case Act.LEFT:
                others = tuple(each for each in self.arrivals if each != seat)
                return self._replace(arrivals=others, covered=self.covered - {seat})
            case Act.RESIGNED:
                gone = self.after_seating(SeatChange(seat, Act.LEFT), now, version)
                return gone._replace(resigned=self.resigned | {seat})
            case Act.STARTED:
                due_at = (now,) * len(self.due_at)
                return self._replace(started=True, dealt_to=len(self.arrivals), due_at=due_at)
            case Act.COVERED:
                away_from = _with(self.away_from, {seat}, self.away_from[seat] or version)
                return self._replace(covered=self.covered | {seat}, away_from=away_from)
            case Act.RECLAIMED:
                return self._replace(
                    covered=self.covered - {seat},
                    acted_at=_with(self.acted_at, {seat}, now),
                    due_at=_with(self.due_at, {seat}, now),
                )
            case Act.REMATCH:
                return self._replace(rematch=seating.detail)
            case Act.CLOSED:
                return self._replace(closed=True)

    def after_move(self, before: Game, move: Move, after: Game, now: int) -> "Attendance":
        still_choosing = set(before.waiting_for) - {move.seat}
        due_at = _with(self.due_at, set(after.waiting_for) - still_choosing, now)
        if move.seat not in self.covered and move.seat not in self.resigned:
            return self._after_own_move(move.seat, due_at, now)
        cards = after.hand.passes[move.seat] if isinstance(move, Pass) else (move.card,)
        made = CoveredMove(move.seat, before.hand_number, cards)
        helped = self.helped | (self.covered & {move.seat})
        return self._replace(
            due_at=due_at, covered_moves=(*self.covered_moves, made), helped=helped
        )

    def after_claim(self, seat: int, now: int) -> "Attendance":
        return self._after_own_move(seat, (now,) * len(self.due_at), now)

    def after_taking_over(self, seat: int, game: Game) -> "Attendance":
        """A newcomer is not judged on what the computer did in their seat before they came."""
        made = []
        for number, hand in enumerate((*game.finished, game.hand), 1):
            plays = ((card,) for by, card in hand.board.plays if by == seat)
            made += [CoveredMove(seat, number, cards) for cards in (hand.passes[seat], *plays)]
        return self._replace(
            dealt_to=self.dealt_to + 1,
            due_at=(self.due_at[seat],) * len(self.due_at),  # Nobody may have been waiting before.
            helped=self.helped | {seat},
            covered_moves=(*self.covered_moves, *made),
            away_from=_with(self.away_from, {seat}, None),
        )

    def _after_own_move(self, seat: int, due_at: tuple[int, ...], now: int) -> "Attendance":
        acted_at, away_from = _with(self.acted_at, {seat}, now), _with(self.away_from, {seat}, None)
        return self._replace(due_at=due_at, acted_at=acted_at, away_from=away_from)


def _with(values: tuple[T, ...], seats: set[int], value: T) -> tuple[T, ...]:
    return tuple(value if seat in seats else each for seat, each in enumerate(values))
