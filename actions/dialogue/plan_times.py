"""The day, the parts and the hours of a plan, as a message sets or changes them."""

from datetime import date, datetime, time, timedelta

from actions.dialogue.turn import Turn
from actions.parsing.pieces import Piece, Tag
from actions.parsing.plan import PlanReading
from actions.quantities import Period
from actions.request import DayPlan
from actions.search.stops import parts_of, slots_of
from shapes.hours import DAY

_MAX_DAYS = 31
_STEP = 15  # minutes
_SHIFT = timedelta(hours=1)
_BEFORE_DEPARTURE = timedelta(hours=1)  # left for the way to the guest's train
_EARLIEST_HOUR = 6  # nobody's day starts or ends "at 5" in the morning


def named_days(turn: Turn, reading: PlanReading) -> tuple[date, date | None] | None:
    """The first day, and the last if there are several."""
    now = turn.knowledge.now()
    for piece in turn.question.times:
        if piece.period and not piece.negated and (piece.period.grain == "day" or _names_day(turn, reading, piece)):
            first, last = piece.period.start.date(), (piece.period.end - timedelta(seconds=1)).date()
            if piece.period.grain == "day" or piece.period.end - piece.period.start > DAY:
                turn.question.use(piece)
                return max(first, min(last, now.date())), last if last > max(first, now.date()) else None
            return first, None
    return None


def with_day_count(turn: Turn, reading: PlanReading, plan: DayPlan) -> DayPlan:
    """ "Plan three days"."""
    for piece in turn.question.of(Tag.AMOUNT):
        is_days = any(piece.start <= it.start <= piece.end + 1 for it in reading.said("days"))
        if piece.amount and (is_days or piece.amount.unit == "night") and (count := int(piece.amount.low or 0)):
            turn.question.use(piece)
            return plan.but(last_day=plan.day + (min(count, _MAX_DAYS) - 1) * DAY if count > 1 else None)
    return plan


def _at_midnight(turn: Turn, piece: Piece, day: date) -> Period | None:
    read = turn.knowledge.quantities.read(piece.text, turn.language, datetime.combine(day, time(), turn.knowledge.zone))
    return next((it.value for it in read if isinstance(it.value, Period)), None)


def _names_day(turn: Turn, reading: PlanReading, piece: Piece) -> bool:
    """ "For lunch" and "from 10" fall on whichever day they are said."""
    if any(piece.overlaps(it.start, it.end) for it in reading.said("today")):
        return True
    days = [turn.knowledge.now().date() + n * DAY for n in (1, 2)]
    return any((period := _at_midnight(turn, piece, it)) and period.start.date() != it for it in days)


def with_hours(turn: Turn, reading: PlanReading, plan: DayPlan) -> DayPlan:
    """ "From 10", "until 5 pm". The hour of one stop, as in "lunch at 1", is not applied."""
    for piece in (it for it in turn.question.times if it.period and it not in turn.question.used):
        period = (None if _names_day(turn, reading, piece) else _at_midnight(turn, piece, plan.day)) or piece.period
        if not period or not (period.clock or period.grain == "instant"):
            turn.question.use(*[piece] * (not period or period.grain != "day"))
            continue
        is_of_day = reading.follows(piece, "start", "until") or reading.head == (piece.start, piece.end)
        if reading.part_beside(piece) and not is_of_day:
            continue
        low, high = (period.clock.low, period.clock.high) if period.clock else (period.start.time(),) * 2
        if low and low == high and _is_departure(reading, piece):
            high = (datetime.combine(plan.day, low) - _BEFORE_DEPARTURE).time()
            low = None
        elif low == high:
            low, high = (None, high) if reading.follows(piece, "until") else (low, None)
        turn.question.use(piece)
        plan = plan.but(start=_by_day(low) or plan.start, end=_by_day(high) or plan.end)
    return plan


def _is_departure(reading: PlanReading, piece: Piece) -> bool:
    start, end = reading.clause(piece)
    return any(start <= it.start < min(end, piece.start) for it in reading.said("departing"))


def _by_day(clock: time | None) -> time | None:
    return clock.replace(hour=clock.hour + 12) if clock and 0 < clock.hour < _EARLIEST_HOUR else clock


def shifted(turn: Turn, reading: PlanReading, plan: DayPlan, sets_off: datetime | None) -> DayPlan:
    """ "Start later", "half an hour earlier"."""
    if not sets_off or not reading.said("later", "earlier"):
        return plan
    amounts = [it for it in turn.question.of(Tag.AMOUNT) if it.amount and it.amount.unit == "minute"][:1]
    turn.question.use(*amounts)
    shift = next((timedelta(minutes=min(int(it.amount.low or 0), 720)) for it in amounts if it.amount), _SHIFT)
    moved = sets_off.astimezone(turn.knowledge.zone) + (shift if reading.said("later") else -shift)
    moved += timedelta(minutes=round(moved.minute / _STEP) * _STEP - moved.minute)
    return plan.but(start=moved.time()) if moved.date() == plan.day else plan


def with_parts(turn: Turn, reading: PlanReading, plan: DayPlan, is_new: bool) -> DayPlan:
    """A new plan is for the parts that it names alone. A wish for a part, and a later message, add theirs."""
    known = turn.knowledge.schema.day_parts
    named = [(cue, key) for cue, key in reading.parts if key in known]
    refused = {key for cue, key in named if reading.follows(cue, "drop") and not reading.has_wish_beside(cue)}
    alone = {key for cue, key in named if not (known[key].is_meal or reading.has_wish_beside(cue))} - refused
    alone = alone or _parts_of_period(turn, reading, plan)
    is_narrowed = (is_new or reading.said("only")) and alone
    parts = alone if is_narrowed else {it.key for it in parts_of(plan, turn.knowledge)}
    if reading.said("whole_day") and not is_narrowed:
        parts |= {it.key for it in parts_of(plan.but(parts=()), turn.knowledge)}
    parts = (parts | {key for _, key in named}) - refused
    return plan.but(parts=tuple(key for key in known if key in parts))


def _parts_of_period(turn: Turn, reading: PlanReading, plan: DayPlan) -> set[str]:
    """For one word that holds the day and its part."""
    found = set()
    for piece in (it for it in turn.question.times if not any(it.overlaps(c.start, c.end) for c, _ in reading.parts)):
        if (period := piece.period) and period.grain == "part" and not period.clock:
            midnight = datetime.combine(period.start.date(), time(), turn.knowledge.zone)
            parts = (it for it in parts_of(plan.but(parts=()), turn.knowledge) if not it.is_meal)
            found |= {it.key for it in parts if period.start <= midnight + it.last_start <= period.end}
    return found


def on_next_possible_day(turn: Turn, plan: DayPlan) -> DayPlan:
    """For a plan that names no day."""
    if slots_of(plan, turn.knowledge):
        return plan
    return plan.but(day=plan.day + DAY, last_day=plan.last_day and plan.last_day + DAY)
