"""Periods that lie in the past, on the destination's calendar."""

from datetime import date, datetime, timedelta

from babel.dates import format_date

from actions.answers.figures.scope import Scope


def day(scope: Scope, moment: datetime) -> date:
    return moment.astimezone(scope.turn.knowledge.zone).date()


def days(scope: Scope, *moments: datetime) -> str:
    """ "1 February 2026 – 4 March 2026", or one date."""
    pattern, locale = scope.words.say("format.date_with_year"), scope.words.say("locale")
    return " – ".join(dict.fromkeys(format_date(day(scope, it), pattern, locale=locale) for it in moments))


def last_moment(end: datetime, now: datetime) -> datetime:
    """A period's end is no part of it, but the present is."""
    return now if end >= now else end - timedelta(microseconds=1)


def period_or_last(scope: Scope, default: timedelta) -> tuple[datetime, datetime]:
    """Its first and last moment."""
    now = scope.turn.knowledge.now()
    start, end = scope.figure.period or (now - default, now)
    return start, last_moment(end, now)
