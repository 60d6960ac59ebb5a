"""One server with 2,000 live Medium tables, each on its own socket and moving every 5 s.

Run it with `python -m bench.scale`. It takes about three minutes, and exits with 1 on any error,
if the tables fall behind, or past 150 KB of memory a table.
"""

import argparse
import asyncio
import gc
import random
import statistics
import sys
import tempfile
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from pathlib import Path

import orjson
import psutil
from websockets.asyncio.client import ClientConnection, connect

from bench.load import RefusedError, Solo, cpu_seconds, line_to, next_move, verdict
from coeurs.api.hosting.server import allow_many_files
from tests.servers import PATIENCE, Server

MAX_BYTES = 150_000
GAME_MOVES = 120
"""About a person's moves in a whole game. A table's memory grows as its game goes on."""
AT_ONCE = 50


async def listen(socket: ClientConnection, player: Solo) -> None:
    """Until it is the player's turn again."""
    while True:
        frame = orjson.loads(await asyncio.wait_for(socket.recv(), PATIENCE))
        if frame["type"] == "error":
            raise RefusedError(frame)
        player.game = frame["game"]
        if player.game["legal"] or player.game["phase"] == "over":
            return


async def live(port: int, player: Solo) -> AsyncGenerator[float]:
    """Yields once connected. Each later step makes a move, and yields the wait for its replies."""
    wait = 0.0
    while True:
        if player.game["phase"] == "over":
            async with line_to(port) as line:
                await player.step(line)
        address = f"ws://127.0.0.1:{port}/api/v1/games/{player.game['id']}/live"
        async with connect(address, proxy=None, open_timeout=PATIENCE) as socket:
            await socket.send(orjson.dumps({"type": "hello", "token": player.token}))
            await listen(socket, player)
            while player.game["phase"] != "over":
                yield wait
                kind, body = next_move(player.game)
                began = time.perf_counter()
                await socket.send(orjson.dumps({"type": kind, **body}))
                await listen(socket, player)
                wait = time.perf_counter() - began


async def keep_moving(table: AsyncGenerator[float], moments: list[float]) -> list[float]:
    waits = []
    for moment in moments:
        await asyncio.sleep(moment - time.perf_counter())
        waits.append(await anext(table))
    return waits


async def seat(port: int, moves: int, turn: asyncio.Semaphore) -> AsyncGenerator[float]:
    """A live table, that many moves into its game."""
    async with turn:
        table = live(port, Solo())
        for _ in range(1 + moves):
            await anext(table)
        return table


async def idle_waits(port: int) -> list[float]:
    async with line_to(port) as line:
        await line.call("/games", {"level": "expert"})  # Its worker is then done starting.
    async with aclosing(live(port, Solo())) as table:
        await anext(table)
        return await keep_moving(table, [time.perf_counter() + n / 50 for n in range(300)])


def describe(name: str, waits: list[float]) -> None:
    cuts = statistics.quantiles(waits, n=100, method="inclusive")
    print(
        f"{name:<13} {len(waits):>6,} moves: median {cuts[49] * 1000:.1f} ms,"
        f" 99th percentile {cuts[98] * 1000:.1f} ms, longest {max(waits) * 1000:.0f} ms"
    )


async def measure(server: Server, count: int, rounds: int, period: float) -> bool:
    process, chance = psutil.Process(server.process.pid), random.Random(0)
    describe("idle", await idle_waits(server.port))
    empty, turn = process.memory_info().rss, asyncio.Semaphore(AT_ONCE)
    tables = await asyncio.gather(
        *(seat(server.port, chance.randrange(GAME_MOVES), turn) for _ in range(count))
    )
    gc.disable()  # This process's own pauses are no part of the wait.
    cpu, began = cpu_seconds(process.pid), time.perf_counter()
    starts = [began + 0.5 + chance.random() * period for _ in tables]
    moments = [[start + n * period for n in range(rounds)] for start in starts]
    waits = await asyncio.gather(*map(keep_moving, tables, moments))
    took = time.perf_counter() - began
    each = (process.memory_info().rss - empty) / count
    describe(f"{count:,} tables", [wait for table in waits for wait in table])
    print(f"the server used {(cpu_seconds(process.pid) - cpu) / took:.0%} of a core")
    await asyncio.gather(*(table.aclose() for table in tables))
    checks = [
        verdict("no error, on a socket or in the log", len(server.output.splitlines()) == 1),
        verdict("every table kept its pace", max(map(max, waits)) < period),
        verdict(f"{each / 1000:.0f} KB a table, over {empty / 1e6:.0f} MB idle", each < MAX_BYTES),
    ]
    return all(checks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=2_000)
    parser.add_argument("--moves", type=int, default=12, help="timed, at each table")
    parser.add_argument("--period", type=float, default=5, help="seconds between a table's moves")
    options = parser.parse_args()
    allow_many_files()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        passed = asyncio.run(measure(server, options.tables, options.moves, options.period))
    sys.exit(not passed)


if __name__ == "__main__":
    main()
