import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from gastgraph.cli.status_lines import describe_status
from gastgraph.lifecycle.builds import refresh
from gastgraph.scheduling.scheduler import start_scheduler
from gastgraph.storage import locks
from kg_pipeline.reader import current_release_id, open_release
from shapes.errors import InputError
from tests.support.destinations import NOW, Valley
from tests.support.waiting import wait_until

LIFT = ':lift a gg:Lift ; schema:name "Lift" ; gg:running {} .'
MAPPING = """
prefixes: {schema: "https://schema.org/", gg: "urn:gastgraph:vocab:"}
mappings:
  inn:
    sources: [["inns/*.csv~csv"]]
    s: https://example.org/$(id)
    po: [[a, schema:Hotel], [schema:name, $(name)], [gg:price, $(price), xsd:decimal]]
"""


def inns(count, price=80):
    return " ".join(f':inn{n} a schema:Hotel ; schema:name "Inn {n}" ; gg:price {price} .' for n in range(count))


def status(valley):
    return "\n".join(describe_status(valley.destination, valley.at(NOW), 1))


@pytest.fixture
def valley(tmp_path):
    valley = Valley(tmp_path / "valley")
    valley.feed("inns", inns(12))
    valley.feed("lifts", LIFT.format("true"))
    return valley


def test_mapped_feeds_are_found_under_the_feeds_folder_also_by_schedules(tmp_path):
    valley = Valley(tmp_path)
    valley.write("inns.yml", MAPPING)
    valley.write("outside/inns/a.csv", "id,name,price\na,Adler,80\n")
    valley.write("outside/inns/b.csv", "id,name,price\nb,Bär,on request\n")
    valley.source("inns", mapping="inns.yml")
    with pytest.raises(InputError, match=r"inns/\*\.csv: no such feed.*inns\.yml.*--feeds"):
        valley.build()
    valley.build(feeds=tmp_path / "outside")
    assert valley.values("?inn schema:name|gg:price ?v") == ["80", "Adler", "Bär"]
    assert valley.findings("record", "constraint") == {("b.csv, line 2", "Unreadable")}
    valley.write("outside/inns/a.csv", "id,name,price\na,Adler,90\n")
    refresh(valley.destination, ["inns"])
    assert valley.values("?inn gg:price ?v") == ["90"]


def test_parts_are_made_once_for_the_same_inputs(valley):
    made = []

    def extend(candidate):
        def make(folder):
            made.append(valley.values(":inn0 gg:price ?v", release=candidate.release))
            (folder / "model").write_text(made[-1][0])

        assert candidate.add_part("model", candidate.graph_digest, make, label="Train") == candidate.release.part(
            "model"
        )

    first = valley.build(extend=extend)
    assert valley.build("2026-03-05T10:00", extend=extend).id == first.id
    assert "Verify and merge                 unchanged" in status(valley)
    valley.feed("inns", inns(12, 90))
    assert (valley.build(extend=extend).part("model") / "model").read_text() == "90"
    valley.write("shapes/en.yml", "{}")
    assert (valley.build(extend=extend).shapes_folder / "en.yml").exists()
    assert made == [["80"], ["90"], ["90"]]


def test_a_failed_extension_changes_nothing_but_holds_no_schedule_up(valley):
    def extend(candidate):
        raise InputError("bad word", file=candidate.release.shapes_folder / "en.yml")

    first = valley.build()
    valley.feed("inns", inns(12, 90))
    valley.feed("lifts", LIFT.format("false"))
    with pytest.raises(InputError, match=r"valley/shapes/en\.yml: bad word"):
        valley.build(extend=extend)
    assert valley.values(":lift gg:running ?v") == ["true"]
    with pytest.raises(InputError):
        refresh(valley.destination, ["lifts"], now=valley.at(NOW), extend=extend)
    assert valley.values(":lift gg:running ?v") == ["false"]
    assert current_release_id(valley.state) == first.id


@pytest.mark.parametrize(
    ("feed", "message"),
    [
        ("\n:inn0 a", r"inns\.ttl, line 2: not valid Turtle"),
        ("", r"inns\.ttl, source inns: it came back empty"),
        (inns(3), "shrank from 12 to 3 records.*--accept-shrink inns"),
        (inns(12).replace("schema:name", "gg:title"), "shrank from 12 to 0 named records"),
    ],
    ids=["broken", "empty", "shrunk", "nameless"],
)
def test_a_bad_source_keeps_its_last_good_data_while_the_others_go_on(valley, feed, message):
    valley.build()
    shutil.rmtree(valley.state / "cache")
    valley.feed("inns", feed)
    valley.feed("lifts", LIFT.format("true ; gg:length 900"))
    with pytest.raises(InputError, match=message):
        valley.build()
    assert len(valley.values("?v a schema:Hotel")) == 12
    assert valley.values(":lift gg:length ?v") == ["900"]
    assert "inns   FLAGGED" in status(valley)
    valley.feed("inns", inns(3))
    valley.build(accept_shrink=["inns"])
    assert len(valley.values("?v a schema:Hotel")) == 3
    assert "FLAGGED" not in status(valley)


