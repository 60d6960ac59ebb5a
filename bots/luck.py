"""A computer's chance comes from its position, so the same position draws the same choice."""

from hashlib import sha256

from coeurs.engine.position import Position


def seed_of(position: Position) -> int:
    """A 63-bit hash of what the seat has seen in this hand."""
    plays = (card for _, card in position.board.plays)
    seen = (*position.dealt, *position.passed, *position.received, *plays)
    text = f"{position.seat} {position.direction} {' '.join(seen)}"
    return int.from_bytes(sha256(text.encode()).digest()[:8]) >> 1
