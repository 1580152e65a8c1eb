"""The chat page's static files in real Chromium, against a stand-in for the server."""

import json
import mimetypes
import re
import threading
from contextlib import ExitStack, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

from tests.support.browser import PHONE, chromium, open_page

ROOT = Path(__file__).parents[3]
STATIC = ROOT / "gastgraph/web/static"
STRINGS = {path.parent.name: yaml.safe_load(path.read_bytes()) for path in ROOT.glob("shapes/languages/*/page.yml")}
EN, DE = STRINGS["en"], STRINGS["de"]
ON_ENGLISH_PAGE = {"page_lang": "en"}
HOTEL = {
    "name": "Hotel Lärche",
    "type": "hotel",
    "details": ["4 stars", "from €80"],
    "phone": "+43 (0)555 12-34",
    "url": "https://laerche.example/",
    "lat": 47.1,
    "lon": 11.2,
    "payload": '/choose{"id": "1"}',
}
MORE = [{"title": "Show more", "payload": "/more"}]


def reply(text="Plain reply", buttons=(), **answer):
    return [{"text": text, "buttons": list(buttons)}, {"custom": {"answer": {"kind": "results", **answer}}}]


def reply_made_of(text):
    item = {**HOTEL, "name": text, "type": text, "details": [text], "quote": text}
    fields = dict.fromkeys(["lead", "quote", "understood", "sparql", "release"], text)
    link = {"title": text, "url": "https://book.example/"}
    buttons = [{"title": text, "payload": "/x"}]
    return reply(text, buttons, items=[item], suggestions=[item], sources=[text], link=link, **fields)


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/page.json":
            self.respond(self.server.page_status, json.dumps(self.server.page).encode())
            return
        if self.path == "/webhooks/voice/":
            self.respond(200, b'{"available": false}')
            return
        file = STATIC / (Path(self.path).name or "index.html")
        self.respond(200, file.read_bytes(), mimetypes.guess_type(file)[0])

    def do_POST(self):
        self.server.received.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        response = self.server.replies.pop(0) if self.server.replies else reply()
        self.server.gate.wait()
        status = response if isinstance(response, int) else 200
        self.respond(status, json.dumps(response).encode())

    def respond(self, status, body, content_type="application/json"):
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", content_type)
            self.send_header("Content-Security-Policy", "default-src 'self'")
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


class Stub(ThreadingHTTPServer):
    """Answers with the queued `replies` (a number is a status), once `gate` is open."""

    request_queue_size = 32

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.replies, self.received = [], []
        self.gate = threading.Event()
        self.gate.set()
        self.page_status = 200
        self.page = {
            "name": "Test valley",
            "notice": "All data is invented",
            "max_message_length": 200,
            "languages": {
                "en": {"strings": EN, "examples": ["Any hotels?"]},
                "de": {"strings": DE, "examples": ["Gibt es Hotels?"]},
            },
        }


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def stub():
    with Stub() as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.gate.set()
        server.shutdown()


@pytest.fixture
def visit(browser, stub):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(open_page(browser, stub.url, **options))


@pytest.fixture
def page(visit):
    return visit()


def type_and_send(page, text):
    page.fill("#message", text)
    page.press("#message", "Enter")


def settle(page):
    expect(page.locator("#typing")).to_be_hidden()


def ask(page, text="Any hotels?"):
    type_and_send(page, text)
    settle(page)


def press(page, name):
    page.get_by_role("button", name=name).click()
    settle(page)


def hrefs(page):
    return page.locator("#log a").evaluate_all("links => links.map(link => link.href)")


@pytest.mark.parametrize("language", sorted(STRINGS))
def test_each_language_has_the_strings_that_the_page_uses(language):
    source = "".join(file.read_text(encoding="utf-8") for file in STATIC.iterdir())
    use = r'(?:[sS]trings(?:\(\))?\.|data-(?:text|label)="|label: "|"(?=error_|person_|contact_))(\w+)'
    assert {*STRINGS[language], "language_name"} == set(re.findall(use, source))
    assert all(isinstance(text, str) and text for text in STRINGS[language].values())


def test_welcome_is_in_the_browsers_language_and_an_example_asks_itself(visit, stub):
    page = visit(locale="de-AT")
    expect(page.locator("#welcome h2")).to_have_text(DE["welcome_title"])
    expect(page.get_by_role("banner")).to_contain_text("All data is invented")
    expect(page).to_have_title("Test valley")
    press(page, "Gibt es Hotels?")
    expect(page.locator("#welcome")).to_be_hidden()
    expect(page.get_by_role("log").locator(".text")).to_have_text(["Gibt es Hotels?", "Plain reply"])
    assert [(sent["message"], sent["metadata"]) for sent in stub.received] == [("Gibt es Hotels?", {"page_lang": "de"})]


