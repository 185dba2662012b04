"""Retake the docs' screenshots and the launcher's pictures: `python -m scripts.screenshots [GAME]`."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import FloatRect, Page, expect, sync_playwright

import tickwright
from scripts.browser import find_chromium
from tests.arcade.client import Client, usual_cookies
from tickwright.core.game import Fields

ROOT = Path(__file__).parent.parent
GAMES = ROOT / "src/tickwright/games"
SEED = 33
SETUP = {"night": 4, "size": 12, "reserve": 22, "boons": ["hush"], "heirlooms": ["scout"], "frame": "dales"}
TICKS = 8
WARREN = "2"
BUILD = "sword link dagger lightning cloud fire chick seedling cactus shield coin snow"
KNIGHT = {
    "game": "knight",
    "seed": "12",
    "preset": "turns",
    "setup": {"chunk": 21, "captured": 412, "items": BUILD.split(), "runs": 1, "archetype": "Ranged"},
    "dials": {"turns.moves_a_beat": 1, "knight.lives": 5},
}
KNIGHT_KEYS = "zzzzezzw"
GUILD: Fields = {"seed": 5, "setup": {"depth": 9, "games": 1}, "dials": {"party.health": 14.0}}
GUILD_BARS = [
    {"warden": 12, "duellist": 5, "mender": 3},
    {"mender": 10, "bard": 10},
    {"mage": 14, "archer": 6},
]
GUILD_ROOMS = 16
HUNKER = {
    "game": "hunker",
    "seed": "7",
    "setup": {
        "day": 5,
        "winters": 1,
        "stores": {"fire": 14, "food": 7, "bone": 4, "planted": 3, "growth": 2},
    },
    "dials": {"director.threat": 12.0},
}
HUNKER_IDEA = "Lash a sharpened antler to a long pole as a pike, to keep the wolves at a distance"


def pose(page: Page, url: str) -> None:
    """A few ticks into a fourth night."""
    run = page.request.post(
        f"{url}/api/runs", data={"game": "warren", "seed": str(SEED), "setup": SETUP}
    ).json()
    page.goto(f"{url}/play/warren?run={run['id']}")
    for tick in range(TICKS):
        expect(page.locator("main")).to_have_attribute("data-inputs", str(tick), timeout=120_000)
        page.keyboard.press("t")
    page.wait_for_timeout(1500)


def shoot_warren(page: Page, url: str) -> None:
    pose(page, url)
    page.locator(".board canvas").screenshot(path=GAMES / "warren/web/cover.jpg", quality=88)
    page.keyboard.press(WARREN)
    page.wait_for_timeout(300)
    page.screenshot(path=ROOT / "docs/warren.png")


def shoot_knight(page: Page, url: str) -> None:
    """In turns, so that the same presses give the same board."""
    run = page.request.post(f"{url}/api/runs", data=KNIGHT).json()
    page.goto(f"{url}/play/knight?run={run['id']}")
    for count, key in enumerate(["Space", *KNIGHT_KEYS]):
        expect(page.locator("main")).to_have_attribute("data-inputs", str(count), timeout=120_000)
        page.keyboard.press(key)
    page.wait_for_timeout(1500)
    page.locator(".board").blur()
    page.screenshot(path=ROOT / "docs/knight.png")
    board = page.locator(".board").bounding_box()
    assert board is not None
    # The launcher's frame is about five rows tall.
    board["y"] += board["height"] / 8
    board["height"] *= 5 / 8
    page.screenshot(path=GAMES / "knight/web/cover.jpg", clip=board, quality=88)


def shoot_hunker(page: Page, url: str) -> None:
    """A ruling for the docs, and for the launcher a siege."""
    run = page.request.post(f"{url}/api/runs", data=HUNKER).json()
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{url}/play/hunker?run={run['id']}")

    def press(key: str) -> None:
        before = page.locator("main").get_attribute("data-inputs") or ""
        page.keyboard.press(key)
        expect(page.locator("main")).not_to_have_attribute("data-inputs", before, timeout=120_000)
        expect(page.locator(".hunker")).to_have_attribute("aria-busy", "false")

    page.get_by_role("button", name="Begin").click(timeout=120_000)
    press("2")
    page.get_by_label("What do you try?").fill(HUNKER_IDEA)
    press("Enter")
    expect(page.get_by_role("button", name="Commit")).to_be_enabled()
    page.screenshot(path=ROOT / "docs/hunker.png")
    press("Enter")
    page.keyboard.press("Escape")
    press("z")
    press("o")
    press("h")
    page.keyboard.press("z")
    page.get_by_role("button", name="Sleep anyway").click()
    expect(page.locator(".siege-banner")).to_be_visible()
    press("ArrowDown")
    press("ArrowDown")
    while not page.locator(".marked").count():
        press("Space")
    cabin = page.locator(".yard use[href$=cabin]").bounding_box()
    assert cabin is not None
    clip: FloatRect = {"x": cabin["x"] - 230, "y": cabin["y"] - 120, "width": 616, "height": 396}
    page.screenshot(path=GAMES / "hunker/web/cover.jpg", clip=clip, quality=88)


def shoot_guild(page: Page, url: str) -> None:
    """In a battle, with a ghost that has given a clue. A twin of the run finds the moment.

    The launcher's cover is not made here: it is a still of the fight with the Cook, cropped to 672 by 432.
    """
    twin = tickwright.start("guild", **GUILD)
    heroes = twin.view()["heroes"]
    orders = [{"type": "bar", "hero": heroes[at]["id"], "bar": bar} for at, bar in enumerate(GUILD_BARS)]
    for order in orders:
        twin.act(order)
    while not is_picturesque(twin.view()):
        orders.append({"type": "wait", "ticks": 5})
        twin.act(orders[-1])
    with Client(url) as client:
        run = client.new_run("guild", **GUILD | {"seed": str(GUILD["seed"])})["id"]
        with client.tab(run) as tab:
            for count, order in enumerate(orders):
                tab.act(count, order)
    page.context.add_cookies(usual_cookies(url))
    page.goto(f"{url}/play/guild?run={run}")
    page.get_by_role("button", name="Help ").first.click(timeout=120_000)
    page.mouse.move(0, 0)
    page.wait_for_timeout(1000)
    page.screenshot(path=ROOT / "docs/guild.png")


def is_picturesque(view: Fields) -> bool:
    is_fighting = any(each["room"] == view["heroes"][0]["room"] for each in view["battles"])
    has_clue = any(each["is_ghost"] and each["tries"] for each in view["riddles"])
    return is_fighting and has_clue and len(view["rooms"]) >= GUILD_ROOMS


def main() -> None:
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        command = [sys.executable, "-m", "tickwright", "play", "--no-browser", "--port", "0"]
        env = os.environ | {"TICKWRIGHT_HOME": home, "TICKWRIGHT_DATABASE_URL": ""}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout is not None
                url = re.findall(r"http://[\d.:]+", server.stdout.readline())[0]
                browser = playwright.chromium.launch(executable_path=find_chromium())
                for name, shoot in (
                    ("warren", shoot_warren),
                    ("knight", shoot_knight),
                    ("hunker", shoot_hunker),
                    ("guild", shoot_guild),
                ):
                    if name in sys.argv[1:] or not sys.argv[1:]:
                        shoot(browser.new_page(viewport={"width": 1440, "height": 900}), url)
            finally:
                server.terminate()


if __name__ == "__main__":
    main()
