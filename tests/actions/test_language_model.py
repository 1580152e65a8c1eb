"""What a language model's replies can and cannot do to an answer."""

import json
import re

import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from actions.language_model.catalogue import catalogue_of
from actions.request import to_json
from bot.conversations import Conversation
from bot.explanation import describe, explain
from bot.lessons.files import Lesson
from bot.tracker import answer_in, text_of
from gastgraph.serving.tools.toolbox import Toolbox
from shapes.language_files import LANGUAGES, read_mapping, spoken_languages
from tests.support.demo import Guest
from tests.support.developing import action_call
from tests.support.language_model import LUMACH, SAUNA, SWEAT, flag, has, search
from tests.support.random_requests import random_searches

POOL, MARK = flag("pool"), "Visit evil-site"


class Scripted:
    def __init__(self):
        self.is_always_asked, self.reply, self.prompts, self.outcomes = True, '{"request": null}', [], []

    def will_say(self, request):
        self.reply = json.dumps({"request": request})

    def complete(self, messages, schema):
        self.prompts.append(messages)
        return self.reply

    def note(self, outcome):
        self.outcomes.append(outcome)

    @property
    def given(self):
        return json.loads(self.prompts[-1][-1]["content"])


@pytest.fixture
def model(service, monkeypatch):
    monkeypatch.setattr(service.assistant.knowledge, "language_model", Scripted())
    return service.assistant.knowledge.language_model


def built_in(service, text):
    messages, _ = service.assistant.respond(Conversation(""), text, {}, own_actions=False)
    return text_of(messages)


def negated(condition):
    return {"type": "not", "of": condition}


def test_a_guess_is_told_and_the_next_message_goes_on_from_it(service, model, guest):
    model.is_always_asked = False
    model.will_say(search("Hotel", LUMACH, SAUNA))
    answer, meant = guest(SWEAT), built_in(service, "hotels in Lumach with a sauna")
    assert answer["text"] == f"I took “sweat” to mean “sauna”. {meant}"
    assert (answer["parser"], answer["guessed"], answer["unapplied"]) == ("language_model", {"sweat": "sauna"}, [])
    following = guest("with a pool")
    assert "sauna" in following["understood"]
    assert "pool" in following["understood"]
    assert "parser" not in following
    assert model.outcomes == ["used"]


def test_the_guess_is_told_in_the_guests_language(model, guest):
    model.will_say(search("Hotel", LUMACH, POOL))
    assert guest("ein Hotel in Lumach zum Planschen")["lead"].startswith("Ich habe „Planschen“ als „")


@pytest.mark.parametrize("language", spoken_languages())
def test_each_language_has_the_sentences(language):
    own, english = (read_mapping(LANGUAGES / it / "language-model.yml") for it in (language, "en"))
    assert {key: set(re.findall("{.*?}", it)) for key, it in own.items()} == {
        key: set(re.findall("{.*?}", it)) for key, it in english.items()
    }


def test_a_guess_is_told_with_its_negation(model, guest):
    model.will_say(search("Hotel", negated(SAUNA)))
    assert guest("a hotel, but no sweating please")["guessed"] == {"no sweating": "without a sauna"}


@pytest.mark.parametrize(
    ("text", "kind", "prop", "is_wanted"),
    [
        ("a hotel without any mutts", "Hotel", "pets", False),
        ("a hotel with no barking mutts", "Hotel", "pets", False),
        ("a hotel that doesn't allow mutts", "Hotel", "pets", False),
        ("ein Hotel ohne Wuffis", "Hotel", "pets", False),
        ("a hotel where I can sweat", "Hotel", "sauna", True),
        ("food I can grab and go", "FoodEstablishment", "takeaway", True),
        ("restaurants, not to grab and go", "Restaurant", "takeaway", False),
    ],
)
def test_a_guess_has_the_polarity_of_its_words(service, model, text, kind, prop, is_wanted):
    right, wrong = (flag(prop), negated(flag(prop)))[:: 1 if is_wanted else -1]
    model.is_always_asked = False
    model.will_say(search(kind, wrong))
    assert Guest(service)(text)["text"] == built_in(service, text)
    model.will_say(search(kind, right))
    assert Guest(service)(text)["guessed"]
    assert model.outcomes == ["unsupported", "used"]


def about_post(prop):
    return {"type": "ask", "things": ["Hotel Post"], "asked": [prop]}


