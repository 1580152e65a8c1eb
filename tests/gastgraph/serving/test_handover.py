import sqlite3
import uuid
from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import pytest
from fastapi.testclient import TestClient
from pydantic import ValidationError
from sqlalchemy import func, select, update

from actions.answer import Answer
from bot import database as tables
from bot.conversations import Conversation, Conversations
from bot.deletion import forget_older
from bot.domain import FALLBACK
from bot.handovers import Handovers
from bot.tracker import answer_in, reply_parts, text_of
from bot.voice.script import scripts_of
from gastgraph.accounts.roles import Role
from gastgraph.serving.handover import webhook
from gastgraph.serving.handover.office import Office
from gastgraph.settings.handover import HandoverOptions
from gastgraph.settings.server import RateLimits
from gastgraph.storage.databases import CONVERSATIONS, open_conversations
from gastgraph.storage.record_moving import export_record
from gastgraph.web.app import create_app
from gastgraph.web.rates import Rates
from kg_pipeline.record.engines import disposing
from tests.support.console import signed_in
from tests.support.developing import copy_of
from tests.support.handover import A_PERSON, Visitor, answer_as, emergency, let_pass, office_app, receiver
from tests.support.waiting import wait_until
from tests.support.web import client_at

CONTACT = "+43 664 7654321"


@pytest.fixture(scope="module")
def valley(demo, tmp_path_factory):
    return copy_of(demo, tmp_path_factory.mktemp("handover") / "valley")


@pytest.fixture(scope="module")
def app(valley):
    with office_app(valley, hours="Mo-Fr 09:00-17:00") as running:
        yield running


@pytest.fixture(scope="module")
def staff(app):
    return signed_in(app, "desk", Role.OPERATOR)


@pytest.fixture
def guest(app):
    return Visitor(app)


def path_of(staff):
    """Of the conversation that changed last."""
    return f"handovers/{staff.get('handovers').json()['handovers'][0]['id']}"


def told(staff, path):
    return [(entry["author"], entry["text"]) for entry in staff.get(path).json()["transcript"]]


def stored(state):
    return b"".join(file.read_bytes() for file in state.glob("*.sqlite*"))


def test_it_is_off_by_default_and_in_a_view(service, app):
    guest = Visitor(create_app(service))
    assert "can_pass_on" not in answer_in(guest.say(A_PERSON))
    assert guest.call("open").status_code == 404
    own = app.state.console.service
    assert not Office(replace(own.destination, view="beds"), own.office.handovers, own.conversations, None).is_enabled


def test_only_what_needs_a_person_carries_the_offer(guest, monkeypatch):
    answer_as(monkeypatch, "filthy", Answer("handover", "Please tell the office."))
    assert answer_in(guest.say(A_PERSON))["can_pass_on"]
    parts = [answer_in(part) for part in reply_parts(guest.say("hotels in Lumach that are not filthy"))]
    assert [(it["kind"], "can_pass_on" in it) for it in parts] == [("results", False), ("handover", True)]
    guest.sender = "+436641234567"
    assert "can_pass_on" not in answer_in(guest.say(A_PERSON))
    assert guest.call("open").status_code == 400


def test_staff_answer_and_the_bot_is_quiet_until_they_hand_back(guest, staff):
    guest.say("places to stay")
    guest.say("/more")
    assert guest.pass_on()["state"] == "waiting"
    path = path_of(staff)
    assert guest.say(f"Any hotels? I am on {CONTACT}") == [
        {"recipient_id": guest.sender, "custom": {"passed_on": True}}
    ]
    staff.post(f"{path}/messages", json={"text": "Ring us on +43 000 555 100."})
    news = guest.news()
    assert (news["state"], [it["text"] for it in news["messages"]]) == ("talking", ["Ring us on +43 000 555 100."])
    assert guest.news(after=news["messages"][0]["id"])["messages"] == []
    assert not text_of(guest.say("hotels in Kastlach"))
    staff.post(f"{path}/close")
    assert guest.news()["state"] == "closed"
    assert answer_in(guest.say("does the first one allow dogs?"))["kind"] in ("facts", "unknown")
    assert staff.post(f"{path}/messages", json={"text": "One more thing"}).status_code == 409
    assert [entry for entry in told(staff, path) if entry[0] != "bot"] == [
        ("guest", "places to stay"),
        ("guest", "Show more"),
        ("guest", A_PERSON),
        ("guest", "Any hotels? I am on +•• ••• •••••••"),
        ("staff", "Ring us on +43 000 555 100."),
        ("guest", "hotels in Kastlach"),
    ]
    assert guest.pass_on()["state"] == "waiting"


