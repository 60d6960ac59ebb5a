"""A player who carries on through any fault, and remembers all that they did and were told."""

import asyncio
import random
from collections import Counter
from dataclasses import dataclass, field

import orjson
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from bench.load import Json, RefusedError, line_to, next_move
from coeurs.engine.records import hand_record, replay_game

RETRY_SECONDS = 0.3

_LOST = OSError, EOFError, WebSocketException
_PASSING = "busy", "outcome_unknown", "stale_version"


@dataclass
class Scene:
    """What the players share: where the servers are, and what has gone wrong."""

    ports: list[int]
    chance: random.Random
    thinking_seconds: float = 0
    setbacks: Counter[str] = field(default_factory=Counter)
    complaints: list[str] = field(default_factory=list)

    async def call(self, path: str, body: Json | None = None, token: str | None = None) -> Json:
        """On any server, so that no session is sticky."""
        async with line_to(self.chance.choice(self.ports)) as line:
            return await line.call(path, body, token)

    async def insist(self, path: str, body: Json | None = None, token: str | None = None) -> Json:
        while True:
            try:
                return await self.call(path, body, token)
            except (RefusedError, *_LOST) as error:
                await self.bear(error)

    async def bear(self, error: Exception) -> None:
        code = error.code if isinstance(error, RefusedError) else "no answer"
        self.setbacks[code] += 1
        if code not in (*_PASSING, "no answer"):
            self.complaints.append(f"a call was refused: {error}")
        await asyncio.sleep(RETRY_SECONDS)


class Witness:
    def __init__(self, scene: Scene, seated: Json) -> None:
        self._scene, self._token, self.game = scene, seated["token"], seated["game"]
        self._path, self._first = f"/games/{self.game['id']}", self.game["version"]
        self._told: list[Json] = []
        self.moves: list[list[str]] = []
        self._unanswered: tuple[str, Json] | None = None
        self._tries_that_may_count = 0

    async def play_by_rest(self) -> None:
        while self.game["phase"] != "over":
            if not self.game["legal"]:
                await asyncio.sleep(RETRY_SECONDS)
                await self._catch_up()
                continue
            kind, body = await self._move()
            try:
                self._learn(await self._scene.call(f"{self._path}/{kind}", body, self._token))
            except RefusedError as refusal:
                await self._refused(refusal)
                if refusal.code == "stale_version":
                    await self._catch_up()
            except _LOST as error:
                await self._scene.bear(error)

    async def play_by_socket(self) -> None:
        """It never polls, so an update that a server fails to send stalls the game."""
        while self.game["phase"] != "over":
            try:
                await self._play_until_cut(self._scene.chance.choice(self._scene.ports))
            except _LOST as error:
                await self._scene.bear(error)

    async def audit(self) -> None:
        """Compare its memory with what the database holds now."""
        history = (await self._scene.insist(f"{self._path}/events", None, self._token))["events"]
        record = await self._scene.insist(f"{self._path}/record", None, self._token)
        self._expect(history[self._first :] == self._told, "lost or changed what it had answered")
        own = [sorted(_cards(event)) for event in history if self._is_own(event)]
        self._expect(own == self.moves, "does not hold each move exactly once")
        replayed = [hand_record(hand)["scores"] for hand in replay_game(record)]
        self._expect(replayed == self.game["scores"], "does not replay to its scores")

    async def _play_until_cut(self, port: int) -> None:
        async with connect(f"ws://127.0.0.1:{port}/api/v1{self._path}/live", proxy=None) as socket:
            hello = {"type": "hello", "token": self._token, "after": self.game["version"]}
            await socket.send(orjson.dumps(hello))
            sent = False
            while self.game["phase"] != "over":
                frame = orjson.loads(await socket.recv())
                if frame["type"] == "update":
                    self._learn(frame)
                    sent = sent and self._unanswered is not None
                elif sent and frame["code"] != "stale_version":
                    await self._refused(RefusedError(frame))
                    sent = False
                else:
                    await self._scene.bear(RefusedError(frame))
                    continue
                if self.game["legal"] and not sent:
                    kind, body = await self._move()
                    await socket.send(orjson.dumps({"type": kind, **body}))
                    sent = True

    async def _move(self) -> tuple[str, Json]:
        """The same one, with the same version, until its event is seen."""
        if self._unanswered is None:
            await asyncio.sleep(self._scene.chance.uniform(0, 2 * self._scene.thinking_seconds))
            self._unanswered, self._tries_that_may_count = next_move(self.game), 0
            self.moves.append(sorted(_cards(self._unanswered[1])))
        self._tries_that_may_count += 1
        return self._unanswered

    async def _refused(self, refusal: RefusedError) -> None:
        self._tries_that_may_count -= refusal.code != "outcome_unknown"
        await self._scene.bear(refusal)

    async def _catch_up(self) -> None:
        path = f"{self._path}/events?after={self.game['version']}"
        self._learn(await self._scene.insist(path, None, self._token))

    def _learn(self, update: Json) -> None:
        known, now = self.game["version"], update["game"]["version"]
        self._expect(now >= known, "went back in time")
        versions = [event["version"] for event in update["events"]]
        self._expect(versions == list(range(known + 1, now + 1)), "sent a gap or a repeat")
        if any(map(self._is_own, update["events"])):
            self._expect(self._tries_that_may_count > 0, "made a move that it had refused")
            self._unanswered = None
        self._told += update["events"]
        self.game = update["game"]

    def _is_own(self, event: Json) -> bool:
        return event["type"] in ("played", "passed") and event["seat"] == self.game["seat"]

    def _expect(self, holds: bool, otherwise: str) -> None:
        if not holds:
            self._scene.complaints.append(f"game {self.game['id']} {otherwise}")


def _cards(move: Json) -> list[str]:
    return move.get("cards") or [move["card"]]
