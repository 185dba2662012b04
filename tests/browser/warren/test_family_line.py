"""A whole life, played on the screen beside the same run in Python."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import tickwright
from tests.browser.player import DESKTOP, PHONE


def choice(run):
    """Live through one night as the hybrid would, with one spend, and then sit still."""
    view = run.view()
    if view["troop"]["stance"] == "moving" or (view["night"] > 1 and view["phase"] == "night"):
        return run.actions()[0]
    if run.metrics["spends"] == 0 and run.time > 5 and "scout" in run.actions():
        return "scout"
    return run.rules.game.bots["hybrid"].choose(run.state, 0)


@pytest.fixture(scope="module")
def eventful_seed():
    for seed in range(200):
        run = tickwright.start("warren", seed)
        while not run.over and run.time < 95:
            run.act(choice(run))
        did = run.metrics
        if run.over and did["nights"] == 1 and 1 <= did["moves"] <= 2 and did["attacks"] and did["spends"]:
            return seed
    pytest.fail("no seed has a move, a fight, a spend, a dawn and an early fall")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_generation_lives_falls_and_is_succeeded(visit, eventful_seed, device, tmp_path):
    player, mirror = visit(device), tickwright.start("warren", eventful_seed)
    player.start(eventful_seed)
    player.sees("Live until dawn")
    player.sees("Night 1 falls", ".log")
    checked = set()
    while not mirror.over:
        action, view = choice(mirror), mirror.view()
        if action != "continue":
            player.sees_inputs(len(mirror.inputs))
            expect(player.page.locator(".figure").first).to_have_text(str(view["troop"]["size"]))
            if action.split()[0] not in checked:
                checked.add(action.split()[0])
                player.is_accessible()
            player.do(action, view)
        mirror.act(action)
    assert checked == {"stay", "go", "attack", "scout", "take"}

    ending = mirror.view()["ending"]
    player.sees(ending["sentence"], ".moment")
    expect(player.page.locator(".twins li")).to_have_count(len(ending["twins"]))
    player.is_accessible()

    replay = player.download_replay(tmp_path / "played.json")
    command = [sys.executable, "-m", "tickwright", "verify", str(replay), "--json"]
    [verdict] = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (verdict["ok"], verdict["state_hash"]) == (True, mirror.state_hash)

    player.push("Next generation")
    player.sees("The 2nd generation", ".moment")
    player.is_accessible()
    player.push("Combat")
    player.sees("We inherit Combat", ".log")
    expect(player.page.locator(".heirloom")).to_have_count(1)
    player.push("Chronicle")
    expect(player.page.locator(".tree li")).to_have_count(2)
    player.sees(ending["sentence"], "dialog")
    player.is_accessible()


def test_outlasting_the_hunt_completes_the_line(visit):
    player = visit()
    player.start(1, dials={"night.ticks": 10, "night.dawns": 1, "hunter.first_night": 0})
    player.page.keyboard.down("Space")
    player.sees("walked out into the first dawn", ".moment")
    player.page.keyboard.up("Space")
    player.is_accessible()
    player.push("Begin a new line")
    player.sees("54 ticks to dawn")
