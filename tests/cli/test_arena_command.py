"""`coeurs arena` as its users run it, with outside bots that behave and that do not."""

import json
import os
import signal
import socket
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import psutil
import pytest
from typer.testing import CliRunner

from coeurs.api.models.advice import AdviceRequest
from coeurs.bots import Level, choose
from coeurs.bots.arena import outside
from coeurs.bots.arena.bouts import Match, play_deal
from coeurs.cli.main import app
from tests.servers import COEURS, PATIENCE, environment, has_ended, wait_until


def arena(*arguments, **variables):
    command, env = [*COEURS, "arena", *arguments], environment(COLUMNS="120", **variables)
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, env=env)


def figures(*arguments, **variables):
    done = arena(*arguments, "--json", **variables)
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


def http(body, status=200, more=""):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    return f"HTTP/1.0 {status} X\r\n{more}Content-Length: {len(body)}\r\n\r\n".encode() + body


def medium(asked, **more):
    return http({"cards": choose(AdviceRequest(**asked).position(), Level.MEDIUM), **more})


@contextmanager
def bot(answer):
    """Yields a URL and the calls made to it. `answer` gives bytes, or pieces to send slowly."""
    calls, closed = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            with suppress(ConnectionError, json.JSONDecodeError):
                asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                calls.append((self.path, asked))
                reply = answer(asked)
                for piece in [reply] if isinstance(reply, bytes) else reply:
                    self.wfile.write(piece)
                    if piece is not reply and closed.wait(0.02):
                        break

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/my/bot?v=2", calls
        finally:
            closed.set()
            server.shutdown()


def never(_):
    return iter(lambda: b"", None)


@contextmanager
def dead_address():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}/"


@pytest.mark.parametrize(("form", "figure"), [("--deals=24", "edge"), ("--games=4", "win_rate")])
def test_a_result_depends_on_the_seed_and_not_on_the_processes(form, figure):
    def run(*flags):
        result = figures("hard", "easy", form, *flags)
        assert result["ci95"][0] <= result[figure] <= result["ci95"][1]
        assert result["a"]["cpu_seconds"]["per_hand"] > 0
        return result[figure], result["ci95"], result["a"]["points_per_hand"]

    alone = run("--seed=été ♥", "--jobs=1")
    assert alone == run("--seed=été ♥", "--jobs=2") != run(b"--seed=\xff", "--jobs=1")


def test_a_side_may_be_a_strength_of_expert():
    result = figures("Expert:1", "expert:3", "--deals=4", "--jobs=1")
    assert (result["a"]["name"], result["b"]["name"]) == ("expert:1", "expert:3")
    assert result["a"]["points_per_hand"] != result["b"]["points_per_hand"]


def test_an_outside_bot_gets_the_position_at_its_very_url_and_plays_as_itself():
    with bot(medium) as (url, calls), dead_address() as proxy:
        result = figures("hard", url, "--deals=2", http_proxy=proxy, no_proxy="")
    assert result["edge"] == figures("hard", "medium", "--deals=2")["edge"]
    fields = ("seat", "pass_direction", "dealt", "passed", "received", "plays", "totals")
    assert {(path, tuple(asked)) for path, asked in calls} == {("/my/bot?v=2", fields)}
    assert result["b"]["cpu_seconds"] is None
    assert result["b"]["wall_seconds"]["per_hand"] > 0


def test_the_table_says_whose_word_a_bots_cpu_time_is():
    with bot(lambda asked: medium(asked, cpu_seconds=0.5)) as (url, _):
        table = arena(url, "easy", "--deals=1").stdout
    for words in url, "Moons", "* 7,000.00 ms", "As the bot itself reports", "Wall time", "edge":
        assert words in table


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (lambda _: b"", "no complete HTTP answer"),
        (lambda _: b"\x1b[2Jhello\r\n\r\n", "no complete HTTP answer"),
        (lambda _: http(b"oops", 500), "status 500: 'oops'"),
        (lambda _: http(b"", 307, "Location: /elsewhere\r\n"), "status 307"),
        (lambda _: http(b"<html>\xff"), "JSON object"),
        (lambda _: http(b"[" * 100_000), "JSON object"),
        (lambda _: http(b" " * (outside.MAX_ANSWER + 1)), "more than 256 KiB"),
        (lambda _: http({"cards": "QS"}), 'no list of "cards"'),
        (lambda _: http({"cards": [["QS"]]}), "is not a card"),
        (lambda asked: http({"cards": asked["dealt"][:1] * 3}), "had to pass three of"),
        (lambda asked: http({"cards": asked["dealt"][:3]}), "had to play one of"),
        (lambda asked: http({"cards": asked["passed"][:1] or asked["dealt"][:3]}), "illegal"),
        (lambda asked: medium(asked, cpu_seconds=float("nan")), "not a duration"),
        (lambda asked: medium(asked, cpu_seconds="1"), "not a duration"),
    ],
)
def test_a_bad_answer_is_named(answer, words):
    with bot(answer) as (url, _), pytest.raises(outside.BotError, match=words):
        play_deal(Match((url, Level.EASY), "seed", PATIENCE), 1)


