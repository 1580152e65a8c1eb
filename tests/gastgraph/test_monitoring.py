import io
import json
import logging
import os
import sqlite3
import threading
from contextlib import closing

import httpx
import pytest
import sqlalchemy
from fastapi.testclient import TestClient

from gastgraph.monitoring import logs
from gastgraph.monitoring.metrics import DROPPED_LOG_LINES
from gastgraph.serving import gauges
from kg_pipeline.history.database import open_history
from kg_pipeline.history.journal import SourceState, finish_build, save_source_state, start_build
from kg_pipeline.keys import Keys
from kg_pipeline.record.errors import RecordError
from tests.support.demo import NOW
from tests.support.developing import CHAT, action_call, client_of, serving
from tests.support.web import app_with, client_at, samples

WORDS, KEY = "my-room-is-412", "s3cret/key+0123"
_log = logging.getLogger("gastgraph.test")


@pytest.fixture(scope="module")
def client(service):
    return client_of(service)


@pytest.fixture
def log(caplog):
    """Gives the entries so far."""
    keys = Keys()
    keys.remember(KEY)
    caplog.set_level(logging.INFO, "gastgraph")
    caplog.handler.setFormatter(logs.formatter(keys, as_json=True))
    return lambda: list(map(json.loads, caplog.text.splitlines()))


def rises(client, before):
    after = samples(client)
    return {key: of - before.get(key, 0) for key, of in after.items() if of != before.get(key, 0)}


def test_requests_are_counted_by_their_template_and_answers_by_kind_and_language(client):
    before = samples(client)
    client.post(CHAT, json={"message": "hotels with a sauna", "metadata": {"lang": "de"}})
    client.post("/webhook", json=action_call("action_greet"))
    for path in (f"/conversations/{WORDS}/tracker", f"/{WORDS}", "/static/chat.js", "/console/api/jobs/999"):
        client.get(path)
    client.request("BREW", "/health")
    client.post(CHAT, content=b" " * 70_000)
    risen = rises(client, before)
    assert {key[1:] for key in risen if key[0] == "requests_total"} == {
        ("POST", CHAT, "200"),
        ("POST", CHAT, "413"),
        ("POST", "/webhook", "200"),
        ("GET", "/conversations/{sender}/tracker", "200"),
        ("GET", "other", "404"),
        ("GET", "/static", "200"),
        ("GET", "/console/api/jobs/{job}", "400"),
        ("GET", "/metrics", "200"),
        ("other", "/health", "405"),
    }
    assert {key[1:] for key in risen if key[0] == "answers_total"} == {("results", "de"), ("chat", "en")}
    assert risen["turn_seconds_count",] == 1


def test_refusals_are_counted_by_their_limit(client, service, monkeypatch):
    before, hotel = (
        samples(client),
        client_at(app_with(service, monkeypatch, "rate_limits: {address: 1/h}"), "192.0.2.1"),
    )
    for _ in range(3):
        hotel.get("/page.json")
    risen = rises(client, before)
    assert risen["rate_limited_total", "address"] == risen["requests_total", "GET", "/page.json", "429"] == 2


def test_the_gauges_follow_the_release_the_sources_and_the_builds(own_demo):
    source, *others = own_demo.settings.sources
    with serving(own_demo) as (service, client):
        well = samples(client)
        with open_history(own_demo.state) as history, history.begin() as db:
            save_source_state(db, SourceState(source, NOW, "It came back empty", None, NOW))
            finish_build(db, start_build(db, NOW, scheduled=True), "failed: it came back empty")
            start_build(db, NOW, scheduled=True)
        ill = samples(client)
    assert (well["release_info", service.assistant.release.id], well["release_refused",]) == (1, 0)
    assert well["release_age_seconds",] > 0
    assert [(of["source_failing", source], of["last_build_failed",]) for of in (well, ill)] == [(0, 0), (1, 1)]
    assert {ill["source_failing", other] for other in others} == {0}
    assert ill["source_age_seconds", source] == pytest.approx(ill["last_build_age_seconds",], abs=60)


def test_a_scrape_outlives_the_record(client, monkeypatch):
    def unreachable(_):
        raise RecordError("it does not answer")

    assert samples(client)["service_failing", "record"] == 0
    monkeypatch.setattr(gauges, "open_history", unreachable)
    assert samples(client)["service_failing", "record"] == 1


def test_a_fault_is_logged_under_its_requests_id_without_the_guests_words(client, service, log, monkeypatch):
    monkeypatch.setattr(service.assistant, "parse", lambda text: int(text))
    reply = TestClient(client.app).post("/model/parse", json={"text": WORDS}, params={"token": client.app.state.token})
    fault, request = log()
    assert fault["request_id"] == request["request_id"] == reply.headers["X-Request-ID"]
    assert (request["route"], request["status"], request["level"]) == ("/model/parse", 500, "error")
    assert "int(text)" in fault["exception"]
    assert fault["exception"].endswith("ValueError")
    assert not any(secret in json.dumps(log()) + reply.text for secret in (WORDS, client.app.state.token))


def test_a_databases_fault_is_named_without_its_values(log):
    with closing(sqlite3.connect(":memory:")) as db, pytest.raises(KeyError) as raised:  # noqa: PT012
        try:
            with sqlalchemy.create_engine("sqlite://", creator=lambda: db).connect() as connection:
                connection.exec_driver_sql("SELECT ? FROM t", (WORDS,))
        except sqlalchemy.exc.OperationalError as error:
            raise KeyError(WORDS) from error
    assert WORDS in str(raised.value.__cause__)
    _log.error("It failed", exc_info=ExceptionGroup(WORDS, [raised.value]))
    assert "OperationalError: no such table: t" in log()[0]["exception"]
    assert WORDS not in json.dumps(log())


def test_messages_lose_keys_and_credentials(log):
    request = httpx.Request("GET", "http://me:hunter2@duckling/parse?text=hunter3")
    refusal = httpx.HTTPStatusError(str(request.url), request=request, response=httpx.Response(401))
    _log.warning("%s: %s; %r at %s", KEY, refusal, ValueError(WORDS), request.url, extra={"text": WORDS})
    assert log()[0]["event"] == "HIDDEN: HTTPStatusError: duckling answered 401; 'ValueError' at http://duckling/parse"
    assert WORDS not in json.dumps(log())


def test_text_is_for_reading():
    def line(level, **extra):
        record = logging.makeLogRecord({"msg": "At %s", "args": ("home",), "levelname": level, **extra})
        return logs.formatter(Keys(), as_json=False).format(record)

    assert line("INFO") == "At home"
    assert line("ERROR", status=500).endswith(" ERROR At home status=500")


def test_a_childs_lines_become_entries(log):
    logs.relay(io.BytesIO(f"Map inns\nError: {KEY}\n".encode()), "inns")
    for thread in threading.enumerate():
        if thread.name == "output of inns":
            thread.join()
    assert [(of["job"], of["event"]) for of in log()] == [("inns", "Map inns"), ("inns", "Error: HIDDEN")]


def test_a_log_that_nobody_reads_drops_lines_and_holds_up_nothing(monkeypatch):
    monkeypatch.setattr(logs, "MAX_WAITING_LINES", 5)
    (unread, end), before = os.pipe(), DROPPED_LOG_LINES.collect()[0].samples[0].value
    handler = logs.UnblockingHandler(end)
    for _ in range(50):
        handler.handle(logging.makeLogRecord({"msg": "x" * 100_000}))
    assert DROPPED_LOG_LINES.collect()[0].samples[0].value - before >= 40
    os.close(unread)
    handler.close()
    os.close(end)
