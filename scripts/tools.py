"""Finds or installs the tools of `scripts/check` that are not Python's."""

import os
import shutil
import subprocess
import sys

from environment import ROOT, install

OLDEST_NODE = 20
BROWSERS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)


def chromium() -> str:
    """The path of a browser for the tests. Only root may install one."""
    if chosen := os.environ.get("COEURS_CHROMIUM"):
        return shutil.which(chosen) or sys.exit(f"COEURS_CHROMIUM is not a program: {chosen}")
    if not _find_browser() and os.geteuid() == 0 and shutil.which("apt-get"):
        print("Installing Chromium with apt-get.", file=sys.stderr)
        unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        for verb in ["update"], ["install", "--no-install-recommends", "chromium"]:
            subprocess.call(["apt-get", "-qq", "-y", *verb], env=unattended)
    return _find_browser() or sys.exit(
        "The tests need Chromium or Chrome. Install one (Debian: sudo apt install chromium;"
        " Ubuntu: sudo snap install chromium; macOS: brew install --cask google-chrome),"
        " or set COEURS_CHROMIUM to its path, then run this again."
    )


def install_javascript() -> None:
    """Install package.json's tools, and Node itself into .venv if the system's will not do."""
    if not _node_works():
        install("node")
    wanted, stamp = (ROOT / "package.json").read_bytes(), ROOT / "node_modules/.installed"
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    shutil.rmtree(stamp.parent, ignore_errors=True)
    if subprocess.call(
        ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund"], cwd=ROOT
    ):
        sys.exit("The JavaScript tools could not be installed (see above). Run this again.")
    stamp.write_bytes(wanted)


def _find_browser() -> str | None:
    return next(filter(None, map(shutil.which, BROWSERS)), None)


def _node_works() -> bool:
    if not (shutil.which("node") and shutil.which("npm")):
        return False
    test = f"process.exit(parseInt(process.versions.node) >= {OLDEST_NODE} ? 0 : 1)"
    return subprocess.call(["node", "-e", test]) == 0
