"""What a game's earlier hands showed of each seat's style."""

from functools import lru_cache

import numpy as np

from coeurs.bots import weights
from coeurs.bots.kernel.reading import read_hand
from coeurs.bots.kernel.rules import MOST_SEATS, Floats
from coeurs.bots.kernel.styles import STYLES
from coeurs.bots.masks import bits, blank_hand, mask
from coeurs.engine.board import Board
from coeurs.engine.passing import Direction
from coeurs.engine.position import Position

OPEN_MIND = 0.01
"""No style is ruled out: people have better and worse days, and seats change hands."""


def impression(position: Position) -> Floats:
    """How well each style fits each seat so far."""
    fits = np.ones((MOST_SEATS, STYLES))
    for board in position.earlier:
        fits *= _fits(board)
        fits = np.maximum(fits / fits.max(axis=1, keepdims=True), OPEN_MIND)
    return fits


@lru_cache(maxsize=1024)
def _fits(board: Board) -> Floats:
    """Once a hand is over, everyone knows what each seat played from."""
    rules, plays = board.rules, board.plays
    hand = blank_hand(rules, Direction.NONE)
    for seat in rules.seats:
        hand["held"][0, seat] = mask(card for player, card in plays if player == seat)
    return read_hand(weights.networks_for(rules), hand, bits(plays))
