"""Retake the README's screenshot and the launcher's picture: `python -m scripts.screenshots`."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from scripts.browser import find_chromium

ROOT = Path(__file__).parent.parent
SEED = 33
SETUP = {"night": 4, "size": 12, "reserve": 22, "boons": ["hush"], "heirlooms": ["scout"], "frame": "dales"}
TICKS = 8
WARREN = "2"


def pose(page: Page, url: str) -> None:
    """A few ticks into a fourth night."""
    run = page.request.post(
        f"{url}/api/runs", data={"game": "warren", "seed": str(SEED), "setup": SETUP}
    ).json()
    page.goto(f"{url}/play/warren?run={run['id']}")
    for tick in range(TICKS):
        expect(page.locator("main")).to_have_attribute("data-inputs", str(tick), timeout=120_000)
        page.keyboard.press("Space")
    page.wait_for_timeout(1500)


def main() -> None:
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        command = [sys.executable, "-m", "tickwright", "play", "--no-browser", "--port", "0"]
        env = os.environ | {"TICKWRIGHT_HOME": home, "TICKWRIGHT_DATABASE_URL": ""}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                url = re.findall(r"http://[\d.:]+", server.stdout.readline())[0]
                browser = playwright.chromium.launch(executable_path=find_chromium())
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                pose(page, url)
                cover = ROOT / "src/tickwright/games/warren/web/cover.jpg"
                page.locator(".board canvas").screenshot(path=cover, quality=88)
                page.keyboard.press(WARREN)
                page.wait_for_timeout(300)
                page.screenshot(path=ROOT / "docs/warren.png")
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
