"""The last stage of `bench.faults`: SQLite runs out of room in mid-game, and then has some."""

import asyncio
import errno
import random
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psutil

from bench.load import RefusedError, next_move, verdict
from bench.witness import Scene, Witness
from tests.servers import PATIENCE, Server

GAMES = 8
MAX_BALLAST = 256 * 1024 * 1024


@contextmanager
def filled(disk: Path) -> Iterator[None]:
    with tempfile.TemporaryFile(dir=disk, buffering=0) as ballast:
        try:
            for _ in range(MAX_BALLAST // 4096):
                ballast.write(bytes(4096))
        except OSError as error:
            if error.errno != errno.ENOSPC:
                raise
        yield


@contextmanager
def unable_to_write(server: Server) -> Iterator[None]:
    """The nearest thing to a full disk that needs no disk of its own. It needs Linux."""
    process = psutil.Process(server.process.pid)
    before = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, before[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, before)


def is_small(disk: Path) -> bool:
    return disk.is_dir() and shutil.disk_usage(disk).total <= MAX_BALLAST


async def _play_through(server: Server, disk: Path | None) -> bool:
    scene, rules = Scene([server.port], random.Random(0)), {"rules": {"target": 30}}
    first, *others = [await scene.call("/games", rules) for _ in range(1 + GAMES)]
    players, path = [Witness(scene, each) for each in others], f"/games/{first['game']['id']}"
    playing = asyncio.gather(*(player.play_by_rest() for player in players))
    said = "nothing"
    with filled(disk) if disk else unable_to_write(server):
        await asyncio.sleep(1)
        try:
            await scene.call(f"{path}/pass", next_move(first["game"])[1], first["token"])
        except RefusedError as refusal:
            said = f"{refusal.code}: {refusal.args[0]['detail']}"
        unchanged = await scene.call(path, None, first["token"]) == first["game"]
    await asyncio.wait_for(playing, PATIENCE)
    server.kill()
    server.start()
    await asyncio.gather(*(player.audit() for player in players))
    how = "a full disk" if disk else "a file that cannot grow"
    checks = [
        verdict(f"{how} refuses the move ({said})", said.startswith("busy") and unchanged),
        verdict(
            f"with room again, {GAMES} games end whole after {scene.setbacks['busy']} refusals",
            scene.setbacks["busy"] > 0 and not scene.complaints,
        ),
    ]
    return all(checks)


def run_out_of_room(folder: Path, disk: Path | None) -> bool:
    with (
        tempfile.TemporaryDirectory(dir=disk or folder) as data,
        Server(folder / "sqlite", database=f"sqlite:///{data}/coeurs.db") as server,
    ):
        return asyncio.run(_play_through(server, disk))
