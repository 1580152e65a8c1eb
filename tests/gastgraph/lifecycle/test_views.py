import gzip
import json
from datetime import timedelta

import pytest

from gastgraph.assessing import assess
from gastgraph.curating import Desk, Entry, Signature, correct, create
from gastgraph.lifecycle.builds import build
from gastgraph.lifecycle.exporting import export_release
from gastgraph.lifecycle.live import refresh_live
from gastgraph.lifecycle.releases import roll_back
from gastgraph.storage.record_location import load_destination
from kg_pipeline.assessment.report import as_html
from kg_pipeline.claims.ledger import Ledger
from kg_pipeline.history.decisions import Verb
from kg_pipeline.publishing.queries import run_query
from kg_pipeline.reader import current_release_id, open_release
from shapes.errors import InputError
from tests.support.destinations import NOW, PREFIXES, Valley
from tests.support.inns import configure

BOARD = """
:north a schema:City ; schema:name "Nordau"@de ; schema:latitude 47.0 ; schema:longitude 11.0 .
:south a schema:City ; schema:name "Southam" ; schema:latitude 46.0 ; schema:longitude 11.0 .
:post a schema:Hotel ; schema:name "Post" ; gg:key "7" ; schema:containedInPlace :north ; gg:price 80 ;
    schema:subjectOf :dogs ; schema:address [ schema:streetAddress "High Street" ] .
:dogs a schema:Question ; schema:name "Dogs?" ; schema:acceptedAnswer [ schema:text "Welcome" ] .
:southinn a schema:Hotel ; schema:name "Southinn" ; schema:containedInPlace :south ; schema:subjectOf :southfaq ;
    schema:address [ schema:streetAddress "Southstreet" ] ; schema:telephone "southphone" .
:southfaq a schema:Question ; schema:name "Southquestion" ; schema:acceptedAnswer [ schema:text "Southanswer" ] .
:halt a schema:BusStop ; schema:name "Halt" ; schema:containedInPlace :north .
:bus a gg:Departure ; gg:stop :halt ; gg:headsign "Haltward" ; gg:departs "08:15" .
:area a schema:SkiResort ; schema:name "Area" ; schema:containedInPlace :north .
:lift a gg:Lift ; schema:name "Lift" ; gg:skiArea :area .
"""
SECRET = """:secret a schema:Hotel ; gg:key "7" ; schema:name "Secret Post" ; gg:price 666 ; gg:priceToday 667 ."""
LIVE = """:post gg:priceToday {} . :southinn gg:priceToday 555 . :lift gg:running true .
:southsky a gg:Forecast ; gg:forecastFor :south ; schema:validFrom "2026-03-04" ; schema:validThrough "2026-03-04" .
:northsky a gg:Forecast ; gg:forecastFor :north ; schema:validFrom "2026-03-04" ; schema:validThrough "2026-03-04" ."""
VIEWS = {
    "open": {"name": "Open North", "licences": "cc by 4.0", "area": "nordau"},
    "beds": {"classes": "LodgingBusiness", "area": {"box": [46.5, 10, 47.5, 12]}, "sources": ["board", "live"]},
}


@pytest.fixture
def valley(tmp_path):
    valley = Valley(tmp_path / "valley")
    valley.feed("secret", SECRET, licence="Proprietary")
    valley.feed("board", BOARD, licence="CC-BY-4.0")
    valley.feed("live", LIVE.format(70), licence="CC-BY-4.0")
    configure(valley, views=VIEWS)
    return valley


def in_view(valley, view, pattern):
    return valley.values(pattern, release=open_release(load_destination(valley.folder, view).state))


def all_that_it_holds(view, out):
    """Every graph that a query reaches, the export, the report, the overlay and the findings."""
    everything = "SELECT * { { ?s ?p ?o } UNION { GRAPH ?g { ?s ?p ?o } } }"
    rows = list(run_query(open_release(view.state), everything, view.zoned(Valley(view.folder).at(NOW))))
    files = [*export_release(view, out).rglob("*.*"), view.state / "overlay.json", view.state / "findings.jsonl"]
    texts = [(gzip.decompress if file.suffix == ".gz" else bytes)(file.read_bytes()).decode() for file in files]
    return "".join([json.dumps(rows), as_html(assess(view)), *texts]).lower()


def test_a_view_holds_what_it_picks_and_nothing_else(valley, tmp_path):
    valley.build()
    assert valley.values("?inn gg:price ?v") == ["666"]
    assert in_view(valley, "open", "?v a ?class FILTER (?class IN (schema:Thing, gg:Departure, gg:Forecast))") == [
        *("area", "bus", "halt", "lift", "north", "northsky", "post")
    ]
    assert in_view(valley, "beds", "?v a schema:Thing") == ["north", "post"]
    facts = ":post gg:price|gg:priceToday|schema:address/schema:streetAddress|schema:subjectOf/schema:name ?v"
    for view, excluded in (("open", ()), ("beds", ("haltward", "example.org/lift"))):
        assert in_view(valley, view, facts) == ["70", "80", "Dogs?", "High Street"]
        held = all_that_it_holds(load_destination(valley.folder, view), tmp_path / view)
        assert "high street" in held
        assert [word for word in ("secret", "proprietary", "south", '"666"', *excluded) if word in held] == []
    assert open_release(load_destination(valley.folder, "open").state).locale.name == "Open North"

    valley.write("live.ttl", PREFIXES + LIVE.format(75))
    assert refresh_live(valley.destination, "live", now=valley.at(NOW) + timedelta(minutes=1))
    assert in_view(valley, "beds", "?s gg:priceToday|gg:running ?v") == ["75"]


