"""Scaffolded games in the browser: their own screens, the general view, and their launcher cards."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.arcade.client import Client, another_device
from tests.browser.player import DESKTOP, PHONE
from tests.scaffold.sites import Site, edit
from tests.serving import Arcade
from tickwright.scaffold.project import create

TOY = Path(__file__).parent.parent / "core/toy"
BOTH = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


@pytest.fixture(scope="module")
def arcade(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plug-ins")
    site = Site(folder / "site")
    for name in ("pearls", "raft", "plain", "plain_raft"):
        game = site.install(create(name, folder, starter="raft" if "raft" in name else "diver").folder)
        if "plain" in name:
            shutil.rmtree(game / "web")
    for clock in ("realtime", "ticks"):
        game = shutil.copytree(TOY, site.folder / f"{clock}_toy", ignore=shutil.ignore_patterns("__py*"))
        edit(game / "game.toml", 'id = "drip"', f'id = "{clock}"')
        edit(game / "game.toml", 'clock = "realtime"', f'clock = "{clock}"')
        site.register(f"{clock}_toy", {clock: f"{clock}_toy.game:GAME"})
    site.register("cracked_game", {"cracked": "cracked_game:GAME"})
    # None of these plays the Warren, so it need not be compiled.
    with Arcade(folder / "home", site.env | {"NUMBA_DISABLE_JIT": "1"}) as server:
        yield server


def opened(player, game, **order):
    with Client(player.url) as client:
        run_id = client.new_run(game, **order)["id"]
    player.page.goto(f"{player.url}/play/{game}?run={run_id}")
    player.sees_inputs(0)
    return run_id


def test_the_launcher_draws_a_cover_keeps_the_verdict_from_players_and_names_the_broken(visit):
    player = visit()
    player.page.goto(player.url)
    card = player.page.locator(".game", has=player.page.get_by_role("heading", name="Pearls"))
    expect(card.locator("svg.cover")).to_be_visible()
    expect(card).not_to_contain_text("untested")
    player.sees(re.compile('"cracked" of the package cracked_game .*No module named'), ".broken")
    player.is_accessible()


@BOTH
def test_the_starter_plays_to_its_end_and_replays(visit, device):
    player = visit(device)
    opened(player, "pearls", seed="7", dials={"dives": 1})
    for count, move in enumerate(["Swim down"] * 5 + ["Open oyster"], start=1):
        player.push(move)
        player.sees_inputs(count)
    player.sees("% safe", ".sea")
    player.is_accessible()
    player.push("Surface") if player.has_touch else player.page.keyboard.press("ArrowUp")
    player.sees("pearl", ".ending h2")
    player.press(player.page.get_by_role("link", name="Watch the replay"))
    player.sees("7 / 7", ".place")
    player.sees("pearl", ".ending h2")


@BOTH
def test_the_judged_starter_shows_the_stakes_of_an_idea(visit, device):
    player = visit(device)
    opened(player, "raft", seed="7")
    player.page.get_by_label("Your idea").fill("A <b>big</b> sail from my shirt")
    player.push("Ask")
    player.sees("<b>big</b>", ".verdict")
    player.sees("4 sail", ".stakes")
    player.push("Try it")
    player.sees_inputs(3)
    player.push("Build up the hull")
    player.sees("2 hull", ".stakes")
    player.is_accessible()
    player.push("Launch now")
    player.sees("It comes apart", ".ending h2")


@BOTH
def test_the_general_view_plays_by_buttons_words_and_a_bot(visit, device):
    player = visit(device)
    opened(player, "plain", dials={"dives": 1, "air": 12, "current": 2})
    player.push("down")
    player.sees("Down to 1 m.", ".log")
    player.page.get_by_label("Or type one").fill("down")
    player.push("Send")
    player.sees("Down to 2 m.", ".log")
    player.push("Step")
    player.sees_inputs(3)
    player.is_accessible()
    player.push("Let it play")
    player.press(player.page.get_by_role("link", name="Watch the replay"))
    player.sees("bag of", ".log")
    expect(player.page.get_by_role("region", name="Actions")).to_have_count(0)


def test_a_ranked_run_gets_no_bot_and_gives_no_secret(visit):
    player = visit()
    run_id = opened(player, "plain")
    with Client(player.url) as client, Client(player.url, another_device()) as stranger:
        assert client.get(f"/api/runs/{run_id}/choice?bot=bold").status_code == 403
        assert stranger.get(f"/api/runs/{run_id}/actions").status_code == 404
        offer = client.read(f"/api/runs/{run_id}/actions")
        assert offer.keys() == {"actions", "count", "bots", "surfaces"}
        assert offer["actions"] == [{"action": "down", "kind": "down"}]
        player.push("Start an unranked run")
        player.push("Step")
        player.sees_inputs(1)
        stepped = player.page.url.partition("run=")[2]
        assert not client.read(f"/api/runs/{stepped}")["ranked"]
        assert client.get(f"/api/runs/{stepped}/choice?bot=mine.py:bot").status_code == 400


def test_the_general_view_puts_words_to_a_judge(visit):
    player = visit()
    opened(player, "plain_raft", seed="7")
    player.page.get_by_label("Or say what you try").fill("Lash the planks with rope")
    player.push("Send")
    player.sees("Sound work.", ".log")
    expect(player.page.get_by_role("button", name="commit")).to_be_visible()
    player.is_accessible()
    player.push("commit")
    player.sees_inputs(3)


def test_a_bot_steps_a_ticking_game_one_tick_at_a_time(visit):
    player = visit()
    run_id = opened(player, "ticks", seed="7", setup={"bucket": 3})
    player.push("Step")
    player.sees_inputs(1)
    player.sees("0", ".fields-of-view dd")
    player.push("Step")
    player.sees("tidy waits.", ".about")
    with Client(player.url) as client:
        while (time := client.read(f"/api/runs/{run_id}/replay")["result"]["time"]) == 0:
            player.page.wait_for_timeout(50)
    expect(player.page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    assert time == 1


def test_a_bot_plays_a_real_time_game(visit):
    player = visit()
    opened(player, "realtime", seed="7", setup={"bucket": 3})
    expect(player.page.locator("main .primary")).to_be_attached()
    # A busy machine can pause the run at any moment.
    resume = player.page.get_by_role("button", name="Resume")
    player.page.add_locator_handler(resume, lambda button: button.click())
    player.push("Let it play")
    player.sees("Done.", ".log")
    player.sees("Plink.", ".log")
