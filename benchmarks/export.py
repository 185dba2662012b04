"""Exports in Chromium: their size, their start, how soon they answer, and their memory."""

import argparse
import os
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.machine import print_machine
from scripts.browser import find_chromium
from tests.export.exporting import export, file_server

GAMES = ("knight", "warren", "hunker", "guild")
LOADS = 3
TIME_REPLIES = """async ([game, setup, count]) => {
    const { call } = await import("/static/shell/api.js");
    const { workerFor } = await import("/static/exported/transport.js");
    const times = [];
    while (times.length < count) {
        const run = await call("runs", { game, setup, seed: String(times.length) });
        let heard;
        const next = () => new Promise((resolve) => { heard = resolve; });
        const greeting = next();
        const link = workerFor(run.id)((message) => message.type !== "stream" && heard(message), () => {});
        const ask = (message) => { const reply = next(); link.send(message); return reply; };
        let state = await greeting, id = 0;
        const timed = async (message) => {
            const began = performance.now();
            const reply = await ask(message);
            if (reply.type === "state") times.push(performance.now() - began);
            return reply;
        };
        if (game === "knight") {
            await ask({ type: "press", id: id++, t: 0, action: "start" });
            await ask({ type: "resume" });
        }
        const began = performance.now();
        while (!state.run?.over && times.length < count) {
            if (game === "warren") state = await timed({ type: "act", seq: state.seq, action: "stay" });
            else if (game === "guild") state = await timed({ type: "advance", to: state.t + 1 });
            else {
                await new Promise((resolve) => setTimeout(resolve, 200));
                const t = Math.floor(performance.now() - began);
                // Most squares are out of reach, and a refusal is not counted.
                for (let square = 0, reply = {}; square < 64 && reply.type !== "state"; square++) {
                    const action = `move ${(square * 29 + id) % 8} ${(square * 29 + id >> 3) % 8}`;
                    reply = await timed({ type: "press", id: id++, t, action });
                    if (reply.run) state = reply;
                }
            }
            if (state.type !== "state") break;
        }
        link.close();
    }
    return times;
}"""
ANSWERS: dict[str, tuple[str, dict[str, int], str]] = {
    "knight": ("a press", {}, "16 ms"),
    "warren": ("a tick", {}, "150 ms"),
    "guild": ("a tick on level 15", {"depth": 15}, "125 ms, which is 4×"),
}


def seconds_to_play(page: Page, address: str) -> float:
    began = time.perf_counter()
    page.goto(address)
    page.wait_for_selector("main[data-inputs]", timeout=300_000)
    return time.perf_counter() - began


def largest_tab() -> float:
    """In MB, with a fair share of what it has in common with the browser's other processes."""
    tabs = [
        each
        for each in psutil.Process().children(recursive=True)
        if "--type=renderer" in " ".join(each.cmdline())
    ]
    return float(max(each.memory_full_info().pss for each in tabs)) / 1e6


def measure(browser: Browser, game: str, folder: Path, url: str, replies: int) -> None:
    zipped = export(game, "--out", folder / f"{game}.zip")
    export(game, "--out", folder / game)
    with browser.new_context() as context:
        page = context.new_page()
        first = seconds_to_play(page, f"{url}/{game}/")
        page.wait_for_function("() => navigator.serviceWorker.controller")
        memory = largest_tab()
        again = median(seconds_to_play(page, f"{url}/{game}/") for _ in range(LOADS))
        print(f"{game}: {zipped['bytes'] / 1e6:.1f} MB in {zipped['files']} files")
        print(f"  {memory:.0f} MB a tab (goal 400)")
        print(f"  playable in {first:.1f} s at first, and {again:.1f} s once cached (goal 5)", flush=True)
        if game in ANSWERS:
            what, setup, goal = ANSWERS[game]
            page.goto(f"{url}/{game}/launcher.html")
            times = page.evaluate(TIME_REPLIES, [game, setup, replies])
            slow = quantiles(times, n=20)[-1]
            print(
                f"  {what}: median {median(times):.0f} ms, 95th percentile {slow:.0f} ms (goal {goal})",
                flush=True,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--replies", type=int, default=100)
    arguments = parser.parse_args()
    print_machine()
    with tempfile.TemporaryDirectory() as name, file_server(name) as url, sync_playwright() as playwright:
        os.environ["TICKWRIGHT_HOME"] = f"{name}/home"
        browser = playwright.chromium.launch(executable_path=find_chromium())
        for game in arguments.games:
            measure(browser, game, Path(name), url, arguments.replies)


if __name__ == "__main__":
    main()
