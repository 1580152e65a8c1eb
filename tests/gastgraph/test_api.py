import asyncio
import json
import subprocess
import sys
import weakref
from datetime import datetime

import pytest

from actions.request import Flag, Near, Open, Order, Search
from gastgraph import open_destination
from gastgraph.assessing import assess
from gastgraph.curating import Desk, Signature, correct
from kg_pipeline.history.decisions import Verb
from shapes.errors import InputError
from tests.support.demo import NOW
from tests.support.destinations import Valley
from tests.support.developing import copy_of

HOTELS = {"type": "search", "classes": ["Hotel"]}


@pytest.fixture(scope="module")
def valley(demo, tmp_path_factory):
    with open_destination(str(copy_of(demo, tmp_path_factory.mktemp("api") / "demo").folder), now=NOW) as opened:
        yield opened


def names(reply):
    return [item["name"] for item in reply.items]


def test_a_message_is_answered_as_a_guests_is_and_nothing_is_stored(valley, guest):
    reply, served = valley.ask("hotels with a sauna"), guest("hotels with a sauna")
    assert (reply.kind, reply.total, str(reply)) == ("results", served["total"], served["text"])
    assert repr(reply).startswith("Reply(kind='results', text=")
    assert "Lumertal" in repr(valley)
    assert not list(valley.destination.state.glob("conversations.sqlite*"))


def test_a_conversation_remembers_and_a_single_message_does_not(valley):
    conversation = valley.conversation()
    second = names(conversation.ask("hotels in Lumach"))[1]
    assert names(conversation.ask("tell me about the second one")) == [second]
    assert names(valley.ask("tell me about the second one")) != [second]


def test_it_works_within_a_notebooks_event_loop(valley):
    async def cell():
        return valley.ask("hotels in Lumach")

    assert asyncio.run(cell()).kind == "results"


def test_each_call_has_its_own_time_position_and_language(valley):
    assert valley.ask("restaurants open now", now="2026-03-04T03:00").total == 0
    assert valley.ask("restaurants open now", now=datetime(2026, 3, 4, 19)).total > 0
    last = valley.run(HOTELS).items[-1]
    nearest = Search(classes=("Hotel",), where=(Near(),), order=(Order(prop="distance"),), limit=1)
    reply = valley.run(nearest, position=(last["lat"], last["lon"]), language="de")
    assert (names(reply), reply.answers[0]["language"]) == ([last["name"]], "de")
    assert valley.run(nearest).answers[0]["needs_location"]


@pytest.mark.parametrize(
    "message",
    [
        "hotels in Lumach with a sauna or a pool, no dogs",
        "the three cheapest hotels",
        "a hotel for 4 people under 200 euros",
        "italian restaurants open tonight",
        "events this weekend",
        "easy hikes",
        "restaurants near the Valley Museum",
        "does Hotel Post have a sauna?",
        "when is the Valley Museum open?",
        "compare Hotel Post and Grand Hotel Lumerhof",
        "weather in Lumach tomorrow",
        "next bus from Lumach Marktplatz",
        "average price of hotels by town",
        "how many restaurants per cuisine?",
    ],
)
def test_the_request_of_an_answer_runs_to_the_same_answer(valley, message):
    asked = valley.ask(message)
    run = valley.run(asked.request, page_size=5)
    assert (run.kind, run.total, names(run)) == (asked.kind, asked.total, names(asked))


def test_a_request_may_be_typed_or_json_and_gives_more_than_a_page(valley):
    typed = valley.run(Search(classes=("LodgingBusiness",), where=(Flag(prop="sauna"),)))
    assert len(typed.items) == typed.total > 5
    assert names(valley.run(json.dumps(typed.request))) == names(typed)
    assert names(valley.run(typed.request | {"skip": 2}, page_size=3)) == names(typed)[2:5]


def test_a_time_without_an_offset_is_local(valley):
    noon = NOW.replace(hour=12)
    local, zoned = (Search(classes=("Restaurant",), where=(Open.at(at),)) for at in (noon.replace(tzinfo=None), noon))
    assert valley.run(local) == valley.run(zoned)


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ("{", "Invalid JSON"),
        (HOTELS | {"wher": []}, "wher: there is no such field. Did you mean `where`"),
        (HOTELS | {"classes": ["Hotle"]}, "Did you mean `Hotel`"),
        (HOTELS | {"where": [{"type": "not", "of": {"type": "flag", "prop": "suana"}}]}, "Did you mean `sauna`"),
        (HOTELS | {"where": [{"type": "flag", "prop": "price"}]}, "`price` is a number"),
        (HOTELS | {"where": [{"type": "is", "prop": "town", "values": ["Lumah"]}]}, "no City `Lumah`.* Lumach"),
        (HOTELS | {"order": [{"prop": "name"}]}, "`order` does not take"),
        (HOTELS | {"figure": {"kind": "statistic"}}, "needs `props`"),
        (HOTELS | {"skip": 500}, "skip: there are"),
        ({"type": "ask", "things": []}, "is empty"),
        ({"type": "book", "thing": "x"}, "needs a conversation"),
    ],
)
def test_a_wrong_request_is_refused_with_its_cause(valley, given, said):
    with pytest.raises(InputError, match=said):
        valley.run(given)


def test_a_request_gets_no_operators_figures(valley):
    assert valley.run(HOTELS | {"figure": {"kind": "unanswered"}}).kind == "declined"


@pytest.mark.parametrize("wrong", [{"now": "soon"}, {"position": (146, 11)}, {"language": "fr"}])
def test_a_wrong_option_is_named(valley, wrong):
    with pytest.raises(InputError, match=f"^{next(iter(wrong))}: "):
        valley.ask("hotels", **wrong)


def test_a_folder_that_is_not_ready_says_what_to_do(tmp_path):
    with pytest.raises(InputError, match="Name a destination folder"):
        open_destination(tmp_path)
    (new := Valley(tmp_path / "new")).feed("inns", ':post a schema:Hotel ; schema:name "Post" .')
    with pytest.raises(InputError, match="gastgraph build"):
        open_destination(new.folder).ask("hotels")


def test_a_build_is_answered_from_at_once(own_demo):
    with open_destination(own_demo.folder, now=NOW) as opened:
        before = opened.run(HOTELS)
        correct(Desk(opened.destination), Verb.HIDE, before.items[-1]["id"], [], Signature("front desk"))
        release = opened.build(accept=["conversations"])
        assert names(opened.run(HOTELS)) == names(before)[:-1]
        assert assess(opened.destination).release == release


def test_importing_the_package_loads_none_of_it():
    probe = "import sys, gastgraph; print([name for name in sys.modules if name.startswith('gastgraph.')])"
    assert subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True).stdout == "[]\n"


def test_closing_frees_the_graph(own_demo):
    with open_destination(own_demo.folder, now=NOW) as opened:
        opened.ask("hotels in Lumach")
        release = weakref.ref(opened._bot._assistant.release)
    assert release() is None
