"""Real processes, frozen and killed. A frozen worker is an Expert that thinks without end."""

from contextlib import contextmanager, suppress

import psutil
import pytest

from tests.api.players import SHORT, first_legal, refusal
from tests.servers import has_ended, wait_until


@contextmanager
def expert_thinking(server, player):
    """Play until the game waits on the pool's one worker, which is frozen."""
    [worker] = server.pool_workers
    worker.suspend()
    try:
        with player.live(after=0) as socket:
            while player.game["legal"]:
                socket.move()
                socket.update()
            yield worker, socket
    finally:
        with suppress(psutil.NoSuchProcess):
            worker.resume()


def test_answered_moves_survive_kill_9(own_server, new_player):
    player = new_player(own_server).create(name="Zoé", rules={"jack_of_diamonds": True})
    history = player.play_until(lambda game: game["hand_number"] == 2).history()
    version = player.game["version"]
    history += player.move()
    own_server.kill()
    own_server.start()
    assert (player.view(), player.history()) == (player.game, history)
    again = player.post("pass", {"cards": player.game["passed"], "version": version})
    assert again.json()["code"] == "stale_version"
    player.finish()

    assert player.token not in own_server.dump() + own_server.output


@pytest.mark.parametrize("backend", ["sqlite"])
def test_other_games_go_on_while_expert_thinks_and_a_dead_worker_is_replaced(
    own_server, new_player
):
    player = new_player(own_server).create(level="expert", seed="été", rules=SHORT)
    with expert_thinking(own_server, player) as (worker, socket):
        new_player(own_server).create(rules=SHORT).finish()
        socket.send("play", card=player.game["hand"][0])
        assert socket.receive()["code"] == "not_your_turn"
        worker.kill()
        while not player.game["legal"]:
            socket.update()
    assert player.finish().events == player.history()


@pytest.mark.parametrize("backend", ["sqlite"])  # test_servers.py has its PostgreSQL form.
def test_a_game_cut_off_on_a_computers_turn_goes_on_and_no_worker_is_left(own_server, new_player):
    player = new_player(own_server).create(level="expert", seed="été", rules=SHORT)
    with expert_thinking(own_server, player):
        children = own_server.children
        own_server.kill()
    wait_until(lambda: all(map(has_ended, children)))
    own_server.start()
    assert player.view()["legal"]
    assert player.history()[: len(player.events)] == player.events


@pytest.mark.parametrize("backend", ["sqlite"])
def test_a_file_that_cannot_grow_refuses_the_move_and_play_resumes(own_server, new_player):
    player, process = new_player(own_server).create(), psutil.Process(own_server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
    assert refusal(player.post(*first_legal(player.game))) == (503, "busy")
    assert player.view() == player.game
    process.rlimit(psutil.RLIMIT_FSIZE, usual)
    history = player.finish().history()
    own_server.kill()
    own_server.start()
    assert player.history() == history
