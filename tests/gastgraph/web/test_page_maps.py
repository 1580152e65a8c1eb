"""Pictures, maps, journeys and plans in real Chromium. The tiles come from the tests' own loopback server."""

import io
import re
import socket
import threading
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest
import uvicorn
from PIL import Image
from playwright.sync_api import expect

from gastgraph.web.app import STATIC
from shapes.language_files import LANGUAGES, read_mapping, spoken_languages
from tests.support.browser import PHONE, chromium, open_page
from tests.support.providers import Answer, provider
from tests.support.web import app_with

AXE = Path(__file__).parents[3] / "node_modules/axe-core/axe.min.js"
MARKUP = '<img class="planted" src="static/icon.svg">'
CALENDAR = "BEGIN:VCALENDAR\r\nSUMMARY:Café\r\nEND:VCALENDAR\r\n"


def thing(name, north=None, **fields):
    return {"name": name, "type": "museum", "payload": "/greet", "lat": north, "lon": north and 11.0, **fields}


def leg(mode, start, end, departs, arrives, path, **fields):
    times = {"departs": f"2026-03-{departs}:00+01:00", "arrives": f"2026-03-{arrives}:00+01:00"}
    return {"mode": mode, "from": start, "to": end, "path": path, "estimated": mode == "walk", **times, **fields}


def slot(starts, ends):
    return {"starts": f"2026-03-07T{starts}:00+01:00", "ends": f"2026-03-07T{ends}:00+01:00"}


JOURNEY = {
    "kind": "journey",
    "lead": "To the lake, today:\nWalk.\nRide.\nWalks are estimated.",
    "itinerary": "Walk.\nRide.",
    "legs": [
        leg("walk", "your position", "Square", "04T23:20", "04T23:25", [[47.1, 11.0]]),
        leg("bus", "Square", "Bridge", "04T23:25", "04T23:40", [[47.1, 11.0], [47.12, 11.01]], line="1"),
        leg("cable car", "Bridge", MARKUP, "04T23:50", "05T00:25", [[47.12, 11.01], [47.13, 11.04]], headsign="Top"),
    ],
}
PLAN = {
    "kind": "plan",
    "lead": "Your Saturday:",
    "items": [
        thing(
            "Castle", 47.1, why="indoors, free", details=["Morning, 10:00–12:00", "museum", "indoors", "free", "Lumach"]
        )
        | slot("10:00", "12:00"),
        thing("Café", 47.11, travel="10 minutes on foot") | slot("12:10", "13:30"),
    ],
    "calendar": {"title": "Save the plan", "name": "saturday.ics", "text": CALENDAR},
}


@contextmanager
def serving(app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, lifespan="off"))
        (thread := threading.Thread(target=server.run, args=([listener],))).start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def site(service):
    Image.new("RGB", (256, 256), "beige").save(tile := io.BytesIO(), "PNG")
    with provider(lambda _: Answer(tile.getvalue())) as tiles, pytest.MonkeyPatch.context() as patch:
        settings = f"map: {{tiles: '{tiles.url}/{{z}}/{{x}}/{{y}}.png', credit: '{MARKUP}'}}"
        with serving(app_with(service, patch, settings)) as url:
            yield SimpleNamespace(url=url, tiles=tiles)


@pytest.fixture
def visit(browser, site):
    with ExitStack() as stack:
        yield lambda **options: stack.enter_context(open_page(browser, site.url, **PHONE, **options))


def ask(page, text):
    page.fill("#message", text)
    page.press("#message", "Enter")
    expect(page.locator("#typing")).to_be_hidden(timeout=30_000)


def answer_with(page, answer):
    messages = [{"text": "Plain"}, {"custom": {"answer": answer}}]
    page.route("**/rest/webhook", lambda route: route.fulfill(json=messages), times=1)
    ask(page, "Question")


def show_map(page):
    page.get_by_role("button", name="Show map").last.click()
    expect(page.locator(".map").last.locator(".leaflet-tile-loaded").first).to_be_attached()


