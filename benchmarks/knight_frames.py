"""How long the browser takes over a frame of Knight vs. Pawns, on a late-game board in full flow.

    python -m benchmarks.knight_frames [--seconds N]

A frame's time is all that the page's main thread does from one animation frame to the next: reading the
stream, taking presses, drawing, style, layout and paint. It comes from Chromium's own trace, as time on the
processor and as time on the clock, which other programs can stretch. Headless Chromium has no graphics card,
so the canvas is drawn in software, and that is counted too. A third line leaves out the step in which that
happens, Chromium's commit, since a graphics card takes over most of it.
"""

import argparse
import json
import os
import platform
from bisect import bisect
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from scripts.browser import find_chromium
from tests.browser.knight_eyes import wear_eyes
from tests.serving import Arcade

TARGET_MS = 8
PRESS_MS = 200
BUILD = """
sword link chains boom dagger lightning magnet heart shield meat cloud snow boomerang chick fire egg hole wall
comet coin urn battery palette footprints seedling honey cactus pony bow mouse_trap mushroom watermelon
"""
ORDER = {
    "game": "knight",
    "seed": "5",
    "setup": {"chunk": 33, "items": BUILD.split()},
    "dials": {"knight.lives": 99},
}
SCREENS: dict[str, dict[str, Any]] = {
    "desktop, 1440 × 900": {"viewport": {"width": 1440, "height": 900}},
    "phone, 390 × 844 at 3×": {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3},
}
# It presses from inside the page, so that Playwright's own work stays out of the frames.
PLAY = """async ([ms, pressMs]) => {
    const board = document.querySelector(".board");
    const { left, top, width } = board.getBoundingClientRect();
    const counts = [];
    for (const end = performance.now() + ms; performance.now() < end; ) {
        if (eyes.paused()) document.querySelector(".curtain button")?.click();
        const { pieces } = eyes.view;
        const prey = pieces.find(({ verdict }) => verdict === "capture");
        const square = prey?.square ?? [18, 45, 21, 42][counts.length % 4];
        const [x, y] = [square % 8, square >> 3].map((line) => ((line + 0.5) * width) / 8);
        for (const type of ["pointermove", "pointerdown"]) {
            board.dispatchEvent(new PointerEvent(type, { clientX: left + x, clientY: top + y }));
        }
        counts.push(pieces.length);
        await new Promise((resolve) => setTimeout(resolve, pressMs));
    }
    return counts;
}"""


def play(page: Page, seconds: float) -> list[int]:
    """Click on what can be captured, or else roam. Gives the count of pieces at each press."""
    counts: list[int] = page.evaluate(PLAY, [1000 * seconds, PRESS_MS])
    return counts


def frame_times(trace: list[dict[str, Any]], field: str, without: str = "") -> list[float]:
    """The main thread's tasks, summed from each drawn frame to the next, less the steps named `without`."""
    drawn = [event for event in trace if event["name"] == "FireAnimationFrame"]
    thread = drawn[0]["pid"], drawn[0]["tid"]
    events = [each for each in trace if (each["pid"], each["tid"]) == thread]
    tasks = [each for each in events if each["name"] == "RunTask"]
    starts = sorted(task["ts"] for task in tasks)
    frames = sorted({starts[bisect(starts, event["ts"]) - 1] for event in drawn})
    totals = [0.0] * (len(frames) + 1)
    for task in tasks:
        totals[bisect(frames, task["ts"])] += task.get(field, 0) / 1000
    for step in (each for each in events if each["name"] == without):
        totals[bisect(frames, step["ts"])] -= step.get(field, 0) / 1000
    return totals[1:-1]


def measure(browser: Browser, url: str, name: str, seconds: float) -> None:
    page = browser.new_context(**SCREENS[name]).new_page()
    wear_eyes(page)
    run = page.request.post(f"{url}/api/runs", data=ORDER).json()
    page.goto(f"{url}/play/knight?run={run['id']}")
    page.wait_for_function("() => window.eyes?.view")
    # A real press, so that sound is allowed and its cost is counted.
    page.keyboard.press("Space")
    play(page, 3)
    browser.start_tracing(
        page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
    )
    counts = play(page, seconds)
    is_live = page.evaluate("eyes.view.phase === 'playing'")
    trace = json.loads(browser.stop_tracing())["traceEvents"]
    page.context.close()
    if not is_live:
        raise SystemExit("The run ended, so its frames say nothing. Try fewer seconds.")
    print(f"{name}: {len(counts)} presses, {mean(counts):.0f} pieces on average and {max(counts)} at most")
    for label, times in (
        ("processor", frame_times(trace, "tdur")),
        ("clock", frame_times(trace, "dur")),
        ("processor, less the commit", frame_times(trace, "tdur", without="Commit")),
    ):
        slow = quantiles(times, n=100)
        print(
            f"  {label:26}  {len(times)} frames  median {median(times):.1f} ms  "
            f"95th {slow[94]:.1f} ms (target {TARGET_MS})  99th {slow[98]:.1f} ms"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=15, help="of play on each screen")
    seconds = parser.parse_args().seconds
    with TemporaryDirectory() as home, Arcade(Path(home)) as arcade, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        print(f"Chromium {browser.version}, {platform.machine()}, {os.cpu_count()} cores")
        for name in SCREENS:
            measure(browser, arcade.url, name, seconds)


if __name__ == "__main__":
    main()
