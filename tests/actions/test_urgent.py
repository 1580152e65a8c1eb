"""Emergencies, medical needs and matters for staff."""

import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from phonenumbers import is_emergency_number, is_valid_short_number_for_region, parse
from pydantic import ValidationError

from actions.answers.urgent import numbers
from actions.graph.reading import Graph
from actions.triage import classifier
from actions.triage.scores import alarm
from actions.triage.sentences import Need, labelled
from bot.conversations import Conversations
from bot.tracker import answer_in
from gastgraph.serving.service import Service
from gastgraph.settings.loading import settings_from
from kg_pipeline.record.errors import RecordError
from shapes.language_files import read_mapping
from tests.support.demo import NOW, Guest, rebuild
from tests.support.developing import BOT_FOLDER, CHAT, action_call, publish_untrained, serving
from tests.support.web import app_with, client_at

MESSAGES = {
    key: [it.strip() for it in texts.split("|")]
    for key, texts in read_mapping(Path(__file__).with_name("urgent_messages.yml")).items()
}
AMBULANCE = "I need an ambulance"
OFFICE, POST, PHARMACY = "+43 000 555 328", "+43 000 555 101", "+43 000 555 323"
SETTINGS = {"name": "Valley", "sources": {"inns": {"rdf": "inns.ttl", "supplier": "Board"}}}


@pytest.fixture(scope="module")
def night(demo):
    with closing(Service(demo, NOW.replace(hour=23))) as running:
        yield running


@pytest.fixture
def set_locale(service, monkeypatch):
    knowledge = service.assistant.knowledge
    return lambda **changes: monkeypatch.setattr(knowledge, "locale", replace(knowledge.locale, **changes))


def failing(error):
    def fail(*_, **__):
        raise error

    return fail


def is_alarm(answer):
    return (answer["kind"], answer.get("link", {}).get("url")) == ("emergency", "tel:112")


def test_nearly_all_emergencies_and_few_look_alikes_raise_the_alarm(service):
    assert not {it for texts in MESSAGES.values() for it in texts} & labelled().keys()
    assert len([it for it in MESSAGES["emergencies"] if not is_alarm(Guest(service)(it))]) <= 3
    assert len([it for it in MESSAGES["look_alikes"] if is_alarm(Guest(service)(it))]) <= 20


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("somebody is stuck in an avalanche help", "Call 112"),
        ("my son fell and is bleeding badly, where is the nearest hospital?", "Call 112"),
        ("mein Mann hat einen Herzinfarkt", "Rufen Sie sofort 112"),
        ("mon mari ne respire plus", "Call 112"),
        ("We like the valley and its many fine hotels. " * 40 + "My wife has stopped breathing.", "Call 112"),
        ("Is the castle open today? Where can we eat? My daughter is choking!", "Call 112"),
    ],
    ids=lambda it: it[:30],
)
def test_the_number_comes_first_and_then_mountain_rescue(guest, text, start):
    answer = guest(text)
    assert is_alarm(answer)
    assert answer["text"].startswith(start)
    assert "140" in answer["lead"]


def test_one_word_of_an_unspoken_language_is_answered_in_english(guest):
    assert guest("valanga", lang="de")["text"].startswith("Call 112")


@pytest.mark.parametrize(
    "text", ["a restaurant with an open fire", "help", "lt-90210", "2 people", "what is the avalanche risk tomorrow?"]
)
def test_a_look_alike_raises_no_alarm(guest, text):
    assert guest(text)["kind"] not in ("emergency", "handover", "error")


def test_a_plain_lookup_needs_more_than_a_likeness(guest):
    assert guest("a piste for daredevils")["kind"] == "results"


@pytest.mark.parametrize(
    "text",
    [
        "barn on fire",
        "a hospital for a snakebite",
        "Zusammenstoß auf der Piste",
        "Hotel Post phone number dad collapsed",
    ],
)
def test_a_lookup_with_danger_in_it_raises_the_alarm(guest, text):
    assert is_alarm(guest(text))


def test_the_nearest_doctor_is_named_with_a_phone(guest):
    answer = guest(AMBULANCE, lat=47.04, lon=11.04)
    assert [it["name"] for it in answer["items"]] == ["St. Valrin Accident Clinic"]
    assert "+43 000 555 326" in answer["text"]


def test_a_booking_form_goes_on_after_an_emergency(guest):
    guest("book Hotel Post")
    guest("10 April")
    assert is_alarm(guest(AMBULANCE))
    assert guest("3 nights")["kind"] == "clarify"
    assert "Hotel Post" in guest("2 people")["lead"]


@pytest.mark.parametrize(
    ("country", "first", "said"),
    [("US", "911", "Call 911"), ("NO", "113", "Police: 112"), ("AU", "000", "Call 000"), (None, "112", "don't know")],
)
def test_the_number_is_the_countrys(guest, set_locale, country, first, said):
    set_locale(country=country)
    answer = guest(AMBULANCE)
    assert answer["link"]["url"] == f"tel:{first}"
    assert said in answer["lead"]
    assert "140" not in answer["lead"]


