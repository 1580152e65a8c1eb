"""Conversations, charts and teaching: through the API, and in a real browser."""

import sqlite3
import uuid
from contextlib import closing
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from bot.conversation_tests import read_tests
from bot.conversations import Conversation, Conversations
from bot.deletion import forget_older
from bot.tracker import answer_in, text_of
from gastgraph.accounts.roles import Role
from gastgraph.insights.conversations import Wanted, list_conversations
from gastgraph.lifecycle.gates.conversations import failed_conversations
from gastgraph.serving.direct_bot import outside_event_loop
from gastgraph.storage.databases import CONVERSATIONS, open_conversations
from kg_pipeline.record.engines import disposing
from tests.support.browser import PHONE, chromium, open_page
from tests.support.console import MARKUP, console_app, on_loopback, signed_in
from tests.support.demo import NOW
from tests.support.developing import action_call

CRASH = "Where can I crash tonight?"


@pytest.fixture(scope="module")
def app(demo, tmp_path_factory):
    with console_app(demo, tmp_path_factory.mktemp("talks") / "valley") as running:
        yield running


@pytest.fixture(scope="module")
def staff(app):
    return signed_in(app, "staff", *Role)


@pytest.fixture
def service(app, staff):
    """With no conversation and no lesson."""
    service = app.state.console.service
    forget_older(service.conversations.database, timedelta(seconds=-1))
    for listed in staff.get("lessons").json():
        staff.delete(f"lessons/{listed['name']}")
    return service


@pytest.fixture(scope="module")
def site(app):
    with on_loopback(app) as origin, chromium() as browser:
        yield origin, browser


@pytest.fixture
def page(app, site, service, request):
    link = app.state.console.accounts.issue_link("enter", "staff")
    with open_page(site[1], site[0] + link, **getattr(request, "param", {})) as opened:
        expect(opened.locator("h1")).to_have_text("Lumertal")
        yield opened


def talk(service, *texts):
    """A new guest. Each message's id is its text."""
    sender = uuid.uuid4().hex
    return sender, outside_event_loop(lambda: [service.reply(sender, it, message_id=it) for it in texts])[-1]


def listed(staff, **filters):
    return [it["text"] for it in staff.get("conversations", params=filters).json()["conversations"]]


def teach(staff, said=CRASH, **lesson):
    return staff.post(
        "lessons", json={"said": said, "language": "en", "way": "kind", "meant": "LodgingBusiness"} | lesson
    )


def confirm(staff, name):
    return staff.post(f"lessons/{name}/confirm", json={"seen": staff.get(f"lessons/{name}").json()["seen"]})


def visit(page, title):
    page.evaluate("name => location.assign(`#/${name}`)", title.lower())
    expect(page.locator("h1")).to_have_text(title)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def test_each_filter_finds_its_conversations(service, staff):
    talk(service, "Hello", "Hotels in Lumach")
    talk(service, "Ich suche ein Café in Grünbichl")
    talk(service, "museums", "What is the capital of Peru?")
    talk(service, "Hotels with a helipad")
    service.conversations.mark(talk(service, "castles")[0], "castles", "unhelpful")
    sender, _ = talk(service, "cinemas")
    service.office.handovers.open(sender, "key", "en", timedelta(minutes=5))
    service.reply(sender, "Ring me on +43 664 1234567")
    assert len(listed(staff, day=NOW.date().isoformat())) == 6
    assert listed(staff, day="2026-01-01") == []
    assert listed(staff, limit=2, offset=4) == ["Ich suche ein Café in Grünbichl", "Hotels in Lumach"]
    assert listed(staff, language="de") == listed(staff, q="GRUENBICHL suche") == ["Ich suche ein Café in Grünbichl"]
    assert listed(staff, flag="unanswered") == ["What is the capital of Peru?"]
    assert listed(staff, flag="unapplied") == ["Hotels with a helipad"]
    assert listed(staff, flag="unhelpful") == ["castles"]
    assert listed(staff, flag=["unhelpful", "unanswered"]) == listed(staff, q="%") == []
    [handed] = staff.get("conversations", params={"flag": "handed_over"}).json()["conversations"]
    transcript = staff.get(f"conversations/turns/{handed['turn']}")
    assert [it["text"] for it in transcript.json()["entries"]] == ["cinemas", "Ring me on +•• ••• •••••••"]
    assert sender not in transcript.text + staff.get("conversations").text
    service.erase(sender)
    assert staff.get(f"conversations/turns/{handed['turn']}").status_code == 404
    assert listed(staff, q="cinemas") == []