def test_a_lead_and_cards_replace_the_text(page, stub):
    link = {"title": "Book", "url": "https://book.example/?a=1"}
    stub.replies = [reply(lead="One hotel.", items=[HOTEL], suggestions=[{"name": "Inn"}], link=link)]
    ask(page)
    expect(page.locator(".bot .text")).to_have_text("One hotel.")
    expect(page.locator(".card .number")).to_have_text(["1", "2"])
    expect(page.locator(".card .details")).to_have_text("4 stars from €80")
    expect(page.get_by_text(HOTEL["phone"])).to_be_visible()
    expect(page.locator(".loose .name")).to_have_text("Inn")
    assert hrefs(page) == [
        "tel:+435551234",
        "https://laerche.example/",
        "https://www.openstreetmap.org/?mlat=47.1&mlon=11.2#map=16/47.1/11.2",
        "https://book.example/?a=1",
    ]


def test_without_a_lead_all_text_shows_with_its_line_breaks(page, stub):
    stub.replies = [[{"text": "Found:"}, *reply("1. A\n2. B", items=[HOTEL])]]
    ask(page)
    assert page.inner_text(".bot .text") == "Found:\n\n1. A\n2. B"
    expect(page.locator(".card, details.why")).to_have_count(0)


def test_only_payloads_and_a_picked_language_force_the_language(page, stub):
    stub.replies = [reply(buttons=MORE, language="de", lead="Eins.", items=[HOTEL]), reply(language="de")]
    ask(page, "Gibt es Hotels?")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    press(page, "Show more")
    expect(page.get_by_role("button", name="Show more")).to_have_count(0)
    press(page, HOTEL["name"])
    ask(page, "Danke")
    page.select_option("#language", "en")
    ask(page, "Hallo")
    assert [(sent["message"], sent["metadata"].get("lang")) for sent in stub.received] == [
        ("Gibt es Hotels?", None),
        ("/more", "de"),
        (HOTEL["payload"], "de"),
        ("Danke", None),
        ("Hallo", "en"),
    ]
    expect(page.locator(".guest .text")).to_have_text(["Gibt es Hotels?", "Show more", HOTEL["name"], "Danke", "Hallo"])
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect(page.locator(".bot").first).to_have_attribute("lang", "de")


def test_the_fold_explains_the_answer_and_copies_its_query(visit, stub):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    sparql = "SELECT ?s {\n  ?s a <urn:Hotel>\n}"
    stub.replies = [reply(understood="hotels", sources=["A", "B"], release="r7", sparql=sparql)]
    ask(page)
    expect(page.locator("details.why pre")).to_be_hidden()
    page.click("details.why summary")
    expect(page.locator("details.why dd")).to_contain_text(["hotels", "A, B", "r7", sparql])
    page.click(".copy")
    expect(page.locator(".copy")).to_have_text(EN["copied"])
    assert page.evaluate("navigator.clipboard.readText()") == sparql


def test_markup_stays_text_everywhere_also_after_a_reload(visit, stub):
    markup = '"><img class="planted" src="static/icon.svg"><script class="planted">document.title = 1</script>&amp;'
    stub.page |= {"name": markup, "notice": markup}
    stub.page["languages"]["en"]["examples"] = [markup]
    stub.replies = [reply_made_of(markup), reply(markup)]
    page = visit()
    ask(page, markup)
    ask(page, markup)
    for _ in range(2):
        expect(page.locator("#log .text")).to_have_text([markup] * 4)
        expect(page.locator(".card .name")).to_have_text([markup] * 2)
        expect(page.locator(".planted")).to_have_count(0)
        page.reload()


def test_only_web_addresses_real_numbers_and_coordinates_become_links(page, stub):
    urls = ["javascript:void(0)", " JaVa\nScript:void(0)", "data:text/html,x", "//x.example", "/page.json", "", None]
    items = [{"name": "A", "url": url, "phone": "javascript:void(0)", "lat": "1&x=", "lon": 2} for url in urls]
    items += [{"name": "B", "phone": "0555 123456 / 0555 654321"}, {"name": "C", "phone": "0555 12, 0555 34"}]
    stub.replies = [reply(lead="Found.", items=items, link={"title": "Book", "url": urls[0]})]
    ask(page)
    expect(page.locator(".card")).to_have_count(len(items))
    assert hrefs(page) == ["tel:055512"]
    expect(page.locator(".card").nth(-2)).to_contain_text("0555 123456 / 0555 654321")


