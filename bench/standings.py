"""How much longer a tournament's standings take with 300 entrants than with 30.

Run it with `python -m bench.standings`. It exits with 1 past three times as long.
"""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from random import Random

import httpx

from bench.load import verdict
from bench.records import MAX_RATIO, client_within
from coeurs.api.models.tournaments import MAX_TURN_SECONDS
from coeurs.api.services.pool import Pool
from coeurs.api.services.service import Service
from coeurs.api.storage.drivers.database import open_database
from coeurs.api.storage.store import Store
from coeurs.api.tables.table import Table, extend, with_quick_replies
from coeurs.engine.passing import PASS_SIZE

USUAL, ROUNDS, HANDS = 30, 3, 4
CALLS = 200
READS = {"first after a change": "", "standings": "", "CSV": "/standings.csv"}
"""In the order in which they follow each change."""

Caller = tuple[str, dict[str, str]]
"""A tournament's path, and the headers of its organiser, who plays too."""


def played_out(table: Table, luck: Random) -> Table:
    while waiting := table.game.waiting_for:
        known = table.position(waiting[0])
        cards = luck.sample(known.legal, PASS_SIZE if known.must_pass else 1)
        table = with_quick_replies(extend(table, known.move(tuple(cards))))
    return table


async def evening_of(entrants: int, http: httpx.AsyncClient, store: Store) -> Caller:
    """Every round is played. The moves go straight to the store, a game at a time."""
    asked = {"title": "Club", "format": "live", "rounds": ROUNDS, "hands": HANDS}
    made = (await http.post("/tournaments", json=asked | {"turn_seconds": MAX_TURN_SECONDS})).json()
    path, luck = f"/tournaments/{made['tournament']['id']}", Random(0)
    headers = {"Authorization": f"Bearer {made['token']}"}
    for number in range(entrants):
        body = {"invite": made["invite"], "name": f"Entrant {number}"}
        await http.post(f"{path}/join", json=body, headers=None if number else headers)
    for _ in range(ROUNDS):
        (await http.post(f"{path}/rounds", headers=headers)).raise_for_status()
        tournament = await store.tournaments.get(made["tournament"]["id"])
        assert tournament
        *_, playing = await store.tournaments.contents(tournament, None)
        for game_id in sorted({each.game_id for each in playing}):
            table = await store.games.table(game_id)
            assert table
            await store.games.append(table, played_out(table, luck))
    lines = (await http.get(path, headers=headers)).json()["standings"]
    assert [line["hands"] for line in lines] == [ROUNDS * HANDS] * entrants
    return path, headers


async def median_waits(
    http: httpx.AsyncClient, callers: dict[int, Caller]
) -> dict[tuple[str, int], float]:
    """The two tournaments are read in turn, with no network to add the same delay to both."""
    waits = defaultdict[tuple[str, int], list[float]](list)
    for call in range(CALLS):
        for entrants, (path, headers) in callers.items():
            # A new name makes the server count everything again, as the end of a hand does.
            renamed = await http.patch(
                f"{path}/entrants/1", json={"name": f"{call}"}, headers=headers
            )
            renamed.raise_for_status()
            for read, route in READS.items():
                start = time.perf_counter()
                (await http.get(path + route, headers=headers)).raise_for_status()
                waits[read, entrants].append(time.perf_counter() - start)
    return {key: statistics.median(each) for key, each in waits.items()}


async def measure(folder: str, sizes: tuple[int, int]) -> dict[tuple[str, int], float]:
    async with open_database(f"sqlite:///{folder}/coeurs.db") as database:
        with closing(Pool(1, warm_up=int)) as pool:
            async with client_within(Service(store := Store(database), pool)) as http:
                callers = {size: await evening_of(size, http, store) for size in sizes}
                return await median_waits(http, callers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--usual", type=int, default=USUAL, help="entrants, to compare with tenfold"
    )
    few = parser.parse_args().usual
    many = 10 * few
    with tempfile.TemporaryDirectory() as folder:
        waits = asyncio.run(measure(folder, (few, many)))
    checks = []
    for read in READS:
        short, long = waits[read, few] * 1000, waits[read, many] * 1000
        claim = (
            f"{read}: {short:.2f} ms with {few}, {long:.2f} with {many}, {long / short:.1f} times"
        )
        checks.append(verdict(claim, long <= MAX_RATIO * short))
    sys.exit(not all(checks))


if __name__ == "__main__":
    main()
