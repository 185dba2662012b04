"""The launcher, the designer's options and the replay viewer."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.arcade.client import Client
from tests.browser.player import DESKTOP, PHONE
from tickwright.core.playback import verify
from tickwright.core.replay import MAX_REPLAY_BYTES, Replay

both_sizes = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
PICTURE = "document.querySelector('.board canvas').toDataURL()"


@both_sizes
def test_the_launcher_starts_a_ranked_run_with_a_secret_seed(visit, arcade, device):
    player = visit(device)
    player.page.goto(arcade.url)
    player.sees("Stay one more tick, or run now?", "main")
    player.sees("Knight vs. Pawns", "main")
    for cover in player.page.locator(".game img").all():
        expect(cover).not_to_have_js_property("naturalWidth", 0)
    player.is_accessible()
    player.pick_game("The Last Warren", "Play")
    player.sees_inputs(0)
    player.push("Guide")
    player.sees("searches its own strip", "dialog")
    player.is_accessible()
    player.push("Close")
    player.push("Run$")
    player.sees("Secret until the run ends", "dialog")
    expect(player.page.get_by_role("link", name="Download the replay")).to_have_count(0)


def test_a_cold_compile_shows_its_progress(visit, arcade):
    player = visit()
    with Client(arcade.url) as client:
        games = client.read("/api/games")
    cold = [game | {"warm": 0.4, "can_play_early": False} for game in games]
    player.page.route("**/api/games", lambda route: route.fulfill(json=cold))
    player.page.goto(f"{arcade.url}/play/warren")
    player.sees("Compiling the rules, this once: 40%", ".curtain")
    player.is_accessible()
    cold = [game | {"warm": 0, "is_waiting": True, "can_play_early": False} for game in games]
    player.sees("Waiting for another process to finish compiling", ".curtain")
    cold = [game | {"warm": 0.4, "can_play_early": True} for game in games]
    player.sees_inputs(0)


@both_sizes
def test_a_designer_starts_on_night_four_with_the_largest_seed(visit, device, tmp_path):
    player = visit(device)
    page = player.page
    player.start(1)
    player.push("Run$")
    player.press(page.get_by_text("Seed, setup and dials"))
    page.get_by_label("Seed", exact=True).fill(str(2**63 - 1))
    page.get_by_label("Night", exact=True).fill("4")
    page.get_by_role("group", name="Boons").get_by_label("legs").check()
    page.get_by_label("Find a dial").fill("night.ticks")
    page.get_by_label(re.compile("^night.ticks")).fill("999")
    player.push("New run")
    player.sees('"night.ticks" takes a whole number from 10 to 120', ".problem")
    player.excuse("status of 400")
    player.is_accessible()
    page.get_by_label(re.compile("^night.ticks")).fill("30")
    player.push("New run")
    player.sees("Night 4")
    player.sees("30 ticks to dawn")
    player.do("stay", None)
    player.sees_inputs(1)
    replay = Replay.read(player.download_replay(tmp_path / "run.json"))
    assert (replay.seed, replay.setup["boons"]) == ("9223372036854775807", ["legs"])
    assert verify(replay).problem is None


def test_typed_dials_outlast_a_change_of_rules_and_the_others_follow_it(visit, tmp_path):
    player = visit()
    page = player.page
    player.start(1)
    with Client(player.url) as client:
        classic, tuned = (
            {dial["name"]: dial["value"] for dial in client.read("/api/games/warren/dials", preset=name)}
            for name in ("classic", "tuned")
        )
    follower = next(name for name, value in tuned.items() if value != classic[name] and type(value) is int)
    typed = {"troop.size": classic["troop.size"] + 7, "siege.enabled": not classic["siege.enabled"]}

    def box(name):
        return page.get_by_label(re.compile(f"^{name}(?![a-z_])"))

    player.push("Run$")
    player.press(page.get_by_text("Seed, setup and dials"))
    box("troop.size").fill(str(typed["troop.size"]))
    box("siege.enabled").set_checked(typed["siege.enabled"])
    page.get_by_label("Find a dial").fill("troop.size")
    page.get_by_role("combobox", name="Rules").select_option("tuned")
    expect(box(follower)).to_have_value(str(tuned[follower]))
    expect(box("troop.size")).to_have_value(str(typed["troop.size"]))
    expect(page.locator(".dial.changed")).to_have_count(2)
    expect(box("siege.enabled")).to_be_hidden()
    with page.expect_navigation():
        player.push("New run")
    player.sees_inputs(0)
    player.do("stay", None)
    player.sees_inputs(1)
    dials = Replay.read(player.download_replay(tmp_path / "run.json")).dials
    assert {name: dials[name] for name in tuned} == tuned | typed


@both_sizes
def test_a_bot_is_watched_with_seek_speed_and_the_belief_in_view(visit, arcade, device):
    player = visit(device)
    page = player.page
    page.goto(arcade.url)
    player.pick_game("The Last Warren", "Watch a bot")
    page.get_by_label("Who plays").select_option("stay")
    player.press(page.get_by_text("Seed, setup and dials"))
    page.get_by_label("Seed", exact=True).fill("7")
    with page.expect_response(re.compile("/frames")) as reel:
        player.push("Watch it play")
    assert sum(reel.value.json()[0]["view"]["belief"]) == pytest.approx(1, abs=0.01)
    expect(page.get_by_label("Seek")).not_to_have_value("0")
    page.get_by_label("Seek").fill("10")
    player.sees("44 ticks to dawn")
    player.is_accessible()
    picture = page.evaluate(PICTURE)
    player.push("Step forward")
    player.sees("43 ticks to dawn")
    player.is_accessible()
    assert page.evaluate(PICTURE) != picture
    page.get_by_label("Speed").select_option("8")
    player.push("Play")
    player.sees("never left home", ".voice")


def test_a_family_name_stays_text(visit, arcade):
    player, name = visit(), "<img src=x onerror=a()>"
    player.start(1, setup=json.dumps({"lineage": {"family": name}}))
    player.push("Chronicle")
    player.sees(name, "dialog")
    player.page.goto(arcade.url)
    player.sees(name, ".runs")


def test_a_replay_over_the_servers_limit_is_refused_before_it_is_sent(visit, arcade, tmp_path):
    player, posts = visit(), []
    player.page.on("request", lambda request: request.url.endswith("/api/replays") and posts.append(request))
    (file := tmp_path / "huge.json").write_bytes(b" " * (MAX_REPLAY_BYTES + 1))
    player.page.goto(arcade.url)
    player.page.locator("input[type=file]").set_input_files(file)
    player.sees(f"huge.json: is larger than the limit of {MAX_REPLAY_BYTES // 2**20} MiB.", ".upload")
    assert posts == []
