"""Reads a line's tokens as clauses: each may have a season, days and times, or says what is closed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from kg_pipeline.enrichment.hours.seasons import Season, Stretch, UnclearError, between, single
from kg_pipeline.enrichment.hours.tokens import Token, kinds_of
from shapes.hours import DAYS, HOLIDAY

TWELVE_AM = ["12", "am"]
Span = tuple[int, int]  # minutes since midnight

_NOON, _MIDNIGHT = 12 * 60, 24 * 60
_EARLIEST, _SHORTEST = 5 * 60, 30  # "2-6" is no range of the night
_POINT = r"[nl]WM|W[<>](?:F|nM)|b-?M|nM|d|F|Mn(?![mcMN]|-c?[ntN](?!M))|M"
_TIME = r"n?N|[nt]m?"
_ITEM = re.compile(
    rf"f?(?P<first>n)-(?P<last>nM)|(?P<list>(?:n,)+(?:nM|d))|f?(?P<start>{_POINT})-(?P<end>{_POINT})|(?P<point>{_POINT}|P)"
    rf"|f?(?P<days>W-W)|f?c?(?P<since>{_TIME})c?-c?(?P<until>{_TIME})c?|-c?(?P<late>{_TIME})c?|."
)
# Over the items: S a season, D days, T times, U "until" a time.
_LIST = re.compile(r"S(?:,?S)*|D(?:,?D)*|T(?:,?T)*|.")
_WHAT = r"[SD](?:,?[SD])*"
_CLAUSE = re.compile(
    rf",?(?:\+?[XE](?P<after>{_WHAT})(?P<but>ED)?(?![TUSDO])|(?P<before>{_WHAT})\+?X(?P<yet>ED)?(?![SD])|(?P<shut>X)$"
    r"|(?P<opening>[+O]*S?,?[+O]*(?:DED(?=O?T)|D)?,?[+O]*[TU]?O?))"
)


@dataclass(frozen=True)
class Opening:
    season: Season | None = None
    days: frozenset[str] = frozenset()
    spans: tuple[Span, ...] = ()
    until: int | None = None  # a later or earlier end to the usual hours
    also: bool = False
    says_open: bool = False
    ends_season: bool = False  # its season comes last, and so is no heading for the next line


@dataclass(frozen=True)
class Closure:
    """With neither a season nor days, it closes the season in the line above."""

    season: Season = ()
    days: frozenset[str] = frozenset()
    but_holidays: bool = False
    is_inline: bool = False  # it follows times in their line, and so is about their season alone


class _Item(NamedTuple):
    kind: str
    season: Season = ()
    days: frozenset[str] = frozenset()
    spans: tuple[Span, ...] = ()


def read_clauses(tokens: list[Token]) -> list[Opening | Closure]:
    items = _lists(list(_items(tokens)))
    kinds, at = "".join(item.kind for item in items).rstrip(","), 0
    if re.fullmatch(r"(?:\+D|D\+)T?S", kinds):  # "also Mondays 10-18 in August"
        return [replace(_opening(items), ends_season=True)]
    clauses: list[Opening | Closure] = []
    while at < len(kinds):
        found = _CLAUSE.match(kinds, at)
        if not found or not found[0].strip(","):
            raise UnclearError
        if found["opening"]:
            clauses.append(_opening(items[slice(*found.span("opening"))]))
        elif found["shut"]:
            clauses.append(Closure())
        else:
            exception = items[found.end() - 1].days if found["but"] or found["yet"] else None
            clauses += _closures(items[slice(*found.span("after" if found["after"] else "before"))], exception)
        at = found.end()
    return [replace(of, is_inline="T" in kinds) if isinstance(of, Closure) else of for of in clauses]


def _opening(items: list[_Item]) -> Opening:
    kinds, first = [item.kind for item in items], {item.kind: item for item in reversed(items)}
    days = first["D"].days if "D" in first else frozenset()
    if "E" in kinds:
        if not (left_out := items[kinds.index("E") + 1].days) < days:
            raise UnclearError
        days -= left_out
    return Opening(
        first["S"].season if "S" in first else None,
        days,
        first["T"].spans if "T" in first else (),
        first["U"].spans[0][1] if "U" in first else None,
        "+" in kinds,
        "O" in kinds,
    )


def _closures(items: list[_Item], exception: frozenset[str] | None) -> list[Closure]:
    """A comma lists what is closed. Without one, "Sundays in June" are meant."""
    kinds = "".join(item.kind for item in items)
    if exception not in (None, {HOLIDAY}) or (exception and kinds != "D"):
        raise UnclearError
    if any(item.kind == "S" and not item.season for item in items):  # "Mondays, all year"
        raise UnclearError
    if kinds in ("SD", "DS"):
        return [Closure(items[0].season + items[1].season, items[0].days | items[1].days)]
    if "SD" in kinds or "DS" in kinds:
        raise UnclearError
    return [Closure(item.season, item.days, bool(exception)) for item in items if item.kind != ","]


def _lists(items: list[_Item]) -> list[_Item]:
    runs = (items[slice(*run.span())] for run in _LIST.finditer("".join(item.kind for item in items)))
    return [
        _Item(
            run[0].kind,
            tuple(stretch for item in run for stretch in item.season),
            frozenset(day for item in run for day in item.days),
            tuple(span for item in run for span in item.spans),
        )
        for run in runs
    ]


def _items(tokens: list[Token]) -> Iterator[_Item]:
    for found in _ITEM.finditer(kinds_of(tokens)):
        parts = {name: tokens[slice(*found.span(name))] for name, text in found.groupdict().items() if text}
        token = tokens[found.start()]
        if stretches := _stretches(parts):
            yield _Item("S", stretches)
        elif "days" in parts:
            yield _Item("D", days=_run_of_days(parts["days"][0].value, parts["days"][2].value))
        elif "since" in parts:
            yield _Item("T", spans=(_span(parts["since"], parts["until"]),))
        elif "late" in parts:
            yield _Item("U", spans=((0, _minutes(parts["late"]) or _MIDNIGHT),))
        elif token.kind == "W":
            yield _Item("D", days=frozenset(token.value.split(",")))
        else:
            yield {"Y": _Item("S"), "Z": _Item("T", spans=((0, _MIDNIGHT),))}.get(token.kind, _Item(token.kind))


def _stretches(parts: dict[str, list[Token]]) -> tuple[Stretch, ...]:
    if "first" in parts:
        if int(parts["first"][0].value) >= int(parts["last"][0].value):
            raise UnclearError
        return (between([*parts["first"], parts["last"][1]], parts["last"]),)
    if "list" in parts:
        *numbers, last = parts["list"]
        month = Token("M", last.value.split()[0])
        days = [single([number, month]) for number in numbers if number.kind == "n"]
        return (*days, *([single([last])] if last.kind == "d" else []))
    if "start" in parts:
        return (between(parts["start"], parts["end"]),)
    return (single(parts["point"]),) if "point" in parts else ()


def _run_of_days(first: str, last: str) -> frozenset[str]:
    if first not in DAYS or last not in DAYS:
        raise UnclearError
    start = DAYS.index(first)
    return frozenset(DAYS[(start + step) % len(DAYS)] for step in range((DAYS.index(last) - start) % len(DAYS) + 1))


def _minutes(time: list[Token]) -> int:
    last = time[-1].value
    if time[-1].kind == "N":
        return _NOON if last == "noon" else _MIDNIGHT
    hour, _, minute = time[0].value.partition(":")
    minutes = int(hour) * 60 + int(minute or 0)
    if minutes > _MIDNIGHT or (last == "am" and minutes >= _NOON):  # by "12 am" many mean noon
        raise UnclearError
    return minutes + _NOON * (last == "pm" and minutes < _NOON)


def _span(since: list[Token], until: list[Token]) -> Span:
    is_midnight = since[-1].value == "pm" and [token.value for token in until] == TWELVE_AM
    start, end = _minutes(since), _MIDNIGHT if is_midnight else _minutes(until) or _MIDNIGHT
    if until[-1].value == "pm" and since[-1].kind in "nt" and start + _NOON < end:
        start += _NOON
    if end - start < _SHORTEST or 0 < start < _EARLIEST:
        raise UnclearError
    return start, end
