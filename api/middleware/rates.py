"""How much one address may ask for in a minute, and how many sockets one player may hold.

Each server process counts for itself. The middleware notes whose call is being served, so that
a route or the pool can charge for it without being told who asked.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from enum import Enum, auto
from ipaddress import IPv6Address, IPv6Network

from starlette.types import ASGIApp, Receive, Scope, Send

from coeurs.api.middleware.window import Window
from coeurs.api.models.problems import Code
from coeurs.api.refusals import RefusalError
from coeurs.engine.words import Text


class Rate(Enum):
    GAMES = auto()
    PLAYERS = auto()
    JOINS = auto()
    PREVIEWS = auto()
    CODES = auto()
    PASSWORDS = auto()
    EXPERT = auto()
    PUZZLES = auto()
    DOWNLOADS = auto()
    FILES = auto()
    TOURNAMENTS = auto()
    ENTRIES = auto()
    CHALLENGES = auto()
    BOARDS = auto()


PER_MINUTE = {
    Rate.GAMES: 300,
    Rate.PLAYERS: 300,
    Rate.JOINS: 120,
    Rate.PREVIEWS: 600,
    Rate.CODES: 60,
    Rate.PASSWORDS: 60,
    Rate.EXPERT: 3_000,
    Rate.PUZZLES: 600,
    Rate.DOWNLOADS: 30,
    Rate.FILES: 60,
    Rate.TOURNAMENTS: 120,
    Rate.ENTRIES: 1_200,
    Rate.CHALLENGES: 1_200,
    Rate.BOARDS: 3_000,
}
MAX_SOCKETS = 32

_TOO_MANY_SOCKETS = Text(
    "You have too many tables open. Close one and try again.",
    "Vous avez trop de tables ouvertes. Fermez-en une et réessayez.",
)


class _Tally:
    def __init__(self) -> None:
        self.sockets = Counter[str]()
        self._minute = Window(60)

    def spend(self, rate: Rate, address: str) -> None:
        if wait := self._minute.admit((rate, address), PER_MINUTE[rate]):
            raise RefusalError(Code.RATE_LIMITED, retry_after=wait)

    def refund(self, rate: Rate, address: str) -> None:
        self._minute.forget_last((rate, address))


_tally: ContextVar[_Tally | None] = ContextVar("tally", default=None)
_address = ContextVar("address", default="")


class Rates:
    """The middleware. Unless it is `counting`, it only notes the address."""

    def __init__(self, app: ASGIApp, counting: bool = True) -> None:
        self._app, self._tally, self._counting = app, _Tally(), counting

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        client = scope.get("client")
        earlier = _tally.set(self._tally if client and self._counting else None)
        noted = _address.set(_household(client[0]) if client else "")
        try:
            await self._app(scope, receive, send)
        finally:
            _tally.reset(earlier)
            _address.reset(noted)


def address() -> str:
    """That of the call being served, or of the one that began this task. Empty if neither."""
    return _address.get()


def spend(rate: Rate) -> None:
    """Count one against the address of the call being served. Raises RefusalError."""
    if tally := _tally.get():
        tally.spend(rate, address())


def refund(rate: Rate) -> None:
    """Take back what has just been spent."""
    if tally := _tally.get():
        tally.refund(rate, address())


@contextmanager
def socket_of(player: str) -> Iterator[None]:
    """Count a socket for as long as it is open. Raises RefusalError."""
    tally = _tally.get()
    held = tally.sockets if tally else Counter[str]()
    if held[player] >= MAX_SOCKETS:
        raise RefusalError(Code.RATE_LIMITED, _TOO_MANY_SOCKETS)
    held[player] += 1
    try:
        yield
    finally:
        held[player] -= 1
        if not held[player]:
            del held[player]


def _household(address: str) -> str:
    """With IPv6, one home has a whole /64 to choose from."""
    if ":" in address:
        with suppress(ValueError):
            parsed = IPv6Address(address)
            return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address
