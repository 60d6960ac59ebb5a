"""Keeps .venv in step with the project. This runs before anything is installed."""

import fcntl
import hashlib
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
BIN = VENV / "bin"
CONSTRAINTS = ROOT / "constraints.txt"
UNFINISHED = VENV / "unfinished"
"""Left behind by a set-up that was cut short, after which no package can be trusted."""


def install(extra: str = "") -> None:
    """Install the project with one of its extras, unless that is already done."""
    recipe = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + bytes(ROOT)
    wanted = hashlib.sha256(recipe).hexdigest()
    stamps = {VENV / f"installed-{name}" for name in ("base", extra or "base")}
    with _one_at_a_time():
        sound = (BIN / "python").exists() and not UNFINISHED.exists()
        if sound and all(stamp.exists() and stamp.read_text() == wanted for stamp in stamps):
            return
        print(f"Setting up {VENV}. This takes a minute or two, once.", file=sys.stderr)
        if not (sound and _pip_works()):
            _create()
        if extra:  # Most of the tools' modules are never imported.
            _pip_install(f".[{extra}]", "--no-compile")
        else:
            _pip_install(".")
        for stamp in stamps:
            stamp.write_text(wanted)


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    with Path(__file__).open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def _pip_works() -> bool:
    """Not so once the project has been moved or copied, or its Python replaced."""
    try:
        answer = subprocess.run([BIN / "pip", "--version"], capture_output=True)
    except OSError:
        return False
    return bytes(VENV.resolve()) in answer.stdout


def _create() -> None:
    shutil.rmtree(VENV, ignore_errors=True)
    made = subprocess.run([sys.executable, "-m", "venv", VENV], capture_output=True, text=True)
    if made.returncode:
        cause = (made.stderr + made.stdout).strip()
        if "ensurepip" in cause or "No module named" in cause:
            package = f"python3.{sys.version_info.minor}-venv"
            cause = f"Python lacks its venv module. On Debian or Ubuntu: sudo apt install {package}"
        sys.exit(f"Cannot create {VENV}. {cause}")


def _pip_install(target: str, *flags: str) -> None:
    pip = [str(BIN / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    UNFINISHED.touch()
    status = subprocess.call([*pip, *flags, "-c", CONSTRAINTS.name, "-e", target], cwd=ROOT)
    if status >= 0:  # pip ended by itself, as when offline, and so left nothing half done
        UNFINISHED.unlink()
    if status:
        sys.exit("The packages could not be installed (see above). Run this again to retry.")


if __name__ == "__main__":
    try:
        install(*sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
