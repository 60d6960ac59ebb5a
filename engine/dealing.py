"""Dealing from a seed. This never changes: outside programs repeat it to check a game."""

from datetime import date
from hashlib import sha256

from coeurs.engine.cards import DECK, Cards, in_order
from coeurs.engine.rules import HAND_SIZE, SEATS

Deal = tuple[Cards, ...]
"""Thirteen cards for each seat."""


def deal(seed: str, hand_number: int) -> Deal:
    """Order the deck by the SHA-256 of `{seed}:{hand_number}:{card}`, then cut it in four."""
    deck = sorted(DECK, key=lambda card: sha256(f"{seed}:{hand_number}:{card}".encode()).digest())
    return tuple(in_order(deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]) for seat in SEATS)


def commitment(seed: str) -> str:
    """Shown from the start, it proves that the deals were fixed before the first card."""
    return sha256(seed.encode()).hexdigest()


def daily_seed(day: date) -> str:
    return f"coeurs-daily-{day.isoformat()}"
