"""What the server's benchmarks share: a light client, and a script that plays through it.

httpx costs more per call than the server does, so it would be what got measured.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import orjson
import psutil

Json = dict[str, Any]


class RefusedError(Exception):
    def __init__(self, problem: Json) -> None:
        super().__init__(problem)
        self.code: str = problem["code"]


class Line:
    """One kept-alive connection to a port of this machine."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer

    async def call(self, path: str, body: Json | None = None, token: str | None = None) -> Json:
        """A POST, or with no body a GET. Raises RefusedError, OSError and EOFError."""
        method, content = ("GET", b"") if body is None else ("POST", orjson.dumps(body))
        bearer = f"Authorization: Bearer {token}\r\n" if token else ""
        self._writer.write(
            f"{method} /api/v1{path} HTTP/1.1\r\nHost: localhost\r\n{bearer}"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n".encode()
            + content
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"content-length: ")[2].partition(b"\r")[0])
        answer: Json = orjson.loads(await self._reader.readexactly(length))
        if not head.startswith(b"HTTP/1.1 2"):
            raise RefusedError(answer)
        return answer


@asynccontextmanager
async def line_to(port: int) -> AsyncIterator[Line]:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        yield Line(reader, writer)
    finally:
        writer.close()


def next_move(game: Json) -> tuple[str, Json]:
    """The kind and the body of the move that takes the first legal cards."""
    if game["phase"] == "passing":
        return "pass", {"cards": game["legal"][:3], "version": game["version"]}
    return "play", {"card": game["legal"][0], "version": game["version"]}


class Solo:
    """One person against Medium, who begins another game when one ends."""

    def __init__(self) -> None:
        self.token: str | None = None
        self.game: Json = {"phase": "over"}

    async def step(self, line: Line) -> bool:
        """Make one call, and tell whether it played a card."""
        if self.game["phase"] == "over":
            seated = await line.call("/games", {"level": "medium"}, self.token)
            self.token, self.game = seated["token"], seated["game"]
            return False
        kind, body = next_move(self.game)
        self.game = (await line.call(f"/games/{self.game['id']}/{kind}", body, self.token))["game"]
        return kind == "play"


def cpu_seconds(pid: int) -> float:
    times = psutil.Process(pid).cpu_times()
    return float(times.user + times.system)


def verdict(claim: str, holds: bool) -> bool:
    print(f"{'ok    ' if holds else 'FAILED'} {claim}")
    return holds
