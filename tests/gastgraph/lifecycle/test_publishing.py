"""The outside store's faults, against a stand-in. tests/services has the real one."""

import shutil
import threading

import pytest

from gastgraph.lifecycle.live import refresh_live
from gastgraph.lifecycle.releases import publish_to_store, roll_back
from kg_pipeline.publishing import outside_store
from kg_pipeline.reader import current_release_id
from kg_pipeline.release import live
from kg_pipeline.release.outside import reading
from shapes.errors import InputError
from tests.support.sparql_store import GRAPH, PASSWORD, PASSWORD_VARIABLE, stand_in
from tests.support.stored_valley import CURRENT_NAMES, StoredValley
from tests.support.waiting import wait_until

DOWN = (503, {}, b"")
RUNNING = ":lift gg:running ?v"


@pytest.fixture
def store(monkeypatch):
    monkeypatch.setenv(PASSWORD_VARIABLE, PASSWORD)
    monkeypatch.setattr(reading, "SECONDS_BETWEEN_TRIES", 0.02)
    monkeypatch.setattr(live, "POLL_SECONDS", 0)
    with stand_in() as server:
        yield server


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    valley = StoredValley(tmp_path_factory.mktemp("built"), None)
    valley.build()
    return valley.folder


@pytest.fixture
def valley(built, store, tmp_path):
    """Built without a store, and then published to one."""
    valley = StoredValley(shutil.copytree(built, tmp_path / "valley"), store.setting())
    publish_to_store(valley.destination)
    return valley


def current_names(store):
    return store.values(CURRENT_NAMES.format(GRAPH))


def warnings(caplog):
    return [record.getMessage() for record in caplog.records]


@pytest.mark.parametrize(
    ("answer", "problem"), [((500, {}, b"disk full"), "disk full"), ((200, {}, b""), "were sent, but it has")]
)
def test_a_publication_that_breaks_off_changes_nothing_and_is_cleaned_up(valley, store, monkeypatch, answer, problem):
    monkeypatch.setattr(outside_store, "REQUEST_BYTES", 300)
    serving, graphs = current_release_id(valley.state), store.graphs()
    valley.offer("Adler")
    store.fault = lambda endpoint, text: answer if endpoint == "upload" and "Adler" in text else None
    with pytest.raises(InputError, match=problem):
        valley.build()
    assert current_release_id(valley.state) == serving
    assert current_names(store) == ["Post"]
    assert valley.asked(valley.reader()) == (["Post"], "store")
    assert store.graphs() > graphs

    store.fault = lambda *_: None
    store.requests.clear()
    valley.offer("Post")
    valley.build()
    assert store.graphs() == graphs
    assert "upload" not in dict(store.requests)


def test_volatile_facts_and_a_rollback_reach_guests_while_the_store_is_down(valley, store, capsys):
    valley.offer("Adler")
    valley.build()
    store.fault = lambda *_: DOWN
    valley.feed("lifts", ":lift gg:running false .")
    assert refresh_live(valley.destination, "lifts", now=valley.at("2026-03-04T10:05"))
    roll_back(valley.destination)
    assert capsys.readouterr().err.count("the store is not up to date") == 2

    store.fault = lambda *_: None
    release = valley.reader()
    assert valley.asked(release, RUNNING) == (["false"], "embedded")
    assert current_names(store) == ["Adler"]
    publish_to_store(valley.destination)
    assert valley.asked(release, RUNNING) == (["false"], "store")
    assert current_names(store) == ["Post"]


def test_volatile_facts_that_never_reach_the_store_count_as_an_outage(valley, store, monkeypatch, caplog):
    monkeypatch.setattr(reading, "SECONDS_FOR_NEW_FACTS", -1)
    store.store.update("DELETE WHERE { GRAPH ?g { ?edition <urn:gastgraph:vocab:editionGraph> ?graph } }")
    assert valley.asked(valley.reader(), RUNNING) == (["true"], "embedded")
    assert "lacks the current set of volatile facts" in caplog.text


def test_a_refresh_asks_for_a_build_when_the_store_has_lost_the_release(valley, store):
    store.store.clear()
    assert not refresh_live(valley.destination, "lifts", now=valley.at("2026-03-04T10:05"))


