"""How kernel functions are compiled, and where the compiled code is kept."""

import os
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])


def _cache_folder() -> Path | None:
    """numba misses edits to functions in other files, so each state of the sources has a folder."""
    sources = sorted(Path(__file__).parent.glob("*.py"))
    digest = sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]
    folder = user_cache_path("coeurs", appauthor=False) / f"kernel-{digest}"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    return folder if os.access(folder, os.W_OK) else None


_CACHE = _cache_folder()


def inner(function: F) -> F:
    """A step of the kernel. It allocates nothing, which spares it numba's reference counting."""
    compiler = numba.njit(
        _nrt=False, error_model="numpy", forceinline=True, no_cpython_wrapper=True
    )
    return cast(F, compiler(function))


def entry(function: F) -> F:
    """A function that Python calls. With no folder to write to, it is compiled at each start."""
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(_CACHE or "")
    try:
        return cast(F, numba.njit(cache=bool(_CACHE), nogil=True, error_model="numpy")(function))
    finally:
        numba.config.CACHE_DIR = usual
