"""A calendar's public events, with a record for each date."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from typing import Any
from zoneinfo import available_timezones

import icalendar

from kg_pipeline.files import digest
from kg_pipeline.formats.calendars.recurrence import Horizon, Occurrence
from kg_pipeline.formats.event_status import split_title
from kg_pipeline.formats.internal import is_internal, public_text
from kg_pipeline.formats.vocabulary import any_of, words
from shapes.events import CANCELLED

Report = Callable[[str, str], None]  # an event's title, and why it is left out

_TIMES = ("DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "RECURRENCE-ID")
_zones = cache(available_timezones)


def text_of(component: icalendar.Component, key: str) -> str:
    value = component.get(key, "")
    return str(value[0] if isinstance(value, list) else value).strip()


def zone_of(calendar: icalendar.Component) -> str | None:
    """The zone that Google and WordPress name for the whole calendar."""
    return name if (name := text_of(calendar, "X-WR-TIMEZONE")) in _zones() else None


def calendar_records(
    calendars: Sequence[icalendar.Component], horizon: Horizon, report: Report
) -> Iterator[dict[str, Any]]:
    for calendar in calendars:
        series = _series(calendar)
        names_places = 2 * sum(any(map(_has_place, events)) for events in series.values()) > len(series)
        for key, events in series.items():
            main = next((it for it in events if "RECURRENCE-ID" not in it), events[0])
            if _is_private(main):
                report("", "It is marked as private")
                continue
            try:
                _require_times(events)
                occurrences = horizon.occurrences(events, zone_of(calendar))
            except ValueError as error:
                report(text_of(main, "SUMMARY"), f"It is left out, as {error}")
                continue
            # An office's calendar also holds its staff's leave and appointments, and nobody marks these.
            title = text_of(main, "SUMMARY")
            if not any(map(_has_place, events)) and (names_places or re.search(any_of("staff_matters"), title.lower())):
                report(title, "It names no place or web address, so it may be for staff. Add one to show it")
                continue
            if _is_appointment(main):
                report(title, "It reads as an appointment. To show it, add a web address or the admission")
                continue
            is_cancelled = text_of(calendar, "METHOD").upper() == "CANCEL" or (
                _is_cancelled(main) and "RECURRENCE-ID" not in main
            )
            yield from (_record(key, it, main, is_cancelled) for it in occurrences if not _is_private(it.event))


def _series(calendar: icalendar.Component) -> dict[str, list[icalendar.Event]]:
    """By a digest of their UID, which can hold a person's address. Of two versions the later one counts."""
    by_uid: dict[str, list[Any]] = defaultdict(list)
    for event in calendar.walk("VEVENT"):
        by_uid[text_of(event, "UID")].append(event)
    found: dict[str, dict[str, icalendar.Event]] = defaultdict(dict)
    for uid, events in by_uid.items():
        versions = [_version(it) for it in events if "RECURRENCE-ID" not in it]
        # Some web sites give all their events one UID, or none.
        is_shared = not uid or len(set(versions)) < len(versions)
        for event in sorted(events, key=_version):
            apart = [text_of(event, "SUMMARY"), _written(event, "DTSTART")] if is_shared else []
            found[digest(uid, apart)[:20]][_written(event, "RECURRENCE-ID")] = event
    return {key: list(events.values()) for key, events in found.items()}


def _version(event: icalendar.Event) -> int:
    return int(text) if (text := text_of(event, "SEQUENCE")).isdecimal() else 0


def _written(event: icalendar.Event, key: str) -> str:
    with suppress(ValueError):
        return str(getattr(event.get(key), "dt", ""))
    return ""


def _require_times(events: Sequence[icalendar.Event]) -> None:
    for event in events:
        if broken := next((key for key, _ in event.errors if key in _TIMES), None):
            raise ValueError(f"its {broken} cannot be read")
        if "DTSTART" not in event and "RECURRENCE-ID" in event:  # a cancellation needs no more
            event["DTSTART"] = event["RECURRENCE-ID"]
        if "DTSTART" not in event:
            raise ValueError("it has no DTSTART")
        if "DTEND" in event:
            event.pop("DURATION", None)
        start: Any = event["DTSTART"]
        if (zone := getattr(start, "params", {}).get("TZID")) and not getattr(start.dt, "tzinfo", True):
            raise ValueError(f'its time zone "{zone[:60]}" is unknown')


