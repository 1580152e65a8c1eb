"""Works out a period from a pattern's fields. A time that does not exist raises ValueError."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from actions.quantities.days import DAY, days_of, names_days
from actions.quantities.frames import Frame
from actions.quantities.values import Clock, Period, elapsed

# Times of day are minutes since midnight, and pass 24 hours where the evening runs into the next date.
_HOUR = 60
_HALF_DAY = 12 * _HOUR
_FULL_DAY = 24 * _HOUR
_DAWN = 5 * _HOUR


def period_of(frame: Frame, now: datetime) -> Period:
    now = now.replace(second=0, microsecond=0)
    if (minutes := frame.number("minutes")) is not None:
        then = elapsed(now, timedelta(minutes=round(minutes)))
        return Period(now, then, "part") if "from_now" in frame and minutes >= 1 else Period.instant(then)
    today = now.date()
    first, last = days_of(frame, today) if names_days(frame) else (today, today)
    if not frame.has_any("at", "since", "till", "part_start"):
        return Period(_moment(first, 0, now), _moment(last + DAY, 0, now), "day")
    period = _on_day(frame, first, now)
    if period.end <= now and (first < last or not names_days(frame)):
        period = _on_day(frame, first + DAY, now)
    elif period.end <= now and "weekday" in frame and not frame.has_any("day", "weeks"):
        period = _on_day(frame, first + 7 * DAY, now)
    return replace(period, clock=_clock(frame))


def _clock(frame: Frame) -> Clock | None:
    """Read as on another day, so that it does not depend on the time now."""
    at, since, till = frame.part("at"), frame.part("since"), frame.part("till")
    if at:
        named = _wall_time(_time_of_day(at, frame, None))
        return Clock(named, named)
    if since and till:
        start, end = _between(since, till, frame)
        return Clock(_wall_time(start), _closing_time(end))
    if since:
        return Clock(_wall_time(_time_of_day(since, frame, None)), None, "strict" in frame)
    if till:
        return Clock(None, _closing_time(_time_of_day(till, frame, None)), "strict" in frame)
    return None


def _wall_time(minutes: int) -> time:
    return time(*divmod(minutes % _FULL_DAY, _HOUR))


def _closing_time(minutes: int) -> time:
    """Midnight as an upper end must compare as later than every other time."""
    return _wall_time(minutes) if minutes % _FULL_DAY else time.max


def _moment(day: date, minutes: int, now: datetime) -> datetime:
    wall_clock = datetime.combine(day, time(), now.tzinfo) + timedelta(minutes=minutes)
    return elapsed(wall_clock, timedelta())  # moves a time that the clocks skip to one that exists


def _on_day(frame: Frame, day: date, now: datetime) -> Period:
    passed = now.hour * _HOUR + now.minute if day == now.date() else None
    if at := frame.part("at"):
        return Period.instant(_moment(day, _time_of_day(at, frame, passed), now))
    start, end = _stretch(frame, passed)
    opens, closes = _moment(day, start, now), _moment(day, end, now)
    if closes <= opens:
        raise ValueError("the clocks skip this stretch")
    return Period(opens, closes, "part")


def _stretch(frame: Frame, passed: int | None) -> tuple[int, int]:
    start, end = frame.whole("part_start") * _HOUR, frame.whole("part_end", 24) * _HOUR
    since, till = frame.part("since"), frame.part("till")
    if since and till:
        return _between(since, till, frame)
    if since:
        start = _time_of_day(since, frame, passed)
        return start, end if start < end else (_FULL_DAY if start < _FULL_DAY else _FULL_DAY + _DAWN)
    if till:
        end = _time_of_day(till, frame, passed)
        if end < _DAWN and (passed is None or passed >= end):  # "until 2am" closes the evening
            end += _FULL_DAY
        start = start if start < end else 0
        if passed is not None and start < passed < end:
            start = passed
    return start, end


def _between(since: Frame, till: Frame, frame: Frame) -> tuple[int, int]:
    start = _time_of_day(since, frame, None)
    if "half" in till and "half" not in since:  # "6 to 8pm"
        end = _readings(till)[0]
        start = min(_readings(since), key=lambda minutes: (end - minutes - 1) % _FULL_DAY)
    return start, start + min((minutes - start - 1) % _FULL_DAY + 1 for minutes in _readings(till))


def _readings(clock: Frame) -> list[int]:
    """The one or two times of day that a clock time can mean."""
    hour, minute = clock.whole("hour"), clock.whole("minute")
    if hour * _HOUR + minute > _FULL_DAY or minute >= _HOUR:
        raise ValueError("no such time")
    minutes = hour * _HOUR + minute - clock.whole("minutes_to")
    if "half" in clock and hour <= 12:
        return [minutes % _HALF_DAY + (_HALF_DAY if clock.text("half") == "pm" else 0)]
    return [minutes, minutes + _HALF_DAY] if "earliest" in clock and 1 <= hour <= 12 else [minutes]


def _time_of_day(clock: Frame, frame: Frame, passed: int | None) -> int:
    readings = _readings(clock)
    if "part_start" in frame:
        middle = (frame.whole("part_start") + frame.whole("part_end")) * _HOUR // 2
        candidates = [*readings, readings[0] + _FULL_DAY]
        return min(candidates, key=lambda minutes: abs(minutes - middle))
    early, late = readings[0], readings[-1]
    too_early = clock.whole("hour") < clock.whole("earliest")
    if passed is None:
        return late if too_early else early
    if early >= passed:
        return early
    return late if too_early or ("spoken" in clock and late >= passed) else early
