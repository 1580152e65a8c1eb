"""Editing in real Chromium. Jobs stand still until `publish`, so that what waits can be seen."""

import re
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from gastgraph.accounts.roles import Role
from gastgraph.curating.served_facts import served_facts
from gastgraph.scheduling.jobs import Jobs
from gastgraph.web.console.app import console_invitation
from kg_pipeline.claims.notes import Status
from tests.support.browser import PHONE, chromium, open_page, wait_for_console_page
from tests.support.console import PASSWORD, console_app, on_loopback
from tests.support.demo import Guest

pytestmark = pytest.mark.long

WAITING = "waiting to be published"
JARGON = re.compile(r"shape|\bIRI\b|xsd:|urn:|`|--[a-z]|undefined|\[object", re.IGNORECASE)


class Site:
    def __init__(self, browser, origin, console, gate):
        self.browser, self.origin, self.console, self.gate = browser, origin, console, gate

    def open(self, **options):
        return open_page(
            self.browser, console_invitation(self.console.accounts, self.origin, "demo").split()[-1], **options
        )

    def guest(self, *messages):
        """The last answer of a conversation. Playwright's event loop holds this thread."""
        with ThreadPoolExecutor(1) as other:
            return list(other.map(Guest(self.console.service), messages))[-1]


@pytest.fixture(scope="module")
def site(demo, tmp_path_factory):
    expect.set_options(timeout=30_000)
    gate, take = threading.Event(), Jobs._take
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Jobs, "_take", lambda jobs, number: gate.wait() and take(jobs, number))
        folder = tmp_path_factory.mktemp("editing") / "valley"
        with console_app(demo, folder) as app, on_loopback(app) as origin, chromium() as browser:
            yield Site(browser, origin, app.state.console, gate)
        gate.set()


@pytest.fixture
def page(site):
    with site.open() as tab:
        expect(tab.get_by_role("navigation")).to_be_visible()
        yield tab


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def save(page, label="Save"):
    press(page, label)
    expect(page.get_by_role("dialog")).to_have_count(0)


def visit(page, address):
    page.evaluate("address => { location.hash = address }", f"/{address}")
    wait_for_console_page(page)


def show(page, name):
    visit(page, f"things?q={name}")
    page.get_by_role("cell").get_by_role("link", name=name).first.click()
    expect(page.locator("h1")).to_contain_text(name)


def row(page, title):
    return page.locator(".property").filter(has=page.locator("dt", has_text=re.compile(f"^{title}$")))


def publish(site, page):
    """All edits so far have been gathered into one job, which nobody had to ask for."""
    [job] = [job for job in site.console.jobs.latest(20) if job.state == "waiting"]
    expect(page.get_by_text("All published")).to_have_count(0)  # or it still speaks of the time before the edit
    site.gate.set()
    expect(page.get_by_text("All published")).to_be_visible(timeout=180_000)
    site.gate.clear()
    job = site.console.jobs.get(job.id)
    assert job.state == "done", job.problem or job.report
    assert "Train the NLU" not in [stage.label for stage in job.stages]
    return job


