"""How much longer the boards take with 10,000 rated players than with 100.

Run it with `python -m bench.boards`, and `--postgresql` for that database. Everyone is listed and
has finished the day's game, and the caller is last on both boards, which is the costliest place to
count. It exits with 1 past three times as long.
"""

import argparse
import asyncio
import random
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import ExitStack, aclosing, asynccontextmanager, closing

import httpx

from bench.records import MAX_RATIO, client_within
from coeurs.api import clock
from coeurs.api.services.pool import Pool
from coeurs.api.services.service import Service
from coeurs.api.storage.boards import LEADERBOARD
from coeurs.api.storage.drivers.database import Database, open_database
from coeurs.api.storage.schema import board_lines, players, ratings
from coeurs.api.storage.store import Store
from tests.postgres import Postgres

FEW, MANY = 100, 10_000
CALLS = 100


async def add_players(database: Database, count: int, caller: str) -> None:
    luck, day = random.Random(0), str(clock.now().date())
    others = [f"{luck.getrandbits(80):020x}" for _ in range(count - 1)]
    # The rating and the daily points of each.
    marks = {each: (luck.randint(800, 1700), luck.randint(0, 120)) for each in others}
    marks[caller] = 700, 125
    await database.insert(
        {
            players: [{"id": id, "created_at": 0, "name": id[:8], "listed": True} for id in others],
            ratings: [
                {"player_id": id, "mu": mu, "sigma": 40, "games": 30}
                for id, (mu, _) in marks.items()
            ],
            board_lines: [
                {"player_id": id, "board": board, "score": score}
                for id, (mu, points) in marks.items()
                for board, score in ((LEADERBOARD, -mu), (day, points))
            ],
        }
    )


@asynccontextmanager
async def caller_among(count: int, url: str) -> AsyncIterator[httpx.AsyncClient]:
    async with open_database(url) as database:
        with closing(Pool(1, warm_up=int)) as pool:
            async with aclosing(Service(Store(database), pool)) as service:
                player, token = await service.players.create()
                await add_players(database, count, player)
                async with client_within(service) as http:
                    http.headers["Authorization"] = f"Bearer {token}"
                    yield http


async def measure(few: str, many: str) -> dict[str, list[float]]:
    """For each kind of page, the median wait with few players and with many. They take turns."""
    waits = defaultdict[str, dict[int, list[float]]](lambda: {FEW: [], MANY: []})
    async with caller_among(FEW, few) as small, caller_among(MANY, many) as large:
        for count, http in [(FEW, small), (MANY, large)] * CALLS:
            for route in "/leaderboard", "/daily/board":
                for page, cursor in ("first", 0), ("last", count - 20):
                    start = time.perf_counter()
                    answer = await http.get(route, params={"cursor": cursor})
                    waits[f"{route}, {page} page"][count].append(time.perf_counter() - start)
                    assert (len(answer.json()["players"]), answer.json()["your_place"]) == (
                        20,
                        count,
                    )
    return {name: [*map(statistics.median, each.values())] for name, each in waits.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgresql", action="store_true")
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        if parser.parse_args().postgresql:
            postgres = stack.enter_context(Postgres())
            few, many = postgres.new_database(), postgres.new_database()
        else:
            few, many = (f"sqlite:///{folder}/{name}.db" for name in (FEW, MANY))
        waits = asyncio.run(measure(few, many))
    for name, (short, long) in waits.items():
        print(f"{name}: {short * 1000:.2f} ms, then {long * 1000:.2f} ms, ratio {long / short:.2f}")
    sys.exit(any(long > MAX_RATIO * short for short, long in waits.values()))


if __name__ == "__main__":
    main()
