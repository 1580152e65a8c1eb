"""Replies that must not sound surer than they are, on the built-in example. It is Wednesday 4 March, 10:00."""

import pytest

from actions.answers.urgent.reading import is_gibberish
from actions.dialogue.resolving import resolve
from actions.dialogue.state import State
from actions.dialogue.word_overlap import counterparts, telling_words
from actions.rasa_actions import start_turn
from actions.request import Chat, Search
from shapes.entities import Intent
from tests.support.demo import Guest


@pytest.fixture
def talk(trilingual):
    guest = Guest(trilingual)
    return lambda messages, **metadata: [guest(it.strip(), **metadata) for it in messages.split("|")][-1]


def names(answer):
    return [it["name"] for it in answer["items"]]


@pytest.mark.parametrize(
    ("question", "word"),
    [("What does a bus ticket cost for adults?", "adults"), ("what is the price of a 4 day ski pass?", "4")],
)
def test_a_price_for_another_group_or_length_is_doubted(talk, question, word):
    answer = talk(question)
    assert "quote" not in answer or f"“{word}”" in answer["lead"].splitlines()[0]


def test_a_label_has_no_counterpart_but_itself(trilingual):
    linker = trilingual.assistant.knowledge.linker
    labels = [it for it in telling_words("P4 or P1", "en", linker) if it.text.startswith("P") and it.is_code]
    assert counterparts(labels, telling_words("Park at P1 or P2, €4 a day.", "en", linker)).tolist() == [0, 1]


@pytest.mark.parametrize("question", ["May I busk here?", "Am I allowed to abseil?"])
def test_a_rare_word_is_not_taken_for_any_other(talk, question):
    assert "quote" not in talk(question)


@pytest.mark.parametrize(
    ("question", "quoted"),
    [("should we tip in cafes", "5 to 10%"), ("can we store luggage somewhere?", "lockers")],
)
def test_a_list_for_one_word_does_not_hide_the_faq(talk, question, quoted):
    assert quoted in talk(question)["quote"]


def test_a_list_of_sights_says_which_are_out_of_season(talk):
    assert "closed for the next seven days" in talk("boat trips")["lead"]


def test_a_childs_price_is_not_the_places_price(talk):
    answer = talk("Kinderpreis Talmuseum")
    assert "Kinder" in answer["lead"]


def test_ideas_for_the_night_hold_nothing_unlit(talk):
    found = names(talk("what can we do on Friday evening with the kids?"))
    assert found
    assert not {"Spa Gardens", "Dwarfs' Wood"} & set(found)


def test_not_too_expensive_is_a_small_budget(talk):
    assert "free entry" not in talk("things to do on Friday, not too pricey")["understood"]


def test_a_plan_has_the_days_event_and_no_bridge_in_the_dark(talk):
    assert "Bouldering Cup" in names(talk("plan Saturday in St. Valrin"))
    stops = talk("plan Friday in Kastlach")["items"]
    assert all(it["ends"][11:16] <= "18:15" for it in stops if it["name"] == "Old Wooden Bridge")


def test_a_plan_has_no_hard_trail_unasked(talk, trilingual):
    levels = trilingual.assistant.knowledge.graph.column("difficulty")
    for day in ("Thursday", "Saturday", "Sunday"):
        assert all("hard" not in levels.get(it["id"], ()) for it in talk(f"plan {day} in St. Valrin")["items"])


def test_a_swap_changes_one_stop_and_says_which(talk):
    before = names(talk("plan Friday with dinner"))
    answer = talk("swap the first stop")
    assert names(answer)[1:] == before[1:]
    assert answer["lead"].startswith(f"New for the morning: {names(answer)[0]} instead of {before[0]}.")


def test_a_plan_outlasts_a_message_that_is_not_understood(talk):
    before = names(talk("plan my Saturday in Lumach"))
    assert "The plan stays as it is" in talk("who won the world cup")["text"]
    assert talk("start later")["kind"] == "plan"
    assert names(talk("skip the evening"))[0] == before[0]


@pytest.mark.parametrize(
    ("messages", "count"), [("Plane den Freitag | kein Nachmittagsprogramm", 3), ("itinerario per venerdì", 4)]
)
def test_other_words_for_a_plan_and_its_parts(talk, messages, count):
    answer = talk(messages)
    assert (answer["kind"], len(answer["items"])) == ("plan", count)


@pytest.mark.parametrize(
    ("messages", "start"),
    [
        ("staying at Hotel Post, how do I get to Kastlach?", "From Hotel Post to Kastlach"),
        ("wohne in Tannsee, wie komme ich nach Kastlach?", "Von Tannsee nach Kastlach"),
        ("plan Friday from Hotel Post | how do I get to Kastlach?", "From Hotel Post to Kastlach"),
        ("how do I get from Lumach to Kastlach? | and when's the last one back", "Last connection from Kastlach"),
    ],
)
def test_a_journey_starts_where_the_guest_said(talk, messages, start):
    assert talk(messages)["lead"].startswith(start)


@pytest.mark.parametrize(
    "message", ["Wie komme ich von Tannsee nach St. Valrin?", "anything on tonight?", "we are totally famished"]
)
def test_a_harmless_message_gets_no_emergency_number(talk, message):
    answer = talk(message)
    assert answer["kind"] in ("journey", "results")
    assert "112" not in answer["text"]


@pytest.mark.parametrize(("text", "expected"), [("hjkl sdfgh", True), ("socorro", False), ("hlp my son fell", False)])
def test_gibberish_is_what_cannot_be_spoken(text, expected):
    assert is_gibberish(text) is expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [("quiet lunch, my uncle hates crowds and loud music", Search), ("how do I cook rice for dinner", Chat)],
)
def test_a_meal_with_a_story_is_on_topic_whatever_the_engine_says(trilingual, text, expected):
    assistant = trilingual.assistant
    parsed = assistant.parse(text, "en") | {"intent": {"name": "off_topic", "confidence": 0.95}, "intent_ranking": []}
    assert isinstance(resolve(start_turn(Intent.OFF_TOPIC, parsed, State(), assistant.knowledge)), expected)
