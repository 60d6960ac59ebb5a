import subprocess
import sys

# In a process of its own, since the collector's settings are global.
OLD_GARBAGE = """
import sys, weakref
from coeurs.api.hosting.collector import Collector

class Loop:
    def __init__(self):
        self.me = self

collector, old = Collector(), Loop()
seen = weakref.ref(old)
collector.tick()
del old
young = weakref.ref(Loop())
collector.tick()
assert young() is None and seen() is not None
grown = [object() for _ in range(sys.getallocatedblocks())]
collector.tick()
assert seen() is None
"""


def test_young_garbage_goes_at_once_and_old_garbage_when_memory_grows():
    subprocess.run([sys.executable, "-c", OLD_GARBAGE], check=True)
