"""Takes the manual's pictures of the chat and the console, with the system's Chromium.

Serve the demo, then run `python scripts/screenshot.py LINK` with the link that signs you in to its console.
"""

import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

PICTURES = Path(__file__).parents[1] / "docs/images"
MESSAGES = [
    "We're bringing our dog. Any hotels in Lumach with a sauna?",
    "Can we leave our luggage there after checking out?",
]


def take(link: str) -> None:
    executable = shutil.which("chromium") or sys.exit("This needs chromium on PATH.")
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=executable, args=["--disable-background-networking"]) as browser,
    ):
        page = browser.new_page(viewport={"width": 820, "height": 1320}, locale="en-GB", reduced_motion="reduce")
        page.goto(link.partition("/console")[0], wait_until="networkidle")
        for message in MESSAGES:
            page.fill("#message", message)
            with page.expect_response("**/webhooks/rest/webhook*"):
                page.press("#message", "Enter")
            page.wait_for_selector("#typing", state="hidden")
        page.screenshot(path=PICTURES / "chat.png")
        page.set_viewport_size({"width": 1280, "height": 800})
        page.goto(link)
        page.get_by_role("heading", name="Quality of the graph").wait_for()
        page.wait_for_load_state("networkidle")
        page.screenshot(path=PICTURES / "console.jpg", quality=80)


if __name__ == "__main__":
    take(sys.argv[1])
