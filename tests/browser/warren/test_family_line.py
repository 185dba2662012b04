"""A whole life, played on the screen beside the same run in Python."""

import json
import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

import tickwright
from tests.arcade.client import Client
from tests.arcade.playing import actions_of
from tests.browser.player import DESKTOP, PHONE
from tickwright.core.bots.playing import play
from tickwright.core.run import Run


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
    player.page.locator(".gift", has_text="Combat").dblclick()
    player.sees_inputs(0)
    player.push("Inherit")
    player.sees("We inherit Combat", ".log")
    expect(player.page.locator(".heirloom")).to_have_count(1)
    player.push("Chronicle")
    expect(player.page.locator(".tree li")).to_have_count(2)
    player.sees(ending["sentence"], "dialog")
    player.is_accessible()


def test_outlasting_the_hunt_completes_the_line(visit):
    player = visit()
    player.start(1, dials={"night.ticks": 10, "night.dawns": 1, "hunter.first_night": 0})
    player.page.keyboard.press("Space")
    player.sees("walked out into the first dawn", ".moment")
    player.is_accessible()
    player.push("Begin a new line")
    player.sees("54 ticks to dawn")


def ended(arcade, record):
    """A run of the usual player's, with a bot's moves."""
    with Client(arcade.url) as client:
        run = client.new_run(seed=record.seed)
        with client.tab(run["id"]) as tab:
            for seq, action in enumerate(actions_of(record)):
                tab.act(seq, action)
    return f"{arcade.url}/play/warren?run={run['id']}"


def fallen(nights):
    runs = (play(Run(tickwright.start("warren").rules, seed, {}, "flee-3")) for seed in range(100))
    return next(run for run in runs if run.metrics["nights"] == nights and run.state.alternative(0))


def test_one_press_watches_the_twin_and_a_friend_can_open_the_endings_address(visit, arcade):
    player, friend, run = visit(), visit(stranger=True), fallen(0)
    address, ending = ended(arcade, run.replay()), run.view()["ending"]
    player.page.goto(address)
    player.sees(ending["last_move"]["words"], ".twins")
    player.sees(ending["twins"][0]["words"], ".twins")
    player.push("1 tick earlier")
    player.sees("played by twin", ".subtitle")
    friend.page.goto(address)
    expect(friend.page).to_have_url(re.compile("/watch/" + address.partition("=")[2]))
    expect(friend.page.locator(".transport")).to_be_visible()
    friend.excuse("WebSocket|403")


def test_a_living_line_goes_on_after_another_has_ended(visit, arcade):
    player = visit()
    living, _ = (ended(arcade, fallen(nights).replay()) for nights in (1, 0))
    player.page.goto(arcade.url)
    player.page.locator(".game", has_text="The Last Warren").get_by_role("link", name="Continue").click()
    expect(player.page).to_have_url(living)
    player.push("Next generation")
    player.sees("The 2nd generation", ".moment")
