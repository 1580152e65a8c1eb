"""Puts clauses together: which days and times belong to which season, and what an exception changes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from kg_pipeline.enrichment.hours.clauses import Closure, Opening, Span
from kg_pipeline.enrichment.hours.rules import Week, rule, week_rules
from kg_pipeline.enrichment.hours.seasons import Season, UnclearError, core_of, days_in, margins_of
from shapes.hours import DAYS, HOLIDAY

_EVERY_DAY = frozenset(DAYS)


@dataclass
class _Block:
    """A season with the lines below it."""

    season: Season
    openings: list[Opening] = field(default_factory=list)
    closures: list[Closure] = field(default_factory=list)  # of weekdays and holidays
    says_open: bool = False
    week: Week = field(default_factory=dict)

    @property
    def is_dates(self) -> bool:
        return bool(self.season) and all(stretch.is_day for stretch in self.season)

    @property
    def named_days(self) -> frozenset[str]:
        return frozenset(day for opening in self.openings for day in opening.days)

    @property
    def has_times(self) -> bool:
        return any(opening.spans for opening in self.openings)


class Schedule:
    """Both `add` and `written` raise UnclearError rather than guess."""

    def __init__(self) -> None:
        self._blocks = [_Block(())]
        self._closed: list[Closure] = []  # of dates

    @property
    def has_times(self) -> bool:
        return any(block.has_times for block in self._blocks)

    @property
    def names_days(self) -> bool:
        return any(block.named_days for block in self._blocks)

    @property
    def is_bare(self) -> bool:
        """Times alone, as in "9-19". A shop that writes so is rarely open on Sundays."""
        return len(self._blocks) == 1 and not (self.names_days or self._blocks[0].closures or self._closed)

    def add(self, clause: Opening | Closure) -> None:
        if isinstance(clause, Closure):
            self._close(clause)
            return
        block = self._blocks[-1]
        says_more = bool(clause.days or clause.spans or clause.until)
        if clause.season and block.season and not (block.openings or block.closures or block.says_open or says_more):
            block.season += clause.season
        elif clause.season or (clause.season is not None and block.season):
            self._blocks.append(block := _Block(clause.season))
        elif (block.is_dates and block.has_times) or any(opening.ends_season for opening in block.openings):
            raise UnclearError  # is it about those days, or the season before them?
        block.says_open |= clause.says_open
        last = block.openings[-1] if block.openings else None
        if last and clause.spans and not clause.days and not last.until:
            block.openings[-1] = replace(last, spans=last.spans + clause.spans)
        elif says_more:
            block.openings.append(replace(clause, also=clause.also or bool(last and last.also)))

    def _close(self, closure: Closure) -> None:
        block = self._blocks[-1]
        if not closure.season and block.season and not (block.openings or block.says_open):
            if closure.but_holidays:
                raise UnclearError
            closure = replace(closure, season=self._blocks.pop().season)
        if closure.season and not margins_of(closure.season):
            self._closed.append(closure)
        elif closure.days and not closure.season:
            next(of for of in reversed(self._blocks) if not of.is_dates).closures.append(closure)
        else:
            raise UnclearError

    def written(self) -> str:
        """Later rules override earlier ones, so the more particular come last."""
        head, *others = self._blocks
        seasons = [block for block in others if not block.is_dates]
        # Days above all seasons, with no times of their own, hold in each.
        usual_days, general = (frozenset(), []) if head.has_times else (head.named_days, list(head.closures))
        seasons = [head, *seasons] if head.has_times else seasons
        if not seasons:
            raise UnclearError
        if not any(block.closures for block in seasons[:-1]):
            general += [closure for closure in seasons[-1].closures if not closure.is_inline]
        rules = []
        for at, block in enumerate(seasons):
            rules += _season_rules(block, seasons[:at], usual_days, general)
        if _is_closed_on_holidays(seasons, general):
            rules.append(f"{HOLIDAY} off")
        if any(days_in(block.season) <= days_in(of.season) for of in self._closed if not of.days for block in seasons):
            raise UnclearError
        days = [of for of in self._closed if all(stretch.is_day for stretch in of.season)]
        rules += [rule(of.season, of.days, "off") for of in self._closed if of not in days]
        rules += [text for block in others if block.is_dates for text in _date_rules(block, seasons)]
        rules += [rule(of.season, of.days, "off") for of in days]
        return "24/7" if rules == ["00:00-24:00"] else "; ".join(rules)


def _season_rules(
    block: _Block, earlier: Sequence[_Block], usual_days: frozenset[str], general: Sequence[Closure]
) -> list[str]:
    if not block.openings:
        raise UnclearError
    overlapping = [of for of in earlier if core_of(of.season) & core_of(block.season)]
    first = block.openings[0]
    amends = first.also or not first.spans or (bool(overlapping) and not first.days)
    if amends and not (overlapping and core_of(block.season) <= days_in(overlapping[-1].season)):
        raise UnclearError
    if not (amends or first.days or usual_days) and any(map(_has_days_off, earlier)):
        raise UnclearError  # the same days as before, or all?
    inherited = overlapping[-1].week if amends else {}
    block.week = dict(inherited)
    for opening in block.openings:
        days = opening.days or frozenset(inherited) - {HOLIDAY} or usual_days or _EVERY_DAY
        block.week |= _changed_days(block.week, opening, days, amends=amends)
    before = {day for of in overlapping for day in of.week} - {HOLIDAY}
    if not before <= block.week.keys():
        raise UnclearError  # do these days replace the others, or add to them?
    _apply_closing_days(block, general, amends=amends)
    changed = {day: spans for day, spans in block.week.items() if day == HOLIDAY or inherited.get(day) != spans}
    closed = frozenset(before - block.week.keys())
    return [*([rule(block.season, closed, "off")] if closed else []), *week_rules(block.season, changed)]


def _has_days_off(block: _Block) -> bool:
    return bool(block.named_days) and not block.named_days >= _EVERY_DAY


def _apply_closing_days(block: _Block, general: Sequence[Closure], *, amends: bool) -> None:
    """A closing day below all seasons holds in each, except where one names that day as open."""
    for closure in dict.fromkeys([*block.closures, *general]):
        is_own, days = closure in block.closures and not amends, closure.days - {HOLIDAY}
        if not (is_own or amends) and days & block.named_days:
            raise UnclearError
        days -= frozenset() if is_own else block.named_days
        block.week = {day: spans for day, spans in block.week.items() if day not in days}
        if closure.but_holidays:
            if (
                block.week.keys() | days < _EVERY_DAY
            ):  # else it would open on a holiday that falls on its other days off
                raise UnclearError
            block.week.setdefault(HOLIDAY, _common_spans(block.week))


def _is_closed_on_holidays(seasons: Sequence[_Block], general: Sequence[Closure]) -> bool:
    saying = [block for block in seasons if any(HOLIDAY in closure.days for closure in block.closures)]
    everywhere = any(HOLIDAY in closure.days for closure in general) or len(saying) == len(seasons)
    if (saying and not everywhere) or (everywhere and any(HOLIDAY in block.week for block in seasons)):
        raise UnclearError
    return everywhere


def _changed_days(week: Week, opening: Opening, days: frozenset[str], *, amends: bool) -> Week:
    if opening.until:
        if not days <= week.keys():
            raise UnclearError
        return {day: _in_order([*week[day][:-1], (week[day][-1][0], opening.until)]) for day in days}
    if not opening.spans:
        if not (opening.also or opening.says_open or days == _EVERY_DAY):
            raise UnclearError
        return dict.fromkeys(days - week.keys(), _common_spans(week))
    spans, changed = _in_order(opening.spans), {}
    for day in days:
        before = week.get(day) or (_common_spans(week) if opening.also and day == HOLIDAY else ())
        overlaps = any(start < until and since < end for start, end in spans for since, until in before)
        if opening.also:
            changed[day] = _in_order([*before, *spans])
        elif (
            not before
            or (amends and not opening.days and _common_spans(week))
            or (overlaps and days < week.keys() | {HOLIDAY})
        ):
            changed[day] = spans
        else:
            raise UnclearError
    return changed


def _date_rules(block: _Block, seasons: Sequence[_Block]) -> Iterator[str]:
    if block.named_days or len(block.openings) > 1 or not (block.openings or block.says_open):
        raise UnclearError
    if block.has_times and not block.openings[0].also:
        yield from week_rules(block.season, dict.fromkeys(DAYS, _in_order(block.openings[0].spans)))
        return
    for day in block.season:
        around = [of.week for of in seasons if days_in((day,)) <= days_in(of.season)]
        week = dict.fromkeys(DAYS, _common_spans(around[-1] if around else {}))
        changed = _changed_days(week, block.openings[0], _EVERY_DAY, amends=True) if block.openings else week
        yield from week_rules((day,), changed)


def _common_spans(week: Mapping[str, tuple[Span, ...]]) -> tuple[Span, ...]:
    if len(times := set(week.values())) != 1:
        raise UnclearError
    return times.pop()


def _in_order(spans: Sequence[Span]) -> tuple[Span, ...]:
    moments = [moment for span in sorted(spans) for moment in span]
    if moments != sorted(moments):
        raise UnclearError
    return tuple(sorted(spans))
