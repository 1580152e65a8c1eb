"""What an office that publishes every edit needs of releases."""

import pytest

from bot import conversation_tests
from gastgraph.assessing.release_record import past_ids, read_past_record, read_record
from gastgraph.curating import Desk, Entry, Signature, correct, judge
from gastgraph.curating.decision_list import described
from gastgraph.curating.merge_outlook import facts_after_merge
from gastgraph.curating.served_facts import served_facts
from gastgraph.lifecycle import retention
from gastgraph.lifecycle.building.orders import ORDERED_BY
from gastgraph.lifecycle.builds import refresh
from gastgraph.lifecycle.gates.conversations import hidden_in
from gastgraph.lifecycle.release_decisions import differing_from
from gastgraph.lifecycle.releases import roll_back
from kg_pipeline.history.decisions import Verb
from kg_pipeline.release.manifest import release_ids
from shapes.errors import InputError
from shapes.events import SERIES
from tests.support.destinations import BASE, NOW, Valley

ANNA = Signature("anna")


@pytest.fixture
def valley(tmp_path):
    valley = Valley(tmp_path)
    valley.feed("a", ':a a schema:Restaurant; schema:name "Vulcano"@en; schema:telephone "+39 0473 111111" .')
    return valley


def test_a_merge_is_foretold_and_listed_as_a_merge(valley):
    valley.feed("b", ':b a schema:Restaurant; schema:name "Gipfel"@en; schema:telephone "+39 0473 222222" .', trust=1)
    valley.build()
    desk = Desk(valley.destination)
    foretold = facts_after_merge(desk, f"{BASE}a", f"{BASE}b")
    judge(desk, f"{BASE}a", f"{BASE}b", ANNA, same=True)
    changes = read_record(valley.state, valley.build().id).changes
    desk = Desk(valley.destination)
    assert [of.text for of in foretold.pop("alternateName")] == ["Vulcano"]
    assert foretold == served_facts(desk, desk.find(f"{BASE}a"))
    assert [of.text for of in foretold["name"]] == ["Gipfel"]
    assert (changes.removed.total, sorted(changes.merged.first[0].made_of)) == (0, ["Gipfel", "Vulcano"])


def test_a_language_tag_is_no_change_and_a_series_is_one_line(valley):
    valley.build()
    event = f'a schema:Event; schema:name "Yoga"; <{SERIES}> "yoga"; schema:startDate'
    dates = "".join(f':yoga{day} {event} "2026-04-0{day}T19:00:00"^^xsd:dateTime .' for day in (1, 8))
    valley.feed("b", f':a schema:name "Vulcano"@de . {dates}')
    changes = read_record(valley.state, valley.build().id).changes
    assert (changes.changed.total, [(of.name, of.dates) for of in changes.added.first]) == (0, [("Yoga", 2)])


def test_the_office_can_go_back_to_before_its_edits_and_read_what_is_gone(valley, monkeypatch):
    monkeypatch.setattr(retention, "_MOST_EXTRA", 1)
    valley.configure(keep_releases=2)
    ids, token = [valley.build().id], ORDERED_BY.set("anna")
    try:
        for number in range(3):
            correct(Desk(valley.destination), Verb.SET, f"{BASE}a", [Entry("name", f"Inn {number}")], ANNA)
            ids.append(valley.build().id)
    finally:
        ORDERED_BY.reset(token)
    assert (release_ids(valley.state), past_ids(valley.state)) == ([ids[0], *ids[2:]], [ids[1]])
    past = read_past_record(valley.state, ids[1])
    assert (past.by, past.changes.changed.total) == ("anna", 1)
    roll_back(valley.destination, ids[0])
    assert valley.values(":a schema:name ?v") == ["Vulcano"]


def test_a_merge_that_goes_back_with_its_release_stays_out_until_it_is_made_again(valley):
    def names():
        return sorted(valley.values("?it a schema:Restaurant; schema:name ?v"))

    def switch_to(release):
        roll_back(valley.destination, release.id, [of.id for of in differing_from(valley.destination, release)], "ben")
        desk = Desk(valley.destination)
        assert not any(of.waiting for of in described(desk, desk.decisions()))

    valley.configure(keep_releases=5)
    valley.feed("b", ':b a schema:Restaurant; schema:name "Gipfel"@en; schema:telephone "+39 0473 222222" .', trust=1)
    apart = valley.build()
    merge = judge(Desk(valley.destination), f"{BASE}a", f"{BASE}b", ANNA, same=True)
    merged = valley.build()
    switch_to(apart)
    switch_to(merged)
    assert (valley.build().id, names()) == (merged.id, ["Gipfel"])
    switch_to(apart)
    correct(Desk(valley.destination), Verb.SET, f"{BASE}b", [Entry("name", "Summit")], ANNA)
    valley.build()
    assert names() == ["Summit", "Vulcano"]
    Desk(valley.destination).redo(merge.id, Signature("ben"))
    with pytest.raises(InputError, match="made again"):
        Desk(valley.destination).redo(merge.id, ANNA)
    valley.build()
    assert names() == ["Summit"]


def test_an_unreadable_value_stays_a_problem_when_the_shapes_change(valley):
    valley.write(
        "e.ics",
        "BEGIN:VCALENDAR\nBEGIN:VEVENT\nUID:1\nSUMMARY:Fete\nDTSTART:soon\nEND:VEVENT\nBEGIN:VEVENT\nUID:2\nSUMMARY:Fair\nDTSTART:20260401T100000\nEND:VEVENT\nEND:VCALENDAR\n",
    )
    valley.source("events", ical="e.ics")
    valley.build()
    before = valley.findings("source", "constraint", "message")
    assert ("events", "Unreadable") in {of[:2] for of in before}
    valley.shapes("# changed")
    refresh(valley.destination, [], now=valley.at(NOW))
    assert valley.findings("source", "constraint", "message") == before


def test_a_decision_on_a_booking_link_names_its_owner(valley):
    valley.feed(
        "b",
        ":a schema:potentialAction :link . :link a schema:ReserveAction; schema:target :entry . "
        ':entry a schema:EntryPoint; schema:urlTemplate "https://example.org/book" .',
    )
    valley.build()
    desk = Desk(valley.destination)
    decision = correct(desk, Verb.SET, f"{BASE}link", [Entry("urlTemplate", "https://example.org/table")], ANNA)
    assert described(desk, [decision])[0].label == "Vulcano"


def test_a_failed_conversation_names_the_hidden_place():
    test = conversation_tests.ConversationTest(name="t", steps=[{"guest": "Is hotel post open?"}, {"guest": "Phone?"}])
    assert hidden_in(test, test.steps[1], ["Hotel Post", "Hot", "Vulcano"]) == ["Hotel Post"]
