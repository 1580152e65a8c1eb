"""One destination from its first file on, in real Chromium. Each test goes on from the one before."""

import socket
import threading
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect

from bot.tracker import text_of
from gastgraph.curating import Desk, Signature, corrections
from gastgraph.serving.service import Service
from gastgraph.storage.record_location import load_destination
from gastgraph.web.app import create_app
from gastgraph.web.console.setup import LINK_FILE, set_up
from kg_pipeline.history.decisions import Verb
from tests.support.browser import chromium, open_page, wait_for_console_page
from tests.support.console import API, MARKUP, PASSWORD
from tests.support.developing import CHAT
from tests.support.importing import hotels, quick_jobs, serving_on
from tests.support.waiting import wait_until

pytestmark = pytest.mark.long

TEST = "conversations:\n- name: The Zirbe\n  steps:\n  - guest: phone number of Hotel Zirbe\n    says: '555210'\n"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("importing") / "new"


@pytest.fixture(scope="module")
def page(demo, folder):
    """The setup's server, and then the whole one on the same socket, as `gastgraph serve` runs them."""
    expect.set_options(timeout=30_000)
    with quick_jobs(demo), socket.create_server(("127.0.0.1", 0)) as listener, ExitStack() as running:

        def serve():
            set_up(folder, listener, None)
            service = running.enter_context(closing(Service(load_destination(folder))))
            running.enter_context(serving_on(create_app(service), listener))

        threading.Thread(target=serve, daemon=True).start()
        wait_until((link := folder / ".gastgraph" / LINK_FILE).exists)
        with chromium() as browser, open_page(browser, link.read_text().strip()) as tab:
            yield tab


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def origin(page):
    return page.url.partition("/console")[0]


def visit(page, address):
    page.goto(f"{origin(page)}/console#/{address}")
    wait_for_console_page(page)


def upload(page, content, name="hotels.csv"):
    page.locator("[type=file]").set_input_files({"name": name, "mimeType": "text/csv", "buffer": content.encode()})
    press(page, "Upload")


def newer_file(page, content, name="hotels.csv"):
    visit(page, "source?id=hotels")
    press(page, "Upload a newer file")
    upload(page, content, name)


def publish(page, button="Publish"):
    page.locator(".import").get_by_role("button", name=button, exact=True).click()
    expect(page.get_by_role("heading", name="Its files")).to_be_visible()


def guest_is_told(page, message):
    return text_of(page.request.post(origin(page) + CHAT, data={"message": message}).json())


def test_a_new_destination_is_set_up_with_a_corrected_column(page, folder):
    page.get_by_label("Name").fill("anna")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Continue")
    upload(page, "")
    expect(page.locator(".import [role=alert]")).to_contain_text("No preview could be made")
    press(page, "Discard")
    upload(page, hotels().replace("Hotel Buche", f"Hotel {MARKUP}"))
    expect(page.locator(".guest-cards")).to_contain_text("555100")
    expect(page.locator(".meanings > li").first).to_contain_text("Draht")
    expect(page.get_by_role("group", name="First rows")).to_contain_text("Hotel Ahorn")
    expect(page.get_by_role("combobox", name="Country")).to_have_value("AT")
    page.get_by_label("Meaning of Handy privat").select_option("phone")
    expect(page.get_by_text("Guests will be able to see it")).to_be_visible()
    page.get_by_label("Meaning of Handy privat").select_option("none")
    page.get_by_label("Meaning of Draht").select_option("phone")
    page.get_by_label("Its name").fill("Lumertal")
    page.get_by_label("Italian").uncheck()
    page.get_by_role("button", name="Update the preview").press("Enter")
    expect(page.locator(".guest-cards")).to_contain_text("555200")
    page.set_viewport_size({"width": 360, "height": 740})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.set_viewport_size({"width": 1280, "height": 800})
    assert not (folder / "gastgraph.yml").exists()
    page.get_by_role("textbox", name="Supplier").fill("Hosts' Guild")
    publish(page)
    settings = load_destination(folder).settings
    assert (settings.name, settings.languages, settings.currency) == ("Lumertal", ("en", "de"), "EUR")
    assert "555200" in guest_is_told(page, "phone number of Hotel Ahorn")


def test_a_refused_file_changes_nothing_until_it_is_meant_and_the_earlier_one_is_restored(page, folder):
    good = (folder / "feeds/hotels.csv").read_bytes()
    newer_file(page, hotels(3))
    expect(page.locator(".import [role=alert]")).to_contain_text("Check that it is the whole list")
    expect(page.get_by_role("heading", name="0 added, 0 changed, 9 removed")).to_be_visible()
    assert (folder / "feeds/hotels.csv").read_bytes() == good
    publish(page, "It is meant: publish it anyway")
    assert "555210" not in guest_is_told(page, "phone number of Hotel Zirbe")
    with page.expect_download() as download:
        page.get_by_role("link", name="Download").last.click()
    assert download.value.path().read_bytes() == good
    press(page, "Restore")
    publish(page)
    assert "555210" in guest_is_told(page, "phone number of Hotel Zirbe")
    visit(page, "releases")
    expect(page.locator(".serving")).to_contain_text("Published by anna")
    expect(page.locator(".serving")).to_contain_text("9 added, 0 changed, 0 removed")


