"""Lantern Guild's map: its trails, and two fingers on it."""

import pytest
from playwright.sync_api import expect

import tickwright
from tests.browser.guild.player import STRONG, Master

ON_SCREEN = """(line) => [...line.points]
    .map((point) => point.matrixTransform(line.getScreenCTM())).map(({ x, y }) => [x, y])"""


def room_at(master, room):
    return master.middle(master.page.locator(f"[data-room='{room}'] > path").first)


def test_pointing_shows_the_way_home_the_full_run_and_the_trail_from_key_to_lock(visit):
    twin = tickwright.start("guild", seed=3, dials=STRONG, setup={"depth": 5})
    while not twin.view()["trails"]["run"]:
        twin.advance(twin.time + 1)
    view, master = twin.view(), Master(visit, reduced_motion="reduce").start(ticks=twin.time, depth=5)
    run, lock = view["trails"]["run"], next(lock for lock in view["locks"] if lock["trail"])
    for _ in range(4):
        master.push("Zoom out")

    def follows(kind, words, pointed, rooms):
        master.page.mouse.move(*room_at(master, pointed))
        master.sees(f"{words}: {len(rooms) - 1} door", ".tip")
        points = master.page.locator(f".trails .trail-{kind}").first.evaluate(ON_SCREEN)
        assert points[: len(rooms)] == [pytest.approx(room_at(master, room), abs=2) for room in rooms]

    follows("run", "The full run", run[-1], run)
    follows("home", "The way home", run[-2], run[-2::-1])
    follows("key", "Key to lock", lock["key_room"], lock["trail"])
    master.page.locator(".depth").hover()
    expect(master.page.locator(".trails .trail")).to_have_count(0)


def test_a_pinch_zooms_the_map_by_whole_steps_and_not_the_page(visit):
    master = Master(visit, "touch", reduced_motion="reduce").start(depth=5)
    page = master.page
    floor, (x, y) = page.locator(".is-entrance .floor"), master.middle(page.locator(".clearing"))
    session = page.context.new_cdp_session(page)

    def pinch(*reaches):
        for at, reach in enumerate(reaches):
            fingers = [{"x": x + side * reach, "y": y, "id": 1 + side} for side in (-1, 1)]
            kind = "touchMove" if at else "touchStart"
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
            page.evaluate("new Promise(requestAnimationFrame)")
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return master.box(floor)["height"]

    before = master.box(floor)["height"]
    assert pinch(*range(40, 65, 2)) == pytest.approx(before * 1.25**2, abs=1)
    assert pinch(*range(64, 39, -2)) == pytest.approx(before, abs=1)
    assert page.evaluate("visualViewport.scale") == 1