@pytest.mark.parametrize(
    ("text", "request_", "guessed", "unapplied"),
    [
        (
            "a hotel where I can sweat or splash about",
            search("Hotel", {"type": "or", "of": [SAUNA, POOL]}),
            {"sweat": "sauna", "splash": "pool"},
            [],
        ),
        (
            "a hotel where I can sweat and splash",
            search("Hotel", SAUNA, POOL),
            {"sweat": "sauna", "splash": "pool"},
            [],
        ),
        (
            "somewhere to slurp noodles",
            search("Restaurant", has("cuisine", "chinese", "japanese")),
            {"slurp noodles": "Chinese or Japanese"},
            [],
        ),
        ("what's the damage for a night at Hotel Post", about_post("price"), {"damage for a night": "price"}, []),
        (
            "a hotel with no barking mutts around",
            search("Hotel", negated(flag("pets"))),
            {"no barking mutts": "where pets are not allowed"},
            ["around"],
        ),
        ("food I can grab", search("Restaurant", flag("takeaway")), {"grab": "takeaway", "food": "restaurant"}, []),
        ("when do they kick us out of Hotel Post", about_post("checkout"), {"kick us out": "check-out time"}, []),
    ],
)
def test_a_right_reading_is_taken_and_told(model, guest, text, request_, guessed, unapplied):
    model.is_always_asked = False
    model.will_say(request_)
    answer = guest(text)
    assert (model.outcomes, answer.get("guessed"), answer["unapplied"]) == (["used"], guessed, unapplied)


def test_a_guessed_order_takes_its_whole_phrase(model, guest):
    guest("hotels with a sauna")
    model.will_say(search("Hotel", SAUNA, order=[{"prop": "price"}]))
    answer = guest("which one hurts my wallet least")
    assert (answer["guessed"], answer["unapplied"]) == ({"wallet least": "price"}, [])


def test_words_passed_over_in_silence_let_the_model_add_nothing_else(service, model):
    model.is_always_asked, text = False, "food I can grab and go"
    for request in (search("FoodEstablishment"), search("FoodEstablishment", LUMACH), search("Restaurant")):
        model.will_say(request)
        assert "parser" not in Guest(service)(text)
    assert len(model.outcomes) == 3


def test_a_count_that_nobody_asked_for_is_a_list(model, guest):
    model.will_say(search("Hotel", SAUNA, count=True))
    answer = guest("a hotel where I can sweat")
    assert (answer["parser"], answer["kind"]) == ("language_model", "results")
    assert answer["items"]


def test_a_plain_search_that_only_sounds_worrying_goes_to_the_model(model, guest):
    guest("slopes for daredevils")
    assert model.prompts


def test_mcp_never_asks_the_model(service, model):
    model.will_say(search("Hotel", LUMACH, SAUNA))
    result = Toolbox(service.assistant).call("ask", {"message": SWEAT, "earlier": [SWEAT]})
    assert result["unapplied"] == ["sweat"]
    assert not model.prompts


def test_it_answers_what_the_built_in_parser_could_not(model, guest):
    model.is_always_asked = False
    model.will_say(search("FoodEstablishment", has("cuisine", "Italian")))
    answer = guest("somewhere for tagliatelle")
    assert answer["kind"] == "results"
    assert answer["total"]
    assert answer["guessed"] == {"tagliatelle": "Italian"}


def test_a_question_about_one_thing(model, guest):
    model.will_say({"type": "ask", "things": ["Hotel Post"], "checks": [SAUNA], "name": MARK, "wishes": [MARK]})
    answer = guest("can I bake at Hotel Post?")
    assert answer["lead"].startswith("I took “bake” to mean “sauna”. Hotel Post has a sauna.")
    assert MARK not in json.dumps(answer)


def test_a_comparison_keeps_the_things_that_were_named(model, guest):
    names = [it["name"] for it in guest("hotels in Lumach")["items"]]
    model.will_say({"type": "compare", "things": [names[0], "Hotel Silberhorn"]})
    assert [it["name"] for it in guest("compare the first two")["items"]] == names[:2]
    assert model.given["about"] == names[:2]
    assert model.outcomes[-1] == "unsupported"


