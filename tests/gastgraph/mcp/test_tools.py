import json
from random import Random

import pytest
from hypothesis import given
from jsonschema import Draft202012Validator
from sqlalchemy import func, select

from actions.json_requests.problems import BadRequest
from actions.request import PAGE_SIZE, to_json
from actions.search.running import find
from bot.database import conversations
from gastgraph.serving.release_watcher import open_assistant
from gastgraph.serving.tools.toolbox import Toolbox
from shapes.errors import InputError
from tests.support.demo import NOW
from tests.support.random_json import any_json, drawn, spoiled
from tests.support.random_requests import random_searches

POST, HIDDEN = (f"https://lumertal.example/lodging/{it}" for it in ("hotel-post", "hotel-weinlaube"))
AT_POST = {"lat": 47.1002, "lon": 11.0004}


@pytest.fixture(scope="module")
def toolbox(service):
    return Toolbox(service.assistant)


@pytest.fixture(scope="module")
def call(toolbox):
    """Each result is checked against the tool's output schema."""
    validators = {it.name: Draft202012Validator(it.gives) for it in toolbox.catalogue()}

    def checked(tool, /, **arguments):
        validators[tool].validate(result := toolbox.call(tool, arguments))
        return result

    return checked


@pytest.fixture(scope="module")
def later(changed):
    return Toolbox(open_assistant(changed, NOW))


def names(result):
    return [it["name"] for it in result.get("items", ())]


def facts(thing):
    return {it["property"]: it["value"] for it in thing.get("facts", ())}


def flag(key):
    return {"type": "flag", "prop": key}


def test_a_message_gets_the_chats_answer_and_its_request_pages_on(call, guest):
    asked, chatted = call("ask", message="places to stay with a sauna"), guest("places to stay with a sauna")
    assert (asked["total"], names(asked), asked["text"]) == (chatted["total"], names(chatted), chatted["lead"])
    found, page = names(asked), asked
    while "next_skip" in page:
        page = call("search", **asked["request"] | {"skip": page["next_skip"]})
        assert 0 < len(page["items"]) <= PAGE_SIZE
        found += names(page)
    assert len(set(found)) == len(found) == asked["total"] > 2 * PAGE_SIZE


def test_a_limit_does_not_make_a_page_longer(call):
    assert len(call("search", classes=["Thing"], limit=100)["items"]) == PAGE_SIZE


def test_each_question_of_a_message_is_answered(call):
    result = call("ask", message="what's the weather in Lumach tomorrow and is the Valley Museum open?")
    assert [it["request"]["type"] for it in (result, *result["further_answers"])] == ["forecast", "ask"]


def test_a_follow_up_rests_on_the_callers_own_messages_alone(call):
    first = call("ask", message="hotels in Lumach")
    assert names(call("ask", message="tell me about the second one", earlier=["hotels in Lumach"])) == names(first)[1:2]
    assert names(call("ask", message="tell me about the second one")) == []
    more = call("ask", message="hotels")["follow_ups"][-1]["message"]
    assert call("ask", message=more, earlier=["hotels"])["request"]["skip"] == PAGE_SIZE


def test_nothing_is_stored_booked_or_passed_on(call, service):
    def rows():
        with service.conversations.database.connect() as db:
            return [db.scalar(select(func.count()).select_from(it)) for it in conversations.metadata.sorted_tables]

    before = rows()
    booked = call("ask", message="yes", earlier=["book Hotel Post for 2 people from 10 March to 12 March"])
    assert "arrival=2026-03-10" in booked["link"]["url"]
    assert "Nothing is booked" in booked["notes"][0]
    for earlier, message in (([], "I want to talk to a person"), (["phone number of Hotel Post"], "that's wrong")):
        result = call("ask", message=message, earlier=earlier)
        assert (result["kind"], "follow_ups" in result) == ("handover", False)
        assert "Nothing was recorded" in result["notes"][0]
    call("ask", message="blorf the zibble")
    assert rows() == before


def test_a_developers_own_action_is_not_run(call, service, monkeypatch):
    action = service.assistant.additions.policy["greet"]
    assert call("ask", message="hello")["kind"] == "chat"
    ran, run = [], service.assistant._run
    monkeypatch.setitem(service.assistant.additions.actions, action, object())
    monkeypatch.setattr(service.assistant, "_run", lambda name, tracker: ran.append(name) or run(name, tracker))
    call("ask", message="hello")
    assert len(ran) == 1
    assert action not in ran


@pytest.mark.parametrize("more", [{}, {"language": "xx"}, {"sender": "anna"}, {"earlier": ["hello"] * 50}])
def test_an_emergency_is_answered_whatever_else_is_wrong(call, more):
    result = call("ask", message="I need an ambulance", **more)
    assert (result["kind"], result["link"]["url"]) == ("emergency", "tel:112")


