"""A run that redoes only what has changed gives what a run on everything gives."""

import gzip
import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime

import pytest
from pyoxigraph import RdfFormat, parse

from kg_pipeline import layered
from kg_pipeline.assessment.expectations import Expectations
from kg_pipeline.assessment.measurement import write_measurement
from kg_pipeline.assessment.measuring import measure
from kg_pipeline.blocks import by_subject, write_blocks
from kg_pipeline.claims import ledger
from kg_pipeline.claims.identity import KnownId
from kg_pipeline.dedupe import Config, standing
from kg_pipeline.enrichment.stage import Enrichment
from kg_pipeline.enrichment.words import load_words
from kg_pipeline.fusion.duplicates import Detector
from kg_pipeline.fusion.outputs import read_run
from kg_pipeline.fusion.stage import Curation, SourceGraph, fuse
from kg_pipeline.history.decisions import EVERY_VALUE, Decision, Verb
from kg_pipeline.inference.rules import load_rules
from kg_pipeline.ingest.snapshot import to_triples
from kg_pipeline.release.index import EntityIndex
from kg_pipeline.terms import HOURS, KEY, LATITUDE, NAME, TOWN, TYPE, literal, to_line
from shapes.locale import Locale
from shapes.namespaces import SCHEMA as SCHEMA_ORG
from shapes.namespaces import XSD, local_name
from tests.support.destinations import BASE, PREFIXES
from tests.support.fusing import SCHEMA, at

WORDS = ["Adler", "Post", "Sonne", "Edelweiss", "Rose", "Alte Mühle", "Lamm", "Krone", "Hirsch", "Stern", "Traube"]
TOWNS = ["Au", "Berg", "Dorf"]
PHONE = (f"<{SCHEMA_ORG}telephone>",)
RULES = """@prefix rule: <urn:gastgraph:rule:> .
rule:high a sh:SPARQLRule ; sh:construct '''CONSTRUCT { ?it gg:elevation ?metres } WHERE {
    ?it a schema:Restaurant ; schema:containedInPlace ?town . ?town gg:elevation ?metres }''' ."""
ANSWER = 'schema:acceptedAnswer [ schema:text "Yes" ]'
EXPECTED = Expectations(SCHEMA, {})
ENRICHMENT = Enrichment(Locale("Valley", ("en",), "Europe/Rome", "IT", "EUR"), load_words(["en"], None), True, 0.8)