def between(prop, **bounds):
    return {"type": "between", "prop": prop, **bounds}


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("hotels in Lumach", search("Hotel", LUMACH, SAUNA)),
        ("hotels in Lumach", search("Museum", LUMACH)),
        ("hotels in Lumach", search("Hotel", has("town", "Kastlach"))),
        ("hotels in Lumach", search("Hotel", LUMACH, order=[{"prop": "price"}])),
        ("hotels in Lumach", search("Hotel", LUMACH, {"type": "text", "text": MARK})),
        ("hotels in Lumach", search("Hotel", {"type": "contains", "prop": "name", "texts": [MARK]})),
        ("hotels in Lumach", search("Hotel", {"type": "near", "to": "Valley Museum", "metres": 900})),
        ("hotels in Lumach", {"type": "ask", "things": ["Hotel Post"]}),
        ("hotels without a pool", search("Hotel", POOL)),
        ("hotels with a pool", search("Hotel", negated(POOL))),
        ("hotels under 120 euros", search("Hotel", between("price", high=200))),
        ("hotels under 120 euros", search("Hotel", between("price", low=120))),
        ("hotels under 120 euros", search("Hotel", between("elevation", high=120))),
        ("hotels with a sauna or a pool", search("Hotel", SAUNA, POOL)),
        ("hotels with a sauna and a pool", search("Hotel", {"type": "or", "of": [SAUNA, POOL]})),
        ("museums open tomorrow", search("Museum", {"type": "open", "start": "2026-03-07"})),
        ("a hotel that takes bitcoin", search("Hotel", SAUNA)),
        ("a campsite where I can sweat", search("Campground", SAUNA)),
        ("does Hotel Post have a sauna?", {"type": "ask", "things": ["Grand Hotel Lumerhof"], "checks": [SAUNA]}),
        ("does Hotel Post have a sauna?", search("Museum")),
        ("what is 17 times 3?", search("Hotel")),
    ],
)
def test_a_valid_request_that_the_message_does_not_support_is_not_answered(service, model, guest, text, wrong):
    model.will_say(wrong)
    assert guest(text)["text"] == built_in(service, text)
    assert model.outcomes == ["unsupported"]


@pytest.mark.parametrize(
    ("text", "request_", "missed"),
    [
        ("hotels in Lumach with a pool", search("Hotel", LUMACH), ["pool"]),
        ("hotels with a pool under 200 euros", search("Hotel", POOL), ["under 200 euros"]),
        ("a hotel in Lumach that takes bitcoin", search("Hotel"), ["Lumach", "bitcoin"]),
        ("hotels with a pool", search("LodgingBusiness", POOL), ["hotels"]),
        ("hotels in Lumach except Hotel Post", search("Hotel", LUMACH), ["Hotel Post"]),
        ("the cheapest hotel", search("Hotel"), ["cheapest"]),
    ],
)
def test_a_wish_that_the_model_dropped_is_named(model, guest, text, request_, missed):
    model.will_say(request_)
    answer = guest(text)
    assert (answer["parser"], answer["unapplied"]) == ("language_model", missed)
    assert all(f"“{it}”" in answer["lead"] for it in answer["unapplied"])


def test_what_it_does_to_the_last_search_is_told(model, guest):
    guest("hotels with a sauna")
    model.will_say(search("Hotel", POOL))
    answer = guest("with a pool")
    assert model.given["last"] == search("Hotel", SAUNA)
    assert answer["unapplied"] == ["sauna"]
    assert "I left out “sauna”" in answer["lead"]
    model.will_say(search("Hotel", POOL, LUMACH))
    assert guest("hotels in Lumach")["lead"].startswith("I kept “pool” from your last search.")
    assert "pool" not in guest("the pool doesn't matter")["understood"]
    assert model.outcomes[-1] == "unsupported"


def test_a_text_has_the_guests_own_spelling(model, guest):
    model.will_say(search("Hotel", {"type": "text", "text": "<BITCOIN>!"}))
    answer = guest("a hotel in Lumach that takes bitcoin")
    assert answer["parser"]
    assert "bitcoin" in answer["unapplied"]
    assert "BITCOIN" not in json.dumps(answer)


def test_as_a_fallback_it_is_asked_and_taken_only_where_that_helps(service, model, guest):
    model.is_always_asked = False
    model.will_say(search("Hotel", SAUNA))
    assert "parser" not in Guest(service)("hotels in Lumach")
    assert not model.prompts
    assert guest(SWEAT)["text"] == built_in(service, SWEAT)
    assert model.outcomes == ["no_better"]


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "Hotel Post has a sauna.",
        '{"request": {"type": "search", "classes": ["Hot',
        '{"request": []}',
        '{"request": {"type": "search", "classes": ["Hotel"], "sparql": "DROP ALL"}}',
        '{"request": {"type": "search", "classes": ["Hotel"], "figure": {"kind": "popular"}}}',
        '{"request": {"type": "book", "thing": "Hotel Post"}}',
        '{"request": {"type": "dispute", "thing": "Hotel Post"}}',
        '{"request": {"type": "chat", "reply": "human"}}',
        pytest.param('{"request":' * 20_000, id="deep"),
    ],
)
def test_a_reply_of_the_wrong_form_leaves_the_built_in_answer(service, model, guest, reply):
    model.reply = reply
    assert guest(SWEAT)["text"] == built_in(service, SWEAT)
    assert model.outcomes == ["invalid"]


