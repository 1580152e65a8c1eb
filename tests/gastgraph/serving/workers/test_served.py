"""`gastgraph serve --workers 2` as a process. The tests share one server, and the last one stops it."""

import json
import os
import re
import signal
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from bot.tracker import answer_in
from gastgraph.serving.workers.capacity import can_have_workers
from gastgraph.settings import SETTINGS_FILE
from kg_pipeline.release.live import overlay_file, read_overlay, write_overlay
from kg_pipeline.release.manifest import find_manifest, publish
from tests.support import servers
from tests.support.console import API
from tests.support.demo import NOW, Guest
from tests.support.developing import CHAT, copy_of, publish_untrained
from tests.support.handover import Visitor, receiver
from tests.support.process_trees import family, generations, is_running, memory
from tests.support.waiting import wait_until
from tests.support.web import samples

pytestmark = [pytest.mark.long, pytest.mark.skipif(not can_have_workers(), reason="needs Linux")]
COUNTING = """
import os
from rasa_sdk import Action

calls = []

class Count(Action):
    def name(self):
        return "action_tally"

    def run(self, dispatcher, tracker, domain):
        calls.append(tracker.sender_id)
        dispatcher.utter_message(f"{len(calls)} in {os.getpid()}")
"""


@pytest.fixture(scope="module")
def site(demo, tmp_path_factory):
    destination = copy_of(demo, tmp_path_factory.mktemp("workers") / "demo")
    with receiver() as office:
        with (destination.folder / SETTINGS_FILE).open("a") as settings:
            settings.write(f"\nhandover: {{enabled: true, webhook: '{office.url}'}}\nrate_limits: {{sender: 40/day}}\n")
        with servers.gastgraph_server(destination.folder, servers.free_port(), NOW.isoformat(), 2) as (process, client):
            yield SimpleNamespace(destination=destination, process=process, client=client, office=office)


def say(site, sender, message, **more):
    reply = site.client.post(CHAT, json={"sender": sender, "message": message, **more})
    return answer_in(reply.raise_for_status().json())


def send(site, sender, message):
    """Without waiting for the reply."""
    connection = HTTPConnection("127.0.0.1", site.client.base_url.port, timeout=120)
    connection.request(
        "POST", CHAT, json.dumps({"sender": sender, "message": message}), {"Content-Type": "application/json"}
    )
    for _ in range(2):  # by then the server has read it
        site.client.get("/health")
    return connection


def reply_on(connection):
    with closing(connection):
        return answer_in(json.load(connection.getresponse()))


def said_by(site, sender):
    return [
        it["text"] for it in site.client.get(f"/conversations/{sender}/tracker").json()["events"] if "parse_data" in it
    ]


def crowd(talk, size=8):
    with ThreadPoolExecutor(size) as pool:
        return list(pool.map(talk, range(size)))


def workers_of(site):
    """Once a swap has settled."""
    found = wait_until(lambda: (it := generations(site.process.pid)) and list(map(len, it)) == [1, 1, 1, 2] and it)
    return found[-1]


def test_workers_answer_as_one_process_does_and_are_counted_together(site, service):
    texts, guest = ("hotels with a sauna", "the second one", "Write me a poem about dragons"), Guest(service)
    expected = [(answer["lead"], answer["items"]) for answer in map(guest, texts)]
    heard = crowd(lambda n: [say(site, f"same {n}", text) for text in texts])
    assert [[[it["lead"], it["items"]] for it in answers] for answers in heard] == [
        json.loads(json.dumps(expected))
    ] * 8
    counted = samples(site.client)
    assert (counted["workers",], counted["turn_seconds_count",], counted["answers_total", "facts", "en"]) == (2, 24, 8)
    assert site.client.get("/inbox").json()["clusters"][0][0]["times"] == 8


def test_the_chat_page_and_rasas_routes_need_no_copy_in_the_server(site):
    assert site.client.get("/page.json").json()["languages"]["de"]["examples"]
    assert site.client.get("/pictures/unknown").status_code == 404
    assert site.client.post("/model/parse", json={"text": "hello"}).json()["intent"]["name"] == "greet"
    assert "greet" in str(site.client.get("/domain").json()["intents"])
    assert len(list((site.destination.state / "open").iterdir())) == 2


def test_one_senders_messages_keep_their_order_and_one_limit(site):
    texts = [f"hotels under {100 + number} euros" for number in range(20)]
    connections = [send(site, "eager", text) for text in texts]
    assert "error" not in [reply_on(it)["kind"] for it in connections]
    assert said_by(site, "eager") == texts
    hello = {"sender": "eager", "message": "hello"}
    statuses = crowd(lambda _: site.client.post(CHAT, json=hello).status_code, 24)
    assert statuses.count(200) == 20
    assert say(site, "eager", "I need an ambulance")["kind"] == "emergency"


