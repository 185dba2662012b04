"""Follow docs/tutorial.md as it is written, and play the site that it exports.

Usage: python -m scripts.tutorial PATH/TO/bin

That is the `bin` of a virtual environment with Tickwright's lab and export extras. The output that the page
shows must be printed. `export` gains the tests' runtime, and the file server a free port.
"""

import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from scripts.browser import find_chromium
from scripts.browser_python import fetched
from scripts.reader import DOCS, PATIENCE_SECONDS, Reader

TURNS = 20


def bank_nothing(page: Page) -> None:
    for count in range(1, TURNS + 1):
        page.get_by_role("button", name="bank").click()
        expect(page.locator("main")).to_have_attribute("data-inputs", str(count))
    expect(page.locator("main")).to_contain_text("Score: 0")


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    expect.set_options(timeout=PATIENCE_SECONDS * 1000 / 3)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright, ExitStack() as held:
        reader = Reader(Path(sys.argv[1]).absolute(), Path(folder), held)
        reader.additions["tickwright export"] = ["--runtime", str(fetched(lambda step, share: None))]

        def play(address: str) -> None:
            page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
            page.set_default_timeout(PATIENCE_SECONDS * 1000 / 3)
            page.goto(address)
            bank_nothing(page)

        reader.follow((DOCS / "tutorial.md").read_text(encoding="utf-8"), play)
    print("The tutorial works as written.")


if __name__ == "__main__":
    main()
