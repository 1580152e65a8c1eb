"""Mapping only a feed's changed records gives what mapping all of them gives."""

import csv
import io
import json
import random
import shutil
from types import SimpleNamespace

import pytest
from openpyxl import Workbook
from pyoxigraph import RdfFormat, parse

from gastgraph.assessing.release_record import read_record
from gastgraph.lifecycle.building import snapshots
from gastgraph.lifecycle.building.feeds import Origin
from gastgraph.settings.releases import Gate
from kg_pipeline.files import GRAPH_FILE, read_graph
from kg_pipeline.history.database import open_history
from kg_pipeline.history.imports import latest_import, statements_after
from kg_pipeline.ingest.snapshot import LASTING_FILE, read_snapshot, to_triples, write_snapshot
from kg_pipeline.mapping import changes, runner, slices
from shapes.loading import load_schema
from tests.support.destinations import BASE, NOW, Valley

MAPPING = f"""
prefixes: {{ex: "{BASE}"}}
mappings:
  room:
    sources: [SOURCE]
    s: ex:room/$(id)
    po:
      - [a, "fn:lookup($(kind), {{live: gg:Forecast}}, schema:HotelRoom)"]
      - [schema:name, $(name), de~lang]
      - [gg:price, fn:number($(price))]
      - [schema:validFrom, $(since), xsd:date]
      - [schema:url, fn:url($(web))~iri]
  inn:
    sources: [SOURCE]
    s: ex:inn/$(inn)
    po:
      - [a, schema:Hotel]
      - [schema:name, Haus $(inn)]
      - {{p: schema:containsPlace, i: schema:containedInPlace, o: {{mapping: room}}}}
      - {{p: schema:containedInPlace, o: {{mapping: town, condition: "fn:equal($(town), $(code))"}}}}
  town:
    sources: [[towns.csv~csv]]
    s: ex:town/$(name)
    po: [[a, schema:City], [schema:name, $(name)]]
"""
NESTED = """
  region:
    sources: [[rooms.json~jsonpath, "$.regions[*]"]]
    s: ex:region/$(label)
    po: [[schema:containsPlace, {mapping: floor}]]
  floor:
    sources: [SOURCE]
    s: ex:floor/$(inn)
    po: [[schema:description, $(^.label)], [schema:isPartOf, {mapping: region}]]
"""
SOURCES = {
    "csv": "[rooms*.csv~csv]",
    "xlsx": "[rooms.xlsx~xlsx]",
    "json": '[rooms.json~jsonpath, "$.regions[*].rooms[*]"]',
}
# The first values are the usual ones. The others have problems, or settle how a whole column is read.
VALUES = {
    "inn": (list("abcdefghijkl"), [""]),
    "kind": (["room"], ["suite"]),
    "name": (["Blau", "Grün", 'die "Rote"', "zwei\nZeilen"], ["", "a\u2028b"]),
    "price": (["80", "95", "1.200"], ["9,50", "9.50", "free"]),
    "since": (["2026-01-05", "03/04/2026"], ["13/04/2026", "04/13/2026", "soon"]),
    "web": (["inn.example.org", ""], ["no address", "http://schema.org/Thing"]),
    "town": (["1", "2"], ["9"]),
    "unread": (["x", "y"], [""]),
}