def test_each_language_has_the_words_that_the_page_uses():
    source = "".join(file.read_text(encoding="utf-8") for file in STATIC.glob("*.js"))
    english = read_mapping(LANGUAGES / "en/map.yml")
    vehicles = {key for key in english if key.startswith("mode_")}
    assert set(english) == {*re.findall(r"\bwords\.(\w+)\b(?!\()", source), *vehicles}
    marks = {key: re.findall(r"\{\w+\}", text) for key, text in english.items()}
    for language in spoken_languages():
        words = read_mapping(LANGUAGES / language / "map.yml")
        assert {key: re.findall(r"\{\w+\}", text) for key, text in words.items()} == marks


def test_no_other_host_is_contacted_until_the_guest_asks_for_the_map(visit, site):
    page, asked = visit(), []
    page.on("request", lambda request: asked.append(request.url))
    site.tiles.requests.clear()
    page.reload()
    ask(page, "hotels in Lumach")
    expect(page.locator(".picture.loaded").first).to_be_visible()
    expect(page.locator(".credit").first).to_have_text("Picture: Lumertal Tourist Board")
    expect(page.locator(".map-toggle")).to_have_text("Show map Your browser will contact 127.0.0.1")
    assert [url for url in asked if not url.startswith(site.url) or "leaflet" in url] == []
    assert site.tiles.requests == []

    show_map(page)
    expect(page.locator(".pin")).to_have_text(page.locator(".card .number").all_inner_texts())
    assert {request.headers["Referer"] for request in site.tiles.requests} == {site.url}
    expect(page.locator("figcaption")).to_have_text(MARKUP)
    page.reload()
    expect(page.locator(".map-toggle")).to_have_attribute("aria-expanded", "false")


def test_markers_keep_the_cards_numbers_and_work_by_keyboard(visit):
    page, items = visit(), [thing(MARKUP, 47.1), thing("Nowhere"), thing("Twin", 47.104)]
    answer_with(page, {"lead": "More:", "first_number": 6, "items": items, "suggestions": [thing("Near", 47.2)]})
    page.locator(".map-toggle").press("Enter")
    expect(page.locator(".pin")).to_have_text(["6, 8", "9"])
    for key in ("Tab", "Tab", "Space"):
        page.keyboard.press(key)
    expect(page.locator(".leaflet-popup p")).to_have_text([f"6. {MARKUP}", "8. Twin"])
    page.keyboard.press("Escape")
    expect(page.locator(".leaflet-popup, .planted")).to_have_count(0)
    for _ in range(3):
        page.get_by_role("button", name="Zoom in").press("Enter")
    expect(page.locator(".pin")).to_have_text(["6", "8", "9"])
    page.get_by_role("button", name="Hide map").press("Enter")
    expect(page.locator(".map")).to_have_count(0)


def test_a_map_that_is_off_is_not_offered_and_one_without_tiles_says_so(visit, site):
    page = visit()
    page.route(f"{site.tiles.url}/**", lambda route: route.abort())
    answer_with(page, PLAN)
    page.click(".map-toggle")
    expect(page.locator(".map-problem")).to_have_text("The map couldn’t be loaded.")
    page.route("**/page.json", lambda route: route.fulfill(json=route.fetch().json() | {"map": None}))
    page.reload()
    expect(page.locator(".plan")).to_be_visible()
    expect(page.locator(".map-toggle")).to_have_count(0)


def test_slow_pictures_leave_connections_free_and_missing_ones_go(visit):
    page, held = visit(), []
    page.route("**/pictures/*", lambda route: held.append(route))
    licence = "https://creativecommons.org/licenses/by-sa/4.0/"
    items = [thing("A", image={"url": f"/pictures/{at}", "credit": MARKUP, "licence": licence}) for at in range(4)]
    answer_with(page, {"lead": "Four:", "items": [*items, thing("B", image={"url": "//127.0.0.1/pictures/a"})]})
    expect(page.locator(".credit")).to_have_text([f"Picture: {MARKUP} · CC BY-SA 4.0"] * 4)
    expect(page.locator(".picture img[src]")).to_have_count(3)
    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    expect(page.locator(".card")).to_have_count(5)
    page.locator(".card").first.scroll_into_view_if_needed()
    expect(page.locator(".picture, .credit")).to_have_count(0)