def _has_place(event: icalendar.Event) -> bool:
    return any(text_of(event, key) for key in ("LOCATION", "URL", "GEO"))


def _is_appointment(event: icalendar.Event) -> bool:
    """A meal, call or meeting with a named person, or an entry with attendees, unless something shows it is public."""
    title, description = text_of(event, "SUMMARY"), text_of(event, "DESCRIPTION")
    meets = rf"(?i:{any_of('appointments')}\W+(?:\w+ )?{any_of('with_person')})[/. ]+(?!(?i:{any_of('no_names')}))"
    with_person = any(it[1].istitle() for it in re.finditer(rf"{meets}(\w\w)", title))
    is_invited = "ATTENDEE" in event
    has_page = "URL" in event and not (with_person and is_invited)  # which may be that of a video call
    is_public = has_page or re.search(rf"(?i){any_of('public_signs')}", f"{title} {description}")
    return (with_person or is_invited) and not is_public


def _is_private(event: icalendar.Event) -> bool:
    is_marked = any(map(is_internal, [text_of(event, "SUMMARY"), *_categories(event)]))
    is_personal = not words("private").isdisjoint(map(str.casefold, _categories(event)))
    return is_marked or is_personal or text_of(event, "CLASS").upper() in ("PRIVATE", "CONFIDENTIAL")


def _categories(event: icalendar.Event) -> list[str]:
    given = event.get("CATEGORIES", [])
    lines = given if isinstance(given, list) else [given]
    return [str(it) for line in lines if isinstance(line, icalendar.vCategory) for it in line.cats]


def _is_cancelled(event: icalendar.Event) -> bool:
    return text_of(event, "STATUS").upper() in ("CANCELLED", "CANCELED")


def _record(key: str, occurrence: Occurrence, main: icalendar.Event, is_cancelled: bool) -> dict[str, Any]:
    event = occurrence.event if "SUMMARY" in occurrence.event else main
    name, status = split_title(" ".join(text_of(event, "SUMMARY").split()))
    place = [" ".join(part.split()) for part in re.split(r"[,\n]", text_of(event, "LOCATION")[:500]) if part.strip()]
    geo = event.get("GEO")
    described = event if "DESCRIPTION" in event or text_of(event, "SUMMARY") != text_of(main, "SUMMARY") else main
    return {
        "id": "-".join(filter(None, (key, occurrence.stamp))),
        "series": key if occurrence.stamp else None,
        "name": name,
        "start": occurrence.start.isoformat(),
        "end": occurrence.end and occurrence.end.isoformat(),
        "status": CANCELLED if is_cancelled or _is_cancelled(occurrence.event) else status,
        "description": public_text(text_of(described, "DESCRIPTION")),
        "url": text_of(event, "URL"),
        "categories": _categories(event),
        "position": [geo.latitude, geo.longitude] if isinstance(geo, icalendar.vGeo) else None,
        **_place(place),
    }


def _place(parts: list[str]) -> dict[str, str | None]:
    """From "Hall, Main Street 1, 6100 Town, Country", or WordPress's "Hall, Main Street 1, Town, 6100, Country"."""
    street = next((it for it in parts[:2] if re.fullmatch(r"\D{3,} \d{1,3} ?\w?|\d{1,3}\w? \D{3,}", it)), None)
    code = next((at for at, it in enumerate(parts) if at and re.fullmatch(r"\d{4,5}", it)), None)
    if code and street in parts[: code - 1]:
        line = f"{parts[code]} {parts[parts.index(street) + 1]}"
    else:
        line = ", ".join(parts[1:]) if re.search(r"\d{4}", "".join(parts[1:])) else ""
    venue = parts[0] if parts and "://" not in parts[0] else None  # a video call's address is no place to publish
    return {"venue": venue, "street": street, "postal_line": line or None}
