"""Makes a source of an iCalendar file. It needs no mapping."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import icalendar
from babel.numbers import get_territory_currencies

from kg_pipeline.formats.calendars.entries import calendar_records, text_of, zone_of
from kg_pipeline.formats.calendars.files import read_calendars
from kg_pipeline.formats.calendars.recurrence import Horizon
from kg_pipeline.formats.internal import public_text
from kg_pipeline.formats.zones import time_zones
from kg_pipeline.onboarding.locale import Guess
from kg_pipeline.onboarding.offsets import zone_fitting
from kg_pipeline.onboarding.yarrrml import one_line
from shapes.errors import InputError

_SHOWN, _TITLES = 5, 30


@dataclass(frozen=True)
class CalendarSource:
    file: Path
    access: str
    supplier: str
    zone: str | None
    names_country: bool  # One of Windows' zones, as Outlook writes them, stands for several countries.
    report: list[str]

    def entry(self, url: str | None) -> dict[str, Any]:
        return {"ical": url or self.access, "supplier": self.supplier}


def plan_calendar(file: Path, access: str) -> CalendarSource:
    calendars, left_out = read_calendars(file), list[str]()
    events = [event for calendar in calendars for event in calendar.walk("VEVENT")]
    named = Counter(getattr(event.get("DTSTART"), "params", {}).get("TZID") for event in events)
    starts = [it for it in map(_start, events) if isinstance(it, datetime)]
    keys = [getattr(it.tzinfo, "key", None) for it in starts]
    zones = [*map(zone_of, calendars), *(name for name, _ in named.most_common()), *keys]
    zone = next((it for it in zones if any(it == known.name for known in time_zones())), None)
    zone = zone or zone_fitting(starts)

    def note(title: str, reason: str) -> None:
        left_out.append(f"{title[:60] or 'An event'}: {reason}")

    try:
        records = list(calendar_records(calendars, Horizon(date.today(), zone or "UTC"), note))
    except InputError as error:
        error.file = file
        raise
    if not records:
        remedy = one_line(left_out[0]) if left_out else "Export it again."
        raise InputError("holds no public event that can be read", file=file, remedy=remedy)
    series, called_off = {it["series"] for it in records} - {None}, sum(bool(it["status"]) for it in records)
    titles = list(dict.fromkeys(it["name"][:60] for it in records))
    described = ((text_of(it, "SUMMARY")[:60], text_of(it, "DESCRIPTION")) for it in events)
    cut = dict.fromkeys(name for name, text in described if name in titles and public_text(text) != text)
    lines = [
        f"{file.name}: a calendar of {len(events):,} entries → {access}",
        f"  {'Found':<13}{len(records):,} dates; {len(series):,} series; {called_off:,} dates cancelled or postponed",
        f"  {'Guests see':<13}{one_line('; '.join(titles[:_TITLES]))}{' …' * (len(titles) > _TITLES)}",
        *(f"  {'Left out':<13}{one_line(line)}" for line in left_out[:_SHOWN]),
        *([f"  {'':<13}and {len(left_out) - _SHOWN:,} more; the build lists them all"] * (len(left_out) > _SHOWN)),
        *([f"  {'Private':<13}notes to colleagues in {one_line('; '.join(cut))[:300]} (left out)"] * bool(cut)),
        "",
    ]
    title = one_line(text_of(calendars[0], "X-WR-CALNAME"))[:100]
    # A personal calendar is named after its owner's address, and "${" would read the environment.
    supplier = title if title and "@" not in title and "${" not in title else file.name
    return CalendarSource(file, access, supplier, zone, zone in (*named, *map(zone_of, calendars)), lines)


def _start(event: icalendar.Component) -> date | None:
    try:
        return event.start if isinstance(event, icalendar.Event) else None
    except ValueError:
        return None


def with_calendars(guesses: dict[str, Guess], calendars: Sequence[CalendarSource]) -> dict[str, Guess]:
    """A calendar states its zone, while that of the records is inferred."""
    stated = _calendar_guesses(calendars)
    merged = stated | guesses
    if not ((own := stated.get("timezone")) and (other := guesses.get("timezone"))):
        return merged
    days = [datetime(date.today().year, month, 15) for month in (1, 7)]
    if any(ZoneInfo(own.value).utcoffset(day) != ZoneInfo(other.value).utcoffset(day) for day in days):
        return merged | {"timezone": Guess(own.value, f"a calendar; CHECK IT, as the records suggest {other.value}")}
    is_same_country = "country" in stated and stated["country"].value == merged["country"].value
    return merged | {"timezone": own} if is_same_country else merged


def _calendar_guesses(calendars: Sequence[CalendarSource]) -> dict[str, Guess]:
    first = next((it for it in calendars if it.zone), None)
    if not (first and first.zone):
        return {}
    guesses = {"timezone": Guess(first.zone, "a calendar")}
    if not (zone := next((it for it in time_zones() if first.names_country and it.name == first.zone), None)):
        return guesses
    guesses["country"] = Guess(zone.country, "a calendar's time zone")
    currencies = get_territory_currencies(zone.country)
    return guesses | ({"currency": Guess(currencies[0], "the country")} if currencies else {})
