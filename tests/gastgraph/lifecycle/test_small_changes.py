"""Builds that redo only what has changed, beside builds of the same destination from nothing but its history."""

import gzip
import random
import shutil
from contextlib import suppress

import pytest

from actions.graph import library, passages
from actions.linking.linker import linker_for
from actions.timetable import storage
from bot import sentences
from bot.nlu import engine, training
from gastgraph.assessing.graph_changes import compare_graphs
from gastgraph.assessing.release_record import read_record
from gastgraph.curating import Desk, Entry, Signature, correct, judge
from gastgraph.lifecycle.building.assistant_parts import add_assistant_parts
from gastgraph.lifecycle.releases import roll_back
from gastgraph.settings.releases import Gate
from kg_pipeline import inventory
from kg_pipeline.files import GRAPH_FILE, read_graph
from kg_pipeline.fusion.outputs import read_run
from kg_pipeline.history.database import open_history
from kg_pipeline.history.decisions import Verb
from kg_pipeline.history.ids import known_ids
from kg_pipeline.history.imports import latest_import, statements_after
from kg_pipeline.ingest.snapshot import LASTING_FILE
from kg_pipeline.reader import open_release
from nlu_data_gen import training_data
from shapes.errors import InputError
from tests.support.destinations import BASE, NOW, Valley
from tests.support.fusing import at

ANNA = Signature("anna")
FIXED = f"""
:au a schema:City ; schema:name "Au" . :stop a gg:Stop ; schema:name "Au Post" ; {at(100)} .
:pattern a gg:TripPattern ; gg:line "1" ; gg:trip :trip . :trip a gg:TimedTrip ; gg:callTimes "08:00 08:10" ;
    gg:runsOn "Mo-Su" .
:call1 a gg:Call ; gg:tripPattern :pattern ; gg:callNumber 1 ; gg:callsAt :stop .
:call2 a gg:Call ; gg:tripPattern :pattern ; gg:callNumber 2 ; gg:callsAt :row0 .
"""


@pytest.fixture(autouse=True)
def _without_models(monkeypatch):
    """The passages are listed and not encoded, and nothing is trained."""

    class Untrained:
        def persist(self, folder):
            pass

    def list_passages(found, things, previous, folder, encoded):
        (folder / "passages").write_text(repr([(of, things.things[of.thing].names) for of in found]))

    monkeypatch.setattr(passages, "write_passages", list_passages)
    monkeypatch.setattr(library, "write_library", lambda *_: None)
    monkeypatch.setattr(training_data, "write_training_data", lambda *_: None)
    monkeypatch.setattr(sentences, "training_sentences", lambda *_: ([], []))
    monkeypatch.setattr(training, "train", lambda *_: Untrained())
    monkeypatch.setattr("gastgraph.lifecycle.building.assistant_parts._linker_of", lambda _: _NoLinker())


class _NoLinker:
    vocabulary = inventory = None


class Office(Valley):
    def __init__(self, folder, seed=0):
        super().__init__(folder)
        self.random = random.Random(seed)
        self.rows = {number: self.row(number) for number in range(12)}
        self.save()

    def row(self, number):
        pick = self.random.choice
        kind = "gg:Stop" if number == 0 else pick(["schema:Hotel", "schema:Restaurant"])
        details = [
            f'schema:description "A {pick(["quiet", "lively"])} house"@en',
            f'schema:servesCuisine "{pick(["Thai", "Greek"])}"',
            f'schema:telephone "0471 97000{pick(range(10))}"',
            f"schema:containsPlace :room{number} . :room{number} a schema:HotelRoom ; gg:price {pick([80, 90])}",
        ]
        facts = [f'a {kind} ; schema:name "{pick(["Haus", "Hof"])} {number}"', at(300 * pick(range(6)))]
        facts += ["schema:containedInPlace :au"] * pick([0, 1, 1])
        return f":row{number} {' ; '.join([*facts, *(of for of in details if pick([0, 1]))])} .\n"

    def save(self):
        self.feed("a", FIXED + "".join(self.rows.values()), as_of="2026-01-01")

    def change(self):
        pick, (one, other) = self.random.choice, (f"{BASE}row{of}" for of in self.random.sample(list(self.rows), 2))
        with suppress(InputError):  # it may be hidden, or merged already
            match pick(["row", "row", "row", "remove", "correct", "correct", "hide", "judge"]):
                case "row":
                    self.rows[number] = self.row(number := pick(range(15)))
                case "remove":
                    del self.rows[pick(list(self.rows))]
                case "correct":
                    entry = pick(["phone=+39 0471 555000", "name=Krone", "description=A new house"])
                    correct(Desk(self.destination), Verb.SET, one, [Entry.parse(entry)], ANNA)
                case "hide":
                    correct(Desk(self.destination), Verb.HIDE, one, [], ANNA)
                case "judge":
                    judge(Desk(self.destination), one, other, ANNA, same=True)
        self.save()

    def build(self, **options):
        return super().build(extend=add_assistant_parts, accept=list(Gate), **options)


