import pytest
from pyoxigraph import QueryResultsFormat, RdfFormat, parse, parse_query_results

SPARQL = "http://testserver/sparql"
NAME = "SELECT ?name { <https://example.org/forge> schema:name ?name }"
RAW = {"Content-Type": "application/sparql-query"}


@pytest.fixture
def limit(app, monkeypatch):
    console = app.state.console
    return lambda **limits: monkeypatch.setattr(console, "options", console.options.model_copy(update=limits))


def test_get_gives_json_and_is_audited(curator, operator):
    reply = curator.get(SPARQL, params={"query": NAME})
    assert reply.headers["content-type"] == "application/sparql-results+json"
    assert reply.json()["results"]["bindings"] == [{"name": {"type": "literal", "value": "Hammerschmiede"}}]
    assert operator.get("audit").json()[0]["detail"] == NAME


def test_a_posted_form_names_its_dataset_and_format(curator):
    query = "SELECT (COUNT(*) AS ?n) FROM <urn:gastgraph:source:food> { ?thing a schema:Museum }"
    form = {"query": query, "default-graph-uri": "urn:gastgraph:source:guide"}
    reply = curator.post(SPARQL, data=form, headers={"Accept": "text/csv;q=0.5, application/sparql-results+xml"})
    assert [row["n"].value for row in parse_query_results(reply.content, QueryResultsFormat.XML)] == ["2"]


def test_a_graph_comes_as_turtle(curator):
    reply = curator.post(SPARQL, content="DESCRIBE <https://example.org/mill>", headers=RAW)
    assert reply.headers["content-type"].startswith("text/turtle")
    assert "Alte Kornmühle" in {quad.object.value for quad in parse(reply.content, RdfFormat.TURTLE)}


def test_csv_holds_no_formula(curator):
    query = 'SELECT ?a ?b ?c { BIND("=1+1" AS ?a) BIND(0 AS ?c) }'
    assert curator.post(SPARQL, content=query, headers=RAW | {"Accept": "text/csv"}).text == "a,b,c\r\n'=1+1,,0\r\n"


@pytest.mark.parametrize(
    ("request_", "status", "reason"),
    [
        ({"content": "ASK { SERVICE <urn:nowhere> { ?s ?p ?o } }", "headers": RAW}, 400, "SERVICE is refused"),
        ({"content": "CLEAR ALL", "headers": RAW}, 400, "updates are refused"),
        ({"data": {"update": "CLEAR ALL"}}, 400, "Updates are refused"),
        ({"content": "CLEAR ALL", "headers": {"Content-Type": "application/sparql-update"}}, 400, "Updates are"),
        ({"data": {"query": [NAME, NAME]}}, 400, "exactly one"),
        ({"content": b"\xff", "headers": RAW}, 400, "UTF-8"),
        ({"json": {"query": NAME}}, 415, "application/sparql-query"),
        ({"content": NAME, "headers": RAW | {"Accept": "text/turtle"}}, 406, "text/csv"),
    ],
)
def test_refusals_name_their_reason(curator, request_, status, reason):
    reply = curator.post(SPARQL, **request_)
    assert (reply.status_code, reason in reply.json()["message"]) == (status, True), reply.text


def test_a_runaway_query_is_stopped(curator, limit):
    limit(query_seconds=0.3)
    reply = curator.get(SPARQL, params={"query": "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"})
    assert (reply.status_code, reply.json()["message"]) == (503, "The query was stopped after 0.3 s. Narrow it.")


def test_an_oversized_result_is_refused(curator, limit):
    limit(result_megabytes=0.1)
    assert curator.get(SPARQL, params={"query": "SELECT * { ?a ?b ?c . ?d ?e ?f }"}).status_code == 413
