"""The worker processes in which Expert thinks, away from the event loop.

Live moves go straight to the workers. Background work starts only on a worker that has nothing
else to do. A task cannot be interrupted, so each should be one decision.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from typing import Protocol, TypeVar, TypeVarTuple

from coeurs.api.models.problems import Code
from coeurs.api.refusals import RefusalError
from coeurs.engine.words import Text

ATTEMPTS = 5
MAX_BACKGROUND = 64

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

logger = logging.getLogger(__name__)

_OVERLOADED = Text(
    "The server has too much to work out just now. Try again in a moment.",
    "Le serveur a trop de calculs en cours. Réessayez dans un instant.",
)


class Runner(Protocol):
    async def __call__(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T: ...


class Pool:
    """Workers start at once, each runs `warm_up`, and none outlives this process."""

    def __init__(self, size: int, warm_up: Callable[[], object]) -> None:
        self._size, self._warm_up = size, warm_up
        self._running = self._background_jobs = 0
        self._line, self._one_ended = asyncio.Lock(), asyncio.Event()
        self._start()

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Call a pure function in a worker, for a live move. It is never refused."""
        self._running += 1
        try:
            return await self._call(function, *arguments)
        finally:
            self._running -= 1
            self._one_ended.set()

    async def run_background(
        self, function: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        """Like `run`, behind every live move. Refused with `busy` if the queue is full."""
        with self.background() as run:
            return await run(function, *arguments)

    @contextmanager
    def background(self) -> Iterator[Runner]:
        """One place in the queue, for a job of many steps: it is refused at once or not at all."""
        if self._background_jobs >= MAX_BACKGROUND:
            raise RefusalError(Code.BUSY, _OVERLOADED)
        self._background_jobs += 1
        try:
            yield self._run_when_idle
        finally:
            self._background_jobs -= 1

    def close(self) -> None:
        self._stop(wait=True)

    async def _run_when_idle(
        self, function: Callable[[*Arguments], T], *arguments: *Arguments
    ) -> T:
        async with self._line:
            while self._running >= self._size:
                self._one_ended.clear()
                await self._one_ended.wait()
        return await self.run(function, *arguments)

    async def _call(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        for _ in range(ATTEMPTS):
            executor = self._executor
            try:
                return await asyncio.wrap_future(executor.submit(function, *arguments))
            except BrokenProcessPool:
                # One death breaks an executor for good. The first caller to notice replaces it.
                if executor is self._executor:
                    logger.warning("A worker died: starting new ones")
                    self._stop(wait=False)
                    self._start()
        raise BrokenProcessPool(f"the workers died {ATTEMPTS} times in a row")

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._their_end, self._lifeline = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(
            self._size, context, _begin_work, (self._their_end, self._warm_up)
        )
        # An executor starts a worker only when it has a task for it.
        with suppress(BrokenProcessPool):
            for _ in range(self._size):
                self._executor.submit(os.getpid)

    def _stop(self, wait: bool) -> None:
        self._lifeline.close()
        self._executor.shutdown(wait)
        self._their_end.close()


def _begin_work(lifeline: Connection, warm_up: Callable[[], object]) -> None:
    # Ctrl-C reaches the whole process group, and it is the server that decides when to stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()
    warm_up()


def _exit_when_cut(lifeline: Connection) -> None:
    """Nothing is ever sent: the pipe ends when the server closes it, or is killed."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
