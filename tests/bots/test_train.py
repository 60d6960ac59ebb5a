import numpy as np

from coeurs.bots import weights
from coeurs.bots.train import train


def test_training_depends_on_its_seed_alone():
    first, again, other = (train(1_000, seed) for seed in (1, 1, 2))
    assert all(map(np.array_equal, first, again))
    assert not any(map(np.array_equal, first, other))


def test_the_weights_are_small_and_name_the_command_that_made_them():
    assert weights.WEIGHTS.stat().st_size < 1_000_000
    with np.load(weights.WEIGHTS) as file:
        assert str(file["command"]).startswith("python -m coeurs.bots.train --hands ")