def test_a_journey_is_told_once_and_on_the_destinations_clock(visit):
    page = visit(timezone_id="Asia/Tokyo")
    answer_with(page, JOURNEY)
    expect(page.locator(".bot > p")).to_have_text(["To the lake, today:", "Walks are estimated."])
    expect(page.locator(".stop .name")).to_have_text(["your position", "Square", "Bridge", MARKUP])
    expect(page.locator(".stop time")).to_have_text(["23:20", "23:25", "23:40", "23:50", "Thu 00:25"])
    ways = ["Walk · about 5 min", "Bus 1 · 15 min", "Cable car towards Top · 35 min"]
    expect(page.locator(".way")).to_have_text(ways)
    expect(page.locator(".total")).to_have_text("In all: about 1 hr 5 min · 1 change")
    show_map(page)
    expect(page.locator(".pin")).to_have_text(["2", "3", ""])
    expect(page.locator(".route")).to_have_count(2)

    ask(page, "How do I get from Lumach to St. Valrin?")
    expect(page.locator(".bot").last.locator(".leg").first).to_be_visible()
    expect(page.locator(".bot").last).not_to_contain_text("arriving at")


def test_a_plan_is_a_timeline_with_a_calendar_file(visit):
    page = visit()
    answer_with(page, PLAN)
    expect(page.locator(".plan :is(.slot, .travel, .name, .reason, .details)")).to_have_text(
        ["10:00 – 12:00", "Castle", "indoors, free", "Lumach", "10 minutes on foot", "12:10 – 13:30", "Café"]
    )
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save the plan").press("Enter")
    assert (saving.value.suggested_filename, saving.value.path().read_bytes()) == ("saturday.ics", CALENDAR.encode())


def test_the_embedded_chat_has_the_map_and_the_calendar_file(browser, site):
    html = f'<!doctype html><html lang="en"><script src="{site.url}static/embed.js"></script>'
    policy = f"default-src 'none'; script-src {site.url}; frame-src {site.url}"
    host_page = Answer(html.encode(), headers={"Content-Type": "text/html", "Content-Security-Policy": policy})
    with provider(lambda _: host_page) as host, open_page(browser, host.url) as page:
        page.route("**/rest/webhook", lambda route: route.fulfill(json=[{"custom": {"answer": PLAN}}]))
        page.click(".launcher")
        chat = page.frame_locator("iframe")
        chat.locator(".example").first.click()
        show_map(chat)
        for key in ("Enter", "Escape"):
            chat.locator(".pin").first.press(key)
        with page.expect_download() as saving:
            chat.get_by_role("button", name="Save the plan").click()
        assert saving.value.suggested_filename == "saturday.ics"
        expect(page.locator(".launcher")).to_have_attribute("aria-expanded", "true")


def test_each_passage_stands_once_as_a_quotation(visit):
    page, link = visit(), {"title": "Guide", "url": "https://guide.example/"}
    lead = f"From Guide: “… {MARKUP}”\nFrom FAQ: “Dogs?” – “Yes.”\nAsk the office."
    answer_with(page, {"kind": "facts", "lead": lead, "quote": f"{MARKUP}\nYes.", "link": link})
    parts = ["From Guide:", f"… {MARKUP}", "From FAQ: “Dogs?”", "Yes.", "Ask the office.", "Guide"]
    expect(page.locator(".bot > :is(.text, blockquote, a)")).to_have_text(parts)

    ask(page, "What does the guest card include?")
    expect(page.locator(".bot").last.locator("> blockquote")).to_contain_text("ski bus")
    assert page.locator(".bot").last.inner_text().count("ski bus") == 1


@pytest.mark.skipif(not AXE.exists(), reason="needs `npm install --no-save axe-core`")
@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_an_accessibility_checker_finds_nothing(visit, scheme):
    page = visit(color_scheme=scheme)
    page.evaluate(AXE.read_text(encoding="utf-8"))
    for answer in (None, JOURNEY, PLAN):
        answer_with(page, answer) if answer else ask(page, "tell me about Hotel Post")
        show_map(page)
        found = page.evaluate("axe.run()")["violations"]
        assert [(it["id"], [node["html"] for node in it["nodes"]]) for it in found] == []
        assert page.locator("#scroller").evaluate("node => node.scrollWidth") == PHONE["viewport"]["width"]