def test_edits_wait_in_sight_and_reach_guests_in_one_job(site, page):
    show(page, "Safran")
    press(page, "Edit Opening hours")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_have_text("Nothing has been changed.")
    press(page, "Add a closure")
    page.get_by_label("First day").fill("2027-01-17")
    page.get_by_label("Last day").fill("2027-01-04")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("A closure ends before it starts")
    page.get_by_label("First day").fill("2027-01-04")
    page.get_by_label("Last day").fill("2027-01-17")
    save(page)
    expect(row(page, "Opening hours").locator(".waiting")).to_contain_text("4 January 2027 to 17 January 2027: closed")

    press(page, "Edit Phone")
    page.get_by_role("textbox", name="Phone").fill("ring twice")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("Phone: Give one phone number")
    page.get_by_role("textbox", name="Phone").fill("+43 000 555 666")
    save(page)
    expect(row(page, "Phone")).to_contain_text(WAITING)
    press(page, "Edit Phone")
    expect(page.get_by_role("textbox", name="Phone")).to_have_value("+43 000 555 666")
    page.get_by_role("textbox", name="Phone").fill("+43 000 555 777")
    save(page)
    for typed in ("Safron House", "Saffron House"):
        if typed == "Safron House":
            page.get_by_label("Property to add").select_option("alternateName")
            page.locator("header .control").get_by_role("button").click()
        else:
            press(page, "Edit Alternate name")
        page.get_by_role("textbox", name="Alternate name").fill(typed)
        save(page)
        expect(row(page, "Alternate name").locator(".waiting")).to_have_text(typed + WAITING)

    press(page, "Add to FAQs")
    page.get_by_label("Question").fill("Is there a high chair for toddlers?")
    page.get_by_label("Answer").fill("We have three high chairs.")
    save(page)
    press(page, "Edit Is there a high chair for toddlers?")
    page.get_by_label("Answer").fill("We have four high chairs.")
    save(page)
    expect(row(page, "FAQs")).to_contain_text("four high chairs")

    show(page, "Hotel Post")
    press(page, "Edit Booking link")
    page.get_by_label("Address of the booking page").fill("no address")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("Give one web address")
    page.get_by_label("Address of the booking page").fill("book.example/post?house=1")
    save(page)
    expect(row(page, "Booking link")).to_contain_text("https://book.example/post?house=1" + WAITING)

    visit(page, "things?type=Museum&lacks=highlight")
    page.get_by_role("cell").get_by_role("link").first.click()
    press(page, "Make it a highlight")
    expect(row(page, "Highlight")).to_contain_text("Yes" + WAITING)

    show(page, "Haus Funkloch")
    press(page, "Edit Town")
    page.get_by_role("combobox", name="Town").fill("Atlantis")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("Nothing of this kind is called “Atlantis”")
    page.get_by_role("combobox", name="Town").fill("Tannsee")
    save(page)

    show(page, "Bambus")
    press(page, "Edit Opening hours")
    page.get_by_label("Closed for good").check()
    save(page)
    expect(row(page, "Opening hours").locator(".waiting")).to_contain_text("Closed for good")
    assert not JARGON.search(page.locator("main").inner_text())

    publish(site, page)
    expect(page.locator("main")).not_to_contain_text(WAITING)
    assert "closed" in site.guest("Is Safran open on 9 January 2027?")["text"]
    assert "555 777" in site.guest("phone number of Safran")["text"]
    assert "four high chairs" in site.guest("Is there a high chair for toddlers at Safran?")["text"]
    for question in ("When is Bambus open?", "phone number of Bambus", "Book a table at Bambus"):
        assert "has closed for good" in site.guest(question)["text"]
    assert "Bambus" not in site.guest("Chinese restaurants")["text"]
    address = site.guest("What is the address of Haus Funkloch?")["text"]
    assert "Tannsee" in address
    assert "Lumach" not in address
    desk = site.console.desk
    assert [of.text for of in served_facts(desk, desk.find("Safran"))["alternateName"]] == ["Saffron House"]
    booked = site.guest("Book Hotel Post from 10 to 12 March for 2 adults", "yes")
    assert booked["link"]["url"].startswith("https://book.example/post?house=1&arrival=2026-03-10")


