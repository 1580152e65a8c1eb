"""Brings a source's statements on time to the forms that are served: one text of hours, and one event per date."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any

import icalendar

from kg_pipeline.formats.calendars.recurrence import Horizon, Occurrence, first_date
from kg_pipeline.formats.schema_org.hours import specified_hours
from kg_pipeline.formats.schema_org.schedules import SCHEDULE, recurrence_of, schedules_of
from kg_pipeline.ingest.timing import TIMING
from kg_pipeline.terms import END, HOURS, KEY, SAME_AS, START, Triple, is_literal, literal, text_of
from shapes.events import RECURRENCE, SERIES
from shapes.namespaces import SCHEMA, local_name

_SCHEDULE, _RECURRENCE, _SERIES = f"<{SCHEMA}{SCHEDULE}>", f"<{RECURRENCE}>", f"<{SERIES}>"
# If all dates shared these, they would be merged again.
_OF_THE_SERIES = {_SCHEDULE, _RECURRENCE, *START, *END, *SAME_AS, f"<{SCHEMA}sameAs>", f"<{SCHEMA}identifier>"}

_Graph = dict[str, dict[str, list[str]]]


def with_plain_times(triples: set[Triple], horizon: Horizon, report: Callable[[str, str], None]) -> set[Triple]:
    """`report` is told each event that is left out, and why."""
    subjects = {subject for subject, predicate, _ in triples if predicate in TIMING}
    if not subjects:
        return triples
    graph: _Graph = defaultdict(lambda: defaultdict(list))
    for subject, predicate, value in sorted(triples):
        graph[subject][predicate].append(value)
    triples, dates = set(triples), {}
    for subject in sorted(subjects):
        node = _node(subject, graph)
        if hours := specified_hours(node):
            triples -= {(subject, HOURS[0], it) for it in graph[subject][HOURS[0]]}
            triples.add((subject, HOURS[0], literal(hours)))
        rules = [*map(text_of, graph[subject][_RECURRENCE]), *(recurrence_of(it, node) for it in schedules_of(node))]
        if rules:
            try:
                dates[subject] = _dates(rules, horizon)
            except ValueError as error:
                dates[subject] = {}
                report(subject[1:-1], f"It is left out, as its schedule cannot be read: {error}")
    schedules = {it for subject in dates for it in graph[subject][_SCHEDULE]}
    kept = {it for triple in triples if triple[0] not in schedules for it in _for_each_date(triple, dates)}
    return kept | {it for subject, own in dates.items() for it in _dated(subject, own)}


def _node(subject: str, graph: _Graph, depth: int = 1) -> dict[str, Any]:
    node = {}
    for predicate, terms in graph.get(subject, {}).items():
        is_part = depth and predicate in TIMING
        values = [_node(it, graph, 0) if is_part and not is_literal(it) else text_of(it) for it in terms]
        node[local_name(predicate[1:-1])] = values[0] if len(values) == 1 else values
    return node


def _dates(rules: list[str], horizon: Horizon) -> dict[str, Occurrence]:
    """By stamp."""
    found = {it.start.isoformat(): it for rule in rules for it in horizon.occurrences([_event(rule)], horizon.zone.key)}
    by_day = defaultdict(list)
    for start, occurrence in found.items():
        by_day[start[:10]].append(occurrence)
    return {day if len(own) == 1 else f"{it.start:%Y-%m-%dT%H%M}": it for day, own in by_day.items() for it in own}


def _event(rule: str) -> icalendar.Event:
    event = icalendar.Event.from_ical(f"BEGIN:VEVENT\nUID:series\n{rule}\nEND:VEVENT".encode())
    if not isinstance(event, icalendar.Event) or event.errors or "DTSTART" not in event:
        raise ValueError(" ".join(rule.split())[:200])
    if isinstance(repeats := event.get("RRULE"), icalendar.vRecur):
        # A season may begin on a day that is none of the event's, and iCalendar would count that day in.
        event.DTSTART = first_date(icalendar.vRecur({**repeats, "INTERVAL": [1]}), event.start)
    return event


def _iri(subject: str, stamp: str) -> str:
    return f"{subject[:-1]}/{stamp}>"


def _for_each_date(triple: Triple, dates: dict[str, dict[str, Occurrence]]) -> Iterator[Triple]:
    subject, predicate, value = triple
    if subject in dates:
        for stamp in dates[subject] if predicate not in _OF_THE_SERIES else ():
            yield _iri(subject, stamp), predicate, literal(f"{text_of(value)}/{stamp}") if predicate in KEY else value
    elif value in dates:
        yield from ((subject, predicate, _iri(value, stamp)) for stamp in dates[value])
    else:
        yield triple


def _dated(subject: str, occurrences: dict[str, Occurrence]) -> Iterator[Triple]:
    for stamp, occurrence in occurrences.items():
        values = {_SERIES: subject[1:-1], START[0]: occurrence.start.isoformat()}
        values |= {END[0]: occurrence.end.isoformat()} if occurrence.end else {}
        yield from ((_iri(subject, stamp), predicate, literal(text)) for predicate, text in values.items())
