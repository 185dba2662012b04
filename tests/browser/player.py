"""A person at the Warren's screen, who uses only the pointer, fingers and keys."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.arcade.client import Client

DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
AXE = (Path(__file__).parent / "vendor/axe.min.js").read_text(encoding="utf-8")
WIDTH = 28

expect.set_options(timeout=20_000)


class Player:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.has_touch = page.evaluate("navigator.maxTouchPoints > 0")
        self.problems = []
        page.on("console", lambda line: line.type == "error" and self.problems.append(line.text))
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("request", lambda request: self._check_address(request.url))
        page.on("websocket", lambda socket: self._check_address(socket.url.replace("ws", "http", 1)))

    def _check_address(self, address):
        if not address.startswith((f"{self.url}/", f"blob:{self.url}/", "data:")):
            self.problems.append(f"outside request: {address}")

    def excuse(self, pattern):
        """Forget the console errors that a test caused on purpose."""
        self.problems = [problem for problem in self.problems if not re.search(pattern, problem)]

    def start(self, seed, **order):
        with Client(self.url) as client:
            run_id = client.new_run(seed=str(seed), **order)["id"]
        self.page.goto(f"{self.url}/play/warren?run={run_id}")
        self.sees_inputs(0)
        return run_id

    def sees_inputs(self, count):
        expect(self.page.locator("main")).to_have_attribute("data-inputs", str(count))

    def sees(self, words, where=".stage"):
        expect(self.page.locator(where)).to_contain_text(words)

    def press(self, locator):
        locator.tap() if self.has_touch else locator.click()

    def push(self, name):
        self.press(self.page.get_by_role("button", name=re.compile(f"^{name}", re.IGNORECASE)).last)

    def pick_game(self, title, name):
        """Press a button on one game's card in the launcher."""
        self.press(self.page.locator(".game", has_text=title).get_by_role("button", name=name))

    def point_of(self, x, y):
        if self.page.locator(".board .zoomed").count():
            self.push("Whole map")
        box = self.page.locator(".board canvas").bounding_box()
        across, down = (y, x) if box["height"] > box["width"] else (x, y)
        cell = max(box["width"], box["height"]) / WIDTH
        return box["x"] + (across + 0.5) * cell, box["y"] + (down + 0.5) * cell

    def choose_square(self, x, y):
        if self.has_touch:
            self.page.touchscreen.tap(*self.point_of(x, y))
            expect(self.page.locator(".voice .button")).to_be_visible()
            self.page.touchscreen.tap(*self.point_of(x, y))
        else:
            self.page.mouse.click(*self.point_of(x, y))

    def do(self, action, view):
        verb, *rest = action.split()
        if verb == "go":
            self.choose_square(*map(int, rest))
        elif verb == "attack":
            prey = next(hunter for hunter in view["hunters"] if hunter["attack"] == action)
            self.choose_square(prey["x"], prey["y"])
        elif verb == "take":
            self.push(rest[0])
        elif verb == "stay":
            self.press(self.page.locator('[data-order="tick"]'))
        else:
            for _ in range(2 if self.has_touch else 1):
                self.press(self.page.locator(".orders").get_by_role("button", name=verb))

    def is_accessible(self, within="html"):
        """Axe finds nothing serious once the page has settled, and nothing spills over sideways."""
        self.page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE)
        run = "axe.run(within, {preload: false, resultTypes: ['violations']})"
        found = self.page.evaluate(f"async (within) => (await {run}).violations", within)
        serious = [each for each in found if each["impact"] in ("serious", "critical")]
        assert not serious, [(each["id"], each["nodes"][0]["html"]) for each in serious]
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]

    def download_replay(self, path):
        self.push("Run$")
        with self.page.expect_download() as download:
            self.press(self.page.get_by_role("link", name="Download the replay"))
        download.value.save_as(path)
        self.push("Close")
        return path
