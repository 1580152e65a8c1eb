"""Plans on a drawn region, checked against the numbers that it was drawn from."""

import math
import random
from datetime import date, datetime, time, timedelta

import pytest

from actions.graph.reading import Point
from actions.request import DayPlan, Flag, ForPart, OneOf, Visit
from actions.search.day_plans import plan_day
from bot.assistant import Assistant
from kg_pipeline.reader import open_release
from tests.actions.test_timetable_search import line, timetable
from tests.support.borrowing import service_with_model_of
from tests.support.demo import NOW, Guest

WEEKDAYS = ("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")
KINDS = ("Museum", "Church", "Zoo", "MovieTheater", "Restaurant", "Restaurant", "CafeOrCoffeeShop", "Event")
STOPS = {"a": (46.5, 11.3), "b": (46.56, 11.3), "c": (46.62, 11.3)}  # too far apart to walk
RIDE = 15  # minutes from stop to stop
TRIPS = {"abc": range(7 * 60 + 10, 21 * 60, 90), "cba": range(7 * 60 + 40, 22 * 60, 120)}  # their first departures
NOTED = """
:mill a schema:Museum ; schema:name "Old Mill" ; gg:hoursNote "Closed until 12 April" .
:wings a schema:Museum ; schema:name "Flying Boat Museum" .
:gala a schema:Event ; schema:name "Harp Gala" ; schema:startDate "2026-03-07T20:00:00+01:00"^^xsd:dateTime ;
    schema:eventStatus schema:EventPostponed ; gg:hoursNote "Postponed to 13 March" .
:drovers a schema:Hotel ; schema:name "Drovers Arms" ; gg:price 110 ; gg:priceNote "Double: 110; Single: 75" .
:heron a schema:Hotel ; schema:name "Heron Lodge" ; gg:price 95 .
"""


def drawn(number, rng):
    north, east = rng.choice(list(STOPS.values()))
    thing = {
        "name": f"Spot {number}",
        "kind": rng.choice(KINDS),
        "point": (round(north + rng.uniform(-0.012, 0.012), 5), round(east + rng.uniform(-0.02, 0.02), 5)),
        "wheelchair": rng.random() < 0.5,
    }
    if thing["kind"] == "Event":
        start = NOW.replace(hour=rng.randrange(9, 21)) + timedelta(days=rng.randrange(7))
        return thing | {"dates": (start, start + timedelta(minutes=rng.choice([45, 120, 360])))}
    edges = sorted(rng.sample(range(7, 24), rng.choice([2, 4])))
    hours = {"days": sorted(rng.sample(range(7), 5)), "hours": list(zip(edges[::2], edges[1::2], strict=True))}
    return thing | (hours if rng.random() < 0.8 else {})


RANDOM = random.Random(4)
THINGS = {it["name"]: it for it in (drawn(number, RANDOM) for number in range(70))}


def turtle(thing):
    facts = [
        f"a schema:{thing['kind']}",
        f'schema:name "{thing["name"]}"',
        f"gg:wheelchair {thing['wheelchair']}".lower(),
    ]
    facts += [f"schema:latitude {thing['point'][0]}", f"schema:longitude {thing['point'][1]}"]
    for key, moment in zip(("start", "end"), thing.get("dates", ()), strict=False):
        facts.append(f'schema:{key}Date "{moment.isoformat()}"^^xsd:dateTime')
    if "hours" in thing:
        spans = ",".join(f"{first:02}:00-{last:02}:00" for first, last in thing["hours"])
        facts.append(f'schema:openingHours "{",".join(WEEKDAYS[it] for it in thing["days"])} {spans}"')
    return f":{thing['name'].replace(' ', '')} {' ; '.join(facts)} .\n"


@pytest.fixture(scope="module")
def region(trilingual, tmp_path_factory):
    feed = "".join(map(turtle, THINGS.values())) + NOTED
    with service_with_model_of(trilingual, tmp_path_factory.mktemp("region"), feed) as service:
        yield service


@pytest.fixture(scope="module")
def knowledge(region):
    known = Assistant(open_release(region.destination.state), lambda: NOW).knowledge
    routes = [
        line(
            stops, stops, *(" ".join("{:02}:{:02}".format(*divmod(it + n * RIDE, 60)) for n in range(3)) for it in own)
        )
        for stops, own in TRIPS.items()
    ]
    known.timetable = timetable(routes, (), STOPS)
    return known


def walking(start, end):
    """In minutes, at 60 m of straight line each, with a margin for the earth's radius."""
    north, east = (end[0] - start[0]), (end[1] - start[1]) * math.cos(math.radians(start[0]))
    return math.hypot(north, east) * 111_000 / 60


