import json

import pytest
from typer.testing import CliRunner

from gastgraph.cli import create_app
from gastgraph.curating import Desk, Signature, judge, review_queue, split
from gastgraph.curating.learning import learn_from_decisions
from gastgraph.settings.releases import Gate
from kg_pipeline.claims.ledger import Ledger
from kg_pipeline.reader import open_release
from shapes.errors import InputError
from tests.support.destinations import BASE, Valley
from tests.support.fusing import at

SIGNED = Signature("desk")
BOARD = f"""
    :sonne a schema:Hotel ; schema:name "Hotel Sonnenburg" ; schema:telephone "0471 111222" ; {at(0)} .
    :linde a schema:Hotel ; schema:name "Hotel Lindenwirt" ; schema:telephone "0471 777888" ; {at(5000)} .
    :a a schema:Museum ; schema:name "A" ; gg:key "1" . :b a schema:Museum ; schema:name "B" ; gg:key "1" .
    :c a schema:Museum ; schema:name "C" ; gg:key "1" .
"""
MAP = f"""
    :sonne2 a schema:Hotel ; schema:name "Sonnenburg" ; schema:telephone "0471 111222" ; {at(15)} .
    :flats a schema:VacationRental ; schema:name "Lindenwirt Garden" ; schema:telephone "0471 777888" ;
        gg:key "f" ; {at(5020)} .
"""


@pytest.fixture
def valley(tmp_path):
    valley = Valley(tmp_path)
    valley.feed("board", BOARD)
    valley.feed("map", MAP)
    valley.build()
    return valley


def test_a_curators_word_holds_and_old_ids_resolve(valley):
    desk = Desk(valley.destination)
    assert valley.values("?v a schema:Place") == ["a", "flats", "linde", "sonne"]
    [pair] = review_queue(desk)
    merge = judge(desk, pair.left, pair.right, SIGNED, same=True)
    split(desk, [f"{BASE}sonne2"], SIGNED)
    split(desk, [f"{BASE}a"], SIGNED)
    assert review_queue(desk) == []

    valley.feed("map", MAP.replace(":flats", ":renumbered"))
    for _ in range(2):
        valley.feed("board", BOARD + f":linde gg:price {_} .")
        valley.build(accept=list(Gate))
        desk = Desk(valley.destination)
        assert valley.values("?v a schema:Place") == ["a", "b", "linde", "sonne", "sonne2"]
        assert [desk.entity_of(BASE + id) for id in ("flats", "c", "a")] == [BASE + id for id in ("linde", "b", "a")]
        assert review_queue(desk) == []
    assert learn_from_decisions(desk, seconds=0).trials

    desk.undo(merge.id, SIGNED)
    judge(desk, f"{BASE}sonne", f"{BASE}sonne2", SIGNED, same=True)
    valley.build(accept=list(Gate))
    assert len(valley.values("?v a schema:LodgingBusiness")) == 3
    assert valley.values(":linde schema:name ?v") == ["Hotel Lindenwirt"]
    assert len(review_queue(Desk(valley.destination))) == 1


def test_answers_come_back_from_a_spreadsheet(valley):
    def run(action, *arguments):
        return CliRunner().invoke(create_app(), ["review", action, str(valley.folder), *arguments])

    assert "phone" in run("list").stdout
    table = run("list", "--csv").stdout.replace(",,", ",nein,")
    valley.write("answers.csv", f"{table}x,y,yes,1,{BASE}linde,{BASE}unknown\n")
    assert "no thing" in str(run("import", str(valley.folder / "answers.csv")).exception)
    assert not Desk(valley.destination).decisions()
    valley.write("answers.csv", table)
    for _ in range(2):
        run("import", str(valley.folder / "answers.csv"), "--by", "desk")
    assert [(of.verb, of.author) for of in Desk(valley.destination).decisions()] == [("different", "desk")]
    with pytest.raises(InputError, match="not all"):
        split(Desk(valley.destination), [f"{BASE}linde"], SIGNED)


def test_a_view_takes_the_merges_of_the_whole_graph(valley):
    valley.feed("private", ':sonne schema:email "owner@sonne.example" .')
    settings = {"name": "V", "sources": valley.sources, "views": {"public": {"sources": ["board", "map"]}}}
    valley.write("gastgraph.yml", json.dumps(settings))
    valley.build()
    view = open_release(valley.destination.in_view("public").state)
    assert valley.values("?v a schema:Hotel", release=view) == ["linde", "sonne"]
    [link] = Ledger(view.part("fusion")).links(f"{BASE}sonne")
    assert (link.reason, link.evidence) == ("detected", ())
