import os
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing

import pytest

from coeurs.api import pool


async def test_a_task_that_kills_every_worker_is_given_up_and_the_pool_lives_on(monkeypatch):
    monkeypatch.setattr(pool, "ATTEMPTS", 2)
    with closing(pool.Pool(1, warm_up=int)) as workers:
        with pytest.raises(BrokenProcessPool):
            await workers.run(os._exit, 1)
        assert await workers.run(pow, 2, 5) == 32
