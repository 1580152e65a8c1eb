import json
from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from jsonschema import Draft202012Validator

from actions.json_requests import schema as schemas
from actions.json_requests.problems import BadRequest
from actions.json_requests.reading import READ_ONLY, read_request
from actions.json_requests.schema import request_schema
from actions.request import Flag, Is, Not, Open, to_json
from gastgraph.serving.requests import run_request
from tests.support.demo import NOW
from tests.support.random_json import any_json, drawn, spoiled

SAUNA, POOL = ({"type": "flag", "prop": it} for it in ("sauna", "pool"))
LUMACH = "https://lumertal.example/town/lumach"


@pytest.fixture(scope="module")
def knowledge(service):
    return service.assistant.knowledge


def hotels(*where, **more):
    return {"classes": ["Hotel"], "where": list(where), **more}


def nested(depth):
    return {"type": "not", "of": nested(depth - 1)} if depth else SAUNA


def near(**fields):
    return {"type": "near", "to": "Lumach"} | fields


def price(**bounds):
    return {"type": "between", "prop": "price", **bounds}


def test_the_schema_offers_what_has_data_and_nothing_internal(knowledge):
    schema = request_schema(knowledge, types=READ_ONLY)
    Draft202012Validator.check_schema(schema)
    classes, properties = (set(schema["$defs"][it]["enum"]) for it in ("Class", "Property"))
    assert {"Hotel", "Event"} <= classes
    assert classes.isdisjoint({"Hospital", "HotelRoom", "Forecast", "ReserveAction"})
    assert {"sauna", "cuisine", "priceToday"} <= properties
    assert properties.isdisjoint({"balcony", "action", "urlTemplate", "passageText", "imageLicence"})


def test_a_narrowed_schema_keeps_the_family_alone(knowledge):
    schema = request_schema(knowledge, ["Restaurant"])
    assert "CafeOrCoffeeShop" in schema["$defs"]["Class"]["enum"]
    text = json.dumps(schema)
    assert ("italian" in text, "sauna" in text, "priceToday" in text) == (True, False, False)


def test_a_long_list_of_values_is_cut_and_the_rest_is_still_taken(knowledge, monkeypatch):
    monkeypatch.setattr(schemas, "MAX_LISTED", 2)
    text = json.dumps(request_schema(knowledge))
    assert ("turkish" in text, "Tannsee" in text, "6 in all" in text) == (False, False, True)
    turkish = {"type": "is", "prop": "cuisine", "values": ["turkish"]}
    assert Draft202012Validator(json.loads(text)).is_valid(
        {"type": "search", "classes": ["Restaurant"], "where": [turkish]}
    )


def test_names_and_values_become_the_graphs_own(knowledge):
    where = [
        {"type": "is", "prop": "town", "values": ["lumach"]},
        {"type": "is", "prop": "cuisine", "values": ["Italienisch"]},
    ]
    search = read_request({"classes": ["Restaurant"], "where": where, "limit": None}, knowledge)
    assert search.where == (Is(prop="town", values=(LUMACH,)), Is(prop="cuisine", values=("italian",)))


@pytest.mark.parametrize(
    ("period", "start", "end", "grain"),
    [
        ({}, "04T10:00", "04T10:01", "instant"),
        ({"start": "2026-03-07"}, "07T00:00", "08T00:00", "day"),
        ({"start": "2026-03-07", "end": "2026-03-08"}, "07T00:00", "09T00:00", "day"),
        ({"start": "2026-03-07T18:00Z"}, "07T19:00", "07T19:01", "instant"),
        ({"start": "2026-03-07T18:00", "end": "2026-03-07T22:00"}, "07T18:00", "07T22:00", "part"),
    ],
)
def test_a_period_may_be_given_in_short(knowledge, period, start, end, grain):
    [when] = read_request({"classes": ["Event"], "where": [{"type": "open", **period}]}, knowledge).where
    assert when == Open(start=f"2026-03-{start}+01:00", end=f"2026-03-{end}+01:00", grain=grain)
    assert when.start.tzinfo == NOW.tzinfo


def test_conditions_take_the_form_that_the_parser_gives(knowledge):
    neither = {"type": "not", "of": {"type": "or", "of": [SAUNA, POOL]}}
    search = read_request(hotels({"type": "and", "of": [neither]}), knowledge)
    assert search.where == (Not(of=Flag(prop="sauna")), Not(of=Flag(prop="pool")))


