"""The calendar of the daily game."""

from datetime import UTC, date, datetime, timedelta

from coeurs.api.models.problems import Code
from coeurs.api.refusals import FUTURE_DAY, RefusalError
from coeurs.bots import Level

LEVEL = Level.MEDIUM

# A date begins first in Kiribati's Line Islands.
_EARLIEST_ZONE = timedelta(hours=14)


def playable_day(day: date | None, now: datetime | None = None) -> date:
    """The day asked for, or today in UTC. A date that has begun nowhere on Earth is refused."""
    now = now or datetime.now(UTC)
    if day and day > (now + _EARLIEST_ZONE).date():
        raise RefusalError(Code.INVALID_REQUEST, FUTURE_DAY)
    return day or now.date()
