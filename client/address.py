"""Where a server is, and how to reach it."""

import re
from functools import cache, cached_property
from ssl import SSLContext
from typing import Any, Literal, NamedTuple

import httpx

from coeurs.client.checks import given_as
from coeurs.client.proxies import proxy_for

IDLE_SECONDS = 2
"""Many servers close an idle connection after 5, httpx's default: a call could meet the close."""


class Address:
    """A server's root, under which the API is at /api/v1."""

    def __init__(self, url: str) -> None:
        try:
            parts = httpx.URL(given_as(str, "url", url).strip())
            host, port = parts.host, parts.port or 0
        except (httpx.InvalidURL, ValueError):
            parts, host, port = httpx.URL(), "", 0
        if parts.scheme not in ("http", "https") or not host or not 0 <= port < 2**16:
            raise ValueError("a server's address looks like http://127.0.0.1:8000")
        if parts.userinfo:
            raise ValueError("a server's address may not hold a user or a password")
        root = str(parts.copy_with(query=None, fragment=None))
        self.root = root.removesuffix("/index.html").rstrip("/").removesuffix("/api/v1")
        self._url = parts

    def of(self, path: str) -> str:
        return f"{self.root}/api/v1/{path.lstrip('/')}"

    def http_options(self) -> dict[str, Any]:
        limits = httpx.Limits(max_connections=100, keepalive_expiry=IDLE_SECONDS)
        options = {"trust_env": False, "verify": _trusted(), "limits": limits}
        if proxy := self._proxy:
            options["proxy"] = httpx.Proxy(proxy, ssl_context=_tls_for(proxy))
        return options

    def socket_options(self, path: str) -> dict[str, Any]:
        uri = "ws" + self.of(path).removeprefix("http")
        options = {"uri": uri, "proxy": None, "ssl": _tls_for(self._url)}
        if proxy := self._proxy:
            options["proxy"] = str(proxy)
            if tls := _tls_for(proxy):
                options["proxy_ssl"] = tls
        return options

    @cached_property
    def _proxy(self) -> httpx.URL | None:
        return proxy_for(self._url)


class InviteLink(NamedTuple):
    server: str
    game_id: str
    invite: str


def invitation(link: str, kind: Literal["join", "tournament"] = "join") -> InviteLink:
    """A table's link has `#join=`, and a tournament's `#tournament=` and its own id."""
    form = rf"([^#]*)#{kind}=(\w+)\.([\w-]+)"
    if not (parts := re.fullmatch(form, given_as(str, "link", link).strip(), re.ASCII)):
        raise ValueError("this is not a whole invite link")
    return InviteLink(*parts.groups())


def _tls_for(url: httpx.URL) -> SSLContext | None:
    return _trusted() if url.scheme == "https" else None


@cache
def _trusted() -> SSLContext:
    """Left alone, httpx would trust certifi's authorities and websockets the system's."""
    return httpx.create_ssl_context()
