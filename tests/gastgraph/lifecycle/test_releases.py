import gzip
import hashlib
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import rdflib
from typer.testing import CliRunner

from gastgraph.assessing import assess
from gastgraph.assessing.verdict import GateError
from gastgraph.cli import create_app
from gastgraph.curating import Desk, Entry, Signature, correct
from gastgraph.lifecycle.building.assistant_parts import add_assistant_parts
from gastgraph.lifecycle.builds import build, refresh
from gastgraph.lifecycle.releases import roll_back
from gastgraph.serving.service import Service
from gastgraph.settings.releases import Gate
from kg_pipeline.history.decisions import Verb
from kg_pipeline.reader import current_release_id, open_release
from shapes.errors import InputError
from tests.support import demo
from tests.support.destinations import BASE, NOW
from tests.support.inns import built_inns, configure


@pytest.fixture
def valley(tmp_path_factory, tmp_path):
    return built_inns(tmp_path_factory, tmp_path)


def release(action, valley, *arguments):
    run = CliRunner().invoke(create_app(), ["release", action, str(valley.folder), *arguments], catch_exceptions=False)
    return run.stdout


def prices(valley):
    return sorted(set(valley.values("?inn gg:price ?v")))


def test_a_rollback_stands_until_the_data_is_mended(valley):
    first, now = current_release_id(valley.state), valley.at(NOW)
    valley.inns(price="88", today="75")
    bad = valley.build().id
    assert "Held at this release's data until theirs is mended: inns" in release("rollback", valley)
    assert prices(valley) == ["80"]
    assert set(valley.values("?inn gg:priceToday ?v")) == {"75"}, "the overlay is left alone"
    refresh(valley.destination, ["inns"], now=now)
    assert current_release_id(valley.state) == first
    assert f"{bad}  rolled back" in release("list", valley)

    valley.inns(count=21, price="88")
    valley.lift("Summit")
    refresh(valley.destination, ["inns", "lifts"], now=now)
    assert (prices(valley), valley.values(":lift schema:name ?v")) == (["80"], ["Summit"])
    assert roll_back(valley.destination).id == first, "not the release that was rolled back"

    valley.inns(count=21)
    refresh(valley.destination, ["inns"], now=now)
    assert valley.values("?inn gg:price ?v") == ["80"] * 21


def test_what_was_hidden_or_removed_stays_so_through_a_rollback_and_views_follow(valley):
    def served():
        patterns = ("?v a schema:Hotel", "?inn schema:telephone ?v", "?inn gg:price ?v")
        releases = (open_release(of.state) for of in (valley.destination, valley.destination.in_view("beds")))
        found = [[valley.values(pattern, release=of) for pattern in patterns] for of in releases]
        assert found[0] == found[1]
        return len(found[0][0]), len(found[0][1]), set(found[0][2])

    def change(price):
        valley.inns(price=price)
        configure(valley, views={"beds": {"classes": "Hotel"}})
        valley.build()

    change("88")
    roll_back(valley.destination)
    assert served() == (20, 20, {"80"})

    desk, signature = Desk(valley.destination), Signature("curator")
    correct(desk, Verb.HIDE, f"{BASE}inn1", [], signature)
    correct(desk, Verb.REMOVE, f"{BASE}inn2", [Entry("phone", "")], signature)
    change("99")
    assert served() == (19, 18, {"99"})
    roll_back(valley.destination)
    assert served() == (19, 18, {"80"})
    valley.build()
    assert served() == (19, 18, {"80"})


@pytest.mark.parametrize("by_an_earlier_version", [False, True])
def test_a_rollback_of_nothing_but_a_hiding_leaves_it_hidden_and_blocks_no_build(valley, by_an_earlier_version):
    if by_an_earlier_version:
        (record,) = valley.state.glob("releases/records/*.json")
        stored = json.loads(record.read_text())
        del stored["decisions"]
        record.write_text(json.dumps(stored))
    correct(Desk(valley.destination), Verb.HIDE, f"{BASE}inn1", [], Signature("curator"))
    valley.build()
    roll_back(valley.destination)
    assert len(valley.values("?v a schema:Hotel")) == 19
    valley.build()
    assert len(valley.values("?v a schema:Hotel")) == 19


def test_a_rollback_can_be_taken_back(valley, capsys):
    valley.inns(price="88")
    later = valley.build().id
    roll_back(valley.destination)
    assert valley.build().id != later
    assert "but for what is held back of" in capsys.readouterr().err.splitlines()[-1]
    roll_back(valley.destination, later)
    assert valley.build().id == later
    roll_back(valley.destination)
    valley.build(accept=[Gate.ROLLBACK])
    assert prices(valley) == ["88"]


