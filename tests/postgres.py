"""A throwaway PostgreSQL on a free loopback port, for tests and benchmarks."""

import os
import pwd
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path
from typing import Any, Self

from scripts.postgres_programs import find

PATIENCE = 120


class Postgres:
    """Use it in a `with`, which erases it. After `stop` or `kill`, `start` resumes on its port.

    It is `durable` as a real one is; if not, it is quicker, and loses nothing short of a power cut.
    """

    def __init__(self, durable: bool = True) -> None:
        programs = find()
        if programs is None:
            raise FileNotFoundError("PostgreSQL is not installed: scripts/check says how to get it")
        self.programs, self.password = programs, secrets.token_hex(12)
        self._durable, self._numbers = durable, count(1)
        self._process: subprocess.Popen[bytes] | None = None
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port: int = free.getsockname()[1]

    def url(self, name: str = "postgres") -> str:
        return f"postgresql://coeurs:{self.password}@127.0.0.1:{self.port}/{name}"

    def new_database(self) -> str:
        """The address of an empty database."""
        name = f"games{next(self._numbers)}"
        self.run("psql", "-X", "-c", f"CREATE DATABASE {name}", self.url())
        return self.url(name)

    def drop_database(self, url: str) -> None:
        name = url.rpartition("/")[2]
        self.run("psql", "-X", "-c", f"DROP DATABASE {name} WITH (FORCE)", self.url())

    def run(self, program: str, *arguments: str) -> str:
        """What one of PostgreSQL's programs prints."""
        command = [str(self.programs / program), *arguments]
        return subprocess.check_output(command, encoding="utf-8", timeout=PATIENCE)

    def start(self) -> None:
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": self._durable,
        }
        flags = [f"--{name}={value}" for name, value in settings.items()]
        log, deadline = self._folder / "log", time.monotonic() + PATIENCE
        self._process = self._spawn("postgres", "-D", "data", *flags)
        while subprocess.call([self.programs / "pg_isready", "-q", "-d", self.url()]):
            if self._process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"PostgreSQL did not start:\n{log.read_text()}")
            time.sleep(0.05)

    def stop(self) -> None:
        """A fast shutdown, as `pg_ctl restart` makes."""
        self._end(signal.SIGINT)

    def kill(self) -> None:
        """A crash: every process ends at once, and the next start recovers from the log."""
        self._end(signal.SIGQUIT)

    def restart(self) -> None:
        self.stop()
        self.start()

    def __enter__(self) -> Self:
        # Not under the test's own folder, which another user could not enter.
        self._folder = Path(tempfile.mkdtemp(prefix="coeurs-postgres-"))
        try:
            (self._folder / "password").write_text(self.password)
            if user := _account().get("user"):
                for path in self._folder, self._folder / "password":
                    shutil.chown(path, user)
            options = "-U", "coeurs", "--pwfile=password", "-A", "scram-sha-256", "--no-sync"
            if self._spawn("initdb", "-D", "data", "-E", "UTF8", "--no-locale", *options).wait():
                raise RuntimeError(f"initdb failed:\n{(self._folder / 'log').read_text()}")
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        shutil.rmtree(self._folder)

    def _spawn(self, program: str, *arguments: str) -> subprocess.Popen[bytes]:
        with (self._folder / "log").open("ab") as log:
            return subprocess.Popen(
                [self.programs / program, *arguments],
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                env=os.environ | {"LC_ALL": "C"},
                **_account(),
            )

    def _end(self, how: signal.Signals) -> None:
        if self._process:
            self._process.send_signal(how)
            self._process.wait(PATIENCE)


def _account() -> dict[str, Any]:
    """PostgreSQL refuses to run as root."""
    if os.geteuid():
        return {}
    return {"user": "nobody", "group": pwd.getpwnam("nobody").pw_gid, "extra_groups": []}
