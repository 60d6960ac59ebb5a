"""Running the application in uvicorn, with one clear line for whatever stops it starting."""

import asyncio
import errno
import logging
import os
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn
from platformdirs import user_data_path

from coeurs.api.app import create_app
from coeurs.api.guard import MAX_BODY
from coeurs.api.service import open_service
from coeurs.api.storage.database import StorageError, open_database

# Above the limit on messages, so that one a little too long is told so and keeps its socket.
MAX_FRAME = 4 * MAX_BODY
STOP_SECONDS = 5


class StartError(Exception):
    """The server cannot start. The message is one line, for whoever ran it."""


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()


def run(
    *,
    host: str,
    port: int,
    database: str | None,
    workers: int,
    pool_size: int | None,
    on_ready: Callable[[str], None],
) -> None:
    """Serve until Ctrl-C or SIGTERM. `on_ready` is given the page's address."""
    if workers > 1:
        raise StartError(
            "Several workers cannot share SQLite: one would not hear of another's moves, "
            "and live tables would stall. Use --workers 1."
        )
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # uvicorn stops cleanly and then raises the signal again, which would skip Python's clean-up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt), _listen(host, port) as listener:
        database = _usable(database)
        pool_size = pool_size or max(1, min(4, (os.cpu_count() or 1) - 1))
        config = uvicorn.Config(
            create_app(partial(open_service, database, pool_size)),
            workers=1,  # Or else WEB_CONCURRENCY would decide.
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws_max_size=MAX_FRAME,
            ws_per_message_deflate=False,  # Its buffers would outweigh the game.
            timeout_graceful_shutdown=STOP_SECONDS,
        )
        _Server(config, partial(on_ready, _address(listener))).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise StartError(f"Port {port} is in use. Choose another with --port.") from error
        raise StartError(f"Cannot listen on {host}, port {port}: {error}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _address(listener: socket.socket) -> str:
    host, port, *_ = listener.getsockname()
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _usable(url: str | None) -> str:
    """Open the database once before uvicorn does, which would report a fault as a traceback."""

    async def check(url: str) -> None:
        async with open_database(url):
            pass

    try:
        if not url:
            folder = user_data_path("coeurs", appauthor=False, ensure_exists=True)
            url = f"sqlite:///{folder / 'coeurs.db'}"
        asyncio.run(check(url))
    except (StorageError, OSError) as error:
        # Any other kind of address may hold a password.
        named = f" {url}" if url and url.startswith("sqlite:") else ""
        raise StartError(f"Cannot use the database{named}: {error}.") from error
    return url
