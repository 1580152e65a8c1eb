"""What a whole column of dates shows, and a single cell does not."""

import re
from contextlib import suppress
from datetime import UTC, datetime, time

from kg_pipeline.formats.dates import read_datetime
from kg_pipeline.formats.repeats import split_series
from kg_pipeline.onboarding.fields import Field
from kg_pipeline.onboarding.vocabulary import compact
from kg_pipeline.onboarding.worksheet import Worksheet
from kg_pipeline.onboarding.yarrrml import call, quoted

_MIDNIGHT_UTC = r"[T ](?:00:00[:0.]*Z|(\d\d):(\d\d)[:0.]*[+]\1:?\2)"
_MIDNIGHT = re.compile(r"[T ]0?0:00")


def days_of(field: Field, sheet: Worksheet, options: list[str]) -> str:
    """The column's expression, without a time that no one meant and without a rule."""
    if has_rules(field):
        since = f"{datetime.now(UTC).year}-01-01"
        return call("seriesDays", field.expression, quoted(since), *options)
    if all(re.search(_MIDNIGHT_UTC, text) for text in field.counts) and not sheet.dataset.is_schema_org:
        sheet.unsure.append(f"Every time in {field.label} is midnight in UTC, so only the day is read.")
        return call("replacePattern", field.expression, quoted(_MIDNIGHT_UTC))
    return field.expression


def has_rules(field: Field) -> bool:
    return any(map(split_series, field.counts))


def ends_at_midnight(start: Field, end: Field) -> bool:
    """Whether 00:00 is the moment at which events end. If one ends so on the day it starts, it means "no time"."""
    days = []
    for row, (text, *_) in end.cells.items():
        if _MIDNIGHT.search(text) and row in start.cells:
            with suppress(ValueError):
                first, last = (
                    read_datetime(re.sub(r"Z$|[-+]\d\d:\d\d$", "", it)) for it in (start.cells[row][0], text)
                )
                days += [(last.date() - first.date()).days] if first.time() != time() else []
    return bool(days) and min(days) > 0


def period_column(sheet: Worksheet) -> Field | None:
    """One that gives the days in words, beside those of the start and the end."""
    taken = sheet.every(*sheet.matches)
    named = (it for it in sheet.fields if compact(it.title) in sheet.vocabulary.terms["periods"] and it not in taken)
    return next((it for it in named if it.share(re.compile(r"\d[./ ]").search) > 0.8), None)
