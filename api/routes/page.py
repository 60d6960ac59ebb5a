"""Serving the page: the files of web/, from the root and under `v/DIGEST/`.

The page names its scripts and styles under the digest of all of web/, and they name each other by
relative addresses. So a tab gets the files of its own version or none, and never a mix.
"""

import asyncio
import hashlib
import mimetypes
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

WEB = Path(__file__).parents[2] / "web"

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)

_CHECKED = {"Cache-Control": "no-cache", "Content-Security-Policy": POLICY}
_FOR_GOOD = _CHECKED | {"Cache-Control": "max-age=31536000, immutable"}

_WORKER = "offline/service-worker.js"
# The addresses that lead into a version. A service worker rules only the folder that it comes from.
_ENTRIES = {".": "index.html", "index.html": "index.html", "service-worker.js": _WORKER}
_QUOTED_FILE = re.compile(rb'(?<=")(?=\w[\w/-]*\.(?:css|html|js)")')
# Types and comments are a sixth of a first visit. Only those that begin a line are left out, since
# finding any other would take a parser. Their lines stay, so that errors name the right ones.
_COMMENT = re.compile(rb"^ *(?:/\*.*?\*/|//[^\n]*)", re.MULTILINE | re.DOTALL)
_VERSIONED = re.compile(r"v/(\w+)/(.+)")


class _Version(NamedTuple):
    digest: str
    files: dict[str, bytes]


def _current(folder: Path, public_tables: bool) -> _Version:
    """The files are read again only if one has changed, so that an edit needs no restart."""
    found = ((path, path.stat()) for path in sorted(folder.rglob("[!.]*")) if path.is_file())
    listing = tuple((path, stat.st_mtime_ns, stat.st_size) for path, stat in found)
    return _read(folder, listing, public_tables)


@lru_cache(maxsize=1)
def _read(
    folder: Path, listing: tuple[tuple[Path, int, int], ...], public_tables: bool
) -> _Version:
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path, _, _ in listing}
    if not public_tables:  # The first screen must know, and should not have to ask.
        files["index.html"] = files["index.html"].replace(b" data-public-tables", b"")
    digest = hashlib.sha256(repr(sorted(files.items())).encode()).hexdigest()[:12]
    for name, content in files.items():
        if name == _WORKER or name.endswith(".html"):
            files[name] = _QUOTED_FILE.sub(f"v/{digest}/".encode(), content)
        elif name.endswith((".js", ".css")):
            files[name] = _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), content)
    return _Version(digest, files)


class _Files(StaticFiles):
    def __init__(self, folder: Path, public_tables: bool) -> None:
        super().__init__(directory=folder)
        self._folder, self._version = folder, _Version("", {})
        self._public_tables = public_tables

    async def get_response(self, path: str, scope: Scope) -> Response:
        # Whatever no route matches ends up here, a POST to a misspelt route too.
        if scope["method"] not in ("GET", "HEAD"):
            raise HTTPException(404)
        if path in _ENTRIES:
            return await self._entry(_ENTRIES[path], Headers(scope=scope))
        if versioned := _VERSIONED.fullmatch(Path(path).as_posix()):
            return await self._versioned(*versioned.groups())
        response = await super().get_response(path, scope)
        response.headers.update(_CHECKED)
        return response

    async def _entry(self, name: str, asked: Headers) -> Response:
        await self._refresh()
        headers = _CHECKED | {"ETag": f'"{self._version.digest}"'}
        if headers["ETag"] in asked.get("If-None-Match", ""):
            return Response(status_code=304, headers=headers)
        return self._file(name, headers)

    async def _versioned(self, digest: str, name: str) -> Response:
        if digest != self._version.digest:
            await self._refresh()  # Another worker may have served the page.
        if digest != self._version.digest or name not in self._version.files:
            raise HTTPException(404)
        return self._file(name, _FOR_GOOD)

    async def _refresh(self) -> None:
        self._version = await asyncio.to_thread(_current, self._folder, self._public_tables)

    def _file(self, name: str, headers: dict[str, str]) -> Response:
        kind, _ = mimetypes.guess_type(name)
        return Response(self._version.files[name], headers=headers, media_type=kind)


def page(public_tables: bool = True) -> ASGIApp:
    # Windows may call .js plain text, which browsers refuse to run as a module.
    mimetypes.add_type("text/javascript", ".js")
    return GZipMiddleware(_Files(WEB, public_tables), compresslevel=6)