def test_an_emergency_is_answered_all_the_same_and_staff_see_it(guest, staff, monkeypatch):
    answer_as(monkeypatch, "zzz", emergency())
    guest.pass_on()
    assert [answer_in(part)["kind"] for part in reply_parts(guest.say("hotels in Lumach zzz"))] == ["emergency"]
    author, text = told(staff, path_of(staff))[-1]
    assert (author, text.startswith("Call 112 now.")) == ("bot", True)


def test_a_quiet_bot_runs_no_action_of_a_developer_and_speaks_no_word(app, guest, monkeypatch):
    assistant, run = app.state.console.service.assistant, []
    guest.pass_on()
    usual = assistant._run
    monkeypatch.setitem(assistant.additions.actions, assistant.additions.policy["greet"], None)
    monkeypatch.setattr(assistant, "_run", lambda action, tracker: run.append(action) or usual(action, tracker))
    messages = guest.say("/greet")
    assert run == [FALLBACK]
    assert scripts_of(assistant.knowledge, None)["en"].of_reply(messages) == ""


def test_a_message_that_is_sent_again_reaches_staff_once_and_an_overlong_one_is_refused(guest, staff):
    guest.pass_on()
    for _ in range(2):
        guest.say("Hello?\0", message_id="1")
    assert answer_in(guest.say("hotels " * 150))["kind"] == "clarify"
    assert told(staff, path_of(staff)).count(("guest", "Hello?")) == 1


def test_the_sender_alone_reads_nothing_and_no_other_record_holds_the_exchange(app, valley, guest, staff):
    guest.pass_on()
    guest.say("my zither is missing")
    path = path_of(staff)
    staff.post(f"{path}/messages", json={"text": "Your zither is here."})
    other = Visitor(app)
    other.sender = guest.sender
    calls = {"open": {}, "news": {}, "leave": {}, "contact": {"contact": None}}
    assert {other.call(route, **values).status_code for route, values in calls.items()} == {404}
    assert guest.news()["state"] == "talking"
    developer = TestClient(app, headers={"Authorization": f"Bearer {app.state.token}"})
    elsewhere = [developer.get(f"/conversations/{guest.sender}/tracker"), staff.get("inbox"), staff.get("audit")]
    assert [reply.url for reply in elsewhere if "zither" in reply.raise_for_status().text] == []
    assert guest.sender not in staff.get(path).text + staff.get("handovers").text
    assert "desk" not in guest.call("news").text
    assert guest.key.encode() not in stored(valley.state)
    assert Visitor(app).call("open").status_code == 404


def test_with_no_answer_in_time_the_bot_goes_on_and_a_late_answer_takes_over(guest, staff, monkeypatch):
    guest.pass_on()
    let_pass(monkeypatch, minutes=4)
    guest.say("Anyone?")
    assert guest.news()["state"] == "waiting"
    let_pass(monkeypatch, minutes=6)
    assert guest.news()["state"] == "missed"
    assert answer_in(guest.say("hotels in Lumach"))["kind"] == "results"
    staff.post(f"{path_of(staff)}/messages", json={"text": "Here now."})
    let_pass(monkeypatch, minutes=60)
    assert guest.news()["state"] == "talking"
    assert not text_of(guest.say("Still there?"))
    let_pass(monkeypatch, minutes=66)
    assert guest.news()["state"] == "missed"
    monkeypatch.undo()
    staff.post(f"{path_of(staff)}/close")


