"""The next departures from a stop, by its timetable."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta

from actions.answer import Answer
from actions.dialogue.turn import Turn
from actions.graph import hours, sparql
from actions.graph.reading import Cell, in_language
from actions.request import Departures
from actions.wording.cards import cards
from shapes.entities import Intent
from shapes.folding import fold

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
    coming = _coming(turn, query, request.start.replace(tzinfo=None, second=0, microsecond=0))
    if not coming:
        return Answer("unknown", turn.say("no_departures", name=name), sparql=query)
    lead = turn.say("last_departure" if request.last else "departures", name=name)
    goals = [f" {fold(it)} " for it in request.towards]
    bound_there = [it for it in coming if any(goal in f" {fold(it.headsign)} " for goal in goals)]
    missed = list(request.towards[:1]) if not bound_there else []
    lead = " ".join([*(turn.say("no_such_headsign", value=it) for it in missed), lead])
    coming = bound_there or coming
    if request.last:
        # The small hours still belong to the evening before.
        coming = [it for it in coming if it.at < datetime.combine(coming[0].at.date() + hours.DAY, time(3))][-1:]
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
        for at in _occurrences(departs, runs_on, start, turn.knowledge.locale.country)
    ]
    return sorted(found)


def _occurrences(departs: str, runs_on: str, start: datetime, country: str | None) -> Iterator[datetime]:
    hour, minute = map(int, departs.split(":")[:2])
    days = range(-1, DAYS_AHEAD + 1)  # yesterday's service runs on past midnight
    for midnight in (datetime.combine(start.date() + timedelta(days=n), time()) for n in days):
        at = midnight + timedelta(hours=hour, minutes=minute)
        if at >= start and (not runs_on or hours.is_open(runs_on, country, midnight, midnight + hours.DAY)):
            yield at
