import json

import pytest
from opening_hours import validate

from gastgraph.lifecycle.onboarding.adding import initialise
from kg_pipeline.connectors.presets.osm import overpass_query
from kg_pipeline.connectors.settings import Osm
from shapes.errors import InputError
from tests.support.providers import provider, sparql_endpoint

COUNT = {"type": "count", "id": 0, "tags": {"total": "1"}}


def node(number, name, **tags):
    return {"type": "node", "id": number, "lat": 47.1, "lon": 11.2, "tags": {"name": name, **tags}}


def shape(kind, number, name, **tags):
    return {"type": kind, "id": number, "center": {"lat": 47.3, "lon": 11.4}, "tags": {"name": name, **tags}}


def ids(*elements):
    return [{"type": element["type"], "id": element["id"]} for element in elements]


AREA, UPPER, LOWER, NEIGHBOUR = (shape("relation", n, name) for n, name in enumerate(["Vale", "Up", "Down", "Far"], 1))
INN = node(1, "Post", tourism="hotel", amenity="restaurant", stars="4S", phone="+43 1 23456;+43 2", wikidata="Q7")
LIFT = shape("way", 1, "Peak", aerialway="chair_lift")
STOPS = [node(n, "Church", highway="bus_stop") for n in (2, 3)]
SLOPES = [shape("way", n, "Run", **{"piste:type": "downhill", "piste:difficulty": "easy"}) for n in (2, 3)]
THINGS = [AREA, COUNT, INN, *STOPS, LIFT, *SLOPES, COUNT]
ANSWER = {"elements": [*THINGS, UPPER, *ids(INN, LIFT, *SLOPES), NEIGHBOUR, LOWER, *ids(*STOPS, LIFT)]}


def test_a_destination_from_an_area_name(valley):
    with provider(lambda _: ANSWER) as overpass:
        initialise(valley.folder, [], osm_area='Vale: "upper"', osm_endpoint=overpass.url)
        release = valley.build()
    assert r'["name"="Vale: \"upper\""]' in overpass.requests[-1].params["data"]
    assert valley.values("?town a schema:City ; schema:name ?v") == ["Down", "Up"]
    in_town = "?s schema:name ?n ; schema:containedInPlace/schema:name ?t BIND(CONCAT(?n, ' in ', ?t) AS ?v)"
    assert valley.values(in_town) == ["Church in Down", "Post in Up", "Run in Up"]
    assert valley.about("Post", "schema:starRating/schema:ratingValue|schema:telephone") == ["+43 1 23456", "4"]
    assert valley.values("?v a schema:Hotel, schema:Restaurant") == ["https://www.openstreetmap.org/node/1"]
    assert valley.about("Peak", "gg:liftType|schema:latitude") == ["47.3", "chairlift"]
    (source,) = release.sources(["https://www.openstreetmap.org/node/1"])
    assert (source.supplier, source.licence) == ("OpenStreetMap contributors", "ODbL-1.0")
    assert valley.findings("message") == set()


def test_an_area_without_towns_is_the_town(valley):
    with provider(lambda _: {"elements": THINGS}) as overpass:
        valley.preset("osm", osm={"area": 1, "endpoint": overpass.url, "kinds": "lifts"})
        valley.build()
    assert "(rel(1);)" in overpass.requests[0].params["data"]
    assert valley.values("?s schema:containedInPlace/schema:name 'Vale' ; schema:name ?v") == ["Peak"]


def test_only_what_guests_can_use_is_listed_and_toilets_need_no_name(valley):
    def nameless(number, **tags):
        return node(number, "") | {"tags": tags}

    shut = [{"disused": "yes"}, {"abandoned": "yes"}, {"access": "private"}]
    elements = [
        *(node(n, "Shut", tourism="museum", **tags) for n, tags in enumerate(shut, 1)),
        node(4, "Mill", tourism="museum", wheelchair="limited", access="no", foot="yes"),
        *(nameless(n, amenity="toilets", fee="no") for n in (5, 6)),
        nameless(7, amenity="parking"),
        nameless(8, amenity="parking", access="customers"),
        nameless(9, amenity="parking", parking="street_side"),
    ]
    valley.write("saved.json", json.dumps({"elements": elements}))
    valley.preset("osm", osm={"file": "saved.json"})
    valley.build()
    names = valley.values("?s schema:name ?v FILTER(LANG(?v) = '')")
    assert names == ["Mill", "Public car park", "Public toilet", "Public toilet"]
    assert "Wheelchair access is limited." in valley.about("Mill", "gg:wheelchairNote")
    assert valley.about("Mill", "gg:wheelchair") == []


