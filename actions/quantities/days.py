"""Works out which days a pattern's fields mean. A date that does not exist raises ValueError."""

from calendar import SATURDAY, SUNDAY, monthrange
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from actions.quantities.frames import Frame, MisreadingError

DAY = timedelta(days=1)
_WEEK_FIELDS = ("weeks", "weekends", "workdays")
_DAY_FIELDS = ("first", "last", "day", "month", "year", "easter", "weekday", "days", "months", *_WEEK_FIELDS)
_LEAP_YEAR_GAP = 8


class Days(NamedTuple):
    first: date
    last: date


def names_days(frame: Frame) -> bool:
    return frame.has_any(*_DAY_FIELDS)


def days_of(frame: Frame, today: date) -> Days:
    """Where the words leave it open, the next such days that are not over."""
    first, last = frame.part("first"), frame.part("last")
    if first and last:
        days = _range(first, last, today)
        if "adjacent" in frame and days.last - days.first != DAY:  # "6 and 9 May" leaves out two days
            raise MisreadingError
        return days
    days = _named(frame, today)
    match frame.text("edge"):
        case "until":
            days = Days(today, days.last)
        case "before":
            days = Days(today, days.first - DAY)
        case "after":
            days = Days(days.last + DAY, days.last + 7 * DAY)
    if days.last < days.first:
        raise ValueError("the days are over")
    return days


def _named(frame: Frame, today: date) -> Days:
    days = _unshifted(frame, today)
    if shift := frame.whole("shift"):
        day = (days.last if shift > 0 else days.first) + shift * DAY
        days = Days(day, day)
    if "its_week" in frame:
        monday = days.first - days.first.weekday() * DAY
        return Days(today if monday < today <= days.first else monday, monday + SUNDAY * DAY)
    if "week_from" in frame:
        return Days(days.first, days.first + 6 * DAY)
    match frame.text("its_weekend"):
        case "of":
            return _weekend(days.first)
        case "after":
            return _weekend(days.last + 2 * DAY)
        case "before":
            return _weekend(days.first - 7 * DAY)
    return days


def _weekend(day: date) -> Days:
    saturday = day + (SATURDAY - day.weekday()) * DAY
    return Days(saturday, saturday + DAY)


def _unshifted(frame: Frame, today: date) -> Days:
    if "nth" in frame:
        days = _nth_in_month(frame, today)
        return days if days.last >= today else _nth_in_month(frame, date(today.year + 1, 1, 1))
    if frame.has_any("day", "easter"):
        dates = list(_dates(frame, today))
        if not dates:
            raise ValueError("no such date")
        return next((days for days in dates if days.last >= today), dates[-1])
    if "weekday" in frame:
        return _lasting(_weekday(frame, today), frame)
    if "days" in frame:
        return _lasting(today + frame.whole("days") * DAY, frame)
    days = _week(frame, today) if frame.has_any(*_WEEK_FIELDS) else _months(frame, today)
    return Days(today, days.last) if days.first < today <= days.last else days


def _nth_in_month(frame: Frame, today: date) -> Days:
    """Such as the second Saturday or, without a weekday, the last seven days."""
    month, nth = _months(frame, today), frame.whole("nth")
    first = month.first + 7 * (nth - 1) * DAY if nth > 0 else month.last + (7 * nth + 1) * DAY
    first += (frame.whole("weekday", first.weekday()) - first.weekday()) % 7 * DAY
    if not month.first <= first <= month.last:
        raise ValueError("the month has no such day")
    return _lasting(first, frame)


def _lasting(first: date, frame: Frame) -> Days:
    return Days(first, first + (frame.whole("length", 1) - 1) * DAY)


def _dates(frame: Frame, today: date) -> Iterator[Days]:
    """The dates that fit, in order, from a little before today."""
    years = [_year(frame)] if "year" in frame else range(today.year - 1, today.year + _LEAP_YEAR_GAP + 1)
    for year in years:
        if "easter" in frame:
            yield _lasting(_easter(year) + frame.whole("easter") * DAY, frame)
            continue
        for month in [frame.whole("month")] if "month" in frame else range(1, 13):
            with suppress(ValueError):
                yield _lasting(date(year, month, frame.whole("day")), frame)


def _year(frame: Frame) -> int:
    year = frame.whole("year")
    return year + 2000 if year < 100 else year


def _weekday(frame: Frame, today: date) -> date:
    ahead = frame.whole("weekday") - today.weekday()
    if "weeks" in frame:
        return today + (7 * frame.whole("weeks") + ahead) * DAY
    return today + (ahead % 7 or (7 if "not_today" in frame else 0)) * DAY


def _week(frame: Frame, today: date) -> Days:
    monday = today - today.weekday() * DAY
    if "weekends" not in frame:
        first, last = frame.whole("from_weekday"), frame.whole("to_weekday", SUNDAY)
        monday += 7 * frame.whole("weeks", today.weekday() > last) * DAY
        return Days(monday + first * DAY, monday + last * DAY)
    # Until Thursday, "next weekend" is the coming one.
    skipped = max(frame.whole("weekends") - (today.weekday() < SATURDAY - 1), 0)
    return _weekend(monday + 7 * skipped * DAY)


def _months(frame: Frame, today: date) -> Days:
    if "months" in frame:
        year, index = divmod(today.year * 12 + today.month - 1 + frame.whole("months"), 12)
        month = index + 1
    elif "month" in frame:
        month = frame.whole("month")
        is_over = (month, frame.whole("to_day", 31)) < (today.month, today.day)
        year = _year(frame) if "year" in frame else today.year + is_over
    else:
        return Days(date(_year(frame), 1, 1), date(_year(frame), 12, 31))
    last_day = frame.whole("to_day", monthrange(year, month)[1])
    return Days(date(year, month, frame.whole("from_day", 1)), date(year, month, last_day))


def _range(first: Frame, last: Frame, today: date) -> Days:
    if "day" in first and last.has_any("day", "month") and not first.has_any("year", "shift"):
        # The end carries the month and year ("3 to 9 February"), so the start is sought backwards from it.
        if "month" in first and "month" not in last:
            last = last.inheriting(first, "month") if last.whole("day") >= first.whole("day") else last
        if "month" in last or "month" not in first:
            end = _named(last, today).last
            return Days(_latest(first, end), end)
    start = _named(first, today).first
    counts_from_today = last.has_any("days", "weeks", "months", "weekends", "shift")
    end = _named(last, today if counts_from_today else start + DAY * ("weekday" in last and "day" not in last)).last
    if end < start:
        raise ValueError("the range ends before it starts")
    return Days(start, end)


def _latest(frame: Frame, end: date) -> date:
    """The last date up to `end` with the frame's day, and its month if it has one."""
    day = frame.whole("day")
    if "month" in frame:
        month = frame.whole("month")
        return date(end.year - ((month, day) > (end.month, end.day)), month, day)
    return (end if day <= end.day else end.replace(day=1) - DAY).replace(day=day)


def _easter(year: int) -> date:
    """Western Easter Sunday, by Gauss's formula in Lichtenberg's form."""
    century, cycle = year // 100, year % 19
    leap_shift = (3 * century + 3) // 4
    moon = (19 * cycle + 15 + leap_shift - (8 * century + 13) // 25) % 30
    full_moon = date(year, 3, 21) + (moon - (moon + cycle // 11) // 29) * DAY
    return full_moon + (7 - full_moon.isoweekday() % 7) * DAY
