from contextlib import ExitStack

import pytest

from coeurs.api.storage.database import open_database
from coeurs.api.storage.store import Store
from tests.api.players import Player
from tests.servers import Server


@pytest.fixture
def new_player(request):
    """Makes players, of the shared server unless another is given."""
    with ExitStack() as stack:

        def make(server=None):
            player = Player(server or request.getfixturevalue("server"))
            stack.enter_context(player.http)
            return player

        yield make


@pytest.fixture
def player(new_player):
    return new_player()


@pytest.fixture
def own_server(tmp_path):
    """A server that a test may kill."""
    with Server(tmp_path) as running:
        yield running


@pytest.fixture
async def database(tmp_path):
    async with open_database(f"sqlite:///{tmp_path / 'games.db'}") as opened:
        yield opened


@pytest.fixture
def store(database):
    return Store(database)