def test_the_tags_that_feed_ideas_are_kept(valley):
    elements = [
        node(1, "Wall", leisure="sports_centre", indoor="yes", min_age="6"),
        node(2, "Farm", tourism="museum", museum="open_air", kids_area="yes"),
        node(3, "Swings", leisure="playground", max_age="12", min_age="toddlers"),
    ]
    valley.write("saved.json", json.dumps({"elements": elements}))
    valley.preset("osm", osm={"file": "saved.json"})
    valley.build()
    assert [valley.about(it, "gg:indoor") for it in ("Wall", "Farm", "Swings")] == [["true"], ["false"], []]
    assert [valley.about(it, "schema:suggestedMinAge") for it in ("Wall", "Swings")] == [["6"], []]
    assert valley.about("Swings", "schema:suggestedMaxAge") == ["12"]
    assert valley.about("Farm", "gg:familyFriendly") == ["true"]


def test_a_name_cannot_leave_its_quotes():
    assert r'["name:de"="a\\\"];out;\n//"];' in overpass_query(Osm(area='a\\"];out;\n//'), ["de"])


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        ({"elements": [COUNT, COUNT]}, 'no administrative area "Vale"'),
        ({"elements": [UPPER, *THINGS]}, "2 areas are called .* ids as the area: 2 "),
        (ANSWER | {"remark": "runtime error: Query timed out"}, "incomplete: runtime error"),
        ({"error": "busy"}, "neither an Overpass answer"),
    ],
)
def test_an_overpass_answer_that_will_not_do(valley, answer, message):
    with provider(lambda _: answer) as overpass:
        valley.preset("osm", osm={"area": "Vale", "endpoint": overpass.url})
        with pytest.raises(InputError, match=message):
            valley.build()


WIKIDATA = """@prefix wd: <http://www.wikidata.org/entity/> . @prefix wdt: <http://www.wikidata.org/prop/direct/> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
wd:Q7 wdt:P131 wd:Q1 ; wdt:P625 "Point(11.9 47.9)" ; rdfs:label "Old Post"@en, "Posta"@it .
wd:Q8 wdt:P131 wd:Q7 ; wdt:P625 "Point(11.8 47.8)" ; wdt:P10689 "1" ; rdfs:label "Gipfelbahn"@mul .
wd:Q9 wdt:P131 wd:Q1 ; wdt:P625 "Point(11.7 47.7)" ; wdt:P31 wd:Q33506 ; rdfs:label "Farm Museum"@en ;
    wdt:P3999 "2999-01-01T00:00:00Z"^^<http://www.w3.org/2001/XMLSchema#dateTime> .
wd:Q10 wdt:P131 wd:Q1 ; wdt:P625 "Point(11.6 47.6)" ; wdt:P31 wd:Q33506 ; rdfs:label "Razed"@en ;
    wdt:P576 "1999-01-01T00:00:00Z"^^<http://www.w3.org/2001/XMLSchema#dateTime> .
wd:Q11 wdt:P131 wd:Q1 ; wdt:P625 "Point(11.5 47.5)" ; wdt:P31 wd:Q33506 ; rdfs:label "Shut"@en ; wdt:P3999 [] ."""


def test_wikidata_only_adds_to_what_it_matches_unless_told_otherwise(valley):
    valley.write("saved.json", json.dumps({"elements": [INN, LIFT]}))
    valley.preset("osm", osm={"file": "saved.json"})
    with sparql_endpoint(WIKIDATA) as endpoint:
        wikidata = {"area": "Q1", "contact": "data@example.org", "endpoint": endpoint.url}
        valley.preset("labels", wikidata=wikidata)
        valley.build()
        assert valley.values("?s schema:name ?v") == ["Peak", "Post"]
        assert valley.values("?s schema:alternateName ?v") == ["Gipfelbahn", "Old Post"]
        valley.preset("labels", wikidata=wikidata, link_only=False)
        valley.build()
    assert valley.values("?s a schema:Museum ; schema:name|schema:latitude ?v") == ["47.7", "Farm Museum"]
    assert endpoint.requests[0].headers["User-Agent"].endswith(" (data@example.org)")


