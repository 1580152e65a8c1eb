"""What is only worth a visit by daylight, and when that is."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, time

from actions.knowledge import Knowledge
from actions.search.hours import at_site_of, hours_of
from actions.search.suitability import Suitability
from actions.search.visiting import Stretch
from shapes.hours import DAY

INDOOR, OUTDOOR = "indoor", "outdoor"
_DEAD_OF_NIGHT = time(3), time(4)


class Daylight:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge, self._suitability = knowledge, Suitability(knowledge)
        self._by_day: dict[date, list[Stretch]] = {}

    def is_needed(self, thing: str) -> bool:
        """Outdoors and not floodlit. A sight that never shuts, such as a bridge, is taken to be outdoors."""
        knowledge, suitability = self._knowledge, self._suitability
        if thing in knowledge.graph.column("start") or suitability.flag(thing, INDOOR):
            return False
        if suitability.stated(thing, "floodlit"):
            return False
        return bool(suitability.flag(thing, OUTDOOR)) or self._never_shuts(thing)

    def within(self, stretches: Sequence[Stretch]) -> tuple[Stretch, ...]:
        days = {start.date() + n * DAY for start, end in stretches for n in range((end.date() - start.date()).days + 1)}
        return within(stretches, [it for day in sorted(days) for it in self._of_day(day)])

    def _never_shuts(self, thing: str) -> bool:
        knowledge = self._knowledge
        is_idea = all(knowledge.schema.classes[key].idea for key in knowledge.things[thing].classes)
        hours, today = hours_of(thing, knowledge), knowledge.now().date()
        if not (is_idea and hours) or self._suitability.is_usually(thing, "evening"):
            return False
        return bool(hours.spells(*(datetime.combine(today, it) for it in _DEAD_OF_NIGHT)))

    def _of_day(self, day: date) -> list[Stretch]:
        if day not in self._by_day:
            spells, zone = at_site_of("", "sunrise-sunset", self._knowledge).of_day(day), self._knowledge.zone
            self._by_day[day] = [(it.start.replace(tzinfo=zone), it.end.replace(tzinfo=zone)) for it in spells]
        return self._by_day[day]


def within(stretches: Iterable[Stretch], bounds: Sequence[Stretch]) -> tuple[Stretch, ...]:
    cut = ((max(start, first), min(end, last)) for start, end in stretches for first, last in bounds)
    return tuple((start, end) for start, end in cut if start < end)
