"""Day plans in conversation, on the built-in example. It is Wednesday 4 March, 10:00."""

import json
from datetime import datetime

import pytest
from icalendar import Calendar

from actions.dialogue.state import SLOT
from actions.parsing.plan_words import plan_words
from actions.replies import _fields
from actions.request import DayPlan, from_json
from bot.conversations import Conversation
from bot.tracker import answer_in
from shapes.errors import InputError
from shapes.language_files import spoken_languages
from shapes.loading import load_schema
from tests.support.demo import Guest

HERE = {"lat": 47.10123, "lon": 11.00321}
SATURDAY = "plan my Saturday in Lumach"


@pytest.fixture
def talk(trilingual):
    guest = Guest(trilingual)
    return lambda messages, **metadata: [guest(it.strip(), **metadata) for it in messages.split("|")][-1]


def names(answer):
    return [it["name"] for it in answer["items"]]


def parts(answer):
    return " ".join(it["details"][0].split()[0] for it in answer["items"])


@pytest.mark.parametrize(
    ("message", "day", "expected"),
    [
        ("Plan my Saturday", 7, "morning lunch afternoon evening"),
        ("what should we do tomorrow, we have two kids", 5, "morning lunch afternoon evening"),
        ("can you put together an itinerary for Sunday?", 8, "morning lunch afternoon evening"),
        ("plan an afternoon in Lumach", 4, "afternoon"),
        ("plan tomorrow morning and lunch", 5, "morning lunch"),
        ("plan Friday evening with Chinese for dinner", 6, "dinner evening"),
        ("plan my Saturday without lunch", 7, "morning afternoon evening"),
        ("plan my Saturday until 5 pm", 7, "morning lunch afternoon"),
        ("plan my Saturday from 1 pm", 7, "lunch afternoon evening"),
        ("plan my Saturday | skip the evening", 7, "morning lunch afternoon"),
        ("plan my Saturday | only the afternoon", 7, "afternoon"),
        ("plan my Saturday | make it Sunday instead", 8, "morning lunch afternoon evening"),
        ("Kannst du unseren Sonntag planen?", 8, "Vormittag Mittagessen Nachmittag Abend"),
        ("Plane meinen Samstagnachmittag", 7, "Nachmittag"),
        ("Was sollen wir morgen machen? Wir haben zwei Kinder.", 5, "Vormittag Mittagessen Nachmittag Abend"),
        ("Organizzami un pomeriggio a Lumach", 4, "pomeriggio"),
        ("Pianifica il mio sabato senza pranzo", 7, "mattina pomeriggio sera"),
    ],
)
def test_it_plans_the_day_and_the_parts_that_are_asked_for(talk, message, day, expected):
    answer = talk(message)
    assert (answer["kind"], parts(answer), answer["unapplied"]) == ("plan", expected, [])
    assert {datetime.fromisoformat(it["starts"]).day for it in answer["items"]} == {day}
    assert isinstance(from_json(answer["request"]), DayPlan)


@pytest.mark.parametrize(
    "messages",
    [
        "what can we do on Saturday?",
        "we plan to arrive on Saturday",
        "I'm planning a weekend and need a hotel",
        "plan my journey to Kastlach tomorrow",
        "Wir planen am Samstag anzureisen",
        "something else for lunch",
        *(
            f"{SATURDAY} | {it}"
            for it in (
                "hotels in Kastlach",
                "Italian restaurants",
                "where can we have lunch?",
                "what's the weather on Sunday?",
                "what can we do on Sunday?",
                "what's on tomorrow?",
                "is the second one open on Monday?",
                "how do I get from Lumach to Kastlach?",
                "how do I get from Lumach to Kastlach? | later",
                "I want to change my booking",
                "Do I need winter tyres?",
                "Hotel Post",
                "thanks",
                "no thanks",
                "hotels in Kastlach | and in Lumach?",
            )
        ),
    ],
)
def test_other_questions_get_no_plan(talk, messages):
    assert talk(messages).get("request", {}).get("type") != "plan"


@pytest.mark.parametrize(
    ("first", "swap", "changed"),
    [
        (SATURDAY, "something else for lunch", 1),
        (SATURDAY, "change the lunch", 1),
        (SATURDAY, "swap the second", 1),
        (SATURDAY, "not the first one", 0),
        (SATURDAY, "tell me about the second | swap it", 1),
        (SATURDAY, "swap | Something else for lunch", 1),
        (SATURDAY, "not the thermal baths", 0),
        ("Plane meinen Samstag in Lumach", "etwas anderes zum Mittagessen", 1),
        ("Pianifica il mio sabato a Lumach", "cambia la seconda", 1),
    ],
)
def test_a_swap_changes_one_stop_and_keeps_the_rest(talk, first, swap, changed):
    before, after = names(talk(first)), names(talk(swap))
    assert [number for number, pair in enumerate(zip(before, after, strict=True)) if len(set(pair)) > 1] == [changed]