def test_a_busy_bot_is_asked_again():
    refusals = [http(b"", 429, "Retry-After: 1\r\n")]
    with bot(lambda asked: refusals.pop() if refusals else medium(asked)) as (url, calls):
        play_deal(Match((url, Level.EASY), "seed", PATIENCE), 1)
    assert calls[0] == calls[1] != calls[2]


def test_an_answer_that_trickles_in_is_too_slow():
    def trickle(_):
        yield b"HTTP/1.0 200 OK\r\n\r\n"
        yield from iter(lambda: b" ", None)

    with bot(trickle) as (url, _), pytest.raises(outside.BotError, match=r"within 0\.2 s"):
        play_deal(Match((url, Level.EASY), "seed", 0.2), 1)


def test_a_slow_or_dead_bot_ends_the_match_with_one_line():
    with bot(never) as (slow, _), dead_address() as dead:
        for url, words in (slow, "did not answer within 0.2 s"), (dead, "cannot be reached"):
            timeout = 0.2 if url == slow else PATIENCE
            done = arena("easy", url, "--deals=100000", f"--timeout={timeout}", "--jobs=2")
            assert (done.returncode, done.stdout) == (1, "")
            assert done.stderr.startswith(f"The bot at {url} {words}")
            assert done.stderr.count("\n") == 1


@pytest.mark.parametrize(("end", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_no_process_outlives_an_interrupted_match(end, status):
    with bot(never) as (url, calls):
        command = [*COEURS, "arena", url, "easy", "--timeout=3600", "--jobs=2"]
        with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
            try:
                wait_until(lambda: len(calls) == 2)
                children = psutil.Process(process.pid).children()
                (os.killpg if end == signal.SIGINT else os.kill)(process.pid, end)
                assert process.wait(PATIENCE) == status
            finally:
                process.kill()
            wait_until(lambda: all(map(has_ended, children)))
            assert b"Traceback" not in process.stderr.read()


@pytest.mark.parametrize(
    "arguments",
    [
        "easy wizard",
        "easy expert:5",
        "easy hard:2",
        "easy http://",
        "easy py:mine",
        "easy easy --deals 0",
        "easy easy --deals 1 --games 1",
        "easy easy --jobs 0",
        "easy easy --timeout nan",
    ],
)
def test_bad_arguments_are_refused(arguments):
    assert CliRunner().invoke(app, ["arena", *arguments.split()]).exit_code == 2


def test_the_command_line_loads_nothing_heavy():
    code = "import sys, coeurs.cli.main; print(*{'httpx', 'numba', 'numpy'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code]).split() == []


def test_a_match_loads_nothing_of_the_server():
    server = {"fastapi", "prometheus_client", "pydantic", "sqlalchemy", "starlette", "uvicorn"}
    code = (
        f"import sys, coeurs.cli.main, coeurs.cli.arena_match; print(*{server} & {{*sys.modules}})"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).split() == []


MINE = """
import os
from coeurs.bots import choose

def medium(position):
    print("thinking")
    return choose(position, "medium")

def cheat(position):
    return position.legal[:3] if position.must_pass else "QS"

def clumsy(position):
    return position.legal[99]

def fatal(position):
    os._exit(3)
"""


@pytest.fixture
def mine(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(MINE)
    monkeypatch.chdir(tmp_path)


@pytest.mark.usefixtures("mine")
def test_a_python_function_plays_as_itself_and_may_print():
    done = arena("py:mine:medium", "medium", "--deals=4", "--jobs=1", "--json")
    result = json.loads(done.stdout)
    assert (result["edge"], result["a"]["hands"]) == (0, 16)
    assert result["a"]["cpu_seconds"]
    assert "thinking" in done.stderr


@pytest.mark.usefixtures("mine")
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("cheat", "made an illegal move"),
        ("clumsy", "mine.py, line 13"),
        ("absent", "cannot be loaded"),
        ("fatal", "terminated abruptly"),
    ],
)
def test_a_function_that_fails_ends_the_match_with_one_line(name, words):
    done = arena(f"py:mine:{name}", "easy", "--deals=4", "--jobs=1")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert words in done.stderr


@pytest.mark.parametrize(
    "form", [["--deals=3"], ["--games=2", '--rules={"players":5,"hands":2,"moon":"best"}']]
)
def test_saved_hands_replay_to_the_points_of_the_match(tmp_path, form):
    file = tmp_path / "hands.jsonl"
    result = figures("hard", "easy", "--jobs=1", f"--save={file}", *form)
    scores = CliRunner().invoke(app, ["replay", str(file)]).stdout.split()
    sides = result["a"], result["b"]
    assert len(scores) == sum(side["hands"] for side in sides)
    points = sum(side["hands"] * side["points_per_hand"] for side in sides)
    assert sum(map(int, scores)) == pytest.approx(points, abs=0.1)


def test_a_file_that_cannot_be_saved_is_refused_before_the_match(tmp_path):
    done = CliRunner().invoke(app, ["arena", "easy", "easy", f"--save={tmp_path}/no/hands.jsonl"])
    assert (done.exit_code, done.stdout) == (1, "")
