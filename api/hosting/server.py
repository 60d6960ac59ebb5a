"""Running the application in uvicorn, with one clear line for whatever stops it starting."""

import asyncio
import errno
import os
import signal
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial

import uvicorn

from coeurs.api.app import create_app
from coeurs.api.hosting import connections
from coeurs.api.hosting.collector import Collector
from coeurs.api.hosting.logs import start_logging
from coeurs.api.hosting.workers import supervise
from coeurs.api.middleware.guard import MAX_BODY
from coeurs.api.middleware.shutdown import AnswerOnShutdown
from coeurs.api.routes.addresses import Addresses, addresses_of
from coeurs.api.services.capacity import default_pool_size, usable_memory, usable_processors
from coeurs.api.services.service import open_service
from coeurs.api.storage.address import cannot_use, default_address
from coeurs.api.storage.drivers.backend import StorageError
from coeurs.api.storage.drivers.database import open_database
from coeurs.api.storage.drivers.sqlite_lock import sole_server
from coeurs.api.tables.retention import DEFAULT, Retention

# Above the limit on messages, so that one a little too long is told so and keeps its socket.
MAX_FRAME = 4 * MAX_BODY
# Longer than proxies keep theirs, so that no request is sent on a connection being closed.
IDLE_SECONDS = 75
STOP_SECONDS = 5
FORCED_STOP_SECONDS = 20
OPEN_FILES_ON_MACOS = 10_240  # It calls its hard limit infinite, and refuses that.


class StartError(Exception):
    """The server cannot start. The message is one line, for whoever ran it."""


@dataclass(frozen=True)
class Options:
    """The flags of `coeurs serve`."""

    host: str = "127.0.0.1"
    port: int = 0
    database: str | None = None
    workers: int = 1
    pool_size: int | None = None
    public_url: str | None = None
    trusted_proxies: tuple[str, ...] = ()
    rate_limit: bool = True
    retention: Retention = DEFAULT
    club_password: str | None = field(default=None, repr=False)
    public_tables: bool = True
    boards: bool = True


def run(options: Options, on_ready: Callable[[Addresses], None]) -> None:
    """Serve until Ctrl-C or SIGTERM. Raises StartError."""
    if options.workers > 1 and (options.database or "sqlite:").startswith("sqlite:"):
        raise StartError(
            "Several workers cannot share SQLite: one would not hear of another's moves, "
            "and live tables would stall. Use --workers 1, or --database postgresql://..."
        )
    _prepare_process()
    with (
        suppress(KeyboardInterrupt),
        _usable(options.database) as database,
        _listen(options.host, options.port) as listener,
    ):
        options = replace(options, database=database)
        host, port, *_ = listener.getsockname()
        addresses = addresses_of(host, port, options.public_url)
        serve = partial(_serve, options, addresses, listener)
        if options.workers == 1:
            serve(partial(on_ready, addresses), threading.Event())
        else:
            supervise(options.workers, serve, partial(on_ready, addresses))
            raise StartError("A server process failed to start.")


class _Server(uvicorn.Server):
    def __init__(
        self, config: uvicorn.Config, on_ready: Callable[[], None], stop: threading.Event
    ) -> None:
        super().__init__(config)
        self._on_ready, self._stop = on_ready, stop

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._collector = Collector()
        self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        self._collector.tick()  # Ten times a second.
        return await super().on_tick(counter) or self._stop.is_set()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # A database that hangs must not keep the process alive. All that was answered is saved.
        last_resort = threading.Timer(FORCED_STOP_SECONDS, os._exit, [1])
        last_resort.daemon = True
        last_resort.start()
        await super().shutdown(sockets)


def _serve(
    options: Options,
    addresses: Addresses,
    listener: socket.socket,
    on_ready: Callable[[], None],
    stop: threading.Event,
) -> None:
    _prepare_process()
    pool_size = options.pool_size or default_pool_size(
        options.workers, usable_processors(), usable_memory()
    )
    service = partial(
        open_service,
        str(options.database),
        pool_size,
        retention=options.retention,
        club_password=options.club_password,
        public_tables=options.public_tables,
        boards=options.boards,
    )
    app = create_app(service, addresses, options.rate_limit, options.public_tables)
    app.add_middleware(AnswerOnShutdown)
    config = uvicorn.Config(
        app,
        workers=options.workers,  # Or else WEB_CONCURRENCY would decide.
        http=connections.Http,
        ws=connections.WebSocket,
        lifespan="on",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(options.trusted_proxies),
        forwarded_allow_ips=list(options.trusted_proxies),
        ws_max_size=MAX_FRAME,
        ws_per_message_deflate=False,  # Its buffers would outweigh the game.
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=STOP_SECONDS,
    )
    with suppress(KeyboardInterrupt):
        _Server(config, on_ready, stop).run([listener])


def _prepare_process() -> None:
    start_logging()
    # uvicorn stops cleanly and then raises the signal again, which would skip Python's clean-up.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    allow_many_files()


def allow_many_files() -> None:
    """Each socket is an open file, of which a shell often allows only 256 or 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in hard, OPEN_FILES_ON_MACOS:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
                break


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


@contextmanager
def _usable(url: str | None) -> Iterator[str]:
    """Open the database once before uvicorn does, which would report a fault as a traceback."""

    async def check(url: str) -> None:
        async with open_database(url):
            pass

    with ExitStack() as held:
        try:
            url = url or default_address(make_folder=True)
            held.enter_context(sole_server(url))
            asyncio.run(check(url))
        except (StorageError, OSError) as error:
            raise StartError(cannot_use(url, error)) from error
        yield url
