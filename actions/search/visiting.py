"""When, within a period, a place or event can be visited."""

from datetime import datetime, time, timedelta

from actions.knowledge import Knowledge
from actions.request import Open
from actions.search import events
from actions.search.hours import hours_of
from shapes.hours import DAY, Hours

Stretch = tuple[datetime, datetime]
SHORTEST_VISIT = timedelta(minutes=45)
_SOON = timedelta(hours=2)  # an event that starts within it is one for "now"
_COMING_DAYS = 7 * DAY  # the period where none is named, and how far a live report speaks for the season
_DAY_BEGINS = time(6)  # what ends before it belongs to the night before


class Visiting:
    def __init__(self, period: Open | None, knowledge: Knowledge) -> None:
        self._knowledge, self._now = knowledge, knowledge.now().replace(second=0, microsecond=0)
        self._is_instant = bool(period and period.grain == "instant")
        start, end = (period.start, period.end) if period else (self._now, self._now + _COMING_DAYS)
        start, end = start.astimezone(knowledge.zone), end.astimezone(knowledge.zone)
        if period and period.grain == "day":
            start = max(start, datetime.combine(start.date(), _DAY_BEGINS, knowledge.zone))
        self.start, self.end = max(start, self._now), start + SHORTEST_VISIT if self._is_instant else end
        self._running, self._snow = knowledge.graph.column("running"), knowledge.graph.column("snowDepth")
        self._by_hours: dict[tuple[Hours, datetime, datetime], list[Stretch] | None] = {}

    def stretches(self, thing: str) -> list[Stretch] | None:
        """Empty if it is closed, over, called off or out of season; None if its hours are not known."""
        knowledge = self._knowledge
        if self.start >= self.end:
            return []
        if thing in knowledge.graph.column("start"):
            return self._of_event(thing)
        hours, is_stopped = hours_of(thing, knowledge), "false" in self._running.get(thing, ())
        # A report of "closed" holds for today. After that the hours count, if there are any.
        tomorrow = datetime.combine(self._now.date() + DAY, time(), knowledge.zone)
        if hours:
            return self._within(hours, max(self.start, tomorrow) if is_stopped else self.start, self.end)
        is_seasonal = any(knowledge.schema.classes[key].seasonal for key in knowledge.things[thing].classes)
        is_reported = thing in self._running or any(float(it) > 0 for it in self._snow.get(thing, ()))
        is_in_season = not is_seasonal or (is_reported and self.start - self._now < _COMING_DAYS)
        return None if is_in_season and not is_stopped else []

    def _of_event(self, thing: str) -> list[Stretch] | None:
        start, end = events.dates_of(thing, self._knowledge)
        if events.called_off(thing, self._knowledge):
            return []
        if end - start > DAY:
            first, last = max(start, self.start), min(end, self.end)
            if hours := events.daily_hours(thing, self._knowledge):
                return self._within(hours, first, last)
            return None if first < last else []
        if self.start <= start < (self.start + _SOON if self._is_instant else self.end):
            return [(start, end)]
        is_going_on = start < self.start and end - self.start >= SHORTEST_VISIT
        return [(self.start, min(end, self.end))] if is_going_on else []

    def _within(self, hours: Hours, start: datetime, end: datetime) -> list[Stretch] | None:
        if (hours, start, end) not in self._by_hours:
            zone, least = self._knowledge.zone, min(SHORTEST_VISIT, self.end - self.start)
            spells = hours.spells(start.replace(tzinfo=None), end.replace(tzinfo=None)) if start < end else []
            spells = [it for it in spells if it.end - it.start >= least]
            certain = [(it.start.replace(tzinfo=zone), it.end.replace(tzinfo=zone)) for it in spells if it.certain]
            self._by_hours[hours, start, end] = None if spells and not certain else certain  # "on request"
        return self._by_hours[hours, start, end]
