"""Cancellations, schedules and dated hours in schema.org, through `init` and as an `rdf` source."""

import json
from datetime import date

import pytest

from gastgraph.lifecycle.onboarding.adding import initialise
from kg_pipeline.formats.calendars.recurrence import Horizon
from kg_pipeline.formats.schema_org.hours import specified_hours
from kg_pipeline.formats.schema_org.schedules import recurrence_of
from kg_pipeline.ingest.times import with_plain_times
from kg_pipeline.terms import literal, text_of
from shapes.events import RECURRENCE
from shapes.hours import Hours, Site
from tests.support.destinations import Valley

NOW = "2026-12-29T10:00"
DAILY = {"dayOfWeek": ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday"], "opens": "11:00", "closes": "22:00"}
JANUARY = {"validFrom": "2027-01-07", "validThrough": "2027-01-31"}
SHUT = {"opens": "00:00", "closes": "00:00"}
TUESDAYS = {"byDay": "https://schema.org/Tuesday", "startTime": "19:00", "endTime": "20:30", "repeatFrequency": "P1W"}


@pytest.mark.parametrize("way", ["init", "rdf"])
def test_both_ways_in(tmp_path, way):
    def event(name, **more):
        return {"@type": "Event", "name": name, "startDate": "2027-01-09T20:00:00+01:00", **more}

    things = [
        event("Harp Evening", eventStatus="https://schema.org/EventCancelled"),
        event("Horn Quartet", eventStatus="EventPostponed"),
        event("Lantern Walk", startDate="2027-01-01", endDate="2027-01-20", eventSchedule=TUESDAYS),
        event("Odd Walk", eventSchedule={"repeatFrequency": "now and then"}),
    ]
    inn = {"@type": "Restaurant", "name": "Eibenhof", "openingHoursSpecification": [DAILY, SHUT | JANUARY]}
    valley = Valley(tmp_path / "valley")
    for name, graph in {"events": things, "inns": [inn]}.items():
        (file := tmp_path / f"{name}.jsonld").write_text(
            json.dumps({"@context": "https://schema.org", "@graph": graph})
        )
        initialise(valley.folder, [file]) if way == "init" else valley.source(name, rdf=str(file))
    valley.build(NOW)
    assert valley.values("?s schema:eventStatus schema:EventCancelled ; schema:name ?v") == ["Harp Evening"]
    assert valley.values("?s schema:eventStatus schema:EventPostponed ; schema:name ?v") == ["Horn Quartet"]
    ends = valley.values("?s schema:name 'Lantern Walk' ; schema:endDate ?v")
    assert ends == [f"2027-01-{day}T20:30:00+01:00" for day in ("05", "12", "19")]
    assert valley.values("?s schema:openingHours ?v") == ["Mo-Fr 11:00-22:00; 2027 Jan 07-2027 Jan 31 off"]
    assert not valley.values("?s schema:url ?v") + valley.values("?v schema:name 'Odd Walk'")
    assert ["schedule cannot be read" in it for (it,) in valley.findings("message")] == [True]


def test_a_list_says_which_events_are_called_off(tmp_path):
    valley, file = Valley(tmp_path / "valley"), tmp_path / "termine.csv"
    rows = ["Harfe;9.1.2027;;ja", "Horn;19.1.2027;verschoben;nein", "Zither;20.1.2027;Entwurf;nein", "Chor;21.1.2027;;"]
    file.write_text("\n".join(["Veranstaltung;Datum;Status;Abgesagt", *rows]))
    initialise(valley.folder, [file])
    valley.build(NOW)
    assert valley.values("?s schema:name ?v") == ["Chor", "Harfe", "Horn"]
    assert valley.values("?s schema:eventStatus [] ; schema:name ?v") == ["Harfe", "Horn"]


@pytest.mark.parametrize(
    ("schedule", "days"),
    [
        ({"byDay": "Tuesday", "repeatFrequency": "P2W", "endDate": "2027-01-31"}, "01-05 01-19"),
        ({"byDay": ["Monday", "Friday"], "repeatCount": 3, "exceptDate": "2027-01-04"}, "01-01 01-08"),
        ({"byDay": "Sunday", "byMonthWeek": 2, "repeatFrequency": "P1M", "endDate": "2027-02-28"}, "01-10 02-14"),
        ({"byMonthDay": [15], "byMonth": [3, 4], "endDate": "2027-12-31"}, "03-15 04-15"),
        ({"endDate": "2027-01-02", "scheduleTimezone": "Europe/Vienna"}, "01-01 01-02"),
        ({}, "01-01"),
    ],
)
def test_schedules(schedule, days):
    rule = recurrence_of({"startDate": "2027-01-01", "startTime": "19:00:00+01:00"} | schedule, {})
    triples = {("<urn:e>", f"<{RECURRENCE}>", literal(rule))}
    found = with_plain_times(triples, Horizon(date(2026, 12, 29), "Europe/Vienna"), pytest.fail)
    starts = sorted(text_of(value)[5:16] for _, predicate, value in found if "startDate" in predicate)
    assert starts == [f"{day}T19:00" for day in days.split()]


@pytest.mark.parametrize(
    ("node", "day", "expected"),
    [
        ({"openingHours": "Mo-Fr 11:00-22:00", "specialOpeningHoursSpecification": JANUARY}, "01-15", []),
        ({"openingHours": "Mo-Fr 11:00-22:00", "specialOpeningHoursSpecification": JANUARY}, "02-01", [(11, True)]),
        ({"openingHoursSpecification": [DAILY | JANUARY | {"opens": "17:00"}, DAILY]}, "01-15", [(17, True)]),
        ({"openingHoursSpecification": [DAILY, SHUT | {"dayOfWeek": "PublicHolidays"}]}, "01-06", []),
        ({"openingHoursSpecification": [DAILY, SHUT | {"validFrom": "2027-01-07"}]}, "06-01", []),
        ({"openingHoursSpecification": DAILY | JANUARY}, "01-16", []),
        ({"openingHoursSpecification": DAILY | JANUARY}, "02-01", [(0, False)]),
        ({"openingHoursSpecification": [DAILY, SHUT | {"validFrom": "in January"}]}, "01-15", [(0, False)]),
    ],
)
def test_dated_hours(node, day, expected):
    spells = Hours(specified_hours(node), Site("AT")).of_day(date.fromisoformat(f"2027-{day}"))
    assert [(it.start.hour, it.certain) for it in spells] == expected


def test_an_end_before_the_start_and_a_stray_position_are_left_out(tmp_path):
    valley, places = Valley(tmp_path), {"Alpha": 47.1, "Birke": 47.2, "Cembro": 47.3, "Stray": 4.7}
    hotels = (
        f':{name} a schema:Hotel ; schema:name "{name}" ; schema:latitude {north} ; schema:longitude 11.4 .'
        for name, north in places.items()
    )
    odd = ':odd a schema:Event ; schema:name "Odd" ; schema:startDate "2027-05-02" ; schema:endDate "2026-05-02" .'
    valley.feed("a", odd + "".join(hotels))
    valley.build(NOW)
    assert valley.values("?v schema:longitude []") == ["Alpha", "Birke", "Cembro"]
    assert (valley.values("?v schema:startDate []"), valley.values("?v schema:endDate []")) == (["odd"], [])
    assert valley.findings("constraint") == {("FarAway",), ("EndBeforeStart",)}
