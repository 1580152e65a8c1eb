import json
import stat
import zlib

import pytest
from fastapi.testclient import TestClient

from actions.parsing.message import MAX_LENGTH
from bot.tracker import answer_in, text_of
from gastgraph.storage.tokens import VARIABLE, api_token
from gastgraph.web.browsers import GUEST_PATHS
from gastgraph.web.guards import MAX_BODY_BYTES, MAX_BODY_BYTES_BY_PATH
from shapes.entities import Intent
from shapes.errors import InputError
from tests.support.developing import CHAT, action_call, cli, client_of

OPEN = ("/pictures/", *GUEST_PATHS, "/console/api/session", "/console/api/welcome")
JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def client(service):
    return client_of(service)


@pytest.fixture(scope="module")
def stranger(client):
    return TestClient(client.app)


def test_all_but_the_guests_routes_need_the_token(client, stranger):
    paths = client.get("/openapi.json").json()["paths"] | {"/openapi.json": {"get": {}}}
    guarded = [(method, path) for path, methods in paths.items() for method in methods if not path.startswith(OPEN)]
    assert {("post", "/webhook"), ("get", "/status"), ("post", "/training")} <= set(guarded)
    for method, path in guarded:
        for given in ({}, {"params": {"token": "wröng"}}, {"headers": {"Authorization": "Bearer wrong"}}):
            reply = stranger.request(method, path.replace("{message}", "1"), **given)
            assert (reply.status_code, reply.json()["reason"]) == (401, "NotAuthenticated"), path
    for path in ("/", "/page.json", "/static/chat.js", "/health", "/webhooks/rest/"):
        assert stranger.get(path).status_code == 200, path


def test_rasas_query_token_is_taken(stranger, service):
    status = stranger.get("/status", params={"token": cli("token", service.destination.folder).strip()}).json()
    assert status["model_id"] == service.assistant.release.id


def test_the_token_is_made_once_and_private_unless_the_environment_gives_one(tmp_path, demo, monkeypatch):
    monkeypatch.delenv(VARIABLE, raising=False)
    destination = type(demo)(tmp_path, demo.settings)
    assert api_token(destination) == api_token(destination) != api_token(demo)
    assert stat.S_IMODE((destination.state / "token").stat().st_mode) == 0o600
    monkeypatch.setenv(VARIABLE, "x" * 16)
    assert api_token(destination) == "x" * 16
    monkeypatch.setenv(VARIABLE, "hunter2")
    with pytest.raises(InputError, match="16 or more") as refused:
        api_token(destination)
    assert "hunter2" not in str(refused.value)


def test_a_conversation_and_its_tracker(client, stranger):
    said = {"sender": "a/b", "message": "hotels with a sauna", "metadata": {"lang": "de", "lat": 47.123456, "lon": 11}}
    messages = stranger.post(CHAT, json=said).json()
    assert ({it["recipient_id"] for it in messages}, answer_in(messages)["language"]) == ({"a/b"}, "de")
    stranger.post(CHAT, json={"sender": "a/b", "message": "/more"})
    reply = client.get("/conversations/a/b/tracker")
    tracker = reply.json()
    actions = [it["name"] for it in tracker["events"] if it["event"] == "action"]
    assert actions == ["action_search", "action_listen", "action_more", "action_listen"]
    assert tracker["latest_message"]["intent"]["name"] == "more"
    first_page = [item["id"] for item in answer_in(messages)["items"]]
    assert tracker["slots"]["dialogue"]["shown"] not in ([], first_page)
    assert "47.123456" not in reply.text
    earlier = client.get("/conversations/a/b/tracker", params={"until": tracker["events"][5]["timestamp"]}).json()
    assert earlier["slots"]["dialogue"]["shown"] == first_page
    assert client.get("/conversations/a/b/tracker?include_events=NONE").json()["events"] is None


@pytest.mark.parametrize("path", ["/conversations/x/y", "/conversations/x/y/tracker"])
def test_a_guest_can_be_erased(client, path):
    client.post(CHAT, json={"sender": "x/y", "message": "/greet"})
    assert [client.delete(path).json() for _ in range(2)] == [{"erased": 1}, {"erased": 0}]


