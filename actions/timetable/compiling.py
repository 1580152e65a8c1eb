"""Turns the graph's patterns, calls and trips into arrays."""

from array import array
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from actions.timetable.tables import ALIGHTS, BOARDS, ESTIMATED, Arrays, Ints, Labels, Pattern
from actions.timetable.walking import Position, metres_from, walk_seconds
from shapes.distances import METRES_PER_DEGREE, metres_between
from shapes.hours.service_days import CHANGE_SECONDS, service_seconds

MAX_CHANGE_METRES = 400
_SPARE_SECONDS = 60  # after a walk to another stop
Key = TypeVar("Key", bound=Hashable)


class Call(NamedTuple):
    number: int  # from 1. Some may be missing, such as that of a hidden stop
    stop: str
    platform: str = ""
    headsign: str = ""
    picks_up: bool = True
    drops_off: bool = True


class Trip(NamedTuple):
    times: str
    days: str = ""
    starts: str = ""
    headway: int = 0


@dataclass(frozen=True)
class Route:
    pattern: Pattern
    calls: Sequence[Call]
    trips: Sequence[Trip]


class ChangeRule(NamedTuple):
    stop: str
    platform: str  # empty for all of the stop's
    to_stop: str
    to_platform: str
    seconds: int | None  # None where there is no change; 0 where the next vehicle waits


def compile_timetable(
    routes: Iterable[Route], rules: Iterable[ChangeRule], positions: Mapping[str, Position]
) -> tuple[Labels, Arrays]:
    platforms: dict[tuple[str, str], int] = {}
    headsigns: dict[str, int] = {}
    services: dict[str, int] = {}
    patterns: dict[Pattern, int] = {}
    by_call, by_trip, first_call = array("i"), array("i"), [0]
    for route in routes:
        for trip in route.trips:
            for run in _runs(trip, sorted(route.calls)):
                for call, arrives, departs, flags in run:
                    platform = _number(platforms, (call.stop, call.platform))
                    by_call.extend((platform, arrives, departs, flags, _number(headsigns, call.headsign)))
                by_trip.extend((_number(patterns, route.pattern), _number(services, trip.days), trip.headway))
                first_call.append(first_call[-1] + len(run))
    stops: dict[str, int] = {}
    stop_of = np.array([_number(stops, stop) for stop, _ in platforms], np.int32)
    points = np.array([positions.get(stop, (np.nan, np.nan)) for stop in stops], np.float64).reshape(-1, 2)
    changes = _changes(platforms, _neighbours(list(stops), points), rules, positions)
    calls, trips = _columns(by_call, 5), _columns(by_trip, 3)
    arrays = Arrays(
        points, stop_of, calls[0], calls[1], calls[2], calls[3].astype(np.uint8), calls[4],
        np.array(first_call, np.int32), trips[0], trips[1], trips[2], changes,
    )  # fmt: skip
    return Labels(list(stops), list(patterns), list(headsigns), list(services)), arrays


def _number(numbers: dict[Key, int], key: Key) -> int:
    return numbers.setdefault(key, len(numbers))


def _columns(rows: "array[int]", width: int) -> Ints:
    return np.array(rows, np.int32).reshape(-1, width).T.copy()


def _runs(trip: Trip, calls: Sequence[Call]) -> Iterator[list[tuple[Call, int, int, int]]]:
    """None where its times do not fit the calls, or run backwards."""
    written = trip.times.split()
    halts = (it.lstrip("~").split("/") for it in written)
    times = [(service_seconds(halt[0]), service_seconds(halt[-1])) for halt in halts]
    if len(calls) < 2 or calls[-1].number > len(times) or any(a.number == b.number for a, b in pairwise(calls)):
        return
    if any(a > b for a, b in pairwise(seconds for halt in times for seconds in halt)):
        return
    flags = [
        BOARDS * (call.picks_up and call.number < len(times))
        + ALIGHTS * (call.drops_off and call.number > 1)
        + ESTIMATED * written[call.number - 1].startswith("~")
        for call in calls
    ]
    for shift in [service_seconds(start) - times[0][1] for start in trip.starts.split()] or [0]:
        yield [
            (call, times[call.number - 1][0] + shift, times[call.number - 1][1] + shift, own)
            for call, own in zip(calls, flags, strict=True)
        ]


def _neighbours(stops: Sequence[str], points: NDArray[np.float64]) -> Iterator[tuple[str, str, float]]:
    """Each stop with itself, and with those that are a short walk away."""
    order = np.argsort(points[:, 0])
    latitudes, reach = points[order, 0], MAX_CHANGE_METRES / METRES_PER_DEGREE
    for number, (north, east) in enumerate(points.tolist()):
        yield stops[number], stops[number], 0
        band = order[np.searchsorted(latitudes, north - reach) : np.searchsorted(latitudes, north + reach)]
        metres = metres_from((north, east), points[band])
        is_near = (metres <= MAX_CHANGE_METRES) & (band != number)
        yield from ((stops[number], stops[it], own) for it, own in zip(band[is_near], metres[is_near], strict=True))


def _changes(
    platforms: Mapping[tuple[str, str], int],
    neighbours: Iterable[tuple[str, str, float]],
    rules: Iterable[ChangeRule],
    positions: Mapping[str, Position],
) -> Ints:
    named: dict[tuple[str, str], set[int]] = defaultdict(set)
    for (stop, platform), number in platforms.items():
        named[stop, platform].add(number)
        named[stop, ""].add(number)
    seconds: dict[tuple[int, int], int | None] = {}
    for stop, other, metres in neighbours:
        usual = max(CHANGE_SECONDS, walk_seconds(metres) + _SPARE_SECONDS)
        seconds |= dict.fromkeys(product(named[stop, ""], named[other, ""]), usual)
    # The rule for a platform comes after that for its station, and the stricter after the laxer.
    for rule in sorted(
        rules, key=lambda it: (bool(it.platform) + bool(it.to_platform), it.seconds is None, it.seconds)
    ):
        least = rule.seconds
        if least == 0 and rule.stop in positions and rule.to_stop in positions:
            least = walk_seconds(metres_between(positions[rule.stop], positions[rule.to_stop]))
        pairs = product(named[rule.stop, rule.platform], named[rule.to_stop, rule.to_platform])
        seconds |= dict.fromkeys(pairs, least)
    return np.array(sorted((*pair, it) for pair, it in seconds.items() if it is not None), np.int32).reshape(-1, 3)
