"""A live tournament of 200 entrants on two servers and PostgreSQL, with one server killed midway.

Run it with `python -m bench.evening`. It takes a few minutes, and exits with 1 unless every
hand is counted once, and the standings are those of a count made from the records alone.
"""

import argparse
import asyncio
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

import orjson

from bench.faults import Saboteur, listed
from bench.load import Json, verdict
from bench.witness import Scene, Witness
from coeurs.client import Client
from coeurs.engine import commitment, deal
from coeurs.engine.records import hand_record, replay_game
from tests.api.recount import recount
from tests.postgres import Postgres
from tests.servers import Server

ROUNDS, MIDDLE_ROUND = 3, 2
POLL_SECONDS = 3
EVENING_SECONDS = 900
ONE_IN = 40
"""One entrant in so many misses the first round, and another walks out of the middle one."""

Hand = tuple[str, int, int, int, tuple[int, ...]]
"""A person's name, a round, a hand's number, their seat and every seat's score."""


class WalkedOutError(Exception):
    pass


class Entrant(Witness):
    """One person in one round. They choose at random, or every table would play alike."""

    def __init__(self, scene: Scene, seated: Json, name: str, last_hand: int | None) -> None:
        super().__init__(scene, seated)
        self.name, self.last_hand = name, last_hand

    async def _move(self) -> tuple[str, Json]:
        if len(self.game["scores"]) == self.last_hand:
            raise WalkedOutError
        self._scene.chance.shuffle(self.game["legal"])
        return await super()._move()

    @property
    def hands(self) -> list[Hand]:
        where, seat = self.game["tournament"], self.game["seat"]
        scores = enumerate(self.game["scores"], 1)
        return [(self.name, where["round"], n, seat, tuple(each)) for n, each in scores]


class Evening:
    def __init__(self, scene: Scene, made: Json, leavers: Container[int]) -> None:
        self.scene, self.token, self._invite = scene, made["token"], made["invite"]
        self.facts, self.path = made["tournament"], f"/tournaments/{made['tournament']['id']}"
        self.seated: list[Entrant] = []
        self._leavers = leavers

    async def call(self, route: str = "", body: Json | None = None) -> Json:
        """As the organiser."""
        return await self.scene.insist(self.path + route, body, self.token)

    async def arrive(self, number: int) -> str:
        token: str = (await self.scene.insist("/players", {}))["token"]
        body = {"invite": self._invite, "name": f"Entrant {number}"}
        await self.scene.insist(f"{self.path}/join", body, token)
        return token

    async def attend(self, number: int, token: str) -> None:
        """As a phone does: it asks for the tournament until it has a game, and then plays it."""
        played = 0
        while played < ROUNDS:
            await asyncio.sleep(self.scene.chance.uniform(0.5, 1.5) * POLL_SECONDS)
            you = (await self.scene.insist(self.path, None, token))["you"]
            if you["round"] > played:
                played = you["round"]
                last_hand = 1 if played == MIDDLE_ROUND and number in self._leavers else None
                seated = await self.scene.insist(f"{self.path}/games", {}, token)
                self.seated.append(entrant := Entrant(self.scene, seated, you["name"], last_hand))
                with suppress(WalkedOutError):
                    await entrant.play_by_socket()

    async def kill_midway(self, saboteur: Saboteur) -> int:
        """The number of tables that were playing."""

        def finished() -> int:
            hands = (hand for entrant in self.seated for hand in entrant.hands)
            return sum(round_ == MIDDLE_ROUND for _, round_, *_ in hands)

        # Half the tables have then ended a hand, and others are about to.
        while finished() < self.facts["entrants"] / 2:  # noqa: ASYNC110
            await asyncio.sleep(0.02)
        playing: int = (await self.call())["tables_playing"]
        await asyncio.to_thread(saboteur.kill_server)
        return playing

    async def play(self, entrants: int, saboteur: Saboteur) -> int:
        late = range(0, entrants, ONE_IN)
        async with asyncio.timeout(EVENING_SECONDS), asyncio.TaskGroup() as tasks:
            for round_ in range(1, ROUNDS + 1):
                numbers = [n for n in range(entrants) if 1 + (n in late) == round_]
                tokens = await asyncio.gather(*map(self.arrive, numbers))
                for number, token in zip(numbers, tokens, strict=True):
                    tasks.create_task(self.attend(number, token))
                self.facts = await self.call("/rounds", {"round": round_})
                if round_ == MIDDLE_ROUND:
                    killing = tasks.create_task(self.kill_midway(saboteur))
                while (await self.call())["tables_playing"]:  # noqa: ASYNC110
                    await asyncio.sleep(1)
        return killing.result()

    async def standings_on_each_server(self) -> list[Json]:
        each_alone = (Scene([port], self.scene.chance) for port in self.scene.ports)
        told = [await scene.insist(self.path, None, self.token) for scene in each_alone]
        return [
            {
                line["name"]: (line["place"], line["percent"], line["hands"])
                for line in tournament["standings"]
            }
            for tournament in told
        ]


