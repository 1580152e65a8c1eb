"""The search, against brute force on random timetables."""

import random
from datetime import datetime, timedelta
from itertools import accumulate, combinations, pairwise
from zoneinfo import ZoneInfo

import pytest

from actions.timetable.compiling import Call, ChangeRule, Route, Trip, compile_timetable
from actions.timetable.model import Timetable
from actions.timetable.routing import Place, Router, quickest_way
from actions.timetable.tables import Pattern
from shapes.hours.service_days import service_clock, service_moment
from shapes.locale import Locale

ZONE = ZoneInfo("Europe/Vienna")
STOPS = {name: (47 + number / 10, 11.0) for number, name in enumerate("abcdef")}  # too far apart to walk
DAYS = {"": range(7), "Sa": [5], "Su": [6], "Mo-Sa": range(6)}
SATURDAYS = [datetime(2026, *day, tzinfo=ZONE) for day in ((3, 7), (3, 28), (10, 24))]  # the clocks change after two


def timetable(routes, rules=(), positions=STOPS):
    return Timetable(*compile_timetable(routes, rules, positions), Locale("Valley", timezone=ZONE.key))


def drawn(rng):
    """Loops, overtaking, halts, nights, estimates, stops where one cannot get on or off, and rules for changes."""
    routes = []
    for line in map(str, range(rng.randint(2, 6))):
        stops = rng.choices(list(STOPS), k=rng.randint(2, 5))
        calls = [Call(n, stop, "", "", rng.random() < 0.9, rng.random() < 0.9) for n, stop in enumerate(stops, 1)]
        trips = []
        for _ in range(rng.randint(1, 4)):
            start = rng.choice([0, 23, 24, 25]) * 60 + rng.randrange(100)
            steps = accumulate((rng.choice([0, 1, 2, 3, 9]) for _ in range(2 * len(stops))), initial=start)
            clocks = [service_clock(60 * it) for it in steps]
            halts = (f"{'~' * (rng.random() < 0.1)}{clocks[2 * n]}/{clocks[2 * n + 1]}" for n in range(len(stops)))
            trips.append(Trip(" ".join(halts), rng.choice(list(DAYS))))
        routes.append(Route(Pattern(line, line, "bus"), calls, trips))
    rules = {tuple(rng.choices(list(STOPS), k=2)): rng.choice([None, 60, 900]) for _ in range(rng.randrange(6))}
    return routes, rules


def every_ride(routes, saturday):
    for day in (saturday.date() + timedelta(days=n) for n in range(-1, 3)):
        for route, trip in ((it, own) for it in routes for own in it.trips):
            halts = trip.times.split() if day.weekday() in DAYS[trip.days] else []
            times = [[service_moment(day, it, ZONE).timestamp() for it in halt.strip("~").split("/")] for halt in halts]
            for on, off in combinations(range(len(halts)), 2):
                if route.calls[on].picks_up and route.calls[off].drops_off:
                    ends = route.calls[on].stop, times[on][1], route.calls[off].stop, times[off][0]
                    yield *ends, halts[on].startswith("~"), halts[off].startswith("~")


def can_change(rules, before, after):
    least = rules.get((before[2], after[0]), 180 if before[2] == after[0] else None)
    return least is not None and before[3] + least <= after[1] and not before[5] and not after[4]


def every_journey(rides, rules, origin, goal):
    """As departure, arrival and number of rides."""
    reached = {(ride[1], ride) for ride in rides if ride[0] == origin}
    for count in (1, 2, 3):
        yield from ((departs, ride[3], count) for departs, ride in reached if ride[2] == goal)
        reached = {(departs, after) for departs, ride in reached for after in rides if can_change(rules, ride, after)}


