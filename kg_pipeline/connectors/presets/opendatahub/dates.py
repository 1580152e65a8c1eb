"""The dates of an Open Data Hub event."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any

from shapes.events import CANCELLED

_MIDNIGHT, _END_OF_DAY = "00:00:00", "23:59:59"
_MAX_DAYS = 400


def occurrences(event: dict[str, Any], today: date) -> Iterator[dict[str, Any]]:
    """A weekly market is one event for each of its dates, not one that lasts all summer."""
    begin, end = event.get("DateBegin") or "", event.get("DateEnd") or ""
    whole = {"From": begin, "To": end, "Begin": begin[11:19], "End": end[11:19]}
    for when in event.get("EventDate") or [whole]:
        is_cancelled = when.get("IsCancelled") is True or str(when.get("Cancelled")) in ("1", "True")
        if not when.get("From") or (when.get("Active") is False and not is_cancelled):
            continue
        for first, starts, last in _days(when, today):
            start, ends = f"{first}T{starts}", when.get("End") or _MIDNIGHT
            # The end belongs to the usual beginning, and midnight stands for none.
            if ends in (_MIDNIGHT, starts) or starts != (when.get("Begin") or _MIDNIGHT):
                ends = _END_OF_DAY
            last += timedelta(days=last == first and ends < starts)
            yield event | {
                "id": f"{event['id']}-{start[:16].replace(':', '')}",
                "start": start,
                "end": f"{last}T{ends}",
                "status": CANCELLED if is_cancelled else None,
                "EventDate": None,
            }


def _days(when: dict[str, Any], today: date) -> list[tuple[date, str, date]]:
    """The first day, the time of beginning and the last day of each event in a period."""
    first, last = (date.fromisoformat((when.get(key) or when["From"])[:10]) for key in ("From", "To"))
    begins = when.get("Begin") or _MIDNIGHT
    listed = [it for it in when.get("EventCalculatedDays") or () if it.get("Day")]
    if len(listed) > 1 or (listed and when.get("SingleDays")):
        return [(day := date.fromisoformat(it["Day"][:10]), it.get("Begin") or begins, day) for it in listed]
    if not when.get("SingleDays"):
        return [(first, begins, last)]
    first = min(max(first, today.replace(day=1)), last)
    return [(day := first + timedelta(days=n), begins, day) for n in range(min((last - first).days + 1, _MAX_DAYS))]
