"""The trained network's file."""

from functools import cache
from pathlib import Path

import numpy as np

from coeurs.bots.kernel.features import ROWS
from coeurs.bots.kernel.machine import WIDTH, Network

WEIGHTS = Path(__file__).with_name("weights.npz")
CACHE_LINE = 64


def empty_network() -> Network:
    """Zeros, laid so that no vector load straddles two cache lines."""
    size = ROWS * WIDTH * 2
    room = np.zeros(size + CACHE_LINE, np.uint8)
    start = -room.ctypes.data % CACHE_LINE
    return room[start : start + size].view(np.int16).reshape(ROWS, WIDTH)


@cache
def load(path: Path = WEIGHTS) -> Network:
    network = empty_network()
    with np.load(path) as file:
        network[:] = file["network"]
    return network


def save(network: Network, command: str, path: Path) -> None:
    """The file also holds the command that made it."""
    with path.open("wb") as file:
        np.savez_compressed(file, network=network, command=command)
