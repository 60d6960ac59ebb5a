import re
from pathlib import Path

import numpy as np
import pytest
import typer
from typer.testing import CliRunner

from coeurs.bots import weights
from coeurs.bots.train.__main__ import main
from coeurs.bots.train.stages import TRAINERS
from coeurs.bots.weights import Stage

DOCS = Path(__file__).parents[2] / "docs"


def command_in(path):
    with np.load(path) as file:
        return str(file["command"])


@pytest.mark.slow
@pytest.mark.parametrize("stage", Stage)
def test_the_command_in_a_file_makes_it_again_and_another_seed_does_not(
    stage, tmp_path, monkeypatch
):
    monkeypatch.setattr("coeurs.bots.train.stages.WARM_UP", 1)  # Or so few steps move no weight.
    first, again, program = tmp_path / "first.npz", tmp_path / "again.npz", typer.Typer()
    program.command()(main)
    hands = 100 if stage is Stage.IMITATIONS else 4_100 if stage is Stage.POLICY else 1_600
    main(hands=hands, seed=2, stage=stage, out=first)
    flags = [*command_in(first).split()[3:], "--out", str(again)]
    assert CliRunner().invoke(program, flags).exit_code == 0
    made, committed = weights.load(first), weights.load(stage.path)
    assert np.array_equal(made, weights.load(again))
    assert not np.array_equal(made, TRAINERS[stage](hands, 3))
    assert (made.shape, made.dtype) == (committed.shape, committed.dtype)


def test_the_weights_are_small_and_were_made_by_the_commands_in_the_docs():
    assert sum(stage.path.stat().st_size for stage in Stage) < 4_000_000
    documented = re.findall(
        r"(?m)^python -m coeurs\.bots\.train .*?(?= +#|$)",
        (DOCS / "computers.md").read_text("utf-8"),
    )
    assert [command_in(stage.path) for stage in Stage] == documented
