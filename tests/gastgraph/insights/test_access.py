"""Who gets which figures, over HTTP and in the browser."""

import csv
import io
from contextlib import closing

import pytest
from playwright.sync_api import expect

from bot.tracker import answer_in
from gastgraph.accounts.roles import Role
from gastgraph.serving.service import Service
from gastgraph.storage.safe_csv import spreadsheet_csv
from gastgraph.storage.tokens import api_token
from gastgraph.web.app import create_app
from tests.support.browser import PHONE, chromium, open_page
from tests.support.console import on_loopback, signed_in, stranger
from tests.support.demo import NOW
from tests.support.developing import CHAT, copy_of

IN_VAIN = {"question": "what did guests ask that we couldn't answer?"}
SITE = "http://testserver"


@pytest.fixture(scope="module")
def app(busy):
    return create_app(busy, NOW)


@pytest.fixture(scope="module")
def visited(busy, tmp_path_factory):
    """A copy for guests to talk to, so that the figures about the original's guests stay as they are."""
    with closing(Service(copy_of(busy.destination, tmp_path_factory.mktemp("visited") / "valley"), NOW)) as service:
        yield create_app(service, NOW)


def parsed(content, delimiter=","):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=delimiter))


def test_the_role_is_proved_by_sign_in_or_token(app, busy):
    operator, curator = signed_in(app, "olga", Role.OPERATOR), signed_in(app, "carl", Role.CURATOR)
    holder = stranger(app, headers={"Authorization": f"Bearer {api_token(busy.destination)}"})
    address = operator.post("questions", json=IN_VAIN).json()["answer"]["table"]["csv"]
    for client, status in ((stranger(app), 401), (curator, 403), (operator, 200), (holder, 200)):
        assert client.post("questions", json=IN_VAIN).status_code == status
        assert client.get(f"{SITE}/{address}").status_code == status
    assert stranger(app).get(f"{SITE}/figures/{address.rpartition('/')[2]}").status_code == 404
    questions = [row[0] for row in parsed(operator.get(f"{SITE}/{address}").content)]
    assert any(it.startswith("'=HYPERLINK") for it in questions)


def test_a_senders_name_proves_nothing(visited):
    assert signed_in(visited, "otto", Role.OPERATOR).post("questions", json=IN_VAIN).status_code == 200
    for sender in ("otto", "operator", "(token)"):
        for message in ("and this week?", IN_VAIN["question"]):
            sent = {"sender": sender, "message": message, "metadata": {"role": "operator"}}
            answer = answer_in(stranger(visited).post(f"{SITE}{CHAT}", json=sent).json())
            assert "messages from guests" not in answer["lead"]
        assert "operators only" in answer["lead"]


def test_the_chat_page_draws_a_figure_and_downloads_it(visited):
    with on_loopback(visited) as url, chromium() as browser, open_page(browser, url, **PHONE) as page:
        page.fill("#message", "4-star hotels per town")
        page.click("#send")
        expect(page.locator(".figure tbody tr")).to_have_count(6)
        first, second = (page.locator(".figure .bar").nth(at).bounding_box()["width"] for at in (0, 1))
        assert first == pytest.approx(2 * second, abs=1)
        assert first > 20
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        with page.expect_download() as download:
            page.get_by_role("button", name="Download CSV").click()
        assert parsed(download.value.path().read_bytes())[1] == ["St. Valrin", "2", "28.57"]
        page.route("**/*.csv", lambda route: route.fulfill(status=404))
        page.get_by_role("button", name="Download CSV").click()
        expect(page.locator(".figure-problem")).to_contain_text("ask again")


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", "\t=1", "a;=1", 'a,"@x', "a\n=1", '"=1'])
@pytest.mark.parametrize("locale", ["en_GB", "de"])
def test_no_cell_is_a_formula_whichever_separator_a_spreadsheet_expects(text, locale):
    for delimiter in ",;":
        cells = [cell for row in parsed(spreadsheet_csv([["x", text, "y"]], locale), delimiter) for cell in row]
        assert not any(cell.lstrip(' "').startswith(("=", "+", "-", "@")) for cell in cells)


def test_numbers_stay_numbers():
    assert parsed(spreadsheet_csv([["Grün", -3.5, 2, None]], "de"), ";") == [["Grün", "-3,5", "2", ""]]