def test_a_message_that_is_sent_again_is_answered_once(site):
    say(site, "again", "hotels")
    pages = crowd(lambda _: say(site, "again", "show me more", message_id="m1")["items"])
    assert (pages, said_by(site, "again")) == ([pages[0]] * 8, ["hotels", "show me more"])
    assert site.client.delete("/conversations/again").json() == {"erased": 2}


def test_a_guest_reaches_staff_with_one_notice(site):
    guest = Visitor(site.client)
    guest.pass_on()
    assert {str(it[0]["custom"]) for it in crowd(lambda n: guest.say(f"hotels {n}"))} == {"{'passed_on': True}"}
    [listed] = site.client.get(f"{API}/handovers").json()["handovers"]
    assert len(site.client.get(f"{API}/handovers/{listed['id']}").json()["transcript"]) == 10
    assert len(wait_until(lambda: site.office.received)) == 1


def test_every_worker_follows_lessons_and_live_facts(site):
    lessons, overlay = site.destination.folder / "lessons", overlay_file(site.destination.state)
    lessons.mkdir(exist_ok=True)
    (lessons / "a.yml").write_text("{language: en, said: pick mushrooms, way: answer, meant: Blip., confirmed: true}")
    assert crowd(lambda n: say(site, f"taught {n}", "pick mushrooms")["lead"]) == ["Blip."] * 8

    def forecasts():
        return set(crowd(lambda n: say(site, f"live {n}", "What is the weather in Lumach tomorrow?")["lead"]))

    before = forecasts()
    write_overlay(overlay, [replace(it, expires=NOW - timedelta(days=1)) for it in read_overlay(overlay)])
    wait_until(lambda: before.isdisjoint(forecasts()), 30)


def test_a_swap_and_a_workers_death_lose_no_turn_and_the_release_stays_shared(site):
    state, former = site.destination.state, workers_of(site)

    def talk(_):
        sender = uuid.uuid4().hex
        listed, second = (say(site, sender, text) for text in ("hotels with a sauna", "the second one"))
        assert second["items"][0]["id"] == listed["items"][1]["id"]
        return listed["release"]

    publish(state, replace(find_manifest(state), id="next"))
    wait_until(lambda: crowd(talk, 3) == ["next"] * 3)
    workers = workers_of(site)
    assert set(workers).isdisjoint(former)
    for used in map(memory, workers):
        assert used["Private_Dirty"] < used["Anonymous"] / 2

    for pid in workers:
        os.kill(pid, signal.SIGSTOP)  # so that they have turns when one dies
    connections = [send(site, f"lost {number}", "hotels") for number in range(4)]
    os.kill(workers[0], signal.SIGKILL)
    os.kill(workers[1], signal.SIGCONT)
    assert [reply_on(it)["kind"] for it in connections] == ["results"] * 4
    assert [said_by(site, f"lost {number}") for number in range(4)] == [["hotels"]] * 4
    wait_until(lambda: samples(site.client)["worker_deaths_total",] == 1 and samples(site.client)["workers",] == 2)


def test_own_actions_run_in_the_server_alone(site):
    (bot := site.destination.folder / "bot").joinpath("actions").mkdir(parents=True, exist_ok=True)
    (bot / "actions" / "counting.py").write_text(COUNTING)
    (bot / "intents.yml").write_text("intents: {tally: {action: action_tally}}")
    (bot / "nlu").mkdir(exist_ok=True)
    (bot / "nlu" / "count.en.yml").write_text(
        "nlu:\n- intent: tally\n  examples: |\n    - count me\n    - count me in\n"
    )
    publish_untrained(site.destination)
    wait_until(lambda: site.client.get("/health").json()["release"] == find_manifest(site.destination.state).id)
    counts = crowd(lambda n: say(site, f"own {n}", "count me")["lead"])
    assert sorted(counts) == [f"{number} in {site.process.pid}" for number in range(1, 9)]
    assert said_by(site, "own 0") == ["count me"]


def test_sigterm_to_all_finishes_the_requests_and_leaves_nothing(site):
    workers, everyone = workers_of(site), family(site.process.pid)
    for pid in workers:
        os.kill(pid, signal.SIGSTOP)
    connection = send(site, "last", "hotels")
    for pid in everyone:
        os.kill(pid, signal.SIGTERM)
    for pid in workers:
        os.kill(pid, signal.SIGCONT)
    assert reply_on(connection)["kind"] == "results"
    assert site.process.wait(120) == -signal.SIGTERM
    assert not any(map(is_running, everyone))
    log = next(site.destination.folder.parent.glob("*.log")).read_text()
    assert re.findall(r'"level": "(?:warning|error)"', log) == ['"level": "error"']  # the death


def test_a_killed_server_leaves_no_process(own_demo):
    with servers.gastgraph_server(own_demo.folder, servers.free_port(), NOW.isoformat(), 2) as (process, _):
        everyone = family(process.pid)
    assert len(everyone) == 5
    wait_until(lambda: not any(map(is_running, everyone)), 60)
    assert not list((own_demo.state / "open").iterdir())
