import asyncio

import pytest

from coeurs.client import AsyncClient, Client, steps
from tests.client.meddler import Meddler


class Awaited:
    """An AsyncClient behind plain calls, so that each test runs on both kinds."""

    def __init__(self, *arguments, **options):
        self._client, self._runner = AsyncClient(*arguments, **options), asyncio.Runner()

    def __getattr__(self, name):
        found = getattr(self._client, name)
        return (lambda *a, **k: self._runner.run(found(*a, **k))) if callable(found) else found

    def close(self):
        with self._runner:
            self.aclose()


@pytest.fixture
def meddler(server, monkeypatch):
    monkeypatch.setattr(steps, "FIRST_WAIT", 0.01)
    with Meddler(server.port) as relay:
        yield relay


@pytest.fixture(params=[Client, Awaited])
def connect(request):
    clients = []

    def connect(*arguments, **options):
        clients.append(request.param(*arguments, **options))
        return clients[-1]

    yield connect
    for client in clients:
        client.close()


@pytest.fixture
def client(connect, meddler):
    return connect(meddler.url)
