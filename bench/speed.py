"""REST plays at Medium, against a bare FastAPI echo and against ten times as many stored games.

Run it with `python -m bench.speed`. It takes about two minutes, and exits with 1 if plays reach
less than a fifth of the echo's rate, or if the larger database costs more than 20%.
"""

import argparse
import asyncio
import random
import sqlite3
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, closing
from pathlib import Path

from bench.load import Line, Solo, cpu_seconds, line_to, verdict
from coeurs.api.storage.schema import metadata
from tests.postgres import Postgres
from tests.servers import Server

ORIGINALS = 20
MIN_SHARE_OF_ECHO, MIN_SHARE_KEPT = 0.2, 0.8

Step = Callable[[Line], Awaitable[bool]]


async def play_originals(port: int) -> None:
    async with line_to(port) as line:
        for player in (Solo() for _ in range(ORIGINALS)):
            await player.step(line)
            while player.game["phase"] != "over":
                await player.step(line)
        # Expert's worker is then done starting, and leaves the cores to the servers.
        await line.call("/games", {"level": "expert"})


def fill(database: Path, originals: Path, games: int) -> None:
    """Copy the finished games and their players, under ids that spread over the whole index."""
    prefixes = sorted(random.Random(0).sample(range(16**8), games // ORIGINALS))
    database.parent.mkdir()
    with closing(sqlite3.connect(originals)) as source, closing(sqlite3.connect(database)) as copy:
        source.backup(copy)
        copy.execute("ATTACH ? AS originals", [str(originals)])
        for table in metadata.sorted_tables:
            names = table.columns.keys()
            keys = "id", "game_id", "player_id", "digest"
            values = [f":prefix || substr({n}, 9)" if n in keys else n for n in names]
            if values != names:
                copy.executemany(
                    f"INSERT INTO main.{table} ({', '.join(names)}) "
                    f"SELECT {', '.join(values)} FROM originals.{table}",
                    [{"prefix": f"{prefix:08x}"} for prefix in prefixes],
                )
        copy.commit()


async def echo(line: Line) -> bool:
    return await line.call("/echo", {"card": "QS", "version": 17}) == {"card": "QS", "version": 17}


async def burst(server: Server, steps: list[Step], seconds: float) -> tuple[float, float]:
    """Calls that count, per second and per second of the server's CPU."""

    async def client(step: Step) -> int:
        counted = 0
        async with line_to(server.port) as line:
            while time.perf_counter() < began + seconds:
                counted += await step(line)
        return counted

    cpu, began = cpu_seconds(server.process.pid), time.perf_counter()
    count = sum(await asyncio.gather(*map(client, steps)))
    return count / (time.perf_counter() - began), count / (cpu_seconds(server.process.pid) - cpu)


def measure(folder: Path, options: argparse.Namespace) -> list[list[tuple[float, float]]]:
    """For each round, the rates of the echo, the smaller database, the larger, and any other."""
    with Server(folder / "originals") as originals:
        asyncio.run(play_originals(originals.port))
    with ExitStack() as stack:
        bare = stack.enter_context(Server(folder / "echo", [sys.executable, "-m", "bench.echo"]))
        rivals: list[tuple[Server, list[Step]]] = [(bare, [echo] * options.clients)]
        for games in options.games, 10 * options.games:
            fill(folder / str(games) / "coeurs.db", folder / "originals/coeurs.db", games)
            server = stack.enter_context(Server(folder / str(games)))
            rivals.append((server, [Solo().step for _ in range(options.clients)]))
        print(f"a finished game takes {server.database.stat().st_size / games / 1000:.0f} KB")
        if options.postgresql:
            url = stack.enter_context(Postgres()).new_database()
            server = stack.enter_context(Server(folder / "postgresql", database=url))
            rivals.append((server, [Solo().step for _ in range(options.clients)]))
        return [
            [asyncio.run(burst(*rival, options.seconds)) for rival in rivals]
            for _ in range(1 + options.rounds)
        ][1:]  # The first round warms them up.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000, help="in the smaller database")
    parser.add_argument("--clients", type=int, default=64)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=2, help="for each server in each round")
    parser.add_argument("--postgresql", action="store_true", help="also time an empty PostgreSQL")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        rounds = measure(Path(folder), options)

    def share(part: int, whole: int, clock: int = 0) -> float:
        return statistics.median(each[part][clock] / each[whole][clock] for each in rounds)

    sizes = (f"plays, {games:,} games" for games in (options.games, 10 * options.games))
    for at, name in enumerate(["echo", *sizes, "plays, PostgreSQL"][: len(rounds[0])]):
        rates = sorted(each[at][0] for each in rounds)
        print(
            f"{name:<20} {statistics.median(rates):>6,.0f}/s ({rates[0]:,.0f} to {rates[-1]:,.0f}),"
            f" {share(at, 0):.1%} of the echo, or {share(at, 0, 1):.1%} by the servers' CPU time"
        )
    fast, kept = share(1, 0), share(2, 1)
    checks = [
        verdict(f"plays reach {fast:.1%} of the echo's rate", fast >= MIN_SHARE_OF_ECHO),
        verdict(f"ten times the games keep {kept:.1%} of the rate", kept >= MIN_SHARE_KEPT),
    ]
    sys.exit(not all(checks))


if __name__ == "__main__":
    main()
