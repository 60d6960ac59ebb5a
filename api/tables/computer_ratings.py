"""The computers' fixed ratings. `python -m bench.computer_ratings --write` writes this file."""

COMPUTER_RATINGS = {
    "easy": (1006, 29),
    "medium": (1200, 0),
    "hard": (1423, 31),
    "expert:1": (1467, 50),
    "expert:2": (1561, 48),
    "expert:3": (1647, 51),
    "expert:4": (1691, 87),
}
"""By its name in the arena: a computer's rating, and half the width of its 95% interval."""