class Rooms(Valley):
    def __init__(self, folder, kind, seed):
        super().__init__(folder)
        self.kind, self.random = kind, random.Random(seed)
        self.rows, self.columns = [self.row() for _ in range(24)], ["id", *VALUES]
        self.towns, self.labels = {"1": "Au", "2": "Berg"}, ["North", "South"]
        self.mapping = (MAPPING + NESTED * (kind == "json")).replace("SOURCE", SOURCES[kind])
        self.source("rooms", mapping="rooms.yml", as_of="2026-01-01")
        self.save()

    def value(self, column, odd=0.02):
        if column == "id":
            return str(self.random.randrange(60))
        typed = {"xlsx": [1.234, "1.234"], "json": [{}, {"a": 1}, ["Rot", "7"], 1.234, None]}.get(self.kind, [])
        usual, others = VALUES[column]
        return self.random.choice([*others, *typed * (column in ("name", "price"))] if self.chance(odd) else usual)

    def chance(self, share):
        return self.random.random() < share

    def row(self):
        return {column: self.value(column) for column in ("id", *VALUES)}

    def change(self):
        pick, at = self.random.choice, self.random.randrange(len(self.rows))
        match pick([*["cell"] * 8, *["add", "remove", "repeat"] * 2, "order", "header", "town", "mapping", "live"]):
            case "cell":
                self.rows[at][column] = self.value(column := pick(self.columns), odd=0.4)
            case "add":
                self.rows.insert(at, self.row())
            case "remove":
                del self.rows[at : at + 2 * (len(self.rows) > 12)]
            case "repeat":
                self.rows.append(dict(self.rows[at]))
            case "order":
                self.random.shuffle(self.rows)
            case "header":
                self.random.shuffle(self.columns)
                self.labels[0] = pick(["North", "East"])
            case "town":
                self.towns[pick("129")] = pick(["Au", "Berg", "Tal"])
            case "mapping":
                self.mapping = self.mapping.replace(*self.random.sample(["Haus", "Hof"], 2))
            case "live":
                self.rows[at]["kind"] = "live"
        self.save()
        for row in self.rows:
            row["kind"] = row["kind"].replace("live", "room")

    def save(self):
        self.write("rooms.yml", self.mapping)
        self.write("towns.csv", "code,name\n" + "".join(f"{code},{name}\n" for code, name in self.towns.items()))
        halves = self.rows[:8], self.rows[8:]
        if self.kind == "json":
            regions = [{"label": label, "rooms": rows} for label, rows in zip(self.labels, halves, strict=True)]
            self.write("rooms.json", json.dumps({"regions": regions}))
        elif self.kind == "xlsx":
            book = Workbook()
            for cells in self.table(self.rows):
                book.active.append(cells)
            book.active.row_dimensions[5].hidden = True
            book.save(self.folder / "rooms.xlsx")
        else:
            for number, rows in enumerate(halves):
                csv.writer(text := io.StringIO()).writerows(self.table(rows))
                self.write(f"rooms{number}.csv", text.getvalue())

    def table(self, rows):
        return [self.columns, *([row[column] for column in self.columns] for row in rows)]

    def snapshot(self, earlier, folder):
        work = SimpleNamespace(destination=self.destination, now=self.at(NOW), schema=load_schema())
        folder.mkdir()
        snapshots.make_snapshot(work, "rooms", Origin(work, "rooms", self.folder).read(), earlier, folder)
        return read_snapshot(folder)


@pytest.fixture
def patched(monkeypatch):
    """The subjects of each snapshot that was made from an earlier one."""
    calls, write = [], snapshots.write_changed_snapshot
    monkeypatch.setattr(snapshots, "write_changed_snapshot", lambda *given: (calls.append(given[1]), write(*given)))
    return calls


def files_of(snapshot):
    """Traces may hold more than the records need."""
    return {file.name: file.read_bytes() for file in snapshot.folder.iterdir() if file.name != "traces.json"}


@pytest.mark.parametrize(("kind", "steps"), [("csv", 60), ("json", 60), ("xlsx", 15)])
def test_a_changed_snapshot_is_the_whole_feeds_with_its_problems(tmp_path, patched, kind, steps):
    rooms = Rooms(tmp_path / "office", kind, seed=1)
    last = rooms.snapshot(None, tmp_path / "first")
    for step in range(steps):
        rooms.change()
        last = rooms.snapshot(last, tmp_path / f"changed{step}")
        assert files_of(last) == files_of(rooms.snapshot(None, tmp_path / f"whole{step}"))
    assert len(patched) > steps / 2


@pytest.mark.parametrize(("kind", "before", "after"), [("json", {}, {"a": 1}), ("xlsx", 1.234, "1.234")])
def test_a_value_that_only_looks_the_same_has_changed(tmp_path, kind, before, after):
    rooms, made = Rooms(tmp_path / "office", kind, seed=0), [None]
    rooms.rows = [row | {"price": "80", "since": "", "web": ""} for row in rooms.rows]
    for number, price in enumerate((before, after)):
        rooms.rows[0]["price"] = price
        rooms.save()
        made.append(rooms.snapshot(made[-1], tmp_path / str(number)))
    assert files_of(made[1]) != files_of(made[2]) == files_of(rooms.snapshot(None, tmp_path / "whole"))