def test_a_topic_counts_once_in_all_languages(service, staff):
    talk(service, "Hotels with a sauna in Lumach", "hotels in Tannsee")
    talk(service, "Ich suche Hotels in Lumach mit Sauna")
    talk(service, "Hello", "cinemas in Tannsee")
    talk(service, "Gibt es Kinos in Tannsee?")
    usage = staff.get("conversations/usage").json()
    assert [(it["label"], it["conversations"]) for it in usage["topics"]] == [("Cinemas", 2), ("Hotels", 2)]
    assert [(it["label"], it["conversations"]) for it in usage["wishes"]] == [("Cinemas in Tannsee", 2)]
    assert usage["days"][-1] == {"day": NOW.date().isoformat(), "conversations": 4, "answered": 3, "unanswered": 2}
    rows = staff.post("questions", json={"question": "What do guests ask most?"}).json()["answer"]["table"]["rows"]
    assert [row[1] for row in rows] == [2, 2, 1]


def test_turns_that_an_earlier_version_stored_are_listed(service, tmp_path):
    _, events = service.assistant.respond(Conversation("old"), "What is the capital of Peru?", {})
    with disposing(open_conversations(tmp_path)) as database:
        Conversations(database).save(Conversation("old"), events)
    with closing(sqlite3.connect(tmp_path / CONVERSATIONS.file)) as db:
        db.executescript(
            "ALTER TABLE turns DROP summary; ALTER TABLE turns DROP mark;"
            "UPDATE alembic_version SET version_num = '0002'"
        )
    with disposing(open_conversations(tmp_path)) as database:
        assert [list_conversations(database, Wanted(flags=["unanswered"]), 9, 0).total for _ in "12"] == [1, 1]
        assert Conversations(database).load("old", 1).events[1:] == events[1:]


def test_a_lesson_serves_only_once_confirmed_and_is_then_a_test_that_needs_it(service, staff):
    def faults():
        tests = [it for it in read_tests(folder / "conversations") if it[0].name.startswith("lesson-")]
        return len(tests), len(list(failed_conversations(tests, service.assistant.release, service.destination, NOW)))

    folder = service.destination.folder
    talk(service, CRASH)
    teach(staff, way="wording", meant="museums")
    name = teach(staff, f"{CRASH} anna@example.com +•• ••• •••••••").json()["name"]
    assert [it["name"] for it in staff.get("lessons").json()] == [name]
    assert (answer_in(talk(service, CRASH)[1])["kind"], service.inbox.count()) == ("unknown", 1)
    assert staff.post(f"lessons/{name}/confirm", json={"seen": "another"}).json()["message"] == "reply_changed"
    assert confirm(staff, name).status_code == 204
    assert (answer_in(talk(service, CRASH)[1])["understood"], service.inbox.count()) == ("places to stay", 0)
    by_rasa = service.assistant.answer_call(action_call("action_off_topic", CRASH, "off_topic"))
    assert answer_in(by_rasa.responses)["understood"] == "places to stay"
    file = folder / f"lessons/{name}.yml"
    assert (
        file.read_text() == f"language: en\nsaid: {CRASH}\nway: kind\nmeant: places to stay tonight\nconfirmed: true\n"
    )
    assert "crash" not in staff.get("audit").text
    assert faults() == (1, 0)
    file.write_text(file.read_text().replace("places to stay", "museums"))
    assert faults() == (1, 1)
    assert staff.delete(f"lessons/{name}").status_code == 204
    assert (faults(), file.exists(), service.inbox.count()) == ((0, 0), False, 1)