def test_a_view_has_its_own_shapes_and_releases(valley):
    configure(valley, views={"beds": VIEWS["beds"]})
    valley.write("shapes/words.en.yml", "classes: {Hotel: {names: [palace]}}")
    valley.write("views/beds/shapes/words.en.yml", "classes: {Hostel: {names: [dorm]}}")
    whole, beds = valley.build().id, load_destination(valley.folder, "beds")
    valley.write("views/beds/shapes/cheap.ttl", PREFIXES + "shape:price sh:maxInclusive 50 .")
    words = (build(beds, now=valley.at(NOW)).shapes_folder / "words.en.yml").read_text()
    assert "palace" in words
    assert "dorm" in words
    assert in_view(valley, "beds", "?inn gg:price ?v") == []
    roll_back(beds)
    assert in_view(valley, "beds", "?inn gg:price ?v") == ["80"]
    assert current_release_id(valley.state) == whole

    valley.write("views/beds/shapes/cheap.ttl", PREFIXES)
    configure(valley, views={"beds": VIEWS["beds"] | {"classes": "Stop"}})
    valley.build()
    with pytest.raises(InputError, match="no release before"):
        roll_back(beds)  # which would bring back what the view no longer picks


def test_a_mistyped_view_is_explained_and_holds_no_other_up(valley):
    views = {"a": {"area": "Nordeau"}, "b": {"classes": "hotel"}, "c": {"sources": "board"}}
    configure(valley, views=views)
    with pytest.raises(InputError, match=r"(?s)views\.a: .*Did you mean `Nordau`.*views\.b: .*Did you mean `Hotel`"):
        valley.build()
    assert in_view(valley, "c", "?inn gg:price ?v") == ["80"]
    with pytest.raises(InputError, match="its view a has not been built"):
        in_view(valley, "a", "?v ?p ?o")
    for view, message in (({"licences": "CC0"}, "licences are: CC-BY-4.0"), ({"sources": "bord"}, "no source `bord`")):
        configure(valley, views={"a": view})
        with pytest.raises(InputError, match=message):
            load_destination(valley.folder, "a")


def test_a_view_merges_the_duplicates_that_the_whole_graph_does(valley):
    twin = """ a schema:Hotel ; schema:name "Hotel Zirbenwald" ; schema:telephone "+39 0471 970001" ;
        schema:latitude 47.001 ; schema:longitude 11.001 ; schema:url "https://zirbenwald.example/" ."""
    valley.feed("one", f":one{twin}")
    valley.feed("two", f":two{twin}")
    configure(valley, views={"pair": {"sources": "one two"}})
    whole = valley.build()
    view = open_release(load_destination(valley.folder, "pair").state)
    [link] = Ledger(view.part("fusion")).links()
    assert link.score in {of.score for of in Ledger(whole.part("fusion")).links()}
    assert link.evidence == ()


def test_a_view_picks_by_what_the_curator_has_corrected_and_created(tmp_path):
    valley = Valley(tmp_path / "valley")
    valley.feed("towns", ':official a schema:City ; schema:name "Southam" ; gg:key "south" .')
    more = """:south gg:key "south" . :far a schema:SkiResort ; schema:name "Far" .
    :bear a schema:Restaurant ; schema:name "Bear" ; schema:containedInPlace :north ."""
    valley.feed("board", BOARD + more)
    views = {"beds": {"classes": "LodgingBusiness"}, "north": {"area": "Nordau"}, "own": {"sources": "board"}}
    configure(valley, views=views)
    valley.build()
    desk, signature = Desk(valley.destination), Signature("front desk")
    for thing, name, text in [("Bear", "type", "Hotel"), ("Post", "type", "Restaurant"), ("Post", "town", "Southam")]:
        correct(desk, Verb.SET, thing, [Entry(name, text)], signature)
    for name, text in [("skiArea", "Far"), ("town", "Nordau")]:
        correct(desk, Verb.SET, "Lift", [Entry(name, text)], signature)
    create(desk, "Hotel", [Entry("name", "New Inn"), Entry("town", "Southam")], signature)
    create(desk, "Museum", [Entry("name", "New Barn"), Entry("town", "Nordau")], signature)
    valley.build()

    things = "?thing a schema:Thing ; schema:name ?v MINUS { ?thing a schema:City }"
    assert in_view(valley, "beds", things) == ["Bear", "New Inn", "Southinn"]
    assert in_view(valley, "north", things) == ["Area", "Bear", "Halt", "Lift", "New Barn"]
    assert in_view(valley, "north", ":lift gg:skiArea ?v") == []
    assert "example.org/far" not in all_that_it_holds(load_destination(valley.folder, "north"), tmp_path / "out")
    assert not {"New Inn", "New Barn"} & {*in_view(valley, "own", things)}
    assert in_view(valley, "own", ":post schema:containedInPlace ?v") == ["south"]
