import errno
import gc
import json
import os
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from bot import conversations, database
from bot.nlu import engine
from bot.tracker import answer_in
from gastgraph.serving.service import Service
from gastgraph.serving.turns import Message, Turns
from gastgraph.web.server import listen
from kg_pipeline.reader import Release
from kg_pipeline.release.manifest import publish
from shapes.errors import InputError
from tests.support.demo import NOW, Guest
from tests.support.developing import CHAT, action_call, client_of, serving
from tests.support.waiting import wait_until


def test_a_conversation_survives_a_restart_until_it_is_too_old(own_demo, monkeypatch):
    with closing(Service(own_demo, NOW)) as first:
        listed = answer_in(first.reply("anna", "hotels with a sauna"))["items"]
        first.reply("ben", "Write me a poem about dragons")
    with closing(Service(own_demo, NOW)) as second:
        second.forget_old()
        assert answer_in(second.reply("anna", "the second one"))["items"][0]["id"] == listed[1]["id"]
        assert second.inbox.clusters()
        later = database.utc_now() + timedelta(days=31)
        for module in ("bot.conversations", "bot.inbox"):
            monkeypatch.setattr(f"{module}.utc_now", lambda: later)
        second.forget_old()
        forgotten = second.conversations.load("anna", 10)
        assert (forgotten.slots, forgotten.events, second.inbox.clusters()) == ({}, [], [])


def test_a_turn_that_a_dead_worker_stored_is_not_taken_again(service, guest):
    guest("hotels")
    message = Message(guest.sender, "show me more", {})
    with closing(Turns(service.destination, NOW, in_worker=True)) as turns:
        first, again = (turns.reply(service.assistant, replace(message, may_be_stored=it)) for it in (False, True))
    assert answer_in(again.messages)["items"] == json.loads(json.dumps(answer_in(first.messages)["items"]))
    assert service.conversations.messages_of(guest.sender) == ["hotels", "show me more"]


@pytest.mark.parametrize("is_new", [True, False])
def test_a_turn_that_another_replica_overtakes_is_taken_again(service, guest, monkeypatch, is_new):
    respond, others = service.assistant.respond, [Message(guest.sender, "hotels with a sauna", {})]

    def slowly(*arguments):
        if others:
            assert service.turns.database.pool.checkedout() == 0
            service.turns.reply(service.assistant, others.pop())
        return respond(*arguments)

    if not is_new:
        guest("hello")
    monkeypatch.setattr(service.assistant, "respond", slowly)
    assert guest("the second one")["kind"] == "facts"
    assert service.conversations.messages_of(guest.sender)[-2:] == ["hotels with a sauna", "the second one"]


def test_turns_that_wait_on_the_network_hold_up_no_other_guest(service, monkeypatch):
    respond, waiting, answered = service.assistant.respond, [], threading.Event()

    def slowly(conversation, text, metadata):
        if text == "hi":
            waiting.append(text)
            assert answered.wait(120)
        return respond(conversation, text, metadata)

    monkeypatch.setattr(service.assistant, "respond", slowly)
    with ThreadPoolExecutor(12) as pool:
        slow = [pool.submit(Guest(service), "hi") for _ in range(12)]
        wait_until(lambda: len(waiting) == 12)
        assert Guest(service)("hotels")["kind"] == "results"
        answered.set()
        assert {it.result()["kind"] for it in slow} == {"chat"}


def megabytes():
    return int(Path("/proc/self/status").read_text().partition("RssAnon:")[2].split()[0]) / 1024


