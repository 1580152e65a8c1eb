"""Reads an iCalendar file, however it was saved."""

import re
import threading
from pathlib import Path

import icalendar

from kg_pipeline.formats.files import MEGABYTE, open_bytes, require_size
from shapes.errors import InputError

MAX_SIZE = 16 * MEGABYTE
MAX_ENTRIES = 20_000
SMALLER = "Export a shorter period, or split the calendar."
_START = re.compile(r"\s*BEGIN:VCALENDAR", re.IGNORECASE)
_FOLD = re.compile(rb"(?:\r*\n|\r)[ \t]")
_ZONE = re.compile(r"BEGIN:VTIMEZONE(?:(?!BEGIN:V|END:V).)*", re.DOTALL)
_PARSING = threading.Lock()


def is_calendar(path: Path) -> bool:
    if not path.is_file():
        return False
    with open_bytes(path) as stream:
        return bool(_START.match(_decoded(stream.read(1024))))


def read_calendars(path: Path) -> list[icalendar.Component]:
    require_size(path, MAX_SIZE, SMALLER)
    with open_bytes(path) as stream:
        text = _decoded(stream.read()).strip("\0\x1a \t\r\n")
    if not _START.match(text):
        remedy = "Give the calendar's export or subscription address, not its web page."
        raise InputError("is not an iCalendar file", file=path, remedy=remedy)
    if "END:VCALENDAR" not in text.upper().rpartition("BEGIN:V")[2]:
        raise InputError("is cut off: it lacks END:VCALENDAR", file=path, remedy="Export it again.")
    if text.upper().count("BEGIN:VEVENT") > MAX_ENTRIES:
        raise InputError(f"has more than {MAX_ENTRIES:,} entries", file=path, remedy=SMALLER)
    text = text[: max(found.end() for found in re.finditer("(?i)END:VCALENDAR", text))]
    text = _ZONE.sub(lambda zone: _with_one_name(zone[0]), text)
    lines = filter(None, map(_tidied, re.split(r"\r*\n|\r", text)))
    try:
        with _PARSING:
            # It remembers time zones by name, and Outlook gives different ones the same name.
            icalendar.use_zoneinfo()  # type: ignore[no-untyped-call]
            return list(icalendar.Calendar.from_ical("\r\n".join(lines).encode(), multiple=True))
    except Exception as error:  # its errors have no common base
        problem = f"is not valid iCalendar: {str(error)[:200]}"
        raise InputError(problem, file=path, remedy="Export it again.") from error


def _with_one_name(zone: str) -> str:
    """WordPress has written the names of several zones into one."""
    head, name, rest = zone.partition("TZID:")
    return head + name + re.sub(r"(?<=[\r\n])TZID:[^\r\n]*", "", rest)


def _tidied(line: str) -> str:
    """Exchange puts spaces into its rules, and other programs write empty ones."""
    if re.fullmatch(r"(?:RRULE|RDATE|EXDATE)(?:;[^:]*)?:\s*", line):
        return ""
    return line.replace(" ", "") if line.startswith("RRULE:") else line.rstrip()


def _decoded(data: bytes) -> str:
    """Lines are unfolded first, as programs fold them in the middle of a character."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):
        data = data.decode("utf-16", "replace").encode()
    data = _FOLD.sub(b"", data.removeprefix(b"\xef\xbb\xbf"))
    return "".join(map(_line, data.splitlines(keepends=True)))


def _line(data: bytes) -> str:
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")
