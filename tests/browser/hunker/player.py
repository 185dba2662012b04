"""A person at Hunker's screen. It reads the views that the page is sent, and acts only through the page."""

import json
import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.arcade.client import Client

# Two nights, of which the second brings two wolves. What is sown ripens overnight.
SHORT_WINTER = {
    "season.days": 2,
    "season.hours": 24,
    "siege.first_day": 2,
    "siege.most_raiders": 2,
    "director.threat": 12.0,
    "director.event_percent": 0,
    "director.most_decay": 0,
    "foes.bear.threat": 99,
    "foes.boar.threat": 99,
    "foes.thief.threat": 99,
    "foes.wolf.damage": 1,
    "weather.blizzard.threat": 99,
    "ledger.growth.most": 1,
    "ledger.health.start": 30,
    "ledger.health.most": 30,
    "outdoors.hares": 0,
}
PLENTY = {"wood": 30, "stone": 20, "fibre": 20, "bone": 20, "herb": 9, "seed": 9, "food": 9, "water": 2}
MOST_TRIES = 6
TILE = 100


class Hunkerer:
    def __init__(self, player):
        self.player, self.page = player, player.page
        self.sees, self.push, self.is_accessible = player.sees, player.push, player.is_accessible
        self.box = self.page.get_by_label("What do you try?")
        self.view, self.inputs = None, 0
        self.page.on("websocket", lambda socket: socket.on("framereceived", self.hear))

    def hear(self, frame):
        message = json.loads(frame)
        if "view" in message:
            self.view, self.inputs = message["view"], message["run"]["inputs"]

    def start(self, seed=1, *, stores=PLENTY, dials=SHORT_WINTER, **setup):
        with Client(self.player.url) as client:
            run = client.new_run("hunker", seed=str(seed), dials=dials, setup={"stores": stores, **setup})
        self.page.goto(f"{self.player.url}/play/hunker?run={run['id']}")
        self.sees("to the thaw", ".card")
        return run["id"]

    def amount(self, name):
        return self.view["ledger"][name]["amount"]

    @contextmanager
    def answered(self):
        """Wait until what is done inside has been answered, by the judge too, and drawn."""
        before = self.page.locator("main").get_attribute("data-inputs")
        yield
        expect(self.page.locator("main")).not_to_have_attribute("data-inputs", before)
        expect(self.page.locator(".hunker")).to_have_attribute("aria-busy", "false")

    def order(self, name):
        with self.answered():
            self.push(name)

    def key(self, key):
        with self.answered():
            self.page.keyboard.press(key)

    def read_the_ruling(self):
        expect(self.page.get_by_role("button", name="Commit")).to_be_enabled()

    def go_to(self, surface):
        if self.view["room"]["at_hand"] != surface:
            with self.answered():
                self.player.press(self.page.locator(f".room [data-key={surface}] .plate"))

    def say(self, words):
        self.player.press(self.box)
        self.box.fill(words)
        self.order("Ask the judge")

    def achieve(self, surface, words, has_worked):
        """Type the words and commit, again if the roll fails."""
        self.go_to(surface)
        for _ in range(MOST_TRIES):
            self.say(words)
            assert self.view["ruling"]["verdict"] == "attempt", self.view["ruling"]
            expect(self.page.get_by_role("button", name="Commit")).to_be_in_viewport(ratio=1)
            expect(self.page.locator(".decision .odds")).to_be_in_viewport(ratio=1)
            self.order("Commit")
            self.player.press(self.page.locator(".card.roll"))
            if has_worked():
                return
        raise AssertionError(f"{words!r} never worked")

    def thing(self, effect):
        fitting = (each for each in self.view["things"] if effect in [it["name"] for it in each["effects"]])
        return next(fitting, None)

    def point_of(self, tile):
        self.page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")
        y, x = divmod(tile, self.view["outside"]["width"])
        to_screen = """(world, [x, y]) => {
            const point = new DOMPoint(x, y).matrixTransform(world.getScreenCTM());
            return [point.x, point.y];
        }"""
        return self.page.locator(".world").evaluate(to_screen, [(x + 0.5) * TILE, (y + 0.5) * TILE])

    def point_at(self, tile):
        (self.page.touchscreen.tap if self.player.has_touch else self.page.mouse.move)(*self.point_of(tile))

    def choose(self, tile):
        """A click, or a finger's second tap."""
        tap = self.page.touchscreen.tap if self.player.has_touch else self.page.mouse.click
        with self.answered():
            tap(*self.point_of(tile))

    def step(self, way):
        with self.answered():
            self.player.press(self.page.locator(".steps").get_by_role("button", name=re.compile(way)))

    def go_home(self):
        while self.view["scene"] == "outside":
            self.order("Go home")
