import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from types import SimpleNamespace

import pytest

from gastgraph.lifecycle.onboarding.adding import initialise
from gastgraph.lifecycle.source_settings import add_source, change_source, remove_source
from gastgraph.scheduling import uploads
from gastgraph.scheduling.jobs import Task
from gastgraph.storage.record_location import load_destination
from gastgraph.web.console.routes.sources import list_sources
from shapes.errors import InputError
from tests.support.demo import NOW
from tests.support.destinations import Valley

SETTINGS = """# The valley
name: "Valley"  # as guests say it
languages:
    - en
sources:
    towns:
        rdf: towns.ttl  # from the council
        supplier: Council

    # The inns come by mail.
    inns:
        rdf: inns.ttl
        supplier: Board  # ask the office

# For partners
views:
    partner:
        sources: [inns]
"""
CAFES = "name,town,phone\nCafe Rose,Lumach,+43 512 555 111\nCafe Tulpe,Lumach,+43 512 555 112\n"


@pytest.fixture
def written(tmp_path):
    (tmp_path / "gastgraph.yml").write_text(SETTINGS)
    return load_destination(tmp_path)


@pytest.fixture
def settings_file(app):
    file = app.state.console.folder / "gastgraph.yml"
    before = file.read_text()
    yield file
    file.write_text(before)


def test_edits_change_only_their_own_lines(written):
    file = written.folder / "gastgraph.yml"
    change_source(written, "towns", {"schedule": "*/5 * * * *"})
    assert file.read_text() == SETTINGS.replace("council\n", "council\n        schedule: '*/5 * * * *'\n")
    change_source(written, "towns", {"schedule": None})
    assert file.read_text() == SETTINGS
    add_source(written, "map", {"osm": {"area": "no: [yaml"}})
    remove_source(written, "towns")
    assert load_destination(written.folder).settings.sources["map"].osm.area == "no: [yaml"
    assert list(load_destination(written.folder).settings.sources) == ["inns", "map"]
    assert all(line[line.index("#") :] in file.read_text() for line in SETTINGS.splitlines() if "#" in line)


def test_an_edit_that_would_break_the_settings_is_not_written(written):
    with pytest.raises(InputError, match=r"views\.partner\.sources"):
        remove_source(written, "inns")
    with pytest.raises(InputError, match="as_of: 'soon' is not a date"):
        change_source(written, "inns", {"as_of": "soon"})
    assert (written.folder / "gastgraph.yml").read_text() == SETTINGS
    (written.folder / "gastgraph.yml").write_text("name: V\nsources:\n  a: &a {rdf: a.ttl, supplier: A}\n  b: *a\n")
    with pytest.raises(InputError, match="other settings share"):
        change_source(load_destination(written.folder), "a", {"licence": "CC0-1.0"})


def test_a_form_registers_and_schedules_a_preset(curator, settings_file):
    assert curator.post("sources", json={"kind": "osm", "area": "Lumertal"}).status_code == 201
    assert curator.patch("sources/osm", json={"schedule": "@daily"}).status_code == 204
    source = curator.get("sources").json()["sources"][-1]
    assert (source["id"], source["health"], source["licence"]) == ("osm", "not read", "ODbL-1.0")
    assert "T00:00:00" in source["next_run"]
    assert "# Sources without `as_of` are live" in settings_file.read_text()


@pytest.mark.parametrize(
    ("form", "reason"),
    [
        ({"kind": "osm", "area": "A", "mapping": "../own.yml"}, "Extra inputs"),
        ({"kind": "osm", "area": "A", "id": "../own"}, "is not an id"),
        ({"kind": "osm", "area": "A", "id": "Towns"}, "already"),
        ({"kind": "osm", "area": "A", "schedule": "often"}, "cron"),
        ({"kind": "wikidata", "area": "Q1", "contact": "${A_KEY}@example.org"}, "cannot hold ${"),
        ({"kind": "gtfs", "supplier": "S", "url": "feeds/guide.ttl"}, "should be a URL"),
        ({"kind": "gtfs", "supplier": "S", "url": "https://unlisted.example/a.zip"}, "feed_hosts"),
        ({"kind": "gtfs", "supplier": "S", "url": "https://listed.example@unlisted.example/a.zip"}, "feed_hosts"),
        ({"kind": "gtfs", "supplier": "S", "url": "https://listed.example/${A_KEY}"}, "cannot hold ${"),
    ],
)
def test_a_form_names_no_file_key_or_unlisted_host(curator, settings_file, form, reason):
    settings_file.write_text(before := settings_file.read_text() + "console: {feed_hosts: listed.example}\n")
    reply = curator.post("sources", json=form)
    assert (reply.status_code, reason in reply.json()["message"]) == (400, True), reply.text
    assert settings_file.read_text() == before