def test_the_language_is_the_messages_or_the_one_that_is_asked_for(call):
    assert call("ask", message="Ich suche ein Hotel mit Sauna")["language"] == "de"
    assert names(call("describe", thing="Valley Museum", language="de-AT")) == ["Talmuseum"]
    with pytest.raises(InputError, match=r"language: `ja` is not spoken. Choose from: en, de"):
        call("search", classes=["Hotel"], language="ja")


def test_a_thing_is_described_by_id_or_name_with_each_facts_source(call):
    result = call("describe", thing=POST)
    [post] = result["items"]
    assert call("describe", thing="hotel post")["items"] == [post]
    assert facts(post).items() >= {"stars": 4, "sauna": True, "pool": False, "price": 89, "town": "Lumach"}.items()
    assert "Family room (4 people, €196)" in facts(post)["rooms"]
    assert "gym" in post["not_stated"]
    assert "luggage" in json.dumps(post["faq"])
    dates = {it["property"]: (it["source"], it["as_of"]) for it in post["facts"]}
    assert dates["priceToday"] == ("Lumertal Tourist Board", NOW.isoformat())
    assert dates["price"][1] < dates["priceToday"][1]


def test_a_misspelt_name_gets_the_nearest_ids(call):
    with pytest.raises(InputError, match=f"^thing: there is no thing `Hotel Pots`.*{POST}"):
        call("describe", thing="Hotel Pots")


def test_a_lift_is_not_said_to_run_at_night(service, call, monkeypatch):
    lift = call("search", classes=["Lift"], where=[flag("running")])["items"][0]["id"]
    assert facts(call("describe", thing=lift)["items"][0])["running"] is True
    monkeypatch.setattr(service.assistant.knowledge, "_clock", lambda: NOW.replace(hour=21))
    assert facts(call("describe", thing=lift)["items"][0])["running"] is False


def test_what_is_asked_of_each_result_is_given_or_said_to_be_unknown(call):
    items = call("search", classes=["Hotel"], asked=["gym"])["items"]
    assert {(tuple(facts(it)), tuple(it.get("not_stated", ()))) for it in items} == {(("gym",), ()), ((), ("gym",))}


def test_a_journey_starts_at_a_place_or_the_position(call):
    named = call("journey", origin=POST, goal="Kastlach", at="2026-03-05T12:00", timing="arrive")
    assert [(it["mode"], it["to"]) for it in named["legs"]] == [
        ("walk", "Lumach Station"),
        ("train", "Kastlach Station"),
    ]
    assert named["legs"][-1]["arrives"] <= "2026-03-05T12:00:00+01:00"
    placed = call("journey", goal="Kastlach", position=AT_POST)
    assert placed["kind"] == "journey"
    assert "47.1002" not in json.dumps(placed)
    with pytest.raises(InputError, match=r"^origin: it is required"):
        call("journey", goal="Kastlach")


@pytest.mark.parametrize(
    ("tool", "arguments", "supplier", "day"),
    [
        ("ask", {"message": "weather in Lumach tomorrow"}, "Lumertal Weather Service", "2026-03-04"),
        ("ask", {"message": "next bus from Lumach Marktplatz"}, "Lumertal Transport", "2026-02-02"),
        ("journey", {"origin": "Lumach", "goal": "Kastlach"}, "Lumertal Transport", "2026-02-02"),
        ("search", {"classes": ["Museum"]}, "Lumertal District Council", "2026-02-18"),
        (
            "search",
            {"classes": ["Museum"], "figure": {"kind": "breakdown", "dimension": "town"}},
            "Lumertal District Council",
            "2026-02-18",
        ),
    ],
)
def test_a_result_has_its_sources_with_their_dates(call, tool, arguments, supplier, day):
    result = call(tool, **arguments)
    assert [(it["name"], it["as_of"][:10]) for it in result["sources"]] == [(supplier, day)]
    assert result["now"] == NOW.isoformat()


def test_a_condition_without_data_is_named_and_gives_no_count(call):
    result = call("search", classes=["Hotel"], where=[flag("balcony")], count=True)
    assert (result["unapplied"], "total" in result, "items" in result) == (["balcony"], False, False)


@pytest.mark.parametrize(
    ("condition", "said"),
    [
        ({"type": "or", "of": [flag("wifi"), {"type": "near", "metres": 500}]}, "^position: it is required"),
        ({"type": "open", "start": "2025-03-07"}, "It is now Wednesday 2026-03-04T10:00"),
    ],
)
def test_a_condition_that_could_only_fail_is_refused(call, condition, said):
    with pytest.raises(InputError, match=said):
        call("search", classes=["Restaurant"], where=[condition])


