"""When Python's garbage collector runs. Every player waits while it does.

Its own trigger is the net number of new objects. Set low, it keeps walking the calls under way,
for a fifth of a play's time. Set high, it is seldom reached, since each move frees as much as it
makes, and then takes 200 ms over 2,000 tables. So the server goes by the clock instead.
"""

import gc
import sys

GROWTH = 1.5


class Collector:
    def __init__(self) -> None:
        gc.freeze()  # The libraries need never be walked again.
        gc.set_threshold(50_000)
        self._blocks = sys.getallocatedblocks()

    def tick(self) -> None:
        """Collect the young, or everything once memory has grown by half since the last time."""
        if sys.getallocatedblocks() > GROWTH * self._blocks:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
        else:
            gc.collect(1)