def hub(datasets):
    def respond(request):
        items = datasets.get(request.path.removeprefix("/v1/"), [])
        if "pagenumber" not in request.params:
            return items
        return {"Items": items if request.params["pagenumber"] == "1" else []}

    return provider(respond)


def test_the_open_data_hub(valley):
    def item(name, **fields):
        where = {"LocationInfo": {"MunicipalityInfo": {"Id": "Town"}}}
        return {"Id": name, "Active": True, "Detail": {"de": {"Title": name}}, **where, **fields}

    inn = {"AccoDetail": {"de": {"Name": "Post"}}, "AccoTypeId": "HotelPension", "Latitude": 0.0, "Longitude": 0.0}
    dates = [{"From": f"2026-03-0{day}T00:00:00", "Begin": "09:00:00", "Cancelled": str(day % 2)} for day in (4, 5, 6)]
    datasets = {
        "Municipality": [item("Town", Inhabitants=900, LocationInfo=None)],
        "Accommodation": [item("Post", AccoCategoryId="4sstars", **inn), item("Shut", Active=False, **inn)],
        "Event": [item("Market", EventDate=dates), item("Secret", EventDate=dates, LicenseInfo={"ClosedData": True})],
        "ODHActivityPoi": [item("Roma", ODHTags=[{"Id": "pizzerias"}]), item("Bin", ODHTags=[{"Id": "other"}])],
    }
    with hub(datasets) as api:
        valley.preset("hub", opendatahub={"endpoint": f"{api.url}/v1", "locations": "munTown"})
        valley.build()
    in_town = valley.values("?s schema:containedInPlace/gg:population 900 ; schema:name ?v")
    assert in_town == ["Market", "Market", "Market", "Post", "Roma"]
    assert valley.values("?s a schema:Hotel ; schema:starRating/schema:ratingValue|schema:latitude ?v") == ["4"]
    cancelled = valley.values("?s schema:eventStatus schema:EventCancelled ; schema:startDate ?v")
    assert cancelled == ["2026-03-05T09:00:00+01:00"]
    assert valley.values("?s a schema:Restaurant ; schema:servesCuisine ?v") == ["pizza"]
    assert {request.params.get("locfilter") for request in api.requests[1:]} == {"munTown"}
    assert valley.findings("message") == set()


def test_the_open_data_hubs_licences_and_lifts(valley):
    def lift(name, licence):
        tags = ["aufstiegsanlagen", "standseilbahn zahnradbahn"]
        return {"Id": name, "Detail": {"de": {"Title": name}}, "SmgTags": tags, "LicenseInfo": {"License": licence}}

    lifts = [lift("Free", "CC0"), lift("Credited", "CC BY"), lift("Private", "CC BY-NC-SA"), lift("Shut", "Closed")]
    with hub({"ODHActivityPoi": lifts}) as api:
        valley.preset("hub", opendatahub={"endpoint": f"{api.url}/v1"})
        valley.build()
        assert valley.values("?s gg:liftType 'funicular' ; schema:name ?v") == ["Free"]
        assert valley.findings("record") == {("Credited",), ("Private",)}
        valley.preset("hub", opendatahub={"endpoint": f"{api.url}/v1"}, licence="CC-BY-4.0")
        valley.build()
        assert valley.values("?s schema:name ?v") == ["Credited", "Free"]


def test_real_pages_of_the_open_data_hub(valley, shared):
    files = {"Event": "events/lts-events-2022.json", "ODHActivityPoi": "lts/lifts-sample.json"}
    pages = {
        path: json.loads((shared / "data/south-tyrol" / file).read_bytes())["Items"] for path, file in files.items()
    }
    with hub(pages) as api:
        valley.preset("hub", opendatahub={"endpoint": f"{api.url}/v1"})
        valley.build()
    assert len(valley.values("?s a gg:Lift ; gg:liftType ?v ; schema:latitude []")) == 10
    hours = valley.values("?s schema:openingHours ?v")
    assert len(hours) == sum(bool(lift["OperationSchedule"]) for lift in pages["ODHActivityPoi"]) > 0
    assert all(map(validate, hours))
    assert "2017-05-26T11:30:00+02:00" in valley.values("?s a schema:SportsEvent ; schema:startDate ?v")
