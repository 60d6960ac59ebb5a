"""People come, go and ask for things in any order, on one server and on two."""

from random import Random

import pytest

from coeurs.api.tables import patience, views
from coeurs.api.tables.attendance import Act
from tests.api.walk.evening import WEIGHTS, Evening
from tests.api.walk.world import open_world

SEED, STEPS, FEWEST_EVENINGS, MOST_EVENINGS = 1, 50, 4, 30

SITUATIONS = {
    *WEIGHTS,
    # Only a tournament closes its tables.
    *(f"event {kind}" for kind in {*Act, "hand_ended", "game_over"} - {Act.CLOSED}),
    *(f"{route} with no seat" for route in ("watch", "live", "events", "record", "preview")),
    *(f"moving on from {phase}" for phase in ("waiting", "passing", "playing", "over")),
    "another host",
    "a seat that frees itself",
}


@pytest.fixture
def walk(database_url, backend, monkeypatch):
    """It goes on, one table after another, until each situation has come about."""

    async def run():
        servers, reached = 1 if backend == "sqlite" else 2, set()
        async with open_world(database_url, servers, Random(SEED), monkeypatch) as world:
            for number in range(1, MOST_EVENINGS + 1):
                await Evening(world, reached).run(STEPS)
                if number >= FEWEST_EVENINGS and reached >= SITUATIONS:
                    break
        return reached

    return run


async def test_a_table_has_no_dead_end_and_shows_a_watcher_no_hidden_card(walk):
    assert SITUATIONS - await walk() == set()


@pytest.mark.parametrize("backend", ["sqlite"])
@pytest.mark.parametrize(
    ("module", "name", "fault", "complaint"),
    [
        (views, "seen_by", lambda real: lambda event, seat: real(event, seat or 0), "hidden card"),
        (patience, "is_there", lambda _: lambda *_: True, "dead end"),
        (patience, "coverable", lambda _: lambda *_: [], "dead end"),
    ],
    ids=["a watcher is told seat 0's cards", "the host never changes", "nobody can be covered"],
)
async def test_the_walk_finds_a_planted_fault(walk, monkeypatch, module, name, fault, complaint):
    monkeypatch.setattr(module, name, fault(getattr(module, name)))
    with pytest.raises(AssertionError, match=complaint):
        await walk()
