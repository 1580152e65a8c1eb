"""The stages give the same in partitions as whole. tests/services/test_cluster.py runs them on real Dask."""

import importlib
import sqlite3
from contextlib import closing

import openpyxl
import pytest

from kg_pipeline import cluster
from kg_pipeline.formats import files
from kg_pipeline.mapping import load_mapping, run_mapping, runner
from kg_pipeline.partitions import ClusterError, running_on
from shapes.errors import InputError
from tests.support.partitions import Workers, detected, mapped, verified, write_feeds, write_graph_and_shapes


@pytest.fixture
def workers(tmp_path_factory, monkeypatch):
    monkeypatch.setattr(runner, "SLICED_ABOVE", 0)
    monkeypatch.setattr(runner, "RECORDS_PER_SLICE", 5)
    return Workers(tmp_path_factory.mktemp("shared"))


@pytest.mark.parametrize("stream_above", [0, files.STREAM_ABOVE])
@pytest.mark.parametrize("inns", [1, 40, 43])
def test_slices_give_the_same_quads_and_problems(tmp_path, workers, monkeypatch, inns, stream_above):
    monkeypatch.setattr(files, "STREAM_ABOVE", stream_above)
    write_feeds(tmp_path, inns)
    quads, problems = mapped(tmp_path)
    with running_on(workers):
        assert mapped(tmp_path) == (quads, problems)
    assert workers.partitions > inns * 2 // 5
    assert quads.count("<https://example.org/town>") == quads.count("/address> _:") == inns
    assert quads.count('"2001-04-03"') == inns - 1
    said = [str(problem) for problem in problems]
    assert [sum(word in line for line in said) for word in ("$.towns[12]", '"mistyped"', '"late"')] == [1, 1, 0]


@pytest.mark.parametrize(
    ("file", "old", "new", "place"),
    [
        ("inns.csv", "\n31,", "\n31,extra,", "inns.csv, line 33"),
        ("inns.csv", "phone", "fone", 'inns.csv has no column "phone"'),
        ("rooms-1.xml", '<room id="31">', "<room>>&", "rooms-1.xml, line 17"),
        ("towns.json", "]}", "", "towns.json, line 1"),
        ("functions.py", "raise ValueError", "raise KeyError", "functions.py, line 4"),
    ],
)
def test_a_fault_reads_the_same_from_a_worker(tmp_path, workers, file, old, new, place):
    importlib.import_module("distributed")  # it changes how exceptions are pickled
    write_feeds(tmp_path, 40)
    (tmp_path / file).write_text((tmp_path / file).read_text().replace(old, new))
    with pytest.raises(InputError) as here:
        mapped(tmp_path)
    with pytest.raises(InputError) as there, running_on(workers):
        mapped(tmp_path)
    assert str(there.value) == str(here.value)
    assert f"{tmp_path}/{place}" in str(there.value)


@pytest.mark.parametrize(
    "code",
    [
        "from itertools import count\nseen = count()\ndef shout(name): return next(seen)",
        "seen = 0\ndef shout(name):\n    global seen\n    seen += 1\n    return seen",
        "seen = set()\ndef shout(name): return seen.add(name) or len(seen)",
    ],
)
def test_functions_that_remember_their_calls_are_refused_on_workers(tmp_path, workers, code):
    write_feeds(tmp_path, 20)
    (tmp_path / "functions.py").write_text(code)
    assert '"19"' in mapped(tmp_path)[0]
    with pytest.raises(InputError, match='"seen" changes from call to call'), running_on(workers):
        mapped(tmp_path)


def test_functions_may_cache_and_read_a_file_beside_them(tmp_path, workers):
    write_feeds(tmp_path, 20)
    (tmp_path / "suffix.txt").write_text(" Inn")
    (tmp_path / "functions.py").write_text(
        "import functools, pathlib\nSUFFIX = pathlib.Path(__file__).with_name('suffix.txt').read_text()\n"
        "@functools.cache\ndef shout(name): return name + SUFFIX"
    )
    with running_on(workers):
        assert mapped(tmp_path)[0].count(' Inn"') == 20


def test_a_hidden_row_is_reported_once_though_slices_pass_the_end(tmp_path, workers):
    book = openpyxl.Workbook()
    for row in ["id", *"abcdefg"]:
        book.active.append([row])
    book.active.row_dimensions[3].hidden = True
    book.save(tmp_path / "inns.xlsx")
    (tmp_path / "functions.py").touch()
    (tmp_path / "mapping.yml").write_text(
        "mappings: {inn: {sources: [[inns.xlsx~xlsx]], s: 'urn:x:$(id)', po: [[schema:name, fn:upper($(id))]]}}"
    )
    with running_on(workers):
        assert [problem.record for problem in mapped(tmp_path)[1]] == ["line 3"]


def test_a_database_is_read_by_the_client_alone(tmp_path, workers):
    with closing(sqlite3.connect(tmp_path / "inns.db")) as db:
        db.executescript("CREATE TABLE inn (id); INSERT INTO inn VALUES (1)")
    (tmp_path / "mapping.ttl").write_text(
        '@prefix rr: <http://www.w3.org/ns/r2rml#> . <urn:x:map> rr:logicalTable [ rr:tableName "inn" ] ;'
        ' rr:subjectMap [ rr:template "urn:x:{id}" ; rr:class <urn:x:Inn> ] .'
    )
    with running_on(workers):
        quads = run_mapping(load_mapping(tmp_path / "mapping.ttl"), list, database=f"sqlite:///{tmp_path}/inns.db")
        assert "".join(quads).startswith("<urn:x:1> ")
    assert workers.partitions == 0


def test_shapes_see_the_whole_graph_from_a_worker(tmp_path, workers):
    given = write_graph_and_shapes(tmp_path)
    whole = verified(*given)
    with running_on(workers):
        assert verified(*given) == whole
        assert verified(*given, cache=tmp_path / "cache") == whole
    assert workers.partitions == 20
    assert {name for _, _, _, name, _ in whole[0]} == {
        "Node",
        "MaxInclusive",
        "Pattern",
        "MinCount",
        "MaxCount",
        "SPARQL",
    }


def test_work_that_is_quicker_here_stays_here(tmp_path, workers):
    data, shapes = write_graph_and_shapes(tmp_path)
    shapes.write_text(shapes.read_text().partition(";\n  sh:sparql")[0] + ".")
    (tmp_path / "inns.csv").write_text("id\n1\n2\n")
    (tmp_path / "functions.py").touch()
    (tmp_path / "mapping.yml").write_text(
        "mappings: {inn: {sources: [[inns.csv~csv]], s: 'urn:x:$(id)', po: [[a, schema:Hotel]]}}"
    )
    with running_on(workers):
        assert mapped(tmp_path)[0].count("\n") == 2
        assert len(detected().pairs) > 150
        whole = verified(data, shapes)
        assert workers.partitions == 0
        assert verified(data, shapes, partition_size=10) == whole
        assert workers.partitions > 5


@pytest.mark.parametrize("address", ["", "scheduler", "http://scheduler:8787", "tcp://me:secret@scheduler:8786"])
def test_a_wrong_address_is_not_quoted(address):
    with pytest.raises(ClusterError, match=r"^the cluster's address is not valid\. Write it as tcp://HOST:8786"):
        cluster.on_cluster(address).__enter__()


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "find_spec", lambda name: None)
    with pytest.raises(ClusterError, match=r"gastgraph\[dask\]"):
        cluster.on_cluster("tcp://127.0.0.1:1").__enter__()
