"""From a GTFS feed to the timetable of a release, and what the bot says without one."""

from dataclasses import replace
from functools import partial

import pytest

from actions.request import End, Journey
from actions.timetable import storage
from actions.timetable.planning import plan_journey
from actions.timetable.routing import Place
from bot.assistant import Assistant
from bot.conversations import Conversation
from bot.tracker import answer_in
from gastgraph.curating import Desk, Signature, correct
from gastgraph.lifecycle.releases import roll_back
from gastgraph.storage.record_location import load_destination
from kg_pipeline import inventory
from kg_pipeline.history.decisions import Verb
from kg_pipeline.reader import Release, open_release
from tests.support.demo import NOW
from tests.support.destinations import Valley
from tests.support.inns import configure

FEED = {
    "stops": """stop_id,stop_name,stop_lat,stop_lon,location_type,parent_station
a,Alm,47.0,11,,
b,Bach,47.1,11,,
hub,Hub,47.4,11,1,
h1,Hub 1,47.4,11,0,hub
h2,Hub 2,47.4,11,0,hub
d,Dorf,47.5,11,,
e,Eck,47.6,11,,""",
    "routes": "route_id,route_short_name,route_type\nbus,7,3\nrail,R,2",
    "trips": "route_id,service_id,trip_id\nbus,all,up\nrail,all,soon\nrail,all,later\nbus,all,shuttle\nbus,all,night",
    "stop_times": """trip_id,arrival_time,departure_time,stop_id,stop_sequence,pickup_type,drop_off_type
up,11:00:00,11:00:00,a,1,,
up,,,b,2,,
up,11:40:00,11:45:00,h1,3,,
up,11:50:00,11:50:00,e,4,,1
soon,11:44:00,11:44:00,h2,1,,
soon,11:54:00,11:54:00,d,2,,
later,12:44:00,12:44:00,h2,1,,
later,12:54:00,12:54:00,d,2,,
shuttle,0:00:00,0:00:00,d,1,,
shuttle,0:10:00,0:10:00,e,2,,
night,23:50:00,23:50:00,e,1,,
night,00:20:00,00:20:00,a,2,,""",
    "frequencies": "trip_id,start_time,end_time,headway_secs\nshuttle,14:00:00,16:00:00,1800",
    "calendar": "service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date\n"
    "all,1,1,1,1,1,1,1,20260301,20260331",
    "calendar_dates": "service_id,date,exception_type\nall,20260305,2",
}
TRANSFERS = "from_stop_id,to_stop_id,transfer_type,min_transfer_time\n"


def add_timetable(candidate):
    for part, write in ((inventory.PART, inventory.write_inventory), (storage.PART, storage.write_timetable)):
        candidate.add_part(part, candidate.graph_digest, partial(write, candidate.release, NOW), label=part)


def built(valley, changes=(), **settings):
    for name, text in (FEED | dict(changes)).items():
        valley.write(f"feed/{name}.txt", text)
    valley.source("buses", gtfs={"feed": "feed", **settings})
    valley.build(extend=add_timetable, accept_shrink=["buses"])
    return valley


def planned(state, origin, goal, at=NOW):
    release = open_release(state)
    table = storage.open_timetable(release)
    ends = (Place(None, [release.resolve(f"urn:gastgraph:gtfs:buses/{it}")]) for it in (origin, goal))
    return plan_journey(table, Journey(origin=End(), goal=End(), at=at), *ends, NOW)


def told(*question):
    found = planned(*question).connection
    return found and ", ".join(f"{it.mode} {it.departs:%d %H:%M}-{it.arrives:%H:%M}" for it in found.legs)


@pytest.fixture(scope="module")
def valley(tmp_path_factory):
    return built(Valley(tmp_path_factory.mktemp("gtfs")), max_departures=2)


