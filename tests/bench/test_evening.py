"""A short form of `bench.evening`."""

import pytest

from tests.bench.running import run


@pytest.mark.usefixtures("postgres")
def test_an_evening_outlives_a_server_and_is_recounted_from_its_records():
    # Nobody walks out, so that the clock can be too long for a slow machine to miss.
    result = run("evening", "--entrants=7", "--all-stay", "--clock=600", "--thinking=0.05")
    assert result.returncode == 0, result.stdout + result.stderr