def test_new_things_are_found_merged_and_repeated_before_they_are_published(site, page):
    for is_second in (False, True):
        visit(page, "create?type=Restaurant")
        page.get_by_role("textbox", name="Name", exact=True).fill("Zum Hirschen")
        if is_second:
            press(page, "Save")
            expect(page.get_by_role("alert")).to_contain_text("there already")
            page.get_by_label("It is none of these").check()
            page.get_by_role("textbox", name="Phone").fill("+43 000 555 888")
        else:
            page.locator("summary", has_text="Opening hours").click()
            page.get_by_role("group", name="Tuesday").get_by_role("button", name="Add times").click()
        press(page, "Save")
        expect(page.get_by_text("It is new, and waiting")).to_be_visible()
    page.keyboard.press("m")
    press(page, "Merge")
    expect(page.get_by_role("alert")).to_have_text("Choose the other thing first.")
    page.get_by_role("radio", name="Zum Hirschen").check()
    expect(page.locator(".comparison")).to_contain_text("Tue 09:00–17:00")
    expect(page.locator(".comparison tbody tr").first).to_contain_text("the office")
    save(page, "Merge")
    expect(page.get_by_text("Its merge with another thing is waiting")).to_be_visible()

    visit(page, "create?type=MusicEvent")
    page.get_by_role("textbox", name="Name", exact=True).fill("Zither Evening")
    page.get_by_label("Start: day").fill("2026-03-20")
    page.get_by_label("Start: time").fill("19:30")
    page.get_by_label("How often").select_option("week")
    page.get_by_label("Last day").fill("2026-03-21")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("would not take place again")
    page.get_by_label("Last day").fill("2026-03-27")
    press(page, "Save")
    expect(row(page, "Start")).to_contain_text("20 March 2026, 19:30")
    press(page, "Repeat …")
    page.get_by_label("Last day").fill("2026-04-03")
    save(page, "Add the dates")
    press(page, "Edit Name")
    page.get_by_role("textbox", name="Name", exact=True).fill("Zither Night")
    page.get_by_label("Also for its 2 other dates").check()
    save(page)
    press(page, "Edit Start")
    page.get_by_label("End: day").fill("2026-03-19")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("ends before it starts")
    page.get_by_label("End: day").fill("")
    page.get_by_label("Start: time").fill("20:15")
    page.get_by_label("Also for its 2 other dates").check()
    save(page)
    press(page, "Edit Start")
    expect(page.get_by_role("dialog")).to_be_visible()
    visit(page, "sources")
    expect(page.get_by_role("dialog")).to_have_count(0)

    publish(site, page)
    desk = site.console.desk
    values = [of for iri in desk.ledger.called("Zither Night") for of in desk.ledger.values(iri)]
    starts = [of.term for of in values if "start" in of.path[0] and of.status is Status.SERVED]
    assert sorted(term[6:26] for term in starts) == [
        "03-20T20:15:00+01:00",
        "03-27T20:15:00+01:00",
        "04-03T20:15:00+02:00",
    ]
    assert len(desk.ledger.called("Zum Hirschen")) == 1
    assert "555 888" in site.guest("phone number of Zum Hirschen")["text"]

    show(page, "Zum Hirschen")
    page.keyboard.press("s")
    expect(page.get_by_role("dialog")).to_be_visible()
    for key in ("Space", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_text("Its split is waiting")).to_be_visible()


def test_an_edit_goes_back_with_its_release_and_can_be_made_again(site, page):
    for name, phone in (("Haus Funkloch", "555 333"), ("Hotel Alpenrose", "555 444")):
        show(page, name)
        press(page, "Edit Phone")
        page.get_by_role("textbox", name="Phone").fill(f"+43 000 {phone}")
        save(page)
    publish(site, page)
    visit(page, "releases")
    page.get_by_role("button", name="Roll back to this").first.click()
    edits = page.get_by_role("dialog").get_by_role("listitem")
    expect(edits.filter(has_text="555 444").get_by_label("Take back")).to_be_checked()
    edits.filter(has_text="555 333").get_by_label("Take back").uncheck()
    press(page, "Roll back to this")
    site.gate.set()
    expect(page.get_by_role("dialog", name="Switch to release")).to_contain_text(
        "done demo", timeout=180_000, use_inner_text=True
    )
    visit(page, "decisions")
    while any(job.state in ("waiting", "running") for job in site.console.jobs.latest(2)):
        page.wait_for_timeout(100)
    site.gate.clear()
    site.console.service.take_up_new_release()
    assert "555 333" in site.guest("phone number of Haus Funkloch")["text"]
    assert "555 444" not in site.guest("phone number of Hotel Alpenrose")["text"]
    page.get_by_role("button", name="Do it again").first.click()
    expect(page.get_by_text(WAITING)).to_be_visible()


