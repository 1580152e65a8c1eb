"""Writes rules in OpenStreetMap's syntax, and tells whether two expressions mean the same."""

from collections.abc import Collection, Iterator
from datetime import datetime
from functools import lru_cache
from itertools import groupby

from kg_pipeline.enrichment.hours.clauses import Span
from kg_pipeline.enrichment.hours.seasons import Season, Stretch, margins_of, written
from shapes.hours import DAYS, HOLIDAY, Hours, Site

Week = dict[str, tuple[Span, ...]]  # by day; a holiday is a day of its own

# Long enough for every date to meet a weekend. Any country's holidays show whether a rule has them.
_YEARS = datetime(2026, 1, 1), datetime(2030, 1, 1)
_ANY_COUNTRY = "AT"


def rule(season: Season, days: Collection[str], what: str) -> str:
    runs = [list(run) for is_open, run in groupby(DAYS, key=days.__contains__) if is_open]
    named = [f"{run[0]}-{run[-1]}" if len(run) > 2 else ",".join(run) for run in runs]
    selector = "" if named == ["Mo-Su"] else ",".join([*named, *[HOLIDAY] * (HOLIDAY in days)])
    return " ".join(filter(None, (written(season), selector, what)))


def week_rules(season: Season, week: Week) -> Iterator[str]:
    """On the days that "mid-May" leaves open, the hours are marked as unknown."""
    by_times: dict[tuple[Span, ...], list[str]] = {}
    for day in (day for day in (*DAYS, HOLIDAY) if day in week):
        by_times.setdefault(week[day], []).append(day)
    margins = tuple(map(Stretch, margins_of(season)))
    for when, remark in ((season, ""), *([(margins, " unknown")] if margins else [])):
        for spans, days in sorted(by_times.items(), key=lambda entry: HOLIDAY in entry[1]):
            times = ",".join("-".join(f"{at // 60:02}:{at % 60:02}" for at in span) for span in spans)
            yield rule(when, days, times + remark)


@lru_cache(maxsize=4096)
def behaviour(expression: str) -> int:
    """Equal for expressions that open and close at the same moments."""
    return hash(tuple((it.start, it.end, it.certain) for it in Hours(expression, Site(_ANY_COUNTRY)).spells(*_YEARS)))