@pytest.mark.parametrize("first", ["plan our weekend", "Plane unser Wochenende", "Pianifica il nostro weekend"])
def test_every_button_works_in_its_language(trilingual, first):
    for number in range(5):
        guest = Guest(trilingual)
        before = guest(first)
        after = guest(before["buttons"][number]["payload"])
        assert (after["kind"], after["language"], after["unapplied"]) == ("plan", before["language"], [])
        assert before["items"][number % 4]["id"] not in [it["id"] for it in after["items"]]


def test_a_stop_stays_if_nothing_else_fits(talk):
    before, after = talk(f"{SATURDAY}, Chinese for lunch"), talk("something else for lunch")
    assert names(before)[1] == "Goldener Drache"
    assert names(after) == names(before)
    assert after["lead"].startswith("I found nothing else for lunch")


def test_wishes_are_met_or_named(talk):
    answer = talk("plan my Saturday with the castle, Italian for lunch, no museums and a balloon ride")
    assert "Kastlach Castle" in names(answer)
    assert "Italian" in answer["items"][1]["why"]
    assert "museum" not in [it["type"] for it in answer["items"]]
    assert answer["unapplied"] == ["balloon ride"]
    assert "Kastlach Castle" not in names(talk("not the castle"))


def test_what_is_shut_is_left_out_and_named(talk):
    answer = talk("plan my Saturday, Indian for lunch, with the Lake Cruise")
    assert parts(answer) == "morning afternoon evening"
    assert "I found nothing for lunch" in answer["lead"]
    assert answer["unapplied"] == ["Lake Cruise"]


def test_a_wheelchair_counts_at_every_stop_and_rain_keeps_them_indoors(talk):
    stops = talk("plan tomorrow in Lumach, my father uses a wheelchair")["items"]
    assert ["wheelchair" in it["why"] for it in stops] == [True] * 4
    assert all("indoors" in it["why"] for it in (stops[0], *stops[2:]))


@pytest.mark.parametrize(
    ("messages", "metadata", "said"),
    [
        ("plan my Saturday", HERE, "It starts from your position."),
        ("plan my Saturday", {"lat": 52.5, "lon": 13.4}, "I don't know where you start"),
        ("plan my Saturday, we are staying at Hotel Post", HERE, "It starts from Hotel Post."),
        ("tell me about Hotel Post | plan my Saturday", {}, "It starts from Hotel Post."),
        ("plan my Saturday | we start from Kastlach", {}, "It starts from the centre of Kastlach."),
    ],
)
def test_it_says_where_it_starts(talk, messages, metadata, said):
    assert said in talk(messages, **metadata)["lead"]


def test_a_question_about_no_certain_stop_asks_which(talk):
    stops = names(talk(SATURDAY))
    answer = talk("is it open?")
    assert (answer["kind"], names(answer)) == ("clarify", stops)


def test_a_later_start_keeps_the_stops(talk):
    before, after = talk(SATURDAY), talk("start later")
    assert names(after) == names(before)
    assert (before["items"][0]["starts"][11:13], after["items"][0]["starts"][11:13]) == ("09", "10")


@pytest.mark.parametrize("reply", ["yes", "and Sunday?"])
def test_the_next_day_is_offered_and_repeats_nothing(talk, reply):
    first, second = talk("plan our weekend"), talk(reply)
    assert first["question"] == "Shall I plan Sun 8 March too?"
    assert second["request"]["day"] == "2026-03-08"
    assert len({*names(first), *names(second)}) == 8
    assert "question" not in second


def test_another_question_in_the_message_is_answered_too(talk):
    text = talk("Plan my Saturday. What is the phone number of Hotel Post?")["text"]
    assert "Here is a plan for Sat 7 March" in text
    assert "+43" in text


def test_the_text_and_the_calendar_hold_the_whole_plan(talk):
    answer = talk("plan my Saturday from Hotel Post with the castle")
    events = Calendar.from_ical(answer["calendar"]["text"]).walk("VEVENT")
    assert answer["calendar"]["name"] == "plan-2026-03-07.ics"
    assert "my assumption" in answer["text"]
    for item, event in zip(answer["items"], events, strict=True):
        assert all(it in answer["text"] for it in (item["name"], item["travel"], item["why"], item["starts"][11:16]))
        assert (event["summary"], event.start, event.end) == (
            item["name"],
            *map(datetime.fromisoformat, (item["starts"], item["ends"])),
        )


