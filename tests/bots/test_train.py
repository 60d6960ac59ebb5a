import numpy as np

from coeurs.bots import weights
from coeurs.bots.train import train


def test_training_depends_on_its_seed_alone():
    assert np.array_equal(train(1_000, seed=1), train(1_000, seed=1))
    assert not np.array_equal(train(1_000, seed=1), train(1_000, seed=2))


def test_the_weights_are_small_and_name_the_command_that_made_them():
    assert weights.WEIGHTS.stat().st_size < 1_000_000
    with np.load(weights.WEIGHTS) as file:
        assert str(file["command"]).startswith("python -m coeurs.bots.train --hands ")
