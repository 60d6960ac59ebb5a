"""Mine, refresh, check or replace puzzles: `python -m coeurs.bots.puzzles --help`."""

from collections import Counter
from itertools import chain, islice, starmap
from pathlib import Path
from random import Random
from typing import Annotated

import typer
from rich.progress import track

from coeurs.bots.puzzles import collection
from coeurs.bots.puzzles.mining import difficulty_of, fault_in, puzzle_from, searched_answer, varied
from coeurs.bots.puzzles.puzzle import Difficulty, Puzzle
from coeurs.bots.puzzles.self_play import clear_passes, clear_plays, is_plain, is_rare
from coeurs.bots.themes import Theme

PASSES, RARE_PLAYS = 0.007, 0.16
"""The shares of a set that are looked for on purpose, since they are slow to turn up."""

Existing = Annotated[Path, typer.Option(exists=True, dir_okay=False, help="The puzzles' file.")]

app = typer.Typer(add_completion=False, help="The puzzles that the package ships.")


@app.command()
def mine(
    out: Annotated[Path, typer.Option(dir_okay=False, help="The file to write.")],
    count: Annotated[int, typer.Option(min=1, max=100_000)] = 1_050,
    seed: str = "puzzles",
) -> None:
    """Find puzzles in self-play, on one core."""
    clear = chain(
        islice(clear_passes(seed), int(PASSES * count)),
        islice(clear_plays(f"{seed}-rare", is_rare), int(RARE_PLAYS * count)),
        clear_plays(seed, is_plain),
    )
    found = varied(filter(None, starmap(puzzle_from, clear)), count)
    # An id is a hash, so this mixes the themes over the days.
    _save(sorted(track(found, "Mining", total=count), key=lambda puzzle: puzzle.id), out)


@app.command()
def refresh(file: Existing = collection.SHIPPED) -> None:
    """Measure each puzzle's figures and theme again. None is moved or dropped."""
    puzzles = []
    for entry in track(collection.load(file).values(), "Refreshing"):
        old = entry.puzzle()
        if not (new := puzzle_from(old.position, searched_answer(old))):
            typer.echo(f"{old.id} would not be mined today, and keeps its figures.")
        puzzles.append(new or old._replace(difficulty=difficulty_of(old.position, old.answers)))
    _save(puzzles, file)


@app.command()
def check(
    file: Existing = collection.SHIPPED,
    sample: Annotated[int | None, typer.Option(min=1, help="Only so many, at random.")] = None,
    seed: str = "check",
) -> None:
    """Have today's Expert weigh the puzzles at ten times its budget. Exits with 1 on a fault."""
    entries = list(collection.load(file).values())
    Random(seed).shuffle(entries)
    checked, faults = entries[:sample], 0
    for entry in track(checked, "Checking"):
        if fault := fault_in(entry.puzzle()):
            typer.echo(f"{entry.id}: {fault}")
            faults += 1
    typer.echo(f"{len(checked) - faults} of {len(checked)} hold.")
    raise typer.Exit(bool(faults))


@app.command()
def replace(ids: list[str], file: Existing = collection.SHIPPED, seed: str = "spares") -> None:
    """Put a new puzzle that holds in the place of each of these, so that no other day's changes."""
    puzzles = {name: entry.puzzle() for name, entry in collection.load(file).items()}
    if unknown := sorted(set(ids) - set(puzzles)):
        raise typer.BadParameter(f"no such puzzle: {' '.join(unknown)}")
    rare, plain = clear_plays(f"{seed}-rare", is_rare), clear_plays(seed, is_plain)
    found = filter(None, starmap(puzzle_from, chain.from_iterable(zip(rare, plain, strict=True))))
    spares = (each for each in found if each.id not in puzzles and not fault_in(each))
    puzzles |= dict(zip(track(ids, "Mining"), spares, strict=False))
    _save(list(puzzles.values()), file)


def _save(puzzles: list[Puzzle], file: Path) -> None:
    collection.save(puzzles, file)
    kinds = Counter((puzzle.theme, puzzle.difficulty) for puzzle in puzzles)
    for theme in Theme:
        typer.echo(f"{theme:14}" + "".join(f"{kinds[theme, each]:5}" for each in Difficulty))


if __name__ == "__main__":
    app()