def test_the_keyboard_alone_holds_a_conversation(page, stub):
    stub.replies = [reply(lead="One.", items=[{"name": "Inn", "payload": "/inn"}], understood="inns")]
    expect(page.locator("#message")).to_be_focused()
    for key in ["Enter", "a", "Shift+Enter", "b", "Enter"]:
        page.keyboard.press(key)
    settle(page)
    for key in [*["Shift+Tab"] * 3, "Enter"]:  # past the two marks
        page.keyboard.press(key)
    expect(page.locator("details.why dd")).to_be_visible()
    for key in ["Shift+Tab", "Enter"]:
        page.keyboard.press(key)
    settle(page)
    expect(page.locator("#message")).to_be_focused()
    expect(page.locator("#log")).to_have_attribute("aria-live", "polite")
    assert [sent["message"] for sent in stub.received] == ["a\nb", "/inn"]


def test_a_phone_has_no_sideways_scrolling_and_no_small_targets(visit, stub):
    word = "Donaudampfschifffahrt" * 5
    stub.page["name"] = word[:42]
    stub.replies = [reply_made_of(word)]
    page = visit(**PHONE, locale="de")
    ask(page, word)
    page.click("details.why summary")
    for selector in ["html", "#scroller"]:
        assert page.locator(selector).evaluate("node => node.scrollWidth") == 360
    expect(page.locator("#send")).to_be_in_viewport(ratio=1)
    targets = page.locator(":is(a, button:not(.choose), select, summary, textarea, .card-body):visible")
    sizes = targets.evaluate_all("nodes => nodes.map(node => Math.min(node.offsetWidth, node.offsetHeight))")
    assert min(sizes) >= 44


def test_a_long_answer_is_shown_from_its_start_and_a_tap_raises_no_keyboard(visit, stub):
    stub.replies = [reply(lead="Many.", items=[HOTEL] * 10)] * 2
    page = visit(**PHONE)
    ask(page)
    page.locator(".card-body").last.tap()
    settle(page)
    expect(page.locator(".bot .text").nth(1)).to_be_in_viewport()
    expect(page.locator("#log")).to_be_focused()


def test_an_opened_fold_comes_into_sight_and_the_end_stays_there_as_a_keyboard_rises(visit, stub):
    stub.replies = [reply(lead="Many.", items=[HOTEL] * 10, sparql="ASK {}")]
    page = visit(**PHONE)
    ask(page)
    page.tap("details.why summary")
    expect(page.locator("details.why pre")).to_be_in_viewport()
    ask(page)
    page.set_viewport_size({"width": 360, "height": 400})
    expect(page.locator(".bot").last).to_be_in_viewport()


@pytest.mark.parametrize(
    ("response", "problem"), [(429, "error_too_fast"), (500, "error_server"), ([], "error_server")]
)
def test_a_refused_message_can_be_retried(page, stub, response, problem):
    stub.replies = [response]
    ask(page)
    expect(page.locator("#log .problem p")).to_have_text(EN[problem])
    press(page, EN["retry"])
    expect(page.locator("#log .text")).to_have_text(["Any hotels?", "Plain reply"])
    expect(page.locator("#log .problem")).to_have_count(0)


def test_a_lost_connection_loses_neither_message_nor_draft(page, stub):
    page.fill("#message", "First")
    page.context.set_offline(True)
    ask(page, "First")
    expect(page.locator("#log .problem p")).to_have_text(EN["error_network"])
    page.fill("#message", "Half a thought")
    page.context.set_offline(False)
    page.reload()
    press(page, EN["retry"])
    assert [sent["message"] for sent in stub.received] == ["First"]
    expect(page.locator("#message")).to_have_value("Half a thought")


def test_overlong_text_is_refused_but_kept(page, stub):
    ask(page, "x" * 201)
    expect(page.locator("#hint")).to_contain_text("200")
    expect(page.locator("#message")).to_have_value("x" * 201)
    assert stub.received == []
    stub.replies = [413]
    ask(page, "🏔" * 200)
    press(page, EN["edit"])
    expect(page.locator("#message")).to_have_value("🏔" * 200)


def test_while_waiting_the_next_message_is_held_and_a_reload_offers_a_retry(page, stub):
    stub.gate.clear()
    type_and_send(page, "First")
    expect(page.locator("#typing")).to_be_visible()
    type_and_send(page, "Second")
    expect(page.locator("#message")).to_have_value("Second")
    page.reload()
    stub.gate.set()
    press(page, EN["retry"])
    expect(page.locator("#log .text")).to_have_text(["First", "Plain reply"])