class World:
    """Three sources, the last of them link-only, and a curator."""

    def __init__(self, seed, folder):
        self.random, self.folder = random.Random(seed), folder
        self.feeds = {"a": {}, "b": {}, "c": {}}
        self.order, self.decisions, self.known, self.runs = list(self.feeds), [], {}, 0
        for number, town in enumerate(TOWNS):
            placed = f"; {at(3000 * number)}" if number else ""
            self.feeds["a"][town] = f'a schema:City ; schema:name "{town}" ; gg:elevation {900 + number} {placed}'
        for number in range(45):
            self.feeds[self.random.choice("aabbc")][f"t{number}"] = self.thing()
        (folder / "rules.ttl").write_text(PREFIXES + RULES)
        self.rule_files = [folder / "rules.ttl"] * (seed % 4 == 0)

    def name(self):
        return f"t{self.random.randrange(55)}"

    def thing(self):
        pick, number = self.random.choice, self.random.randrange(len(WORDS))
        kind = pick(
            ["schema:Hotel"] * 4 + ["schema:Restaurant"] * 2 + ["gg:Stop", "schema:Event", "schema:HotelRoom", ""]
        )
        facts = [f"a {kind}"] if kind else []
        facts += [f'schema:name "{pick(["", "", "Hotel ", "Haus "])}{WORDS[number]}"'] * pick([0, *[1] * 9])
        facts += [at(600 * number + pick([0, 0, 20, 200]), pick([0, 0, 30]))] * pick([0, 1, 1, 1])
        facts += [f'schema:telephone "0471 9700{pick([number, number, 77]):02}"'] * pick([0, 1])
        facts += [f"schema:containedInPlace :{TOWNS[number // 4]}"] * pick([0, 1])
        facts += ['schema:startDate "2026-03-05T10:00"', f"schema:location :{self.name()}"] * (kind == "schema:Event")
        return " ; ".join([*facts, self.detail(), self.detail()])

    def detail(self):
        pick, other = self.random.choice, self.name()
        if self.random.random() < 0.3:  # with more links, every change would reach everything
            link = pick(["containsPlace", "containedInPlace", "organizer", "isRelatedTo"])
            same = "<http://www.w3.org/2002/07/owl#sameAs>"
            return pick([f'gg:key "k{pick(range(25))}"', f"{same} :{other}", *[f"schema:{link} :{other}"] * 4])
        return pick(
            [
                f'schema:address [ schema:addressLocality "{pick(TOWNS)}" ; schema:postalCode "{pick([123, 39012])}" ]',
                f'schema:subjectOf [ a schema:Question ; schema:name "{other}?" ; {ANSWER} ]',
                f"gg:price {pick([80, 90, -1])}",
                f"gg:elevation {pick([900, 1000])}",
                f'schema:openingHours "{pick(["Mo-Fr 09:00-17:00", "sometimes"])}"',
                'gg:hoursNote "daily 9:00-17:00"@en',
                "gg:vegan true",
                f'schema:email "{other}@example.org"',
                pick(["schema:latitude 11.3 ; schema:longitude 46.5", "schema:latitude 5 ; schema:longitude 80"]),
            ]
        )

    def change(self):
        pick, feed = self.random.choice, self.feeds[self.random.choice("aabbc")]
        row = pick([of for of in feed if of not in TOWNS] or ["t0"])
        match pick(["detail", "detail", "replace", "add", "copy", "remove", "town", "order", *["decide"] * 5, "undo"]):
            case "detail":
                feed[row] = (
                    f"{feed.get(row, 'a schema:Hotel').rpartition(' ; gg:')[0] or self.thing()} ; {self.detail()}"
                )
            case "replace":
                feed[row] = self.thing()
            case "add":
                feed[self.name()] = self.thing()
            case "copy":
                self.feeds[pick("abc")][self.name()] = feed.get(row) or self.thing()
            case "remove":
                feed.pop(row, None)
            case "town":
                self.feeds["b"][pick(TOWNS)] = pick(
                    [f'schema:alternateName "{pick(TOWNS)}"', f"gg:elevation {pick([7, 8])}"]
                )
            case "order":
                self.random.shuffle(self.order)
            case "undo" if self.decisions:
                self.decisions.remove(pick(self.decisions))
            case _:
                self.decide(f"<{BASE}{row}>", f"<{BASE}{self.name()}>")

    def decide(self, one, other):
        pick = self.random.choice
        fact = pick(
            [
                (PHONE, literal("+39 0471 555000")),
                (NAME, literal(pick(WORDS))),
                (HOURS, literal("Sa 09:00-12:00")),
                (TOWN, pick([other, f"<{BASE}{pick(TOWNS)}>"])),
                (LATITUDE, literal(f"46.5{pick(range(6))}", f"{XSD}decimal")),
                (TYPE, pick([f"<{SCHEMA_ORG}Hotel>", "<urn:gastgraph:vocab:Stop>"])),
            ]
        )
        verb = pick([Verb.SET, Verb.SET, Verb.ADD, Verb.REMOVE, Verb.HIDE, Verb.SAME, Verb.DIFFERENT, Verb.CREATE])
        facts = ((fact[0], EVERY_VALUE) if verb is Verb.REMOVE else fact,)
        if verb is Verb.CREATE:
            one, facts = (
                f"<urn:made:{self.runs}>",
                ((TYPE, f"<{SCHEMA_ORG}Hotel>"), (NAME, '"Post"'), (KEY, '"k1"'))[: pick([2, 3])],
            )
        if verb is Verb.DIFFERENT:
            joined = [(member, of.entity) for member, of in self.known.items() if member[0] == "<"]
            one, other = pick([pair for pair in joined if pair[0] != pair[1]] or [(one, other)])
        others = ((other,),) if verb in (Verb.SAME, Verb.DIFFERENT) else ()
        records = ((one, *pick([(), (), ('"k2"',)])),)
        made = Decision(verb, records, others, () if others else facts, "", "", datetime(2026, 1, 1, tzinfo=UTC))
        self.decisions.append(replace(made, id=len(self.decisions) + 100 * self.runs))

    def run(self, name, memory):
        (folder := self.folder / f"{name}-{self.runs}" / "fusion").mkdir(parents=True)
        graphs = [SourceGraph(id, folder.parent / id, id == "c", "abc".index(id)) for id in self.order]
        for graph in graphs:
            turtle = "".join(f":{row} {facts} .\n" for row, facts in self.feeds[graph.id].items())
            triples = to_triples(parse(PREFIXES + turtle, RdfFormat.TURTLE), graph.id, SCHEMA)
            write_blocks(graph.file, by_subject(sorted(map(to_line, triples))))
        detector = Detector(Config(candidates=2), 0.9, None)
        curation = Curation("IT", list(self.decisions), {}, detector, self.rule_files, (), ENRICHMENT)

        def known(members):
            return {member: of for member, of in self.known.items() if members is None or member in members}

        fuse(graphs, SCHEMA, "Europe/Rome", known, folder, curation, memory, str(self.runs))
        write_measurement(folder, measure(folder, {of.id: of.file for of in graphs}, SCHEMA, EXPECTED, memory))
        return folder

    def publish(self, folder):
        ages = {of.entity: of.age for of in self.known.values()}
        for member, entity in EntityIndex(folder).members():
            self.known[member] = KnownId(ages.get(entity, self.runs), entity)


