"""`coeurs play`: its arguments. The game itself is loaded only when it is played."""

import locale
import os
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from coeurs.bots import Level
from coeurs.bots.advice import FULL_STRENGTH
from coeurs.cli.club_password import club_password_option
from coeurs.cli.rules_option import read_rules, rules_option
from coeurs.engine.house_rules import MAX_PLAYERS, MAX_TARGET
from coeurs.engine.pbn_files import MAX_FILE
from coeurs.engine.rules import STANDARD
from coeurs.engine.words import Language


class Tongue(StrEnum):
    EN = "en"
    FR = "fr"


def play(
    address: Annotated[
        str | None,
        typer.Argument(
            metavar="[ADDRESS]",
            help="An invite link, or a server's address. Without one, you play on this machine.",
        ),
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Begin a game rather than resume.")] = False,
    level: Annotated[
        Level | None,
        typer.Option(case_sensitive=False, show_default="medium", help="Begin at this level."),
    ] = None,
    strength: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=FULL_STRENGTH,
            show_default=str(FULL_STRENGTH),
            help="Begin against Expert at this strength: 1 is a step above Hard.",
        ),
    ] = None,
    target: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=MAX_TARGET,
            show_default=str(STANDARD.target),
            help="Begin a game to this total.",
        ),
    ] = None,
    rules: Annotated[str | None, rules_option("Begin a game with")] = None,
    seed: Annotated[str | None, typer.Option(help="Begin a game dealt from this text.")] = None,
    practice: Annotated[bool, typer.Option("--practice", help="Begin a game with undo.")] = False,
    friends: Annotated[
        int | None,
        typer.Option(
            min=1, max=MAX_PLAYERS - 1, help="Open a table at ADDRESS for this many other people."
        ),
    ] = None,
    daily: Annotated[bool, typer.Option("--daily", help="Play today's daily game.")] = False,
    name: Annotated[str | None, typer.Option(help="Your name at the table.")] = None,
    club_password: Annotated[
        str | None, club_password_option("For your first visit to a server that asks for one.")
    ] = None,
    language: Annotated[
        Tongue | None,
        typer.Option(envvar="COEURS_LANGUAGE", case_sensitive=False, show_default="the system's"),
    ] = None,
    fast: Annotated[bool, typer.Option("--fast", help="Do not pause between cards.")] = False,
    folder: Annotated[
        Path | None,
        typer.Option(
            envvar="COEURS_FOLDER",
            show_default="terminal, in your data folder",
            help="Where your games and tokens are kept.",
        ),
    ] = None,
    deals: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Begin a game with this PBN file's deals.")
    ] = None,
) -> None:
    """Play in the terminal. With no option, resume your last game or begin one."""
    from coeurs.cli.terminal.opening import Wish
    from coeurs.cli.terminal.program import run

    french = (language or _system_language()).lower().startswith("fr")
    tongue: Language = "fr" if french else "en"
    house_rules = read_rules(rules, tongue) | ({"target": target} if target else {})
    if strength and not level:
        level = Level.EXPERT
    if strength not in (None, FULL_STRENGTH) and level is not Level.EXPERT:
        raise typer.BadParameter("only --level expert has one", param_hint="--strength")
    wish = Wish(
        new, level, strength, house_rules, seed, practice, friends, daily, name, _content(deals)
    )
    invited = "#" in (address or "")
    if wish.begins + daily + invited > 1:
        raise typer.BadParameter("choose one: an invite link, --daily, or a new game's options")
    if friends and not address:
        raise typer.BadParameter("--friends needs the address of a server that they can reach")
    if friends and friends >= wish.players:
        most = wish.players - 1
        raise typer.BadParameter(f"at most {most} at a table of that size", param_hint="--friends")
    raise typer.Exit(run(address, wish, tongue, folder, fast, club_password))


def _content(path: Path | None) -> bytes | None:
    if path is None:
        return None
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE + 1)
    except OSError as error:
        raise typer.BadParameter(f"{error.strerror}: {path}", param_hint="--deals") from None
    if len(content) > MAX_FILE:
        raise typer.BadParameter(f"the file is over {MAX_FILE:,} bytes", param_hint="--deals")
    return content


def _system_language() -> str:
    """The variables come first, since they may name a locale that is not installed."""
    for variable in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        if value := os.environ.get(variable):
            return value
    return locale.setlocale(locale.LC_CTYPE)
