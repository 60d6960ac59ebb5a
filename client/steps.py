"""A call is a generator of steps and does no I/O, so one text serves both kinds of client."""

import random
import time
from collections.abc import Callable, Coroutine, Generator
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, Protocol, TypeVar, overload

import httpx

from coeurs.client.answers import Answer, decoded, failure, retry_after
from coeurs.client.errors import BadAnswerError, BusyError, CoeursError, UnreachableError

FIRST_WAIT, LONGEST_WAIT = 0.2, 5.0

P = ParamSpec("P")
T = TypeVar("T")

Outcome = Answer | httpx.RequestError | None
Steps = Generator[httpx.Request | float, Outcome, T]
"""Yields a request and is sent what came of it, or yields the seconds to wait."""

_NEVER_SENT = httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError


class Backoff:
    """Waits that double, until `patience` seconds have passed since the first failure."""

    def __init__(self, patience: float) -> None:
        self._patience, self._wait = patience, FIRST_WAIT
        self._since: float | None = None

    def after(self, error: CoeursError, asked: float = 0) -> float:
        """The wait before the next try, at least what was `asked`. Raises `error` to give up."""
        now = time.monotonic()
        self._since = now if self._since is None else self._since
        left = self._since + self._patience - now
        if not isinstance(error, BusyError | UnreachableError) or asked >= left:
            raise error
        # The spread keeps clients that were cut off together from coming back together.
        wait = min(left, asked + self._wait * random.uniform(0.5, 1))
        self._wait = min(2 * self._wait, LONGEST_WAIT)
        return wait


class Exchange:
    """A request, sent until it is answered.

    One that is not `repeatable` is sent again only while it is certain not to have acted.
    """

    def __init__(self, request: httpx.Request, patience: float, repeatable: bool) -> None:
        self._request, self._backoff, self._repeatable = request, Backoff(patience), repeatable
        self.maybe_done = False

    def steps(self) -> Steps[Any]:
        """The answer's JSON, if it has any."""
        body = yield from self.body()
        return decoded(body) if body else None

    def body(self) -> Steps[bytes]:
        while True:
            outcome, asked = (yield self._request), 0.0
            if not isinstance(outcome, Answer):
                error = self._lost(outcome)
            elif 200 <= outcome.status < 300:
                return outcome.body
            else:
                error, asked = failure(outcome), retry_after(outcome.headers)
            if isinstance(error, UnreachableError):
                self.maybe_done = error.maybe_done = self.maybe_done or error.maybe_done
                if self.maybe_done and not self._repeatable:
                    raise error
            try:
                wait = self._backoff.after(error, asked)
            except BusyError as busy:
                if not self.maybe_done:
                    raise
                # A refusal would promise that nothing has changed.
                raise UnreachableError(f"an answer was lost, then: {busy}", True) from busy
            yield wait

    def _lost(self, cause: httpx.RequestError | None) -> CoeursError:
        reason = f"{self._request.url.netloc.decode()}: {str(cause) or type(cause).__name__}"
        error = (
            BadAnswerError(f"garbled answer from {reason}")
            if isinstance(cause, httpx.DecodingError)
            else UnreachableError(f"no answer from {reason}", not isinstance(cause, _NEVER_SENT))
        )
        error.__cause__ = cause
        return error


class _Blocking(Protocol):
    def _run(self, steps: Steps[T]) -> T: ...


class _Awaiting(Protocol):
    async def _run(self, steps: Steps[T]) -> T: ...


class Call(Generic[P, T]):
    """Makes steps into a method: plain on a `Client`, and to await on an `AsyncClient`."""

    def __init__(self, steps: Callable[Concatenate[Any, P], Steps[T]]) -> None:
        @wraps(steps)
        def method(client: Any, /, *args: P.args, **options: P.kwargs) -> Any:
            return client._run(steps(client, *args, **options))

        self._method = method

    @overload
    def __get__(self, client: _Awaiting, owner: type) -> Callable[P, Coroutine[Any, Any, T]]: ...
    @overload
    def __get__(self, client: _Blocking, owner: type) -> Callable[P, T]: ...
    def __get__(self, client: object, owner: type) -> Any:
        return self._method.__get__(client, owner)