@pytest.mark.parametrize(
    ("request_", "field", "said"),
    [
        ("{", "", "Invalid JSON"),
        ([], "", "JSON object"),
        ({"type": "book", "thing": "Hotel Post"}, "type", "needs a conversation"),
        ({"classes": "Hotel"}, "classes", "a list"),
        ({"classes": ["Pension"]}, "classes[0]", "`BedAndBreakfast`"),
        ({"classes": ["HotelRoom"]}, "classes[0]", "no class"),
        ({"classes": ["Hotel", "Event"]}, "classes", "apart"),
        (hotels(ordr=[]), "ordr", "`order`"),
        (hotels(order=[{"prop": "price", "descend": True}]), "order[0].descend", "`descending`"),
        (hotels(order=[{"prop": "phone"}]), "order[0].prop", "stars"),
        (hotels(order=[{"prop": "distance"}]), "order[0]", "needs a `near`"),
        (hotels(near(), order=[{"prop": "price"}]), "order[0]", "Give it `metres`"),
        (hotels({"prop": "sauna"}), "where[0].type", "required"),
        (hotels({"type": "equals"}), "where[0].type", "between"),
        (hotels({"type": "or", "of": [SAUNA, {"type": "flag", "prop": "dogs"}]}), "where[0].of[1].prop", "`pets`"),
        (hotels({"type": "flag", "prop": "stars"}), "where[0].type", "takes `between`"),
        (hotels({"type": "is", "prop": "liftType", "values": ["gondola"]}), "where[0].prop", "property of: Lift"),
        (hotels({"type": "known", "prop": "urlTemplate"}), "where[0].prop", "no property"),
        (hotels({"type": "is", "prop": "town", "values": ["Lumah"]}), "where[0].values[0]", LUMACH),
        (hotels({"type": "is", "prop": "town", "values": ["Hotel Post"]}), "where[0].values[0]", "no City"),
        (
            {"classes": ["Trail"], "where": [{"type": "is", "prop": "difficulty", "values": ["7"]}]},
            "where[0].values[0]",
            "easy, medium",
        ),
        (hotels(price()), "where[0]", "`low`, `high`"),
        (hotels(price(low=90, high=80)), "where[0]", "above"),
        (hotels(price(high="cheap")), "where[0].high", "plain number"),
        (hotels(price(high="1e999999")), "where[0].high", "below"),
        (hotels(price(high="12:00")), "where[0].high", "takes a number"),
        (hotels({"type": "between", "prop": "checkout", "low": 11}), "where[0].low", "time of day"),
        (hotels({"type": "not", "of": {"type": "text", "text": "noise"}}), "where", "cannot be negated"),
        (hotels({"type": "not", "of": near()}), "where", "`metres`"),
        (hotels({"type": "has", "link": "rooms", "of": SAUNA}), "where[0].of", "capacity"),
        (hotels({"type": "has", "link": "action", "of": SAUNA}), "where[0].link", "rooms"),
        (hotels(*({"type": "has", "link": "rooms", "of": price(low=it)} for it in (1, 2))), "where", "one `has`"),
        (hotels(near(to=hotels({"type": "flag", "prop": "balcony"}))), "where[0].to", "cannot be decided"),
        (hotels(near(to=hotels(wher=[]))), "where[0].to.wher", "`where`"),
        (hotels({"type": "open", "start": "tomorrow"}), "where[0].start", "ISO"),
        (hotels({"type": "open", "start": "2026-03-09", "end": "2026-03-05"}), "where[0]", "after its start"),
        (hotels(figure={"kind": "statistic", "props": ["phone"]}), "figure.props[0]", "price"),
        (hotels(figure={"kind": "breakdown", "dimension": "email"}), "figure.dimension", "town"),
        (hotels(nested(40)), "where[0].of.of", "deep"),
        (hotels(*(price(low=it) for it in range(21))), "where[20]", "20 conditions"),
        (hotels(*({"type": "text", "text": f"w{it}"} for it in range(4))), "where[3]", "3 texts"),
        (hotels(*({"type": "or", "of": [SAUNA, price(low=it)]} for it in range(5))), "where", "combinations"),
        (hotels({"type": "one_of", "things": [LUMACH] * 500}), "", "400 values"),
        (hotels({"type": "text", "text": "x" * 1001}), "where[0].text", "1000 characters"),
        ({"type": "forecast", "place": "Lumach", "period": ["2026-03-05"]}, "period[1]", "required"),
        ({"type": "journey", "origin": "Lumach", "goal": "Kastlach", "by": "car"}, "by", "bus"),
        ({"type": "journey", "origin": "Hotel Lumach", "goal": "Kastlach"}, "origin", "no thing"),
        ({"type": "journey", "origin": "Lumach", "goal": "Kastlach", "timing": "arrive"}, "at", "required"),
    ],
)
def test_a_refusal_names_the_field_and_what_would_do(knowledge, request_, field, said):
    with pytest.raises(BadRequest) as refusal:
        read_request(request_, knowledge)
    assert refusal.value.problems[0].field == field
    assert said in refusal.value.problems[0].text


def test_several_faults_are_told_at_once(knowledge):
    with pytest.raises(BadRequest) as refusal:
        read_request(hotels({"type": "flag", "prop": "suana"}, price(), asked=["fone"]), knowledge)
    assert [it.field for it in refusal.value.problems] == ["where[0].prop", "where[1]", "asked[0]"]


def test_what_the_schema_allows_is_refused_or_answered_and_reads_back(knowledge):
    random, schema, taken = Random(0), request_schema(knowledge, types=READ_ONLY), set()
    for _ in range(150):
        given_ = drawn(schema, random)
        for request in (given_, spoiled(given_, random)):
            with suppress(BadRequest):
                read = read_request(request, knowledge)
                assert run_request(read, knowledge, {}, 1)[0]["text"]
                taken.add(read.type)
                assert to_json(read_request(read, knowledge, limited=False)) == to_json(read)
    assert taken >= {"search", "ask", "compare", "journey", "plan"}


@given(any_json)
def test_any_json_is_read_or_refused_in_a_few_lines(knowledge, anything):
    for request in (anything, hotels(anything)):
        try:
            said = read_request(request, knowledge).type
        except BadRequest as refusal:
            said = str(refusal)
        assert 0 < len(said.encode()) < 3000
