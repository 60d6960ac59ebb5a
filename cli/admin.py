"""`coeurs admin`: looking after a database, whether or not a server is running on it."""

import asyncio
import logging
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn, TypeVar

import typer

from coeurs.api import clock
from coeurs.api.storage.address import cannot_use, default_address
from coeurs.api.tables.retention import DEFAULT, Retention
from coeurs.cli.database_option import DatabaseUrl
from coeurs.cli.replay import printable
from coeurs.cli.retention import KeepEmpty, KeepFinished, KeepPlayers, KeepUnfinished

if TYPE_CHECKING:
    from coeurs.api.services.admin import Admin

T = TypeVar("T")

MOST_LISTED = 50

Name = Annotated[str, typer.Argument(help="The player's exact name, or their id.")]

admin = typer.Typer(
    help="Look after a server's database, even while it runs.", no_args_is_help=True
)


@admin.command()
def stats(database: DatabaseUrl = None) -> None:
    """Count the players and games, and the room that they take."""
    figures = _run(database, lambda it: it.figures())
    lines = {
        "Players": figures.players,
        "  seen in the last 30 days": figures.recent_players,
        "Players being erased": figures.being_erased,
        "Games": figures.games,
        "  finished": figures.finished,
        "  unfinished": figures.in_play,
        "  lobbies": max(0, figures.games - figures.finished - figures.in_play),
        "Tournaments": figures.tournaments,
        "  not closed": figures.open_tournaments,
        "Size": _megabytes(figures.size),
    }
    if figures.reusable is not None:
        lines["  free for new games"] = _megabytes(figures.reusable)
    for label, value in lines.items():
        _say(f"{label:<28}{value:>10}")


@admin.command()
def backup(
    file: Annotated[Path, typer.Argument(help="The file to write. It must not exist.")],
    database: DatabaseUrl = None,
) -> None:
    """Copy the whole database to a file that only you can read."""
    from coeurs.api.storage.backup import back_up
    from coeurs.api.storage.drivers.backend import StorageError

    _run(database, lambda _: asyncio.sleep(0), any_release=True)  # Only to see that it is there.
    try:
        back_up(database or default_address(), file)
    except StorageError as error:
        _fail(f"Cannot back up to {file}: {error}.")
    _say(f"Backed up to {file} ({_megabytes(file.stat().st_size)}).")


@admin.command()
def prune(
    database: DatabaseUrl = None,
    keep_empty: KeepEmpty = DEFAULT.empty,
    keep_unfinished: KeepUnfinished = DEFAULT.unfinished,
    keep_finished: KeepFinished = DEFAULT.finished,
    keep_players: KeepPlayers = DEFAULT.players,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count.")] = False,
) -> None:
    """Delete what has gone unused for too long. By default, only what holds no play."""
    kept = Retention(keep_empty, keep_unfinished, keep_finished, keep_players)
    games, closed, players = _run(database, lambda it: (it.expired if dry_run else it.prune)(kept))
    tournaments = f", {_several(closed, 'tournament')}" if closed else ""
    counts = f"{_several(games, 'game')}{tournaments} and {_several(players, 'player')}"
    if dry_run:
        _say(f"Would delete {counts}, and any absent player whom that leaves with nothing.")
    else:
        _say(f"Deleted {counts}.")


@admin.command()
def recover(name: Name, database: DatabaseUrl = None) -> None:
    """Give a player a new recovery code, in place of any that they had."""
    player = _the_player(database, name)
    code = _run(database, lambda it: it.recover(player.id))
    _say(f"The new recovery code of {_described(player)}:")
    _say(code)


@admin.command()
def remove(
    name: Name,
    database: DatabaseUrl = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first at a terminal.")] = False,
) -> None:
    """Erase a player for good, as if they had asked."""
    player = _the_player(database, name)
    if not yes and sys.stdin.isatty():
        typer.confirm(_as_text(f"Erase {_described(player)} for good?"), abort=True)
    _run(database, lambda it: it.remove(player.id))
    _say(f"Erased {_described(player)}.")


def _the_player(database: str | None, name: str) -> Any:
    found = _run(database, lambda it: it.players_called(name))
    if not found:
        _fail(f'No player is called "{name}", with these very capitals and accents.')
    if len(found) > 1:
        latest = sorted(found, key=lambda player: -player.used_at)[:MOST_LISTED]
        _fail(
            f'{len(found)} players are called "{name}": give an id in place of the name.',
            *(f"  {_described(player)}" for player in latest),
        )
    return found[0]


def _described(player: Any) -> str:
    came, seen = (clock.moment(stamp) for stamp in (player.created_at, player.used_at))
    return (
        f'"{player.name or ""}" (id {player.id}, {_several(player.games, "game")},'
        f" first seen {came:%Y-%m-%d %H:%M} UTC, last seen {seen:%Y-%m-%d})"
    )


def _run(
    database: str | None, job: Callable[["Admin"], Awaitable[T]], any_release: bool = False
) -> T:
    # Imported late, so that --help and the other commands do not wait for the server's libraries.
    from coeurs.api.services.admin import Admin
    from coeurs.api.storage.admin import open_existing
    from coeurs.api.storage.drivers.backend import StorageError

    async def run() -> T:
        async with open_existing(url, any_release) as opened:
            return await job(Admin(opened))

    url = database or default_address()
    logging.getLogger().addHandler(logging.NullHandler())  # A failure is told once, below.
    try:
        return asyncio.run(run())
    except (StorageError, OSError) as error:
        _fail(cannot_use(url, error))


def _several(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _megabytes(size: int) -> str:
    return f"{size / 1e6:.1f} MB"


def _as_text(line: str) -> str:
    """A player chose their name, so nothing in it may be obeyed, or fail to print."""
    encoding = sys.stdout.encoding or "ascii"
    return printable(line).encode(encoding, "backslashreplace").decode(encoding)


def _say(line: str) -> None:
    typer.echo(_as_text(line))


def _fail(*lines: str) -> NoReturn:
    typer.echo("\n".join(map(_as_text, lines)), err=True)
    raise typer.Exit(1)
