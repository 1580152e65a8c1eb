"""Dates the suppliers that an answer names."""

from collections.abc import Iterable
from datetime import datetime

from actions.request import Departures, Forecast, Journey, Request, Search
from actions.search.forecasts import forecasts_for
from bot.assistant import Assistant
from bot.tracker import Json
from gastgraph.serving.tools.results import Source
from shapes.hours import DAY

_SAMPLE = 50


def dated_sources(answer: Json, request: Request | None, assistant: Assistant) -> list[Source]:
    """A supplier is listed once for each of its deliveries. Where those are not known, its oldest one counts."""
    release, dated = assistant.release, []
    behind = release.sources(_records_behind(answer, request, assistant))
    oldest_first = sorted(release.manifest.sources, key=lambda it: it.as_of)
    for name in answer.get("sources", ()):
        own = [it for it in behind if it.supplier == name] or [it for it in oldest_first if it.supplier == name][:1]
        # What the office itself has corrected is as old as the release's data.
        deliveries = [(it.as_of, it.licence) for it in own] or [(oldest_first[-1].as_of, None)]
        for as_of, licence in dict.fromkeys((local_time(at, assistant), licence) for at, licence in deliveries):
            dated.append(Source(name=name, as_of=as_of, licence=licence))
    return dated


def local_time(moment: datetime, assistant: Assistant) -> str:
    return moment.astimezone(assistant.knowledge.zone).isoformat(timespec="seconds")


def _records_behind(answer: Json, request: Request | None, assistant: Assistant) -> Iterable[str]:
    knowledge = assistant.knowledge
    shown = [it["id"] for it in (*answer.get("items", ()), *answer.get("suggestions", ()))]
    match request:
        case Forecast():
            start, end = request.period or (knowledge.now(), knowledge.now() + DAY)
            return [it.id for it in forecasts_for([request.place], start, end, knowledge)]
        case Journey():
            lines = {it["line"] for it in answer.get("legs", ())}
            return [it.id for it in knowledge.timetable.labels.patterns if it.line in lines][:_SAMPLE]
        case Departures():
            return [it.id for _, it, _ in knowledge.timetable.departures(request.stop, request.start, 1)][:_SAMPLE]
        case Search() if not shown:
            things = [
                it for key in request.classes for it in knowledge.linker.inventory.things_of(key, knowledge.schema)
            ]
            return things[:: len(things) // _SAMPLE + 1]
    return shown
