"""A person at Lantern Guild's screen, who uses only a mouse, only the keys, or only a finger."""

import json
import re
import time

from playwright.sync_api import expect

from tests.arcade.client import Client
from tests.browser.guild.layout import FAULTS, IS_IN_REACH, LARGE_TEXT, SCREENS
from tests.browser.player import DESKTOP, PHONE
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.games.guild.game import GAME

STRONG = {"party.health": 60.0, "travel.walk": 1, "travel.search": 0, "horde.health": 3.0}
MOST_TABS = 150
WAY_TO = """(target) => target === document.activeElement ? ""
    : target.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_FOLLOWING
    ? "Shift+Tab" : "Tab" """


def new_game(dials=None, seed=3, bot=None, **setup):
    """In Python, to be played up to the moment that a test needs."""
    return Run(Rules.choose(GAME, None, dials or {}), seed, {"games": 1} | setup, bot)


class Master:
    def __init__(self, visit, hand="mouse", *, screen=None, large_text=False, **options):
        self.hand = hand
        self.player = visit(SCREENS.get(screen, PHONE if hand == "touch" else DESKTOP), **options)
        self.page = self.player.page
        if large_text:
            self.page.add_init_script(LARGE_TEXT)
        self.sees = self.player.sees

    def start(self, ticks=0, dials=None, **setup):
        """With heroes who cannot lose, so that no test rests on the balance."""
        with Client(self.player.url) as client:
            order = {"seed": "3", "setup": {"games": 1} | setup, "dials": STRONG | (dials or {})}
            self.run = client.new_run("guild", **order)["id"]
            if ticks:
                with client.tab(self.run) as tab:
                    tab.act(0, {"type": "wait", "ticks": ticks})
        self.page.goto(f"{self.player.url}/play/guild?run={self.run}")
        expect(self.page.locator(".depth")).to_be_visible()
        return self

    def load(self, run):
        """Go to the last moment of a run from `new_game`: to watch it if it is over, or else to play on."""
        with Client(self.player.url) as client:
            kept = client.post("/api/replays", json=json.loads(run.replay().text())).raise_for_status().json()
            last = client.read(f"/api/runs/{kept['id']}/film")["length"] - 1
            path = f"/watch/{kept['id']}?frame={last}"
            if not run.over:
                taken = client.post(f"/api/runs/{kept['id']}/takeover", json={"frame": last})
                path = f"/play/guild?run={taken.raise_for_status().json()['id']}"
        self.page.goto(self.player.url + path)
        expect(self.page.locator(".depth")).to_be_visible()
        return self

    def reach(self, locator):
        expect(locator).to_be_visible()
        target = locator.element_handle()
        for _ in range(MOST_TABS):
            if not (key := target.evaluate(WAY_TO)):
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"Tab never reaches {locator}")

    def press(self, locator):
        if self.hand == "keys":
            self.reach(locator)
            self.page.keyboard.press("Space")
        else:
            self.player.press(locator)

    def button(self, name, where="body"):
        return self.page.locator(where).get_by_role("button", name=re.compile(f"^{name}")).first

    def push(self, name, where="body"):
        self.press(self.button(name, where))

    def window(self, name):
        return self.page.locator(f"#guild-{name}")

    def open(self, name):
        if not self.window(name).is_visible():
            self.press(self.page.locator(f"[data-window={name}]"))
        expect(self.window(name)).to_be_visible()

    def hurry(self):
        if self.hand == "keys":
            self.page.keyboard.type("....")
        else:
            self.page.get_by_label("Speed").select_option("16")
        expect(self.page.get_by_label("Speed")).to_have_value("16")

    def drag(self, start, by):
        end = start[0] + by[0], start[1] + by[1]
        if self.hand == "touch":
            session = self.page.context.new_cdp_session(self.page)
            # The finger rests before it lifts. After a flick, Chromium takes the next tap as a brake.
            now = time.time()
            for kind, points, ago in (("Start", [start], 1), ("Move", [end], 0.5), ("End", [], 0)):
                touches = [{"x": x, "y": y} for x, y in points]
                event = {"type": f"touch{kind}", "touchPoints": touches, "timestamp": now - ago}
                session.send("Input.dispatchTouchEvent", event)
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=2)
            self.page.mouse.up()

    def box(self, locator):
        """Once it has stopped sliding."""
        self.page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
        return locator.bounding_box()

    def middle(self, locator):
        box = self.box(locator)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def faults(self):
        self.box(self.page.locator("main"))
        return self.page.evaluate(FAULTS)

    def can_reach(self, locator):
        self.box(locator)
        return locator.evaluate(IS_IN_REACH)
