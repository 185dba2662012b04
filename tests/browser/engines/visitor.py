"""A person at Firefox or WebKit, who uses only the pointer and the keys."""

import time

from selenium.webdriver import ActionChains

DESKTOP, PHONE = (1440, 900), (360, 640)
PATIENCE_SECONDS = 180
# The middle of the last match that a pointer could press now.
SPOT = """const [selector, name] = arguments;
    for (const each of [...document.querySelectorAll(selector)].reverse()) {
        const label = (each.getAttribute("aria-label") ?? each.textContent).trim();
        if (each.disabled || !each.checkVisibility() || !new RegExp(`^(${name})`).test(label)) continue;
        if (document.fonts.status !== "loaded" || document.getAnimations().some(
            (it) => it.playState === "running" && it.effect.target.contains(each)
                && it.effect.getComputedTiming().endTime < Infinity)) return;
        each.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
        const box = each.getBoundingClientRect();
        const spot = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
        if (each.contains(document.elementFromPoint(...spot))) return spot;
    }"""


class Visitor:
    def __init__(self, driver):
        self.driver = driver

    def read(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def until(self, find, what=""):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (found := find()):
            assert time.monotonic() < deadline, (f"waited for {what}", self.text("body"), self.problems())
            time.sleep(0.1)
        return found

    def resize(self, size):
        if self.driver.name == "firefox":
            # Its window is never under 500 pixels wide.
            viewport = dict(zip(("width", "height"), size, strict=True))
            self.driver.browsing_context.set_viewport(self.driver.current_window_handle, viewport)
        else:
            self.driver.set_window_size(size[0], size[1] + self.read("outerHeight - innerHeight"))
        self.until(lambda: self.read("[innerWidth, innerHeight]") == list(size), size)

    def open(self, address=None):
        self.driver.get(address) if address else self.driver.refresh()
        assert self.read("window.isListening"), "this page's errors would go unseen"

    def text(self, where):
        return self.read("document.querySelector(arguments[0])?.textContent ?? ''", where)

    def attribute(self, where, name):
        return self.read("document.querySelector(arguments[0])?.getAttribute(arguments[1])", where, name)

    def sees(self, words, where="body"):
        self.until(lambda: words in self.text(where), words)

    def inputs(self):
        return int(self.until(lambda: self.attribute("main", "data-inputs"), "the run"))

    def spot(self, name, selector="button, a"):
        return self.driver.execute_script(SPOT, selector, name)

    def push(self, name, selector="button, a"):
        """Click what has a label that begins with the pattern `name`, once it has stopped moving."""

        def still_spot():
            spot = self.spot(name, selector)
            self.read("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")
            return spot == self.spot(name, selector) and spot

        self.click(*self.until(still_spot, f"{selector} {name}"))

    def click(self, x, y):
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def type(self, keys):
        ActionChains(self.driver).send_keys(keys).perform()

    def gives_input(self, do, *arguments):
        before = self.inputs()
        do(*arguments)
        self.until(lambda: self.inputs() > before, f"an input from {arguments}")

    def fits(self):
        assert self.read("document.documentElement.scrollWidth <= innerWidth"), "the page spills sideways"

    def problems(self):
        """Since the last time of asking."""
        noted = self.read("[sessionStorage.problems, delete sessionStorage.problems][0]")
        return (noted or "").splitlines()
