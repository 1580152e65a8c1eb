import csv

import pytest
from typer.testing import CliRunner

from bot.conversations import Conversation, Conversations
from gastgraph.cli import create_app
from gastgraph.curating import Entry, Signature, correct
from gastgraph.enriching import State, accept, fact_history, facts_to_review, find_tasks, reject, reopen
from gastgraph.storage.databases import open_conversations
from kg_pipeline.history.decisions import Verb
from kg_pipeline.reader import open_release
from shapes.errors import InputError
from tests.support.destinations import BASE, NOW

DESK = Signature("front desk")
HOURS, PRICE, MILL = "schema:openingHours", "gg:price", f"{BASE}mill"
NOTE, WEEK = 'gg:hoursNote "Wed-Sun 9-17"@en', "We-Su 09:00-17:00"


def run(*arguments):
    result = CliRunner().invoke(create_app(), list(map(str, arguments)), catch_exceptions=False)
    return result.stdout


def test_a_build_reads_the_notes_and_a_fact_goes_with_its_evidence(valley):
    valley.mill(f'{NOTE}, "Mi-So 9-17 Uhr"@de ; gg:priceNote "€2 children\\n€6.50 adults"@en')
    release = valley.build()
    assert (valley.served(HOURS), valley.served(PRICE)) == ([WEEK], ["6.5"])
    assert [source.supplier for source in release.sources([MILL], ["https://schema.org/openingHours"])] == ["SIGHTS"]
    [evidence] = valley.facts()["price", "6.5"].evidence
    assert (evidence.source, evidence.page, evidence.quote) == ("sights", MILL, "€6.50 adults")
    assert "6.5" in run("query", valley.folder, "SELECT ?v { GRAPH <urn:gastgraph:found> { ?s gg:price ?v } }")
    assert valley.build().id == release.id

    valley.mill('gg:hoursNote "closed for repairs"@en ; gg:priceNote "€7 adults"@en')
    valley.build()
    assert (valley.served(HOURS), valley.served(PRICE)) == ([], ["7"])
    assert sorted((of.fact.value, of.number, of.fact.state) for of in fact_history(valley.desk, MILL)) == [
        ("6.5", 1, "accepted"),
        ("6.5", 2, "withdrawn"),
        ("7", 1, "accepted"),
        (WEEK, 1, "accepted"),
        (WEEK, 2, "withdrawn"),
    ]


def test_providers_and_curators_come_first(valley):
    valley.mill(f'{NOTE} ; gg:priceNote "€6 adults"@en', trust=5)
    valley.feed("old", f':mill {HOURS} "Mo 08:00-09:00" .', trust=-5, as_of="2001-01-01")
    valley.configure(policies={"hours": "newest"})
    valley.build()
    assert (valley.served(HOURS), valley.served(PRICE)) == (["Mo 08:00-09:00"], ["6"])
    correct(valley.desk, Verb.REMOVE, MILL, [Entry("price", "6")], DESK)
    valley.build()
    assert valley.served(PRICE) == []


def test_only_the_note_that_is_served_is_read(valley):
    valley.mill(NOTE, as_of="2020-01-01")
    valley.feed("new", ':mill gg:hoursNote "closed for repairs"@en .')
    valley.build()
    assert valley.facts() == {}


@pytest.mark.parametrize(
    ("statements", "state"),
    [
        (f'{NOTE}, "Mi-So 9-16 Uhr"@de', "review"),
        (f'{NOTE}, "Mi-So 9-17 Uhr\\nbei Schnee geschlossen"@de', "review"),
        (f'{NOTE}, "wegen Umbau zu"@de', "review"),
        (f'{NOTE}, "Mitwoch-Sonntag 9-17 Uhr"@de', "accepted"),
        ('schema:description "A mill. Opening hours: Wed-Sun 9-17"@en', "review"),
        ('gg:priceNote "€6 adults"@en ; schema:isAccessibleForFree true', "review"),
        ('gg:priceNote "€6 adults"@en, "Eintritt frei"@de', "review"),
    ],
)
def test_what_is_contradicted_or_loosely_said_waits(valley, statements, state):
    valley.mill(statements)
    valley.build()
    assert {fact.state for fact in valley.facts().values()} == {state}
    assert bool(valley.served(HOURS) + valley.served(PRICE)) == (state == "accepted")


