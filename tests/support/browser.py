"""Real Chromium for tests: the system's own, driven by Playwright."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
expect.set_options(timeout=30_000)  # the usual five seconds are too few on a busy machine


@contextmanager
def chromium(*flags):
    """A headless browser; skips the test where none is installed.

    Playwright keeps an event loop running while this is open, so hold it for one module at most.
    """
    executable = shutil.which("chromium") or shutil.which("chromium-browser")
    if executable is None:
        pytest.skip("needs chromium on PATH")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=executable, args=[*_FLAGS, *flags]) as browser,
    ):
        yield browser


@contextmanager
def open_page(browser, url, **options):
    """A tab with storage of its own. An uncaught script error or a breach of the CSP fails the test.

    `options` are Playwright's context options, such as PHONE.
    """
    faults = []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    with browser.new_context(**{"locale": "en-GB", "reduced_motion": "reduce", **DESKTOP, **options}) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", note_breach)
        page.goto(url)
        yield page
    assert not faults, faults


def wait_for_console_page(page):
    """The page before stays in place until the next is drawn, and may have the same buttons."""
    page.evaluate("new Promise((done) => setTimeout(done))")  # lets the change of address be handled
    expect(page.locator("#main[aria-busy]")).to_have_count(0)
