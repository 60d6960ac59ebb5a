import re
from datetime import date
from pathlib import Path

import pytest

from coeurs.engine import commitment, deal
from coeurs.engine.dealing import daily_seed
from tests.engine.table import cards

FIXED_FOR_GOOD = [
    ("coeurs-daily-2026-12-24", 1, "6C AC 9D AD 4H 5H 8H 9H JH 3S 4S 6S QS"),
    ("coeurs-daily-2026-12-24", 2, "3C 4C 5C KC 2D 6D 4H 6H QH KH AH QS AS"),
    ("été", 1, "3C 6C 7C QC 9D TD KD 8H TH 3S 4S 5S 9S"),
]
DOC = Path(__file__).parents[2] / "docs/rules.md"


@pytest.mark.parametrize(("seed", "number", "south"), FIXED_FOR_GOOD)
def test_a_seed_always_deals_the_same_cards(seed, number, south):
    assert deal(seed, number)[0] == cards(south)
    assert f"| `{seed}` | {number} | {south} |" in DOC.read_text("utf-8")


def test_the_recipe_in_the_docs_deals_as_the_engine_does():
    recipe = {}
    exec(re.search(r"```python\n(.*?)```", DOC.read_text("utf-8"), re.DOTALL)[1], recipe)
    assert list(map(set, recipe["deal"]("été", 7))) == list(map(set, deal("été", 7)))


def test_the_commitment_is_the_sha256_of_the_seed():
    assert commitment("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"


def test_the_daily_seed_names_its_date():
    assert daily_seed(date(2027, 1, 5)) == "coeurs-daily-2027-01-05"
