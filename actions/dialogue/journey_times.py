"""When a journey is to be made."""

from datetime import date, datetime, time
from typing import NamedTuple

from actions.dialogue.turn import Turn
from actions.parsing.journey import JourneyReading
from actions.quantities import Period, Quantity
from actions.request import Journey, Timing
from shapes.hours import DAY
from shapes.hours.service_days import NIGHT_ENDS, service_day

_NOON = time(12)


class When(NamedTuple):
    timing: Timing
    at: datetime | None
    used: tuple[Quantity, ...] = ()


def when_of(turn: Turn, reading: JourneyReading, earlier: Journey | None) -> When:
    """What the message leaves open stays as it was in the `earlier` journey."""
    zone, now = turn.knowledge.zone, turn.knowledge.now()
    timing, at = (earlier.timing, earlier.at and earlier.at.astimezone(zone)) if earlier else ("leave", None)
    dated = next((it for it in reading.times if _period(it).grain == "day"), None)
    timed = next((it for it in reading.times if _period(it).grain != "day"), None)
    day = _period(dated).start.date() if dated else at.date() if at else None
    used = tuple(filter(None, (dated, timed)))
    edge: Timing | None = "last" if reading.said("last") else "first" if reading.said("first") else None
    if timed:
        period = _on_day(turn, reading, timed, day)
        return When(*_timed(reading, timed, period, edge, timing), used)
    if edge or (dated and timing in ("first", "last")):
        return When(edge or timing, datetime.combine(day, _NOON, zone) if day else None, used)
    if day and dated and (at is None or at.time() == NIGHT_ENDS):
        return When("leave", None if day == now.date() else datetime.combine(day, NIGHT_ENDS, zone), used)
    if day and dated and at:
        return When(timing, datetime.combine(day, at.time(), zone), used)
    return When(timing, at)


def _timed(
    reading: JourneyReading, said: Quantity, period: Period, edge: Timing | None, earlier: Timing
) -> tuple[Timing, datetime]:
    before = [it for it in reading.said("arrive", "leave", "being") if it.start < said.start]
    cues = max(before, key=lambda it: it.end).names if before else frozenset()
    is_only_time = len([it for it in reading.times if _period(it).grain != "day"]) == 1
    leaves = "leave" in cues and not reading.is_appointment
    arrives = not leaves and bool(cues or reading.is_appointment or (is_only_time and reading.said("arrive")))
    if period.clock and period.clock.low is None:  # "by nine"
        return "leave_by" if leaves or (edge == "last" and not arrives) else "arrive", period.end
    if edge == "last" and not arrives:
        is_evening = period.grain == "part" and period.end.date() > period.start.date()
        latest = period.start if period.grain == "instant" else period.end
        return (
            ("last", datetime.combine(service_day(period.start), _NOON, period.start.tzinfo))
            if is_evening
            else ("leave_by", latest)
        )
    if period.grain == "instant":
        return "arrive" if arrives or (earlier == "arrive" and period.clock and not leaves) else "leave", period.start
    return (
        ("arrive", period.end)
        if arrives and not (period.clock and period.clock.high is None)
        else ("leave", period.start)
    )


def _on_day(turn: Turn, reading: JourneyReading, said: Quantity, day: date | None) -> Period:
    """A time of day with no day of its own belongs to the day that was named apart from it, or earlier."""
    knowledge, words = turn.knowledge, reading.text[said.start : said.end]

    def read_on(own: date) -> Period | None:
        found = knowledge.quantities.read(words, turn.language, datetime.combine(own, time(), knowledge.zone))
        return next((it.value for it in found if isinstance(it.value, Period) and it.value.start.date() == own), None)

    period = _period(said)
    is_from_now = period.grain == "instant" and not period.clock
    if not day or day == knowledge.now().date() or is_from_now:
        return period
    if any(said.start <= it.start < said.end for it in reading.said("today")):
        return period
    return (read_on(day + DAY) and read_on(day)) or period


def _period(quantity: Quantity) -> Period:
    assert isinstance(quantity.value, Period)
    return quantity.value
