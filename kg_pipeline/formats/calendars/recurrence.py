"""Writes recurring events out as occurrences, within limits."""

import calendar
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from itertools import islice
from typing import Any
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events
from dateutil.rrule import rrulestr

from kg_pipeline.formats.calendars.files import SMALLER
from shapes.errors import InputError

MAX_OCCURRENCES = 50_000
_MAX_DAYS_WALKED = 5_000_000  # a rule is followed from its first day, however long ago that was
_MAX_TIMES_A_DAY = 24
_FREQUENCIES = ("DAILY", "WEEKLY", "MONTHLY", "YEARLY")
_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Occurrence:
    stamp: str  # tells it from the others of its series, and stays when it is moved; empty for a single event
    start: date  # a bare date, or a time on the destination's clock
    end: date | None  # a bare date is the last day
    event: icalendar.Event


class Horizon:
    """From this month to the same month of next year. It counts what one source has taken."""

    def __init__(self, today: date, timezone: str) -> None:
        self.zone = ZoneInfo(timezone)
        self._first = today.replace(day=1)
        self._end = (self._first.replace(year=today.year + 1) + 31 * _DAY).replace(day=1)
        self._taken = self._walked = 0

    def occurrences(self, events: Sequence[icalendar.Event], calendar_zone: str | None = None) -> list[Occurrence]:
        """Of an event and its overrides. A `ValueError` says why they cannot be read."""
        try:
            is_single = len(events) == 1 and not any(key in events[0] for key in ("RRULE", "RDATE", "RECURRENCE-ID"))
            found = [self._occurrence("", events[0])] if is_single else self._series(events, calendar_zone)
        except (TypeError, KeyError, AttributeError, OverflowError, IndexError) as error:
            raise ValueError(f"its dates cannot be read ({error})") from error
        self._taken += len(found)
        if self._taken > MAX_OCCURRENCES:
            raise InputError(f"its events have more than {MAX_OCCURRENCES:,} dates within a year", remedy=SMALLER)
        return found

    def _series(self, events: Sequence[icalendar.Event], calendar_zone: str | None) -> list[Occurrence]:
        whole = icalendar.Calendar({"X-WR-TIMEZONE": calendar_zone} if calendar_zone else {})
        for event in events:
            self._check(event)
            whole.add_component(event)
        query = recurring_ical_events.of(whole)
        found = query.between(self._first, self._end)
        if not found:  # The nearest date lets the bot say that it is over, or when it begins.
            begins = min(_day(event.start) for event in events) - _DAY
            past = query.between(begins, self._first) if begins < self._first else []
            found = sorted(past, key=lambda it: _day(it.start))[-1:] or list(islice(query.after(self._end), 1))
        planned = [self._local(it["RECURRENCE-ID"].dt if "RECURRENCE-ID" in it else it.start) for it in found]
        days = Counter(map(_day, planned))
        stamps = (f"{it:%Y-%m-%d}" if days[_day(it)] == 1 else f"{it:%Y-%m-%dT%H%M}" for it in planned)
        return list(map(self._occurrence, stamps, found))

    def _check(self, event: icalendar.Event) -> None:
        for rule in _listed(event.get("RRULE")):
            first_date(rule, event.start)
            last = min([self._end, *map(_day, rule.get("UNTIL", ()))])
            days = max(0, (last - _day(event.start)).days)
            self._walked += min([days, *(7 * count for count in rule.get("COUNT", ()))]) * _times_a_day(rule)
        if self._walked > _MAX_DAYS_WALKED:
            raise InputError("it has too many events that have recurred for years", remedy=SMALLER)

    def _occurrence(self, stamp: str, event: icalendar.Event) -> Occurrence:
        start = self._local(event.start)
        end = self._local(event.get("DTEND").dt if "DTEND" in event else event.end)
        if not isinstance(start, datetime):
            return Occurrence(stamp, start, start if _day(end) == start else _day(end) - _DAY, event)
        return Occurrence(stamp, start, None if end == start else end, event)

    def _local(self, moment: date) -> date:
        if not isinstance(moment, datetime):
            return moment
        return moment.astimezone(self.zone) if moment.tzinfo else moment.replace(tzinfo=self.zone)


def first_date(rule: Any, start: date) -> date:
    """The first day from `start` on that fits the rule. A rule that would take long to follow is a `ValueError`."""
    if not isinstance(rule, icalendar.vRecur) or str(rule.get("FREQ", [""])[0]).upper() not in _FREQUENCIES:
        raise ValueError("it recurs neither daily, weekly, monthly nor yearly")
    if _times_a_day(rule) > _MAX_TIMES_A_DAY or min(rule.get("INTERVAL", [1])) < 1:
        raise ValueError("it recurs too often")
    parts = {key: value for key, value in rule.items() if key.startswith("BY") or key in ("FREQ", "INTERVAL", "WKST")}
    # The search for a 30 February ends only in the year 9999, so it starts in a year like this one shortly before.
    late = next(year for year in range(9970, 9900, -1) if _kind_of_year(year) == _kind_of_year(start.year))
    trial = datetime.combine(_day(start).replace(year=late), time())
    text = ";".join(f"{key}={','.join(map(str, values))}" for key, values in parts.items())
    found: datetime | None = next(iter(rrulestr(text, dtstart=trial)), None)
    if found is None:
        raise ValueError("no day fits its rule of recurrence")
    return start + (found.date() - trial.date())


def _kind_of_year(year: int) -> tuple[object, ...]:
    return date(year, 1, 1).weekday(), *(calendar.isleap(year + ahead) for ahead in range(3))


def _times_a_day(rule: Any) -> int:
    return len(rule.get("BYHOUR", [0])) * len(rule.get("BYMINUTE", [0])) * len(rule.get("BYSECOND", [0]))


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def _day(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment
