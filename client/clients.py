"""The two clients. Each only carries out the steps of a call: it sends, and it waits."""

import asyncio
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, closing
from functools import cached_property
from typing import Self

import httpx

from coeurs.api.models.answers import Update
from coeurs.client.address import Address
from coeurs.client.answers import Answer, grow
from coeurs.client.caller import game_path
from coeurs.client.calls import GameCalls
from coeurs.client.checks import count
from coeurs.client.errors import CoeursError
from coeurs.client.live import Message, messages, seat_updates
from coeurs.client.public_tables import PublicTableCalls
from coeurs.client.puzzles import PuzzleCalls
from coeurs.client.ratings import RatingCalls
from coeurs.client.steps import Outcome, Steps, T
from coeurs.client.tables import TableCalls
from coeurs.client.tournaments import TournamentCalls


class Client(GameCalls, PublicTableCalls, PuzzleCalls, RatingCalls, TableCalls, TournamentCalls):
    """A player at one server. Use it in a `with`, or `close` it."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if http := vars(self).pop("_http", None):
            http.close()

    @cached_property
    def _http(self) -> httpx.Client:
        return _opened(httpx.Client, self._address)

    def _run(self, steps: Steps[T]) -> T:
        outcome: Outcome = None
        while True:
            try:
                step = steps.send(outcome)
            except StopIteration as end:
                result: T = end.value
                return result
            if isinstance(step, httpx.Request):
                outcome = self._send(step)
            else:
                time.sleep(step)

    def _send(self, request: httpx.Request) -> Outcome:
        body = bytearray()
        try:
            with closing(self._http.send(request, stream=True)) as response:
                for chunk in response.iter_bytes():
                    grow(body, chunk)
        except httpx.RequestError as error:
            return error
        return Answer(response.status_code, response.headers, bytes(body))


class AsyncClient(
    GameCalls, PublicTableCalls, PuzzleCalls, RatingCalls, TableCalls, TournamentCalls
):
    """A player at one server, whose calls are awaited. Use it in an `async with`, or `aclose`."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        if http := vars(self).pop("_http", None):
            await http.aclose()

    def live(self, game_id: str, after: int | None = None) -> AsyncGenerator[Update, None]:
        """An update at once and another at each change, until the game is over.

        Each event after the version `after` comes once, however often the connection is lost.
        Without `after`, the events begin now. So they do if the game is short of that version,
        as after a restore: the stream then goes on from the game as the server has it.
        """
        return seat_updates(self.follow(game_id, after))

    def follow(
        self, game_id: str, after: int | None = None, *, reclaim: bool = True
    ) -> AsyncGenerator[Message, None]:
        """Like `live`, for a seat or a watcher, with reactions, and past the end of the game.

        Unless `reclaim` is false, each connection takes your seat back from a computer.
        """
        after = None if after is None else count("after", after)
        options = self._address.socket_options(game_path(game_id, "/live"))
        hello = {"type": "hello", "token": self.token or "", "language": self._language}
        return messages(
            options, hello if reclaim else {**hello, "reclaim": False}, after, self._patience
        )

    @cached_property
    def _http(self) -> httpx.AsyncClient:
        return _opened(httpx.AsyncClient, self._address)

    async def _run(self, steps: Steps[T]) -> T:
        outcome: Outcome = None
        while True:
            try:
                step = steps.send(outcome)
            except StopIteration as end:
                result: T = end.value
                return result
            if isinstance(step, httpx.Request):
                outcome = await self._send(step)
            else:
                await asyncio.sleep(step)

    async def _send(self, request: httpx.Request) -> Outcome:
        body = bytearray()
        try:
            async with aclosing(await self._http.send(request, stream=True)) as response:
                async for chunk in response.aiter_bytes():
                    grow(body, chunk)
        except httpx.RequestError as error:
            return error
        return Answer(response.status_code, response.headers, bytes(body))


def _opened(kind: Callable[..., T], address: Address) -> T:
    try:
        return kind(**address.http_options())
    except (ImportError, OSError, ValueError, httpx.InvalidURL) as error:
        raise CoeursError(
            f"the environment's proxy or certificates are unusable: {error}"
        ) from error
