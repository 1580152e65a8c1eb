"""The period that a figure is asked for. Guests look ahead, and so does their reader; operators mostly look back."""

import re
from calendar import monthrange
from collections.abc import Callable
from datetime import datetime, timedelta

from actions.parsing.cues import Cue
from actions.parsing.question import Question
from actions.quantities import Amount, Period, Quantity

Stretch = tuple[datetime, datetime]
Reader = Callable[[str, datetime], list[Quantity]]
_UNITS = ("day", "week", "month", "year")
_MAX_UNITS = 999


def period_of(
    question: Question, read: Reader, now: datetime, looks_back: bool, earlier: Stretch | None
) -> Stretch | None:
    about, text = question.about, question.message.text
    units = [(cue, name) for cue in question.matters for name in _UNITS if name in cue.names]
    for cue, unit in units:
        if earlier and any(not text[cue.end : it.start].strip() for it in about("before") if it.start >= cue.end):
            question.use_cues([cue, *about("before")])  # "And the month before?"
            end = _beginning(earlier[0].astimezone(now.tzinfo), unit)
            return _moved(end, unit, -1), end
    since = next(iter(about("since")), None)
    counted = (_counted_back(question, cue, unit, read, now) for cue, unit in units)
    stretch = next(filter(None, counted), None) or _named(question, read, now, looks_back or since is not None)
    if since and not stretch and (year := re.match(r"\s*((?:19|20)\d\d)\b", text[since.end :])):
        question.use_cues([Cue(since.end, since.end + year.end(), frozenset())])
        stretch = _beginning(now, "year").replace(year=int(year[1])), now
    return (stretch[0], max(now, stretch[0])) if stretch and since else stretch


def _counted_back(question: Question, cue: Cue, unit: str, read: Reader, now: datetime) -> Stretch | None:
    """ "This week", "last month", "the last 10 days", "two weeks ago"."""
    text, begun = question.message.text, _beginning(now, unit)
    word = "".join(text[: cue.start].split()[-1:])
    numbers = (it.value.low for it in read(word, now) if isinstance(it.value, Amount) and it.value.low)
    is_one = any(it.has("article") and it.text == word for it in question.pieces)
    count = next((min(int(it), _MAX_UNITS) for it in numbers), 1 if is_one else None)
    start = text.rindex(word, 0, cue.start) if count else cue.start
    for other in question.matters:
        gap = text[other.end : start] if other.end <= start else text[cue.end : other.start]
        if other is cue or gap.strip() or not (names := other.names & {"past", "last", "this", "ago"}):
            continue
        question.use_cues([Cue(min(other.start, start), max(other.end, cue.end), names)])
        if "this" in names:
            return begun, _moved(begun, unit, 1)
        if "last" in names and count is None:
            return _moved(begun, unit, -1), begun
        first = _moved(now, unit, -(count or 1))
        return (_beginning(first, "day") if "ago" in names else first), now
    return None


def _moved(moment: datetime, unit: str, count: int) -> datetime:
    if unit in ("day", "week"):
        return moment + timedelta(days=count * (7 if unit == "week" else 1))
    year, month = divmod(moment.year * 12 + moment.month - 1 + count * (12 if unit == "year" else 1), 12)
    return moment.replace(year, month + 1, min(moment.day, monthrange(year, month + 1)[1]))


def _beginning(moment: datetime, unit: str) -> datetime:
    day = moment.replace(hour=0, minute=0, second=0, microsecond=0)
    starts = {"week": day - timedelta(days=day.weekday()), "month": day.replace(day=1)}
    return (starts | {"year": day.replace(month=1, day=1)}).get(unit, day)


def _named(question: Question, read: Reader, now: datetime, looks_back: bool) -> Stretch | None:
    piece = next(iter(question.times), None)
    if not piece or not (period := piece.period):
        return None

    def at(clock: datetime) -> Period | None:
        return next((it.value for it in read(question.message.text, clock) if isinstance(it.value, Period)), None)

    if period.start > now and looks_back and not any("ahead" in cue.names for cue in question.matters):
        # Read a week earlier, "Monday" is the one just past. Read a year earlier, so is "January".
        earlier = (it for unit in ("week", "year") if (it := at(_moved(now, unit, -1))))
        period = next((it for it in earlier if it.start <= now), period)
    whole = at(_beginning(period.start, "month"))  # for a guest, "March" begins no earlier than today
    period = whole if whole and whole.end == period.end else period
    return period.start, period.end