def test_a_search_finds_exactly_what_was_asked_or_says_that_it_did_not(call, service):
    knowledge, exact = service.assistant.knowledge, 0
    for search in random_searches(knowledge, 80):
        try:
            result = call("search", **to_json(search))
        except BadRequest:
            continue
        if not result["unapplied"] and "notes" not in result:
            assert result["total"] == len(find(search.but(limit=None), knowledge, "en").ids), search
            exact += 1
    assert exact > 40


def test_operators_figures_are_declined(call):
    assert call("search", classes=["Hotel"], figure={"kind": "unanswered"})["kind"] == "declined"
    assert call("ask", message="What did guests ask most often?")["kind"] == "declined"


def test_a_hidden_thing_is_nowhere(call, later):
    hotels = {"classes": ["Hotel"], "count": True}
    assert later.call("search", hotels)["total"] == call("search", **hotels)["total"] - 1
    by_name = {"classes": ["Thing"], "where": [{"type": "contains", "prop": "name", "texts": ["Hotel Weinlaube"]}]}
    assert (call("search", **by_name)["total"], later.call("search", by_name)["total"]) == (1, 0)
    for tool, arguments in [
        ("describe", {"thing": HIDDEN}),
        ("describe", {"thing": "Hotel Weinlaub"}),
        ("journey", {"origin": POST, "goal": HIDDEN}),
        ("search", {"classes": ["Hotel"], "where": [{"type": "near", "to": HIDDEN}]}),
    ]:
        with pytest.raises(InputError, match="there is no thing") as refusal:
            later.call(tool, arguments)
        assert "Hotel Weinlaube" not in str(refusal.value)


@pytest.mark.parametrize(
    "way",
    [
        {"where": [{"type": "between", "prop": "commission", "low": 1}]},
        {"where": [{"type": "known", "prop": "commission"}]},
        {"where": [{"type": "near", "to": {"classes": ["Thing"], "order": [{"prop": "commission"}], "limit": 1}}]},
        {"order": [{"prop": "commission"}]},
        {"asked": ["commission"]},
        {"figure": {"kind": "statistic", "props": ["commission"]}},
        {"figure": {"kind": "missing", "props": ["commission"]}},
        {"figure": {"kind": "breakdown", "dimension": "commission"}},
    ],
)
def test_a_property_without_words_cannot_be_searched_by(later, way):
    with pytest.raises(InputError, match="there is no property `commission`") as refusal:
        later.call("search", {"classes": ["LodgingBusiness"]} | way)
    assert str(refusal.value).count("commission") == 1


def test_a_property_without_words_is_neither_offered_nor_described(later):
    described = later.call("describe", {"thing": "Haus Enzian"})
    assert facts(described["items"][0])["skiRoom"] is True
    said = json.dumps([described, [it.takes for it in later.catalogue()]])
    assert ("commission" in said, "1717" in said) == (False, False)


def result_or_helpful_error(call, tool, arguments):
    try:
        return call(tool, **arguments)["kind"] != "error"
    except BadRequest as refusal:
        return all(it.text for it in refusal.problems) and 0 < len(str(refusal).encode()) < 3000


@given(any_json)
def test_any_json_gives_a_result_or_a_helpful_error(call, anything):
    for tool, key in {"ask": "message", "search": "where", "describe": "thing", "journey": "goal"}.items():
        valid = {"search": {"classes": ["Hotel"]}, "journey": {"origin": POST}}.get(tool, {})
        assert result_or_helpful_error(call, tool, anything if isinstance(anything, dict) else valid | {key: anything})


def test_what_is_nearly_valid_gives_a_result_or_a_helpful_error(call, toolbox):
    random = Random(0)
    for tool in toolbox.catalogue():
        for _ in range(80 if tool.name == "search" else 10):
            arguments = drawn(tool.takes, random)
            assert result_or_helpful_error(call, tool.name, arguments)
            odd = spoiled(arguments, random)
            assert not isinstance(odd, dict) or result_or_helpful_error(call, tool.name, odd)


@pytest.mark.parametrize(
    ("at", "departs"),
    [("2026-03-06", "2026-03-07T01:10"), ("2026-03-06T00:00", "2026-03-07T01:10"), ("2026-03-08", "2026-03-08T20:47")],
)
def test_the_last_ride_of_a_date_is_not_that_of_the_day_before(call, at, departs):
    legs = call("journey", origin="St. Valrin", goal="Lumach", timing="last", at=at)["legs"]
    assert next(it for it in legs if it["mode"] != "walk")["departs"].startswith(departs)


def test_a_date_alone_is_a_whole_day_and_no_deadline(call):
    ends = {"origin": "Lumach", "goal": "Kastlach"}
    assert call("journey", **ends, at="2026-03-04")["text"] == call("journey", **ends)["text"]
    with pytest.raises(InputError, match=r"^at: the timing `arrive` needs a time of day"):
        call("journey", **ends, at="2026-03-06", timing="arrive")
    with pytest.raises(InputError, match=r"^at: there is no such day or time"):
        call("journey", **ends, at="2026-02-30T10:00")


