import socket

import pytest
from typer.testing import CliRunner

from gastgraph.cli import create_app
from gastgraph.lifecycle.builds import refresh
from gastgraph.settings import parse_pins
from shapes.errors import InputError
from tests.support.destinations import BASE, Valley

INN = """:post a schema:Hotel ; schema:name "Zur Post" ; gg:key "7" ; gg:price {} ; schema:telephone "+39 0471 1" ;
    schema:description "=cmd()" ; schema:address [ schema:streetAddress "{}" ; schema:postalCode "06020" ] ."""


def fill(folder):
    valley = Valley(folder)
    for day, price, street, today, other in [(1, 80, "Alt", 70, "gone"), (10, 95, "Neu", 75, "new")]:
        museum = f':{other} a schema:Museum ; schema:name "Museum {other}" .'
        valley.feed("inns", INN.format(price, street) + museum, provider="Portal", licence="CC0-1.0")
        valley.feed("rates", f'[] gg:key "7" ; gg:priceToday {today} .')
        valley.build(f"2026-03-{day:02}T08:00")
    return valley


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    valley, app = fill(tmp_path_factory.mktemp("valley")), create_app()

    def run(command, *arguments):
        result = CliRunner().invoke(app, [command, str(valley.folder), *arguments], catch_exceptions=False)
        return result.stdout.replace(BASE, "").splitlines()

    return run


def test_query_prints_csv_that_a_spreadsheet_shows_as_text(run):
    query = "SELECT ?service ?text ?p { ?x schema:telephone ?service ; schema:description ?text ; gg:priceToday ?p }"
    assert run("query", query, "--now", "2026-03-10T09:00") == ["service,text,p", "+39 0471 1,'=cmd(),75"]
    assert run("query", "ASK { ?x gg:priceToday [] }", "--now", "2026-03-12") == ["result", "false"]


def test_query_reaches_source_graphs_and_provenance(run):
    query = """SELECT ?price ?supplier ?provider ?licence ?earlier { GRAPH ?g { ?x gg:price ?price } GRAPH ?p {
        ?g prov:wasAttributedTo/rdfs:label ?supplier ; prov:wasGeneratedBy/prov:wasAssociatedWith/rdfs:label ?provider ;
        dcterms:license ?licence ; prov:wasDerivedFrom/prov:wasRevisionOf/prov:generatedAtTime ?earlier } }"""
    assert run("query", query)[1:] == ["95,INNS,Portal,CC0-1.0,2026-03-01T07:00:00Z"]


@pytest.mark.parametrize(
    "query",
    [
        "SELECT * { service <URL> { ?s ?p ?o } }",
        "PREFIX : <URL> SELECT * { FILTER(1<2)SERVICE:x#>\n{ ?s ?p ?o } }",
        "SELECT * { ?s ?p trueSERVICE<URL>{ ?s ?p ?o } }",
        r"SELECT * { \u0053ERVICE <URL> { ?s ?p ?o } }",
        "LOAD <URL>",
        "DELETE WHERE { ?s ?p ?o }",
        "SELECT * " + "{" * 5000,
    ],
    ids=range(7),
)
def test_query_only_reads_the_release(run, query):
    with socket.create_server(("127.0.0.1", 0)) as server:
        with pytest.raises(InputError):
            run("query", query.replace("URL", f"http://127.0.0.1:{server.getsockname()[1]}/"))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_diff_shows_the_last_changes_per_entity(run):
    assert run("diff") == [
        "- Museum gone <gone>: removed in inns",
        "+ Museum new <new>: added in inns",
        "~ Zur Post <post>: changed in inns",
        "    address/streetAddress: Alt -> Neu",
        "    price: 80 -> 95",
        "~ Zur Post <post>: changed in rates",
        "    priceToday: 70 -> 75",
        "1 added, 1 removed, 2 changed",
    ]
    assert run("diff", "--since", "2026-03-05") == run("diff")
    assert run("diff", "--until", "2026-03-01", "--source", "inns")[-1] == "2 added, 0 removed, 0 changed"
    assert run("diff", "--since", "2026-03-10") == ["No changes."]


def test_history_of_a_price_includes_the_volatile_one(run):
    first, second = "2026-03-01T08:00:00+01:00", "2026-03-10T08:00:00+01:00"
    assert run("history", "zur post", "--property", "price")[1:] == [
        f"post,price,80,,inns,{first},{second}",
        f"post,price,95,,inns,{second},",
        f"post,priceToday,70,,rates,{first},{second}",
        f"post,priceToday,75,,rates,{second},",
    ]
    assert run("history", f"{BASE}post", "--property", "postcode")[1:] == [
        f"post,address/postalCode,06020,,inns,{first},"
    ]
    with pytest.raises(InputError, match="Adler"):
        run("history", "Adler")


def test_status_shows_sources_and_stages(run):
    text = "\n".join(run("status", "--now", "2026-03-12"))
    assert "as of 2026-03-10 08:00, volatile facts EXPIRED 2026-03-11 08:00" in text
    assert "11 statements, 4 added, 4 removed" in text


def test_a_pin_holds_until_the_next_build_by_hand(tmp_path):
    valley = fill(tmp_path)
    now = "2026-03-10T09:00"
    valley.build(now, pins=parse_pins(["inns=2026-03-01"], valley.destination))
    refresh(valley.destination, ["inns", "rates"], now=valley.at(now))
    assert valley.values(":post gg:price|gg:priceToday ?v", now) == ["75", "80"]
    assert valley.values("?v a schema:Museum") == ["gone"]
    with pytest.raises(InputError, match="--pin inns: no import was valid on 2026-02-28"):
        valley.build(now, pins=parse_pins(["inns=2026-02-28"], valley.destination))
    valley.build(now)
    assert valley.values(":post gg:price ?v") == ["95"]
