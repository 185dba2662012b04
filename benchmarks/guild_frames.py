"""How long the browser takes over a frame of Lantern Guild, from a battle late in its largest level.

    python -m benchmarks.guild_frames [--seconds N]

Frames are timed as in `knight_frames`. The game asks for none itself, since the compositor slides what moves,
so the benchmark asks for every frame. A third line gives the two frames that take in and draw a step, summed.
"""

import argparse
import json
from bisect import bisect
from typing import Any

from playwright.sync_api import Browser

import tickwright
from benchmarks.frames import RUN_ENDED, SCREENS, TRACED, browser_and_url, frame_times, report
from tests.arcade.client import Client, usual_cookies
from tickwright.games.guild.game import GAME

SPEEDS = (1, 16)
SEED = 5
SETUP = {"depth": 20, "games": 1}
DIALS = {
    "party.health": 99.0,
    "horde.damage": 1.0,
    "horde.health": 3.0,
    "needs.hunger": 0.0,
    "needs.thirst": 0.0,
}
PLAYED_SHARE = 0.55
LONGEST_WAIT = 1000
WATCH = """async (ms) => {
    const stepped = new MutationObserver(() => console.timeStamp("step"));
    stepped.observe(document.querySelector("main"), { attributeFilter: ["data-inputs"] });
    const end = performance.now() + ms;
    while (performance.now() < end) await new Promise(requestAnimationFrame);
}"""


def run_at(url: str, ticks: int) -> tuple[str, int]:
    """A run played for so many ticks and on into a battle, or to its end, and the tick that it reached."""
    twin = tickwright.start("guild", seed=SEED, setup=SETUP, dials=DIALS)
    twin.advance(ticks)
    while not twin.state.over and not any(len(each["monsters"]) > 2 for each in twin.view()["battles"]):
        twin.advance(twin.time + 1)
    ticks = twin.time
    with Client(url) as client:
        run = client.new_run("guild", seed=str(SEED), setup=SETUP, dials=DIALS)["id"]
        with client.tab(run) as tab:
            reply = tab.greeting
            while reply["t"] < ticks and not reply["run"]["over"]:
                reply = tab.act(
                    reply["seq"], {"type": "wait", "ticks": min(ticks - reply["t"], LONGEST_WAIT)}
                )
    return run, reply["t"]


def with_a_step(trace: list[dict[str, Any]], times: list[float]) -> list[float]:
    """Each step's work, and the drawing that follows it at the start of the next frame."""
    frames = sorted(event["ts"] for event in trace if event["name"] == "FireAnimationFrame")
    marks = [event for event in trace if event["name"] == "TimeStamp"]
    steps = {bisect(frames, mark["ts"]) - 1 for mark in marks if mark["args"]["data"]["message"] == "step"}
    return [times[at] + times[at + 1] for at in steps if 0 <= at < len(times) - 1]


def measure(browser: Browser, url: str, name: str, speed: int, seconds: float, end: int) -> None:
    run, _ = run_at(url, round(PLAYED_SHARE * end))
    page = browser.new_context(**SCREENS[name]).new_page()
    page.context.add_cookies(usual_cookies(url))
    page.goto(f"{url}/play/guild?run={run}")
    page.get_by_label("Pause to decide").uncheck()
    page.get_by_label("Speed").select_option(str(speed))

    browser.start_tracing(page=page, categories=TRACED)
    page.keyboard.press("p")
    page.evaluate(WATCH, 1000 * seconds)
    page.keyboard.press("p")
    trace = json.loads(browser.stop_tracing())["traceEvents"]
    rooms, is_over = page.locator(".room").count(), page.locator(".ending").is_visible()
    page.context.close()
    if is_over:
        raise SystemExit(RUN_ENDED)
    print(f"{name}, at {speed}× with {rooms} rooms in sight")
    processor = frame_times(trace, "tdur")
    report(
        {
            "processor": processor,
            "clock": frame_times(trace, "dur"),
            "processor, a step": with_a_step(trace, processor),
        }
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--seconds", type=float, default=6, help="of play on each screen, at each speed")
    seconds = parser.parse_args().seconds
    with browser_and_url() as (browser, url):
        _, end = run_at(url, GAME.manifest.tick_limit)
        for name in SCREENS:
            for speed in SPEEDS:
                measure(browser, url, name, speed, seconds, end)


if __name__ == "__main__":
    main()
