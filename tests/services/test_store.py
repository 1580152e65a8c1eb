"""Releases in real Virtuoso."""

import re
import signal
import subprocess
import sys
import threading
import uuid
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from gastgraph.lifecycle.live import refresh_live
from gastgraph.lifecycle.releases import prune_releases, publish_to_store, roll_back
from kg_pipeline.publishing import outside_store
from kg_pipeline.reader import current_release_id
from kg_pipeline.release import live
from kg_pipeline.release.outside import reading
from kg_pipeline.release.outside.portable import KEYWORDS
from shapes.errors import InputError
from tests.services.virtuoso import virtuoso  # noqa: F401
from tests.support.destinations import BASE, NOW
from tests.support.stored_valley import CURRENT_NAMES, HOTEL_NAMES, StoredValley
from tests.support.waiting import wait_until

pytestmark = pytest.mark.services
ODD_VALUES = r"""
:hotel0 gg:price 80.50 ; gg:sauna true ; gg:pool false ; schema:description "\"Süß\" 😀\n} \\ '"@de-AT ;
    schema:address [ schema:postalCode "06020" ] ; schema:latitude 46.5872091094692351 ; schema:longitude 11 ;
    schema:containedInPlace :au ; :same 1, 1.0 ; :area 12345.678e0 ; :stay "PT90M"^^xsd:duration ;
    :rooms "05"^^xsd:int .
:hotel1 gg:price 120 ; schema:containedInPlace :au .
:fair a schema:Event ; schema:name "Fair" ; schema:startDate "2026-03-04T09:30:00.5Z" ."""
QUERIES = """\
SELECT ?p ?o { :hotel0 ?p ?o FILTER(?p NOT IN (:same, :area, :stay)) }
SELECT DISTINCT ?o { { ?s schema:address/schema:postalCode ?o } UNION { ?s schema:startDate ?o } }
SELECT ?s { ?s gg:sauna true ; gg:pool false }
SELECT ?s { ?s schema:startDate ?at FILTER(?at > "2026-03-04T11:00:00+02:00"^^xsd:dateTime) }
SELECT ?s { ?s schema:startDate ?at FILTER(?at > "2026-03-04T10:00:00Z"^^xsd:dateTime) }
SELECT ?s ?price { ?s a schema:Hotel OPTIONAL { ?s gg:price ?price } } ORDER BY DESC(?price) ASC(?s) LIMIT 2
SELECT ?s { ?s a schema:Hotel OPTIONAL { ?s gg:price ?price } FILTER(!BOUND(?price)) }
SELECT ?s { ?s a schema:Hotel FILTER NOT EXISTS { ?s gg:sauna ?any } FILTER EXISTS { ?s gg:price ?price } }
SELECT ?s (COALESCE(?price, 0) AS ?v) { VALUES ?s { :hotel0 :hotel2 } OPTIONAL { ?s gg:price ?price } }
SELECT ?t (COUNT(*) AS ?n) (MIN(?p) AS ?low) (MAX(?p) AS ?high) (SUM(?p) AS ?sum) \
    WHERE { ?s schema:containedInPlace ?t ; gg:price ?p } GROUP BY ?t HAVING(COUNT(*) > 1)
SELECT ?v { ?s gg:price ?p BIND(xsd:integer(xsd:double(?p) * 3) AS ?v) }
SELECT (STRLEN(?n) AS ?length) { ?s schema:name ?n }
SELECT (CONCAT(LANG(?d), REPLACE(STR(?d), "[üß]", "_")) AS ?v) { ?s schema:description ?d }
SELECT ?s { ?s schema:description ?d FILTER(LANGMATCHES(LANG(?d), "de") && CONTAINS(?d, "üß\\" 😀\\n}")) }
SELECT ?n { ?s schema:name ?n FILTER(STRSTARTS(?n, "Rö") || STRENDS(?n, "ß")) }
SELECT ?n { ?s schema:name ?n } ORDER BY ?n
SELECT ?n { ?s schema:name ?n FILTER(CONTAINS(LCASE(STR(?n)), "älp") || SUBSTR(STR(?n), 2, 2) = "öß") }
SELECT ?s { ?s a schema:Hotel MINUS { ?s gg:price ?price FILTER(?price > 100) } }
SELECT ?s { ?s schema:name "Rößl" }
SELECT ?o { :hotel1 ?p ?o FILTER(ISIRI(?o)) }
SELECT ?o { :hotel1 ?p ?o FILTER(ISLITERAL(?o)) }
""".splitlines()


@pytest.fixture
def valley(virtuoso, tmp_path, monkeypatch):  # noqa: F811
    monkeypatch.setattr(reading, "SECONDS_BETWEEN_TRIES", 0.1)
    monkeypatch.setattr(live, "POLL_SECONDS", 0)
    graph = f"urn:example:{uuid.uuid4().hex}"
    valley = StoredValley(tmp_path, virtuoso.setting(graph))
    valley.graph, valley.store = graph, virtuoso
    return valley