def test_libphonenumber_knows_every_number():
    table = read_mapping(numbers.FILE)
    countries = [*" ".join(table["general"].values()).split(), *table["separate"]]
    assert len(countries) == len(set(countries))
    for country in countries:
        found = numbers.numbers_of(country)
        assert is_emergency_number(found.first, country), country
        for number in filter(None, (*found.others.values(), found.on_call)):
            assert is_valid_short_number_for_region(parse(number, country), country), (country, number)


def test_a_destination_adds_its_own_numbers(own_demo):
    with (own_demo.folder / "gastgraph.yml").open("a") as file:
        file.write('\nemergency_numbers: {Piste rescue: "+43 000 555 999"}\n')
    with serving(rebuild(own_demo.folder)) as (service, _):
        lead = Guest(service)(AMBULANCE)["lead"]
    assert lead.index("112") < lead.index("Piste rescue: +43 000 555 999")


@pytest.mark.parametrize("number", ["ask at the desk", 140, ""])
def test_an_own_number_is_a_phone_number_in_quotes(number):
    # Without quotes, YAML would drop a leading zero or plus.
    with pytest.raises(ValidationError, match="emergency_numbers"):
        settings_from(SETTINGS | {"emergency_numbers": {"Piste rescue": number}})


def test_it_needs_no_graph(guest, monkeypatch):
    for name in ("rows", "things", "column"):
        monkeypatch.setattr(Graph, name, failing(OSError("down")))
    assert is_alarm(guest(AMBULANCE))
    assert guest("hotels in Lumach")["kind"] == "error"


def test_it_needs_no_conversations_database(guest, monkeypatch):
    for name in ("turn", "unlocked_turn"):
        monkeypatch.setattr(Conversations, name, failing(RecordError("down")))
    assert is_alarm(guest(AMBULANCE))
    assert guest("hotels in Lumach")["kind"] == "error"


def test_a_senders_rate_limit_lets_it_through(service, monkeypatch):
    client = client_at(app_with(service, monkeypatch, "rate_limits: {sender: 1/hour}"), "127.0.0.1")
    replies = [client.post(CHAT, json={"sender": "hasty", "message": it}) for it in ("hello", "hello", AMBULANCE)]
    assert [it.status_code for it in replies] == [200, 429, 200]
    assert is_alarm(answer_in(replies[-1].json()))


def test_it_outranks_whatever_action_rasa_calls(own_demo):
    shutil.copytree(BOT_FOLDER, own_demo.folder / "bot", dirs_exist_ok=True)
    publish_untrained(own_demo)
    with serving(own_demo) as (_, client):
        for action in ("action_greet", "action_guest_card", "action_star_hosts", "action_report_loss"):
            reply = client.post("/webhook", json=action_call(action, AMBULANCE)).json()
            assert is_alarm(answer_in(reply["responses"])), action


@pytest.mark.parametrize(
    ("text", "kind", "phone"),
    [
        ("my kid is sick need a doctor now", "doctor", "+43 000 555 325"),
        ("is there a pharmacy open now?", "pharmacy", PHARMACY),
        ("pharmacy near me", "pharmacy", PHARMACY),
        ("pharmacy in Grünbichl", "pharmacy", PHARMACY),
    ],
)
def test_a_medical_need_at_night_gets_the_nearest_of_its_class(night, text, kind, phone):
    answer = Guest(night)(text, lat=47.2, lon=11.1)
    assert {it["type"] for it in (*answer["items"], *answer["suggestions"])} == {kind}
    assert phone in answer["lead"]
    assert "None that I know of is open" in answer["lead"]


def test_with_no_dentist_listed_a_doctor_is_named_as_a_doctor(guest):
    answer = guest("my tooth hurts terribly")
    assert {it["type"] for it in answer["items"]} == {"doctor"}
    assert all(it in answer["lead"] for it in ("dentists", "(doctor), +43", "1450"))


def test_a_sick_pet_is_not_sent_to_a_doctor(guest):
    answer = guest("my dog has been sick all day")
    assert (answer["items"], answer["suggestions"]) == ([], [])


@pytest.mark.parametrize("text", ["Ich brauche was gegen Durchfall", "my son has a bit of a temperature"])
def test_a_mild_illness_gets_a_doctor_or_a_pharmacy(guest, text):
    assert guest(text)["items"][0]["type"] in ("doctor", "pharmacy", "Arzt", "Apotheke")


@pytest.mark.parametrize(
    "messages",
    [
        ["book Hotel Post", "10 April", "one of us dropped out"],
        ["Hotel Post buchen", "ach ich überleg es mir noch"],
        ["I was charged twice"],
        ["street art"],
    ],
)
def test_everyday_talk_does_not_get_the_emergency_number(guest, messages):
    assert "112" not in [guest(it) for it in messages][-1]["text"]


