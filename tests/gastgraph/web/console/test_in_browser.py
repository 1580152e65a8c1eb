"""The main flows in real Chromium, against a real server whose jobs run for real."""

import pytest
from playwright.sync_api import expect

from bot.tracker import text_of
from gastgraph.accounts.roles import Role
from gastgraph.web.console.app import console_invitation
from tests.support.browser import chromium, open_page
from tests.support.console import MARKUP, PASSWORD, console_app, on_loopback
from tests.support.developing import CHAT

pytestmark = pytest.mark.long

TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True}
PATIENCE = 600_000  # milliseconds; a job may have to train
INNS = "Name;Ort;Telefon\nGasthof Auerhahn;Lumach;+43 000 555 901\nGasthof Birkhuhn;Lumach;+43 000 555 902\n"


@pytest.fixture(scope="module")
def site(guided, tmp_path_factory):
    expect.set_options(timeout=30_000)
    folder = tmp_path_factory.mktemp("browser") / "valley"
    with console_app(guided, folder) as app, on_loopback(app) as origin, chromium() as browser:
        yield browser, origin, app.state.console


@pytest.fixture
def page(site):
    browser, origin, console = site
    with open_page(browser, console_invitation(console.accounts, origin, "demo").split()[-1]) as tab:
        expect(tab.get_by_role("heading", name="Quality of the graph")).to_be_visible()
        yield tab


def visit(page, title):
    page.get_by_role("navigation").get_by_role("link", name=title).click()
    expect(page.locator("h1")).to_contain_text(title)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def guest_is_told(page, message):
    return text_of(page.request.post(page.url.partition("/console")[0] + CHAT, data={"message": message}).json())


def await_job(page, title):
    job = page.get_by_role("dialog", name=title)
    expect(job).to_be_visible()
    expect(job.get_by_role("button", name="Stop")).to_have_count(0, timeout=PATIENCE)
    assert "done demo" in (report := job.inner_text()), report
    return job


def test_an_invited_curator_signs_in_on_a_tablet_and_every_page_fits(site):
    browser, origin, console = site
    link = console.accounts.issue_link("password", console.accounts.add("tablet", [Role.CURATOR]))
    with open_page(browser, origin + link, **TABLET) as page:
        page.get_by_label("Password").fill(PASSWORD)
        press(page, "Continue")
        press(page, "Menu")
        press(page, "Sign out")
        page.get_by_label("Name").fill("tablet")
        page.get_by_label("Password").fill(PASSWORD)
        press(page, "Sign in")
        expect(page.locator("h1")).to_have_text("Lumertal")
        titles = page.locator("nav .group a").evaluate_all("links => links.map(link => link.childNodes[1].data)")
        assert "Messages" not in titles
        for title in titles[1:]:
            press(page, "Menu")
            visit(page, title)
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), title


def test_reviews_by_keyboard(page, site):
    console = site[2]
    for message in ("phone number of Bambus", f"what is the capital of Peru {MARKUP}"):
        guest_is_told(page, message)
    visit(page, "Duplicates")
    for key, left in (("y", 2), ("n", 1), ("u", 2)):
        page.keyboard.press(key)
        expect(page.locator(".queue li")).to_have_count(left)
    assert [(of.verb, of.undone_by) for of in console.desk.decisions()[-2:]] == [("same", None), ("different", "demo")]

    visit(page, "Found facts")
    page.get_by_role("button", name="Alte Kornmühle").click()
    expect(page.locator("blockquote")).to_contain_text(MARKUP)
    expect(page.locator("mark")).to_have_text("Wed-Sun 9-17")
    press(page, "Change the hours")
    page.get_by_role("group", name="Monday").get_by_role("button", name="Add times").click()
    page.get_by_role("button", name="Accept").click()
    expect(page.locator(".queue")).not_to_contain_text("Alte Kornmühle")

    visit(page, "Messages")
    expect(page.locator(".queue")).to_contain_text(MARKUP)
    page.keyboard.press("n")
    expect(page.get_by_text("No message waits")).to_be_visible()

    visit(page, "Spot checks")
    press(page, "Draw a sample")
    press(page, "Draw")
    expect(page.locator(".claim")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.keyboard.press("y")
    expect(page.locator(".headline")).to_contain_text("100%")


def test_from_a_violation_and_an_upload_to_a_guest_and_back(page):
    visit(page, "Problems")
    page.get_by_role("link", name="Give one phone number").click()
    page.get_by_role("link", name="Haus Funkloch").click()
    expect(page.locator(".marked")).to_contain_text("ask at the door")
    press(page, "Edit Phone")
    page.get_by_role("textbox", name="Phone").fill("ring twice")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("Give one phone number")
    page.get_by_role("textbox", name="Phone").fill("+43 000 555 777")
    press(page, "Save")
    expect(page.locator(".marked")).to_contain_text("555 777")
    page.get_by_text("History of its values").click()
    expect(page.get_by_role("row", name="Phone ask at the door Since")).to_be_visible()

    visit(page, "Things")
    page.get_by_role("link", name="Add a thing").click()
    page.get_by_label("What is it?").select_option("Restaurant")
    page.get_by_role("textbox", name="Name", exact=True).fill("Zur Gams")
    page.get_by_role("combobox", name="Town").fill("Lumach")
    press(page, "Save")
    expect(page.locator("h1")).to_have_text("Zur Gams")

    expect(page.get_by_text("All published")).to_be_visible(timeout=PATIENCE)
    visit(page, "Sources")
    press(page, "Upload a file")
    page.locator("[type=file]").set_input_files({"name": "Gäste.csv", "mimeType": "text/csv", "buffer": INNS.encode()})
    press(page, "Upload")
    page.get_by_label("What does it list?").select_option("Restaurant", timeout=PATIENCE)
    press(page, "Update the preview")
    page.get_by_role("textbox", name="Supplier").fill("Innkeepers' Guild")
    page.locator(".import").get_by_role("button", name="Publish", exact=True).click(timeout=PATIENCE)
    expect(page.get_by_role("heading", name="Its files")).to_be_visible(timeout=PATIENCE)
    expect(page.get_by_text("All published")).to_be_visible()
    assert "555 777" in guest_is_told(page, "phone number of Haus Funkloch")
    assert "555 901" in guest_is_told(page, "phone number of Gasthof Auerhahn")
    assert "Lumach" in guest_is_told(page, "where is Zur Gams")

    visit(page, "Releases")
    page.get_by_role("button", name="Roll back to this").first.click()
    page.get_by_role("dialog").get_by_role("button", name="Roll back to this").click()
    await_job(page, "Switch to release")
    assert "555 901" not in guest_is_told(page, "phone number of Gasthof Auerhahn")


def test_a_query_shows_a_feeds_markup_as_text(page):
    visit(page, "SPARQL")
    page.get_by_label("Query").fill("SELECT ?text { <https://example.org/mill> schema:description ?text }")
    page.keyboard.press("Control+Enter")
    expect(page.locator("td")).to_contain_text(MARKUP)
    with page.expect_download() as download:
        press(page, "Download CSV")
    assert download.value.path().read_text(encoding="utf-8").startswith("\ufefftext\n🌾 A mill")


def test_an_operator_gets_a_table_and_its_file(page):
    visit(page, "Ask the graph")
    page.get_by_label("Your question").fill("how many hotels per town?")
    page.keyboard.press("Enter")
    expect(page.get_by_role("rowheader", name="Lumach", exact=True)).to_be_visible()
    with page.expect_download() as download:
        page.locator(".figure-download").click()
    assert "Lumach" in download.value.path().read_text(encoding="utf-8")
