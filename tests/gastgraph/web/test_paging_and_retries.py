import re

import pytest

from bot.tracker import answer_in
from bot.voice.script import scripts_of


def names(answer):
    return [item["name"] for item in answer["items"]]


def test_the_question_has_its_own_field_and_stays_in_the_lead(guest):
    answer = guest("places to stay")
    assert answer["lead"].endswith(f" {answer['question']}")


@pytest.mark.parametrize(
    ("message", "card"),
    [("number 7", 7), ("the seventh one", 7), ("number 2", 2), ("the second one", 7), ("the last one", 10)],
)
def test_a_later_page_counts_on(guest, message, card):
    first, second = guest("places to stay"), guest("show me more")
    assert ("first_number" in first, second["first_number"]) == (False, 6)
    assert f"\n6. {names(second)[0]}" in second["text"]
    assert names(guest(message)) == [[*names(first), *names(second)][card - 1]]


def test_a_later_page_is_spoken_with_its_numbers(service, guest):
    guest("hotels", page_size=3)
    said = scripts_of(service.assistant.knowledge, None)["en"].of_reply(service.reply(guest.sender, "/more"))
    assert re.search(r"\. four, .+\. five, .+\. six, ", said, re.IGNORECASE), said


def test_a_number_picks_its_card_in_german_too(guest):
    guest("Welche Unterkünfte gibt es?")
    second = guest("Zeig mir mehr")
    assert names(guest("Nummer 7")) == [names(second)[1]]


def test_a_number_past_the_list_or_of_an_earlier_list_picks_nothing(guest):
    guest("places to stay")
    guest("show me more")
    assert "only 10" in guest("number 12")["lead"]
    guest("restaurants in Lumach")
    assert guest("number 7")["kind"] == "clarify"


def test_the_latest_message_sent_again_gets_the_same_reply_and_moves_nothing(service, guest):
    guest("places to stay")
    first, again, following = (service.reply(guest.sender, "/more", {}, it) for it in ("a", "a", "b"))
    assert answer_in(again)["first_number"] == 6
    assert [it.get("text") for it in again] == [it.get("text") for it in first]
    assert answer_in(following)["first_number"] == 11
    assert len(service.conversations.messages_of(guest.sender)) == 3