def built_afresh(office, folder):
    """Only the history is kept."""
    shutil.copytree(office.folder, folder, ignore=shutil.ignore_patterns("open", "cache", "releases"))
    return Valley(folder).build(extend=add_assistant_parts)


def content_of(release, office):
    files = (file for part in (inventory.PART, passages.PART, "measurement") for file in release.part(part).iterdir())
    with open_history(release.state) as history, history.connect() as db:
        ids, last = known_ids(db), statements_after(db, latest_import(db, "a"))
    assert last == set(read_graph(release.part("source.a") / LASTING_FILE))
    return {file.name: file.read_bytes() for file in files} | {
        "graph": (release.part("fusion") / GRAPH_FILE).read_bytes(),
        "store": [tuple(row) for row in release.select("SELECT * { ?s ?p ?o }", office.at(NOW))],
        "columns": [list(release.column(it).items()) for it in release.schema.properties.values()],
        "timetable": (release.part(storage.PART) / "labels.json").read_text(),
        "evidence": read_record(release.state, release.id).evidence,
        "ids": ids,
    }


def test_a_sequence_of_small_builds_gives_what_a_first_build_gives(tmp_path):
    office = Office(tmp_path / "office", seed=3)
    release, small = office.build(), 0
    for step in range(8):
        office.change()
        earlier = shutil.copytree(release.part("fusion"), tmp_path / f"earlier{step}")
        wanted, release = built_afresh(office, tmp_path / f"afresh{step}"), office.build()
        assert content_of(release, office) == content_of(wanted, office)
        changes = compare_graphs(earlier, release.part("fusion"), release.schema)
        (earlier / f"{GRAPH_FILE}.blocks").unlink()  # as an earlier version left it
        assert changes == compare_graphs(earlier, release.part("fusion"), release.schema)
        small += bool(read_run(release.part("fusion"))[1])
    assert small >= 6


def test_a_correction_shares_the_files_that_it_does_not_change_and_outlives_their_release(tmp_path):
    office = Office(tmp_path)
    office.configure(keep_releases=2)
    first = office.build()
    shared = {file.stat().st_ino for part in ("graph", "fusion") for file in first.part(part).iterdir()}
    for number in range(3):
        correct(Desk(office.destination), Verb.SET, f"{BASE}row1", [Entry("phone", f"+39 0471 55500{number}")], ANNA)
        release = office.build()
    assert len(read_run(release.part("fusion"))[2]) < 5
    large = [*release.part("graph").rglob("*.sst"), release.part("fusion") / "ledger.sqlite"]
    assert large[1:]
    assert {file.stat().st_ino for file in large} <= shared
    assert b"555002" in gzip.decompress((release.part("fusion") / GRAPH_FILE).read_bytes())
    roll_back(office.destination)
    shutil.rmtree(office.state / "cache")
    assert office.values(":row1 schema:telephone ?v", release=open_release(office.state)) == ["+39 0471 555001"]


def test_shapes_that_may_read_anything_have_the_whole_graph_redone(tmp_path):
    office = Office(tmp_path)
    name = "<https://schema.org/name>"
    query = f"SELECT $this {{ $this {name} ?name . ?other {name} ?name FILTER($this != ?other) }}"
    office.shapes(f'shape:Own a sh:NodeShape ; sh:targetClass schema:Museum ; sh:sparql [ sh:select "{query}" ] .')
    office.rows[20] = ':museum a schema:Museum ; schema:name "Krone" .'
    office.save()
    office.build()
    correct(Desk(office.destination), Verb.SET, f"{BASE}row1", [Entry("name", "Krone")], ANNA)
    assert read_run(office.build().part("fusion"))[1] is None
    assert office.values("?v a schema:Museum") == []


def test_a_new_name_trains_nothing_and_yet_reaches_the_data_for_rasa(tmp_path, monkeypatch):
    office = Office(tmp_path)
    first = office.build()
    with sentences.latest_training_data(first, _NoLinker()) as folder:
        assert folder == first.part(training_data.PART)
    correct(Desk(office.destination), Verb.SET, f"{BASE}row1", [Entry("name", "Krone")], ANNA)
    release = office.build()
    assert [release.part(of) for of in (training_data.PART, engine.PART)] == [first.part("training"), first.part("nlu")]
    monkeypatch.setattr(training_data, "write_training_data", lambda *given: (given[3] / "anew").touch())
    with sentences.latest_training_data(release, _NoLinker()) as folder:
        assert [file.name for file in folder.iterdir()] == ["anew"]


def test_releases_with_the_same_names_share_a_linker(tmp_path):
    office = Office(tmp_path)

    def linker_after(entry):
        correct(Desk(office.destination), Verb.SET, f"{BASE}row1", [Entry.parse(entry)], ANNA)
        return linker_for(office.build())

    office.build()
    first = linker_after("phone=+39 0471 555001")
    assert linker_after("phone=+39 0471 555002") is first
    assert linker_after("name=Krone").names.holding(["krone"]) == {f"{BASE}row1"}
