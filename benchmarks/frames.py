"""What the benchmarks of a game's frames share: the screens, the browser, and reading Chromium's trace."""

from bisect import bisect
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.machine import print_machine
from scripts.browser import find_chromium
from tests.serving import Arcade

TARGET_MS = 8
TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline"]
RUN_ENDED = "The run ended, so its frames say nothing. Try fewer seconds."
SCREENS: dict[str, dict[str, Any]] = {
    "desktop, 1440 × 900": {"viewport": {"width": 1440, "height": 900}},
    "phone, 390 × 844 at 3×": {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 3},
}


@contextmanager
def browser_and_url() -> Iterator[tuple[Browser, str]]:
    with TemporaryDirectory() as home, Arcade(Path(home)) as arcade, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        print_machine()
        print(f"Chromium {browser.version}")
        yield browser, arcade.url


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


def report(rows: dict[str, list[float]]) -> None:
    for label, times in rows.items():
        slow = quantiles(times, n=100, method="inclusive")
        print(
            f"  {label:26}  {len(times)} frames  median {median(times):.1f} ms  "
            f"95th {slow[94]:.1f} ms (target {TARGET_MS})  99th {slow[98]:.1f} ms"
        )
