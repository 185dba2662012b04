"""Nothing is clipped, too small to read or too small to press, on any phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.knight.layout import FAULTS, SCREENS
from tests.browser.knight.player import Rider

LARGE_TEXT = "localStorage.setItem('tickwright.appearance.1', JSON.stringify({ size: 150 }))"
BUILD = [
    "sword",
    "tractor",
    "cactus",
    "mushroom",
    "zebra",
    "coin",
    "chick",
    "link",
    "boom",
    "dagger",
    "cloud",
    "snow",
    "wall",
    "bell",
    "web",
    "moai",
]


@pytest.mark.parametrize("is_large", [False, True])
@pytest.mark.parametrize("screen", SCREENS)
def test_each_stage_of_a_run_fits(visit, screen, is_large):
    player = visit(SCREENS[screen], reduced_motion="reduce")
    page, faults = player.page, {}
    if is_large:
        page.add_init_script(LARGE_TEXT)

    def look(stage):
        if found := page.evaluate(FAULTS):
            faults[stage] = found

    rider = Rider(player, "touch").open(preset="turns")
    look("first lesson")
    assert page.locator(".board").bounding_box()["width"] >= 8 * 40
    dials = {"king.health": 3, "knight.lives": 99}
    rider.open(preset="turns", dials=dials, setup={"runs": 1, "chunk": 14, "captured": 999, "items": BUILD})
    player.press(page.locator(".offer").first)
    look("pack")
    player.push("Browse")
    look("catalogue")
    player.push("Play")
    expect(page.locator("dialog")).to_have_count(0)
    look("ready")
    rider.hunt(lambda view: view["king_in"] is None)
    page.wait_for_timeout(300)
    look("King")
    player.push("Pause")
    look("paused")
    player.push("Resume")
    rider.hunt(lambda view: view["has_won"])
    player.sees("The King is taken", ".finale")
    look("finale")
    player.push("Go on")
    expect(page.locator(".finale")).to_be_hidden()
    player.push("Retire")
    look("question")
    player.push("Yes")
    expect(page.get_by_role("heading", name="Victory")).to_be_visible()
    look("ending")
    player.push("Guide")
    page.get_by_text("All the chunks").tap()
    look("guide")
    assert not faults, "\n".join(f"{stage}: {found}" for stage, found in faults.items())
