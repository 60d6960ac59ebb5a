"""`coeurs play` in a process of its own, on a terminal or on pipes."""

import os
import pty
import re
import select
import signal
import subprocess
from contextlib import contextmanager

import psutil
import pytest
from typer.testing import CliRunner

from coeurs.cli.main import app
from coeurs.client import Client
from tests.api.players import ALL_CLUBS
from tests.compiling import server_getting_ready
from tests.restoring import back_up, restore
from tests.servers import COEURS, PATIENCE, Server, environment, has_ended, wait_until

LEAVE_SCREEN = "\x1b[?1049l"


def variables(folder, **more):
    usual = {"LANGUAGE": "en", "PYTHONIOENCODING": "utf-8", "TERM": "xterm", "COLUMNS": "80"}
    return environment(COEURS_FOLDER=str(folder), **usual | more)


def piped(folder, *arguments, typed="", **more):
    """What a whole sitting prints."""
    done = subprocess.run(
        [*COEURS, "play", *arguments],
        input=typed.encode(),
        capture_output=True,
        env=variables(folder, **more),
        timeout=PATIENCE,
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode()


class Terminal:
    def __init__(self, process, keys):
        self.process, self._keys, self._unread = process, keys, b""

    def type(self, line):
        os.write(self._keys, line.encode() + b"\n")

    def see(self, pattern):
        """The next match on the screen, whatever its colours."""
        while not (found := re.search(pattern, text := self._text())):
            assert select.select([self._keys], [], [], PATIENCE)[0], text
            self._unread += os.read(self._keys, 65536)
        self._unread = text[found.end() :].encode(errors="surrogateescape")
        return found

    def _text(self):
        return re.sub(r"\x1b\[[\d;]*m", "", self._unread.decode(errors="surrogateescape"))


@contextmanager
def terminal(folder, *arguments, **more):
    keys, device = pty.openpty()
    ends = {"stdin": device, "stdout": device, "stderr": device}
    command = [*COEURS, "play", *arguments]
    with subprocess.Popen(command, env=variables(folder, **more), **ends) as process:
        try:
            yield Terminal(process, keys)
        finally:
            process.kill()
            os.close(keys)
            os.close(device)


def test_a_whole_game_in_french_with_a_hint_an_undo_and_a_rematch(server, tmp_path):
    options = server.url, "--seed=été", "--target=27", "--practice", "--fast"
    with terminal(tmp_path, *options, LANGUAGE="fr_CA:en") as player:
        for line, answer in [
            ("aide", "dame de pique"),
            ("conseil", "Conseil\xa0: [^.]+. Passez"),
            ("dt rk ap", "Vous n’avez pas l’as de pique"),
            ("dt rk 10co", "Vous avez passé D♣ R♦ 10♥"),
            ("3p", "Vous devez fournir à trèfle"),
            ("annuler", "Votre coup est annulé"),
        ]:
            player.type(line)
            player.see(answer)
        asked = r"(?s)(?:À vous\xa0: (Entrée)?.*?(\w+[♣♦♥♠])|trois cartes|continuer|rejouer).*?> "
        hands = 1
        while "rejouer" not in (found := player.see(asked))[0]:
            hands += found[0].startswith("continuer")
            if found[0].startswith("trois"):
                player.type(" ".join(re.findall(r"(\w+[♣♦♥♠])║", found.string)[-3:]))
            else:
                player.type("" if found[1] else found[2] or "")
        assert hands > 1
        player.type("rejouer")
        player.see("Main 1 ")
        player.type("quitter")
        player.see(f"coeurs play {server.url}")
        assert player.process.wait(PATIENCE) == 0
    with Client(server.url, next(tmp_path.glob("*.token")).read_text().strip()) as client:
        me = client.me()
    assert ([game.hands for game in me.games], len(me.unfinished)) == ([hands], 1)


def test_whoever_waits_is_told_that_expert_is_getting_ready(tmp_path):
    with (
        server_getting_ready(tmp_path) as (server, go_on),
        terminal(tmp_path / "a", server.url, "--level=easy") as helped,
        terminal(tmp_path / "b", server.url, "--level=expert", LANGUAGE="fr") as opposed,
    ):
        helped.type("hint")
        helped.see("Expert is getting ready")
        opposed.see("L’Expert se prépare")
        go_on()
        helped.see("Hint: ")
        opposed.see("trois cartes")


def test_a_private_game_is_resumed_and_its_server_never_outlives_it(tmp_path):
    with terminal(tmp_path, "--seed=été", "--level=HARD") as player:
        player.see("Choose three cards")
        player.type("qc kd 10h")
        turn = player.see(r"Your turn: [^\r]+")[0]
        servers = psutil.Process(player.process.pid).children(recursive=True)
        player.process.kill()
    assert servers
    wait_until(lambda: all(map(has_ended, servers)))
    assert (tmp_path / "private.token").stat().st_mode & 0o077 == 0

    printed = piped(tmp_path, typed="scores\n")
    assert turn in printed
    assert "resumed" in printed
    assert "\x1b" not in printed
    assert printed.endswith("To resume it: coeurs play\n")


def test_two_private_games_share_a_server_and_either_may_end_first(tmp_path):
    with terminal(tmp_path, "--seed=été") as first:
        first.see("Choose three cards")
        piped(tmp_path, "--new", typed="scores\n")
        with terminal(tmp_path, "--seed=été") as second:
            second.see("Choose three cards")
            servers = psutil.Process(first.process.pid).children(recursive=True)
            first.process.kill()
            wait_until(lambda: all(map(has_ended, servers)))
            second.type("qc kd 10h")
            second.see("Your turn: ")


def test_a_private_server_that_cannot_start_says_why(tmp_path):
    (tmp_path / "games.db").write_text("This is no database. " * 50)
    command = [*COEURS, "play"]
    done = subprocess.run(command, capture_output=True, text=True, env=variables(tmp_path))
    assert done.returncode == 1
    assert re.fullmatch(".*Cannot use the database.*\n", done.stderr)


@pytest.mark.parametrize("typed_meanwhile", [False, True])
def test_a_game_goes_on_from_a_restored_backup(tmp_path, typed_meanwhile):
    with Server(tmp_path / "host") as host, terminal(tmp_path, host.url, "--seed=été") as player:
        player.see("Choose three cards")
        backup = back_up(host)
        player.type("qc kd 10h")
        player.see("Your turn")
        if typed_meanwhile:
            host.stop()
            player.type("3c")
        restore(host, backup)
        player.see("(?s)gone back to an earlier point.*Choose three cards")
        player.type("3s 4s 5s")
        player.see("(?s)You passed 3♠ 4♠ 5♠.*Your turn")


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_game_gives_the_terminal_back(server, tmp_path, interruption):
    with terminal(tmp_path, server.url) as player:
        player.see("Choose three cards")
        player.process.send_signal(interruption)
        assert player.process.wait(PATIENCE) == 130
        player.see(re.escape(LEAVE_SCREEN) + r"(\x1b\[\?25h)?Your game is saved[^\n]*\n$")


def test_a_table_is_opened_and_joined_by_its_link(server, tmp_path):
    with terminal(tmp_path / "host", server.url, "--friends=2", "--fast") as host:
        link = host.see(r"(http\S+#join=\S+)\r")[1]
        with terminal(tmp_path / "guest", f"<{link}>", "--name=[b]Léo") as guest:
            guest.see("1.Sit down")
            guest.type("1")
            host.see(r"\[b\]Léo sits down")
            guest.type("2c")
            guest.see("not your turn yet")
            host.type("start")
            host.see(r"Choose three cards to pass to \[b\]Léo")
            guest.see("Choose three cards to pass to North")
    assert "Choose three cards" in piped(tmp_path / "guest", link)


def test_the_remaining_tricks_are_offered_and_taken_in_one_sentence(server, tmp_path):
    piped(tmp_path, server.url)
    with Client(server.url, next(tmp_path.glob("*.token")).read_text().strip()) as client:
        game = client.new_game(**ALL_CLUBS, seats=["human", "human", "easy", "easy"])
        link = client.invite_link(game.id)
        client.start(game.id)
    printed = piped(tmp_path, link, typed="2c\nclaim\n")
    before, after = printed.split("You take all the remaining tricks.")
    assert "Type claim" in before
    assert "You shoot the moon!" in after
    assert "You take" not in after


def test_an_idle_friend_is_covered_and_comes_back(server, tmp_path):
    with Client(server.url) as friend:
        seats = ["human", "human", "easy", "easy"]
        game = friend.new_game(name="Zoé", seats=seats, cover_after=1, seed="été")
        with terminal(tmp_path, friend.invite_link(game.id), "--fast") as player:
            player.type("1")
            player.see("Choose three cards")
            wait_until(lambda: 1 in friend.game(game.id).coverable)
            friend.cover(game.id, 1)
            player.see("take your seat back")
            player.type("")
            player.see("Type cover to have a computer play for Zoé")
            player.type("cover")
            player.see("A computer plays for Zoé")
        assert friend.game(game.id).covered == [0]


def test_the_game_resumed_is_the_one_last_played(server, tmp_path):
    daily = piped(tmp_path, server.url, "--daily")
    assert piped(tmp_path, server.url, "--new") != daily
    assert piped(tmp_path, server.url, "--daily") == daily
    assert re.findall("║.*║", piped(tmp_path, server.url)) == re.findall("║.*║", daily)


def test_a_token_that_the_server_has_forgotten_is_replaced_and_kept_aside(server, tmp_path):
    piped(tmp_path, server.url, "--daily")
    file = next(tmp_path.glob("*.token"))
    file.write_text("forgotten")
    printed = piped(tmp_path, server.url, "--seed=été", typed="x" * 9999, PYTHONIOENCODING="ascii")
    assert "is no card" in printed
    assert re.findall(r"10[A-Z]", printed)[:2] == ["10D", "10H"]
    assert file.read_text() != file.with_suffix(".old").read_text() == "forgotten"


def test_what_cannot_be_played_is_said_in_one_line(server, tmp_path):
    for address, complaint in [
        (f"{server.url}/#join=0123", "Give a whole invite link"),
        (f"{server.url}/#join=0123.4567", "This game does not exist"),
        (f"{server.url}/elsewhere", "There is nothing at this address"),
    ]:
        command = [*COEURS, "play", address]
        done = subprocess.run(command, capture_output=True, text=True, env=variables(tmp_path))
        assert done.returncode == 1
        assert re.fullmatch(f"{complaint}.*\n", done.stderr)


@pytest.mark.parametrize(
    "options",
    ["--daily --new", "a#join=b.c --level easy", "--friends 1", "--level hard --strength 2"],
)
def test_options_that_cannot_go_together_are_refused(options):
    assert CliRunner().invoke(app, ["play", *options.split()]).exit_code == 2


def test_a_strength_alone_begins_a_game_against_expert_and_is_named(server, tmp_path):
    assert "(Expert 2)" in " ".join(piped(tmp_path, server.url, "--strength=2").split())


def test_house_rules_are_chosen_and_announced(server, tmp_path):
    rules = '--rules={"passing": false, "jack_of_diamonds": true, "moon": "subtract"}'
    shown = " ".join(piped(tmp_path, server.url, rules).split())
    assert (
        "House rules: pass three cards (no), the jack of diamonds is worth −10, "
        "shooting the moon (−26 to the shooter)."
    ) in shown


@pytest.mark.parametrize(
    ("rules", "fault"), [("{", "Expecting"), ("[]", "may hold only"), ('{"moon": 1}', "moon must")]
)
def test_bad_house_rules_are_refused_before_anything_starts(rules, fault):
    done = CliRunner().invoke(app, ["play", "--rules", rules])
    assert (done.exit_code, fault in done.output) == (2, True)
