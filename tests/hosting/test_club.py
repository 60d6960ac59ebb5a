"""The club's password, on a real server."""

import subprocess

import httpx
import pytest
from typer.testing import CliRunner

from coeurs.api.middleware import rates
from coeurs.cli.main import app
from coeurs.client import Client, RefusedError
from tests.api.described import OPERATIONS, RECORDED
from tests.api.players import refusal
from tests.servers import COEURS, PATIENCE, Server, environment

pytestmark = pytest.mark.slow

PASSWORD = "l’été 紅心 🂭"
REFUSED = 403, "password_required"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    settings = {"COEURS_RATE_LIMIT": "on", "COEURS_TRUSTED_PROXY": "127.0.0.1"}
    folder = tmp_path_factory.mktemp("club")
    with Server(folder, COEURS_CLUB_PASSWORD=PASSWORD, **settings) as running:
        yield running
    assert "紅心" not in running.output + running.dump()
    assert "Traceback" not in running.output


@pytest.fixture
def stranger(club):
    with httpx.Client(base_url=club.url, timeout=PATIENCE) as http:
        yield http


@pytest.fixture
def member(club):
    with Client(club.url, club_password=PASSWORD) as client:
        yield client


def attempt(http, password, **more):
    return http.post("/api/v1/players", json={"club_password": password}, **more)


def test_no_operation_makes_a_player_without_it_even_with_an_invite(club, stranger, member):
    table = member.request("POST", "/games", {"seats": ["human"] * 4})
    evening = member.request("POST", "/tournaments", {"title": "Jeudi", "format": "live"})
    stored, refused = club.dump(), set()
    for (method, path), operation in OPERATIONS.items():
        body = dict(RECORDED["calls"][operation["operationId"]].get("body") or {})
        body.pop("club_password", None)
        made, kind = (evening, "tournament") if "/tournaments" in path else (table, "game")
        if "invite" in body:
            body["invite"] = made["invite"]
        address = path.format(id=made[kind]["id"], n=1, round=1, entrant=1)
        answer = stranger.request(method, address, json=body)
        if answer.status_code == 403 and refusal(answer) == REFUSED:
            refused.add(operation["operationId"])
    seating = {"create_game", "open_daily_game", "join_game", "watch_game", "quick_game"}
    assert refused == {"create_player", *seating, "create_tournament", "join_tournament"}
    assert club.dump() == stored


@pytest.mark.parametrize("typed", [PASSWORD, "l'e\u0301te\u0301\u00a0紅心 🂭 "])
def test_it_admits_however_the_keyboard_composes_it(stranger, typed):
    assert attempt(stranger, typed).status_code == 201


@pytest.mark.parametrize("typed", [None, "", " ", PASSWORD[:-1], PASSWORD + "x", PASSWORD.upper()])
def test_nothing_else_admits(stranger, typed):
    assert refusal(attempt(stranger, typed)) == REFUSED


def test_a_refusal_does_not_repeat_what_was_sent(stranger):
    answer = attempt(stranger, PASSWORD * 30)
    assert refusal(answer) == (422, "invalid_request")
    assert "紅心" not in answer.text


def test_past_its_guesses_an_address_cannot_tell_the_right_one(stranger):
    guesser = {"X-Forwarded-For": "192.0.2.1"}
    for _ in range(rates.PER_MINUTE[rates.Rate.PASSWORDS]):
        assert refusal(attempt(stranger, "guess", headers=guesser)) == REFUSED
    assert refusal(attempt(stranger, PASSWORD, headers=guesser)) == (429, "rate_limited")
    assert attempt(stranger, PASSWORD, headers={"X-Forwarded-For": "192.0.2.2"}).status_code == 201


def test_a_whole_club_at_one_address_can_give_the_right_one(stranger):
    hall = {"X-Forwarded-For": "192.0.2.3"}
    for _ in range(rates.PER_MINUTE[rates.Rate.PASSWORDS] + 1):
        assert attempt(stranger, PASSWORD, headers=hall).status_code == 201


def test_a_token_or_a_code_needs_no_password(club, stranger, member):
    game = member.new_game()
    for kind in "recovery", "transfer":
        code = member.request("POST", f"/me/{kind}")["code"]
        token = stranger.post("/api/v1/tokens", json={"code": code}).json()["token"]
        with Client(club.url, token) as elsewhere:
            assert elsewhere.game(game.id) == game
            assert elsewhere.new_game().id != game.id


def test_the_client_is_told_what_it_lacks(club):
    with Client(club.url) as client, pytest.raises(RefusedError, match="password_required"):
        client.new_game()


def test_a_server_without_one_ignores_it(server):
    with Client(server.url, club_password=PASSWORD) as client:
        assert client.new_game().phase == "passing"
    assert httpx.post(f"{server.url}/api/v1/players", json={"other": 1}).status_code == 201


def test_the_terminal_needs_it_once(club, tmp_path):
    def play(*flags):
        command = [*COEURS, "play", club.url, "--language=en", f"--folder={tmp_path}", *flags]
        return subprocess.run(
            command, input=b"", capture_output=True, env=environment(), timeout=PATIENCE
        )

    refused = play()
    assert refused.returncode == 1
    assert refused.stderr.endswith(b"on this server. Give it with --club-password.\n")
    assert [play("--club-password", PASSWORD).returncode, play().returncode] == [0, 0]


@pytest.mark.parametrize("unusable", ["", " ", "secret\n", "secret" * 40, "secret\udcff"])
def test_one_that_nobody_could_type_stops_the_start_and_is_not_repeated(unusable):
    result = CliRunner().invoke(app, ["serve", "--club-password", unusable, "--workers=0"])
    assert result.exit_code == 2
    assert "club-password" in result.output
    assert "secret" not in result.output