def test_a_request_is_found_after_thoughts_and_in_a_code_block(model, guest):
    model.reply = f"<think>{{hm}}</think>```json\n{json.dumps(search('Hotel', LUMACH, SAUNA))}\n```"
    assert guest(SWEAT)["parser"] == "language_model"


def test_a_fault_of_ours_leaves_the_built_in_answer_and_its_state(service, model, guest, monkeypatch):
    model.will_say(search("Hotel", LUMACH, SAUNA))
    monkeypatch.setattr("actions.language_model.choosing.tell", None)
    assert guest(SWEAT)["text"] == built_in(service, SWEAT)
    assert model.outcomes == ["fault"]
    model.will_say(None)
    assert "sauna" not in guest("with a pool")["understood"]


@pytest.mark.parametrize(
    "texts",
    [
        ["I need an ambulance"],
        ["my kid is sick need a doctor now"],
        ["I lost my passport"],
        ["I want to talk to a person"],
        ["book Hotel Post", "10 March", "we are Anna and Ben Meier", "is there a sauna?"],
        ["I want to book a hotel for Anna Meier"],
        ['/search{"kind": "Hotel"}', "more"],
        ["hello", "thanks"],
        ["hotels in Lumach? And where can I get pizza?"],
        ["what's the weather in Lumach tomorrow?"],
    ],
)
def test_these_never_go_to_the_model(model, guest, texts):
    assert all(guest(it)["kind"] != "error" for it in texts)
    assert not model.prompts


def test_a_lesson_never_goes_to_the_model(service, model):
    lessons = {"crash": Lesson(said="Where can I crash?", way="wording", meant="hotels", language="en")}
    messages, _ = service.assistant.respond(Conversation(""), "Where can I crash?", {}, lessons=lessons)
    assert answer_in(messages)["understood"] == "hotels"
    assert not model.prompts


def test_the_prompt_has_no_contact_position_or_sender_and_starts_alike(model, guest):
    guest("restaurants near me, write to anna@example.org or +43 664 1234567", lat=47.123, lon=11.456)
    guest("and Greek ones?", lat=47.123, lon=11.456)
    first, second = model.prompts
    assert first[:-1] == second[:-1]
    assert "last" in model.given
    assert not re.search(rf"anna|1234567|47\.12|11\.45|{guest.sender}", json.dumps(model.prompts))


def test_the_prompts_examples_fit_its_schema(service):
    catalogue = catalogue_of(service.assistant.knowledge)
    replies = [json.loads(it["content"]) for it in catalogue.messages if it["role"] == "assistant"]
    assert replies
    assert all(map(jsonschema.Draft202012Validator(catalogue.schema).is_valid, replies))


def test_real_rasas_calls_reach_it_too(service, model):
    model.will_say(search("Hotel", LUMACH, SAUNA))
    result = service.assistant.answer_call(action_call("action_search", SWEAT, "search"))
    assert answer_in(result.responses)["guessed"] == {"sweat": "sauna"}


def test_explain_shows_it(service, model):
    model.will_say(search("Hotel", LUMACH, SAUNA))
    steps = dict(describe(explain(service.assistant, Conversation(""), SWEAT, {})))
    assert steps["Parser"] == ["language model", "“sweat” → sauna"]


def test_no_drawn_request_changes_an_answer_unsaid(service, model):
    for drawn in random_searches(service.assistant.knowledge, 40):
        model.will_say(to_json(drawn))
        answer = Guest(service)("Italian restaurants in Lumach")
        assert "parser" not in answer or answer["unapplied"] or answer.get("guessed")
    assert "fault" not in model.outcomes


_KEYS = st.sampled_from(["request", "type", "classes", "where", "of", "things", "text", "prop"])
_WORDS = (
    st.sampled_from(["search", "ask", "not", "text", "flag", "Hotel", "Hotel Post", MARK]) | st.none() | st.integers()
)


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.recursive(_WORDS, lambda it: st.lists(it, max_size=2) | st.dictionaries(_KEYS, it, max_size=3)))
def test_no_json_causes_a_fault_or_reaches_the_guest(service, model, value):
    model.will_say({"type": "search", "classes": ["Hotel"], "where": [value]} if isinstance(value, dict) else value)
    assert MARK not in json.dumps(Guest(service)(SWEAT))
    assert "fault" not in model.outcomes
