"""The calls to a language model's server, their limits, and the benchmark. The server is a stand-in."""

import json
import logging
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from prometheus_client import REGISTRY
from pydantic import ValidationError
from sqlalchemy import func, select

from bot.database import turns
from bot.tracker import answer_in
from gastgraph.insights.transcripts import read_transcript
from gastgraph.monitoring.redaction import summary
from gastgraph.serving.language_model.client import MAX_REPLY_BYTES
from gastgraph.serving.language_model.limits import language_model_of
from gastgraph.settings.language_model import LanguageModelOptions
from gastgraph.storage.model_calls import take_call
from gastgraph.storage.record_contents import entry_values
from shapes.errors import InputError
from tests.support.demo import NOW, Guest
from tests.support.developing import CHAT, cli, serving
from tests.support.language_model import LUMACH, SAUNA, SWEAT, search, stand_in, with_model

KEY = "sk-secret-1234567890"
MESSAGES = [{"role": "user", "content": "a guest's words"}]


@pytest.fixture
def server():
    with stand_in() as running:
        running.will_say(search("Hotel", LUMACH, SAUNA))
        yield running


@pytest.fixture
def bare(demo, tmp_path):
    """The demo's settings, with no state."""
    return type(demo)(tmp_path, demo.settings)


def counted(outcome):
    return REGISTRY.get_sample_value("gastgraph_language_model_turns_total", {"outcome": outcome}) or 0


def test_it_is_off_by_default_and_can_be_switched_off(bare, server):
    assert language_model_of(bare) is None
    assert language_model_of(with_model(bare, server, mode=False)) is None


@pytest.mark.parametrize(
    "wrong", [{"key": KEY}, {"url": f"http://me:{KEY}@localhost/v1"}, {"url": None}, {"parameters": {"stream": True}}]
)
def test_a_wrong_setting_is_refused_without_repeating_a_key(wrong):
    with pytest.raises(ValidationError) as refusal:
        LanguageModelOptions(**{"url": "http://localhost/v1", "model": "small"} | wrong)
    assert KEY not in refusal.value.errors()[0]["msg"]


def test_a_missing_key_is_named_at_the_start(bare, server):
    with pytest.raises(InputError, match="NO_SUCH_KEY is not set"):
        language_model_of(with_model(bare, server, key="${NO_SUCH_KEY}"))


@pytest.mark.parametrize("key", [None, "${OWN_KEY}"])
def test_only_the_settings_decide_what_is_sent_and_where(bare, server, monkeypatch, key):
    with stand_in() as other:
        for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
            monkeypatch.setenv(name, "ambient")
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Team: ambient\nAuthorization: ambient")
        for name in ("OPENAI_BASE_URL", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, other.url)
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("OWN_KEY", KEY)
        assert language_model_of(with_model(bare, server, key=key)).complete(MESSAGES, {"type": "object"})
    [call] = server.calls
    assert not other.calls
    assert "ambient" not in json.dumps(call)
    assert call["path"] == "/v1/chat/completions"
    assert call["headers"].get("Authorization") == (key and f"Bearer {KEY}")
    described = {"type": "json_schema", "json_schema": {"name": "request", "schema": {"type": "object"}}}
    sent = {"model": "small", "messages": MESSAGES, "response_format": described, "temperature": 0, "max_tokens": 300}
    assert call["body"] == sent


def test_the_format_and_the_parameters_can_be_replaced(bare, server):
    options = {"reply_format": "text", "parameters": {"max_completion_tokens": 900}}
    language_model_of(with_model(bare, server, **options)).complete(MESSAGES, {})
    assert server.calls[0]["body"] == {"model": "small", "messages": MESSAGES, "max_completion_tokens": 900}


def trickle(handler):
    handler.send_response(200)
    handler.end_headers()
    while not handler.server.released.wait(0.02):
        handler.wfile.write(b" ")


