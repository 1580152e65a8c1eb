"""What a conversation file cannot say: links, buttons, positions and other clocks."""

import json
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest

from gastgraph.serving.service import Service
from tests.support.demo import NOW, Guest


@pytest.fixture
def guest_at(demo):
    services = []

    def open_at(moment):
        services.append(Service(demo, moment))
        return Guest(services[-1])

    yield open_at
    for service in services:
        service.close()


def filled_in(answer):
    return sorted(value for [value] in parse_qs(urlsplit(answer["link"]["url"]).query).values())


def test_a_booking_collects_confirms_and_hands_over(guest):
    assert "arrive" in guest("I'd like to book Hotel Post")["text"]
    assert "how many people" in guest("4 to 6 May")["text"].lower()
    confirmation = guest("two")
    assert "2 nights" in confirmation["text"]
    assert "link" not in confirmation
    done = guest("yes")
    assert filled_in(done) == ["2", "2026-05-04", "2026-05-06"]
    assert "Nothing is booked" in done["text"]


def test_both_ends_of_a_german_range_lie_in_its_month(guest):
    guest("Ich möchte das Hotel Post vom 3. bis 9. Februar für 2 Personen buchen")
    assert filled_in(guest("ja")) == ["2", "2027-02-03", "2027-02-09"]


def test_without_an_action_the_contact_is_given(guest):
    answer = guest("Can I book Haus Enzian?")
    assert "555 112" in answer["text"]
    assert "link" not in answer


def test_tonight_is_on_the_destinations_clock(guest_at):
    # It is still Wednesday in UTC, and Thursday in the valley.
    answer = guest_at(datetime(2026, 3, 4, 23, 30, tzinfo=UTC))("Which events are on today?")
    assert "Dumpling Workshop" in answer["text"]
    assert "Jazz" not in answer["text"]


def test_stale_live_facts_are_not_offered(guest_at):
    later = guest_at(NOW + timedelta(days=20))
    assert later("What is the weather in Lumach today?")["kind"] == "unknown"
    assert "145" not in later("How much snow is there at Silberhorn?")["text"]


def test_each_button_of_a_broad_search_gives_the_number_it_shows(guest):
    broad = guest("I need a place to stay")
    choices = [button for button in broad["buttons"] if button["title"].endswith(")")]
    assert len(choices) > 1
    for button in choices:
        other = Guest(guest.service)
        other("I need a place to stay")
        assert button["title"].endswith(f"({other(button['payload'])['total']})")


def test_near_me_uses_the_guests_position(guest):
    [hotel] = guest("Where is Hotel Silberhorn?")["items"]
    answer = Guest(guest.service)("pharmacies within 2 km of me", lat=hotel["lat"], lon=hotel["lon"])
    assert [item["name"] for item in answer["items"]] == ["Bergapotheke"]


@pytest.mark.parametrize(
    "text",
    [
        "restaurants within 2 km of Seehotel Forelle.",
        "Any restaurants under 2 km from the Seehotel Forelle?",
        "Restaurants höchstens 2 km vom Seehotel Forelle.",
    ],
)
def test_a_distance_is_measured_from_the_name_that_follows_it(guest, text):
    near = Guest(guest.service)("restaurants near Seehotel Forelle")
    assert [item["id"] for item in guest(text)["items"]] == [item["id"] for item in near["items"]] != []


@pytest.mark.parametrize(("when", "day"), [("at 2.30am on saturday", "Fri 6"), ("on saturday", "Sat 7")])
def test_a_card_shows_the_night_that_holds_the_asked_time(guest, when, day):
    bar = next(item for item in guest(f"bars open {when}")["items"] if item["name"] == "Nachteule")
    assert f"on {day} March 21:00–03:00" in bar["details"]


def test_an_answer_shows_its_query_and_sources(guest, service):
    answer = guest("Five-star hotels in Lumach")
    assert answer["understood"] == "5-star hotels in Lumach"
    assert "Lumertal Tourist Board" in answer["sources"]
    rows = service.assistant.release.select(answer["sparql"], NOW)
    assert [row["thing"].value for row in rows] == [item["id"] for item in answer["items"]]


@pytest.mark.parametrize("text", ["", "   ", "🙂🏔️", "hotel " * 2000])
def test_a_message_without_a_question_gets_a_polite_reply(guest, text):
    answer = guest(text)
    assert answer["kind"] in ("chat", "clarify")
    assert not answer["items"]


def test_a_place_with_a_full_stop_has_exact_offsets(service):
    [span] = service.assistant.parse("Ich bin in St. Anton.")["entities"]
    assert (span["entity"], span["start"], span["end"]) == ("place", 11, 20)


def test_a_position_is_used_only_while_it_is_shared_and_is_kept_nowhere(guest, service):
    near = guest("restaurants near me", lat=47.10123, lon=11.00456)
    assert "away" in near["text"]
    assert "away" not in guest("and cafes?")["text"]
    conversation = service.conversations.load(guest.sender)
    assert "47.10123" not in json.dumps([near, conversation.slots, conversation.events])
