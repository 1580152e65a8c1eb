import json

import pytest
from typer.testing import CliRunner

from gastgraph.cli import create_app
from gastgraph.curating import Desk, Entry, Signature, correct, create, entity_page
from gastgraph.curating.change_lines import history_rows
from gastgraph.curating.entries import read_fact
from gastgraph.settings.releases import Gate
from kg_pipeline.history.decisions import Verb
from kg_pipeline.reader import open_release
from kg_pipeline.terms import text_of
from shapes.errors import InputError
from tests.support.destinations import BASE, Valley

SIGNED = Signature("desk", "by phone")
FEED = """
    :au a schema:City ; schema:name "Au" .
    :{inn} a schema:Hotel ; gg:key "7" ; schema:name "Post"@de, "Posta"@it ; gg:price {price} ; gg:sauna true ;
        schema:starRating [ schema:ratingValue 7 ] ; schema:address [ schema:addressLocality "Au" ] .
    :pizza a schema:Restaurant ; schema:name "Roma" ; schema:servesCuisine "pizza", "sushi" .
    :closed a schema:Museum ; schema:name "Closed" .
    :nameless a schema:Hotel ; gg:price 10 .
"""


def entries(*typed):
    return list(map(Entry.parse, typed))


def test_corrections_outlive_imports_and_merges_until_they_are_undone(tmp_path):
    valley = Valley(tmp_path)
    valley.feed("board", FEED.format(inn="post", price=80))
    valley.build()
    desk = Desk(valley.destination)
    price = correct(desk, Verb.SET, "post", entries("price=95,50", "stars=4", "name@de=Zur Post"), SIGNED)
    correct(desk, Verb.REMOVE, "Post", entries("town", "sauna"), SIGNED)
    correct(desk, Verb.REMOVE, "Roma", entries("cuisine=Sushi"), SIGNED)
    correct(desk, Verb.ADD, "Roma", entries("cuisine=pasta"), SIGNED)
    correct(desk, Verb.HIDE, "Closed", [], SIGNED)
    correct(desk, Verb.SET, f"{BASE}nameless", entries("name=Found"), SIGNED)
    create(desk, "winery", entries("name=Keller", "town=Au", "vegan=ja"), SIGNED)

    valley.feed("board", FEED.format(inn="renumbered", price=85))
    valley.feed("map", ':other gg:key "7" ; gg:price 60 ; gg:sauna true .')
    valley.build(accept=list(Gate))
    assert valley.values(":post gg:price|schema:starRating/schema:ratingValue ?v") == ["4", "95.5"]
    assert valley.values(":post schema:name|gg:sauna|schema:containedInPlace ?v") == ["Posta", "Zur Post"]
    assert valley.values(":pizza schema:servesCuisine ?v") == ["pasta", "pizza"]
    assert valley.values("VALUES ?x { :closed :nameless } ?x schema:name ?v") == ["Found"]
    assert valley.values("[] a schema:FoodEstablishment ; gg:vegan true ; schema:containedInPlace ?v") == ["au"]
    page = entity_page(Desk(valley.destination), "Zur Post")
    assert {(of.text, of.source, of.status) for of in page.statements if of.property == "price"} == {
        ("95.5", "(curator)", "served"),
        ("85", "board", "corrected"),
        ("60", "map", "corrected"),
    }
    assert [(of.author, of.note) for of in page.decisions] == [("desk", "by phone")] * 2
    for name, iri in (("zur post", "post"), ("Found", "nameless")):
        assert list(history_rows(valley.destination, name, "price"))[1][0] == BASE + iri

    Desk(valley.destination).undo(price.id, Signature("head"))
    valley.build(accept=list(Gate))
    assert valley.values(":post gg:price|schema:starRating/schema:ratingValue ?v") == ["85"]
    assert desk.decisions()[0].undone_by == "head"
    with pytest.raises(InputError, match="undone already"):
        desk.undo(price.id, SIGNED)


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    valley = Valley(tmp_path_factory.mktemp("valley"))
    valley.feed("board", FEED.format(inn="post", price=80) + ':twin a schema:BarOrPub ; schema:name "Roma" .')
    valley.build()
    return Desk(valley.destination)


