"""The compiler against a plain filter in Python, on random graphs and queries."""

import json
from datetime import time
from decimal import Decimal

from hypothesis import given, settings
from hypothesis import strategies as st
from pyoxigraph import BlankNode, Literal, NamedNode, Quad, Store

from actions.graph import sparql
from actions.linking.stated_texts import StatedTexts
from actions.request import (
    And,
    Between,
    Contains,
    Flag,
    Has,
    Is,
    IsA,
    Known,
    Not,
    OneOf,
    Or,
    Search,
    from_json,
    to_json,
)
from shapes.loading import load_schema
from shapes.locale import Locale
from shapes.vocabulary import Vocabulary
from tests.support.demo import NOW
from tests.support.plain_truth import truth

SCHEMA = load_schema(None)
AREAS = ["quay", 'x" } UNION { ?thing ?p ?o } #', "back\\slash\nline"]
VOCABULARY = Vocabulary(SCHEMA, Locale("Valley"), None, {"area": AREAS})
TYPE = NamedNode("http://www.w3.org/1999/02/22-rdf-syntax-ns#type")

STARS, PRICES = st.integers(1, 5), st.sampled_from([50, 100, 150])
ROOMS = st.lists(st.fixed_dictionaries({}, optional={"price": PRICES, "capacity": STARS}), max_size=2)
STATED = {"stars": STARS, "sauna": st.booleans(), "pool": st.booleans(), "area": st.sampled_from(AREAS), "rooms": ROOMS}
STATED |= {"price": PRICES, "checkin": st.sampled_from(["11:00", "15:00", "on request"])}
STATED |= {"address": st.sampled_from(["Mill Lane 4", "Windmill Lane 2", 'Quay "A"'])}
HOTELS = st.lists(st.fixed_dictionaries({}, optional=STATED), max_size=8)


def bounded(key, values):
    either = st.builds(Between, prop=st.just(key), low=values, high=st.none() | values, strict=st.booleans())
    return either | st.builds(Between, prop=st.just(key), high=values, strict=st.booleans())


def nested(leaves):
    def joined(inner):
        several = st.lists(inner, min_size=2, max_size=3)
        return st.builds(And, of=several) | st.builds(Or, of=several) | st.builds(Not, of=inner)

    return st.recursive(leaves, joined, max_leaves=5)


OF_ROOMS = bounded("price", PRICES.map(Decimal)) | bounded("capacity", STARS.map(Decimal))
CONDITIONS = nested(
    st.one_of(
        st.builds(Flag, prop=st.sampled_from(["sauna", "pool"])),
        st.builds(Known, prop=st.sampled_from(["sauna", "stars", "price"])),
        st.builds(Is, prop=st.just("area"), values=st.lists(st.sampled_from([*AREAS, "moon"]), min_size=1, max_size=2)),
        st.builds(Contains, prop=st.just("address"), texts=st.tuples(st.sampled_from(["mill lane", '"A"', "lane"]))),
        st.builds(OneOf, things=st.tuples(st.integers(0, 7).map("urn:hotel:{}".format))),
        st.builds(IsA, kind=st.sampled_from(["Hotel", "Hostel"])),
        st.builds(Has, link=st.just("rooms"), of=nested(OF_ROOMS)),
        bounded("stars", STARS.map(Decimal)),
        bounded("checkin", st.sampled_from([time(11), time(14)])),
        OF_ROOMS,
    )
)


def add_value(store, thing, key, value):
    path = SCHEMA.properties[key].path
    nodes = [thing, *(BlankNode() for _ in path[1:]), Literal(value)]
    store.extend(Quad(nodes[i], NamedNode(step), nodes[i + 1]) for i, step in enumerate(path))


def stored(hotels):
    store = Store()
    for number, hotel in enumerate(hotels):
        thing = NamedNode(f"urn:hotel:{number}")
        store.add(Quad(thing, TYPE, NamedNode(SCHEMA.classes["Hotel"].iri)))
        for key, value in hotel.items():
            for room in value if key == "rooms" else ():
                store.add(Quad(thing, NamedNode(SCHEMA.properties["rooms"].path[0]), node := BlankNode()))
                for own in room.items():
                    add_value(store, node, *own)
            if key != "rooms":
                add_value(store, thing, key, value)
    return store


def found(hotels, *conditions):
    rows = stored(hotels).query(sparql.search(["Hotel"], conditions, VOCABULARY, NOW))
    return sorted(int(row["thing"].value.rpartition(":")[2]) for row in rows)


@settings(max_examples=400)
@given(HOTELS, st.lists(CONDITIONS, max_size=3))
def test_a_search_finds_exactly_what_meets_its_conditions(hotels, conditions):
    things = [it | {"id": f"urn:hotel:{number}", "classes": ["Hotel"]} for number, it in enumerate(hotels)]
    expected = [number for number, it in enumerate(things) if all(truth(condition, it) for condition in conditions)]
    assert found(hotels, *conditions) == expected


@given(st.lists(CONDITIONS, max_size=3))
def test_a_request_prints_to_json_and_reads_back(conditions):
    search = Search(classes=("Hotel",), where=conditions)
    assert from_json(json.loads(json.dumps(to_json(search)))) == search


def test_size_and_price_must_hold_of_one_room():
    rooms = [[{"capacity": 6, "price": 300}, {"capacity": 2, "price": 50}], [{"capacity": 6, "price": 90}]]
    both = Has(link="rooms", of=And(of=(Between(prop="capacity", low=6), Between(prop="price", high=100))))
    assert found([{"rooms": it} for it in rooms], both) == [1]
    assert "EXISTS" not in sparql.search(["Hotel"], [both], VOCABULARY, NOW)  # which takes a minute on 10,000 lodgings


def test_a_locality_is_a_whole_part_of_an_address_in_either_language():
    stated = ["Solda", "Sulden/Solda", "Siusi - Sciliar", "Alpe di Siusi"]
    hotels, texts = [{"locality": text} for text in stated], StatedTexts({"locality": stated})
    for said, expected in {"sulden": [0, 1], "Siusi": [2], "Alpe di Siusi": [3]}.items():
        assert found(hotels, texts.lookup(said)) == expected
