"""The turn clock: the server covers a slow person by itself, once, whatever becomes of it."""

import asyncio
from contextlib import aclosing

import pytest

from coeurs.api import clock
from coeurs.api.services.deadlines import Deadlines
from coeurs.api.services.pool import Pool
from coeurs.api.services.rooms import Rooms
from coeurs.api.services.tasks import Tasks
from coeurs.api.tables import lobby, seating
from coeurs.api.tables.deadlines import next_deadline, up_to_date
from coeurs.api.tables.presence import Presence
from coeurs.api.tables.table import Seat, Settings, with_quick_replies
from coeurs.api.tables.turn_clock import turn_ends_at
from coeurs.bots import Level
from coeurs.engine import Rules
from tests.api.players import refusal
from tests.api.rooms import person

TWO = ["human", "easy", "human", "easy"]
EASY = Seat(Level.EASY)


def clocked(*people, level=Level.EASY, **settings):
    settings = {"cover_after": 1, "turn_seconds": 30} | settings
    chosen = Settings(level, "seed", Rules(hands=2), **settings)
    return with_quick_replies(lobby.opened(chosen, (*people, EASY, EASY, EASY)[:4]))


def at(table, now):
    return with_quick_replies(up_to_date(table._replace(now=now), Presence()))


def test_time_runs_out_to_the_millisecond_and_coming_back_gives_a_whole_turn():
    table = clocked(Seat(player="a"), Seat(player="b"))
    end = table.now + 30_000
    assert (turn_ends_at(table), next_deadline(table)) == ([end, end, None, None], end)
    assert at(table, end - 1).log == table.log
    paused = at(table, end)
    assert (paused.attendance.covered, paused.game) == ({0, 1}, table.game)
    assert next_deadline(paused) is None
    back = with_quick_replies(seating.reclaim(paused._replace(now=end + 5), "b"))
    assert turn_ends_at(back) == [None, end + 30_005, None, None]


def test_a_lone_person_is_hurried_only_at_a_table_that_plays_on():
    assert next_deadline(clocked(Seat(player="a"))) is None
    table = clocked(Seat(player="a"), plays_on=True)
    halted = at(table, next_deadline(table))
    over = at(halted, next_deadline(halted))
    assert (len(over.game.finished), next_deadline(over)) == (2, None)


@pytest.mark.parametrize(("turn", "halt"), [(30, 30), (600, 60)])
def test_a_deserted_table_that_plays_on_waits_before_each_hand(turn, halt):
    table = clocked(Seat(player="a"), Seat(player="b"), plays_on=True, turn_seconds=turn)
    halted = at(table, next_deadline(table))
    end = halted.now + 1000 * halt
    assert (len(halted.game.finished), halted.game.hand.moves) == (1, ())
    assert next_deadline(halted) == end
    assert at(halted, end - 1).log == halted.log
    back = with_quick_replies(seating.reclaim(halted._replace(now=end - 1), "b"))
    assert back.game.waiting_for == (1,)
    assert turn_ends_at(back)[1] == end - 1 + 1000 * turn


def test_stepping_away_again_does_not_lengthen_a_halt():
    table = clocked(Seat(player="a"), plays_on=True)
    back = seating.reclaim(at(table, next_deadline(table)), "a")
    assert seating.step_away(back, "a").game.hand.passes[0]


def test_the_overdue_move_does_not_wait_for_expert():
    table = clocked(Seat(player="a"), level=Level.EXPERT, plays_on=True)
    assert at(table, next_deadline(table)).game.hand.passes[0]


def test_stepping_away_and_back_does_not_wind_the_clock_for_the_same_move():
    table = clocked(Seat(player="a"), Seat(player="b"), level=Level.EXPERT)
    back = seating.reclaim(seating.step_away(table, "a"), "a")
    assert back.game.waiting_for == (1,)


@pytest.mark.usefixtures("no_chores")
async def test_servers_that_never_saw_a_game_cover_its_people_once(service, store, monkeypatch):
    table = clocked(await person(service), await person(service), plays_on=True)
    await store.games.add(table)
    for later in table.now + 30_000, table.now + 60_000:
        monkeypatch.setattr(clock, "now", lambda now=later: clock.moment(now))
        async with aclosing(Tasks()) as tasks:
            servers = [Deadlines(store.deadlines, Rooms(store, None, tasks, 1)) for _ in range(2)]
            for chore in [tasks.start(server.meet_some()) for server in servers]:
                await chore
    over = await store.games.table(table.settings.id)
    assert [event.facts["seat"] for event in over.events if event.type == "covered"] == [0, 1]
    assert len(over.game.finished) == 2
    assert await store.deadlines.passed(1) == []


async def test_no_call_waits_while_expert_plays_out_a_deserted_table(service, store):
    zoe, pool = await person(service), Pool(1, int)
    pool.close()  # Expert's next move now never comes.
    await store.games.add(table := clocked(zoe, level=Level.EXPERT, plays_on=True))
    async with aclosing(Tasks()) as tasks:
        room = Rooms(store, pool, tasks, 1).launch(table)
        await room.change(lambda table: seating.step_away(table, zoe.player))
        assert any((await asyncio.wait_for(room.settled(), 60)).computers_due())


def test_nobody_needs_to_ask_and_nobody_may(new_player):
    zoe = new_player().create(seats=TWO, turn_seconds=3_600, cover_after=1)
    new_player().join(zoe)
    assert zoe.look()["coverable_at"] == [None] * 4
    assert refusal(zoe.post("cover", {"seat": 2})) == (403, "forbidden")
    zoe = new_player().create(seats=TWO, turn_seconds=1)
    with zoe.live() as socket:
        new_player().join(zoe)
        socket.update_until(lambda game: game["covered"] == [0, 2])
    assert (zoe.game["turn_seconds"], zoe.game["turn_ends_at"]) == (1, [None] * 4)
