"""Ideas: things to do across classes, ranked, each with its reasons.

A search for ideas is a `Search` whose order holds `BY_FIT`. The shapes say which classes are ideas, what is usual for
each, and what an occasion asks for.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta

from actions.graph.reading import Point
from actions.knowledge import Knowledge
from actions.parsing.pieces import Party
from actions.request import HOURS, Condition, Flag, Open, Order, Search
from actions.search.daylight import Daylight
from actions.search.events import dates_of, next_of_each_series
from actions.search.forecasts import ForecastRecord, forecasts_for
from actions.search.running import Matches, find
from actions.search.suitability import HIGHLIGHT, Reason, Suitability, for_children
from actions.search.visiting import SHORTEST_VISIT, Stretch, Visiting
from shapes.model import Occasion

BY_FIT = Order(prop="@fit", descending=True)
_EVENING = "evening"
_WELL_RATED = 4
_FEW_DAYS = timedelta(days=4)  # a longer event can be seen on other days too
_FAR_METRES = 10_000
# Among ideas that fit equally and are equally sure to be open, these add up to the order.
_HIGHLIGHT, _PER_STAR, _USUAL_RATING, _AT_FAR, _ON_THAT_DAY, _AT_THAT_HOUR = 1.0, 0.6, 3.5, -1.5, 0.5, 0.7
_FREE = 0.8  # on a small budget
_PER_SAME_CLASS, _PER_SAME_FAMILY = -0.6, -0.1


@dataclass(frozen=True)
class Idea:
    thing: str
    reasons: tuple[Reason, ...]
    stretches: tuple[Stretch, ...] | None  # when it is open or takes place in the period; None if that is not known
    metres: float | None = None  # from what the search is near to, or else from the guest
    bad_weather: ForecastRecord | None = None  # the forecast that moved it up or down


@dataclass(frozen=True)
class IdeaMatches(Matches):
    ideas: Mapping[str, Idea] = field(default_factory=dict)


def ideas_for(
    knowledge: Knowledge,
    party: Party | None,
    wishes: Sequence[Condition],
    period: Open | None,
    language: str,
    guest: Point | None = None,
) -> list[Idea]:
    """The ranked ideas for this party, these wishes and this period, or else for the coming week.

    Each meets every wish, and none is known to be closed then. `wording.ideas.why` words its reasons.
    """
    children = for_children(party.ages) if party and party.children else []
    where = (*wishes, *children, *filter(None, [period]))
    search = Search(classes=idea_classes(knowledge), where=tuple(dict.fromkeys(where)), order=(BY_FIT,))
    found = find_ideas(search, knowledge, language, guest)
    return [found.ideas[it] for it in found.ids]


def is_for_ideas(search: Search | None) -> bool:
    return search is not None and BY_FIT in search.order


def idea_classes(knowledge: Knowledge) -> tuple[str, ...]:
    """The widest ones that the destination has, the richest first."""
    classes, counts = knowledge.schema.classes, knowledge.linker.inventory.counts
    widest = [key for key, it in classes.items() if it.idea and not any(classes[up].idea for up in it.lineage[1:])]
    widest.sort(key=lambda key: (key != "TouristAttraction", key))
    return tuple([key for key in widest if key in counts] or widest[:1] or ["TouristAttraction"])


def main_class(thing: str, knowledge: Knowledge) -> str:
    """Of several, the commonest kind of idea: a museum in a castle is a museum."""
    classes, counts = knowledge.schema.classes, knowledge.linker.inventory.counts
    return max(knowledge.things[thing].classes, key=lambda key: (bool(classes[key].idea), counts.get(key, 0)))


def judged_conditions(search: Search, knowledge: Knowledge) -> list[Condition]:
    """Those that the ranking applies itself, since a guess or unknown hours may meet them too."""
    suitability = Suitability(knowledge)
    return [it for it in search.where if isinstance(it, Open) or suitability.judges(it, search.classes)]


def find_ideas(search: Search, knowledge: Knowledge, language: str, guest: Point | None = None) -> IdeaMatches:
    judged, order = judged_conditions(search, knowledge), tuple(it for it in search.order if it != BY_FIT)
    plain = find(search.without(*judged).but(order=order, limit=None), knowledge, language, guest)
    metres = plain.metres
    if guest and not search.near:
        points = knowledge.graph.points
        metres = {it: guest.metres_to(points[it]) for it in plain.ids if it in points}
    ranking = _Ranking(search, judged, knowledge, is_located=bool(metres))
    ideas = {it: idea for it in plain.ids if (idea := ranking.idea(it, metres.get(it)))}
    things = next_of_each_series(list(ideas), knowledge)
    ids = (things if order else ranking.ranked([ideas[it] for it in things]))[: search.limit]
    query = f"{plain.sparql}\n# Then kept and ranked as ideas."
    return IdeaMatches(ids, query, plain.quotes, metres, ideas)


class _Ranking:
    def __init__(self, search: Search, wishes: Sequence[Condition], knowledge: Knowledge, is_located: bool) -> None:
        self._knowledge, self._wishes, self._suitability = knowledge, wishes, Suitability(knowledge)
        self._flags = [Reason(it.prop) for it in search.where if isinstance(it, Flag) and it not in wishes]
        self._period = next((it for it in wishes if isinstance(it, Open)), None)
        self._visiting = visiting = Visiting(self._period, knowledge)
        self._daylight = Daylight(knowledge)
        self._reach = (search.near and search.near.metres) or _FAR_METRES
        # A city's guests are taken to be in its middle, until they say where they are. A region has no such point.
        towns = (name for it in knowledge.linker.names.places for name in knowledge.things[it].names.values())
        self._middle = knowledge.graph.middle if not is_located and knowledge.locale.name in towns else None
        evening = knowledge.schema.occasions.get(_EVENING)
        dusk = evening.hours[0] if evening and evening.hours else 24
        hours = (visiting.end - visiting.start).total_seconds() / 3600
        self._is_evening = bool(self._period) and visiting.start.hour >= dusk and hours <= 12
        self._is_daytime = bool(self._period) and visiting.start.hour + hours <= dusk
        self._weather = next((it for it in knowledge.schema.occasions.values() if it.skies and it.wants), None)
        self._shelter = self._weather.wants if self._weather else None
        self._exposed = next(
            (it.opposite for it in knowledge.schema.occasions.values() if it.opposite and it.wants == self._shelter), ""
        )
        has_chosen = any(isinstance(it, Flag) and it.prop in (self._shelter, self._exposed) for it in wishes)
        self._wet = self._wet_places(self._weather) if self._weather and self._period and not has_chosen else {}

    def idea(self, thing: str, metres: float | None) -> Idea | None:
        knowledge, suitability = self._knowledge, self._suitability
        marks = {knowledge.schema.classes[key].idea for key in knowledge.things[thing].classes}
        if False in marks or (reasons := suitability.reasons(thing, self._wishes)) is None:
            return None
        stretches = self._visiting.stretches(thing)
        if stretches == [] or (stretches is None and self._is_unlikely_open(thing)) or self._is_dark(thing):
            return None
        wet = next((self._wet[it] for it in (thing, *knowledge.things[thing].places) if it in self._wet), None)
        reasons += filter(None, [suitability.flag(thing, self._shelter)] if wet and self._shelter else [])
        reasons += self._flags
        reasons += [Reason(HIGHLIGHT.prop)] if suitability.stated(thing, HIGHLIGHT.prop) else []
        reasons += [Reason("start")] if self._is_event(thing) else [Reason(HOURS)] if stretches else []
        reasons += [Reason("rating")] if (suitability.number(thing, "rating") or 0) >= _WELL_RATED else []
        return Idea(thing, tuple(dict.fromkeys(reasons)), tuple(stretches) if stretches else None, metres, wet)

    def ranked(self, ideas: Sequence[Idea]) -> list[str]:
        """Each further one of a kind counts for less, so that a list mixes kinds."""
        seen: Counter[tuple[object, ...]] = Counter()
        keys = {}
        for tier, score, thing in sorted(
            ((self._tier(it), self._score(it), it.thing) for it in ideas), key=lambda it: (it[0], -it[1])
        ):
            kind = main_class(thing, self._knowledge)
            family = self._knowledge.schema.family(kind)
            kinds = (tier, "class", family if self._is_event(thing) else kind), (tier, "family", family)
            keys[thing] = (tier, -score - _PER_SAME_CLASS * seen[kinds[0]] - _PER_SAME_FAMILY * seen[kinds[1]])
            seen.update(kinds)
        return sorted(keys, key=keys.__getitem__)

    def _tier(self, idea: Idea) -> tuple[int, ...]:
        """The lowest comes first: stated before guessed, sheltered before exposed, open before not known."""
        wished = {it.prop for it in self._wishes if isinstance(it, Flag)}
        guesses = sum(it.basis != "stated" and it.prop in wished for it in idea.reasons)
        is_exposed = idea.bad_weather and all(it.prop != self._shelter for it in idea.reasons)
        exposure = 1 + bool(self._suitability.flag(idea.thing, self._exposed)) if is_exposed else 0
        is_dated = self._period and self._period.grain == "day" and self._is_event(idea.thing)  # enough for a whole day
        return guesses, exposure, bool(self._period) and not (idea.stretches or is_dated)

    def _score(self, idea: Idea) -> float:
        suitability, thing = self._suitability, idea.thing
        rating = suitability.number(thing, "rating")
        score = _HIGHLIGHT * (Reason(HIGHLIGHT.prop) in idea.reasons) + _FREE * (Reason("freeEntry") in idea.reasons)
        score += _PER_STAR * (float(rating) - _USUAL_RATING) if rating else 0
        point, metres = self._knowledge.graph.points.get(thing), idea.metres
        if metres is None:
            metres = self._middle.metres_to(point) if self._middle and point else math.inf
        score += _AT_FAR * min(metres / self._reach, 1)
        if not self._period:
            is_today = idea.stretches and idea.stretches[0][0].date() == self._visiting.start.date()
            return score + _ON_THAT_DAY * bool(is_today)
        if self._is_event(thing):
            first, last = dates_of(thing, self._knowledge)
            return score + (_ON_THAT_DAY + _AT_THAT_HOUR * self._is_evening) * (last - first < _FEW_DAYS)
        if self._is_evening:
            score += _AT_THAT_HOUR * (
                suitability.is_usually(thing, _EVENING) - bool(suitability.flag(thing, self._exposed))
            )
        return score

    def _is_event(self, thing: str) -> bool:
        return thing in self._knowledge.graph.column("start")

    def _is_unlikely_open(self, thing: str) -> bool:
        """With its hours unknown, a museum is no idea for the evening, nor a nightclub for the morning."""
        is_for_evening = self._suitability.is_usually(thing, _EVENING)
        return self._is_daytime if is_for_evening else self._is_evening

    def _is_dark(self, thing: str) -> bool:
        start, end = self._visiting.start, self._visiting.end
        if not self._period or self._period.grain == "day" or not self._daylight.is_needed(thing):
            return False
        least = min(SHORTEST_VISIT, end - start)
        return all(last - first < least for first, last in self._daylight.within([(start, end)]))

    def _wet_places(self, weather: Occasion) -> dict[str, ForecastRecord]:
        """Where most forecasts for the period are bad."""
        knowledge, by_place = self._knowledge, defaultdict(list)
        places = sorted({it for own in knowledge.graph.column("forecastFor").values() for it in own})
        for forecast in forecasts_for(places, self._visiting.start, self._visiting.end, knowledge):
            by_place[forecast.place].append(forecast)
        bad = {
            place: [it for it in own if it.sky in weather.skies or (it.precipitation or 0) >= (weather.chance or 101)]
            for place, own in by_place.items()
        }
        return {place: own[0] for place, own in bad.items() if 2 * len(own) > len(by_place[place])}
