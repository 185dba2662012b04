"""How long the browser takes over a frame of Knight vs. Pawns, on a late-game board in full flow.

    python -m benchmarks.knight.frames [--seconds N]

A frame's time is all that the page's main thread does from one animation frame to the next: reading the
stream, taking presses, drawing, style, layout and paint. It comes from Chromium's own trace, as time on the
processor and as time on the clock, which other programs can stretch. Headless Chromium has no graphics card,
so the canvas is drawn in software, and that is counted too. A third line leaves out the step in which that
happens, Chromium's commit, since a graphics card takes over most of it.
"""

import argparse
import json
from statistics import mean

from playwright.sync_api import Browser, Page

from benchmarks.frames import RUN_ENDED, SCREENS, TRACED, browser_and_url, frame_times, report
from tests.browser.knight.eyes import wear_eyes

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


def measure(browser: Browser, url: str, name: str, seconds: float) -> None:
    page = browser.new_context(**SCREENS[name]).new_page()
    wear_eyes(page)
    run = page.request.post(f"{url}/api/runs", data=ORDER).json()
    page.goto(f"{url}/play/knight?run={run['id']}")
    page.wait_for_function("() => window.eyes?.view")
    # A real press, so that sound is allowed and its cost is counted.
    page.keyboard.press("Space")
    play(page, 3)
    browser.start_tracing(page=page, categories=TRACED)
    counts = play(page, seconds)
    is_live = page.evaluate("eyes.view.phase === 'playing'")
    trace = json.loads(browser.stop_tracing())["traceEvents"]
    page.context.close()
    if not is_live:
        raise SystemExit(RUN_ENDED)
    print(f"{name}: {len(counts)} presses, {mean(counts):.0f} pieces on average and {max(counts)} at most")
    report(
        {
            "processor": frame_times(trace, "tdur"),
            "clock": frame_times(trace, "dur"),
            "processor, less the commit": frame_times(trace, "tdur", without="Commit"),
        }
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=15, help="of play on each screen")
    seconds = parser.parse_args().seconds
    with browser_and_url() as (browser, url):
        for name in SCREENS:
            measure(browser, url, name, seconds)


if __name__ == "__main__":
    main()