def test_builds_of_changed_rows_give_what_a_first_build_gives(tmp_path, patched):
    def content_of(release):
        with open_history(release.state) as history, history.connect() as db:
            recorded = statements_after(db, latest_import(db, "rooms"))
        assert recorded == set(read_graph(release.part("source.rooms") / LASTING_FILE))
        files = release.part("fusion") / GRAPH_FILE, release.state / "findings.jsonl"
        return [file.read_bytes() for file in files], read_record(release.state, release.id).evidence

    rooms = Rooms(tmp_path / "office", "csv", seed=2)
    rooms.build()
    for step in range(3):
        rooms.rows[step]["name"] = f"Zimmer {step}"
        rooms.change()
        afresh = tmp_path / f"afresh{step}"
        shutil.copytree(rooms.folder, afresh, ignore=shutil.ignore_patterns("open", "cache", "releases"))
        assert content_of(rooms.build(accept=list(Gate))) == content_of(Valley(afresh).build(accept=list(Gate)))
    assert len(patched) >= 2


@pytest.fixture
def many_rooms(tmp_path):
    rooms = Rooms(tmp_path / "office", "csv", seed=0)
    usual = {column: values[0][0] for column, values in VALUES.items()}
    rooms.rows = [usual | {"id": str(number), "inn": str(number // 3)} for number in range(300)]
    rooms.save()
    return rooms


def test_a_changed_row_has_only_the_rows_of_its_subjects_mapped(tmp_path, many_rooms, patched, monkeypatch):
    monkeypatch.setattr(runner, "SLICED_ABOVE", 0)  # the first run is traced on two cores, where there are two
    monkeypatch.setattr(runner, "SECOND_CORE_ABOVE", 0)
    monkeypatch.setattr(runner, "RECORDS_PER_LOCAL_SLICE", 40)
    first, mapped, map_record = many_rooms.snapshot(None, tmp_path / "first"), [], slices.SliceMapper._map_record
    monkeypatch.setattr(slices.SliceMapper, "_map_record", lambda *of: (mapped.append(of[3][0]), map_record(*of)))
    many_rooms.rows[61]["name"] = "Gelb"
    many_rooms.save()
    many_rooms.snapshot(first, tmp_path / "second")
    assert (mapped, patched) == (["61", "60", "62"], [{f"<{BASE}room/61>", f"<{BASE}inn/20>"}])


def test_many_changes_have_the_feed_mapped_whole_and_its_problems_told_once(tmp_path, many_rooms, patched, monkeypatch):
    monkeypatch.setattr(changes, "_ALWAYS_FEW", 0)
    first = many_rooms.snapshot(None, tmp_path / "first")
    for row in many_rooms.rows[:100]:
        row["price"] = "free"
    many_rooms.save()
    second = many_rooms.snapshot(first, tmp_path / "second")
    assert (patched, files_of(second)["findings.jsonl"].count(b"\n")) == ([], 100)


def test_a_destinations_own_functions_are_called_for_every_record(tmp_path, many_rooms, patched):
    many_rooms.write("functions.py", "calls = []\ndef turn(value):\n    calls.append(value)\n    return len(calls)\n")
    many_rooms.mapping = many_rooms.mapping.replace("fn:number(", "fn:turn(")
    many_rooms.save()
    second = many_rooms.snapshot(many_rooms.snapshot(None, tmp_path / "first"), tmp_path / "second")
    prices = {value for _, step, value in read_graph(second.folder / LASTING_FILE) if step.endswith(":price>")}
    assert (patched, len(prices)) == ([], 300)


def test_lines_that_pass_by_the_parser_give_the_snapshot_of_parsed_triples(tmp_path, monkeypatch):
    rooms = Rooms(tmp_path / "office", "json", seed=4)
    rooms.rows = [row | {column: rooms.value(column, odd=0.5) for column in VALUES} for row in rooms.rows * 3]
    rooms.save()
    chunks, run = [], Origin._run
    monkeypatch.setattr(Origin, "_run", lambda *given: (chunks.append(of) or of for of in run(*given)))
    quick = files_of(rooms.snapshot(None, tmp_path / "quick"))
    (folder := tmp_path / "parsed").mkdir()
    quads = parse(b"".join(chunks), RdfFormat.N_QUADS)
    write_snapshot(to_triples(quads, "rooms", load_schema()), load_schema(), folder)
    assert files_of(read_snapshot(folder)).items() < quick.items()
