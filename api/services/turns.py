"""Whose job a process of the pool takes next. It knows of no process, clock or event loop."""

from collections import OrderedDict, deque
from typing import Generic, NamedTuple, TypeVar

AWAITED_IN_A_ROW = 8
"""Background work gets one turn after this many others, so that it ends even on a full pool."""
QUICK_IN_A_ROW = 32
"""A search gets one turn after this many quick jobs, which together take about as long as it."""

Job = TypeVar("Job")


class Ticket(NamedTuple):
    address: str
    player: str
    """Empty for the calls that have no token, which all share one turn."""
    awaited: bool
    """Whether play is held up until it is done. If not, it is background work."""


class QuickTicket(Ticket):
    """For a job that takes no search, and so goes ahead of those that do."""


class Turns(Generic[Job]):
    """Addresses take turns, and so do the players of each. One player's jobs keep their order."""

    def __init__(self, processes: int) -> None:
        self._processes = processes
        self._awaited, self._background = _Line[Job](), _Line[Job]()
        self._quick = _Line[Job]()
        self._running: list[Ticket] = []
        self._passed_over = self._quick_in_a_row = 0

    def add(self, ticket: Ticket, job: Job) -> None:
        self._line_of(ticket).add(ticket, job)

    def withdraw(self, ticket: Ticket, job: Job) -> None:
        """Nothing happens if it has been started."""
        self._line_of(ticket).remove(ticket, job)

    def start(self) -> tuple[Ticket, Job] | None:
        """The job that may start now, if any. It holds a process until `end`."""
        if len(self._running) >= self._processes:
            return None
        # A job cannot be interrupted, so background work leaves a process for the next move.
        in_background = sum(not ticket.awaited for ticket in self._running)
        may_start = bool(self._background) and in_background < max(1, self._processes - 1)
        search_waits = may_start or bool(self._awaited)
        if self._quick and not (search_waits and self._quick_in_a_row >= QUICK_IN_A_ROW):
            line = self._quick
        elif may_start and (not self._awaited or self._passed_over >= AWAITED_IN_A_ROW):
            line, self._passed_over = self._background, 0
        elif self._awaited:
            line, self._passed_over = self._awaited, self._passed_over + may_start
        else:
            return None
        self._quick_in_a_row = self._quick_in_a_row + 1 if line is self._quick else 0
        ticket, job = line.take()
        self._running.append(ticket)
        return ticket, job

    def end(self, ticket: Ticket) -> None:
        self._running.remove(ticket)
        # Whoever came while it ran goes ahead of its owner's next job.
        self._line_of(ticket).send_back(ticket)

    def _line_of(self, ticket: Ticket) -> "_Line[Job]":
        if isinstance(ticket, QuickTicket):
            return self._quick
        return self._awaited if ticket.awaited else self._background


class _Line(Generic[Job]):
    def __init__(self) -> None:
        self._addresses = OrderedDict[str, OrderedDict[Ticket, deque[Job]]]()

    def __bool__(self) -> bool:
        return bool(self._addresses)

    def add(self, ticket: Ticket, job: Job) -> None:
        players = self._addresses.setdefault(ticket.address, OrderedDict())
        players.setdefault(ticket, deque()).append(job)

    def take(self) -> tuple[Ticket, Job]:
        players = next(iter(self._addresses.values()))
        ticket, jobs = next(iter(players.items()))
        self.remove(ticket, job := jobs[0])
        self.send_back(ticket)
        return ticket, job

    def remove(self, ticket: Ticket, job: Job) -> None:
        players = self._addresses.get(ticket.address)
        if players and job in players.get(ticket, ()):
            players[ticket].remove(job)
            if not players[ticket]:
                del players[ticket]
            if not players:
                del self._addresses[ticket.address]

    def send_back(self, ticket: Ticket) -> None:
        if players := self._addresses.get(ticket.address):
            self._addresses.move_to_end(ticket.address)
            if ticket in players:
                players.move_to_end(ticket)
