"""Time passing for a real server's database."""

import asyncio
import subprocess
from concurrent.futures import ThreadPoolExecutor

from coeurs.api.storage.drivers.database import open_database
from coeurs.api.storage.schema import metadata
from tests.servers import COEURS


def age(url, days):
    """Move every stored time back."""
    statements = [
        table.update().values({column: column - days * 86_400_000})
        for table in metadata.sorted_tables
        for column in table.c
        if column.name in ("created_at", "updated_at", "used_at", "closes_at")
    ]

    async def run():
        async with open_database(url) as database:
            await database.execute(*statements)

    with ThreadPoolExecutor(1) as thread:  # The caller may be in an event loop of its own.
        thread.submit(asyncio.run, run()).result()


def expire(url):
    subprocess.run([*COEURS, "admin", "prune", f"--database={url}"], check=True)
