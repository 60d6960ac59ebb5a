"""The computers' fixed ratings. `python -m bench.computer_ratings --write` writes this file."""

COMPUTER_RATINGS = {
    "easy": (1002, 39),
    "medium": (1200, 0),
    "hard": (1425, 41),
    "expert:1": (1470, 150),
    "expert:2": (1520, 150),
    "expert:3": (1570, 150),
    "expert:4": (1650, 150),
}
"""By its name in the arena: a computer's rating, and half the width of its 95% interval."""