@pytest.mark.skipif(not Path("/proc/self/status").exists(), reason="reads its memory from /proc")
def test_twenty_swaps_under_load_fail_no_request_and_keep_no_model(own_demo):
    done, opened, memory, heard = threading.Event(), [], [], set()

    def chat(client, sender):
        answers = []
        while not done.wait(0.05):
            for text in ("hotels with a sauna", "the second one"):
                answers.append(answer_in(client.post(CHAT, json={"sender": sender, "message": text}).json()))
                heard.add(answers[-1]["release"])
        return answers

    with serving(own_demo) as (service, client), ThreadPoolExecutor() as pool:
        manifest, guests = service.assistant.release.manifest, [pool.submit(chat, client, name) for name in "ab"]
        try:
            for number in range(20):
                opened.append(weakref.ref(service.assistant.release))
                publish(own_demo.state, replace(manifest, id=f"swap-{number}"))
                service.take_up_new_release()
                assert client.get("/health").json()["release"] == f"swap-{number}"
                wait_until(lambda: service.assistant.release.id in heard)
                memory.append(megabytes())
        finally:
            done.set()
        answers = [answer for guest in guests for answer in guest.result()]
        assert [answer["kind"] for answer in answers] == ["results", "facts"] * (len(answers) // 2)
        gc.collect()
        assert not any(release() for release in opened)
        assert min(memory[-5:]) < max(memory[:8]) + 25

        publish(own_demo.state, replace(manifest, id="damaged", parts=manifest.parts | {engine.PART: "missing"}))
        service.take_up_new_release()
        assert Guest(service)("hello")["release"] == "swap-19"


def test_a_release_that_could_not_be_opened_is_tried_again(own_demo, monkeypatch):
    with closing(Service(own_demo, NOW)) as service:
        publish(own_demo.state, replace(service.assistant.release.manifest, id="late"))
        with monkeypatch.context() as patch:
            patch.setattr("gastgraph.serving.release_watcher.open_assistant", broken)
            patch.setattr("gastgraph.serving.release_watcher._SECONDS_TO_RETRY", 0)
            service.take_up_new_release()
        assert service.assistant.release.id != "late"
        service.take_up_new_release()
        assert service.assistant.release.id == "late"


def broken(*_, **__):
    raise OSError("the disk is gone")


def test_a_failing_graph_gives_an_error_answer_on_both_routes_and_loses_no_state(service, guest, monkeypatch):
    listed = guest("Zeig mir Hotels mit Sauna")["items"]
    with monkeypatch.context() as patch:
        patch.setattr(Release, "select", broken)
        answer = guest("Hotels unter 173 Euro")
        assert (answer["kind"], answer["language"], "disk" in answer["text"]) == ("error", "de", False)
        call = action_call("action_search", "hotels under 174 euros", "search")
        call["tracker"]["latest_message"]["entities"] = [{"entity": "kind", "start": 0, "end": 6}]
        assert answer_in(client_of(service).post("/webhook", json=call).json()["responses"])["kind"] == "error"
    assert guest("das zweite")["items"][0]["id"] == listed[1]["id"]


@pytest.mark.parametrize("step", ["_load", "_save"])
def test_a_failing_conversation_store_gives_an_error_answer(service, guest, monkeypatch, step):
    monkeypatch.setattr(conversations, step, broken)
    answer = guest("Ich suche ein Hotel")
    assert (answer["kind"], answer["language"]) == ("error", "de")


def test_a_failing_inbox_costs_the_guest_nothing(service, guest, monkeypatch):
    monkeypatch.setattr(service.inbox, "add", broken)
    assert guest("Write me a poem about dragons")["kind"] == "declined"


def test_a_port_in_use_is_named():
    with listen("127.0.0.1", 0) as taken, pytest.raises(InputError, match="Choose another port"):
        listen(*taken.getsockname())


def test_health_fails_while_the_disk_takes_no_turn(own_demo, monkeypatch):
    def no_room(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with serving(own_demo) as (service, client):
        with monkeypatch.context() as full:
            full.setattr("bot.conversations._save", no_room)
            service.reply("guest", "hello")
            assert client.get("/health").status_code == 503
        service.reply("guest", "hello")
        assert client.get("/health").status_code == 200
        monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=0))
        assert client.get("/health").status_code == 503
