import io
import zipfile
from datetime import date, datetime, time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from opening_hours import OpeningHours

from kg_pipeline.connectors.presets.gtfs.service_days import read_services, spell_days
from kg_pipeline.connectors.presets.gtfs.tables import open_tables
from shapes.errors import InputError
from tests.support.providers import provider

FEED = {
    "agency": "agency_name,agency_timezone\nBuses,Europe/Vienna",
    "stops": """stop_id,stop_name,stop_lat,stop_lon,location_type,parent_station
hub,Station,47.0,11.0,1,
p1,Station platform 1,47.0,11.0,0,hub
door,Entrance,,,3,hub
church-a,Church,47.1,11.0,,
church-b,Church,47.1002,11.0,,
mill,Mill,47.2,11.0,,
lake,Lake,47.3,11.0,,""",
    "routes": "route_id,route_short_name,route_type\nr,7,3",
    "trips": "route_id,service_id,trip_id,trip_headsign\nr,week,late,\nr,extra,twin,\nr,extra,shuttle,Town",
    "stop_times": """trip_id,departure_time,stop_id,stop_sequence,pickup_type,stop_headsign
late,24:30:00,lake,10,,
late,23:50:00,p1,1,,
late,,church-a,2,,
late,24:20:00,mill,3,1,
twin,23:50:00,p1,1,,
twin,24:30:00,lake,2,,
shuttle,0:00:00,lake,1,,
shuttle,0:10:00,church-b,2,,Centre
shuttle,0:20:00,p1,3,,""",
    "frequencies": "trip_id,start_time,end_time,headway_secs\nshuttle,8:00:00,9:00:00,1800",
    "calendar": "service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date\n"
    "week,1,1,1,1,1,0,0,20260302,20260331",
    "calendar_dates": "service_id,date,exception_type\nweek,20260319,2\nextra,20260307,1",
}
TIMETABLE = "?d gg:stop/schema:name ?at ; gg:departs ?t ; gg:headsign ?to BIND(CONCAT(?at, ' ', ?t, ' ', ?to) AS ?v)"


def save(valley, changes=(), **settings):
    for name, text in (FEED | dict(changes)).items():
        valley.write(f"feed/{name}.txt", text)
    valley.source("buses", gtfs={"feed": "feed", **settings})


def test_a_zip_from_the_web_gives_each_station_its_departures(valley):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in FEED.items():
            archive.writestr(f"export/{name}.txt", "\ufeff" + text.replace("\n", "\r\n"))
    with provider(lambda _: packed.getvalue()) as server:
        valley.source("buses", gtfs=f"{server.url}/latest")
        valley.build()
    assert valley.values("?stop a schema:BusStop ; schema:name ?v") == ["Church", "Lake", "Mill", "Station"]
    assert valley.values(TIMETABLE) == [
        *("Church 08:10 Centre", "Church 08:40 Centre", "Church 24:05 Lake"),
        *("Lake 08:00 Town", "Lake 08:30 Town", "Station 23:50 Lake"),
    ]
    assert valley.values("?d gg:departs '23:50' ; gg:line '7' ; gg:runsOn ?v") == [
        "2026 Mar 02-2026 Mar 31 Mo,Tu,We,Th,Fr; 2026 Mar 19 off; 2026 Mar 07"
    ]
    assert valley.findings("message") == set()


def test_a_box_keeps_its_own_stations_and_their_headsigns(valley):
    save(valley, within=[46.9, 10.9, 47.05, 11.1], max_departures=1)
    valley.build()
    assert valley.values("?stop a gg:Stop ; schema:name ?v") == ["Station"]
    assert valley.values(TIMETABLE) == ["Station 23:50 Lake"]


@pytest.mark.parametrize(
    ("changes", "settings", "message"),
    [
        ({"frequencies": FEED["frequencies"] + "\nshuttle,0:00:00,999:00:00,60" * 30}, {}, "stop times. Set `within`"),
        ({"stop_times": FEED["stop_times"].replace("24:30:00", "late")}, {}, "stop_times.txt, line 2: not valid GTFS"),
        ({"stops": FEED["stops"].replace("47.2", "472")}, {}, 'line 7: not valid GTFS: "472" is not a position'),
        ({"stops": "stop_id,stop_name\na,b"}, {}, "has no column stop_lat"),
        ({"agency": "agency_name,agency_timezone\nBuses,Europe/London"}, {}, "its times are in Europe/London"),
    ],
)
def test_a_feed_that_cannot_be_used_says_why(valley, changes, settings, message):
    save(valley, changes, **settings)
    with pytest.raises(InputError, match=message):
        valley.build()


def days_of(expression):
    hours = OpeningHours(expression, auto_country=False, auto_timezone=False)
    spells = hours.intervals(datetime(2018, 1, 1), datetime(2029, 1, 1))
    opened = [(start, end) for start, end, state, _ in spells if str(state) == "open"]
    assert all(start.time() == end.time() == time() for start, end in opened)
    return {start.date() + timedelta(days=n) for start, end in opened for n in range((end - start).days)}


@given(st.sets(st.dates(date(2027, 12, 10), date(2028, 3, 10)), min_size=1, max_size=80))
def test_spelled_days_read_back_as_the_same_days(days):
    assert days_of(spell_days(days)) == days


def test_a_real_feed_without_stop_times(valley, shared, tmp_path):
    folder = shared / "data/south-tyrol/gtfs"
    valley.source("buses", gtfs={"feed": str(folder), "within": [46.6, 11.1, 46.7, 11.2]})
    valley.build()
    assert valley.values("?stop a gg:Stop ; schema:name ?v").count("Merano, Stazione di Merano") == 1
    assert valley.values("?v a gg:Departure") == []
    services = [days for days in read_services(open_tables(list(folder.iterdir()), tmp_path), 2020).values() if days]
    assert len(services) > 1000
    assert [days for days in services[::10] if days_of(spell_days(days)) != days] == []
