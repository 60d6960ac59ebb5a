"""Counting what each caller has done lately, on a clock that nobody can set."""

import math
import time
from collections import deque

from cachetools import TTLCache

MAX_CALLERS = 100_000


class Window:
    """The last `seconds`. Whoever has done nothing in them is forgotten."""

    def __init__(self, seconds: int) -> None:
        self._seconds = seconds
        self._times: TTLCache[object, deque[float]] = TTLCache(MAX_CALLERS, seconds)

    def admit(self, caller: object, most: int) -> int:
        """Count one more and return 0, or else return the seconds until there is room for it."""
        now, times = time.monotonic(), self._times.get(caller) or deque()
        while times and times[0] <= now - self._seconds:
            times.popleft()
        if len(times) >= most:
            return math.ceil(self._seconds - (now - times[0])) if times else self._seconds
        times.append(now)
        self._times[caller] = times
        return 0

    def forget_last(self, caller: object) -> None:
        if times := self._times.get(caller):
            times.pop()
