"""`coeurs replay`: check records by playing them through."""

import io
from collections.abc import Iterator
from typing import Annotated

import typer

from coeurs.cli.json_stream import BadJsonError, read_values
from coeurs.engine.board import scores
from coeurs.engine.errors import BadRecordError
from coeurs.engine.hand import Hand
from coeurs.engine.records import replay_game, replay_hand


def replay(
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE", help="A game record, or hand records one per line; - is standard input."
        ),
    ],
) -> None:
    """Check a record against the rules, and print each hand's four scores."""
    try:
        for hand in _hands_in(file):
            print(*scores(hand.board))
    except (BadJsonError, BadRecordError) as error:
        name = "standard input" if file == "-" else file
        typer.echo(printable(f"{name}: {error}"), err=True)
        raise typer.Exit(1) from None


def _hands_in(path: str) -> Iterator[Hand]:
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            yield from _hands(file)
    except OSError as error:
        raise BadRecordError(f"cannot be read: {error.strerror}") from error


def _hands(file: io.BufferedReader) -> Iterator[Hand]:
    number = 0
    for number, (line, record) in enumerate(_records(file), 1):
        is_game = isinstance(record, dict) and ("hands" in record or "format" in record)
        try:
            yield from replay_game(record) if is_game else [replay_hand(record)]
        except BadRecordError as error:
            hand = "" if is_game else f"hand {number}: "
            raise BadRecordError(f"line {line}: {hand}{error}") from error
    if not number:
        raise BadRecordError("there is no record in it")


def _records(file: io.BufferedReader) -> Iterator[tuple[int, object]]:
    for line, value in read_values(file):
        for record in value if isinstance(value, list) else [value]:
            yield line, record


def printable(text: str) -> str:
    """Spell out whatever a terminal would obey."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)