def test_a_verdict_holds_until_the_evidence_changes(valley):
    valley.mill('gg:hoursNote "Wed-Sun 9-17\\nclosed on fair days"@en')
    valley.build()
    [fact] = facts_to_review(valley.desk)
    assert fact.doubts == ("Not understood: closed on fair days",)
    with pytest.raises(InputError, match="not understood"):
        accept(valley.desk, fact.id, DESK, "whenever")
    accept(valley.desk, fact.id, DESK, "Wed-Sun 9-17; closed 3 May")
    assert facts_to_review(valley.desk) == []
    valley.build()
    assert valley.served(HOURS) == [f"{WEEK}; May 03 off"]
    assert [fact.by for fact in valley.facts().values()] == ["front desk"]

    valley.mill('gg:hoursNote "Wed-Sun 9-17\\nclosed on fair days\\nclosed for repairs"@en')
    valley.build()
    assert (valley.served(HOURS), len(facts_to_review(valley.desk))) == ([], 1)


def test_rejecting_one_of_two_values_frees_the_other(valley):
    valley.mill('gg:priceNote "€6 adults"@en, "8 € Erwachsene"@de')
    valley.build()
    wrong = valley.facts()["price", "6"]
    with pytest.raises(InputError, match="shapes do not allow"):
        accept(valley.desk, wrong.id, DESK, "-3")
    reject(valley.desk, wrong.id, DESK)
    valley.build()
    assert (valley.served(PRICE), valley.facts()["price", "6"].state) == (["8"], State.REJECTED)
    reopen(valley.desk, wrong.id, DESK)
    valley.build()
    assert valley.served(PRICE) == []
    for value in ("8", "6"):
        accept(valley.desk, valley.facts()["price", value].id, DESK)
    assert valley.facts()["price", "8"].state is State.OUTRANKED
    valley.build()
    assert valley.served(PRICE) == ["6"]


def test_a_view_finds_only_in_its_own_sources(valley):
    valley.mill('schema:description "A mill"')
    valley.feed("closed", f":mill {NOTE} .")
    valley.configure(views={"open": {"sources": ["sights"]}})
    valley.build()
    view = open_release(valley.destination.in_view("open").state)
    assert (valley.served(HOURS), valley.values(f":mill {HOURS} ?v", release=view)) == ([WEEK], [])


def test_tasks_follow_what_guests_want(valley):
    forge = ':forge a schema:Museum ; schema:name "Forge" ; schema:telephone "+39 0471 000001" .'
    valley.mill(f'{NOTE} ; schema:url "https://mill.example/"', forge, as_of="2020-01-01")
    valley.build()
    store = Conversations(database := open_conversations(valley.state))
    said = [
        *[("insistent", "forge", "price", False)] * 9,
        *[(sender, "mill", "price", False) for sender in "abc"],
        ("a", "mill", "hoursNote", True),
        ("a", "mill", "website", False),
        ("a", "gone", "price", False),
    ]
    for sender, thing, key, disputed in said:
        answer = {"gaps": [{"thing": BASE + thing, "prop": key, "disputed": disputed}]}
        store.save(Conversation(sender), [{"event": "bot", "data": {"custom": {"answer": answer}}}])
    database.dispose()

    def tasks():
        return [(of.name, of.property, of.reason, of.guests) for of in find_tasks(valley.desk, valley.at(NOW))]

    assert tasks()[:2] == [("Mill Museum", "price", "asked", 3), ("Mill Museum", "hours", "disputed", 1)]
    assert {("Forge", "price", "asked", 1), ("Forge", "phone", "stale", 0), ("Forge", "hours", "missing", 0)} < {
        *tasks()
    }
    assert "website: https://mill.example/" in run("gaps", valley.folder, "--limit", 1)
    correct(valley.desk, Verb.SET, MILL, [Entry("hours", WEEK)], DESK)
    assert "disputed" not in {task[2] for task in tasks()}


def test_the_commands(valley):
    valley.mill('gg:hoursNote "=1+1\\nWed-Sun 9-17"@en')
    valley.build()
    assert "? Not understood: =1+1" in run("found", "list", valley.folder)
    [row] = csv.DictReader(run("found", "list", valley.folder, "--csv").splitlines(keepends=True))
    assert row["quote"].startswith("'=")
    assert WEEK in run("found", "accept", valley.folder, row["id"], "--by", "night desk")
    valley.build()
    assert "accepted,night desk" in run("found", "history", valley.folder, "--thing", "Mill Museum")
    with pytest.raises(InputError, match="no found fact `x`"):
        run("found", "reject", valley.folder, "x")
    with pytest.raises(InputError, match="allows nothing to be looked up"):
        run("enrich", valley.folder)


def test_south_tyrols_museums(shared, tmp_path):
    from benchmarks.enrichment import build_museums, measure

    counts = measure(build_museums(shared / "data" / "south-tyrol", tmp_path))
    notes, accepted, right = (
        counts["hours", f"sample: {of}"] + counts["fee", f"sample: {of}"] for of in ("notes", "accepted", "right")
    )
    assert right >= 0.95 * accepted
    assert accepted >= notes / 2
