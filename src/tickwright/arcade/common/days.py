"""The server's calendar, which is UTC. Times are text of a fixed width, so that they sort as time does."""

from datetime import UTC, datetime, timedelta


def moment() -> datetime:
    return datetime.now(UTC)


def now(offset: timedelta = timedelta()) -> str:
    return (moment() + offset).isoformat(timespec="microseconds")


def today() -> str:
    return moment().date().isoformat()
