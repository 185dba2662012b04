"""Turning points in the viewer, for a bot that stands in for a careless player."""

import re

from playwright.sync_api import expect

import tickwright
from tests.arcade.client import Client
from tests.arcade.test_watching import upload
from tests.arcade.turning_points.test_search import a_ruinous_walk, with_a_blunder
from tests.browser.test_viewer import is_at, watch


def test_a_blunder_is_charted_ringed_on_the_board_and_taken_over(visit):
    run, player = tickwright.start("warren", seed=3), visit({"viewport": {"width": 360, "height": 640}})
    _, frame = with_a_blunder(run, "hybrid-5-1.3", a_ruinous_walk)
    with Client(player.url) as client:
        page = watch(player, upload(client, run.replay()), "frame=0")
    player.push("Turning points")
    walk = re.compile(r"Played(run for \w+ warren|go \d+ (north|south|east|west))")
    expect(page.locator("dialog li").first).to_contain_text(walk, timeout=300_000)
    player.sees("The bot is the game's own hybrid.", "dialog")
    player.is_accessible("dialog")
    page.get_by_role("button", name="Show me").first.click()
    is_at(page, frame)
    expect(page.locator(".move-ring[data-move=played]")).to_be_attached()
    player.push("Step forward")
    expect(page.locator(".move-ring")).to_have_count(0)
    page.get_by_role("button", name="Turning point 1").click()
    is_at(page, frame)
    player.push("Turning points")
    page.get_by_role("button", name="Take over before it").first.click()
    expect(page).to_have_url(re.compile("/play/warren"))
    player.sees_inputs(frame)