@pytest.mark.parametrize(
    "answer",
    [DOWN, (500, {}, b"broken"), (200, {}, b"<html>"), (200, {}, b"[]"), (200, {"Content-Length": "99"}, b"{"), "hang"],
    ids=str,
)
def test_an_outage_is_logged_once_keeps_no_second_guest_waiting_and_ends_by_itself(valley, store, caplog, answer):
    release, over = valley.reader(), threading.Event()
    assert valley.asked(release) == (["Post"], "store")
    if answer == "hang":
        valley.configure(store=store.setting(timeout=1))
        release = valley.reader()
    store.fault = lambda *_: (over.wait() and DOWN) if answer == "hang" else answer
    assert valley.asked(release) == (["Post"], "embedded")
    assert valley.asked(release, RUNNING) == (["true"], "embedded")
    assert not any("gg:running" in text for _, text in store.requests)
    assert len(warnings(caplog)) == 1

    store.fault = lambda *_: None
    over.set()
    wait_until(lambda: len(warnings(caplog)) == 2)
    assert "answering again" in caplog.text
    assert valley.asked(release) == (["Post"], "store")


@pytest.mark.parametrize(
    "answer",
    [
        (200, {"X-SQL-State": "S1TAT"}, b'{"head": {"vars": ["v"]}, "results": {"bindings": []}}'),
        (400, {}, b"error at 'a guest wrote this'\nSELECT a guest wrote this"),
    ],
)
def test_a_query_that_the_store_gives_up_on_does_not_keep_the_others_from_it(valley, store, caplog, answer):
    store.fault = lambda _, text: answer if "schema:Hotel" in text else None
    release = valley.reader()
    assert [valley.asked(release) for _ in range(2)] == [(["Post"], "embedded")] * 2
    assert valley.asked(release, RUNNING) == (["true"], "store")
    assert len(warnings(caplog)) == 1
    assert "guest" not in caplog.text


@pytest.mark.parametrize(("max_rows", "who"), [(20, "embedded"), (120, "embedded"), (150, "store")])
def test_rows_that_are_cut_off_without_a_sign_never_pass_as_all(valley, store, max_rows, who):
    store.max_rows, numbers = max_rows, sorted(map(str, range(150)))
    assert valley.asked(valley.reader(), f"VALUES ?v {{ {' '.join(numbers)} }}") == (numbers, who)


def test_a_graph_that_is_dropped_during_a_query_does_not_answer_it(valley, store):
    release = valley.reader()

    def drop(_, text):
        if "schema:Hotel" in text:
            store.store.update("DELETE WHERE { GRAPH ?g { ?graph <urn:gastgraph:vocab:sealed> ?stamp } }")
            store.store.update('DELETE WHERE { GRAPH ?g { ?s ?p "Post" } }')

    store.fault = drop
    assert valley.asked(release) == (["Post"], "embedded")


def test_a_graph_with_other_data_is_not_taken_for_a_catalogue(valley, store):
    store.store.update("INSERT DATA { GRAPH <urn:example:theirs> { <urn:a> <urn:b> <urn:c> } }")
    valley.configure(store=store.setting(graph="urn:example:theirs"))
    with pytest.raises(InputError, match="holds other data"):
        publish_to_store(valley.destination)


def test_the_password_shows_nowhere(valley, store, monkeypatch, caplog, capsys):
    store.fault = lambda *_: (502, {}, f"no such user builder with {PASSWORD}".encode())
    with pytest.raises(InputError, match="builder with HIDDEN"):
        valley.build()
    valley.asked(valley.reader())
    assert PASSWORD not in caplog.text + capsys.readouterr().err
    assert not any(PASSWORD.encode() in file.read_bytes() for file in valley.folder.rglob("*") if file.is_file())
    monkeypatch.delenv(PASSWORD_VARIABLE)
    assert valley.asked(valley.reader()) == (["Post"], "embedded")
    assert f"{PASSWORD_VARIABLE} is not set" in caplog.text


@pytest.mark.parametrize(
    ("setting", "problem"),
    [
        ({"password": "hunter2"}, "should name an environment variable"),
        ({"query": "http://me:hunter2@127.0.0.1/sparql"}, "hold no credentials"),
        ({"update": "127.0.0.1:8890/sparql"}, "should be a URL"),
        ({"graph": "my valley"}, "is not an IRI"),
        ({"user": None}, "go together"),
    ],
)
def test_a_faulty_setting_is_named(store, tmp_path, setting, problem):
    with pytest.raises(InputError, match=problem) as raised:
        StoredValley(tmp_path, store.setting(**setting)).build()
    assert "hunter2" not in str(raised.value)