@pytest.mark.parametrize(
    ("verb", "thing", "typed", "message"),
    [
        (Verb.SET, "Post", ["stars=9"], "shapes do not allow"),
        (Verb.SET, "Post", ["stars=7"], "shapes do not allow"),
        (Verb.SET, "Post", ["phone=ask us"], "one phone number"),
        (Verb.SET, "Post", ["price=1", "price=2"], "several values"),
        (Verb.SET, "Post", ["price=1.200"], "two ways"),
        (Verb.SET, "Post", ["hours=whenever"], "opening-hours"),
        (Verb.SET, "Post", ["town=Closed"], "no City"),
        (Verb.SET, "Post", ["suana=yes"], "Did you mean sauna"),
        (Verb.SET, "Post", ["priceToday=3"], "volatile"),
        (Verb.SET, "Post", ["price"], "no value"),
        (Verb.ADD, "Post", ["price=3"], "allows one value"),
        (Verb.REMOVE, "Post", ["name"], "shapes do not allow"),
        (Verb.REMOVE, "Post", ["price=3"], "no such value"),
        (Verb.HIDE, "Roma", [], "2 things are called"),
        (Verb.HIDE, "Nowhere", [], "no thing"),
    ],
)
def test_a_bad_correction_is_refused_and_not_recorded(desk, verb, thing, typed, message):
    with pytest.raises(InputError, match=message):
        correct(desk, verb, thing, entries(*typed), SIGNED)
    assert not desk.decisions()


@pytest.mark.parametrize("class_name", ["event", "schema:Event", "https://schema.org/Event"])
def test_a_new_thing_must_be_complete(desk, class_name):
    with pytest.raises(InputError, match="startDate"):
        create(desk, class_name, entries("name=Fair"), SIGNED)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("start=13.2.2027 20:00", "2027-02-13T20:00:00+01:00"),
        ("end=2027-02-13", "2027-02-13T23:59:59+01:00"),
        ("latitude=46,125", "46.125"),
        ("website=www.fair.example", "https://www.fair.example"),
        ("venue=Posta", f"{BASE}post"),
        ("venue=On the green", "On the green"),
    ],
)
def test_values_are_read_as_people_type_them(desk, typed, expected):
    assert text_of(read_fact(desk, Entry.parse(typed), [desk.schema.classes["Event"]])[1]) == expected


def test_the_commands_show_each_values_source_and_fate(desk):
    def run(command, *arguments):
        return CliRunner().invoke(create_app(), [command, str(desk.destination.folder), *arguments]).stdout

    lines = [" ".join(line.split()) for line in run("entity", "posta").splitlines()]
    assert "town Au [board] inferred by townByName" in lines
    assert any(line.startswith("stars 7 [board] QUARANTINED: ") for line in lines)
    assert json.loads(run("entity", f"{BASE}nameless", "--json"))["served"] is False
    assert f"{BASE}post,board,{BASE}post,starRating/ratingValue,7," in run("ledger", "quarantined")


def test_a_view_has_the_corrections_of_its_own_things_only(tmp_path):
    valley = Valley(tmp_path)
    valley.feed("open", ':inn a schema:Hotel ; schema:name "Inn" ; gg:price 80 .')
    valley.feed("closed", ':spa a schema:Hotel ; schema:name "Spa" .')
    settings = {"name": "V", "sources": valley.sources, "views": {"public": {"sources": ["open"]}}}
    valley.write("gastgraph.yml", json.dumps(settings))
    valley.build()
    desk = Desk(valley.destination)
    for thing in ("Inn", "Spa"):
        correct(desk, Verb.SET, thing, entries("price=5"), SIGNED)
    create(desk, "Hotel", entries("name=New", "price=5"), SIGNED)
    whole = valley.build()
    view = open_release(valley.destination.in_view("public").state)
    pattern = "[] gg:price 5.0 ; schema:name ?v"
    assert [valley.values(pattern, release=release) for release in (whole, view)] == [["Inn", "New", "Spa"], ["Inn"]]
