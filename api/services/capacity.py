"""The processors and memory that this process may really use, and the pool that they allow."""

import math
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

import psutil

MOST_BY_DEFAULT = 4
SERVER_BYTES = 300 * 2**20
"""A server process with its games, and what compiling takes for a moment."""
POOL_PROCESS_BYTES = 200 * 2**20

_ROOT = Path("/")


def default_pool_size(workers: int, processors: int, memory: float) -> int:
    """For each server process, which keeps a processor for itself."""
    by_memory = int(memory / workers - SERVER_BYTES) // POOL_PROCESS_BYTES
    return max(1, min(MOST_BY_DEFAULT, processors // workers - 1, by_memory))


def usable_processors() -> int:
    process = psutil.Process()
    allowed = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else os.cpu_count()
    return max(1, math.floor(min([allowed or 1, *processor_quotas(_ROOT)])))


def usable_memory() -> int:
    """In bytes."""
    return min([psutil.virtual_memory().total, *memory_limits(_ROOT)])


def processor_quotas(root: Path) -> Iterator[float]:
    for group in _groups(root, "cpu"):
        for names in ["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]:
            match [number for name in names for number in _numbers(group / name)]:
                case [quota, period] if quota > 0:
                    yield quota / period


def memory_limits(root: Path) -> Iterator[int]:
    for group in _groups(root, "memory"):
        for name in "memory.max", "memory.high", "memory.limit_in_bytes":
            yield from _numbers(group / name)


def _groups(root: Path, controller: str) -> Iterator[Path]:
    """Linux's control groups, of either version: this process's, and all above, which bind it too.

    A container may be told its group's name on the host, and have that group mounted at the top.
    """
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text(errors="surrogateescape").splitlines():
            _, controllers, name = line.split(":", 2)
            if not controllers or controller in controllers.split(","):
                top = root / "sys/fs/cgroup" / (controllers and controller)
                own = PurePosixPath(name.lstrip("/"))
                yield from (top / group for group in (own, *own.parents))


def _numbers(path: Path) -> list[int]:
    """None if there is no such file, or if it says `max`."""
    try:
        return [int(word) for word in path.read_text().split()]
    except (OSError, ValueError):
        return []