@pytest.mark.parametrize(
    ("lesson", "problem"),
    [
        ({"meant": "Spaceport"}, "no_such_kind"),
        ({"language": "xx"}, "language"),
        ({"said": "anna@example.com"}, "no_words"),
        ({"way": "wording", "meant": "hotels, ring +43 664 1234567"}, "contact"),
        ({"way": "synonym", "words": "rash", "meant": "stay"}, "not_in_message"),
    ],
)
def test_a_faulty_lesson_is_refused_and_leaves_nothing(service, staff, lesson, problem):
    assert (teach(staff, **lesson).json()["message"], staff.get("lessons").json()) == (problem, [])


def test_a_taught_wish_leaves_the_overview_until_its_lesson_is_taken_back(service, staff):
    def wishes():
        return sorted(it["label"] for it in staff.get("conversations/usage").json()["wishes"])

    talk(service, "Hotels for my pooch")
    talk(service, "Hotels with a helipad")
    name = teach(staff, "Hotels for my pooch", way="condition", words="pooch", meant="pets").json()["name"]
    assert wishes() == ["helipad", "pooch"]
    assert (confirm(staff, name).status_code, wishes()) == (204, ["helipad"])
    staff.delete(f"lessons/{name}")
    assert wishes() == ["helipad", "pooch"]


def test_the_audit_trail_shows_no_address_of_a_kind_or_a_series(service, staff, page):
    made = "6. create Walk, type=https://schema.org/Event, series=urn:gastgraph:created:60-a (staff)"
    entry = {"id": 1, "at": NOW.isoformat(), "user": "staff", "action": "create thing", "detail": made}
    page.route("**/audit?*", lambda route: route.fulfill(json=[entry]))
    visit(page, "Audit trail")
    expect(page.get_by_text("Walk, Kind: Event (staff)")).to_be_visible()


def test_neither_an_emergency_nor_a_failing_wording_can_be_confirmed(service, staff):
    for said, meant, problem in (
        ("My friend is not breathing", "bars", "emergency"),
        (CRASH, "somewhere to doss", "still_wrong"),
    ):
        assert (
            confirm(staff, teach(staff, said, way="wording", meant=meant).json()["name"]).json()["message"] == problem
        )


def test_from_todays_conversations_to_a_lesson_and_back(service, page):
    talk(service, "Hotels in Lumach")
    talk(service, f"Hello {MARKUP}", CRASH)
    visit(page, "Conversations")
    press(page, "Today")
    expect(page.get_by_role("heading", name="2 conversations")).to_be_visible()
    page.get_by_label("Words in a message").fill("crash")
    page.get_by_label("Unanswered").check()
    expect(page.get_by_role("heading", name="1 conversation")).to_be_visible()
    page.get_by_role("link", name=CRASH).click()
    expect(page.locator(".asked")).to_have_text([f"Hello {MARKUP}", CRASH])
    press(page, "Teach this")
    page.get_by_label("Ask it this way").fill("somewhere to doss")
    page.keyboard.press("Enter")
    expect(page.get_by_text("does not understand this yet")).to_be_visible()
    expect(page.get_by_role("button", name="The new reply is right")).to_have_count(0)
    press(page, "Change the lesson")
    page.get_by_label("A kind of place").check()
    page.get_by_label("The guest is looking for").select_option(label="places to stay")
    press(page, "Try it")
    expect(page.locator(".replied").first).to_contain_text("38 places to stay")
    page.get_by_label("Try another message").fill("Any place to crash in Lumach?")
    page.keyboard.press("Enter")
    expect(page.locator(".replied").last).to_contain_text("places to stay in Lumach")
    press(page, "That is not meant")
    expect(page.get_by_text("Not for “Any place to crash in Lumach?”")).to_be_visible()
    page.get_by_label("Try another message").fill("My friend is not breathing")
    page.keyboard.press("Enter")
    expect(page.get_by_text("no lesson can change that")).to_be_visible()
    press(page, "The new reply is right")
    expect(page.get_by_text("In use")).to_be_visible()
    page.get_by_label("Try another message").fill("Any place to crash in Lumach?")
    page.keyboard.press("Enter")
    expect(page.get_by_text("The lesson does not apply")).to_be_visible()
    assert "38 places to stay" in text_of(talk(service, CRASH)[1])
    press(page, "Take back")
    press(page, "Cancel")
    assert "38 places to stay" in text_of(talk(service, CRASH)[1])
    press(page, "Take back")
    expect(page.get_by_role("dialog")).to_contain_text(CRASH)
    press(page, "Take back")
    expect(page.get_by_text("No lessons yet")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("has been taken back or replaced")).to_be_visible()
    assert answer_in(talk(service, CRASH)[1])["kind"] == "unknown"


