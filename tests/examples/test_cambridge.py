import json
import shutil
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

import pytest

from gastgraph.lifecycle.builds import build
from gastgraph.storage.record_location import load_destination

EXAMPLE = Path(__file__).parents[2] / "examples/cambridge"
NOW = datetime(2026, 3, 4, 10, tzinfo=UTC)


@pytest.fixture(scope="module")
def values(shared, tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples") / "cambridge"
    shutil.copytree(EXAMPLE, folder, ignore=shutil.ignore_patterns(".gastgraph"))
    release = build(load_destination(folder), feeds=shared / "data/cambridge", now=NOW)
    return lambda pattern: sorted(row["v"].value for row in release.select(f"SELECT ?v {{ {pattern} }}", NOW))


@pytest.fixture(scope="module")
def feed(shared):
    return lambda name: json.loads((shared / f"data/cambridge/{name}.json").read_text("utf-8"))


@pytest.mark.parametrize(
    ("file", "kind"),
    [("hotel_db", "LodgingBusiness"), ("restaurant_db", "Restaurant"), ("attraction_db", "TouristAttraction")],
)
def test_every_place_is_in_cambridge_under_its_own_name(values, feed, file, kind):
    names = values(f'?s a schema:{kind} ; schema:name ?v ; schema:containedInPlace/schema:name "Cambridge"')
    assert sorted(name.lower() for name in names) == sorted(place["name"].lower() for place in feed(file))


def test_names_and_postcodes_are_written_as_in_print(values):
    assert {"King's College", "ADC Theatre", "The Man on the Moon"} <= set(values("?s schema:name ?v"))
    assert all(code[-4] == " " and code.isupper() for code in values("?s schema:postalCode ?v"))


def test_types_become_subclasses(values):
    counts = {kind: len(values(f"?v a {kind}")) for kind in ("schema:Hotel", "schema:BedAndBreakfast", "gg:BoatTrip")}
    assert counts == {"schema:Hotel": 9, "schema:BedAndBreakfast": 24, "gg:BoatTrip": 4}


def test_a_question_mark_is_unknown(values):
    assert "?" not in values("?s ?p ?v")
    assert Counter(values("?s schema:isAccessibleForFree ?v")) == {"true": 42, "false": 14}
    assert set(values("?s a schema:TouristAttraction ; gg:price ?v")) == {"0", "1", "2", "2.5", "3.5", "4", "5"}


def test_rooms_have_prices_and_only_known_capacities(values, feed):
    prices = sorted(price for hotel in feed("hotel_db") for price in hotel["price"].values())
    assert values("?s schema:containsPlace/gg:price ?v") == prices
    assert set(values('?room schema:name "Double room"@en ; gg:capacity ?v')) == {"2"}
    assert values('?room schema:name "Family room"@en ; gg:capacity ?v') == []


def test_answers_belong_to_their_place(values, feed):
    assert len(values("?s a schema:Place ; schema:subjectOf ?v")) == 2869
    place = feed("faq")[-1]
    answers = values(
        f'?s schema:name ?n FILTER(ucase(?n) = "{place["name"]}") '
        "?s schema:subjectOf/schema:acceptedAnswer/schema:text ?v"
    )
    assert answers == sorted(entry["answer"] for entry in place["faq"])