def test_guests_without_a_sender_share_nothing(stranger):
    stranger.post(CHAT, json={"message": "hotels with a sauna"})
    assert answer_in(stranger.post(CHAT, json={"message": "the second one"}).json())["kind"] == "clarify"


def test_a_reply_can_be_streamed(stranger):
    lines = stranger.post(f"{CHAT}?stream=true", json={"sender": 7, "message": "/greet"}).text.splitlines()
    assert answer_in(list(map(json.loads, lines)))["kind"] == "chat"


@pytest.mark.parametrize(
    ("text", "intent", "entities"),
    [
        ("restaurants in Lumach", "search", [("kind", "restaurants"), ("place", "Lumach")]),
        ('/search@0.9{"kind": ["Hotel", "Hostel"], "other": 1}', "search", [("kind", "Hotel"), ("kind", "Hostel")]),
        ('/search{"kind": NaN}', "search", []),
        ("", None, []),
    ],
)
def test_parse(client, text, intent, entities):
    parsed = client.post("/model/parse", json={"text": text}).json()
    assert (parsed["intent"]["name"], [(it["entity"], it["value"]) for it in parsed["entities"]]) == (intent, entities)


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("{", 400),
        ("[]", 400),
        ('{"sender": "x"}', 400),
        ('{"message": NaN, "metadata": 1}', 400),
        (json.dumps({"sender": "x" * 256, "message": "hi"}), 400),
        ('{"sender": "\\ud800", "message": "hi"}', 400),
        ('{"message": "hi", "metadata": {"a": ' + "[" * 300 + "]" * 300 + "}}", 400),
        (json.dumps({"message": "hi", "metadata": {"a": 2**64}}), 400),
        ("[" * 50_000, 400),
        (json.dumps({"message": "x" * MAX_BODY_BYTES}), 413),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_chat_requests_are_refused(stranger, body, status):
    reply = stranger.post(CHAT, content=body, headers=JSON)
    assert (reply.status_code, reply.json()["status"]) == (status, "failure")


@pytest.mark.parametrize(
    "text", ["", "\ud800", "\x00", "/", '/ask{"thing": {"a": 1}}', "/ask{", "/nothing", "🙂" * 500]
)
def test_odd_messages_are_answered(stranger, text):
    body = json.dumps({"message": text, "metadata": {"lang": ["de"], "lat": "north", "lon": float("nan")}})
    assert answer_in(stranger.post(CHAT, content=body, headers=JSON).json())["kind"] != "error"


def test_a_long_message_is_told_the_limit(stranger):
    messages = stranger.post(CHAT, json={"message": "hotel " * MAX_LENGTH}).json()
    assert answer_in(messages)["kind"] == "clarify"
    assert f"{MAX_LENGTH:,}" in text_of(messages)


def test_the_action_server_runs_actions_plain_and_deflated(client):
    assert {it["name"] for it in client.get("/actions").json()} == {intent.action for intent in Intent}
    body = json.dumps(action_call("action_greet")).encode()
    plain = client.post("/webhook", content=body).json()
    assert client.post("/webhook", content=zlib.compress(body), headers={"Content-Encoding": "deflate"}).json() == plain
    assert (plain["events"][0]["name"], answer_in(plain["responses"])["kind"]) == ("dialogue", "chat")


@pytest.mark.parametrize(
    ("call", "status"),
    [
        (action_call("action_dance"), 404),
        (action_call("action_greet", domain=None, domain_digest="other"), 449),
        (action_call("action_greet", tracker={"sender_id": "x", "slots": 1}), 400),
        (action_call("action_greet", tracker=[]), 400),
        (action_call(["action_greet"]), 400),
        ([], 400),
    ],
)
def test_the_action_servers_errors_are_rasa_sdks(client, call, status):
    reply = client.post("/webhook", json=call)
    assert (reply.status_code, "error" in reply.json()) == (status, True)
    assert status == 400 or reply.json()["action_name"] == call["next_action"]


def test_the_action_servers_limit_holds_after_inflating(client):
    large, deflated = b" " * (MAX_BODY_BYTES_BY_PATH["/webhook"] + 1), {"Content-Encoding": "deflate"}
    assert client.post("/webhook", content=large).status_code == 413
    assert client.post("/webhook", content=zlib.compress(large), headers=deflated).status_code == 413
    assert client.post("/webhook", content=b"not deflated", headers=deflated).status_code == 400