def test_a_failing_source_does_not_renew_its_volatile_facts(valley):
    first = valley.build()
    valley.feed("lifts", "broken")
    with pytest.raises(InputError):
        valley.build("2026-03-04T21:00")
    assert current_release_id(valley.state) == first.id
    assert valley.values(":lift gg:running ?v", "2026-03-04T21:00") == ["true"]
    assert valley.values(":lift gg:running ?v", "2026-03-04T23:00") == []


def test_nothing_to_serve_is_no_release(tmp_path):
    valley = Valley(tmp_path)
    valley.feed("inns", ":inn a schema:Hotel .")
    with pytest.raises(InputError, match="nothing to serve"):
        valley.build()
    with pytest.raises(InputError, match="gastgraph build"):
        open_release(valley.state)


def test_old_releases_go_but_an_open_one_keeps_answering(valley):
    first = valley.build()
    assert valley.values(":inn0 gg:price ?v", release=first) == ["80"]
    for price in range(81, 85):
        valley.feed("inns", inns(12, price))
        valley.build()
    assert (
        len(list(valley.state.glob("releases/*.json"))) == len(list(valley.state.glob("releases/parts/graph-*"))) == 3
    )
    assert len(list(valley.state.glob("cache/source.inns-*"))) == 1
    assert valley.values(":inn5 gg:price ?v", release=first) == ["80"]
    del first
    assert list((valley.state / "open").iterdir()) == []


def test_state_of_another_format_names_both_versions(valley):
    manifest = valley.state / "releases" / f"{valley.build().id}.json"
    manifest.write_text(json.dumps({"format": 99}))
    with pytest.raises(InputError, match=r"format 99.*format 1"):
        open_release(valley.state)
    assert valley.build().id != manifest.stem
    with closing(sqlite3.connect(valley.state / "history.sqlite")) as db, db:
        db.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(InputError, match=r"format 9999.*up to 0"):
        valley.build()


BUILD = """
import os, signal, sys
from datetime import datetime
from pathlib import Path
from gastgraph.lifecycle.builds import build
from gastgraph.storage.record_location import load_destination

def run(folder):
    build(load_destination(Path(folder)), now=datetime(2026, 3, 4, 10))
"""
# Builds one copy of the destination per step, each in a fork that kills itself at that step: a rename or a deletion.
KILLED_BUILDS = f"""{BUILD}
import itertools, shutil
import shapes.loading
shapes.loading.load_schema()  # once, for all forks
for step in itertools.count():
    copy = shutil.copytree(sys.argv[1], f"{{sys.argv[1]}}-{{step}}")
    if os.fork() == 0:
        steps = itertools.count()
        def die(event, _):
            if event in ("os.rename", "os.rmdir") and next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)
        sys.addaudithook(die)
        run(copy)
        os._exit(0)
    if not os.WIFSIGNALED(os.wait()[1]):
        break
"""


def test_a_build_killed_at_any_step_damages_nothing(valley):
    valley.build()
    valley.feed("inns", inns(12, 90))
    valley.feed("lifts", LIFT.format("false"))
    # -B: Python renames the bytecode that it writes, which would count as a step.
    subprocess.run([sys.executable, "-Bc", KILLED_BUILDS, valley.folder], check=True, capture_output=True)
    copies = [Valley(folder) for folder in valley.folder.parent.glob("valley-*")]
    seen = {tuple(copy.values("?inn gg:price ?v")) for copy in copies}
    assert seen == {("80",) * 12, ("90",) * 12}
    assert sum("interrupted" in status(copy) for copy in copies) == len(copies) - 1 > 10
    for copy in copies:
        copy.build()
        assert copy.values("?x gg:price|gg:running ?v") == ["90"] * 12 + ["false"]
        with closing(sqlite3.connect(copy.state / "history.sqlite")) as db:
            assert db.execute("SELECT count(*) FROM imports").fetchone() == (4,)


def test_two_builds_at_once_give_one_release(valley):
    command = [sys.executable, "-c", f"{BUILD}\nrun(sys.argv[1])", valley.folder]
    builds = [subprocess.Popen(command, stderr=subprocess.DEVNULL) for _ in range(2)]
    assert [process.wait() for process in builds] == [0, 0]
    assert len(list(valley.state.glob("releases/*.json"))) == 1
    assert len(valley.values("?v a schema:Hotel")) == 12


def test_a_schedule_reads_only_its_own_source(valley):
    valley.source("lifts", schedule="* * * * * *")
    release = valley.build()
    valley.feed("lifts", LIFT.format("false"))
    valley.feed("inns", inns(12, 90))
    scheduler = start_scheduler(valley.destination, now=valley.at(NOW))
    try:
        with locks.building(valley.destination):
            wait_until(lambda: valley.values(":lift gg:running ?v", release=release) == ["false"])
        wait_until(lambda: "is up to date" in status(valley))
    finally:
        scheduler.stop()
    assert current_release_id(valley.state) == release.id


def test_a_schedule_publishes_what_lasts_of_a_volatile_source(valley):
    valley.source("lifts", schedule="* * * * * *")
    first = valley.build().id
    valley.feed("lifts", LIFT.format("true").replace('"Lift"', '"Chair"'))
    scheduler = start_scheduler(valley.destination, now=valley.at(NOW))
    try:
        # Opening a release at each look would starve the build, which runs at low priority.
        wait_until(lambda: current_release_id(valley.state) != first)
    finally:
        scheduler.stop()
    assert valley.values(":lift schema:name ?v") == ["Chair"]
