import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gastgraph.lifecycle.onboarding.adding import initialise
from shapes.loading import load_schema
from shapes.model import Kind
from tests.support.destinations import Valley

CONTEXT = {"@context": "https://schema.org"}


def hotel(name, **rest):
    return {"@type": "Hotel", "name": name, "address": {"addressLocality": "Au"}} | rest


def feature(name, value=True):
    return {"@type": "LocationFeatureSpecification", "name": name, "value": value}


def graph(*nodes):
    return json.dumps(CONTEXT | {"@graph": nodes})


class Served(Valley):
    def __init__(self, folder, *texts, suffix=".jsonld"):
        super().__init__(folder / "destination")
        files = [folder / f"feed{number}{suffix}" for number in range(len(texts))]
        for file, text in zip(files, texts, strict=True):
            file.write_text(text, encoding="utf-8")
        self.report = "\n".join(initialise(self.folder, files))
        self.build(extend=None)
        self.schema = load_schema(self.folder / "shapes")

    def of(self, name, key):
        path = "/".join(f"<{step}>" for step in self.schema.properties[key].path)
        return self.values(f'?it schema:name ?name ; {path} ?v FILTER(STR(?name) = "{name}")')


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    alpha = hotel(
        "Alpha",
        geo={"latitude": 47.1, "longitude": 11.1},
        address={"addressLocality": "Au", "addressRegion": "Tyrol"},
        aggregateRating={"ratingValue": "8,6", "bestRating": 10, "ratingCount": 12},
        starRating=4,
        faxNumber="+43 512 100",
        checkinTime="2024-01-01T15:00:00+01:00",
        checkoutTime="until noon",
        priceRange="$$$$",
        brand={"@id": "#chain"},
        numberOfRooms={"@type": "QuantitativeValue", "value": 40, "unitCode": "ROM"},
        petsAllowed="Small dogs only",
        paymentAccepted="Cash, Credit Card",
        servesCuisine="Italian",
        containedInPlace={"@type": "State", "name": "Tyrol"},
        slogan="Sleep well",
        taxID="ATU1",
        founder={"@type": "Person", "name": "Ann Smith"},
        amenityFeature=[
            feature("Pool table"),
            feature("Ten pin bowling"),
            feature("Free Wi-Fi", "https://schema.org/True"),
            feature("Indoor pool", False),
            feature('Chef\'s "table"'),
            feature("Parking", "EUR 12 a day"),
            feature([{"@value": "Kegelbahn", "@language": "de"}, {"@value": "Skittle alley", "@language": "en"}]),
        ],
        additionalProperty=[{"name": "Floors", "value": 1}, {"name": "Wi-Fi password", "value": "edelweiss"}],
    )
    beta = hotel(
        "Beta",
        geo={"latitude": 47.12, "longitude": 11.12},
        aggregateRating={"ratingValue": 4.5, "reviewCount": 7, "ratingCount": 9},
        starRating={"ratingValue": "3"},
        checkinTime="3 pm",
        priceRange="€80-120",
        brand="Budget Beds",
        numberOfRooms=12,
        amenityFeature=["No pets", {"name": "Heated pool"}, feature("Free WiFi", "False"), feature("Parking", "Free")],
        additionalProperty={"name": "Floors", "value": "3"},
    )
    grill = {"@type": "Restaurant", "name": "Grill", "acceptsReservations": "https://grill.example/book"}
    grill |= {"hasMenu": "https://grill.example/menu", "amenityFeature": "Sauna, Hot tub"}
    site = [{"@type": kind, "name": "Our site"} for kind in ("WebSite", "WebPage", "Organization")]
    listing = {"@type": "ItemList", "name": "Top", "itemListElement": [{"@type": "ListItem", "item": grill}]}
    chain = {"@type": "Brand", "@id": "#chain", "name": "Grand Stays"}
    return Served(tmp_path_factory.mktemp("schema"), graph(alpha, beta, listing, chain, *site))