def test_a_rollback_of_shapes_is_not_undone_by_a_schedule(valley):
    valley.shapes("shape:price sh:maxInclusive 5000 .")
    valley.build()
    roll_back(valley.destination)
    with pytest.raises(GateError, match="same shapes as the release that was rolled back"):
        refresh(valley.destination, ["inns"], now=valley.at(NOW))


def test_pruning_keeps_the_current_release_and_the_trend(valley):
    first = current_release_id(valley.state)
    with pytest.raises(InputError, match="no release before"):
        roll_back(valley.destination)
    valley.inns(phone="ask", bad_from=17)
    second = valley.build().id
    assert "size           passed" in release("show", valley, second[-4:])
    release("rollback", valley, first)
    assert release("prune", valley, "--keep", "1") == f"Deleted: {second}\n"
    assert len(list(valley.state.glob("releases/parts/graph-*"))) == 1
    assert prices(valley) == ["80"]
    with pytest.raises(InputError, match=f"is not a release that is kept.*{first}"):
        release("show", valley, second)
    trend = assess(valley.destination).trend
    assert [(point.release, round(point.total.dimensions["correctness"])) for point in trend] == [
        (first, 100),
        (second, 86),
    ]


def test_an_export_has_checksums_metadata_licences_and_credits(valley, tmp_path):
    folder = tmp_path / "out" / current_release_id(valley.state)
    assert release("export", valley, str(folder.parent)) == f"{folder}\n"
    sums = dict(line.split("  ")[::-1] for line in (folder / "SHA256SUMS").read_text().splitlines())
    files = {str(file.relative_to(folder)): file for file in folder.rglob("*.*")}
    assert sums == {name: hashlib.sha256(file.read_bytes()).hexdigest() for name, file in files.items()}
    dump = rdflib.Graph().parse(data=gzip.decompress(files["graph.nt.gz"].read_bytes()), format="nt")
    assert len(dump) == len(valley.values("?v ?p ?o FILTER (?p NOT IN (gg:priceToday, gg:running))"))
    catalogue = rdflib.Graph().parse(files["dcat.ttl"])
    described = {
        str(url).removeprefix(f"{folder.as_uri()}/") for url in catalogue.objects(None, rdflib.DCAT.downloadURL)
    }
    assert described == files.keys() - {"dcat.ttl", "CREDITS.txt"}
    assert set(catalogue.objects(None, rdflib.DCTERMS.license)) == {
        rdflib.URIRef("https://spdx.org/licenses/CC-BY-4.0")
    }
    credits = files["CREDITS.txt"].read_text()
    assert "inns: INNS\n  As of 2026-03-04\n  Licence: CC-BY-4.0" in credits
    assert "lifts: LIFTS\n  As of 2026-03-04\n  No licence is stated" in credits
    with pytest.raises(InputError, match="exists already"):
        release("export", valley, str(folder.parent))


def change_feed(destination, old, new):
    feed = destination.folder / "feeds/guestdesk/lodgings.json"
    assert old in feed.read_text()
    feed.write_text(feed.read_text().replace(old, new))
    return build(destination, now=demo.NOW, extend=add_assistant_parts)


def test_a_failed_conversation_keeps_the_candidate_from_guests(own_demo):
    first = current_release_id(own_demo.state)
    with pytest.raises(GateError, match=r"conversations/lodging\.yml, .* it does not say '555 101'.*555 999"):
        change_feed(own_demo, "555 101", "555 999")
    assert current_release_id(own_demo.state) == first


def test_a_running_service_takes_up_a_release_and_a_rollback_under_load(own_demo):
    service, stop = Service(own_demo, demo.NOW), threading.Event()
    first, heard = service.assistant.release.id, threading.Condition()
    answers = []

    def chat():
        while not stop.wait(0.05):
            answer = demo.Guest(service)("What is the phone number of Grand Hotel Lumerhof?")
            with heard:
                answers.append((answer["kind"], answer["release"], "555 902" in answer["text"]))
                heard.notify_all()

    def wait_for(release_id):
        with heard:
            assert heard.wait_for(lambda: answers and answers[-1][1] == release_id, timeout=120)

    service.watch()
    with ThreadPoolExecutor(2) as pool:
        try:
            guests = [pool.submit(chat) for _ in range(2)]
            wait_for(first)
            wait_for(second := change_feed(own_demo, "555 102", "555 902").id)
            roll_back(own_demo)
            wait_for(first)
        finally:
            stop.set()
    service.close()
    assert [guest.result() for guest in guests] == [None, None]
    assert set(answers) == {("facts", first, False), ("facts", second, True)}


@pytest.mark.parametrize("name", ["trend.json", "holds.json"])
def test_a_damaged_file_that_no_build_replaces_names_a_remedy_that_works(valley, name):
    (valley.state / name).write_text("{")
    with pytest.raises(InputError, match=f"{name}.*delete it"):
        valley.build()
    (valley.state / name).unlink()
    assert valley.build().id == current_release_id(valley.state)
