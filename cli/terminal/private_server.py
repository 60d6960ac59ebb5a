"""A server for one player: on loopback, in a process that ends with its parent."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

STOP_SECONDS = 10


class ServerError(Exception):
    """The server did not start. The message is its last line."""


@contextmanager
def private_server(folder: Path) -> Iterator[str]:
    """Gives its address."""
    log = folder / "server.log"
    with log.open("wb") as errors:
        server = subprocess.Popen(
            # -P keeps the files of the current folder from being imported.
            [sys.executable, "-P", "-m", __name__, f"sqlite:///{folder.resolve() / 'games.db'}"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=errors,
            start_new_session=True,  # Ctrl-C is for the game, which then stops the server.
        )
    try:
        if not (address := server.stdout and server.stdout.readline()):
            raise ServerError(log.read_text(errors="replace").strip().rpartition("\n")[2])
        yield address.decode().strip()
    finally:
        try:
            server.communicate(timeout=STOP_SECONDS)
        except subprocess.TimeoutExpired:
            server.kill()
            server.communicate()


def _stop_with_parent(pipe: int) -> None:
    """The pipe closes however the parent ends, on every system."""
    os.read(pipe, 1)
    signal.raise_signal(signal.SIGTERM)


def _serve(database: str) -> None:
    # On Windows a read that waits holds up any other use of its pipe, so nothing else may have it.
    pipe = os.dup(0)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    threading.Thread(target=_stop_with_parent, args=(pipe,), daemon=True).start()
    from coeurs.api.hosting.server import Options, StartError, run

    options = Options(database=database, pool_size=1, rate_limit=False)
    try:
        run(options, lambda addresses: print(addresses.local, flush=True))
    except StartError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    _serve(sys.argv[1])