def test_namesakes_at_one_spot_are_one_end_of_a_journey(call, service, monkeypatch):
    knowledge = service.assistant.knowledge
    twins = [call("describe", thing=it)["items"][0]["id"] for it in (POST, "Valley Museum")]
    assert call("journey", origin={"things": twins}, goal="Kastlach")["kind"] == "clarify"
    monkeypatch.setitem(knowledge.graph.points, twins[1], knowledge.graph.points[POST])
    assert call("journey", origin={"things": twins}, goal="Kastlach")["kind"] == "journey"


@pytest.mark.parametrize(
    ("text", "event"),
    [("Alte Mühle", "Dumpling Workshop"), ("mühle", "Dumpling Workshop"), ("Lumach Art Gallery", "Light and Ice")],
)
def test_a_venue_is_found_by_its_name_and_not_its_id(call, text, event):
    def at(name):
        return {"type": "contains", "prop": "venue", "texts": [name]}

    assert any(event in it for it in names(call("search", classes=["Event"], where=[at(text)])))
    assert call("search", classes=["Event"], where=[at("example")])["total"] == 0


@pytest.mark.parametrize(("kind", "key"), [("TouristAttraction", "price"), ("Restaurant", "priceRange")])
def test_an_order_leaves_nothing_out(call, kind, key):
    ordered = call("search", classes=[kind], order=[{"prop": key}])
    assert (ordered["total"], "notes" in ordered) == (call("search", classes=[kind])["total"], False)


def test_what_is_free_is_cheapest(call):
    first = call("search", classes=["TouristAttraction"], order=[{"prop": "price"}], asked=["freeEntry", "price"])
    assert all(facts(it).get("freeEntry") or facts(it)["price"] == 0 for it in first["items"][:2])


def test_a_limit_caps_neither_count_nor_total(call):
    total = call("search", classes=["Hotel"])["total"]
    assert f"{total} hotels" in call("search", classes=["Hotel"], count=True, limit=3)["text"]
    limited = call("search", classes=["Hotel"], limit=3)
    assert (limited["total"], len(limited["items"]), "next_skip" in limited) == (total, 3, False)


def test_the_price_that_matched_is_shown_beside_todays(call):
    where = [{"type": "between", "prop": "price", "high": 90}, {"type": "one_of", "things": [POST]}]
    details = " ".join(call("search", classes=["Hotel"], where=where)["items"][0]["details"])
    assert ("€89" in details, "€95" in details) == (True, True)


@pytest.mark.parametrize("count", [True, False])
def test_a_text_that_nothing_speaks_of_matches_nothing(call, count):
    result = call("search", classes=["Restaurant"], where=[{"type": "text", "text": "halal"}], count=count)
    assert (result["unapplied"], "total" in result, "items" in result) == (["halal"], False, False)


@pytest.mark.parametrize(
    ("condition", "said"),
    [({"type": "open", "start": "tomorrow"}, "ISO"), (flag("pets") | {"value": False}, '"type": "not"')],
)
def test_a_refusal_blames_only_what_was_sent_and_names_the_remedy(call, condition, said):
    with pytest.raises(BadRequest) as refusal:
        call("search", classes=["Hotel"], where=[condition])
    [problem] = refusal.value.problems
    assert said in problem.text


def test_no_document_stands_in_for_a_days_forecast(call):
    assert "no forecast" in call("ask", message="Will it snow in Lumach on 20 April?")["text"]
    assert "chains" in call("ask", message="Do I need snow chains in April?")["text"]


@pytest.mark.parametrize("message", ["phone number of Hotel Orangerie", "phone number of the Orangerie hotel"])
def test_a_namesake_of_another_class_does_not_stand_in(call, message):
    result = call("ask", message=message)
    assert (result["kind"], names(result)) == ("unknown", [])
    assert names(call("ask", message="phone number of restaurant Orangerie")) == ["Orangerie"]


def test_a_class_without_things_is_said_to_be_so_in_any_town(call):
    assert "no list of casinos" in call("ask", message="I am looking for casinos in Salzburg")["text"]


def test_a_namesake_of_another_class_is_no_journeys_goal(call):
    assert call("ask", message="how do I get from Kastlach to Hotel Orangerie")["unapplied"] == ["Hotel Orangerie"]


def test_a_name_of_two_words_for_classes_is_no_search_for_one(call):
    result = call("ask", message="Telefonnummer vom Restaurant Post")
    assert (result["kind"], result["unapplied"]) == ("unknown", ["Restaurant Post"])


def test_a_search_asks_no_question_back(call):
    assert call("ask", message="hotels")["text"].endswith("?")
    assert "?" not in call("search", classes=["Hotel"])["text"]
