"""Answers that are a file of game records, one a line."""

from collections.abc import AsyncIterator
from typing import Any

import orjson
from fastapi import Response
from fastapi.responses import StreamingResponse

JSON_LINES = "application/jsonl"
_ONE_LINE = orjson.OPT_APPEND_NEWLINE | orjson.OPT_UTC_Z


def described(description: str) -> dict[str, Any]:
    return {"description": description, "content": {JSON_LINES: {"schema": {"type": "string"}}}}


def attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": f'attachment; filename="{name}"'}


async def streamed(records: AsyncIterator[dict[str, Any]], name: str) -> Response:
    # The first is read before the answer begins, so that a database that is down gets a refusal.
    lines = _lines(await anext(records, None), records)
    return StreamingResponse(lines, headers=attachment(name), media_type=JSON_LINES)


async def _lines(
    first: dict[str, Any] | None, rest: AsyncIterator[dict[str, Any]]
) -> AsyncIterator[bytes]:
    if first:
        yield orjson.dumps(first, option=_ONE_LINE)
    async for record in rest:
        yield orjson.dumps(record, option=_ONE_LINE)
