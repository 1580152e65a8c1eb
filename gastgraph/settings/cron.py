"""Cron expressions, read as cron reads them."""

import re
from datetime import UTC, datetime, timedelta

from apscheduler.triggers.cron import CronTrigger

# APScheduler counts weekdays from Monday and cron from Sunday, so they are handed over by name.
_WEEKDAYS = ("sun", "mon", "tue", "wed", "thu", "fri", "sat")
_WEEKDAY_RANGE = re.compile(r"(?:\*|([0-7])(?:-([0-7]))?)(?:/([1-7]))?")
_NICKNAMES = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *"}


def next_run(expression: str, after: datetime) -> datetime:
    """The first match later than `after`, on the clock of `after`. Raises ValueError for a bad expression."""
    fields = _NICKNAMES.get(expression.lower(), expression).lower().split()
    if len(fields) not in (5, 6):
        raise ValueError("it needs the five fields minute, hour, day, month and weekday")
    second, minute, hour, day, month, weekday = ["0", *fields][-6:]
    weekdays = _weekday_names(weekday)
    # Where both the day and the weekday are restricted, either will do.
    days = [(day, weekdays)] if "*" in (day[0], weekday[0]) else [(day, "*"), ("*", weekdays)]
    start = (after.astimezone(UTC).replace(microsecond=0) + timedelta(seconds=1)).astimezone(after.tzinfo)
    clock = {"second": second, "minute": minute, "hour": hour, "month": month, "timezone": after.tzinfo}
    last = start + timedelta(days=366 * 30)  # every date has met every weekday by then
    triggers = [CronTrigger(day=day, day_of_week=names, end_date=last, **clock) for day, names in days]
    runs: list[datetime] = [run for trigger in triggers if (run := trigger.get_next_fire_time(None, start))]
    if not runs:
        raise ValueError("no date matches it")
    return min(runs, key=datetime.timestamp)


def _weekday_names(field: str) -> str:
    numbered = re.sub("|".join(_WEEKDAYS), lambda name: str(_WEEKDAYS.index(name[0])), field)
    days: set[int] = set()
    for item in numbered.split(","):
        if not (found := _WEEKDAY_RANGE.fullmatch(item)):
            raise ValueError(f"{field} is not a weekday from 0 (Sunday) to 7, or a range of them")
        first = int(found[1] or 0)
        last = int(found[2]) if found[2] else first if found[1] and not found[3] else 7
        days.update(range(first, last + 1 + (7 if last < first else 0), int(found[3] or 1)))
    return ",".join(sorted({_WEEKDAYS[day % 7] for day in days}))