def current_names(valley, view=""):
    return valley.store.values(CURRENT_NAMES.format(valley.graph + (view and f"/views/{view}")))


def graphs(valley, kind):
    every = valley.store.values("SELECT DISTINCT ?g { GRAPH ?g { ?s ?p ?o } }")
    return [graph for graph in every if graph.startswith(f"{valley.graph}/{kind}")]


def test_queries_and_values_are_the_same_as_embedded(valley):
    valley.offer("Rößl", "adler", "Zur Gams", "Weiß", "Älpli", more=ODD_VALUES)
    embedded, outside = valley.build(), valley.reader()
    queries = [f"PREFIX : <{BASE}> {query}" for query in QUERIES]
    assert set(re.findall("[A-Z]+", " ".join(queries).upper())) >= KEYWORDS
    for query in queries:
        ours, theirs = ([tuple(row) for row in of.select(query, valley.at(NOW))] for of in (embedded, outside))
        assert ours == theirs if "ORDER" in query else Counter(ours) == Counter(theirs), query
    assert outside.outside.answered == {"store": len(queries)}
    assert valley.asked(outside, "?s :area ?v") == (["12345.678"], "embedded")
    assert valley.asked(outside, "?s :stay ?v") == (["PT1H30M"], "embedded")


def test_rows_beyond_virtuosos_limits_come_from_the_embedded_copy(valley, caplog):
    valley.offer("Post", more=f":hotel0 :number {', '.join(map(str, range(110)))} .")
    valley.build()
    release, pairs = valley.reader(), "?s :number ?v, ?other"
    for pattern in (pairs, f"{{ SELECT ?v {{ {pairs} }} ORDER BY ?other LIMIT 20000 }} FILTER(?v >= 0)"):
        values, who = valley.asked(release, pattern)
        assert (len(values), who) == (110 * 110, "embedded")
    assert "ResultSetMaxRows" in caplog.text
    assert valley.asked(release, "?s :number ?v")[1] == "store"


def test_volatile_facts_follow_their_sources_and_expire(valley):
    valley.feed("gate", '[] gg:key "L1" ; gg:running false .', as_of="2026-03-04T10:30", valid_for="1h")
    valley.feed("twin", ":lift gg:running true .")
    valley.build()
    release = valley.reader()

    def running(time):
        return valley.asked(release, ":lift gg:running ?v", now=f"2026-03-04T{time}")

    assert running("11:29") == (["false"], "store")
    assert [source.id for source in release.sources([f"{BASE}lift"], ["urn:gastgraph:vocab:running"])] == ["gate"]
    assert running("11:30") == (["true"], "store")
    assert running("22:00") == ([], "store")
    for minute in range(1, 5):
        valley.feed("lifts", f":lift gg:running false ; gg:priceToday {minute} .")
        assert refresh_live(valley.destination, "lifts", now=valley.at(f"2026-03-04T12:0{minute}"))
    assert running("22:00") == (["false"], "store")
    assert valley.asked(release, ":lift gg:priceToday ?v") == (["4"], "store")
    live_prices = f"""PREFIX gg: <urn:gastgraph:vocab:> SELECT ?price {{
        GRAPH <{valley.graph}> {{ <{valley.graph}> gg:liveGraph ?live . ?live gg:expires ?end }}
        GRAPH ?live {{ ?s gg:priceToday ?price }} }}"""
    assert valley.store.values(live_prices) == ["4"]
    any_prices = (
        "SELECT ?price { GRAPH ?g { ?s <urn:gastgraph:vocab:priceToday> ?price } FILTER(CONTAINS(STR(?g), '%s')) }"
    )
    assert valley.store.values(any_prices % valley.graph) == ["3", "4"]


@contextmanager
def readers(*reads):
    """Yields everything that each of them has seen."""
    stop, seen = threading.Event(), [set() for _ in reads]

    def keep_reading(read, found):
        while not stop.wait(0.005):
            found.add(tuple(read()))

    with ThreadPoolExecutor(len(reads)) as pool:
        running = [pool.submit(keep_reading, *pair) for pair in zip(reads, seen, strict=True)]
        try:
            yield seen
        finally:
            stop.set()
            for future in running:
                future.result()


