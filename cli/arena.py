"""`coeurs arena`: its arguments. The match itself is loaded only when one is played."""

from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import Annotated

import typer

from coeurs.api.services.capacity import usable_processors
from coeurs.bots import Level
from coeurs.bots.arena.computers import COMPUTERS
from coeurs.cli.replay import printable
from coeurs.cli.rules_option import read_rules, rules_option
from coeurs.engine.rules import Rules

DEFAULT_DEALS = 200
MAX_BOUTS = 100_000
MAX_JOBS = 256
MAX_TIMEOUT = 3600

_SIDE = f"{', '.join(Level)}, expert:1 to expert:4, a bot's URL, or py:module:function."


def arena(
    a: Annotated[str, typer.Argument(metavar="A", help=_SIDE)],
    b: Annotated[str, typer.Argument(metavar="B", help="The same, for the other side.")],
    deals: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MAX_BOUTS,
            show_default=str(DEFAULT_DEALS),
            help="In alternate seats: play this many deals twice, with the sides swapped.",
        ),
    ] = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, max=MAX_BOUTS, help="One A, or a pair, against B: play this many games."
        ),
    ] = None,
    rules: Annotated[str | None, rules_option("Play with")] = None,
    seed: Annotated[str, typer.Option(help="Any text. It fixes the deals.")] = "arena",
    jobs: Annotated[
        int | None,
        typer.Option(min=1, max=MAX_JOBS, show_default="one per core", help="Processes to use."),
    ] = None,
    timeout: Annotated[
        float, typer.Option(help="Seconds that an outside bot has for each answer.")
    ] = 10,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write every hand there, for `coeurs replay`."),
    ] = None,
) -> None:
    """Measure one computer against another."""
    if deals and games:
        raise typer.BadParameter("give --deals or --games, not both")
    if not 0 < timeout <= MAX_TIMEOUT:
        raise typer.BadParameter(f"--timeout must be above 0 and at most {MAX_TIMEOUT}")

    from coeurs.bots.arena import bouts, figures
    from coeurs.bots.arena.answers import BotError
    from coeurs.cli import arena_match

    # A shell can pass bytes that are not UTF-8.
    seed = seed.encode(errors="backslashreplace").decode()
    sides = _side(a), _side(b)
    match = bouts.Match(sides, seed, timeout, Rules.read(read_rules(rules)), save is not None)
    bout, summed = (
        (bouts.play_game, figures.of_games) if games else (bouts.play_deal, figures.of_deals)
    )
    try:
        if save:
            save.open("a").close()  # Better to fail now than after the match.
        count = games or deals or DEFAULT_DEALS
        played = arena_match.play(bout, match, count, jobs or usable_processors())
        arena_match.show(summed(match, played), as_json)
        if save:
            arena_match.save(played, save)
    except (BotError, BrokenExecutor, OSError) as error:
        typer.echo(printable(str(error)), err=True)
        raise typer.Exit(1) from None


def _side(text: str) -> str:
    from coeurs.bots.arena.functions import is_function
    from coeurs.bots.arena.outside import is_address

    if text.lower() in COMPUTERS:
        return text.lower()
    if text.lower().partition(":")[0] in COMPUTERS:
        raise typer.BadParameter(f"{text!r}: only expert has a strength, from expert:1 to expert:4")
    if is_address(text) or is_function(text):
        return text
    raise typer.BadParameter(
        f"{text!r} is not {', '.join(Level)}, an http(s):// URL, or py:module:function"
    )
