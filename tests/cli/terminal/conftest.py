import pytest

from coeurs.client import Client


@pytest.fixture(scope="module")
def view(server):
    """Seat 0 is to pass from 3C 6C 7C QC 9D TD KD 8H TH 3S 4S 5S 9S."""
    with Client(server.url) as client:
        return client.new_game(seed="été")
