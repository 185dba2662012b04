"""Clips as video files."""

import pytest
from playwright.sync_api import expect

from tests.arcade.client import Client
from tests.arcade.test_watching import played, upload
from tests.browser.test_viewer import is_at, watch
from tests.browser.viewer.filming import ask_for_video, difference, saved_video, screen_of

SMALL = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
# In each the board changes, and no passing notice is up at the end.
STRETCHES = {"warren": (8, 16), "knight": (1, 7), "hunker": (8, 16), "guild": (50, 62)}


def watching(player, game, query, longer=1):
    with Client(player.url) as client:
        return watch(player, upload(client, played(game, longer)), query)


@pytest.mark.parametrize("game", STRETCHES)
def test_a_video_ends_on_what_the_screen_shows(visit, game):
    player = visit(SMALL, reduced_motion="reduce")
    start, end = STRETCHES[game]
    page = watching(player, game, f"from={start}&to={end}")
    page.get_by_label("Speed").select_option("16")
    is_at(page, end)
    seconds, first, last = saved_video(player)
    is_at(page, end)
    assert 1 < seconds < 1.6
    assert last.size == (360, 550)
    assert difference(last, screen_of(player)) < 0.002
    assert difference(first, last) > 0.005


def test_filming_is_cancelled_and_the_viewer_plays_on(visit):
    player = visit(SMALL)
    page = watching(player, "warren", "frame=0")
    is_at(page, 0)
    assert not page.evaluate("performance.getEntries().some(({name}) => name.includes('mediabunny'))")
    ask_for_video(player)
    expect(page.get_by_role("progressbar")).not_to_have_attribute("value", "0")
    player.push("Cancel")
    expect(page.locator(".transport .primary")).to_have_attribute("aria-label", "Play")
    page.get_by_label("Speed").select_option("16")
    player.push("Play")
    is_at(page, page.get_by_label("Seek").get_attribute("max"))


def test_too_long_a_clip_and_a_browser_with_no_encoder_are_told(visit):
    player = visit(SMALL)
    player.page.add_init_script("delete window.VideoEncoder")
    page = watching(player, "guild", "frame=0", longer=3)
    ask_for_video(player)
    player.sees("This run at 1× lasts 3:00. Cut a shorter clip", "dialog")
    player.sees("at most 2:00", "dialog")
    player.is_accessible("dialog")
    player.push("Back to the replay")
    page.get_by_label("Speed").select_option("2")
    ask_for_video(player)
    player.sees("This browser cannot encode video", "dialog")
