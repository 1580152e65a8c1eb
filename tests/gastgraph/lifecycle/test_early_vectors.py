"""Descriptions that another process has encoded give the same index, and that process never outlives its build."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from actions.encoder import shared_encoder
from actions.graph import passages
from gastgraph.lifecycle.building import assistant_parts, early_vectors
from gastgraph.lifecycle.building.early_vectors import EarlyVectors
from shapes.errors import InputError
from shapes.loading import load_schema
from tests.support.destinations import Valley
from tests.support.waiting import wait_until

FEED = """
:post a schema:Hotel ; schema:name "Hotel Post" ; schema:containsPlace :room ;
  schema:description "Hotel Post has a sauna. Dogs are welcome."@en, "Un hôtel tranquille."@fr .
:room a schema:HotelRoom ; schema:description "A room with a view."@en .
"""
TEXTS = {"it has a sauna.", "Dogs are welcome."}


@pytest.fixture
def started(monkeypatch):
    """The processes, with the files that they write. Every build counts as large, and nothing is trained."""
    found = []

    class Noted(subprocess.Popen):
        def __init__(self, command, **options):
            super().__init__(command, **options)
            found.append((self, options["stdout"]))

    monkeypatch.setattr(subprocess, "Popen", Noted)
    monkeypatch.setattr(early_vectors, "_WORTH_A_PROCESS", 0)
    monkeypatch.setattr(early_vectors, "_LOWEST_PRIORITY", os.getpriority(os.PRIO_PROCESS, 0))
    monkeypatch.setattr(early_vectors, "cores", lambda: 2)
    monkeypatch.setattr(assistant_parts, "_add_model", lambda *_: None)
    return found


def valley_in(folder):
    (valley := Valley(folder)).feed("office", FEED)
    return valley


def vectors_of(release):
    return passages.read_vectors(release.part(passages.PART)).tolist()


def test_the_index_is_the_same_whoever_encodes_it(tmp_path, started, monkeypatch):
    encoder, encoded = shared_encoder(), []
    encode = encoder.encode
    monkeypatch.setattr(encoder, "encode", lambda texts: encoded.extend(texts) or encode(texts))

    def once_encoded(candidate):
        wait_until(lambda: os.fstat(started[0][1].fileno()).st_size)
        assistant_parts.add_assistant_parts(candidate)
        assert candidate.early.take().keys() == TEXTS

    def once_killed(candidate):
        process, results = started[1]
        process.kill()
        process.wait()
        os.write(results.fileno(), b"\x80\x04\x95\xff")  # cut off
        assistant_parts.add_assistant_parts(candidate)

    early = valley_in(tmp_path / "early").build(extend=once_encoded)
    assert encoded == []
    late = valley_in(tmp_path / "late").build(extend=once_killed)
    assert set(encoded) == TEXTS
    assert vectors_of(early) == vectors_of(late)


def test_only_a_first_build_with_an_assistant_and_a_second_core_starts_it(tmp_path, started, monkeypatch):
    (valley := valley_in(tmp_path / "twice")).build()
    valley.build(extend=lambda _: None)
    monkeypatch.setattr(early_vectors, "cores", lambda: 1)
    valley_in(tmp_path / "alone").build(extend=lambda _: None)
    assert started == []


@pytest.mark.parametrize("error", [InputError("refused"), KeyboardInterrupt()])
def test_it_ends_with_a_build_that_fails(tmp_path, started, error):
    def fail(_):
        raise error

    with pytest.raises(type(error)):
        valley_in(tmp_path).build(extend=fail)
    assert [process.returncode for process, _ in started] == [-9]


def test_it_ends_by_itself_when_its_build_is_gone(tmp_path, started):
    os.mkfifo(never_written := tmp_path / "graph")
    with closing(EarlyVectors(load_schema(), ("en",))) as early:
        early.offer(never_written, 1)
        started[0][0].stdin.close()  # as the system does for a killed process
        assert started[0][0].wait(timeout=120) == 0


def test_a_build_goes_on_if_it_cannot_be_started(tmp_path, started, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert len(vectors_of(valley_in(tmp_path).build(extend=assistant_parts.add_assistant_parts))) == 2
    assert started == []
