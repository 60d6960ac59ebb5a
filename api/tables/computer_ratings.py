"""The computers' fixed ratings. `python -m bench.computer_ratings --write` writes this file."""

COMPUTER_RATINGS = {
    "easy": (1006, 33),
    "medium": (1200, 0),
    "hard": (1423, 35),
    "expert:1": (1498, 56),
    "expert:2": (1540, 53),
    "expert:3": (1638, 57),
    "expert:4": (1684, 98),
}
"""By its name in the arena: a computer's rating, and half the width of its 95% interval."""
