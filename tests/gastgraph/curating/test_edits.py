from datetime import date

import pytest

from gastgraph.curating import Desk, Entry, Signature, correct
from gastgraph.curating.edits import edit
from gastgraph.curating.parts import add_part, parts_of
from gastgraph.curating.series import Repeats, create_series, other_dates
from gastgraph.curating.waiting import waiting_values
from gastgraph.lifecycle.builds import build
from kg_pipeline.history.decisions import Verb
from shapes.errors import InputError
from tests.support.demo import NOW

SIGNED = Signature("curator")


@pytest.fixture
def desk(own_demo):
    return Desk(own_demo)


def waiting(desk, thing):
    entity = desk.find(thing)
    return {key: [of.text for of in values] for key, values in waiting_values(desk, entity).get(entity, {}).items()}


def test_only_what_differs_is_decided_and_one_bad_value_saves_nothing(desk):
    name = Entry("name", "Safran")
    with pytest.raises(InputError, match="Nothing was saved"):
        edit(desk, ["Safran"], [Entry("phone", "+43 000 555 777"), Entry("email", "none")], SIGNED)
    [decision] = edit(desk, ["Safran"], [name, Entry("phone", "+43 000 555 777")], SIGNED)
    assert desk.decisions() == [decision]
    assert waiting(desk, "Safran") == {"phone": ["+43 000 555 777"]}


def test_an_emptied_value_lets_no_outranked_one_take_its_place(desk):
    edit(desk, ["Hotel Post"], [Entry("phone")], SIGNED)
    assert waiting(desk, "Hotel Post") == {"phone": []}


def test_an_undoing_waits_with_the_sources_value(desk):
    decision = correct(desk, Verb.SET, "Hotel Post", [Entry("phone", "+43 000 555 777")], SIGNED)
    build(desk.destination, now=NOW)
    desk = Desk(desk.destination)
    assert waiting(desk, "Hotel Post") == {}
    desk.undo(decision.id, SIGNED)
    assert waiting(desk, "Hotel Post") == {"phone": ["+43 000 555 101"]}


def test_a_series_and_an_faq_are_each_undone_as_one(desk):
    entries = [Entry("name", "Morning Yoga"), Entry("start", "2026-03-05 07:00")]
    first, *rest = create_series(desk, "Event", entries, Repeats(every="day", until=date(2026, 6, 30)), SIGNED)
    entity = desk.subject(first.records)
    assert len(other_dates(desk, entity, NOW)) == len(rest) == 117
    link, _ = add_part(desk, entity, "faq", [Entry("name", "Mats?"), Entry("answer", "Bring one.")], SIGNED)
    assert len(parts_of(desk, entity)["faq"]) == 1
    desk.undo(link.id, SIGNED)
    assert parts_of(desk, entity)["faq"] == []
    desk.undo(rest[5].id, SIGNED)
    assert (desk.new_things(), desk.entity_of(entity)) == ({}, None)
