"""The next departures from a stop, by its timetable."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time
from itertools import groupby

from actions.answer import Answer
from actions.dialogue.turn import Turn
from actions.graph import sparql
from actions.graph.reading import Cell, in_language
from actions.knowledge import Knowledge
from actions.request import Departures
from actions.wording.cards import cards
from actions.wording.journeys import journey_replies
from shapes.entities import Intent
from shapes.folding import fold
from shapes.hours import DAY, Hours, Site
from shapes.hours.service_days import NIGHT_ENDS, service_day, service_moment

SHOWN = 3
DAYS_AHEAD = 7
_COLUMNS = ("departs", "line", "runsOn", "headsign")


@dataclass(frozen=True, order=True)
class _Departure:
    at: datetime
    line: str
    headsign: str
    id: str


def departures(turn: Turn, request: Departures) -> Answer:
    knowledge, phrasing, stop = turn.knowledge, turn.phrasing, request.stop
    link = knowledge.schema.properties["stop"]
    name, now = phrasing.name(stop), knowledge.now()
    turn.state.focus, turn.state.on_focus, turn.state.topic = stop, True, Intent.DEPARTURES
    query = sparql.linked_records(link, [stop], [knowledge.schema.properties[key] for key in _COLUMNS])
    start = request.start.replace(second=0, microsecond=0)
    since = datetime.combine(start.date(), NIGHT_ENDS, knowledge.zone) if request.first else start
    coming = _coming(turn, query, since) or _by_trips(turn, stop, since)
    if not coming:
        return Answer("unknown", turn.say("no_departures", name=name), sparql=query)
    lead = turn.say("last_departure" if request.last else "departures", name=name)
    lead = journey_replies(phrasing).say("first_departure", name=name) if request.first else lead
    goals = [f" {fold(it)} " for it in request.towards]
    bound_there = [it for it in coming if any(goal in f" {fold(it.headsign)} " for goal in goals)]
    missed = list(request.towards[:1]) if not bound_there else []
    lead = " ".join([*(turn.say("no_such_headsign", value=it) for it in missed), lead])
    coming = bound_there or coming
    if request.last:
        # The small hours still belong to the evening before.
        night_ends = datetime.combine(coming[0].at.date() + DAY, NIGHT_ENDS, knowledge.zone)
        coming = [it for it in coming if it.at < night_ends][-1:]
    elif request.first:  # today's may have left
        firsts = (next(own) for _, own in groupby(coming, lambda it: service_day(it.at)))
        coming = [it for it in firsts if it.at >= start][:1] or coming[:1]
    lines = [
        turn.say(
            "departure" if it.line else "departure_no_line",
            when=phrasing.replies.moment(it.at, now.date()),
            line=it.line,
            headsign=it.headsign,
        )
        for it in coming[:SHOWN]
    ]
    sources = knowledge.graph.suppliers(it.id for it in coming[:SHOWN])
    return Answer(
        "facts",
        "\n".join([lead, *lines]),
        1,
        cards([stop], phrasing),
        understood=name,
        sparql=query,
        sources=sources,
        unapplied=missed,
    )


def _coming(turn: Turn, query: str, start: datetime) -> list[_Departure]:
    headsigns: dict[tuple[str, ...], list[Cell]] = defaultdict(list)
    for record, _, *cells, headsign in turn.knowledge.graph.rows(query):
        if headsign:
            headsigns[tuple(cell.value if cell else "" for cell in (record, *cells))].append(headsign)
    found = [
        _Departure(at, line, in_language(cells, turn.language)[0].value, id)
        for (id, departs, line, runs_on), cells in headsigns.items()
        for at in _occurrences(departs, runs_on, start, turn.knowledge)
    ]
    return sorted(found)


def _by_trips(turn: Turn, stop: str, start: datetime) -> list[_Departure]:
    """A large feed has no records of departures."""
    found = turn.knowledge.timetable.departures(stop, start, DAYS_AHEAD)
    return sorted({_Departure(at, pattern.line, headsign, pattern.id) for at, pattern, headsign in found})


def _occurrences(departs: str, runs_on: str, start: datetime, knowledge: Knowledge) -> Iterator[datetime]:
    service = Hours(runs_on or "24/7", Site(knowledge.locale.country))
    days = range(-1, DAYS_AHEAD + 1)  # yesterday's service runs on past midnight
    for midnight in (datetime.combine(start.date() + n * DAY, time()) for n in days):
        at = service_moment(midnight.date(), departs, knowledge.zone)
        if at.timestamp() >= start.timestamp() and service.is_open(midnight, midnight + DAY):
            yield at