@pytest.mark.parametrize(
    ("origin", "goal", "expected"),
    [
        ("a", "d", "bus 04 11:00-11:40, train 04 11:44-11:54"),
        ("b", "hub", "bus 04 11:10-11:40"),  # a blank time, by distance
        ("hub", "e", "train 04 12:44-12:54, bus 04 14:00-14:10"),  # nobody gets off the 11:45
        ("e", "a", "bus 04 23:50-00:20"),
    ],
)
def test_a_feeds_trips_are_ridden(valley, origin, goal, expected):
    assert told(valley.state, origin, goal) == expected


def test_estimates_and_headways_are_marked(valley):
    assert planned(valley.state, "b", "hub").connection.legs[0].estimated == (True, False)
    assert planned(valley.state, "d", "e").connection.legs[0].headway == 30


def test_a_day_off_and_a_day_outside_the_calendar(valley):
    assert told(valley.state, "a", "hub", NOW.replace(day=5)) == "bus 06 11:00-11:40"
    assert planned(valley.state, "a", "hub", NOW.replace(day=5)).is_next_best
    outside = planned(valley.state, "a", "hub", NOW.replace(month=4, day=1))
    assert (outside.is_covered, outside.connection) == (False, None)


def test_past_the_limit_departures_come_from_the_trips(valley):
    release = open_release(valley.state)
    found = storage.open_timetable(release).departures(release.resolve("urn:gastgraph:gtfs:buses/hub"), NOW, 1)
    assert valley.values("?v a gg:Departure") == []
    assert sorted(f"{at:%H:%M} {sign}" for at, _, sign in found) == ["11:44 Dorf", "11:45 Eck", "12:44 Dorf"]


@pytest.mark.parametrize(
    ("rules", "expected"),
    [("hub,hub,2.0,600.0", "12:54"), ("hub,hub,2,600\nh1,h2,1,", "11:54"), ("h1,h2,3,", None), ("h2,h1,3,", "11:54")],
)
def test_rules_for_changes_hold(tmp_path, rules, expected):
    found = told(built(Valley(tmp_path), {"transfers": TRANSFERS + rules}).state, "a", "d")
    assert (found and found[-5:]) == expected


def test_a_rollback_brings_the_old_times_back_but_not_a_hidden_stop(tmp_path):
    valley = built(Valley(tmp_path))
    correct(Desk(valley.destination), Verb.HIDE, "urn:gastgraph:gtfs:buses/b", [], Signature("curator"))
    valley.build(extend=add_timetable)
    built(valley, {"stop_times": FEED["stop_times"].replace("11:00:00", "10:30:00")})
    assert (told(valley.state, "a", "hub"), told(valley.state, "b", "hub")) == ("bus 04 10:30-11:40", None)
    roll_back(valley.destination)
    assert (told(valley.state, "a", "hub"), told(valley.state, "b", "hub")) == ("bus 04 11:00-11:40", None)


def test_a_view_has_the_rides_between_its_own_stops(tmp_path):
    valley = built(Valley(tmp_path))
    configure(valley, views={"north": {"classes": "Stop", "area": {"box": [47.3, 10, 48, 12]}}})
    valley.build(extend=add_timetable)
    state = load_destination(valley.folder, "north").state
    assert (told(state, "hub", "d"), told(state, "a", "d")) == ("train 04 11:44-11:54", None)


def test_a_release_without_trips_says_so_with_the_distance_and_a_map(demo):
    manifest = open_release(demo.state).manifest
    earlier = replace(manifest, parts={name: it for name, it in manifest.parts.items() if name != storage.PART})
    assistant = Assistant(Release(demo.state, earlier, demo.state / "overlay.json"), lambda: NOW)
    far, bus = (
        answer_in(assistant.respond(Conversation("guest"), text, {})[0])
        for text in ("how do I get from Lumach to St. Valrin?", "next bus from Lumach Marktplatz to St. Valrin")
    )
    assert (far["kind"], far.get("legs")) == ("unknown", None)
    assert "I have no timetable" in far["lead"]
    assert "7.5 km in a straight line" in far["lead"]
    assert far["link"]["url"].endswith("route=47.10000,11.00000%3B47.04000,11.04500")
    assert "today at 10:13" in bus["lead"]
