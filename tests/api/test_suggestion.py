"""The level that is suggested after a run of heavy results."""

import pytest

from coeurs.api.models.practice import Suggestion
from coeurs.api.tables.levels import Result, Rung, suggested
from coeurs.api.tables.table import Claim, Seat, Settings, extend, new_table
from coeurs.bots import Level
from coeurs.bots.arena.computers import COMPUTERS
from coeurs.engine import Rules
from coeurs.engine.passing import Direction
from coeurs.engine.pbn import from_pbn
from tests.api.players import ALL_CLUBS, checked

TOTALS = {
    "W": (40, 60, 80, 101),
    "w": (41, 60, 80, 101),
    "L": (101, 51, 80, 90),
    "l": (101, 52, 80, 90),
    "t": (100, 20, 80, 101),  # Far behind, but third.
}


@pytest.mark.parametrize(
    ("level", "latest_first", "expected"),
    [
        ("medium", "WWW", "hard"),
        ("medium", "LLLwWWW", "easy"),
        ("easy", "WWW", "medium"),
        ("hard", "WWW", "expert:1"),
        ("expert:1", "LLL", "hard"),
        ("expert:3", "WWW", "expert"),
        ("expert", "LLL", "expert:3"),
        ("easy", "LLL", None),
        ("expert", "WWW", None),
        *(
            ("medium", results, None)
            for results in ("", "WW", "WWw", "wWWW", "LLl", "LtL", "www", "WWWW", "LLLwLLL")
        ),
    ],
)
def test_a_first_run_of_three_heavy_results_suggests_the_next_level(level, latest_first, expected):
    results = [Result(Rung(*COMPUTERS[level]), 0, TOTALS[mark]) for mark in latest_first]
    assert suggested(results) == COMPUTERS.get(expected)


def test_another_level_or_a_resignation_breaks_a_run():
    lost = Result(Rung(Level.HARD), 0, TOTALS["L"])
    assert suggested([lost, lost._replace(rung=Rung(Level.EXPERT)), lost]) is None
    assert suggested([lost, lost._replace(resigned=True), lost]) is None


async def test_only_the_counted_game_that_ends_the_run_has_the_suggestion(service, store, http):
    player, token = await service.players.create()
    http.headers["Authorization"] = f"Bearer {token}"

    async def moon(at, practice=False):
        """A game won by 26 points."""
        deals = tuple(map(from_pbn, ALL_CLUBS["deals"]))
        settings = Settings(
            Level.EASY, "s", Rules(target=1), deals, Direction.NONE, False, practice
        )
        table = new_table(settings, (Seat(player=player), *[Seat(Level.EASY)] * 3))
        await store.games.add(extend(table._replace(now=at), Claim(0)))
        return settings.id

    async def after(game):
        return checked(Suggestion, (await http.get(f"/api/v1/games/{game}/suggestion")).json())

    games = [await moon(1), await moon(2), await moon(3, practice=True)]
    assert [(await after(game))["level"] for game in games] == [None] * 3
    third = await moon(4)
    assert await after(third) == {"level": "medium", "after": "wins", "games": 3}
    assert (await after(games[1]))["level"] is None
    assert (await after(await moon(5)))["level"] is None
