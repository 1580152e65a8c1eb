"""Builds with keys. tests/services/test_secrets_served.py goes on to a running server."""

import gzip
import html
import json
import re
from pprint import pformat
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gastgraph.enriching import enrich
from gastgraph.storage.record_location import load_destination
from kg_pipeline.keys import Keys
from shapes.errors import InputError
from tests.support.destinations import Valley
from tests.support.developing import cli
from tests.support.secrets import KEYS, MARK, contents_of, failing_sources, leaks, servers, working_sources


@pytest.fixture(autouse=True)
def environment(monkeypatch):
    for name, value in KEYS.items():
        monkeypatch.setenv(name, value)


def test_the_search_finds_a_key_in_a_compressed_file(tmp_path):
    (tmp_path / "part.gz").write_bytes(gzip.compress(KEYS["KEY_PATH"].encode() * 9))
    assert "part.gz (unpacked)" in leaks(contents_of(tmp_path))


@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=8, max_size=30))
def test_a_key_is_hidden_however_it_is_escaped(key):
    keys = Keys()
    keys.remember(key)
    for spelled in (key, quote(key), quote(quote(key, safe="")), json.dumps(key)[1:-1], html.escape(key)):
        assert re.fullmatch("«.{0,5}HIDDEN.{0,5}»", keys.hide(f"«{spelled}»")), spelled


@pytest.mark.parametrize(
    ("name", "value"), [("key", "opening_hours_kitchen"), ("keyword", "summer-festival-2026"), ("token", "1")]
)
def test_an_ordinary_parameter_is_not_taken_for_a_key(name, value):
    keys = Keys()
    keys.suspect(name, value)
    assert keys.hide(f"{name}={value}") == f"{name}={value}"


def test_no_key_shows_in_what_a_build_says_or_keeps(tmp_path, capfd, caplog):
    valley, seen = Valley(tmp_path), {}

    def build(step):
        try:
            valley.build()
        except InputError as error:
            print(error)
        said = "".join([*capfd.readouterr(), caplog.text, cli("status", tmp_path)])
        seen.update(leaks([(f"output of {step}", said), *contents_of(valley.state)]))
        return said

    with servers() as (provider, host, deaf):
        for name, source in working_sources(tmp_path, host).items():
            valley.source(name, **source)
        build("the first build")
        links = valley.values("?inn a schema:Hotel ; schema:url ?v")
        assert (len(links), sum("HIDDEN" in link for link in links)) == (8, 7)
        for name, source in failing_sources(host, deaf).items():
            valley.source(name, **source)
        for provider.fault in ("refusal", "nonsense", "empty"):
            assert build(provider.fault).count("FLAGGED") == len(valley.sources) - 1
    assert not seen, pformat(seen, width=160)


@pytest.mark.parametrize("service", ["store", "duplicates", "record_url", "enrichment"])
def test_an_outside_service_that_fails_shows_no_password(tmp_path, capfd, caplog, service):
    valley = Valley(tmp_path)
    for source in ("inns", "guide"):
        valley.feed(source, f':{source} a schema:Hotel ; schema:name "Post" .')
    with servers() as (provider, host, deaf):
        provider.fault, url = "refusal", f"http://{host}/sparql"
        store = {"graph": "urn:valley", "query": url, "update": url, "upload": url, "user": "me"}
        web = {"contact": "me@example.org", "websites": False, "wikipedia": False, "delay": 0}
        settings = {
            "store": store | {"password": "${KEY_SERVICE}"},
            "duplicates": {"search_url": f"http://me:${{KEY_SERVICE}}@{host}"},
            "enrichment": {"web": web | {"search_url": f"http://{host}/?key={MARK}"}},
            "record_url": f"postgresql://me:${{KEY_SERVICE}}@{deaf}/record",
        }
        valley.write("gastgraph.yml", json.dumps({"name": "V", "sources": valley.sources, service: settings[service]}))
        try:
            valley.build()
            print(enrich(valley.destination, "all", None).problems if service == "enrichment" else "")
        except InputError as error:
            print(error)
    said = "".join([*capfd.readouterr(), caplog.text])
    assert re.search("[45]01|refused", said), said
    assert leaks([("output", said), *contents_of(valley.state)]) == {}


@pytest.mark.parametrize(
    "settings",
    [
        {"duckling": f"me:{MARK}@duckling:8000"},
        {"duplicates": {"search_url": f"me:{MARK}@search:9200"}},
        {"enrichment": {"web": {"contact": "me", "search_url": f"me:{MARK}@search"}}},
        {"record_url": f"postgresql://me:{MARK}@postgres/record"},
        {"store": {"query": f"me:{MARK}@store/sparql", "password": MARK}},
        {"sources": {"inns": {"rdf": "a.ttl", "supplier": "Board", "fetch": {"a.ttl": f"ftp://me:{MARK}@host"}}}},
    ],
    ids=lambda settings: next(iter(settings)),
)
def test_a_wrong_setting_is_not_quoted_if_it_may_hold_a_password(tmp_path, settings):
    valid = {"name": "Valley", "sources": {"inns": {"rdf": "a.ttl", "supplier": "Board"}}}
    (tmp_path / "gastgraph.yml").write_text(json.dumps(valid | settings))
    with pytest.raises(InputError, match=next(iter(settings))) as refused:
        load_destination(tmp_path)
    assert MARK not in str(refused.value)
    assert "unknown setting" not in str(refused.value)
