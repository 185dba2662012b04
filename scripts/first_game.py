"""Follow the tutorial "Your first game" as it is written, and play its game in a browser.

Usage: python -m scripts.first_game PATH/TO/bin

That is the `bin` of a virtual environment with Tickwright's lab extra, pip and pytest. In an empty folder,
the `sh` blocks are run and the `diff` blocks applied. `play` gains a free port, and stays on to the end.
"""

import re
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import Page, expect, sync_playwright

from scripts.browser import find_chromium
from scripts.reader import DOCS, PATIENCE_SECONDS, Reader

MANUAL = DOCS / "make-a-game.md"
DIVES = 5


def play_a_run(page: Page) -> None:
    # The buttons are drawn before the run has been opened.
    expect(page.locator("main")).to_have_attribute("data-inputs", "0")
    for count, move in enumerate(["Swim down", "Open oyster", "Surface"] * DIVES, start=1):
        page.get_by_role("button", name=move).click()
        expect(page.locator("main")).to_have_attribute("data-inputs", str(count))
    expect(page.locator(".ending h2")).to_have_text(re.compile(r"[1-9]\d* pearls"))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    tutorial = MANUAL.read_text(encoding="utf-8").split("\n## Your first game\n")[1].split("\n## ")[0]
    expect.set_options(timeout=PATIENCE_SECONDS * 1000 / 3)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright, ExitStack() as held:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()

        def play(address: str) -> None:
            page.goto(address)
            play_a_run(page)

        Reader(Path(sys.argv[1]).absolute(), Path(folder), held).follow(tutorial, play)
        # The page has been open all along, and must have followed the edits.
        expect(page.locator(".curtain")).to_contain_text("This run cannot be opened")
        expect(page.locator(".old-dials")).to_contain_text("load is new")
        page.locator(".curtain").get_by_role("button", name="New run").click()
        play_a_run(page)
        page.goto(urljoin(page.url, "/"))
        expect(page.locator(".game", has_text="Pearls")).to_contain_text("makes the way up longer")
    print("The tutorial works as written.")


if __name__ == "__main__":
    main()