@pytest.mark.parametrize("seed", range(6))
def test_it_finds_what_brute_force_does_and_only_real_rides(seed, monkeypatch):
    monkeypatch.setattr("actions.timetable.routing._LONG_WAIT", timedelta.max)
    rng, changes = random.Random(seed), 0
    for _ in range(40):
        (routes, rules), saturday = drawn(rng), rng.choice(SATURDAYS)
        table = timetable(routes, [ChangeRule(a, "", b, "", seconds) for (a, b), seconds in rules.items()])
        since = saturday + timedelta(hours=23, minutes=rng.randrange(120))
        until = since + timedelta(hours=rng.choice([1, 5, 25]))
        rides = [it for it in every_ride(routes, saturday) if since.timestamp() <= it[1] <= it[3] <= until.timestamp()]
        for origin, goal in (rng.sample(list(STOPS), 2) for _ in range(4)):
            router = Router(table, Place(STOPS[origin], [origin]), Place(STOPS[goal], [goal]), max_rides=3)
            possible = set(every_journey(rides, rules, origin, goal))
            earliest = min(possible, key=lambda it: (it[1], it[2], -it[0]), default=None)
            latest = min(possible, key=lambda it: (-it[0], it[2], it[1]), default=None)
            for found, best in ((router.leaving(since, until), earliest), (router.arriving(until, since), latest)):
                assert (found and (found.departs.timestamp(), found.arrives.timestamp(), len(found.rides))) == best
                legs = found.rides if found else []
                taken = [
                    (it.start, it.departs.timestamp(), it.end, it.arrives.timestamp(), *it.estimated) for it in legs
                ]
                assert set(taken) <= set(rides)
                assert all(can_change(rules, *pair) for pair in pairwise(taken))
                changes += len(taken) > 1
    assert changes > 10


def line(name, stops, *times):
    return Route(Pattern(name, name, "bus"), [Call(*it) for it in enumerate(stops, 1)], list(map(Trip, times)))


def told(connection):
    return [(leg.mode, leg.end, f"{leg.departs:%d %H:%M}", f"{leg.arrives:%H:%M}") for leg in connection.legs]


def test_the_quickest_way_walks_to_between_and_from_stops():
    positions = STOPS | {"b2": (47.102, 11.0)}
    table = timetable(
        [line("1", "ab", "10:00 10:20"), line("2", ["b2", "c"], "10:24 10:40", "10:25 10:41")], (), positions
    )
    assert told(quickest_way(table, (46.995, 11.0), (47.201, 11.0), SATURDAYS[0])) == [
        ("walk", "a", "07 09:50", "10:00"),
        ("bus", "b", "07 10:00", "10:20"),
        ("walk", "b2", "07 10:20", "10:24"),
        ("bus", "c", "07 10:25", "10:41"),
        ("walk", None, "07 10:41", "10:43"),
    ]


def test_the_quickest_way_is_a_walk_unless_a_bus_is_sooner():
    positions = {"a": (47.0, 11.0), "b": (47.02, 11.0)}
    table = timetable([line("1", "ab", "10:00 10:05")], (), positions)
    ways = (quickest_way(table, *positions.values(), SATURDAYS[0].replace(hour=9, minute=it)) for it in (0, 45))
    assert [len(it.rides) for it in ways] == [0, 1]
    assert told(quickest_way(timetable([]), *positions.values(), SATURDAYS[0])) == [("walk", None, "07 00:00", "00:38")]
    assert quickest_way(timetable([]), STOPS["a"], STOPS["b"], SATURDAYS[0]) is None


def test_nobody_waits_the_night_at_a_stop_if_the_morning_has_a_connection():
    table = timetable([line("1", "ab", "08:00 08:20", "20:00 20:20"), line("2", "bc", "07:00 07:20", "09:00 09:20")])
    router = Router(table, Place(None, ["a"]), Place(None, ["c"]))
    assert told(router.leaving(SATURDAYS[0].replace(hour=19)))[0] == ("bus", "b", "08 08:00", "08:20")


def test_times_count_from_noon_on_the_day_that_the_clocks_change():
    router = Router(timetable([line("1", "ab", "01:30 04:00")]), Place(None, ["a"]), Place(None, ["b"]))
    found = router.leaving(SATURDAYS[1].replace(hour=22))
    assert [it.isoformat() for it in (found.departs, found.arrives)] == [
        "2026-03-29T00:30:00+01:00",
        "2026-03-29T04:00:00+02:00",
    ]
