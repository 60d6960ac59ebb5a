"""The files of what Expert has learned: one for each stage of its training."""

from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from coeurs.bots.kernel.learning import Table
from coeurs.bots.kernel.machine import WIDTH, Network, Networks
from coeurs.bots.kernel.styles import ROWS
from coeurs.bots.masks import is_variant
from coeurs.engine.rules import Rules

CACHE_LINE = 64


class Stage(StrEnum):
    """Each is trained from the files of those before it."""

    FIRST = auto()  # a policy from self-play, which only training reads
    IMITATIONS = auto()
    POLICY = auto()
    VARIANTS = auto()
    TELLS = auto()

    @property
    def path(self) -> Path:
        return Path(__file__).with_name("learned") / f"{self}.npz"


def load(path: Path) -> NDArray[Any]:
    with np.load(path) as file:
        learned: NDArray[Any] = file["learned"]
    return learned


def save(path: Path, command: str, learned: NDArray[Any]) -> None:
    """The file also holds the command that made it."""
    with path.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, learned=learned, command=command)


def paired(policy: Network | int = 0, imitations: Network | int = 0) -> Networks:
    """Laid so that no vector load straddles two cache lines."""
    size = 2 * ROWS * WIDTH * 2
    room = np.zeros(size + CACHE_LINE, np.uint8)
    start = -room.ctypes.data % CACHE_LINE
    networks = room[start : start + size].view(np.int16).reshape(2, ROWS, WIDTH)
    networks[0], networks[1] = policy, imitations
    return networks


@cache
def networks_of(policy: Stage) -> Networks:
    return paired(load(policy.path), load(Stage.IMITATIONS.path))


def networks_for(rules: Rules) -> Networks:
    return networks_of(Stage.VARIANTS if is_variant(rules) else Stage.POLICY)


@cache
def tells() -> Table:
    return load(Stage.TELLS.path).astype(np.float32)
