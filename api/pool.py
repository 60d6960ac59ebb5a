"""The worker processes in which Expert thinks, away from the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar, TypeVarTuple

ATTEMPTS = 5

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

logger = logging.getLogger(__name__)


class Pool:
    """Workers start at once, each runs `warm_up`, and none outlives this process."""

    def __init__(self, size: int, warm_up: Callable[[], object]) -> None:
        self._size, self._warm_up = size, warm_up
        self._start()

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Call a pure function in a worker, and again in a new one if the worker dies."""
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

    def close(self) -> None:
        self._stop(wait=True)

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