def test_outside_the_hours_the_guest_hears_when_the_office_opens(valley):
    with office_app(valley, hours="Mo,Th 08:30-12:00") as app:
        guest = Visitor(app)
        news = guest.pass_on()
        assert (news["state"], news["opens"]) == ("away", "2026-03-05T08:30")
        assert answer_in(guest.say("hotels in Lumach"))["kind"] == "results"


def test_a_contact_needs_consent_outlasts_leaving_and_can_be_withdrawn(valley, guest, staff):
    guest.pass_on()
    path, contact = path_of(staff), f"{uuid.uuid4().hex}@example.org"
    for consent in ({}, {"consent": False}, {"consent": "yes"}):
        assert guest.call("contact", contact=contact, **consent).status_code == 400
    assert contact.encode() not in stored(valley.state)
    assert guest.call("contact", contact=contact, consent=True).json()["has_contact"]
    assert guest.call("leave").json()["state"] == "left"
    assert (path_of(staff), staff.get(path).json()["contact"]) == (path, contact)
    assert not guest.call("contact", contact=None).json()["has_contact"]
    assert (staff.get(path).json()["contact"], staff.get(path).json()["consented"]) == (None, None)
    assert f"handovers/{staff.get('handovers?done=true').json()['handovers'][0]['id']}" == path


@pytest.mark.parametrize("how", ["erased", "expired"])
def test_the_exchange_and_the_contact_go_with_the_conversation(app, valley, guest, staff, how):
    secret, service, other = (
        uuid.uuid4().hex.translate(str.maketrans("0123456789", "ghijklmnop")),
        app.state.console.service,
        Visitor(app),
    )
    other.pass_on()
    guest.pass_on()
    guest.say(f"I lost {secret}")
    guest.call("contact", contact=f"{secret}@example.org", consent=True)
    staff.post(f"{(path := path_of(staff))}/messages", json={"text": f"We have {secret}"})
    service.forget_old()
    assert len(guest.news()["messages"]) == 1
    if how == "erased":
        assert service.erase(guest.sender) == 2
    else:
        with disposing(open_conversations(valley.state)) as database, database.begin() as db:
            own = update(tables.conversations).where(tables.conversations.c.sender == guest.sender)
            db.execute(own.values(updated=tables.utc_now() - timedelta(days=31)))
        service.forget_old()
    assert (guest.call("news").status_code, staff.get(path).status_code) == (404, 404)
    assert secret.encode() not in stored(valley.state)
    assert other.news()["state"] == "waiting"


def test_a_restart_and_a_backups_copy_keep_the_exchange(valley, guest, staff, tmp_path):
    guest.pass_on()
    staff.post(f"{path_of(staff)}/messages", json={"text": "One moment."})
    with office_app(valley) as restarted:
        guest.client = TestClient(restarted)
        assert not text_of(guest.say("hotels in Lumach"))
        assert guest.news()["messages"][0]["text"] == "One moment."
    export_record(valley.state, tmp_path)
    with disposing(open_conversations(tmp_path)) as copy:
        assert [it.text for it in Handovers(copy).messages(guest.sender)] == ["One moment.", "hotels in Lumach"]
        forget_older(copy, timedelta(days=-1))  # other tests have written ahead of the clock
        with copy.connect() as db:
            assert [db.scalar(select(func.count()).select_from(it)) for it in tables.tables.sorted_tables] == [0] * 5


def test_a_database_of_the_first_format_gains_the_tables_and_keeps_its_rows(tmp_path):
    sender = uuid.uuid4().hex
    with disposing(open_conversations(tmp_path)) as database:
        Conversations(database).save(Conversation(sender, {"town": "Au"}), [{"text": "Hello"}])
    with closing(sqlite3.connect(tmp_path / CONVERSATIONS.file)) as db:
        db.executescript(
            "ALTER TABLE turns DROP summary; ALTER TABLE turns DROP mark;"
            "DROP TABLE handovers; DROP TABLE handover_messages; UPDATE alembic_version SET version_num = '0001'"
        )
    with disposing(open_conversations(tmp_path)) as database:
        assert Conversations(database).load(sender, 1) == Conversation(sender, {"town": "Au"}, [{"text": "Hello"}])
        assert Handovers(database).open(sender, "key", "en", None)[0].state == "away"


