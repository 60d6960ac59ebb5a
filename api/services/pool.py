"""Where Expert thinks, away from the event loop: who is let in, and how long they wait.

`turns` says whose job is next, and `processes` runs it. A job cannot be interrupted, so each
should be one decision.
"""

import asyncio
import math
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from typing import Any, NamedTuple, Protocol, TypeVar, TypeVarTuple

from coeurs.api.middleware import metrics, rates
from coeurs.api.models.problems import Code
from coeurs.api.refusals import RefusalError
from coeurs.api.services import processes
from coeurs.api.services.turns import QuickTicket, Ticket, Turns
from coeurs.engine.words import Text

# What one address may have running or waiting.
MAX_LIVE_PER_WORKER = 64
MAX_HINTS = 64
MAX_BACKGROUND = 64
MAX_QUICK = 1_024
"""Calls for advice that takes no search."""
MAX_FOR_A_PLAYER = 16
"""Hints, and as many background jobs."""
CROWD = 4
"""Past this many addresses, they share that many times the limit equally. Each may have one."""

HINT_SECONDS = 10
BACKGROUND_SECONDS = 30
"""For each step of the job."""
GETTING_READY_SECONDS = 80
"""These come first. With the longest of the above, they fit in the Python client's timeout."""

Arguments = TypeVarTuple("Arguments")
K = TypeVar("K")
T = TypeVar("T")

_OVERLOADED = Text(
    "The server has too much to work out just now. Try again in a moment.",
    "Le serveur a trop de calculs en cours. Réessayez dans un instant.",
)
_GETTING_READY = Text(
    "Expert is still getting ready. Try again a little later.",
    "L’Expert se prépare encore. Réessayez un peu plus tard.",
)
_OUT_OF_ORDER = Text(
    "The processes in which Expert thinks do not answer.",
    "Les processus de calcul de l’Expert ne répondent pas.",
)


