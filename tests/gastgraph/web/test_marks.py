"""Guests' marks under a reply."""

import uuid

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from gastgraph.insights.conversations import kept_turns
from gastgraph.web.app import create_app
from gastgraph.web.mark_routes import MARKS
from tests.support.browser import PHONE, chromium, open_page
from tests.support.console import on_loopback

MARK = "/webhooks/rest/mark"


@pytest.fixture(scope="module")
def app(service):
    return create_app(service)


def marks_of(service, sender):
    stored = service.conversations.stored_as(sender)
    return [it.mark for it in kept_turns(service.conversations.database) if it.sender == stored]


def test_a_guest_marks_only_their_own_turns_and_not_without_end(service, app, monkeypatch):
    def mark(sender, message_id, value="unhelpful"):
        return client.post(MARK, json={"sender": sender, "message_id": message_id, "mark": value}).status_code

    monkeypatch.setattr("gastgraph.web.allowances.monotonic", lambda: 0)
    client, own, other = TestClient(app), f"{uuid.uuid4().hex}@example.com", uuid.uuid4().hex
    for sender, message_id in ((own, "a"), (own, "b"), (other, "c")):
        service.reply(sender, "museums", message_id=message_id)
    assert [mark(own, "a"), mark(own, "c"), mark(other, "b"), mark(own, "b", "great")] == [200, 404, 404, 400]
    assert (marks_of(service, own), marks_of(service, other)) == (["unhelpful", None], [None])
    assert [mark(own, "a", None) for _ in range(MARKS.count - 1)][-2:] == [200, 429]
    assert (mark(other, "c"), marks_of(service, own)) == (200, [None, None])
    service.erase(other)
    assert mark(other, "c") == 404


def test_a_mark_is_given_changed_and_kept_and_a_failure_is_told(service, app):
    with on_loopback(app) as origin, chromium() as browser, open_page(browser, origin, **PHONE) as page:
        for replies, text in enumerate(("My friend is not breathing", "cinemas"), 1):
            page.locator("#message").fill(text)
            page.get_by_role("button", name="Send").click()
            expect(page.locator(".turn > :nth-child(2)")).to_have_count(replies)
        helpful, unhelpful = (page.get_by_role("button", name=it, exact=True) for it in ("Helpful", "Not helpful"))
        helpful.click()
        unhelpful.press("Enter")
        expect(unhelpful).to_have_attribute("aria-pressed", "true")
        page.reload()
        expect(unhelpful).to_have_attribute("aria-pressed", "true")
        page.route(f"**{MARK}", lambda route: route.abort())
        helpful.click()
        expect(page.get_by_text("could not be sent")).to_be_visible()
        expect(helpful).to_have_attribute("aria-pressed", "false")
        sender = page.evaluate("JSON.parse(sessionStorage['gastgraph.chat']).sender")
    assert marks_of(service, sender) == [None, "unhelpful"]