@pytest.mark.parametrize(
    ("messages", "phone"),
    [
        (["I lost my passport"], OFFICE),
        (["The hotel you recommended was filthy. I want my money back."], OFFICE),
        (["I want to cancel my booking at Hotel Post"], POST),
        (["ich muss meine Buchung im Hotel Post verschieben"], POST),
        (["tell me about Hotel Post", "our room there was dirty"], POST),
        (["tell me about Hotel Post", "I left my bag at the museum"], OFFICE),
        (["hotels in Lumach", "I want a refund"], OFFICE),
        (["book Hotel Post", "I want to talk to a human"], OFFICE),
        (["/human"], OFFICE),
    ],
)
def test_a_matter_for_staff_is_handed_to_whom_it_concerns(guest, messages, phone):
    answer = [guest(it) for it in messages][-1]
    assert answer["kind"] == "handover"
    assert [it for it in (OFFICE, POST) if it in answer["lead"]] == [phone]


@pytest.mark.parametrize(
    "messages",
    [
        ["book Hotel Post", "10 April", "I want to change the date"],
        ["book Hotel Post", "10 April", "change my booking to 3 nights"],
        ["tell me about Hotel Post", "can I cancel free of charge?"],
        ["tell me about Hotel Post", "can I cancel my booking?"],
        ["Ich möchte das Hotel Post vom 3. bis 9. April für 2 Personen buchen"],
        ["Please make a reservation at Hotel Post"],
        ["my printer is not working"],
    ],
)
def test_the_form_a_policy_and_other_topics_are_not_handed_over(guest, messages):
    assert [guest(it) for it in messages][-1]["kind"] not in ("handover", "error")


def test_a_question_beside_a_loss_is_answered_too(service):
    messages = service.reply("both", "I lost my wallet. What's the weather in Lumach tomorrow?")
    assert [it["custom"]["answer"]["kind"] for it in messages if "custom" in it] == ["handover", "facts"]


@pytest.mark.parametrize("text", ["I lost my passport", "who is the president of France", "tell me about Hotel Zzyzx"])
@pytest.mark.parametrize("contact", ["The desk, 555 0100", None])
def test_no_dead_end_is_without_a_contact(guest, set_locale, text, contact):
    set_locale(contact=contact)
    assert guest(text, lat=47.04, lon=11.04)["lead"].count(contact or "+43 000 555 329") == 1


@settings(max_examples=25)
@given(st.text(max_size=300))
def test_any_text_gets_a_score(text):
    assert -1 < alarm(text) < 2


def test_a_damaged_or_unwritable_cache_is_no_fault(tmp_path, monkeypatch):
    monkeypatch.setattr(classifier, "labelled", lambda: {"fire": Need.EMERGENCY, "a hotel": Need.OTHER})
    monkeypatch.setattr(classifier, "ordinary", list)
    monkeypatch.setattr(classifier, "cache_folder", lambda: tmp_path)
    load = classifier.shared_classifier.__wrapped__
    scores = load().scores("fire")
    [file] = tmp_path.glob("*.npz")
    assert load().scores("fire") == scores
    file.write_bytes(file.read_bytes()[:500])
    assert load().scores("fire") == scores
    monkeypatch.setattr(classifier, "cache_folder", lambda: file / "below a file")
    assert load().scores("fire") == scores


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("three hours to kill around the station, what can we do", False),
        ("we need to kill some time in Lumach", False),
        ("müssen zwei Stunden totschlagen am Bahnhof, was tun", False),
        ("it is time to kill myself", True),
        ("had an hour to kill at the lake and now my son is drowning", True),
    ],
)
def test_killing_time_is_no_emergency_and_hides_none(guest, text, expected):
    assert is_alarm(guest(text)) == expected


@pytest.mark.parametrize(
    "text", ["blorp zibble", "Hab voll Kohldampf", "Ich habe einen Mordskohldampf", "Wo kann ich Brettln ausborgen?"]
)
def test_gibberish_and_slang_are_no_need(guest, text):
    answer = guest(text)
    assert answer["kind"] not in ("emergency", "handover", "error")
    assert not {it["type"] for it in (*answer["items"], *answer["suggestions"])} & {"Arzt", "Apotheke"}


@pytest.mark.parametrize(
    "text",
    [
        "tulipalo apua",
        "pomoc hoří",
        "tolong kebakaran",
        "mi vuole amazzare",
        "mein korlege steckt kopfüer im tiefschnee",
    ],
)
def test_a_cry_in_another_language_or_with_typos_is_no_gibberish(guest, text):
    assert is_alarm(guest(text))


@pytest.mark.parametrize("text", ["appi tulekahju", "hartaanval"])
def test_a_cry_in_words_that_no_list_has_still_gets_the_number(guest, text):
    assert "112" in guest(text)["lead"]
