"""A timetable's times, which GTFS counts from twelve hours before the noon of their service day."""

from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo


def service_moment(day: date, clock: str, zone: tzinfo) -> datetime:
    """`clock` may pass 24:00. The result has a fixed offset, so it compares rightly in the hour that repeats."""
    hours, minutes = map(int, clock.split(":")[:2])
    noon = datetime.combine(day, time(12), zone).astimezone(UTC)
    local = (noon + timedelta(hours=hours - 12, minutes=minutes)).astimezone(zone)
    return local.astimezone(timezone(local.utcoffset() or timedelta()))