@pytest.mark.parametrize(
    ("key", "alpha", "beta", "grill"),
    [
        ("rating", "4.3", "4.5", ""),
        ("reviewCount", "12", "7", ""),
        ("stars", "4", "3", ""),
        ("fax", "+43 512 100", "", ""),
        ("checkin", "15:00", "15:00", ""),
        ("checkout", "until noon", "", ""),
        ("priceRange", "expensive", "", ""),
        ("priceNote", "", "€80-120", ""),
        ("brand", "Grand Stays", "Budget Beds", ""),
        ("numberOfRooms", "40", "12", ""),
        ("addressRegion", "Tyrol", "", ""),
        ("slogan", "Sleep well", "", ""),
        ("cuisine", "italian", "", ""),
        ("pets", "", "false", ""),
        ("petsAllowedDetails", "Small dogs only", "", ""),
        ("paymentAccepted", "Cash|Credit Card", "", ""),
        ("cardPayment", "true", "", ""),
        ("reservations", "", "", "true"),
        ("hasMenu", "", "", "https://grill.example/menu"),
        ("website", "", "", ""),
        ("wifi", "true", "false", ""),
        ("pool", "", "true", ""),
        ("tenPinBowling", "true", "", ""),
        ("poolTable", "true", "", ""),
        ("indoorPool", "false", "", ""),
        ("parking", "", "true", ""),
        ("parkingDetails", "EUR 12 a day", "", ""),
        ("floors", "1", "3", ""),
        ("sauna", "", "", "true"),
        ("hotTub", "", "", "true"),
    ],
)
def test_each_value_is_served_under_its_property(served, key, alpha, beta, grill):
    assert ["|".join(served.of(name, key)) for name in ("Alpha", "Beta", "Grill")] == [alpha, beta, grill]


def test_only_places_are_served_and_nothing_is_refused(served):
    assert served.values("?it a schema:Thing ; schema:name ?v") == ["Alpha", "Au", "Beta", "Grill"]
    assert not served.findings("message")


def test_a_town_lies_amid_its_things(served):
    assert (served.of("Au", "latitude"), served.of("Au", "longitude")) == (["47.11"], ["11.11"])


def test_new_properties_are_labelled_and_need_no_word_list(served):
    properties, classes = served.schema.properties, served.schema.classes
    assert (properties["numberOfRooms"].kind, properties["brand"].kind) == (Kind.NUMBER, Kind.CHOICE)
    assert properties["numberOfRooms"].labels == (("en", "number of rooms"),)
    assert properties["skittleAlley"].labels == (("de", "Kegelbahn"), ("en", "Skittle alley"))
    assert properties["chefSTable"].labels == (("", 'Chef\'s "table"'),)
    assert {"sauna", "hotTub"} <= set(classes["Restaurant"].properties)
    assert "cuisine" in classes["Hotel"].properties
    assert "hotTub" not in classes["Hotel"].properties
    assert not list((served.folder / "shapes").glob("words*"))
    assert 'numberOfRooms: "number of rooms", a number, on LodgingBusiness' in served.report


def test_private_values_stay_out(served):
    assert not {"edelweiss", "ATU1", "Ann Smith"} & set(served.values("?s ?p ?v"))
    assert "Wi-Fi password" in served.report.partition("Left out")[2]


def test_scores_of_an_unstated_scale_are_not_served(tmp_path):
    scores = {
        "Alpha": {"ratingValue": 8.8},
        "Beta": {"ratingValue": 4},
        "Gamma": {"ratingValue": 90, "bestRating": 100},
    }
    served = Served(tmp_path, graph(*(hotel(name, aggregateRating=score) for name, score in scores.items())))
    assert [served.of(name, "rating") for name in scores] == [[], [], ["4.5"]]
    assert "scores such as 8.8 with no scale" in served.report


def test_a_feed_without_a_mapping_is_rescaled_too(tmp_path):
    valley = Valley(tmp_path)
    rating = "schema:aggregateRating [ schema:ratingValue 4 ; schema:bestRating 10 ]"
    valley.feed("board", f':a a schema:Hotel ; schema:name "A" ; {rating} .')
    valley.build(extend=None)
    assert valley.values("?it schema:ratingValue ?v") == ["2"]
    assert valley.values("?it schema:bestRating ?v") == ["5"]


def test_the_branches_of_a_chain_stay_apart(tmp_path):
    streets = [{"addressLocality": "Au", "streetAddress": f"Weg {number}"} for number in range(12)]
    served = Served(tmp_path, graph(*(hotel("Budget Beds", address=it) | {"@id": "#hotel"} for it in streets)))
    assert len(served.of("Budget Beds", "address")) == 12