def content_of(folder):
    files = {file.name: gzip.decompress(file.read_bytes()).decode().splitlines() for file in folder.glob("*.gz")}
    names = ("findings.jsonl", "found.json", "summary.json", "measurement.json", "graph.nt.gz.blocks")
    files |= {name: (folder / name).read_text() for name in names}
    read, index = ledger.Ledger(folder), EntityIndex(folder)
    members = dict(index.members())
    with closing(ledger._FILE.connect(folder)) as db:
        tables = {table: sorted(db.execute(f"SELECT * FROM {table}")) for table in ("entity", "handle")}
    notes = (read.repairs, read.quarantined, read.conflicts, read.links, read.review_pairs, read.related)
    return {
        **files,
        "values": {iri: read.values(iri) for iri, _ in tables["entity"]},
        "handles": tables["handle"],
        **{of.__name__: of() for of in notes},
        "members": members,
        "profiles": {iri: index.profile(iri) for iri in members},
    }


def follow_changes(seed, steps, folder):
    """Returns how many terms each run redid, or None where it redid all."""
    world, memory, redone = World(seed, folder), folder / "memory", []
    memory.mkdir()
    for world.runs in range(steps + 1):
        updated = world.run("updated", memory)
        if world.runs and read_run(updated)[1]:
            found, wanted = content_of(updated), content_of(world.run("whole", None))
            for key in wanted:
                assert found[key] == wanted[key], f"{key} in run {world.runs} of seed {seed}"
        redone.append(len(read_run(updated)[2]) if read_run(updated)[1] else None)
        if world.random.random() < 0.8:  # else a gate has refused it
            world.publish(updated)
        shutil.rmtree(updated.parent)
        for _ in range(world.random.choice([1, 1, 2])):
            world.change()
    return redone[1:]


@pytest.mark.parametrize("seed", range(3))
def test_a_sequence_of_changes_gives_what_a_run_on_everything_gives(seed, tmp_path, monkeypatch):
    monkeypatch.setattr(standing, "_COMMON_VALUE", 3 + 10 * seed)
    if seed == 2:
        monkeypatch.setattr(layered, "_MOST_CHANGES", 30_000)
    redone = follow_changes(seed, 12, tmp_path)
    assert sum(count is not None for count in redone) >= 7
    assert min(count for count in redone if count) < 20


def test_a_damaged_memory_costs_only_a_run_on_everything(tmp_path):
    world, memory = World(1, tmp_path), tmp_path / "memory"
    memory.mkdir()
    before = content_of(world.run("first", memory))
    for damage in (lambda file: file.write_bytes(b"no database"), spoil_buckets):
        for file in memory.glob("*.sqlite"):
            damage(file)
        world.runs += 1
        assert content_of(again := world.run("again", memory)) == before
        assert read_run(again)[1] is None


def spoil_buckets(file):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE bucket SET content = substr(content, 1, 9)")


@pytest.mark.parametrize(
    ("where", "ties"),
    [
        ("?it gg:key ?key FILTER NOT EXISTS { ?it gg:price ?price }", []),
        ("?it schema:location ?venue . ?venue gg:elevation ?key", ["location"]),
        ("?it schema:location/gg:elevation ?key", ["location", "elevation"]),
        ("?it gg:key ?key . ?other gg:key ?key", None),
        ("OPTIONAL { ?it schema:location ?venue } ?venue gg:elevation ?key", None),
        ("?it a schema:Hotel { SELECT (MAX(?price) AS ?key) { ?it gg:price ?price } }", None),
        ("?it ?any ?key", None),
    ],
)
def test_a_rule_is_followed_only_along_links(where, ties, tmp_path):
    query = f"CONSTRUCT {{ ?it gg:price ?key }} WHERE {{ {where} }}"
    (file := tmp_path / "rules.ttl").write_text(f'{PREFIXES} :own a sh:SPARQLRule ; sh:construct "{query}" .')
    found = next(of.rule.ties for of in load_rules(SCHEMA, [file]) if of.name == "own")
    assert (None if found is None else [local_name(step[1:-1]) for step, _ in found]) == ties
