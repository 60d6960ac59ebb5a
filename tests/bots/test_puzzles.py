from collections import Counter
from datetime import date, timedelta
from random import Random

import pytest
from typer.testing import CliRunner

from coeurs.bots.puzzles import collection
from coeurs.bots.puzzles.__main__ import app
from coeurs.bots.puzzles.mining import fault_in
from coeurs.bots.puzzles.puzzle import Difficulty
from coeurs.bots.themes import Theme

ENTRIES = list(collection.load().values())


def test_the_package_has_a_thousand_puzzles_of_every_theme_and_difficulty():
    assert len(ENTRIES) >= collection.DAILY_CYCLE == 1_000
    assert {entry.theme for entry in ENTRIES} == set(Theme) - {Theme.OTHER}
    assert min(Counter(entry.difficulty for entry in ENTRIES)[each] for each in Difficulty) >= 100


def test_a_puzzle_has_right_and_wrong_choices_and_a_reason_for_each():
    for entry in ENTRIES[::10]:
        puzzle = entry.puzzle()
        known, choices = puzzle.position, [option.cards for option in puzzle.options]
        assert known.must_pass or sorted(choices) == sorted((card,) for card in known.legal)
        assert puzzle.answers == choices[: len(puzzle.answers)] != choices
        for cards in choices:
            french, english = puzzle.reason(cards, "fr"), puzzle.reason(cards, "en")
            assert french != english
            assert "{" not in french + english


def test_the_puzzle_of_a_day_never_changes():
    days = [date(2027, 1, 1) + timedelta(days=333 * n) for n in range(3)]
    assert [collection.puzzle_of(day).id for day in days] == [
        "f249731523",
        "385a08b429",
        "a35bb18983",
    ]


@pytest.mark.parametrize("entry", Random(1).sample(ENTRIES, 3), ids=lambda entry: entry.id)
def test_a_puzzle_holds_at_ten_times_experts_budget(entry):
    assert fault_in(entry.puzzle()) is None


def test_mining_is_seeded_and_the_check_finds_a_wrong_answer(tmp_path):
    first, second = tmp_path / "first.gz", tmp_path / "second.gz"
    for file in first, second:
        assert CliRunner().invoke(app, ["mine", f"--out={file}", "--count=2"]).exit_code == 0
    assert CliRunner().invoke(app, ["refresh", f"--file={second}"]).exit_code == 0
    assert first.read_bytes() == second.read_bytes()
    puzzle, _ = (entry.puzzle() for entry in collection.load(first).values())
    upside_down = tuple(option._replace(as_good=not option.as_good) for option in puzzle.options)
    collection.save([puzzle._replace(options=upside_down)], first)
    checked = CliRunner().invoke(app, ["check", f"--file={first}"])
    assert checked.exit_code == 1
    assert f"{puzzle.id}: Expert chooses" in checked.output


def test_a_replaced_puzzle_leaves_the_others_in_their_places(tmp_path):
    file = tmp_path / "three.gz"
    collection.save([entry.puzzle() for entry in ENTRIES[:3]], file)
    assert CliRunner().invoke(app, ["replace", "nothing", f"--file={file}"]).exit_code == 2
    assert CliRunner().invoke(app, ["replace", ENTRIES[1].id, f"--file={file}"]).exit_code == 0
    first, new, last = collection.load(file).values()
    assert (first, last) == (ENTRIES[0], ENTRIES[2])
    assert new.id != ENTRIES[1].id
