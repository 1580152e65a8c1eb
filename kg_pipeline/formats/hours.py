"""Weekly opening hours as people write them, in OpenStreetMap's syntax. One word that is not understood stops it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from itertools import groupby
from typing import Literal

from kg_pipeline.formats.dates import read_time
from kg_pipeline.formats.vocabulary import any_of, words
from shapes.hours import DAYS, is_valid
from shapes.namespaces import without_schema_prefix

_MAX_LENGTH = 2000
_FIRST_LOCALES = ("en", "de")
_OTHER_LOCALES = ("nl", "fr", "it", "es", "pt", "ca", "pl", "cs", "sk", "sl", "hr", "hu", "ro", "sv", "da", "nb", "fi")
_TOKEN = re.compile(r"(\d\d?)(?:[:.hu](\d\d)(?::\d\d)?)?(?!\d)(?:\s*([ap])\.?m\b)?|t/m|[^\W\d_]+|[^\s,;:.&+|/]")
# Over the tokens' kinds: d a day, a all days, t a time, - "to", x closed.
# A time that may be on the 12-hour clock is A with "am", P with "pm", T as a bare hour, and H with minutes.
_WHEN = r"(?:d(?:-d)?|a)+"
_RULE = re.compile(rf"(?P<days>{_WHEN})-?(?:(?P<times>(?:t-t)+)|x)|x(?P<closed>{_WHEN})$")
_OSM_START = re.compile(r"24/7|(?:\d{4} )?(?:Mo|Tu|We|Th|Fr|Sa|Su|PH|Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec)\b")
_OSM_DAY = rf"\b(?:{'|'.join(DAYS)}|PH|SH)\b"
_SPACED_DAYS = re.compile(rf"({_OSM_DAY}) *([,-]) *(?={_OSM_DAY})")
_OSM_STATE = re.compile(r'\d:\d\d|24/7|off|closed|open|unknown|sun|dawn|dusk|"')

HALF_OF_DAY = re.compile(r"(?i)\d ?[ap]\.?m\b")

_NOON = 12 * 60

_Span = tuple[int, int]  # minutes since midnight
_Token = tuple[str, int]


def read_hours(lines: Sequence[str]) -> str | None:
    """None unless days and times are all clear. Text that is in the syntax already is kept."""
    text = without_schema_prefix("\n".join(lines)).strip()
    if len(text) > _MAX_LENGTH:
        return None
    if _is_in_syntax(tight := _SPACED_DAYS.sub(r"\1\2", text)):
        return tight
    if text.casefold().rstrip(".") in words("always"):
        return "24/7"
    # One text names its days in one language: "do" is a Thursday, a Sunday or "until".
    for locales in (*zip(_FIRST_LOCALES), _OTHER_LOCALES):
        weeks = (_week(list(_tokens(text, _day_names(locale)))) for locale in locales)
        if readings := {_written(week) for week in weeks if week}:
            return readings.pop() if len(readings) == 1 else None
    return None


def _is_in_syntax(text: str) -> bool:
    """The syntax takes days without times for open all day, which is rarely what their writer meant."""
    rules = [rule for rule in re.split(r";|, ", re.sub(r'"[^"]*"', '"', text)) if rule.strip()]
    is_timed = re.search(r"\d\d:\d\d-|24/7", text) and all(map(_OSM_STATE.search, rules))
    return bool(_OSM_START.match(text) and "\n" not in text and is_timed and is_valid(text))


def clear_times(text: str, *, has_12_hours: bool = False) -> str | None:
    """A start and perhaps an end, such as "7:30-9pm", as "19:30-21:00". None if the start is not clear.

    In a list on the 12-hour clock, a bare "6.30" may be morning or evening.
    """
    if has_12_hours and re.match(r"\s*[1-7](?!\d)", text) and not HALF_OF_DAY.search(text):
        return None
    if found := re.fullmatch(rf"{DAYS[0]} ([\d:]+-[\d:]+)", read_hours([f"{DAYS[0]} {text}"]) or ""):
        return found[1]
    times = []
    with suppress(ValueError):  # An end such as "late" leaves the start.
        for part in re.split(rf"(?i)[-–—]|{any_of('until')}", text, maxsplit=1):
            times.append(read_time(part))
    return "-".join(f"{it:%H:%M}" for it in times) or None


def weekdays_among(names: Sequence[str]) -> dict[str, int]:
    """The names that are days, in the language that knows the most of them."""
    tables = (_day_names(locale) for locale in (*_FIRST_LOCALES, *_OTHER_LOCALES))
    spelled = {name: name.casefold().rstrip(".").removesuffix("-feira") for name in names}
    return max(({name: days[word] for name, word in spelled.items() if word in days} for days in tables), key=len)


@cache
def _day_names(locale: str) -> dict[str, int]:
    """In full, in the plural, and cut short wherever that leaves no doubt."""
    from babel.dates import get_day_names

    def spelled(width: Literal["wide", "abbreviated", "narrow"]) -> dict[str, int]:
        names = get_day_names(width, locale=locale).items()
        return {name.casefold().rstrip(".").removesuffix("-feira"): day for day, name in names}

    full, letters = spelled("wide"), spelled("narrow")
    starts = [(name[:size], day) for name, day in full.items() for size in range(2, 6)]
    uses = Counter(start for start, _ in set(starts))
    short = {start: day for start, day in starts if uses[start] == 1}
    plurals = {f"{name}s": day for name, day in full.items()}
    if len(letters) < len(DAYS):  # "M-F"
        initials = Counter(name[0] for name in full)
        letters = {it: day for it, day in letters.items() if locale == _FIRST_LOCALES[0] and initials[it] == 1}
    return letters | short | plurals | spelled("abbreviated") | full


def _tokens(text: str, days: dict[str, int]) -> Iterator[_Token]:
    text = re.sub(r"(?m)(?<=[^\W\d_] )0$", "×", text.casefold().replace("-feira", ""))  # a day's cell that holds 0
    for found in _TOKEN.finditer(text):
        word = found[0]
        if found[1]:
            hour = int(found[1]) % 12 + 12 * (found[3] == "p") if found[3] else int(found[1])
            valid = hour <= 24 and int(found[2] or 0) < 60
            is_plain = found[1].startswith("0") or hour > 12
            kind = {"a": "A", "p": "P"}.get(found[3]) or ("T" if not found[2] else "t" if is_plain else "H")
            yield kind if valid else "?", hour * 60 + int(found[2] or 0)
        elif word in days:
            yield "d", days[word]
        elif word in words("noon") or word in words("midnight"):
            yield "t", (12 if word in words("noon") else 24) * 60
        elif word in "-–—" or word in words("until"):
            yield "-", 0
        elif word in words("daily"):
            yield "a", 0
        elif word == "×" or word in words("closed"):
            yield "x", 0
        elif word not in words("hours_fillers") and word not in words("clock"):
            yield "?", 0
            return


def _week(tokens: list[_Token]) -> dict[int, list[_Span]] | None:
    kinds = re.sub("[APHT]", "t", "".join(kind for kind, _ in tokens))
    week: dict[int, list[_Span]] = {}
    position, before = 0, set[int]()
    while position < len(kinds):
        if not (rule := _RULE.match(kinds, position)):
            return None
        days = _days(tokens[slice(*rule.span("days" if rule["days"] else "closed"))])
        spans = _spans(tokens[slice(*rule.span("times"))]) if rule["times"] else []
        if spans is None:
            return None
        for day in days:
            earlier = week.get(day, []) if spans else []
            overlaps = any(start < until and since < end for start, end in spans for since, until in earlier)
            if overlaps and not days < before and earlier != spans:
                return None
            week[day] = spans if overlaps else sorted(earlier + spans)  # "daily 9-17, Thursday 9-20" is an exception
        position, before = rule.end(), before | days
    return week


def _days(tokens: list[_Token]) -> set[int]:
    days: set[int] = set()
    for index, (kind, day) in enumerate(tokens):
        if kind == "-":
            first, last = tokens[index - 1][1], tokens[index + 1][1]
            days.update((first + step) % 7 for step in range((last - first) % 7))
        elif kind == "d":
            days.add(day)
    return days or set(range(7))


def _spans(tokens: list[_Token]) -> list[_Span] | None:
    spans: list[_Span] = []
    for (start_kind, start), (end_kind, end) in zip(tokens[::3], tokens[2::3], strict=True):
        if start == end == 0:  # schema.org's way to say closed
            continue
        kinds = start_kind + end_kind
        if kinds in ("TP", "HP") and start + _NOON < end:  # 6-11pm
            start += _NOON
        elif kinds in ("PT", "PH") and start < end + _NOON <= 2 * _NOON:  # 6pm-11
            end += _NOON
        elif set(kinds) <= set("THP") and spans and start < spans[-1][1] <= start + _NOON < end + _NOON < 2 * _NOON:
            start, end = start + _NOON, end + _NOON  # 9-12, 2-5
        elif set(kinds) <= set("TH") and end < start <= _NOON and (end >= 6 * 60 or _is_lunch(start, tokens, spans)):
            end += _NOON  # 11-8, which no night lasts
        is_night_or_day = kinds in ("TA", "HA", "AT", "AH") and end < start <= _NOON  # 6-1am, 9am-1
        if is_night_or_day or (kinds in ("HH", "HT") and 0 < start < 5 * 60 and end <= _NOON):  # 2:00-5:00
            return None
        vague = "T" in (start_kind, end_kind) or start <= 12 * 60
        if start == end or (vague and 2 * 60 < end < start <= 12 * 60) or (start_kind == "T" and 0 < start < 6 * 60):
            return None
        spans.append((start, end if end > start else end + 24 * 60))
    return spans


def _is_lunch(start: int, tokens: list[_Token], earlier: list[_Span]) -> bool:
    """The first of two spans, as in "11:30-2:30 & 5-9"."""
    return start >= 11 * 60 and not earlier and len(tokens) > 3 and tokens[2][1] < tokens[3][1] < _NOON


def _written(week: dict[int, list[_Span]]) -> str | None:
    rules: dict[str, list[str]] = {}
    for spans, run in groupby(range(7), key=lambda day: week.get(day)):
        days = [DAYS[day] for day in run]
        if spans:
            times = ",".join(f"{_clock(start)}-{_clock(end)}" for start, end in spans)
            rules.setdefault(times, []).append(days[0] if len(days) == 1 else f"{days[0]}-{days[-1]}")
    # A comma adds to the rules before it, so a night that runs into the next day is not cut off.
    return ", ".join(f"{','.join(days)} {times}" for times, days in rules.items()) or None


def _clock(minutes: int) -> str:
    hour, minute = divmod(minutes if minutes <= 24 * 60 else minutes - 24 * 60, 60)
    return f"{hour:02}:{minute:02}"
