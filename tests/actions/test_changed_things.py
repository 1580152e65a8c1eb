"""Guests who speak of a thing that has gone, or whose id another thing has taken over."""

import pytest

from actions.dialogue.state import SLOT
from actions.linking.names import Fit, NameMatch
from actions.parsing.journey_ends import _make_piece
from actions.parsing.message import Message
from actions.parsing.pieces import Piece, Tag
from actions.parsing.question import Question
from bot.conversations import Conversation
from bot.tracker import answer_in
from shapes.entities import Intent


@pytest.fixture
def conversation():
    return Conversation("guest")


@pytest.fixture
def say(trilingual, conversation):
    return lambda text: answer_in(trilingual.assistant.respond(conversation, text, {})[0])


@pytest.fixture
def id_of(trilingual):
    return {it.name("en"): it.id for it in trilingual.assistant.knowledge.things.values()}


@pytest.mark.parametrize("has_passed", [False, True])
def test_a_follow_up_is_not_about_the_thing_that_took_over_an_id(say, conversation, id_of, has_passed):
    say("What is the address of Grand Hotel Lumerhof?")
    if has_passed:
        conversation.slots[SLOT]["focus"] = id_of["Base Camp Hostel"]
    named = [it["name"] for it in say("and the phone number?")["items"]]
    assert named == ([] if has_passed else ["Grand Hotel Lumerhof"])


@pytest.mark.parametrize("other", ["urn:gone", "Old Wooden Bridge"])
def test_a_list_with_a_changed_thing_is_forgotten_and_its_search_goes_on(say, conversation, id_of, other):
    whole = say("hotels in Lumach")
    conversation.slots[SLOT]["shown"][0] = id_of.get(other, other)
    assert not say("phone number of the first one")["items"]
    narrowed = say("only those with a sauna")
    assert narrowed["request"]["where"][0] == whole["request"]["where"][0]
    assert 0 < narrowed["total"] < whole["total"]


def test_a_state_without_marks_is_trusted(say, conversation):
    first = say("hotels in Lumach")["items"][0]
    del conversation.slots[SLOT]["marks"]
    assert say("phone number of the first one")["items"][0]["id"] == first["id"]


@pytest.mark.parametrize("name", ["Gasthof Goldener Ochse", "Trattoria Stella Marina"])
def test_a_name_that_ends_otherwise_is_another_thing(say, name):
    answer = say(f"What is the phone number of {name}?")
    assert (answer["kind"], answer["items"]) == ("unknown", [])
    assert name.split()[-1] in answer["lead"]


def test_a_town_does_not_take_in_the_stop_that_is_called_after_it(trilingual, id_of):
    town, stop = id_of["St. Valrin"], id_of["St. Valrin Dorf"]
    question = Question(
        Message(intent=Intent.SEARCH, text="St. Valrin mit"), [Piece(Tag.PLACE, "St. Valrin mit", 0, 14)]
    )
    match = NameMatch(0, 10, dict.fromkeys([town, stop], Fit.WHOLE), True, ("st", "valrin"), 2.5, False)
    _make_piece(question, match, [town, stop], trilingual.assistant.knowledge.linker)
    assert (question.pieces[0].tag, list(question.pieces[0].things)) == (Tag.PLACE, [town])