@pytest.mark.parametrize(
    ("behave", "seconds", "logged"),
    [
        (lambda it: it.send(500, json.dumps({"error": f"{KEY} a guest's words"})), 60, "status 500"),
        (lambda it: it.send(429, "{}", **{"Retry-After": 0}), 60, "status 429"),
        (lambda it: it.send(307, "", Location=f"{it.server.url}/elsewhere"), 60, "status 307"),
        (lambda it: it.send(200, "<html>"), 60, "no chat completion"),
        (lambda it: it.send(200, '{"choices": []}'), 60, "no chat completion"),
        (lambda it: it.send(200, " " * MAX_REPLY_BYTES + '{"choices": [{"message": {}}]}'), 60, "no chat completion"),
        (lambda it: None, 60, "no connection"),
        (trickle, 0.3, "no reply within"),
    ],
)
def test_a_failing_server_gets_one_call_and_then_a_rest(bare, server, monkeypatch, caplog, behave, seconds, logged):
    monkeypatch.setenv("OWN_KEY", KEY)
    server.behave, before = behave, (counted("failed"), counted("resting"))
    model = language_model_of(with_model(bare, server, key="${OWN_KEY}", timeout_seconds=seconds))
    with caplog.at_level(logging.DEBUG):
        assert [model.complete(MESSAGES, {}) for _ in range(3)] == [None] * 3
    assert len(server.calls) <= 1
    assert (counted("failed"), counted("resting")) == (before[0] + 1, before[1] + 2)
    [warning] = (it for it in caplog.records if it.name == "shapes.breaker")
    assert logged in summary(warning.args[1])  # as the server's log has it
    assert KEY not in caplog.text
    assert "guest's words" not in caplog.text


def test_all_workers_share_the_rest(bare, server):
    first, second = (language_model_of(with_model(bare, server)) for _ in range(2))
    server.behave, resting = lambda it: it.send(401, "{}"), counted("resting")
    assert [it.complete(MESSAGES, {}) for it in (first, second)] == [None, None]
    assert (len(server.calls), counted("resting")) == (1, resting + 1)


def test_while_one_call_tries_the_server_again_the_others_count_as_busy(bare, server, monkeypatch):
    monkeypatch.setattr("gastgraph.serving.language_model.limits._REST_SECONDS", 0)
    model, server.behave = language_model_of(with_model(bare, server)), lambda it: it.send(503, "{}")
    model.complete(MESSAGES, {})
    server.behave, busy = server.hang, counted("busy")
    with ThreadPoolExecutor() as pool:
        trying = pool.submit(model.complete, MESSAGES, {})
        assert all(server.arrived.acquire(timeout=60) for _ in range(2))
        assert model.complete(MESSAGES, {}) is None
        server.released.set()
        assert trying.result()
    assert counted("busy") == busy + 1


def test_it_is_used_again_after_its_rest(bare, server, monkeypatch):
    monkeypatch.setattr("gastgraph.serving.language_model.limits._REST_SECONDS", 0)
    model, server.behave = language_model_of(with_model(bare, server)), lambda it: it.send(503, "{}")
    assert model.complete(MESSAGES, {}) is None
    assert model.breaker.is_down
    server.behave = None
    assert model.complete(MESSAGES, {})
    assert not model.breaker.is_down


def test_the_cap_outlives_a_restart_and_ends_with_the_day(bare, server):
    capped = with_model(bare, server, calls_per_day=2)
    assert [bool(language_model_of(capped).complete(MESSAGES, {})) for _ in range(3)] == [True, True, False]
    assert len(server.calls) == 2
    assert take_call(capped, date.max, 2)
    assert list(entry_values(capped.state).values()) == [f"{date.max} 1"]  # so it moves with the record


