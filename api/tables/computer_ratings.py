"""The computers' fixed ratings. `python -m bench.computer_ratings --write` writes this file."""

COMPUTER_RATINGS = {
    "easy": (700, 30),
    "medium": (1200, 0),
    "hard": (1350, 30),
    "expert:1": (1400, 100),
    "expert:2": (1450, 100),
    "expert:3": (1500, 100),
    "expert:4": (1600, 100),
}
"""By its name in the arena: a computer's rating, and half the width of its 95% interval."""
