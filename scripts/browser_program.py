"""Where Chromium or Chrome is. `scripts/check` and the tests both look here."""

import os
import shutil

VARIABLE = "COEURS_CHROMIUM"

_USUAL = (
    "chromium-headless-shell",  # The lightest.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def find() -> str | None:
    """Its path. If the variable is set, no other will do."""
    names = [chosen] if (chosen := os.environ.get(VARIABLE)) else _USUAL
    return next(filter(None, map(shutil.which, names)), None)
