"""A forked copy changes no result and no fault."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import closing
from itertools import count

import pytest

from gastgraph.lifecycle.verifying import verify
from kg_pipeline import second_core
from kg_pipeline.formats import files
from kg_pipeline.mapping import load_mapping, runner
from kg_pipeline.second_core import SecondCore, made_ahead, meanwhile
from kg_pipeline.verification import rdf_files
from shapes.errors import InputError
from tests.support.partitions import MAPPING, write_feeds, write_graph_and_shapes
from tests.support.servers import GASTGRAPH


@pytest.fixture
def forks(monkeypatch):
    """The copies' process ids. Every input counts as large."""
    made, fork = [], os.fork
    monkeypatch.setattr(os, "fork", lambda: made.append(fork()) or made[-1])
    for module in (runner, rdf_files):
        monkeypatch.setattr(module, "SECOND_CORE_ABOVE", 0)
        monkeypatch.setattr(module, "has_second_core", lambda: True)
    monkeypatch.setattr(runner, "SLICED_ABOVE", 0)
    monkeypatch.setattr(runner, "RECORDS_PER_LOCAL_SLICE", 5)
    return made


def mapped(folder, may_fork, functions=None):
    plan, problems = load_mapping(folder / "mapping.yml", functions=functions), []
    options = {"timezone": "UTC", "currency": "EUR", "database": None, "on_problem": problems.append}
    try:
        chunks = runner.encoded_quads(plan, lambda name: sorted(folder.glob(name)), may_fork=may_fork, **options)
        return b"".join(chunks), problems
    except InputError as error:
        return str(error), problems


@pytest.mark.parametrize("stream_above", [0, files.STREAM_ABOVE])
@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("inns.csv", "", "", ""),
        ("inns.csv", "\n31,", "\n31,extra,", "inns.csv, line 33"),
        ("inns.csv", "\n36,", "\n36,extra,", "inns.csv, line 38"),
        ("rooms-1.xml", '<room id="31">', "<room>>&", "rooms-1.xml, line 17"),
        ("towns.json", "]}", "", "towns.json, line 1"),
    ],
)
def test_two_cores_map_as_one_does(tmp_path, forks, monkeypatch, stream_above, file, old, new, fault):
    monkeypatch.setattr(files, "STREAM_ABOVE", stream_above)
    write_feeds(tmp_path, 43)
    (tmp_path / "mapping.yml").write_text(MAPPING.replace("fn:shout", "fn:upper"))
    (tmp_path / file).write_text((tmp_path / file).read_text().replace(old, new))
    alone = mapped(tmp_path, False)
    assert fault in alone[0] if fault else alone[0].count(b"/Hotel>") == 43
    assert forks == []
    assert mapped(tmp_path, True) == alone
    assert len(forks) == 1


def test_a_destination_s_own_functions_run_in_one_process(tmp_path, forks):
    write_feeds(tmp_path, 20)
    (tmp_path / "functions.py").write_text(
        "from itertools import count\nseen = count()\ndef shout(name): return next(seen)"
    )
    assert b'"19"' in mapped(tmp_path, True, tmp_path / "functions.py")[0]
    assert forks == []


def test_two_cores_verify_as_one_does(tmp_path, forks):
    data, shapes = write_graph_and_shapes(tmp_path)
    one, two = (verify(str(data), shapes, may_fork=may_fork)[0] for may_fork in (False, True))
    assert [of[:3] for of in two.results] == [of[:3] for of in one.results] != []
    assert (two.statements, len(forks)) == (one.statements, 1)
    data.write_text(data.read_text() + "\nbroken")
    with pytest.raises(InputError, match="line 6"):
        verify(str(data), shapes, may_fork=True)


def test_every_other_partition_runs_in_the_copy(forks):
    assert list(SecondCore().run(lambda _: [os.getpid()], range(6))) == [os.getpid(), *forks] * 3


def test_what_a_killed_copy_left_undone_is_done_here():
    original = os.getpid()

    def make():
        for number in range(20):
            if number == 12 and os.getpid() != original:
                os.kill(os.getpid(), signal.SIGKILL)
            yield number, bytes(100_000)

    assert [number for number, _ in made_ahead(make)] == list(range(20))
    assert [number for number, _ in SecondCore().run(lambda _: make(), range(7))] == list(range(20)) * 7


def test_a_refused_fork_leaves_the_work_here(monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    assert list(SecondCore().run(range, [1, 2, 3])) == [0, 0, 1, 0, 1, 2]


def test_the_copy_ends_when_the_caller_stops(forks):
    with closing(made_ahead(count)) as numbers:
        assert next(numbers) == 0
    with pytest.raises(ChildProcessError):
        os.waitpid(forks[0], os.WNOHANG)


def test_a_process_with_threads_is_not_forked(monkeypatch):
    monkeypatch.setattr(second_core, "cores", lambda: 2)
    for others, may_fork in (([], True), ([threading.Timer(1, print)], True), ([threading.Thread()], False)):
        monkeypatch.setattr(threading, "enumerate", [threading.main_thread(), *others].copy)
        assert second_core.has_second_core() == may_fork


def test_what_is_made_meanwhile_comes_from_the_copy_and_its_fault_from_here(forks, monkeypatch):
    monkeypatch.setattr(second_core, "has_second_core", lambda: True)
    with meanwhile(os.getpid, is_worth_it=False) as made:
        assert (made(), forks) == (os.getpid(), [])
    with meanwhile(os.getpid, is_worth_it=True) as made:
        assert [made()] == forks
    with meanwhile(lambda: 1 / 0, is_worth_it=True) as made, pytest.raises(ZeroDivisionError):
        made()


def test_a_busy_copy_ends_with_a_killed_original():
    program = """
import time
from kg_pipeline.second_core import made_ahead
list(made_ahead(lambda: [print("busy", flush=True), time.sleep(60)]))
"""
    with subprocess.Popen([sys.executable, "-c", program], stdout=subprocess.PIPE) as original:
        assert original.stdout.readline() == b"busy\n"
        original.kill()
        assert original.communicate(timeout=30)[0] == b""  # the copy holds the pipe open while it lives


def test_map_and_verify_load_only_what_they_need(tmp_path):
    data, shapes = write_graph_and_shapes(tmp_path)
    shapes.write_text(shapes.read_text().partition(";\n  sh:sparql")[0] + ".")
    write_feeds(tmp_path, 3)
    mapping = ["map", tmp_path / "mapping.yml", "--functions", tmp_path / "functions.py"]
    for arguments in (mapping, ["verify", data, "--shapes", shapes]):
        run = subprocess.run(
            [*GASTGRAPH, *arguments], env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}, capture_output=True, text=True
        )
        loaded = {line.rpartition("| ")[2].strip() for line in run.stderr.splitlines()}
        assert run.stdout
        assert loaded & {"pyoxigraph", "sqlalchemy", "rdflib", "httpx", "gpxpy", "gastgraph.settings"} == {"pyoxigraph"}
