"""How much longer `GET /me` takes for a player with 1,000 games than for one with 10.

Run it with `python -m bench.records`. It exits with 1 past three times as long.
"""

import asyncio
import random
import statistics
import sys
import tempfile
import time
from contextlib import aclosing, closing
from dataclasses import replace

import httpx
from starlette.types import Receive, Scope, Send

from coeurs.api.app import create_app
from coeurs.api.services.pool import Pool
from coeurs.api.services.service import Service
from coeurs.api.storage.drivers.database import open_database
from coeurs.api.storage.store import Store
from coeurs.api.tables.table import Seat, Settings, new_table, with_quick_replies
from coeurs.bots import Level

FEW, MANY = 10, 1_000
CALLS = 500
MAX_RATIO = 3


async def add_players(service: Service, store: Store) -> dict[int, str]:
    """The tokens of two players, by their number of games. One game in ten is left unfinished."""
    whole = [
        with_quick_replies(new_table(Settings(Level.MEDIUM, str(n)), (Seat(Level.MEDIUM),) * 4))
        for n in range(FEW)
    ]
    levels, tokens = random.Random(0), {}
    for count in FEW, MANY:
        player, tokens[count] = await service.players.create()
        for number in range(count):
            level, played = levels.choice(list(Level)), whole[number % FEW]
            settings = replace(played.settings, level=level, id=f"{count:010}{number:010}")
            begun = new_table(settings, (Seat(player=player), *[Seat(level)] * 3))
            await store.games.add(begun)
            if number % FEW:
                ended = played._replace(settings=settings, seats=begun.seats)
                await store.games.append(begun, ended)
    return tokens


def client_within(service: Service) -> httpx.AsyncClient:
    """It calls the application in this process, with no network to add its delay to every call."""
    app = create_app(lambda: aclosing(service))

    async def served(scope: Scope, receive: Receive, send: Send) -> None:
        await app({**scope, "state": {"service": service}}, receive, send)

    return httpx.AsyncClient(transport=httpx.ASGITransport(served), base_url="http://coeurs/api/v1")


async def median_waits(service: Service, tokens: dict[int, str]) -> dict[int, float]:
    """The two players call in turn."""
    waits: dict[int, list[float]] = {count: [] for count in tokens}
    async with client_within(service) as http:
        for count, token in list(tokens.items()) * CALLS:
            headers, start = {"Authorization": f"Bearer {token}"}, time.perf_counter()
            answer = await http.get("/me", headers=headers)
            waits[count].append(time.perf_counter() - start)
            played = sum(stats["played"] for stats in answer.json()["stats"].values())
            assert played == count - count // FEW
    return {count: statistics.median(each) for count, each in waits.items()}


async def measure(folder: str) -> dict[int, float]:
    async with open_database(f"sqlite:///{folder}/coeurs.db") as database:
        with closing(Pool(1, warm_up=int)) as pool:
            service = Service(store := Store(database), pool)
            return await median_waits(service, await add_players(service, store))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        waits = asyncio.run(measure(folder))
    for count, wait in waits.items():
        print(f"{count:>5} games: median {wait * 1000:.2f} ms over {CALLS} calls")
    ratio = waits[MANY] / waits[FEW]
    print(f"ratio {ratio:.2f}, at most {MAX_RATIO} wanted")
    sys.exit(ratio > MAX_RATIO)


if __name__ == "__main__":
    main()
