"""The time, and its stored form: milliseconds since 1970 in UTC."""

from datetime import UTC, datetime, timedelta

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(milliseconds=1)


def now() -> datetime:
    return datetime.now(UTC)


def stamp(moment: datetime | None = None) -> int:
    """A moment as it is stored; by default, this one."""
    return ((moment or now()) - _EPOCH) // _TICK


def moment(stored: int) -> datetime:
    return _EPOCH + stored * _TICK
