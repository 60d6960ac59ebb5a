"""The file of what Expert has learned."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from coeurs.bots.kernel.features import ROWS
from coeurs.bots.kernel.machine import WIDTH, Network
from coeurs.bots.kernel.rules import Floats

WEIGHTS = Path(__file__).with_name("weights.npz")
CACHE_LINE = 64


class Weights(NamedTuple):
    network: Network  # the policy
    tells: Floats  # what a pass gives away


def empty_network() -> Network:
    """Zeros, laid so that no vector load straddles two cache lines."""
    size = ROWS * WIDTH * 2
    room = np.zeros(size + CACHE_LINE, np.uint8)
    start = -room.ctypes.data % CACHE_LINE
    return room[start : start + size].view(np.int16).reshape(ROWS, WIDTH)


@cache
def load(path: Path = WEIGHTS) -> Weights:
    network = empty_network()
    with np.load(path) as file:
        network[:] = file["network"]
        return Weights(network, file["tells"])


def save(weights: Weights, command: str, path: Path) -> None:
    """The file also holds the command that made it."""
    with path.open("wb") as file:
        np.savez_compressed(file, network=weights.network, tells=weights.tells, command=command)