def test_the_position_is_not_stored_and_a_plan_outlives_its_things(trilingual):
    conversation = Conversation("guest")
    messages = trilingual.assistant.respond(conversation, "plan my Saturday", HERE)[0]
    stored = json.dumps([messages, conversation.slots])
    assert "47.1012" not in stored
    assert "11.0032" not in stored
    conversation.slots[SLOT]["planning"]["stops"][0]["thing"] = "urn:gone"
    assert answer_in(trilingual.assistant.respond(conversation, "start later", {})[0])["kind"] not in ("plan", "error")


@pytest.mark.parametrize("language", spoken_languages())
def test_each_language_has_all_cues_and_sentences(language):
    own, english = plan_words(language), plan_words("en")
    assert own.cues.keys() >= english.cues.keys()
    assert {key: _fields(it) for key, it in own.replies.items()} == {
        key: _fields(it) for key, it in english.replies.items()
    }


@pytest.mark.parametrize(
    "stated", ['schema:Museum gg:visitMinutes "long"', "<urn:gastgraph:part:lunch> gg:fromHour 16"]
)
def test_a_faulty_length_or_part_is_named(tmp_path, stated):
    prefixes = "@prefix gg: <urn:gastgraph:vocab:> . @prefix schema: <https://schema.org/> ."
    (tmp_path / "own.ttl").write_text(f"{prefixes} {stated} .")
    with pytest.raises(InputError, match=r"own\.ttl.*(Museum|lunch)"):
        load_schema(tmp_path)


@pytest.mark.parametrize(
    ("message", "said"),
    [
        ("Was kostet die Gästekarte?", "kostenlos"),
        ("Was kostet eine neue Gästekarte, wenn ich meine verliere?", "Ersatzkarte"),
        ("What can I do with the guest card?", "The Lumertal Guest Card"),
        ("how do I get to the lost property office?", "town hall"),
        ("where is Jazz in the Kursaal?", "The venue is Kursaal. Kursaal is at Marktplatz 25"),
        ("When is the Summer Film Days?", "I don't know anything called “Summer Film Days”"),
        ("When are the Film Days?", "Mountain Film Days"),
    ],
)
def test_passages_venues_and_names_answer_what_was_asked(talk, message, said):
    assert said in talk(message)["lead"]


def test_asking_what_the_guest_card_is_for_needs_no_staff(talk):
    assert talk("Was kann ich mit der Gästekarte machen?")["kind"] != "handover"


def test_a_wished_dinner_goes_before_a_kept_evening(talk):
    assert "Taverna Olympia" in names(talk("plan Friday from Kastlach | Greek for dinner"))


def test_a_dish_is_found_or_named_as_unapplied(talk):
    assert "Fonduestadl" in names(talk("plan Saturday in St. Valrin, fondue for dinner"))
    assert talk(f"{SATURDAY}, ceviche for dinner")["unapplied"] == ["ceviche"]


def test_an_event_is_not_swapped_for_its_venue(talk):
    assert "Light and Ice" in names(talk("plan Friday in Lumach for a wheelchair user"))
    assert not {"Light and Ice", "Lumach Art Gallery"} & set(names(talk("swap the afternoon")))


def test_a_theatre_is_planned_for_its_play(talk):
    assert talk("plan tomorrow with a theatre in the evening")["items"][-1]["starts"][11:16] == "19:30"


def test_a_plan_ends_before_the_guests_train(talk):
    answer = talk("How should our day look tomorrow? Our train leaves at 17:30")
    assert (answer["kind"], parts(answer)) == ("plan", "morning lunch afternoon")
    assert "ends by 16:30" in answer["lead"]


@pytest.mark.parametrize(
    ("message", "unapplied"),
    [
        ("no hiking tomorrow, any ideas?", []),
        ("any tips for tomorrow with our dog?", []),
        ("something relaxing for Sunday afternoon", ["relaxing"]),
        ("looks like drizzle tomorrow, what can we do?", ["drizzle"]),
    ],
)
def test_a_loose_wish_for_a_day_gets_open_ideas_and_no_plan(talk, message, unapplied):
    answer = talk(message)
    assert (answer["kind"], answer["unapplied"]) == ("results", unapplied)
    assert " idea" in answer["lead"]
    assert "closed" not in answer["text"]
