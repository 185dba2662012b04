"""A person at the knight's board, who presses only with the pointer, fingers and keys."""

import json

from tests.arcade.client import Client
from tests.browser.knight.eyes import wear_eyes

SIDE = 8
KEYS = {
    (-2, -1): "q",
    (-1, -2): "w",
    (1, -2): "e",
    (2, -1): "r",
    (-2, 1): "a",
    (-1, 2): "s",
    (1, 2): "d",
    (2, 1): "f",
}
IS_PAUSED = "document.querySelector('.curtain:not([hidden]) h2')?.textContent === 'Paused'"
PATIENCE_MS = 60_000


class Rider:
    def __init__(self, player, hand="mouse"):
        self.player, self.page, self.hand = player, player.page, hand
        wear_eyes(self.page)

    def open(self, seed=5, **order):
        with Client(self.player.url) as client:
            run_id = client.new_run("knight", seed=str(seed), **order)["id"]
        self.page.goto(f"{self.player.url}/play/knight?run={run_id}")
        self.until("window.eyes?.view")
        return self

    def until(self, condition):
        """On a busy machine the shell may pause a run whose stream is late. A player would resume it."""
        outcome = f"() => ({condition}) ? 'met' : {IS_PAUSED} && 'paused'"
        while self.page.wait_for_function(outcome, polling=10, timeout=PATIENCE_MS).json_value() != "met":
            self.page.keyboard.press("p")

    def view(self):
        """Once every press has been answered."""
        self.until("eyes.answered === eyes.sent.length && !eyes.paused()")
        # As text, since Playwright is slow to carry a large object.
        return json.loads(self.page.evaluate("JSON.stringify(eyes.view)"))

    def sent(self):
        return self.page.evaluate("eyes.sent")

    def events(self, kind):
        return self.page.evaluate("(kind) => eyes.events.filter(({ type }) => type === kind)", kind)

    def point_of(self, square):
        box = self.page.locator(".board").bounding_box()
        row, column = divmod(square, SIDE)
        return box["x"] + (column + 0.5) * box["width"] / SIDE, box["y"] + (row + 0.5) * box["height"] / SIDE

    def press_on(self, square):
        press = self.page.touchscreen.tap if self.hand == "touch" else self.page.mouse.click
        press(*self.point_of(square))

    def leap(self, view, to):
        if self.hand == "keys":
            step = next(step for square, *step in view["moves"][view["knight"]["square"]] if square == to)
            self.page.keyboard.press(KEYS[tuple(step)])
        else:
            self.press_on(to)

    def push(self, name, key):
        self.page.keyboard.press(key) if self.hand == "keys" else self.player.push(name)

    def hunt(self, is_done):
        """Capture what is in reach, and else leap to where something will be."""
        for _ in range(400):
            if is_done(view := self.view()):
                return view
            assert view["phase"] != "over"
            self.hunt_for(view, {piece["square"] for piece in view["pieces"] if "verdict" in piece})
        raise AssertionError("the hunt came to nothing")

    def hunt_for(self, view, squares):
        """One hop toward the nearest of them. With none, it waits for a beat if one will come."""
        if squares or view["phase"] == "ready" or view["turns"]:
            self.leap(view, _first_hop(view, squares))
        else:
            self.until(f"eyes.view.beat.number > {view['beat']['number']}")


# Red, green, blue and opacity of what is drawn over the middle of a square.
COLOUR_AT = """(square) => {
    const canvas = document.querySelector("canvas.pieces");
    const [x, y] = [square % 8, square >> 3].map((line) => ((line + 0.5) * canvas.width) / 8);
    return [...canvas.getContext("2d").getImageData(x, y, 1, 1).data];
}"""


def _first_hop(view, goals):
    routes = [[to] for to, *_ in view["moves"][view["knight"]["square"]]]
    for route in routes:
        if route[-1] in goals or not goals:
            return route[0]
        reached = {each[-1] for each in routes}
        routes += [[*route, to] for to, *_ in view["moves"][route[-1]] if to not in reached]
    raise AssertionError("no way there")