class Runner(Protocol):
    async def __call__(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T: ...


class _Job(NamedTuple):
    ended: asyncio.Future[Future[Any]]
    """Apart from the process's own future, which a caller who leaves must not cancel."""
    call: Callable[[], object]


class Pool:
    """Each job is a call of a pure function, and counts for the address being served."""

    def __init__(self, size: int, warm_up: Callable[[], object]) -> None:
        self._size, self._closed = size, False
        self._turns = Turns[_Job](size)
        self._held = {kind: Counter[str]() for kind in ("live", "hint", "background", "quick")}
        self._held_by_players = Counter[tuple[str, str, str]]()
        self._processes = processes.Processes(size, warm_up)

    @property
    def getting_ready(self) -> bool:
        """Whether no process has yet compiled or loaded what it runs."""
        return self._processes.getting_ready

    def place(self) -> AbstractContextManager[None]:
        """Hold it while committing a move that Expert may have to answer. Raises RefusalError."""
        return self._admit("live", MAX_LIVE_PER_WORKER * self._size)

    async def run(
        self,
        function: Callable[[*Arguments], T],
        *arguments: *Arguments,
        player: str = "",
        awaited: bool = True,
    ) -> T:
        """For a live move. It is never refused, and never given up for its wait."""
        ticket, waiting = Ticket(rates.address(), player, awaited), metrics.POOL_JOBS.labels("live")
        with _holding(self._held["live"], ticket.address), waiting.track_inprogress():
            return await self._run(ticket, function, *arguments)

    async def ask(
        self, function: Callable[[*Arguments], T], *arguments: *Arguments, player: str = ""
    ) -> T:
        """For a hint, which takes its turn among live moves. Raises RefusalError."""
        ticket, waiting = Ticket(rates.address(), player, True), metrics.POOL_JOBS.labels("hint")
        with self._admit("hint", MAX_HINTS, player), waiting.track_inprogress():
            return await self.in_time(self._run(ticket, function, *arguments))

    async def run_quickly(
        self, function: Callable[[*Arguments], T], *arguments: *Arguments, player: str = ""
    ) -> T:
        """For a move that takes no search. It goes first, and counts in none of their limits."""
        ticket = QuickTicket(rates.address(), player, True)
        waiting = metrics.POOL_JOBS.labels("quick")
        with _holding(self._held["quick"], ticket.address), waiting.track_inprogress():
            return await self._run(ticket, function, *arguments)

    async def ask_quickly(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """For advice that takes no search. Raises RefusalError."""
        self._check_share("quick", MAX_QUICK)
        return await self.in_time(self.run_quickly(function, *arguments))

    @contextmanager
    def background(self, player: str = "") -> Iterator[Runner]:
        """One place in the queue, for a job of many steps. It and each step raise RefusalError."""
        ticket = Ticket(rates.address(), player, awaited=False)

        async def run(function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
            return await self.in_time(self._run(ticket, function, *arguments), BACKGROUND_SECONDS)

        waiting = metrics.POOL_JOBS.labels("background")
        with self._admit("background", MAX_BACKGROUND, player), waiting.track_inprogress():
            yield run

    async def in_time(self, work: Awaitable[T], seconds: float | None = None) -> T:
        """Cancel it and raise RefusalError after a hint's wait, counted once the pool is ready."""
        task = asyncio.ensure_future(work)
        try:
            for _ in range(GETTING_READY_SECONDS):
                if self.getting_ready and not task.done():
                    await asyncio.wait([task], timeout=1)
            if not task.done():
                await asyncio.wait([task], timeout=seconds or HINT_SECONDS)
            if task.done():
                return task.result()
            raise self._busy()
        finally:
            task.cancel()

    def check(self) -> None:
        """Raises RefusalError if the workers keep dying, or have stopped answering."""
        if not self._processes.at_work():
            raise RefusalError(Code.BUSY, _OUT_OF_ORDER)

    def close(self) -> None:
        self._closed = True
        self._processes.close()

    def _busy(self) -> RefusalError:
        return RefusalError(Code.BUSY, _GETTING_READY if self.getting_ready else _OVERLOADED)

    @contextmanager
    def _admit(self, kind: str, limit: int, player: str = "") -> Iterator[None]:
        address = rates.address()
        own = kind, address, player
        if kind != "live" and self._held_by_players[own] >= MAX_FOR_A_PLAYER:
            raise self._busy()
        self._check_share(kind, limit)
        rates.spend(rates.Rate.EXPERT)
        with _holding(self._held[kind], address), _holding(self._held_by_players, own):
            yield

    def _check_share(self, kind: str, limit: int) -> None:
        held = self._held[kind]
        if held[rates.address()] >= math.ceil(limit * CROWD / max(CROWD, len(held))):
            raise self._busy()

    async def _run(
        self, ticket: Ticket, function: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        with metrics.POOL_TASKS.time():
            for _ in range(processes.ATTEMPTS):
                job = _Job(asyncio.Future(), partial(function, *arguments))
                self._turns.add(ticket, job)
                try:
                    self._start_jobs()
                    task: Future[T] = await job.ended
                finally:
                    self._turns.withdraw(ticket, job)
                with suppress(BrokenProcessPool):
                    return task.result()
        raise BrokenProcessPool(f"the workers died {processes.ATTEMPTS} times in a row")

    def _start_jobs(self) -> None:
        while not self._closed and (started := self._turns.start()):
            ticket, job = started
            self._processes.submit(job.call).add_done_callback(partial(self._hear, ticket, job))

    def _hear(self, ticket: Ticket, job: _Job, task: Future[Any]) -> None:
        """This is called in the executor's thread, perhaps after the loop has closed."""
        with suppress(RuntimeError):
            job.ended.get_loop().call_soon_threadsafe(self._end, ticket, job, task)

    def _end(self, ticket: Ticket, job: _Job, task: Future[Any]) -> None:
        self._turns.end(ticket)
        if not job.ended.cancelled():
            job.ended.set_result(task)
        self._start_jobs()


@contextmanager
def _holding(held: Counter[K], key: K) -> Iterator[None]:
    held[key] += 1
    try:
        yield
    finally:
        held[key] -= 1
        if not held[key]:
            del held[key]
