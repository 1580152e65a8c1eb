"""How an event in a table repeats, as lines of iCalendar."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta

from kg_pipeline.formats.booleans import read_boolean
from kg_pipeline.formats.dates import read_datetime
from kg_pipeline.formats.hours import read_hours
from kg_pipeline.formats.vocabulary import any_of, words
from shapes.hours import DAYS

ONCE = "FREQ=DAILY;COUNT=1"
_MAX_LENGTH = 200


def read_rule(text: str) -> str | None:
    """Of "every Thursday", "weekly", "daily until 31 March 2027" or "no". None unless every word is understood."""
    text = text.strip().casefold()
    if read_boolean(text) is False or text in words("once"):
        return ONCE
    if len(text) > _MAX_LENGTH:
        return None
    until = ""
    if found := re.fullmatch(rf"(.*){any_of('until')}(.*\d{{4}}.*)", text):
        try:
            text, until = found[1], f";UNTIL={read_datetime(found[2]):%Y%m%d}T235959"
        except ValueError:
            return None
    weekly = "FREQ=WEEKLY;INTERVAL=2" if re.search(any_of("fortnightly"), text) else "FREQ=WEEKLY"
    days = re.sub(any_of("weekly", "fortnightly"), " ", text)
    if days != text and not re.sub(rf"{any_of('daily')}|\W", "", days):
        return weekly + until
    if re.search(r"\d", days) or not (hours := read_hours([f"{days} 10:00-11:00"])):
        return None
    runs = (run.split("-") for run in hours.split()[0].split(","))
    named = [day.upper() for run in runs for day in DAYS[DAYS.index(run[0]) : DAYS.index(run[-1]) + 1]]
    return f"{weekly};BYDAY={','.join(named)}{until}"


def series(start: str, end: str | None, rule: str | None, days: Sequence[date]) -> str | None:
    """`start` and `end` are ISO dates or times. An end on a later day is that of the last date."""
    first, last = (datetime.fromisoformat(text).replace(tzinfo=None) for text in (start, end or start))
    kind, form = ("", "%Y%m%dT%H%M%S") if "T" in start else (";VALUE=DATE", "%Y%m%d")
    lines = [f"DTSTART{kind}:{first:{form}}"]
    if not kind and "T" in (end or "") and (length := (last - first) % timedelta(days=1)):
        lines.append(f"DURATION:PT{length.seconds // 60}M")
    if days:
        return "\n".join([*lines, *(f"RDATE{kind}:{datetime.combine(day, first.time()):{form}}" for day in days)])
    if rule in (None, ONCE):
        return None
    until = f";UNTIL={last:%Y%m%d}T235959" if last - first >= timedelta(days=1) and "UNTIL" not in str(rule) else ""
    return "\n".join([*lines, f"RRULE:{rule}{until}"])
