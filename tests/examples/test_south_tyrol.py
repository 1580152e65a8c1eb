"""Each mapping is run by itself, which is much quicker than a build."""

import json
from collections import Counter
from datetime import datetime
from functools import cache
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest
from opening_hours import OpeningHours, validate
from pyoxigraph import RdfFormat, Store

from gastgraph.storage.record_location import load_destination
from kg_pipeline.connectors.fetcher import Fetcher
from kg_pipeline.connectors.presets.osm import deliver_osm
from kg_pipeline.mapping import load_mapping, run_mapping
from shapes.namespaces import GG, SCHEMA

EXAMPLE = Path(__file__).parents[2] / "examples/south-tyrol"
BASE = "https://south-tyrol.example/"


@pytest.fixture(scope="module")
def values(shared, tmp_path_factory):
    feeds = shared / "data/south-tyrol"

    @cache
    def mapped(source):
        if osm := load_destination(EXAMPLE).settings.sources[source].osm:
            scratch = tmp_path_factory.mktemp(source)
            delivery = deliver_osm(osm, Fetcher(feeds, scratch, {}, EXAMPLE), [])
            mapping, locate = delivery.mapping, delivery.prepare(scratch).get
        else:
            mapping, locate = EXAMPLE / f"mappings/{source}.yml", lambda name: sorted(feeds.glob(name))
        chunks = run_mapping(load_mapping(mapping), locate, timezone="Europe/Rome", on_problem=print)
        store = Store()
        store.load("".join(chunks), RdfFormat.N_QUADS)
        return store

    def select(source, pattern):
        rows = mapped(source).query(f"SELECT ?v {{ {pattern} }}", base_iri=BASE, prefixes={"schema": SCHEMA, "gg": GG})
        return sorted(row["v"].value.removeprefix(BASE) for row in rows)

    return select


def test_every_mapping_is_a_source():
    mapped = {source for source, settings in load_destination(EXAMPLE).settings.sources.items() if settings.mapping}
    assert mapped == {file.stem for file in EXAMPLE.glob("mappings/*.yml")}


@pytest.mark.parametrize(
    ("name", "towns"),
    [
        ("Meran", ["021051"]),
        ("Merano", ["021051"]),
        ("Kaltern", ["021015"]),
        ("Kaltern an der Weinstraße", ["021015"]),
        ("Natz", ["021057"]),
        ("St. Martin", ["021082", "021083"]),
        ("Cortina", []),
        ("Merano/Meran", []),
    ],
)
def test_towns_go_by_their_everyday_names(values, name, towns):
    found = values("towns", f'?v schema:name|schema:alternateName ?name FILTER(str(?name) = "{name}")')
    assert sorted(set(found)) == [f"town/{code}" for code in towns]


def test_every_lodging_of_2021_lies_in_a_listed_town(values):
    towns = values("lodgings-2021", "?s a ?kind ; schema:containedInPlace ?v")
    assert len(towns) == 9367
    assert set(towns) <= set(values("towns", "?v a schema:City"))


def test_only_stars_are_stars(values):
    stars = Counter(values("lodgings-2021", "?s schema:starRating/schema:ratingValue ?v"))
    assert stars == {"1": 177, "2": 1009, "3": 1494 + 357, "4": 465 + 135, "5": 47}


def test_impossible_altitudes_and_positions_are_unknown(values):
    altitudes = [float(text) for text in values("lodgings-2021", "?s gg:elevation ?v")]
    assert 100 < min(altitudes) < max(altitudes) == 3212
    assert {text[:2] for text in values("lodgings-2023", "?s schema:latitude ?v")} == {"46", "47"}


def test_lodgings_of_2023_and_rooms_refer_to_those_of_2021(values):
    earlier = set(values("lodgings-2021", "?v a ?kind"))
    assert len(earlier.intersection(values("lodgings-2023", "?v a ?kind"))) == 4228
    owners = values("rooms", "?v schema:containsPlace [ a ?kind ]")
    assert len(owners) == 32505
    assert set(owners) <= earlier


def test_cuisines_are_plain_words(values):
    cuisines = set(values("restaurants", "?s schema:servesCuisine ?v"))
    assert {"pizza", "regional", "seafood", "steak", "ice cream"} <= cuisines
    assert not [cuisine for cuisine in cuisines if set(cuisine) & set(";,_") or cuisine != cuisine.lower().strip()]


def test_museums_have_three_names_and_plain_notes(values):
    assert Counter(values("museums", "?s a schema:Museum ; schema:name ?n BIND(lang(?n) AS ?v)")) == dict.fromkeys(
        ("de", "en", "it"), 160
    )
    notes = values("museums", "?s gg:hoursNote|gg:priceNote ?v")
    assert len(notes) > 500
    assert not [note for note in notes if "<p>" in note or "&nbsp;" in note or not note.strip()]


