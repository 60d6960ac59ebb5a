"""What expires, what never does, and the races between expiry and a player who comes back."""

import asyncio
from contextlib import aclosing
from datetime import timedelta

import pytest
import sqlalchemy as sa

from coeurs.api import clock
from coeurs.api.refusals import RefusalError
from coeurs.api.services import upkeep
from coeurs.api.services.admin import Admin
from coeurs.api.services.service import Service
from coeurs.api.storage import erasing, expiry, nudges
from coeurs.api.storage.drivers.backend import ConflictError
from coeurs.api.storage.drivers.database import open_database
from coeurs.api.storage.schema import games, players
from coeurs.api.tables.moves import accept
from coeurs.api.tables.puzzles import Attempt
from coeurs.api.tables.retention import DEFAULT, Retention
from coeurs.api.tables.table import EMPTY, Seat, Settings
from coeurs.bots import Level
from coeurs.engine import Pass
from tests.api.rooms import pass_in, person, solo
from tests.api.test_standings import table_of
from tests.servers import PATIENCE


@pytest.fixture
def store(store, monkeypatch):
    """Small steps, and no chore but those that a test runs."""
    monkeypatch.setattr(erasing, "BATCH", 2)
    monkeypatch.setattr(expiry, "WINDOW", 3)
    monkeypatch.setattr(nudges, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(nudges, "PATIENCE_SECONDS", PATIENCE)
    monkeypatch.setattr(upkeep, "FIRST_SECONDS", 3600)
    return store


@pytest.fixture
def days_pass(monkeypatch):
    def days_pass(days):
        now = clock.now
        monkeypatch.setattr(clock, "now", lambda: now() + timedelta(days=days))

    return days_pass


@pytest.fixture
async def beside(database_url, service):
    """The database as another process has it."""
    async with open_database(database_url) as opened:
        yield opened


async def left(database, table, column="id"):
    return {row[0] for row in await database.read(sa.select(table.c[column]))}


async def one_of_each(service, store):
    """Games by their kind. Each has a player of that name, and some players have no game."""
    made = {
        "unmoved": await solo(service, await person(service, "unmoved")),
        "moved": await solo(service, await person(service, "moved")),
        "lobby": await service.games.create(
            Settings(Level.EASY, cover_after=60), (await person(service, "lobby"), *[EMPTY] * 3)
        ),
    }
    await pass_in(made["moved"])
    begun, ended = await table_of(service, [await person(service, "finished")])
    await store.games.append(begun, ended)
    await person(service, "nothing")
    await service.players.transfer_code((await person(service, "spent code")).player)
    await service.players.recovery_code((await person(service, "code")).player)
    await store.puzzles.add((await person(service, "puzzle")).player, Attempt("1", solved=False))
    return {"finished": ended.settings.id} | {k: v.table.settings.id for k, v in made.items()}


@pytest.mark.parametrize(
    ("retention", "days", "kept"),
    [
        (DEFAULT, 29, "unmoved,moved,lobby,finished,nothing,spent code,code,puzzle"),
        (DEFAULT, 3650, "moved,finished,code,puzzle"),
        (Retention(unfinished=30), 31, "finished,code,puzzle"),
        (Retention(finished=30), 31, "moved,code,puzzle"),
        (Retention(empty=0, players=30), 31, ""),
    ],
)
async def test_what_expires(service, store, beside, days_pass, retention, days, kept):
    made, kept = await one_of_each(service, store), set(kept.split(",")) - {""}
    days_pass(days)
    await Admin(beside).prune(retention)
    assert await left(beside, players, "name") == kept
    assert await left(beside, games) == {made[kind] for kind in kept & made.keys()}


async def test_the_move_of_someone_since_erased_is_play(service, beside, days_pass):
    zoe, leo = await person(service), await person(service)
    seats = zoe, leo, *[Seat(Level.EASY)] * 2
    room = await service.games.create(Settings(Level.EASY, cover_after=60), seats)
    await pass_in(room)
    await service.me.erase(zoe.player)
    days_pass(31)
    assert await Admin(beside).prune(DEFAULT) == (0, 0, 0)


async def test_pruning_counts_tournaments(http, service, beside, days_pass):
    await http.post("/api/v1/tournaments", json={"title": "Jeudi", "format": "live"})
    days_pass(32)
    await service.tournaments.close_overdue()
    assert await Admin(beside).expired(DEFAULT) == (0, 1, 0)
    assert await Admin(beside).prune(DEFAULT) == (0, 1, 1)


async def test_what_is_opened_or_has_a_socket_stays(service, store, beside, days_pass):
    caller, (opened, watched, idle) = (
        await service.players.create(),
        [(await solo(service)).table for _ in range(3)],
    )
    days_pass(31)
    async with aclosing(Service(store, pool=None)) as later:
        await later.players.identify(caller.token)
        await later.games.room_of(opened.settings.id, opened.seats[0].player)
        with later.usage.socket(watched.settings.id, watched.seats[0].player):
            await later.usage.renew()
    assert await Admin(beside).prune(DEFAULT) == (1, 0, 1)
    assert await left(beside, games) == {opened.settings.id, watched.settings.id}
    assert idle.seats[0].player not in await left(beside, players)


async def test_a_move_made_after_its_game_was_found_saves_it(
    service, beside, days_pass, monkeypatch
):
    room, transact = await solo(service), beside.transact
    days_pass(31)

    async def after_a_move(work):
        await pass_in(room)
        return await transact(work)

    monkeypatch.setattr(beside, "transact", after_a_move)
    assert await Admin(beside).prune(Retention(unfinished=1)) == (0, 0, 0)


async def test_a_move_made_once_its_game_is_locked_is_refused(service, store, beside):
    table = (await solo(service)).table
    moved = accept(table, Pass(0, table.game.hand.deal[0][:3]), None)

    async def expire(connection):
        locked = await erasing.lock(connection, games, [table.settings.id])
        move = asyncio.create_task(store.games.append(table, moved))
        await asyncio.wait([move], timeout=0.3)  # Time in which to get past a lock that leaked.
        await erasing.erase_games(connection, locked)
        return move

    with pytest.raises(ConflictError):
        await (await beside.transact(expire))


async def test_a_server_expires_by_itself_and_drops_what_it_had_in_memory(
    store, days_pass, monkeypatch
):
    async with aclosing(Service(store, pool=None, retention=DEFAULT)) as service:
        zoe = await service.players.create()
        room = await solo(service, Seat(player=zoe.player))
        days_pass(31)
        for chore in list(service.upkeep._due):
            if chore != service.usage.renew:
                service.upkeep.hurry(chore)
        await asyncio.wait_for(service.players.until_erased(zoe.player), PATIENCE)
        assert await service._rooms.current(room.table.settings.id) is None
        with pytest.raises(RefusalError, match="unauthorized"):
            await service.players.identify(zoe.token)
