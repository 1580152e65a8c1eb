"""The timetable's part of a release: made from the served graph, and opened for answering."""

from collections import defaultdict
from datetime import datetime
from pathlib import Path

import numpy as np
from pydantic import TypeAdapter

from actions.graph import sparql
from actions.timetable.compiling import Call, ChangeRule, Route, Trip, compile_timetable
from actions.timetable.model import Timetable
from actions.timetable.tables import Arrays, Labels, Pattern
from kg_pipeline import inventory
from kg_pipeline.reader import Release

PART = "timetable"
_LABELS, _ARRAYS = "labels.json", "arrays.npz"
_CODEC = TypeAdapter(Labels)


def open_timetable(release: Release) -> Timetable:
    """A release from before there were trips has an empty one."""
    if PART not in release.manifest.parts:
        return Timetable(*compile_timetable([], [], {}), release.locale)
    folder = release.part(PART)
    with np.load(folder / _ARRAYS) as stored:
        return Timetable(_CODEC.validate_json((folder / _LABELS).read_bytes()), Arrays(**stored), release.locale)


def write_timetable(release: Release, now: datetime, folder: Path) -> None:
    """Needs the release's name index: a stop without a name cannot be told to a guest."""
    graph, named = _Columns(release, now), inventory.read_inventory(release.part(inventory.PART)).things
    routes = _routes(graph, set(named))
    stops = {call.stop for route in routes for call in route.calls}
    positions = {
        stop: (float(north), float(east))
        for stop in stops
        if (north := graph.one(stop, "latitude")) and (east := graph.one(stop, "longitude"))
    }
    labels, arrays = compile_timetable(routes, _rules(graph), positions)
    (folder / _LABELS).write_bytes(_CODEC.dump_json(labels))
    np.savez_compressed(folder / _ARRAYS, **arrays._asdict())


class _Columns:
    def __init__(self, release: Release, now: datetime) -> None:
        self._release, self._now = release, now
        self._read: dict[str, dict[str, list[str]]] = {}

    def all(self, key: str) -> dict[str, list[str]]:
        if key not in self._read:
            rows = self._release.select(sparql.column(self._release.schema.properties[key]), self._now)
            self._read[key] = {}
            for thing, value in sorted((thing.value, value.value) for thing, value in rows):
                self._read[key].setdefault(thing, []).append(value)
        return self._read[key]

    def one(self, thing: str, key: str) -> str:
        return self.all(key).get(thing, [""])[0]


def _routes(graph: _Columns, named: set[str]) -> list[Route]:
    one = graph.one
    calls: dict[str, list[Call]] = defaultdict(list)
    for call, (stop, *_) in graph.all("callsAt").items():
        if stop in named and (pattern := one(call, "tripPattern")) and (number := one(call, "callNumber")):
            headsign = one(call, "signedAs") or one(pattern, "headsign")
            served = one(call, "picksUp") != "false", one(call, "dropsOff") != "false"
            calls[pattern].append(Call(int(number), stop, one(call, "platformId"), headsign, *served))

    def trip(id: str) -> Trip:
        return Trip(one(id, "callTimes"), one(id, "runsOn"), one(id, "tripStarts"), int(one(id, "headway") or 0))

    return [
        Route(Pattern(id, one(id, "line"), one(id, "vehicle")), calls[id], list(map(trip, trips)))
        for id, trips in graph.all("trip").items()
    ]


def _rules(graph: _Columns) -> list[ChangeRule]:
    one, rules = graph.one, []
    for id, (stop, *_) in graph.all("changeFrom").items():
        is_possible, seconds = one(id, "changePossible") != "false", one(id, "changeSeconds")
        if seconds or not is_possible:
            ends = stop, one(id, "platformId"), one(id, "changeTo"), one(id, "toPlatformId")
            rules.append(ChangeRule(*ends, int(seconds) if is_possible else None))
    return rules
