"""200 games in play on two servers, while workers and servers are killed and PostgreSQL restarts.

Meanwhile the servers pack, erase and expire games. Run it with `python -m bench.faults`. It takes
about four minutes, and exits with 1 if an answered move is lost or doubled, a game does not end, a
record does not replay, a chore is left undone or a process is left behind.
"""

import argparse
import asyncio
import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path

import psutil

from bench.chores import Chores
from bench.full_disk import is_small, run_out_of_room
from bench.load import verdict
from bench.witness import Scene, Witness
from tests.postgres import Postgres
from tests.servers import Server, has_ended, wait_until

ENDING_SECONDS = 300
"""For the games to end once the faults have."""


class Saboteur:
    """Each fault is mended before it returns, as a host's supervisor would."""

    def __init__(self, postgres: Postgres, servers: list[Server], chance: random.Random) -> None:
        self._postgres, self._servers, self._chance = postgres, servers, chance
        self.done, self.logs = Counter[str](), ""
        self.orphans: list[psutil.Process] = []

    def strike(self, times: int) -> None:
        kinds = self.kill_pool_worker, self.kill_server, self.restart_postgres, self.crash_postgres
        faults = list(islice(cycle(kinds), times))
        self._chance.shuffle(faults)
        for fault in faults:
            time.sleep(self._chance.uniform(0.5, 2))
            fault()
            self.done[fault.__name__.replace("_", " ")] += 1

    def kill_pool_worker(self) -> None:
        def killed() -> bool:
            # A pool's dead worker is not replaced until it is missed.
            with suppress(psutil.Error, IndexError):
                self._chance.choice(self._servers).pool_workers[0].kill()
                return True
            return False

        wait_until(killed)

    def kill_server(self, server: Server | None = None) -> None:
        server = server or self._chance.choice(self._servers)
        self.orphans += server.children
        server.kill()
        self.logs += server.output
        server.start()

    def restart_postgres(self) -> None:
        self._outage(self._postgres.stop)

    def crash_postgres(self) -> None:
        self._outage(self._postgres.kill)

    def _outage(self, end: Callable[[], None]) -> None:
        end()
        time.sleep(self._chance.uniform(0, 1))
        self._postgres.start()


async def play_one_game(scene: Scene, table: int, target: int, players: list[Witness]) -> None:
    """Of twenty tables, one faces Expert and four seat two friends. Half the rest use REST."""
    expert, friends = table % 20 == 0, table % 5 == 1
    request = {
        "level": "expert" if expert else "medium",
        "rules": {"target": 1 if expert else target},
        "seats": ["human", "hard", "human", "medium"] if friends else None,
    }
    host = await scene.insist("/games", request)
    seated = [Witness(scene, host)]
    if friends:
        token = (await scene.insist("/players", {}))["token"]
        path = f"/games/{host['game']['id']}/join"
        seated.append(Witness(scene, await scene.insist(path, {"invite": host["invite"]}, token)))
    players += seated
    by_rest = not friends and scene.chance.random() < 0.5
    await asyncio.gather(*(p.play_by_rest() if by_rest else p.play_by_socket() for p in seated))


async def measure(
    saboteur: Saboteur, chores: Chores, servers: list[Server], options: argparse.Namespace
) -> bool:
    scene = Scene([each.port for each in servers], random.Random(options.seed), options.thinking)
    players: list[Witness] = []
    faults = asyncio.create_task(asyncio.to_thread(saboteur.strike, options.faults))

    async def keep_playing(table: int) -> None:
        while not faults.done():
            await play_one_game(scene, table, options.target, players)

    tables = [asyncio.create_task(keep_playing(table)) for table in range(options.games)]
    await chores.make_until(faults, scene)
    await faults
    scene.thinking_seconds = 0
    ended, stalled = await asyncio.wait(tables, timeout=ENDING_SECONDS)
    for table in ended:
        table.result()
    for table in stalled:
        table.cancel()
    for server in servers:  # What they say from now on comes from the database alone.
        await asyncio.to_thread(saboteur.kill_server, server)
    games, moves = {each.game["id"] for each in players}, sum(len(each.moves) for each in players)
    kept_up = chores.check(games)
    for player in players:
        await player.audit()
    wait_until(lambda: all(map(has_ended, saboteur.orphans)))

    crashes = saboteur.logs.count("Traceback")
    print("faults:", listed(saboteur.done))
    print("calls set back:", listed(scene.setbacks))
    print(*scene.complaints[:20], sep="\n", end="\n" * bool(scene.complaints))
    if crashes:
        print(saboteur.logs[saboteur.logs.index("Traceback") - 100 :][:4000])
    checks = [
        verdict(f"all {len(games):,} games ended", not stalled),
        verdict(f"{moves:,} moves each stand once, and all records replay", not scene.complaints),
        verdict("no traceback in the servers' logs", not crashes),
    ]
    return kept_up and all(checks)


def listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {number:,}" for name, number in counts.most_common())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="in play at any time")
    parser.add_argument("--faults", type=int, default=50)
    parser.add_argument("--target", type=int, default=100, help="the score that ends a game")
    parser.add_argument("--thinking", type=float, default=1, help="mean seconds before a move")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--small-disk", type=Path, help="a file system of its own, to be filled")
    options = parser.parse_args()
    if options.small_disk and not is_small(options.small_disk):
        parser.error("--small-disk must be on a file system of at most 256 MiB")
    with tempfile.TemporaryDirectory() as name, Postgres() as postgres:
        folder, url = Path(name), postgres.new_database()
        with Server(folder / "a", database=url) as a, Server(folder / "b", database=url) as b:
            saboteur = Saboteur(postgres, [a, b], random.Random(options.seed))
            passed = asyncio.run(measure(saboteur, Chores(postgres, url), [a, b], options))
        passed &= run_out_of_room(folder, options.small_disk)
    sys.exit(not passed)


if __name__ == "__main__":
    main()