def hands_of(records: list[Json]) -> list[Hand]:
    """Those that people played themselves, scored by playing their cards again."""
    return [
        (record["entrants"][seat], record["tournament"]["round"], number, seat, tuple(scores))
        for record in records
        for number, hand in enumerate(replay_game(record), 1)
        for scores in [hand_record(hand)["scores"]]
        for seat in record["own_seats"][number - 1]
    ]


def dealt_from(seed: str, records: list[Json]) -> bool:
    return all(
        tuple(map(tuple, hand["deal"])) == deal(f"{seed}/{record['tournament']['round']}", number)
        for record in records
        for number, hand in enumerate(record["hands"], 1)
    )


async def measure(saboteur: Saboteur, servers: list[Server], options: argparse.Namespace) -> bool:
    scene = Scene([each.port for each in servers], random.Random(options.seed), options.thinking)
    asked = {"title": "Club night", "format": "live", "rounds": ROUNDS, "hands": options.hands}
    made = await scene.insist("/tournaments", asked | {"turn_seconds": options.clock})
    evening = Evening(scene, made, () if options.all_stay else range(1, options.entrants, ONE_IN))
    interrupted = await evening.play(options.entrants, saboteur)
    for entrant in evening.seated:
        if entrant.last_hand is None:
            await entrant.audit()
    before = await evening.standings_on_each_server()
    seed = (await evening.call("/close", {}))["seed"]
    after = await evening.standings_on_each_server()
    with Client(servers[0].url, evening.token) as organiser:
        records = [
            *map(orjson.loads, organiser.tournament_records(evening.facts["id"]).splitlines())
        ]

    hands, remembered = hands_of(records), [h for each in evening.seated for h in each.hands]
    names = {name for record in records for name in record["entrants"] if name}
    closed = recount(names, hands, ROUNDS * options.hands)
    logs = saboteur.logs + "".join(server.output for server in servers)
    print(f"{len(records)} games, {sum(len(each.moves) for each in evening.seated):,} moves")
    print(f"{len({place for place, *_ in closed.values()})} different places")
    print("calls set back:", listed(scene.setbacks))
    print(*scene.complaints[:20], sep="\n", end="\n" * bool(scene.complaints))
    if "Traceback" in logs:
        print(logs[logs.index("Traceback") :][:4000])
    checks = [
        verdict(f"a server was killed with {interrupted} tables playing", interrupted > 0),
        verdict("no call was refused, and each move stands once", not scene.complaints),
        verdict(
            f"the records hold once each of the {len(remembered):,} hands that people played",
            Counter(hands) == Counter(set(remembered)) and len(names) == options.entrants,
        ),
        verdict(
            "every table had its round's deals, from the seed committed to",
            commitment(seed) == made["tournament"]["commitment"] and dealt_from(seed, records),
        ),
        verdict(
            "both servers' standings matched the recount", before == [recount(names, hands)] * 2
        ),
        verdict("and they do once it is closed", after == [closed] * 2),
        verdict("no traceback in the servers' logs", "Traceback" not in logs),
    ]
    return all(checks)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=200)
    parser.add_argument("--hands", type=int, default=2, help="in a round: 2 or more")
    parser.add_argument("--clock", type=int, default=60, help="seconds before a seat is covered")
    parser.add_argument("--thinking", type=float, default=0.2, help="mean seconds before a move")
    parser.add_argument("--all-stay", action="store_true", help="nobody walks out of a round")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name, Postgres() as postgres:
        # The rates are on, since a club is all behind one address.
        folder, settings = (
            Path(name),
            {"database": postgres.new_database(), "COEURS_RATE_LIMIT": "on"},
        )
        with Server(folder / "a", **settings) as a, Server(folder / "b", **settings) as b:
            saboteur = Saboteur(postgres, [a, b], random.Random(options.seed))
            passed = asyncio.run(measure(saboteur, [a, b], options))
    sys.exit(not passed)


if __name__ == "__main__":
    main()
