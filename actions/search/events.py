"""What decides whether an event is offered, beside its dates: its status, its series and its venue's hours."""

from collections.abc import Sequence
from datetime import datetime

from actions.graph import sparql
from actions.knowledge import Knowledge
from actions.request import Open
from actions.search.hours import at_site_of, hours_of
from shapes.events import CANCELLED, POSTPONED, SERIES, STATUS
from shapes.hours import DAY, Hours, is_valid


def called_off(thing: str, knowledge: Knowledge) -> str | None:
    """CANCELLED or POSTPONED, if any source says so."""
    stated = knowledge.graph.by_thing(sparql.values_of(STATUS)).get(thing, ())
    return next((it for it in (CANCELLED, POSTPONED) if it in stated), None)


def dates_of(thing: str, knowledge: Knowledge) -> tuple[datetime, datetime]:
    """An event without an end ends as it starts."""
    start = knowledge.graph.column("start")[thing]
    first, last = (datetime.fromisoformat(it[0]) for it in (start, knowledge.graph.column("end").get(thing, start)))
    return first.astimezone(knowledge.zone), last.astimezone(knowledge.zone)


def can_be_reached(thing: str, when: Open, knowledge: Knowledge) -> bool:
    """An event of several days keeps its own hours, or else its venue's. A concert may well begin after them."""
    start, end = dates_of(thing, knowledge)
    if end - start <= DAY or not (hours := daily_hours(thing, knowledge)):
        return True
    first, last = max(start, when.start, knowledge.now()), min(end, when.end)
    return bool(hours.spells(first.replace(tzinfo=None), last.replace(tzinfo=None)))


def daily_hours(thing: str, knowledge: Knowledge) -> Hours | None:
    notes = [it for it in knowledge.graph.column("hoursNote").get(thing, ()) if is_valid(it)]
    own = hours_of(thing, knowledge) or (at_site_of(thing, notes[0], knowledge) if notes else None)
    venues = (hours_of(it, knowledge) for it in knowledge.graph.column("venue").get(thing, ()))
    return own or next(filter(None, venues), None)


def next_of_each_series(things: Sequence[str], knowledge: Knowledge) -> list[str]:
    series = knowledge.graph.by_thing(sparql.values_of(SERIES))
    latest_first = sorted((it for it in things if it in series), key=lambda it: dates_of(it, knowledge), reverse=True)
    earliest = {series[it][0]: it for it in latest_first}
    return [it for it in things if it not in series or earliest[series[it][0]] == it]


def later_dates(thing: str, knowledge: Knowledge) -> list[datetime]:
    """The coming starts in its series that are not called off."""
    series = knowledge.graph.by_thing(sparql.values_of(SERIES))
    if thing not in series:
        return []
    after = max(dates_of(thing, knowledge)[0], knowledge.now())
    others = (it for it, own in series.items() if own == series[thing] and it in knowledge.things)
    starts = (dates_of(it, knowledge)[0] for it in others if not called_off(it, knowledge))
    return sorted(it for it in starts if it > after)
