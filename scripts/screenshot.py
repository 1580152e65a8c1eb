"""Takes the README's picture of the chat, with the system's Chromium.

Serve the demo, then run `python scripts/screenshot.py [URL]`.
"""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

PICTURE = Path(__file__).parents[1] / "docs/images/chat.png"
MESSAGES = [
    "We're bringing our dog. Any hotels in Lumach with a sauna?",
    "Can we leave our luggage there after checking out?",
]


def take(url: str) -> None:
    executable = shutil.which("chromium") or sys.exit("This needs chromium on PATH.")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=executable, args=["--disable-background-networking"]) as browser,
    ):
        page = browser.new_page(viewport={"width": 820, "height": 860}, locale="en-GB", reduced_motion="reduce")
        page.goto(url, wait_until="networkidle")
        for message in MESSAGES:
            page.fill("#message", message)
            with page.expect_response("**/webhooks/rest/webhook*"):
                page.press("#message", "Enter")
            page.wait_for_selector("#typing", state="hidden")
        page.screenshot(path=PICTURE)


if __name__ == "__main__":
    take(sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:5005")
