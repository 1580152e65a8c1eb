"""Guests who speak of a thing that has gone, or whose id another thing has taken over."""

from dataclasses import replace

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


@pytest.fixture
def change(trilingual, monkeypatch):
    """Takes a thing away, or gives its id to one of another name."""
    things = trilingual.assistant.knowledge.things

    def changed(thing, is_gone=False):
        monkeypatch.setitem(things, thing, replace(things[thing], names={"": "Another"}))
        if is_gone:
            monkeypatch.delitem(things, thing)

    return changed


@pytest.mark.parametrize("has_passed", [False, True])
def test_a_follow_up_is_not_about_the_thing_that_took_over_an_id(say, change, id_of, has_passed):
    say("What is the address of Grand Hotel Lumerhof?")
    change(id_of["Grand Hotel Lumerhof" if has_passed else "Base Camp Hostel"])
    answer = say("and the phone number?")
    assert [it["name"] for it in answer["items"]] == ([] if has_passed else ["Grand Hotel Lumerhof"])
    assert ("lost the thread" in answer["lead"]) is has_passed


@pytest.mark.parametrize("is_gone", [False, True])
def test_a_position_on_a_changed_list_is_refused(say, change, is_gone):
    change(say("hotels in Lumach")["items"][0]["id"], is_gone)
    answer = say("phone number of the first one")
    assert (answer["items"], "has changed" in answer["lead"]) == ([], True)


def test_a_branch_of_the_same_name_is_another_thing(say, trilingual, monkeypatch, id_of):
    say("What is the address of Grand Hotel Lumerhof?")
    addresses = trilingual.assistant.knowledge.graph.column("address")
    monkeypatch.setitem(addresses, id_of["Grand Hotel Lumerhof"], ["Other Street 1"])
    assert not say("and the phone number?")["items"]


def test_a_plan_is_not_dropped_in_silence(say, change):
    change(say("plan my Saturday")["items"][0]["id"])
    assert "has changed" in say("start later")["lead"]


def test_the_search_behind_a_changed_list_goes_on(say, change):
    whole = say("hotels in Lumach")
    change(whole["items"][0]["id"])
    narrowed = say("only those with a sauna")
    assert narrowed["request"]["where"][0] == whole["request"]["where"][0]
    assert 0 < narrowed["total"] < whole["total"]


def test_an_earlier_button_is_refused_until_its_id_is_shown_anew(say, change):
    first, second, *_ = say("hotels in Lumach")["items"]
    say("museums")
    change(first["id"])
    assert [say(it["payload"])["kind"] for it in (first, first, second)] == ["clarify", "clarify", "facts"]
    say("hotels in Lumach")
    assert say(first["payload"])["items"][0]["name"] == "Another"


@pytest.mark.parametrize("has_moved", [False, True])
def test_more_starts_from_the_top_when_the_order_has_changed(say, trilingual, monkeypatch, has_moved):
    first = say("hotels")["items"][0]["id"]
    if has_moved:
        monkeypatch.setitem(trilingual.assistant.knowledge.ranks, first, 10**6)
        monkeypatch.delitem(trilingual.assistant.knowledge.graph.column("highlight"), first, raising=False)
    answer = say("show me more")
    assert (answer.get("first_number"), "has changed" in answer["lead"]) == ((None, True) if has_moved else (6, False))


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
