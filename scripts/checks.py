"""The steps of `scripts/check`. All of them run, so that one pass shows every fault."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from environment import BIN, ROOT, install
from tools import chromium, install_javascript, other_browsers, pgbouncer, postgresql, shell_tools

LINTERS = (
    "ruff check",
    "ruff format --check",
    "mypy",
    # A cache serves one platform, so each has its own.
    "mypy --platform win32 --cache-dir .mypy_cache/win32",
    "mypy --platform darwin --cache-dir .mypy_cache/darwin",
    "mypy --explicit-package-bases bench",
    "mypy scripts",
    "mypy --scripts-are-modules examples/bot.py examples/game.py",
    # The tool cannot see through an editable install, so it is shown the same tree as mypy.
    "env PYTHONPATH=.typing lint-imports",
    "npm run --silent lint",
)
# A file's tests stay together, since they often share a server or a browser.
# They also wait on them, so four processes suit even two cores.
PYTEST = "pytest --numprocesses 4 --dist loadfile --no-loadscope-reorder"
QUICK_TESTS = "not (browser or postgresql or slow)"
COMPILE_EXPERT = "from coeurs.bots import warm_up; warm_up()"
COMPILE_TRAINING = "from coeurs.bots.train import stages; stages.first(1, 1)"


def main(arguments: list[str]) -> None:
    pytest = [*PYTEST.split(), *(each for each in arguments if each != "--quick")]
    if quick := "--quick" in arguments:
        install("dev")
        pytest += "-m", QUICK_TESTS
    else:
        _install_everything()
    compiling = COMPILE_EXPERT if quick else f"{COMPILE_EXPERT}; {COMPILE_TRAINING}"
    os.environ["PATH"] = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # The tests start Python hundreds of times.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Its threads would spin at each start.
    with subprocess.Popen(["python", "-c", compiling], cwd=ROOT):  # Once for all tests.
        install_javascript()
        failed = [step for step in LINTERS if not _passes(step.split())]
    if not _passes(pytest):
        failed.append("pytest")
    if failed:
        sys.exit(f"Failed: {', '.join(failed)}")
    print("The quick checks passed." if quick else "All checks passed.")


def _install_everything() -> None:
    os.environ["COEURS_POSTGRES_BIN"] = postgresql()
    pgbouncer()
    shell_tools()
    with ThreadPoolExecutor() as meanwhile:
        browsers = meanwhile.submit(_install_browsers)
        install("dev")
    browsers.result()


def _install_browsers() -> None:
    """One after the other, since apt-get does one thing at a time."""
    os.environ["COEURS_CHROMIUM"] = chromium()
    other_browsers()


def _passes(command: list[str]) -> bool:
    print("==>", *command, flush=True)
    return subprocess.call(command, cwd=ROOT) == 0


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
