import io
import json
import random
import re
import subprocess
import sys
import tracemalloc
from pathlib import Path

import httpx
import pytest
import typer
from typer.testing import CliRunner

from coeurs.cli import json_stream
from coeurs.cli.replay import replay
from coeurs.client import Client
from coeurs.engine import game_record
from tests.engine.table import finished_game

GAME = finished_game("replay")
RECORD = game_record(GAME)
HANDS = RECORD["hands"]
LINES = [json.dumps(hand) for hand in HANDS]
TEXT = "\n".join(LINES) + "\n"
SCORES = "".join("{} {} {} {}\n".format(*scores) for scores in GAME.scores)

app = typer.Typer()
app.command()(replay)


@pytest.fixture
def run(tmp_path):
    def run(content):
        file = tmp_path / "record.json"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(app, [str(file)], catch_exceptions=False)

    return run


AS_SAVED = {
    "one hand a line": TEXT,
    "game record": json.dumps(RECORD),
    "pretty game record": json.dumps(RECORD, indent=2),
    "pretty hands": "\n".join(json.dumps(hand, indent="\t") for hand in HANDS),
    "list of hands": json.dumps(HANDS, indent=1),
    "no line ends": "".join(LINES),
    "crlf": TEXT.replace("\n", "\r\n"),
    "cr": TEXT.replace("\n", "\r"),
    "blank lines": "\n \n" + TEXT.replace("\n", "\n\t\n\n"),
    "joined files with marks": "".join(f"\ufeff{line}\n" for line in LINES),
    "typed cards": re.sub(r'"(\w)S"', r'" ♠\1"', TEXT).replace('"TD"', '"10d"'),
    "numbers with a point": json.dumps(RECORD).replace('"target": 100', '"target": 100.0'),
    "capitals": TEXT.replace('"left"', '" Left"'),
    "unread nan": TEXT.replace("{", '{"skill": NaN, "format": 1, '),
    "two lists": f"[]\n[{LINES[0]}] [\n{','.join(LINES[1:])}\n]",
    "latin-1 comment": TEXT.replace("{", '{"by": "Zoé", ').encode("latin-1"),
    **{name: TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")},
}


@pytest.mark.parametrize("form", AS_SAVED)
def test_a_file_reads_the_same_however_it_was_saved(run, form):
    result = run(AS_SAVED[form])
    assert (result.exit_code, result.stdout, result.stderr) == (0, SCORES, "")


def test_the_installed_command_reads_standard_input():
    command = [Path(sys.executable).with_name("coeurs"), "replay", "-"]
    result = subprocess.run(command, input=TEXT.encode("utf-16"), capture_output=True, check=True)
    assert result.stdout.decode() == SCORES


def test_a_pipe_may_give_one_byte_at_a_time():
    class Trickle(io.BytesIO):
        def readinto(self, buffer):
            return super().readinto(memoryview(buffer)[:1])

    pipe = io.BufferedReader(Trickle(LINES[0].encode("utf-16")))
    assert list(json_stream.read_values(pipe)) == [(1, HANDS[0])]


def test_the_players_download_replays(run, server):
    with Client(server.url) as client:
        game = client.new_game(name='Zoé "Z"', rules={"target": 1, "jack_of_diamonds": True})
        game = client.pass_cards(game, game.legal[:3]).game
        while not game.scores:
            game = client.play(game, game.legal[0]).game
        client.new_game()
    bearer = {"Authorization": f"Bearer {client.token}"}
    download = httpx.get(f"{server.url}/api/v1/me/download", headers=bearer, trust_env=False)
    result = run(download.content)
    assert (result.exit_code, result.stdout.split()) == (0, [*map(str, game.scores[0])])


def test_the_example_in_the_docs_replays(run):
    doc = (Path(__file__).parents[2] / "docs/records.md").read_text("utf-8")
    assert run(re.search(r"```json\n(.*?)```", doc, re.DOTALL)[1]).exit_code == 0


def test_a_spoiled_hand_is_named_with_its_card_and_rule(run):
    plays = HANDS[1]["plays"]
    hands = [HANDS[0], HANDS[1] | {"plays": [plays[0], plays[0], *plays[2:]]}]
    for content, where in [
        ("\n\n".join(map(json.dumps, hands)), "line 3: hand 2"),
        (json.dumps(RECORD | {"hands": hands}, indent=1), "line 1: hand 2"),
        ("[\n" + ",\n\n".join(map(json.dumps, hands)) + "]", "line 4: hand 2"),
        (json.dumps([RECORD | {"hands": []}, RECORD | {"hands": hands}]), "game 2: hand 2"),
    ]:
        result = run(content)
        assert (result.exit_code, result.stdout) == (1, SCORES.splitlines(keepends=True)[0])
        assert re.search(rf"{where}: trick 1: seat \d plays 2C: .*card_not_in_hand", result.stderr)


BROKEN = {
    "there is no record": " \n",
    "line 2: the file ends in the middle": f"{LINES[0]}\n{LINES[1][:-1]}",
    "line 3, column 1: not JSON.* starts on line 2": f"{LINES[0]}\n{LINES[1][:-1]}\n{TEXT}",
    "line 1, column 4: not JSON: the line ends too soon": f'{{"a\n{TEXT}',
    "line 4, column 1: not JSON: expecting value at 'oops'": "\n[\n\noops\n]",
    "line 2, column 1: not JSON: expecting ',' or ']'": f"[{TEXT}]",
    "line 2, column 1: not JSON: expecting value at ']'": f"[{LINES[0]},\n]",
    "line 1: the file ends before its list is closed": f"[{LINES[0]}",
    "line 1: 'Format' must be spelled format": '{"Format": 1, "Hands": []}',
    "line 1: 'scores' is given twice": LINES[0].replace("{", '{"scores": [], '),
    "line 1: lists or objects are nested too deeply": "[" * 1_000_000,
    "line 1: a number has too many digits": "9" * 5000,
    "line 1: hand 1: a record must be a JSON object": "7",
    "line 1, column 1: not JSON": bytes(range(128, 256)),
}


@pytest.mark.parametrize("complaint", BROKEN)
def test_a_broken_file_gets_one_line_with_the_place_and_cause(run, complaint):
    result = run(BROKEN[complaint])
    assert result.exit_code == 1
    assert re.fullmatch(f".*record.json: {complaint}.*\n", result.stderr)


def spoiled(text, luck, pieces):
    for _ in range(luck.randint(1, 2)):
        at = luck.randrange(len(text))
        text = text[:at] + luck.choice(pieces) + text[at + luck.randint(0, 2) :]
    return text


def test_the_reader_agrees_with_pythons_on_any_spoiled_list():
    luck, agreed = random.Random(0), 0
    for _ in range(3000):
        text = json.dumps([{"a": [1, 'é"]']}, [], "x", -2.5, None], indent=luck.choice([None, 1]))
        text = "[" + spoiled(text[1:-1], luck, ["", *'[]{}",:\\ \n1e.']) + "]"
        file = io.BufferedReader(io.BytesIO(text.encode()))
        try:
            expected = json.loads(text)
        except ValueError as error:
            if "Extra data" not in str(error):
                with pytest.raises(json_stream.BadJsonError, match=r"^line \d+"):
                    list(json_stream.read_values(file))
        else:
            assert [value for _, value in json_stream.read_values(file)] == expected
            agreed += 1
    assert agreed > 300


def test_a_spoiled_record_gives_its_true_scores_or_one_line_of_complaint(run):
    luck, outcomes = random.Random(0), set()
    pieces = ["", *'[]{}",: \n29QSH\0é', "null", "1e999", '"\\ud800"', "[[]]"]
    for _ in range(300):
        record = luck.choice([HANDS[0], RECORD | {"hands": HANDS[:1]}])
        result = run(spoiled(json.dumps(record), luck, pieces))
        if result.exit_code:
            assert re.fullmatch(r".*record.json: line \d+.*\n", result.stderr)
        else:
            assert result.stdout == SCORES.splitlines(keepends=True)[0]
        outcomes.add(result.exit_code)
    assert outcomes == {0, 1}


@pytest.mark.parametrize("indent", [None, 1])
def test_an_oversized_record_is_refused(run, monkeypatch, indent):
    monkeypatch.setattr(json_stream, "MAX_VALUE_LENGTH", 1000)
    assert run(TEXT).stdout == SCORES
    assert "or a line may not exceed 1,000" in run(json.dumps(RECORD, indent=indent)).stderr


def test_neither_a_file_nor_its_name_can_command_the_terminal(run, tmp_path):
    code = "\x1b]0;x\x07\x9b\u202e"
    results = [run(code), run(json.dumps(HANDS[0] | {"plays": [code]}))]
    results += [CliRunner().invoke(app, [str(path)]) for path in (tmp_path / code, tmp_path)]
    for result in results:
        assert result.exit_code == 1
        assert result.stderr.removesuffix("\n").isprintable()
    assert "cannot be read" in results[-1].stderr


@pytest.mark.parametrize("layout", ["{}\n" * 3000, "[" + "{},\n" * 2999 + "{}]"], ids=["", "list"])
def test_memory_does_not_grow_with_the_number_of_lines(tmp_path, layout):
    file = tmp_path / "many.jsonl"
    file.write_text(layout.replace("{}", LINES[0]))
    tracemalloc.start()
    try:
        with file.open("rb") as stream:
            assert sum(1 for _ in json_stream.read_values(stream)) == 3000
        assert tracemalloc.get_traced_memory()[1] < file.stat().st_size / 10
    finally:
        tracemalloc.stop()