def test_one_answer_holds_several_wordings(service, staff, page):
    said, other = "Where do I recycle glass bottles?", "What do I do with my empties?"
    name = teach(staff, said, way="answer", meant="At the bottle bank.").json()["name"]
    confirm(staff, name)
    visit(page, "Lessons")
    page.get_by_role("link", name=said).click()
    page.get_by_label("Try another message").fill(other)
    page.keyboard.press("Enter")
    press(page, "Teach this too")
    expect(page.get_by_text(f"Also for “{other}”")).to_be_visible()
    assert (text_of(talk(service, other)[1]), len(staff.get("lessons").json())) == ("At the bottle bank.", 1)
    for text, problem in ((other, "taught_already"), ("My friend is not breathing", "emergency")):
        assert staff.post(f"lessons/{name}/wordings", json={"said": text}).json()["message"] == problem
    press(page, "Remove")
    expect(page.get_by_text(f"Also for “{other}”")).to_have_count(0)
    assert "bottle bank" not in text_of(talk(service, other)[1])
    staff.post(f"lessons/{name}/wordings", json={"said": other})
    confirm(staff, teach(staff, said, way="answer", meant="At the yard.").json()["name"])
    assert text_of(talk(service, other)[1]) == "At the yard."
    visit(page, "Audit trail")
    expect(page.get_by_role("cell", name=said).first).to_be_visible()


def test_the_language_follows_a_typed_message(service, page):
    visit(page, "Lessons")
    press(page, "Teach a message")
    page.get_by_label("The guest's message").fill("Wo kann ich heute Abend etwas essen?")
    page.get_by_label("A kind of place").check()
    expect(page.get_by_label("Its language")).to_have_value("de")
    expect(page.get_by_label("The guest is looking for")).to_contain_text("Museum")
    expect(page.get_by_label("The guest is looking for")).not_to_contain_text("Museen")


def test_a_waiting_message_is_answered_by_keyboard(service, page):
    talk(service, said := "Where do I recycle glass bottles?")
    visit(page, "Messages")
    page.keyboard.press("y")
    page.get_by_label("Another wording").focus()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Tab")
    page.keyboard.type(f"At the bottle bank {MARKUP}")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="The new reply is right").press("Enter")
    expect(page.get_by_text("In use")).to_be_visible()
    assert text_of(talk(service, said)[1]) == f"At the bottle bank {MARKUP}"
    visit(page, "Messages")
    expect(page.get_by_text("No message waits")).to_be_visible()


@pytest.mark.parametrize("page", [PHONE], indirect=True)
def test_charts_lead_to_a_wish_that_is_taught_on_a_phone(service, page):
    def fits():
        return page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    talk(service, "Hotels where my pooch is welcome")
    talk(service, "What is the capital of Peru?")
    page.reload()
    expect(page.get_by_text("Questions answered: 1 of 2")).to_be_visible()
    assert fits()
    page.get_by_role("link", name="“pooch”").click()
    expect(page.get_by_text("Not applied: pooch")).to_be_visible()
    assert fits()
    press(page, "Teach this")
    page.get_by_label("A condition").check()
    page.get_by_label("They ask for").select_option(label="pets")
    page.get_by_label("These words").fill("puppy")
    press(page, "Try it")
    expect(page.get_by_role("alert")).to_contain_text("not in the message")
    page.get_by_label("These words").fill("pooch")
    press(page, "Try it")
    expect(page.locator(".replied").first).to_contain_text("where pets are welcome")
    assert fits()
    page.evaluate("location.assign('#/conversations?turn=999999')")
    expect(page.get_by_text("has expired or was erased")).to_be_visible()
