"""A timetable's times, which GTFS counts from twelve hours before the noon of their service day."""

from datetime import date, datetime, time, timedelta, timezone, tzinfo
from functools import lru_cache

CHANGE_SECONDS = 180  # the least time for a change, where a feed gives none
NIGHT_ENDS = time(3)  # until then, guests count a ride to the evening before


@lru_cache(maxsize=100_000)
def service_seconds(clock: str) -> int:
    """`clock` may pass 24:00."""
    return sum(int(part) * unit for part, unit in zip(clock.split(":"), (3600, 60, 1), strict=False))


@lru_cache(maxsize=100_000)
def service_clock(seconds: int) -> str:
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}" + (f":{seconds % 60:02}" if seconds % 60 else "")


def service_start(day: date, zone: tzinfo) -> int:
    """As a Unix time. It is not midnight when the clocks change."""
    return int(datetime.combine(day, time(12), zone).timestamp()) - 12 * 3600


def local_moment(timestamp: int, zone: tzinfo) -> datetime:
    """It has a fixed offset, so it compares rightly in the hour that repeats."""
    local = datetime.fromtimestamp(timestamp, zone)
    return local.astimezone(timezone(local.utcoffset() or timedelta()))


def service_moment(day: date, clock: str, zone: tzinfo) -> datetime:
    return local_moment(service_start(day, zone) + service_seconds(clock) // 60 * 60, zone)


def service_day(moment: datetime) -> date:
    """The day that a guest counts a local moment to."""
    return moment.date() - timedelta(days=moment.time() < NIGHT_ENDS)
