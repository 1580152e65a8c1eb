import sqlite3
from contextlib import closing

import pytest

from shapes.errors import InputError
from tests.support.destinations import PREFIXES, Valley
from tests.support.providers import Answer, provider, sparql_endpoint

R2RML = """@prefix rr: <http://www.w3.org/ns/r2rml#> .
:inns rr:logicalTable [ rr:tableName "inns" ] ;
  rr:subjectMap [ rr:template "https://example.org/{id}" ; rr:class schema:Hotel ] ;
  rr:predicateObjectMap [ rr:predicate schema:name ; rr:objectMap [ rr:column "name" ] ] .
:prices rr:logicalTable [ rr:sqlQuery "SELECT id, cents / 100 AS price FROM inns" ] ;
  rr:subjectMap [ rr:template "https://example.org/{id}" ] ;
  rr:predicateObjectMap [ rr:predicate gg:price ; rr:objectMap [ rr:column "price" ] ] ."""
MAPPING = """mappings:
  inn: {sources: [["%s"%s]], s: "https://example.org/$(name)", po: [[a, schema:Hotel], [schema:name, $(name)]]}"""


@pytest.fixture
def valley(tmp_path):
    return Valley(tmp_path)


def test_a_database_is_read_again_by_each_build(valley, monkeypatch):
    valley.write("inns.ttl", PREFIXES + R2RML)
    valley.source("inns", mapping="inns.ttl", database="${INNS_DB}")
    with pytest.raises(InputError, match="INNS_DB is not set"):
        valley.build()
    monkeypatch.setenv("INNS_DB", "sqlite:///inns.db")
    with closing(sqlite3.connect(valley.folder / "inns.db", isolation_level=None)) as db:
        db.execute("CREATE TABLE inns AS SELECT 1 AS id, 'Post' AS name, 8000 AS cents")
        assert valley.build().id == valley.build().id
        db.execute("UPDATE inns SET cents = 9500")
        valley.build()
    assert valley.values("?inn schema:name|gg:price ?v") == ["95", "Post"]


def test_an_api_that_fails_keeps_its_last_good_data_and_no_key(valley, monkeypatch, capsys):
    monkeypatch.setenv("INNS_KEY", "s3cret-0123")
    valley.write("inns.yml", MAPPING % ("inns.json~jsonpath", ', "$[*]"'))
    answers = iter([[{"name": "Post"}], Answer(status=403)])
    with provider(lambda _: next(answers)) as api:
        valley.source("inns", mapping="inns.yml", fetch={"inns.json": api.url + "/inns?key=${INNS_KEY}"})
        valley.build()
        with pytest.raises(InputError, match="/inns: the server answered 403"):
            valley.build()
    assert valley.values("?inn schema:name ?v") == ["Post"]
    assert "s3cret" not in capsys.readouterr().err
    assert [file for file in valley.state.rglob("*") if file.is_file() and b"s3cret" in file.read_bytes()] == []


def test_sparql_results_as_a_graph_and_as_a_table(valley):
    valley.write("inns.yml", MAPPING % ("rows.csv~csv", ""))
    with sparql_endpoint(PREFIXES + ':lift a gg:Lift ; schema:name "Peak" ; :near "Post, Old" .') as endpoint:
        construct = {"url": endpoint.url, "sparql": "CONSTRUCT WHERE { ?s ?p ?o }"}
        select = {"url": endpoint.url, "sparql": "SELECT ?name { ?s <https://example.org/near> ?name }"}
        valley.source("lifts", rdf="lifts.ttl", fetch={"lifts.ttl": construct})
        valley.source("inns", mapping="inns.yml", fetch={"rows.csv": select})
        valley.build()
        assert valley.values("?s schema:name ?v") == ["Peak", "Post, Old"]
        valley.source("inns", fetch={"row.csv": select})
        with pytest.raises(InputError, match=r"nothing reads `row\.csv`\. The source reads: rows\.csv"):
            valley.build()