def test_a_file_that_fails_a_conversation_test_is_a_refused_run(page, folder):
    (folder / "conversations").mkdir()
    (folder / "conversations/own.yml").write_text(TEST)
    good = (folder / "feeds/hotels.csv").read_bytes()
    newer_file(page, hotels().replace("555210", "555999"))
    press(page, "Publish")
    expect(page.locator(".import [role=alert]")).to_contain_text("“The Zirbe” no longer goes as written")
    press(page, "Discard")
    expect(page.get_by_role("heading", name="Its files")).to_be_visible()
    visit(page, "runs")
    expect(page.locator(".rows > li").first).to_contain_text("refused")
    assert (folder / "feeds/hotels.csv").read_bytes() == good


def test_a_hidden_place_that_a_test_names_is_settled_once(page, folder):
    def hide(name):
        desk = Desk(load_destination(folder))
        corrections.correct(desk, Verb.HIDE, name, [], Signature("anna", ""))
        visit(page, "releases")
        press(page, "Publish a release")

    hide("Hotel Zirbe")
    expect(page.get_by_role("dialog")).to_contain_text("The test conversation “The Zirbe”")
    page.get_by_role("dialog").get_by_role("button", name="It is meant").click()
    expect(page.get_by_role("dialog")).to_contain_text("done anna")
    press(page, "Close")
    hide("Hotel Ulme")
    expect(page.get_by_role("dialog")).to_contain_text("done anna")
    press(page, "Close")
    assert "555208" not in guest_is_told(page, "phone number of Hotel Ulme")


def test_a_second_source_counts_among_todays_changes(page):
    visit(page, "sources")
    press(page, "Upload a file")
    upload(page, "Ort;Telefon;Kennung\nLumach;+43 512 555400;4a\nLumach;+43 512 555401;7b\n", "inns.csv")
    expect(page.get_by_text("No column seems to hold the names")).to_be_visible()
    page.get_by_label("Meaning of Kennung").select_option("name")
    page.get_by_label("What does it list?").select_option("Hotel")
    press(page, "Update the preview")
    page.get_by_role("textbox", name="Supplier").fill("Inns")
    publish(page)
    headers = {"X-CSRF-Token": page.request.get(f"{origin(page)}{API}/session").json()["csrf"]}
    asked = page.request.post(
        f"{origin(page)}{API}/questions", data={"question": "What changed today?"}, headers=headers
    )
    assert "2 added" in asked.json()["text"]


def test_a_hand_edited_mapping_stays_unless_it_is_given_up(page, folder):
    mapping = folder / "mappings/hotels.yml"
    mapping.write_text(mapping.read_text().replace("$(Draht)", "$(Telefon)"))
    visit(page, "source?id=hotels")
    press(page, "Change how it is read")
    expect(page.locator(".guest-cards")).to_contain_text("555100")
    expect(page.get_by_label("Meaning of Draht")).to_be_hidden()
    page.get_by_label("Replace it with my own choices").check()
    expect(page.get_by_label("Meaning of Draht")).to_have_value("phone")
    press(page, "Update the preview")
    expect(page.locator(".guest-cards")).to_contain_text("555200")
    publish(page)
    assert "$(Draht)" in mapping.read_text()


def test_a_german_reader_gets_refusals_and_cards_in_german(page):
    def upload_new(content, name):
        visit(page, "sources")
        press(page, "Datei hochladen")
        page.locator("[type=file]").set_input_files({"name": name, "mimeType": "text/csv", "buffer": content.encode()})
        press(page, "Hochladen")

    page.get_by_label("Console in").select_option("de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    upload_new("", "leer.csv")
    expect(page.locator(".import [role=alert]")).to_contain_text("leer.csv: ist leer. Exportieren Sie")
    visit(page, "sources")
    expect(page.get_by_text("leer.csv ließ sich nicht lesen.")).to_be_visible()
    rows = [f"{name};Lumach;{1650 + n};+43 512 5559{n:02};ja" for n, name in enumerate(("Gamsalm", "Rehalm", "Kuhalm"))]
    rows += ["Hotel Ahorn;Lumach;820;+43 512 555910;nein", "Jagerhütte;Lumach;1890;;auf Anfrage"]
    upload_new("\n".join(["Name;Ort;Seehöhe;Telefon;Hunde", *rows, ""]), "Hütten.csv")
    expect(page.locator(".lookalikes")).to_contain_text("„Hotel Ahorn“ aus der Datei ähnelt")
    expect(page.get_by_text("Jagerhütte: „auf Anfrage“ in der Spalte „Hunde“")).to_be_visible()
    page.get_by_label("Anderen Eintrag ansehen").select_option(label="Jagerhütte")
    expect(page.locator(".guest-cards")).to_contain_text("1.890 m")
