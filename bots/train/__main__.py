"""The command that trains one stage."""

from pathlib import Path
from typing import Annotated

import typer

from coeurs.bots import weights
from coeurs.bots.train.stages import TRAINERS
from coeurs.bots.weights import Stage


def main(
    hands: Annotated[int, typer.Option(min=1, help="How many hands to learn from.")],
    seed: Annotated[int, typer.Option(min=0)] = 1,
    stage: Annotated[Stage, typer.Option(help="It reads the files of those before.")] = Stage.FIRST,
    out: Annotated[Path | None, typer.Option(help="By default, the committed file.")] = None,
) -> None:
    """Train a stage of Expert, on two cores. The same arguments give the same weights."""
    command = f"python -m coeurs.bots.train --stage {stage} --hands {hands} --seed {seed}"
    weights.save(out or stage.path, command, TRAINERS[stage](hands, seed))


if __name__ == "__main__":
    typer.run(main)