def test_a_position_is_set_on_a_map_that_contacts_nobody_unasked(site):
    with site.open(**PHONE) as page:
        asked, tiles = [], {"tiles": "tiles/{z}/{x}/{y}.png", "host": "tiles.example", "credit": "Us", "max_zoom": 19}
        page.route("**/page.json", lambda route: route.fulfill(json={"map": tiles}))
        page.route("**/tiles/**", lambda route: asked.append(route.abort()))
        expect(page.locator("h1")).to_be_visible()
        show(page, "Safran")
        press(page, "Edit Position")
        expect(page.locator(".position-dot").first).to_be_attached()
        before = page.get_by_label("Latitude").input_value()
        page.get_by_label("Longitude").fill("")
        press(page, "Save")
        expect(page.get_by_role("alert")).to_contain_text("needs both numbers")
        page.locator(".position-map").click(position={"x": 150, "y": 30})
        clicked = page.get_by_label("Latitude").input_value()
        assert 0 < float(clicked) - float(before) < 0.01
        assert not asked
        page.get_by_role("button", name="Show the street map (contacts tiles.example)").click()
        expect(page.get_by_text("The street map could not be loaded")).to_be_visible()
        assert asked
        save(page)
        expect(row(page, "Position").locator(".waiting")).to_contain_text(clicked)
        press(page, "Edit Opening hours")
        press(page, "Add a season")
        assert page.get_by_role("dialog").evaluate("node => node.scrollWidth <= node.clientWidth")


def test_every_conflict_problem_and_dispute_can_be_settled(site, page):
    site.guest("What is the phone number of Hotel Post?", "That is wrong")
    visit(page, "gaps?reason=disputed")
    press(page, "Dismiss")
    expect(page.get_by_text("No gaps")).to_be_visible()
    visit(page, "decisions")
    page.get_by_role("listitem").filter(has_text="Dismissed").get_by_role("button", name="Undo").click()
    expect(page.locator(".undone", has_text="Dismissed")).to_be_visible()
    visit(page, "gaps?reason=disputed")
    expect(page.get_by_role("link", name="Hotel Post")).to_be_visible()

    visit(page, "problems")
    page.get_by_role("link", name="Could not be read").click()
    expect(page.get_by_text("events.json, entry 20")).to_be_visible()
    press(page, "Dismiss")
    expect(page.get_by_text("This problem is settled")).to_be_visible()

    conflicts = site.console.desk.ledger.conflicts()
    for at, conflict in enumerate(conflicts):
        visit(page, f"thing?id={conflict.entity}&property={site.console.desk.property_key(conflict.property)}")
        marked = row(page, ".*").and_(page.locator(".marked"))
        marked.get_by_role("button", name="Keep this value" if at else "Use this one").first.click()
        expect(marked).to_contain_text(WAITING)
    visit(page, "problems")
    expect(page.get_by_role("link", name="Could not be read")).to_have_count(0)
    assert not JARGON.search(page.locator("main").inner_text())
    page.get_by_role("link", name="The sources disagree").first.click()
    expect(page.locator("main")).to_contain_text(WAITING)
    publish(site, page)
    assert conflicts
    assert site.console.desk.ledger.conflicts() == []


def test_a_publishing_that_fails_says_so_at_once(site, page):
    show(page, "Grand Hotel Lumerhof")  # a conversation test names it
    press(page, "Hide from guests")
    save(page, "Hide")
    site.gate.set()
    expect(page.get_by_role("dialog")).to_contain_text("names Grand Hotel Lumerhof", timeout=180_000)
    site.gate.clear()
    press(page, "Close")
    press(page, "Show it again")
    expect(page.get_by_role("button", name="Hide from guests")).to_be_visible()


def test_an_invitation_shows_its_name_and_the_only_curator_stays(site):
    accounts = site.console.accounts
    console_invitation(accounts, site.origin, "demo")
    link = accounts.issue_link("password", accounts.add("Front Désk", [Role.OPERATOR]))
    with open_page(site.browser, site.origin + link) as page:
        expect(page.get_by_label("Name")).to_have_value("front désk")
        page.get_by_label("Password").fill(PASSWORD)
        press(page, "Continue")
        page.get_by_role("link", name="People").click()
        page.get_by_role("row", name="demo").get_by_role("button", name="Remove").click()
        press(page, "Remove")
        expect(page.get_by_role("alert")).to_contain_text("demo is the only curator")
        press(page, "Cancel")
        page.get_by_role("row", name="demo").get_by_role("button", name="Roles").click()
        page.get_by_role("checkbox", name="Curator").uncheck()
        press(page, "Save")
        expect(page.get_by_role("alert")).to_contain_text("demo is the only curator")