def test_a_conversation_outlives_a_reload_but_not_a_new_start(page, stub):
    ask(page, "One")
    page.reload()
    expect(page.locator("#log .text")).to_have_text(["One", "Plain reply"])
    stub.gate.clear()
    type_and_send(page, "Two")
    press(page, EN["restart"])
    expect(page.locator("#welcome")).to_be_visible()
    with page.expect_response("**/webhook"):
        stub.gate.set()
    ask(page, "Three")
    expect(page.locator("#log .text")).to_have_text(["Three", "Plain reply"])
    first, second, third = (sent["sender"] for sent in stub.received)
    assert first == second != third
    assert re.fullmatch("[0-9a-f]{32}", third)


def test_the_location_is_sent_only_between_sharing_and_stopping(visit, stub):
    page = visit(permissions=["geolocation"], geolocation={"latitude": 47.123456, "longitude": 11.5})
    stub.replies = [reply(needs_location=True)]
    ask(page, "Near me?")
    press(page, EN["location_share"])
    expect(page.locator(".bot")).to_have_count(2)
    ask(page, "And food?")
    press(page, EN["location_stop"])
    ask(page, "Thanks")
    here = {"lat": 47.1235, "lon": 11.5}
    assert [(sent["message"], sent["metadata"]) for sent in stub.received] == [
        ("Near me?", ON_ENGLISH_PAGE),
        ("Near me?", ON_ENGLISH_PAGE | here),
        ("And food?", ON_ENGLISH_PAGE | here),
        ("Thanks", ON_ENGLISH_PAGE),
    ]


def test_a_position_that_is_found_after_stopping_is_dropped(page, stub):
    page.evaluate("() => { window.waiting = []; navigator.geolocation.getCurrentPosition = (it) => waiting.push(it); }")
    find = "waiting.pop()({coords: {latitude: 47, longitude: 11}})"
    stub.replies = [reply(needs_location=True)]
    ask(page, "Near me?")
    for _ in range(2):
        press(page, EN["location_share"])
    page.evaluate(find)
    settle(page)
    press(page, EN["location_stop"])
    page.evaluate(find)
    ask(page, "And cafes?")
    assert [sent["metadata"] for sent in stub.received] == [
        ON_ENGLISH_PAGE | it for it in ({}, {"lat": 47, "lon": 11}, {})
    ]
    assert len({sent["message_id"] for sent in stub.received}) == 3


def test_a_quote_is_shown_once(page, stub):
    stub.replies = [
        reply(lead="From the FAQ: “Dogs stay free.”", quote="Dogs stay free."),
        reply(lead="One.", quote="By the lake.", items=[HOTEL | {"quote": "By the lake."}]),
        reply(lead="They say:", quote="Open fire."),
    ]
    for quote in ("Dogs stay free.", "By the lake.", "Open fire."):
        ask(page)
        assert page.inner_text("#log").count(quote) == 1


def test_an_emergency_comes_first_with_its_number_and_all_parts_lose_their_buttons(visit, stub):
    call = {"title": "Ambulance", "url": "tel:15"}
    hotels = reply(buttons=MORE, lead="Many.", items=[HOTEL] * 5)
    stub.replies = [[*hotels, *hotels, *reply(kind="emergency", lead="Stay where you are.", link=call)]]
    page = visit(**PHONE)
    ask(page)
    expect(page.locator(".bot .text")).to_have_text(["Stay where you are.", "Many.", "Many."])
    link = page.locator(".emergency > .unseen + a")
    expect(link).to_be_in_viewport(ratio=1)
    assert (link.inner_text(), link.get_attribute("href")) == ("Ambulance 15", "tel:15")
    ask(page)
    expect(page.locator("#log .choices")).to_have_count(0)


def test_a_refused_location_is_explained(visit, stub):
    page = visit(permissions=[])
    stub.replies = [reply(needs_location=True)]
    ask(page)
    press(page, EN["location_share"])
    expect(page.locator("#hint")).to_have_text(EN["location_failed"])
    assert len(stub.received) == 1


def test_a_page_without_its_settings_says_so_and_recovers(visit, stub):
    stub.page_status = 503
    page = visit()
    expect(page.get_by_role("alert")).to_be_visible()
    stub.page_status = 200
    page.get_by_role("link", name="Try again").click()
    expect(page.locator("#welcome")).to_be_visible()