def test_readers_see_one_whole_release_through_switches_rollbacks_and_pruning(valley, monkeypatch):
    monkeypatch.setattr(outside_store, "REQUEST_BYTES", 2000)
    old, new = (tuple(f"{word} {letter}" for letter in "ABCDEFGHIJKL") for word in ("Alt", "Neu"))
    valley.offer(*old)
    first = valley.build()
    bot = valley.reader()
    with readers(lambda: current_names(valley), lambda: valley.values(HOTEL_NAMES, release=bot)) as (clients, guests):
        wait_until(lambda: clients and guests)
        valley.offer(*new)
        second = valley.build()
        assert valley.asked(valley.reader()) == (list(new), "store")
        for release, names in [(first, old), (second, new)] * 4:
            roll_back(valley.destination, release.id)
            assert current_names(valley) == list(names)
        assert set(bot.outside.answered) == {"store"}
        assert len(graphs(valley, "graph-")) == 2
        prune_releases(valley.destination, 1)
        wait_until(lambda: bot.outside.answered["embedded"])
    assert (clients, guests) == ({old, new}, {old})
    assert len(graphs(valley, "graph-")) == 1


def test_a_build_that_is_killed_while_sending_changes_nothing(valley):
    serving = valley.build().id
    valley.offer("Adler")
    dying = """
import os, pathlib, signal
from gastgraph.lifecycle.builds import build
from gastgraph.storage.record_location import load_destination
from kg_pipeline.publishing import outside_store
from kg_pipeline.release.outside import protocol
outside_store.REQUEST_BYTES, add = 300, protocol.Client.add
protocol.Client.add = lambda *arguments: (add(*arguments), os.kill(os.getpid(), signal.SIGKILL))
build(load_destination(pathlib.Path.cwd()))"""
    assert subprocess.run([sys.executable, "-c", dying], cwd=valley.folder, check=False).returncode == -signal.SIGKILL
    assert (current_release_id(valley.state), current_names(valley)) == (serving, ["Post"])
    assert len(graphs(valley, "graph-")) == 2
    valley.offer("Post")
    valley.build()
    assert len(graphs(valley, "graph-")) == 1


def test_views_stay_apart_and_go_when_they_are_removed(valley):
    valley.feed("secret", ':secret a schema:Hotel ; schema:name "Geheim" .')
    valley.configure(views={"open": {"sources": ["board"]}})
    valley.build()
    view = valley.reader("open")
    assert valley.asked(valley.reader()) == (["Geheim", "Post"], "store")
    assert valley.asked(view) == (["Post"], "store")
    assert valley.asked(view, "?s gg:running ?v") == ([], "store")
    assert valley.asked(view, "GRAPH ?g { ?s schema:name ?v }") == ([], "embedded")
    assert current_names(valley, "open") == ["Post"]
    valley.configure(views={})
    valley.build()
    assert graphs(valley, "views/") == []


@pytest.mark.parametrize("loss", ["CLEAR GRAPH <{}>", 'DELETE WHERE {{ GRAPH <{}> {{ ?s ?p "Post" }} }}'])
def test_a_later_build_sends_again_what_the_store_has_lost(valley, loss):
    valley.build()
    release = valley.reader()
    if "CLEAR" in loss:
        assert valley.asked(release) == (["Post"], "store")
    valley.store.update(loss.format(*graphs(valley, "graph-")))
    assert valley.asked(release) == (["Post"], "embedded")
    assert valley.build().id == release.id
    wait_until(lambda: not release.outside.is_down)
    assert valley.asked(release) == (["Post"], "store")


def test_the_bot_outlasts_a_store_that_is_killed_and_goes_back_to_it(valley, caplog):
    valley.build()
    release = valley.reader()
    assert valley.asked(release) == (["Post"], "store")
    valley.store.kill()
    try:
        assert [valley.asked(release) for _ in range(3)] == [(["Post"], "embedded")] * 3
        valley.offer("Adler")
        with pytest.raises(InputError, match="cannot be reached"):
            valley.build()
        assert current_release_id(valley.state) == release.id
        assert len(caplog.records) == 1
    finally:
        valley.store.start()
    wait_until(lambda: not release.outside.is_down)
    assert valley.asked(release) == (["Post"], "store")
    valley.build()
    assert current_names(valley) == ["Adler"]


def test_the_bot_outlasts_a_store_that_hangs(valley):
    valley.build()
    valley.configure(store=valley.store.setting(valley.graph, timeout=2))
    release = valley.reader()
    valley.store.process.send_signal(signal.SIGSTOP)
    try:
        assert valley.asked(release) == (["Post"], "embedded")
    finally:
        valley.store.process.send_signal(signal.SIGCONT)
    wait_until(lambda: valley.asked(release) == (["Post"], "store"))


@pytest.mark.parametrize("account", [{"auth": "basic"}, {"user": "nobody"}, {"user": None, "password": None}])
def test_writing_takes_the_account(valley, account):
    valley.configure(store=None)
    valley.build()
    valley.configure(store=valley.store.setting(valley.graph, **account))
    with pytest.raises(InputError, match=r"answered 401.*Check `user`, `password` and `auth`"):
        publish_to_store(valley.destination)
