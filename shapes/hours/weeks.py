"""Tells a place's regular week from the exceptions to it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date, datetime, time

from shapes.hours.model import DAY, Hours, Spell
from shapes.hours.syntax import DAYS, UNKNOWN, canonical

_SEASON = 28  # days; hours that hold for less are an exception
_LOOKED_AT = 400  # days
_FORTNIGHT = 14
_DAY = "|".join(DAYS)
_SELECTED = rf"(?:{_DAY}|PH|SH)(?:-(?:{_DAY})|\[[^\]]*\])?(?: [+-]\d+ days?)?"
_RULE = re.compile(r'(^|; |, | \|\| )((?:"[^"]*"|(?!; |, | \|\| ).)+)')
_PARTS = re.compile(
    rf"(?P<dates>.*?)(?:(?:^| )(?P<days>{_SELECTED}(?:,{_SELECTED})*))?"
    r'(?P<rest>(?:(?:^| )(?:\d\d:\d\d|24/7|dawn|dusk|sun|closed|unknown|open|[("]).*)?)',
    re.DOTALL,
)


@dataclass(frozen=True)
class Deviation:
    """Days in a row on which the regular week does not hold."""

    first: date
    last: date | None  # None if no end is in sight
    days: dict[date, list[Spell]]  # its first week


def regular_week(hours: Hours, today: date) -> Hours:
    """The weekly rules, with those of the season that is on."""
    kept: list[str] = []
    for separator, rule in _RULE.findall(canonical(hours.expression)):
        parts = _PARTS.fullmatch(rule)
        assert parts
        weekly = [it for it in re.findall(_SELECTED, parts["days"] or "") if re.fullmatch(rf"({_DAY})(-\w\w)?", it)]
        is_closure = parts["rest"].split()[:1] == ["closed"] and not parts["days"]
        if parts["days"] and not weekly:
            continue
        if parts["dates"] and not (_is_season(parts["dates"], today) and (not is_closure or _is_unknown(kept))):
            continue
        kept += [separator, f"{','.join(weekly)} {parts['rest'].strip()}".strip() or "24/7"]
    return Hours("".join(kept[1:]) or "closed", hours.site)


def _is_unknown(rules: list[str]) -> bool:
    """A season clears the "unknown" that stands for the rest of the year, and then gives its own days."""
    return rules[1:] == [UNKNOWN]


def _is_season(dates: str, today: date) -> bool:
    midnight = datetime.combine(today, time())
    spells = Hours(f"{dates} 00:00-24:00").spells(midnight - _SEASON * DAY, midnight + _SEASON * DAY)
    return any(it.start <= midnight < it.end and it.end - it.start >= _SEASON * DAY for it in spells)


def deviations(hours: Hours, regular: Hours, first: date) -> Iterator[Deviation]:
    """From `first` on, in order."""
    last = first + _LOOKED_AT * DAY
    actual, usual = hours.by_day(first, last), regular.by_day(first, last)
    times = {day: _times(spells) for day, spells in actual.items()}
    differing = [day for day in actual if times[day] != _times(usual[day])]
    while differing:
        start = differing[0]
        covered = _repeating(times, differing, 7)
        if (covered[-1] - start).days < _FORTNIGHT:
            covered = _repeating(times, differing, 1)
        week = {day: actual[day] for n in range(7) if (day := start + n * DAY) <= covered[-1]}
        is_endless = (last - covered[-1]).days < 7 and len(covered) > 1
        yield Deviation(start, None if is_endless else covered[-1], week)
        differing = differing[len(covered) :]


def _times(spells: list[Spell]) -> object:
    return [(it.start.time(), it.end - it.start, it.certain, it.comment) for it in spells]


def _repeating(times: Mapping[date, object], differing: list[date], period: int) -> list[date]:
    """The first of the differing days, for as long as the hours repeat every `period` days."""
    start = end = differing[0]
    while end + DAY in times and times[end + DAY] == times[start + ((end - start).days + 1) % period * DAY]:
        end += DAY
    covered = [start]
    for day in differing[1:]:
        if day > end or (day - covered[-1]).days > 7:
            break
        covered.append(day)
    return covered