def test_the_cap_holds_across_processes(tmp_path):
    script = """if True:
        import datetime, pathlib, sys
        from gastgraph.settings import Destination
        from gastgraph.storage.model_calls import take_call
        destination = Destination(pathlib.Path(sys.argv[1]), None)
        print(flush=True), input()
        print(sum(take_call(destination, datetime.date(2026, 3, 4), 15) for _ in range(10)))"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    processes = [subprocess.Popen([sys.executable, "-c", script, tmp_path], **pipes) for _ in range(2)]
    for process in processes:
        process.stdout.readline()
    with ThreadPoolExecutor() as threads:
        assert sum(threads.map(lambda it: int(it.communicate("\n")[0]), processes)) == 15


def test_a_slow_model_holds_up_no_other_guest_and_staff_can_see_its_turns(own_demo, server):
    server.behave = server.hang
    with (
        serving(with_model(own_demo, server, calls_at_once=4)) as (service, client),
        client,
        ThreadPoolExecutor(4) as pool,
    ):

        def say(sender):
            return answer_in(client.post(CHAT, json={"sender": sender, "message": SWEAT}).json())

        waiting, busy = [pool.submit(say, f"guest {number}") for number in range(4)], counted("busy")
        assert all(server.arrived.acquire(timeout=60) for _ in waiting)
        assert say("late")["unapplied"] == ["sweat"]
        assert not any(it.done() for it in waiting)
        server.released.set()
        assert [it.result()["parser"] for it in waiting] == ["language_model"] * 4
        assert counted("busy") == busy + 1
        with service.conversations.database.connect() as db:
            ends = db.execute(select(func.min(turns.c.id), func.max(turns.c.id))).one()
        read = [read_transcript(service.conversations.database, it).entries[0] for it in ends]
        assert [it.by_language_model for it in read] == [False, True]

        server.behave = lambda it: it.send(500, "{}")
        assert Guest(service)(SWEAT)["unapplied"] == ["sweat"]
        assert 'gastgraph_service_failing{service="language_model"} 1.0' in client.get("/metrics").text


def benchmark(destination, server, *arguments):
    with (destination.folder / "gastgraph.yml").open("a") as file:
        file.write(f"\nlanguage_model: {{url: '{server.url}', model: small, mode: off, timeout_seconds: 60}}\n")
    return cli("benchmark", destination.folder, *arguments, "--now", NOW.isoformat())


def test_the_benchmark_scores_a_question_file(own_demo, server, guest, tmp_path):
    right = [it["name"] for it in guest("hotels in Lumach with a sauna")["items"]]
    asked = [
        {"text": SWEAT, "accept": [right]},
        {"text": "hotels in Lumach", "total": 99},
        {"text": "a hotel in Lumach that takes bitcoin", "beyond": True},
        {"text": "hello"},
    ]
    file = tmp_path / "questions.jsonl"
    file.write_text("".join(json.dumps({"turns": [it]}) + "\r\n\r\n" for it in asked), encoding="utf-8-sig")
    scores = json.loads(benchmark(own_demo, server, file, "--json"))
    table = {mode: [it[key] for key in ("scored", "right", "silently_wrong", "calls")] for mode, it in scores.items()}
    assert table == {"built-in": [3, 1, 1, 0], "fallback": [3, 2, 1, 2], "always": [3, 2, 1, 3]}
    assert len(server.calls) == 1 + 3  # the modes share their calls


def test_the_benchmark_needs_no_sentences_and_no_model(demo):
    table = cli("benchmark", demo.folder, "--sample", 24, "--now", NOW.isoformat()).splitlines()
    assert table[1].split() == ["Messages", "24"]
    assert int(table[2].split()[1]) >= 18


def test_the_benchmark_takes_conversation_tests(own_demo, server):
    table = benchmark(own_demo, server, own_demo.folder / "conversations", "--sample", 2).splitlines()
    assert table[0].split() == ["built-in", "fallback", "always"]
    assert table[2].split()[2] == "(100%)"


def test_the_benchmark_says_why_it_cannot_run(own_demo, server, tmp_path):
    (tmp_path / "questions.txt").write_text('{"turns": [{"text": "hello"}]}\nhotels in Lumach\n')
    with pytest.raises(InputError, match="line 2"):
        cli("benchmark", own_demo.folder, tmp_path / "questions.txt")
    server.behave = lambda it: it.send(401, "{}")
    with pytest.raises(InputError, match="status 401"):
        benchmark(own_demo, server, own_demo.folder / "conversations")