def test_one_address_can_call_the_office_only_so_often(app, monkeypatch):
    monkeypatch.setitem(app.state._state, "rates", Rates(RateLimits(handovers="2/hour")))
    guests = [Visitor(client_at(app, "203.0.113.5")) for _ in range(3)]
    assert [guest.pass_on().get("code") for guest in guests] == [None, None, 429]
    assert guests[0].call("contact", contact=CONTACT, consent=True).status_code == 429
    assert guests[0].call("contact", contact=None).status_code == 200


@pytest.mark.parametrize("details", [False, True])
def test_the_webhook_holds_a_guests_words_only_on_request_and_delays_nobody(valley, monkeypatch, details):
    monkeypatch.setenv("HOOK_KEY", "a/b")
    with receiver() as hook, office_app(valley, webhook=hook.url + "/${HOOK_KEY}", webhook_details=details) as app:
        guest = Visitor(app)
        hook.gate.clear()
        guest.pass_on()
        wait_until(lambda: hook.received)
        assert guest.call("open").json()["state"] == "waiting"
        assert guest.call("contact", contact=CONTACT, consent=True).status_code == 200
        assert len(hook.received) == 1  # the receiver has yet to answer the first
        hook.gate.set()
        wait_until(lambda: len(hook.received) == 2)
    assert [(path, notice["event"]) for path, notice in hook.received] == [("/a%2Fb", "waiting"), ("/a%2Fb", "contact")]
    sent = str(hook.received)
    assert [it in sent for it in (A_PERSON, CONTACT, guest.sender, guest.key)] == [details, details, False, False]


def test_a_failing_webhook_is_tried_again_and_logged_without_its_address(monkeypatch, caplog):
    monkeypatch.setattr(webhook, "_FIRST_PAUSE_SECONDS", 0)
    with receiver() as hook:
        hook.statuses += [503, 204, 404]
        posting = webhook.Webhook(f"{hook.url}/secret")
        for number in (1, 2):
            posting.post({"id": number})
        wait_until(lambda: "conversation 2: it answered 404" in caplog.text)
        assert [notice["id"] for _, notice in hook.received] == [1, 1, 2]
    posting.post({"id": 3})
    webhook.Webhook("${UNSET_HOOK}").post({"id": 4})
    wait_until(lambda: "conversation 3: ConnectError" in caplog.text and "UNSET_HOOK is not set" in caplog.text)
    assert "secret" not in caplog.text


@pytest.mark.parametrize(
    ("options", "complaint"),
    [({"hours": "weekdays 9 to 5"}, "Mo-Fr 09:00-17:00"), ({"webhook": "hooks.example.org"}, "starts with http")],
)
def test_a_wrong_setting_says_how_to_write_it(options, complaint):
    with pytest.raises(ValidationError, match=complaint):
        HandoverOptions(**options)


def test_a_complaint_is_passed_on_and_a_real_emergency_breaks_the_quiet(guest, staff):
    assert answer_in(guest.say("I lost my passport"))["can_pass_on"]
    guest.call("open")
    assert not text_of(guest.say("The hotel you recommended was filthy. I want my money back."))
    assert answer_in(guest.say("I need an ambulance"))["link"]["url"].startswith("tel:")
    seen = staff.get(path_of(staff)).json()
    [alarm] = [it["text"] for it in seen["transcript"] if it["is_emergency"]]
    assert ("112" in alarm, "tel:" in alarm, seen["summary"]["has_emergency"]) == (True, False, True)
    staff.post(f"{path_of(staff)}/messages", json={"text": "Help is on its way."})
    assert not staff.get(path_of(staff)).json()["summary"]["has_emergency"]
