"""Where PostgreSQL's programs are. `scripts/check` and the tests both look here."""

import os
import shutil
from pathlib import Path

VARIABLE = "COEURS_POSTGRES_BIN"
PRIVATE = Path(__file__).resolve().parent.parent / ".postgresql"
"""Where `scripts/check` puts conda-forge's build."""

_NEEDED = "initdb", "postgres", "pg_isready", "psql", "pg_dump"
_USUAL = "usr/lib/postgresql/*/bin", "usr/pgsql-*/bin", "opt/homebrew/opt/postgresql*/bin"


def find() -> Path | None:
    """The folder that holds them. If the variable is set, no other will do."""
    if chosen := os.environ.get(VARIABLE):
        folders = [Path(chosen)]
    else:
        on_path = [Path(initdb).resolve().parent] if (initdb := shutil.which("initdb")) else []
        usual = [folder for each in _USUAL for folder in sorted(Path("/").glob(each), reverse=True)]
        folders = [*on_path, *usual, PRIVATE / "bin"]
    return next((f for f in folders if all(os.access(f / n, os.X_OK) for n in _NEEDED)), None)
