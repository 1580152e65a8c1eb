"""Reading and mapping many records at once gives what one by one gives."""

import csv
import io
import json
import random

import pytest

from kg_pipeline.formats import files, json_files
from kg_pipeline.mapping import rules, slices
from shapes.errors import InputError

MAPPING = """
mappings:
  inn:
    sources: [SOURCE]
    s: ex:inn/$(id)
    po:
      - [a, [ex:Inn, ex:Place]]
      - [ex:name, $(a), de~lang]
      - [ex:label, '100% "$(a)" $(b)']
      - [ex:beds, $(b), xsd:integer]
      - [ex:code, $(b), ex:Code]
      - [ex:url, $(web)~iri]
      - [ex:town, ex:town/$(a)/$(b)~iri]
      - [ex:$(b), fn:upper($(a))]
      - {p: ex:site, o: {mapping: site}}
  site:
    sources: [SOURCE]
    s: $(web)
    graphs: ex:sites
    po: [[ex:of, $(id)]]
"""
TEXTS = ["", " ", "Grün & Blau", 'the "Horn"', "a\\b", "two\nlines", "\u2028", "50%", "😀", "7", "}, {", "٣"]
VALUES = [None, 0, 1.5, True, [], ["a", "b"], {"k": "v"}]


@pytest.mark.parametrize("kind", ["csv", "json"])
def test_columns_give_the_quads_and_problems_of_single_records(run, monkeypatch, kind):
    chance, odd = random.Random(0), TEXTS + VALUES * (kind == "json")
    records = [
        {
            name: chance.choice(odd) if chance.random() < 0.15 else usual
            for name, usual in {"id": str(at), "a": "Inn", "b": "3", "web": f"https://example.org/{at}"}.items()
        }
        for at in range(900)
    ]
    if kind == "csv":
        csv.writer(table := io.StringIO()).writerows([records[0], *map(dict.values, records)])
    mapping = MAPPING.replace("SOURCE", "[d.csv]" if kind == "csv" else "[d.json, '$[*]']")

    def mapped():
        found = run(mapping, {f"d.{kind}": table.getvalue() if kind == "csv" else records})
        return found.quads, [(of.record, of.rule, of.message) for of in found.problems]

    monkeypatch.setattr(slices, "_RECORDS_PER_BATCH", 4)
    by_columns = mapped()
    monkeypatch.setattr(rules, "compile_column", lambda term, scope: None)
    assert mapped() == by_columns
    assert min(map(len, by_columns)) > 50


def test_rules_that_only_copy_keep_the_order_of_the_records(run):
    rule = "{sources: [[d.csv]], s: 'ex:$(id)/%s', po: [[ex:p, $(v)], [ex:q, 'a $(id) z']]}"
    mapping = f"mappings: {{one: {rule % 'x'}, two: {rule % 'y'}}}"
    found = run(mapping, {"d.csv": "id,v\n1,ü\n2,\n"})
    assert found.values == ["ü", "a 1 z", "ü", "a 1 z", "a 2 z", "a 2 z"]
    assert [quad.subject.value[-3:] for quad in found.quads] == ["1/x", "1/x", "1/y", "1/y", "2/x", "2/y"]


def test_runs_of_json_objects_give_the_members_or_the_fault_of_the_whole_stream(tmp_path, monkeypatch):
    monkeypatch.setattr(json_files, "_RUN", 90)
    monkeypatch.setattr(json_files, "_LONGEST_RUN", 600)
    chance, file, faults = random.Random(0), tmp_path / "d.json", 0

    def value(depth):
        if depth == 0 or chance.random() < 0.2:
            return chance.choice([*TEXTS, *VALUES, '},{"id"'])
        return {"id": value(0), "more": [value(depth - 1) for _ in range(chance.randrange(3))]}

    def outcome(items):
        try:
            return list(items)
        except InputError as error:
            return str(error)

    for _ in range(400):
        document = {"note": ["["], "r": [value(3) for _ in range(chance.randrange(15))], "after": [value(1), value(1)]}
        text = json.dumps(document, indent=chance.choice([None, 1]), ensure_ascii=chance.random() < 0.5)
        if chance.random() < 0.4:
            at = chance.randrange(text.index('"r": [') + 6, len(text))
            text = text[:at] + chance.choice([",", "]", "{", '"', ""]) + text[at + chance.choice([0, 1, 10_000]) :]
        file.write_text(text, encoding="utf-8")
        expected = outcome(json_files._items(file, "r.item"))
        faults += isinstance(expected, str)
        assert outcome(item for run in json_files._runs_of_items(file, ["r"]) for item in run) == expected
    assert 50 < faults < 200


def test_streamed_xml_tells_records_from_namesakes_elsewhere(objects, monkeypatch):
    monkeypatch.setattr(files, "STREAM_ABOVE", 0)
    inside = "<i><v>1</v><i><v>deep</v></i></i><x:i><v>other</v></x:i><i><v>2</v><x:v>other</x:v></i>"
    content = f"<r xmlns:x='urn:x'><a>{inside}</a><b><i><v>beside</v></i></b><a><i><v>3</v><v>4</v></i></a></r>"
    assert objects("$(v)", content, file="d.xml", iterator="/r/a/i").values == ["1", "2", "3", "4"]