def earliest_arrival(start, end, free):
    """On foot or by any one bus, in minutes since midnight."""
    arrivals = [free + walking(start, end)]
    for stops, departures in TRIPS.items():
        for first, last in ((0, 1), (0, 2), (1, 2)):
            at_stop = free + walking(start, STOPS[stops[first]])
            caught = (it for it in departures if it + first * RIDE >= at_stop)
            arrivals += [it + last * RIDE + walking(STOPS[stops[last]], end) for it in caught]
    return min(arrivals)


def is_open(thing, starts, ends):
    if "dates" in thing:
        return thing["dates"][0] <= starts and ends <= thing["dates"][1]
    midnight = starts.replace(hour=0, minute=0)
    spans = ((midnight + timedelta(hours=first), midnight + timedelta(hours=last)) for first, last in thing["hours"])
    return starts.weekday() in thing["days"] and any(first <= starts and ends <= last for first, last in spans)


def checked(plan, origin, knowledge):
    stops = plan_day(plan, knowledge, "en", origin, None).stops
    midnight = datetime.combine(plan.day, time(), NOW.tzinfo)
    here, free = origin, max(NOW, datetime.combine(plan.day, plan.start or time(), NOW.tzinfo))
    for stop in stops:
        thing = THINGS[knowledge.things[stop.option.thing].name("en")]
        since, until = ((it - midnight).total_seconds() / 60 for it in (free, stop.starts))
        assert free <= stop.starts < stop.ends
        assert not here or earliest_arrival(here, thing["point"], since) <= until
        assert not stop.way or (free <= stop.way.departs and stop.way.arrives <= stop.starts)
        assert stop.option.has_hours == ("hours" in thing or "dates" in thing)
        assert not stop.option.has_hours or is_open(thing, stop.starts, stop.ends)
        assert thing["wheelchair"] or not plan.where or not stop.option.meets_wishes
        assert not plan.end or stop.ends <= datetime.combine(plan.day, plan.end, NOW.tzinfo)
        here, free = thing["point"], stop.ends
    things = [it.option.thing for it in stops]
    assert len(set(things) - set(plan.avoiding)) == len(things)
    return stops


def test_each_stop_is_open_for_its_whole_time_and_can_be_reached(knowledge):
    rng, stops, placed = random.Random(1), [], sorted(knowledge.graph.points, key=knowledge.ranks.get)
    for _ in range(60):
        origin = rng.choice([None, *(Point(*it) for it in STOPS.values())])
        plan = DayPlan(
            day=date(2026, 3, rng.randrange(4, 11)),
            start=rng.choice([None, time(8), time(10, 40), time(13)]),
            end=rng.choice([None, None, time(17), time(20, 30)]),
            where=rng.choice([(), (Flag(prop="wheelchair"),)]),
            including=tuple(ForPart(of=OneOf(things=(it,))) for it in rng.sample(placed, rng.randrange(3))),
        )
        first = checked(plan, origin, knowledge)
        kept = [Visit(part=it.part, thing=it.option.thing) for it in first]
        gone = [kept.pop(rng.randrange(len(kept))).thing] if kept else []
        stops += [*first, *checked(plan.but(keeping=tuple(kept), avoiding=tuple(gone)), origin, knowledge)]
    assert len(stops) > 250
    assert sum(bool(it.way and it.way.rides) for it in stops) > 20
    assert 0 < sum(not it.option.has_hours for it in stops) < len(stops) / 3


def test_unknown_hours_come_only_after_known_ones_and_are_said(region):
    guest, seen = Guest(region), []
    answer = guest("plan Saturday afternoon", lat=46.5, lon=11.3)
    while "nothing else" not in answer["lead"]:
        [stop] = answer["items"]
        seen.append("opening hours not known" in stop["details"])
        assert seen[-1] == ({"hours", "dates"}.isdisjoint(THINGS[stop["name"]]))
        answer = guest("something else for the afternoon", lat=46.5, lon=11.3)
    assert seen == sorted(seen)
    assert set(seen) == {False, True}


@pytest.mark.parametrize(
    ("message", "said", "unsaid"),
    [
        ("tell me about the Old Mill", "Closed until 12 April", "open"),
        ("when is the Harp Gala?", "Postponed to 13 March", "no new date"),
        ("how much is a single room at the Drovers Arms?", "Single: 75", "start at"),
        ("how much is a single room at Heron Lodge?", "may be for another room", "start at"),
        ("boat trips", "no list of boat trips", "Flying Boat"),
    ],
)
def test_a_note_is_told_and_no_other_price_or_thing_stands_in(region, message, said, unsaid):
    text = Guest(region)(message)["text"]
    assert said in text
    assert unsaid not in text.replace("opening hours", "")