def runs_by_the_feed(lift, season, at):
    dates = lift["data"][f"season-{season}"]
    times = lift["data"]["opening-times" if season == "winter" else "opening-times-summer"]
    if not (dates["start"] and dates["end"] and lift[f"{season}Operation"]):
        return False
    first, last = (datetime.fromtimestamp(dates[end], ZoneInfo("Europe/Rome")).date() for end in ("start", "end"))
    spans = [(times["start"], times["end"]), (times["startAfternoon"], times["endAfternoon"])]
    return first <= at.date() <= last and any(start <= f"{at:%H:%M}" < end for start, end in spans)


@pytest.mark.parametrize(
    ("season", "moment"),
    [
        ("winter", "2026-03-04T10:00"),
        ("winter", "2026-03-04T13:10"),
        ("winter", "2026-03-04T20:00"),
        ("winter", "2026-04-06T10:00"),
        ("summer", "2026-07-04T10:00"),
    ],
)
def test_lift_hours_agree_with_the_feeds_seasons_and_times(values, shared, season, moment):
    at = datetime.fromisoformat(moment)
    lifts = json.loads((shared / "data/south-tyrol/dss/lifts.json").read_text("utf-8"))["dssLifts"]["items"]
    hours = {lift["pid"]: values("skiing", f"<lift/{lift['pid']}> schema:openingHours ?v") for lift in lifts}
    known = [lift for lift in lifts if hours[lift["pid"]]]
    assert len(known) == 395
    assert {lift["pid"] for lift in known if OpeningHours(*hours[lift["pid"]]).is_open(at)} == {
        lift["pid"] for lift in known if runs_by_the_feed(lift, season, at)
    }


def test_lift_hours_are_valid_and_the_saved_status_is_not_used(values):
    assert all(map(validate, values("skiing", "?s schema:openingHours ?v")))
    assert values("skiing", "<lift/267> schema:openingHours ?v") == ["2025 Nov 29-2026 Mar 22 09:00-16:50"]
    assert values("skiing", "?s gg:running ?v") == []


def test_every_lift_has_a_ski_area_and_a_plain_type(values):
    assert len(values("skiing", "?v a gg:Lift ; gg:skiArea [ a schema:SkiResort ]")) == 441
    types = Counter(values("skiing", "?s gg:liftType ?v"))
    assert (types["gondola"], types["chairlift"], types["cable car"], types["funicular"]) == (98, 187, 17, 2)


def test_events_are_in_local_time_and_last_through_their_final_day(values):
    assert "2026-03-04T16:00:00+01:00" in values("events-trevi", "?s schema:startDate ?v")
    assert values("events-lts", "?s schema:endDate ?v")[-1] == "2022-09-25T23:59:59+02:00"


def test_a_forecast_joins_the_series_of_a_town_and_day(values):
    day = '?s gg:forecastFor <town/021001> ; schema:validFrom ?at FILTER(str(?at) = "2025-01-07T00:00:00+01:00") '
    measures = "?s gg:sky|gg:minTemperature|gg:maxTemperature|gg:precipitationChance|schema:validThrough ?v"
    assert values("weather", day + measures) == ["0", "2025-01-07T23:59:59+01:00", "3", "85", "sleet"]


def test_platforms_share_their_stations_key(values):
    assert len(set(values("stops", "?s gg:key ?v"))) == 2546


def test_feeds_that_repeat_others_add_no_lodging_or_lift(values):
    assert set(values("shops", "?s a ?v")) == {SCHEMA + "Store"}
    assert {iri.removeprefix(GG) for iri in values("trails", "?s a ?v")} == {
        "HikingTrail",
        "BikeTrail",
        "CrossCountryTrail",
        "TobogganRun",
    }
    sources = load_destination(EXAMPLE).settings.sources
    assert {name for name, source in sources.items() if source.link_only} >= {"huts", "lifts-lts", "wikidata"}


def test_link_only_feeds_find_their_matches(values):
    hut_keys = values("lodgings-2021", "?s gg:key ?v")
    assert len(hut_keys) == len(set(hut_keys))
    assert len(set(hut_keys).intersection(values("huts", "?s gg:key ?v"))) > 10
    assert set(values("restaurants", "?s gg:key ?v")).intersection(values("wikidata", "?s gg:key ?v"))
    assert "lift/315" in values("lifts-lts", "?v schema:address/schema:addressLocality ?town")
    assert set(values("trails", "?v a ?kind")).intersection(values("trail-names", "?v schema:name ?name"))


def test_wineries_have_positions_despite_decimal_commas(values):
    assert len(values("wineries", "?v a schema:Winery")) == 254
    assert {text[:3] for text in values("wineries", "?s schema:latitude ?v")} <= {"45.", "46."}
    assert len(values("wineries", "?s schema:latitude ?v")) > 170
