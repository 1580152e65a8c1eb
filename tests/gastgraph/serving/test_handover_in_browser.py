"""A guest's phone and the office's console as two contexts of real Chromium, against a real server."""

import pytest
import yaml
from playwright.sync_api import expect

from gastgraph.web.console.app import console_invitation
from shapes.language_files import LANGUAGES
from tests.support.browser import PHONE, chromium, open_page
from tests.support.console import MARKUP, on_loopback
from tests.support.developing import copy_of
from tests.support.handover import A_PERSON, answer_as, emergency, let_pass, office_app

EN, DE = (yaml.safe_load((LANGUAGES / language / "page.yml").read_bytes()) for language in ("en", "de"))


@pytest.fixture(scope="module")
def site(demo, tmp_path_factory):
    expect.set_options(timeout=30_000)
    valley = copy_of(demo, tmp_path_factory.mktemp("person") / "valley")
    with office_app(valley) as app, on_loopback(app) as origin, chromium() as browser:
        yield browser, origin, app.state.console


@pytest.fixture
def guest(site):
    with open_page(site[0], site[1], **PHONE) as page:
        yield page


@pytest.fixture
def desk(site):
    browser, origin, console = site
    with open_page(browser, console_invitation(console.accounts, origin, "desk").split()[-1]) as page:
        page.get_by_role("navigation").get_by_role("link", name="Guests").click()
        yield page


def say(page, text):
    page.fill("#message", text)
    with page.expect_response("**/rest/webhook"):
        page.press("#message", "Enter")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_guest_and_staff_talk_and_the_bot_takes_over_again(guest, desk, monkeypatch):
    answer_as(monkeypatch, "zzz", emergency())
    say(guest, A_PERSON)
    press(guest, EN["person_ask"])
    expect(guest.locator(".note")).to_have_text(EN["person_waiting"])
    say(guest, f"I left my bag on the bus {MARKUP}")
    desk.get_by_role("row").filter(has_text="I left my bag").get_by_role("link").click()
    expect(desk.locator(".entry.guest p")).to_have_text([A_PERSON, f"I left my bag on the bus {MARKUP}"])
    answer = f"We have it {MARKUP}\nSee https://office.example/lost."
    desk.get_by_label("Your reply").fill(answer)
    press(desk, "Send")
    desk.locator(".entry.staff").wait_for()
    desk.get_by_label("Your reply").fill("Half a thought")
    for _ in range(2):
        expect(guest.locator(".staff .text")).to_have_text([answer])
        expect(guest.locator("#person-state")).to_have_text(EN["person_here"])
        guest.reload()
    expect(guest.locator(".staff a")).to_have_attribute("href", "https://office.example/lost")
    say(guest, "hotels in Lumach zzz")
    expect(guest.locator(".emergency a")).to_have_attribute("href", "tel:112")
    expect(guest.locator(".card, #log img")).to_have_count(0)
    expect(desk.locator(".entry.emergency")).to_contain_text("Call 112")
    expect(desk.get_by_label("Your reply")).to_have_value("Half a thought")
    press(desk, "Hand back to the assistant")
    expect(guest.locator(".note").last).to_have_text(EN["person_ended"])
    expect(guest.locator("#person")).to_be_hidden()
    say(guest, "hotels in Lumach")
    expect(guest.locator(".card")).to_have_count(4)


def test_a_guest_whom_nobody_answers_leaves_a_contact(guest, desk, monkeypatch):
    say(guest, "Ich möchte mit einem Menschen sprechen")
    press(guest, DE["person_ask"])
    expect(guest.locator(".note")).to_have_text(DE["person_waiting"])
    let_pass(monkeypatch, minutes=6)
    expect(guest.locator(".note").last).to_have_text(DE["person_missed"])
    press(guest, DE["contact_leave"])
    guest.get_by_label(DE["contact_field"]).fill("anna@example.org")
    press(guest, DE["contact_save"])
    expect(guest.locator("#consent:invalid")).to_be_visible()
    guest.get_by_label("30 Tage nach").check()
    press(guest, DE["contact_save"])
    expect(guest.locator(".note").last).to_have_text(DE["contact_saved"])
    assert "anna@" not in guest.evaluate("JSON.stringify(sessionStorage)")
    desk.get_by_role("row").filter(has_text="Contact left").get_by_role("link").click()
    expect(desk.get_by_text("anna@example.org")).to_be_visible()
    press(guest, DE["restart"])
    expect(desk.get_by_text("Guest left")).to_be_visible()


def test_a_lost_page_is_fetched_again_and_its_cards_count_on(guest):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    say(guest, "places to stay")
    question = guest.locator(".question")
    expect(guest.locator(".cards ~ .question + .choices")).to_be_visible()
    expect(guest.locator(".bot .text")).not_to_contain_text(question.inner_text())
    guest.route("**/rest/webhook", lose_the_reply, times=1)
    press(guest, "Show more")
    press(guest, EN["retry"])
    expect(guest.locator(".number")).to_have_text(list(map(str, range(1, 11))))
    seventh = guest.locator(".card .name").nth(6).inner_text()
    say(guest, "number 7")
    expect(guest.locator(".bot .text").last).to_contain_text(seventh)
