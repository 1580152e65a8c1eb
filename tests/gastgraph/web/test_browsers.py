import pytest
from fastapi.testclient import TestClient
from pydantic import ValidationError

from gastgraph.settings.server import ServerSettings
from tests.support.developing import CHAT
from tests.support.web import app_with, client_at

LISTED, FOREIGN = "https://valley.example", "https://other.example"
VOICE = "/webhooks/voice/webhook"
ALLOWED = "access-control-allow-origin"
BODY = '{"message": "/greet"}'


@pytest.fixture
def app(service, monkeypatch):
    return app_with(service, monkeypatch, "allowed_origins: https://Valley.example/\nrate_limits: {address: 3/hour}")


def preflight(app, path, origin):
    asked = {
        "Origin": origin,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
    }
    return TestClient(app).options(path, headers=asked)


@pytest.mark.parametrize("path", [CHAT, VOICE])
def test_only_a_listed_site_passes_the_preflight(app, service, monkeypatch, path):
    passed = preflight(app, path, LISTED)
    assert (passed.status_code, passed.headers[ALLOWED]) == (200, LISTED)
    assert "access-control-allow-credentials" not in passed.headers
    for origin in (FOREIGN, "null", "http://valley.example", f"{LISTED}.other.example"):
        refused = preflight(app, path, origin)
        assert (refused.status_code, ALLOWED in refused.headers) == (403, False)
    assert ALLOWED not in preflight(app_with(service, monkeypatch, "allowed_origins: []"), path, LISTED).headers


@pytest.mark.parametrize("path", ["/status", "/metrics", "/model/parse", "/webhook", "/openapi.json"])
def test_a_listed_site_reaches_only_the_guests_routes(app, path):
    reply = TestClient(app).get(path, params={"token": app.state.token}, headers={"Origin": LISTED})
    assert ALLOWED not in {*reply.headers, *preflight(app, path, LISTED).headers}


def test_a_listed_site_can_read_refusals_and_faults(app, service, monkeypatch):
    client = client_at(app, "203.0.113.5", origin=LISTED)
    monkeypatch.setattr(service, "reply_async", lambda *_: 1 / 0)
    replies = [client.post(CHAT, json={"message": text}) for text in (None, "x" * 70_000, "hello", "hello")]
    assert [reply.json()["code"] for reply in replies] == [400, 413, 500, 429]
    assert {reply.headers[ALLOWED] for reply in replies} == {LISTED}
    assert "Retry-After" in replies[-1].headers["access-control-expose-headers"]


@pytest.mark.parametrize("path", [CHAT, VOICE])
@pytest.mark.parametrize("fetch", [{}, {"Sec-Fetch-Site": "cross-site"}, {"Sec-Fetch-Site": "same-site"}])
def test_a_foreign_site_cannot_post_without_a_preflight(app, path, fetch):
    for kind in (None, "text/plain", "text/plain;application/json", "multipart/form-data; boundary=x"):
        for origin in (FOREIGN, "null"):
            headers = {"Origin": origin, **fetch, **({"Content-Type": kind} if kind else {})}
            assert TestClient(app).post(path, content=BODY, headers=headers).status_code == 403


@pytest.mark.parametrize("fetch", [{}, {"Sec-Fetch-Site": "same-origin"}])
def test_the_own_page_may_post_behind_a_proxy_that_rewrites_the_host(app, fetch):
    headers = {"Origin": "https://chat.valley.example", "Content-Type": "application/json", **fetch}
    assert TestClient(app).post(CHAT, content=BODY, headers=headers).status_code == 200


def test_any_site_may_frame_the_chat_page_unless_some_are_listed(app, service, monkeypatch):
    page = TestClient(app).get("/").headers
    assert "x-frame-options" not in page
    assert page["content-security-policy"].startswith("default-src 'self'; media-src 'self' blob: data:;")
    assert "frame-ancestors" not in page["content-security-policy"]
    assert "microphone=(self)" in page["permissions-policy"]
    listed = TestClient(app_with(service, monkeypatch, f"embedding_sites: {LISTED}")).get("/").headers
    assert listed["content-security-policy"].endswith(f"; frame-ancestors 'self' {LISTED}")


def test_origins_are_spelled_as_browsers_send_them():
    written = "HTTPS://Valley.example:443/, http://localhost:8080 https://süd.example http://[::1]:80"
    sent = (LISTED, "http://localhost:8080", "https://xn--sd-xka.example", "http://[::1]")
    assert ServerSettings(allowed_origins=written).allowed_origins == sent


@pytest.mark.parametrize("origin", ["*", "https://*.valley.example", "valley.example", f"{LISTED}/chat", f"{LISTED};x"])
def test_what_no_browser_would_send_is_refused(origin):
    with pytest.raises(ValidationError, match="such as https://"):
        ServerSettings(embedding_sites=origin)
