"""The opening hours of a release's things."""

from datetime import datetime

from actions.knowledge import Knowledge
from actions.request import Open
from shapes.hours import Hours, Site
from shapes.hours.syntax import FOR_GOOD


def hours_of(thing: str, knowledge: Knowledge) -> Hours | None:
    stated = knowledge.graph.column("hours").get(thing)
    return at_site_of(thing, stated[0], knowledge) if stated else None


def is_closed_for_good(thing: str, knowledge: Knowledge) -> bool:
    return FOR_GOOD in knowledge.graph.column("hours").get(thing, ())


def closed_for_good(knowledge: Knowledge) -> frozenset[str]:
    graph = knowledge.graph
    return graph.derived(FOR_GOOD, lambda: frozenset(k for k, own in graph.column("hours").items() if FOR_GOOD in own))


def at_site_of(thing: str, expression: str, knowledge: Knowledge) -> Hours:
    """A position is given only where the sun matters, so that things with the same hours share their results."""
    locale = knowledge.locale
    hours = Hours(expression, Site(locale.country, locale.timezone))
    if not hours.follows_sun:
        return hours
    points = knowledge.graph.points
    places = [thing, *(knowledge.things[thing].places if thing in knowledge.things else ())]
    position = next((points[it] for it in places if it in points), None) or knowledge.graph.middle
    return Hours(expression, Site(locale.country, locale.timezone, position))


def hours_fit(hours: Hours, when: Open, wanted: bool, now: datetime) -> bool:
    start = now if when.start < now < when.end else when.start
    first, last = start.replace(tzinfo=None), when.end.replace(tzinfo=None)
    # "On request" is neither open nor closed.
    return hours.is_open(first, last) if wanted else not hours.spells(first, last)