def test_two_files_share_a_property_only_if_its_values_are_alike(tmp_path):
    first = hotel("Alpha", numberOfRooms=9, amenityFeature=[feature("Bar")])
    second = hotel("Beta", numberOfRooms="about ten", amenityFeature=[feature("bar")])
    served = Served(tmp_path, graph(first), graph(second))
    assert served.of("Alpha", "bar") == served.of("Beta", "bar") == ["true"]
    assert (served.of("Alpha", "numberOfRooms"), served.of("Beta", "numberOfRooms2")) == (["9"], ["about ten"])
    assert not served.findings("message")


def test_an_event_has_neither_the_id_nor_the_class_of_its_venue(tmp_path):
    venue = {"@type": "MovieTheater", "@id": "https://x.example/rex", "name": "Rex"}
    event = {"@type": "ScreeningEvent", "name": "Jaws", "startDate": "2026-06-01T20:00", "location": venue}
    served = Served(
        tmp_path, graph(event, event | {"name": "Gone", "eventStatus": "https://schema.org/EventCancelled"})
    )
    assert served.values("?it schema:eventStatus schema:EventCancelled ; schema:name ?v") == ["Gone"]
    assert served.of("Jaws", "venue") == ["Rex"]
    assert not served.values("?v a schema:MovieTheater")


def test_a_misspelt_class_loses_no_property(onboard):
    things = onboard({"feed.json": graph(hotel("Alpha", brand="Grand Stays") | {"@type": "hotel "})}).things
    assert (things["Alpha"]["type"], things["Alpha"]["brand"]) == ({"Hotel"}, {"Grand Stays"})


def test_turtle_goes_in_as_whole(tmp_path):
    text = """@prefix s: <http://schema.org/> . <https://x.example/1> a s:Hotel ; s:name "Alpha" ; s:numberOfRooms 9 ;
        s:brand <https://x.example/b> ; s:amenityFeature [ s:name "Kegelbahn"@de ; s:value true ] .
        <https://x.example/b> a s:Brand ; s:name "Grand Stays" ."""
    served = Served(tmp_path, text, suffix=".ttl")
    assert [served.of("Alpha", key) for key in ("numberOfRooms", "brand", "kegelbahn")] == [
        ["9"],
        ["Grand Stays"],
        ["true"],
    ]


def test_a_category_is_a_class_a_flag_or_a_value(tmp_path):
    tower = {"@type": "TouristAttraction", "name": "Tower", "auCard": True, "description": "Free with the Äu Card."}
    tower["category"] = {"Vantage Points": {}, "Child-friendly": {}, "Old Town": {}, "Restaurants": {}}
    tower["category"] = {name: {"swissId": "1"} for name in tower["category"]}
    served = Served(tmp_path, json.dumps([CONTEXT | tower]), suffix=".json")
    assert served.values("?it a gg:Viewpoint ; schema:name ?v") == ["Tower"]
    assert not served.values("?v a schema:Restaurant")
    assert served.of("Tower", "familyFriendly") == served.of("Tower", "auCard") == ["true"]
    assert served.of("Tower", "category") == ["Child-friendly", "Old Town", "Restaurants"]
    assert served.schema.properties["auCard"].labels == (("", "Äu Card"),)


ODD = st.text("ab $()[]{}'\"\\,:#~*&|%é温\n", min_size=1, max_size=7)


@settings(max_examples=25)
@given(ODD)
def test_a_features_name_stays_text(onboard, odd):
    name, value = f"lounge {odd}", f"red {odd} x"
    alpha = hotel("Alpha", amenityFeature=[feature(name), feature(f"view {odd}", value)], priceRange=value)
    result = onboard({"feed.jsonld": graph(alpha | {"category": [value, f"Hotel{odd}"]})})
    labelled = {
        text: prop for prop in load_schema(result.folder / "shapes").properties.values() for _, text in prop.labels
    }
    assert result.things["Alpha"][labelled[" ".join(name.split())].key] == {"true"}
    assert value in set().union(*result.things["Alpha"].values())


def test_a_directory_goes_in_whole(tmp_path, shared):
    served = Served(tmp_path, (shared / "data/directory/directory.jsonld").read_text(encoding="utf-8"))
    placed = "schema:containedInPlace/schema:latitude ?north ; schema:priceRange ?range"
    assert len(served.values(f"?v schema:aggregateRating/schema:reviewCount ?count ; {placed}")) == 1372
    assert len(served.values("?v gg:wifi true")) == 373
    assert not served.values("?v gg:cardPayment ?any")
    assert not served.findings("message")
