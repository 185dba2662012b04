"""Each of our games, played from an export."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.export.playing import ask, inputs_of, newest_run, opened, saved_replay
from tests.cli.conftest import cli

__all__ = ["cli"]
TESTS = Path(__file__).parents[2]
MOST_MOVES = 200


def press_any(you, *names):
    """The first of these buttons that is on the screen."""
    for name in names:
        button = you.page.get_by_role("button", name=name).last
        if button.is_visible() and button.is_enabled():
            button.click()
            break
    you.page.wait_for_timeout(150)


def warren(you):
    press_any(you, "Begin", "Stay")


def knight(you):
    """One move starts the clock, and then the pawns are let through."""
    if you.page.get_by_role("heading", name="Paused").is_visible():
        you.page.keyboard.press("p")
    elif not inputs_of(you):
        you.page.keyboard.press("e")
    you.page.wait_for_timeout(300)


def hunker(you):
    press_any(you, "Begin", "Get up", "Sleep anyway", "Sleep")


def guild(you):
    # Forced, since the run may end at any moment, which disables it.
    you.page.get_by_label("Speed").select_option("16", force=True)
    press_any(you, "Play")


SHORT = {
    warren: ["hunter.strength=50"],
    knight: ["knight.lives=1"],
    hunker: ["season.days=2", "siege.first_day=99"],
    guild: ["dungeon.levels=1"],
}


@pytest.mark.parametrize("move", SHORT, ids=lambda move: move.__name__)
def test_it_plays_through_a_reload_to_an_end_whose_replay_verifies(host, guest, cli, tmp_path, move):
    sets = [word for each in SHORT[move] for word in ("--set", each)]
    you = opened(guest(), host.publish("game", move.__name__, *sets))
    for _ in range(MOST_MOVES):
        move(you)
        if inputs_of(you) > (move is hunker) or (move is guild and "Level 1" in str(newest_run(you))):
            break
    you.page.wait_for_timeout(600 * (move is guild))
    before = newest_run(you)
    opened(you)
    after = newest_run(you)
    assert (after["id"], after["over"], after["inputs"] >= before["inputs"]) == (before["id"], False, True)
    for _ in range(MOST_MOVES):
        if newest_run(you)["over"]:
            break
        move(you)
    replay = saved_replay(you)
    assert replay["result"]["over"]
    assert all(
        str(replay["dials"][name]).startswith(value) for name, value in (at.split("=") for at in SHORT[move])
    )
    (tmp_path / "run.json").write_text(json.dumps(replay))
    assert cli("verify run.json").code == 0
    # A troop that is lost has no next night.
    if move is not warren:
        sequel = ask(you, f"runs/{before['id']}/sequel", "{}")
        assert (sequel["parent"], sequel["preset"]) == (before["id"], before["preset"])


def test_every_golden_replay_has_the_same_hashes_and_the_launcher_shows_each_game(host, guest):
    you = guest()
    you.page.goto(host.publish("all", "warren", "knight", "hunker", "guild"))
    expect(you.page.locator(".game")).to_have_count(4)
    you.is_accessible()
    goldens = sorted(TESTS.glob("*/golden/*.json"))
    assert len({path.parent for path in goldens}) == 4
    for path in goldens:
        text = path.read_text(encoding="utf-8")
        assert (
            ask(you, "replays", text)["metrics"].items() >= json.loads(text)["result"]["metrics"].items()
        ), path
    false = json.loads(text)
    false["result"]["state_hash"] = "0" * 32
    with pytest.raises(Exception, match="does not verify"):
        ask(you, "replays", json.dumps(false))