def test_an_upload_has_a_limit_an_ending_and_its_own_folder(app, curator, settings_file, monkeypatch):
    console, root = app.state.console, app.state.console.state / "uploads"
    monkeypatch.setattr(console.jobs, "_run", lambda _: True)
    settings_file.write_text(settings_file.read_text() + "console: {upload_megabytes: 0.1}\n")
    assert curator.post("uploads?name=big.csv", content=b"a" * 200_000).status_code == 413
    assert curator.post("uploads?name=functions.py", content=b"a").status_code == 400
    assert not list(root.glob("*"))
    reply = curator.post("uploads", params={"name": "../..\\.. /../$(a)'b.CSV"}, content=b"a" * 100_000)
    assert [file.name for file in root.glob("*/*")] == ["(a)-b.csv"]
    assert (root / reply.json()["task"]["upload"]).stat().st_size == 100_000


def test_a_job_neither_shows_nor_keeps_the_key_in_its_address(app, curator, operator, settings_file, monkeypatch):
    jobs, ended = app.state.console.jobs, threading.Event()
    monkeypatch.setattr(jobs, "_run", lambda _: ended.wait(30))
    settings_file.write_text(settings_file.read_text() + "console: {feed_hosts: listed.example}\n")
    url = "https://listed.example/inns.csv?key=secret"
    job = curator.post("sources", json={"kind": "url", "supplier": "S", "url": url}).json()["id"]
    assert operator.get(f"jobs/{job}").json()["task"]["url"] == "https://listed.example/inns.csv"
    assert jobs.get(job).task.url == url
    jobs.stop(job)
    ended.set()
    assert "secret" not in jobs.get(job).task.url


def test_a_pinned_source_is_as_of_its_pin(tmp_path):
    valley = Valley(tmp_path)
    for day in (1, 3):
        valley.feed("towns", f':town a schema:City ; schema:name "Town {day}" .', as_of=f"2026-03-0{day}")
        valley.build()
    valley.build(pins={"towns": valley.at("2026-03-02")})
    [source] = list_sources(SimpleNamespace(destination=valley.destination, state=valley.state)).sources
    assert (source.health, source.as_of) == ("pinned", valley.at("2026-03-01"))


def uploaded(valley, name, text, **task):
    valley.write(f".gastgraph/uploads/1/{name}", text)
    return valley.destination, Task(upload=f"1/{name}", **task)


def test_a_newer_file_replaces_only_a_feed_of_the_destination(tmp_path):
    valley = Valley(tmp_path / "valley")
    valley.feed("towns", ':lumach a schema:City ; schema:name "Old" .', as_of="2020-01-01")
    valley.build()
    old = (valley.folder / "towns.ttl").read_text()
    new = uploaded(valley, "export.ttl", old.replace("Old", "New"), kind="replace", sources=["towns"])
    uploads.replace_feed(*new, NOW)
    assert valley.destination.settings.sources["towns"].as_of.date() == NOW.date()
    assert valley.values("?town schema:name ?v") == ["New"]
    assert [file.read_text() for file in valley.state.glob("replaced/towns/*/towns.ttl")] == [old]
    (tmp_path / "outside.ttl").write_text("kept")
    valley.source("outside", rdf="../outside.ttl")
    for name, source, reason in (("a.ttl", "outside", "lies outside"), ("a.csv", "towns", r"reads a \.ttl")):
        with pytest.raises(InputError, match=reason):
            uploads.replace_feed(*uploaded(valley, name, "other", kind="replace", sources=[source]), NOW)
    assert (tmp_path / "outside.ttl").read_text() == "kept"


def test_a_file_at_an_address_is_drafted_and_then_fetched_by_builds(tmp_path):
    valley = Valley(tmp_path / "valley")
    valley.feed("towns", ':lumach a schema:City ; schema:name "Lumach" .')
    (tmp_path / "cafes.csv").write_text(CAFES)
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        task = Task(kind="draft", url=f"http://127.0.0.1:{server.server_port}/cafes.csv", entry={"supplier": "Guild"})
        uploads.draft_source(valley.destination, task)
        (tmp_path / "cafes.csv").write_text(CAFES.replace("Tulpe", "Nelke"))
        valley.build()
        server.shutdown()
    assert valley.values("?cafe schema:telephone ?phone ; schema:name ?v") == ["Cafe Nelke", "Cafe Rose"]
    assert valley.destination.settings.sources["cafes"].supplier == "Guild"


def test_a_drafted_file_joins_the_known_towns_and_is_found_although_the_other_feeds_lie_elsewhere(tmp_path):
    valley, feeds = Valley(tmp_path / "valley"), tmp_path / "exports"
    valley.feed("towns", ':lumach a schema:City ; schema:name "Lumach" .')
    feeds.mkdir()
    (valley.folder / "towns.ttl").rename(feeds / "towns.ttl")
    valley.build(feeds=feeds)
    (tmp_path / "cafes.csv").write_text(CAFES)
    initialise(valley.folder, [tmp_path / "cafes.csv"])
    valley.build(feeds=feeds)
    assert valley.values("?cafe schema:telephone ?phone ; schema:name ?v") == ["Cafe Rose", "Cafe Tulpe"]
    assert valley.values("?cafe schema:containedInPlace ?v") == ["lumach", "lumach"]
