"""The Lab page, and its door."""

import re

import pytest
from playwright.sync_api import expect

from tests.arcade.client import Client
from tests.browser.player import DESKTOP, PHONE
from tests.serving import Arcade
from tickwright.core.replay import Replay

both_sizes = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
TOKEN = "clé du 兔"
LAB = "/lab?game=warren&preset=classic&bot=stay"


def box_of(page, dial):
    return page.get_by_role("textbox", name=re.compile(f"^{dial}"))


def curves_differ(page):
    points = "[...document.querySelectorAll('.chart polyline')].map((line) => line.getAttribute('points'))"
    preset, variant = page.evaluate(points)
    return preset != variant


@both_sizes
def test_a_dial_moves_the_curves_and_the_variant_is_played(visit, arcade, device, tmp_path):
    player = visit(device)
    page = player.page
    page.goto(arcade.url)
    player.press(page.get_by_role("link", name="Lab"))
    page.get_by_role("combobox", name="Game").select_option("knight")
    expect(box_of(page, "knight.lives")).to_be_attached()
    page.get_by_role("combobox", name="Game").select_option("warren")
    expect(box_of(page, "hunter.strength")).to_be_attached()
    player.sees("Move a dial", ".verdict")
    assert not curves_differ(page)
    page.get_by_label("Slide hunter.strength").fill("20")
    player.sees("▼ down", ".verdict")
    assert curves_differ(page)
    expect(page.locator(".chart")).to_be_in_viewport(ratio=1)
    expect(box_of(page, "hunter.strength")).to_have_value("20")
    player.is_accessible()

    page.get_by_label("Find a dial").fill("night.ticks")
    box_of(page, "night.ticks").fill("33")
    player.push("Play this variant")
    player.sees("33 ticks to dawn")
    player.do("stay", None)
    player.sees_inputs(1)
    dials = Replay.read(player.download_replay(tmp_path / "run.json")).dials
    assert (dials["hunter.strength"], dials["night.ticks"]) == (20, 33)
    page.go_back()
    expect(box_of(page, "night.ticks")).to_have_value("33")


def test_the_address_holds_a_variant_whose_bot_can_be_watched(visit, arcade):
    player = visit()
    page = player.page
    page.goto(f"{arcade.url}{LAB}&dial.siege.enabled=false")
    player.sees("--preset classic --set siege.enabled=false", ".details code")
    expect(page.get_by_role("checkbox", name=re.compile(r"^siege\.enabled"))).not_to_be_checked()
    player.sees("▲ up", ".verdict")
    player.push("Watch the bot")
    expect(page.get_by_label("Seek")).to_be_visible()
    with Client(arcade.url) as client:
        replay = client.read(f"/api/runs/{page.url.rpartition('/')[2]}/replay")
    assert (replay["bot"], replay["dials"]["siege.enabled"]) == ("stay", False)


def test_a_bad_value_is_named_and_there_are_two_ways_back(visit, arcade):
    player = visit()
    page = player.page
    page.goto(f"{arcade.url}{LAB}&dial.troop.size=<b>many")
    player.sees("<b>many", ".notes .problem")
    expect(page.locator(".details code")).not_to_contain_text("many")
    player.is_accessible()
    player.push("Reset")
    player.sees("Move a dial", ".verdict")
    expect(page.locator(".notes .problem")).to_be_empty()
    player.excuse("status of 400")

    box, slider = box_of(page, "hunter.strength"), page.get_by_label("Slide hunter.strength")
    preset = box.input_value()
    slider.press("ArrowRight")
    expect(box).not_to_have_value(preset)
    slider.press("ArrowLeft")
    expect(box).to_have_value(preset)
    expect(page.locator(".details code")).not_to_contain_text("--set")


def test_the_filter_lists_names_before_descriptions(visit, arcade):
    player = visit()
    player.page.goto(arcade.url + LAB)
    player.page.get_by_label("Find a dial").fill("Troop")
    names = player.page.locator(".dial > span").evaluate_all(
        "(all) => all.map((each) => each.firstChild.data)"
    )
    is_named = ["troop" in name for name in names]
    assert set(is_named) == {True, False}
    assert is_named == sorted(is_named, reverse=True)
    player.page.get_by_label("Find a dial").fill("zzz")
    player.sees("No dial matches.", ".sliders")


def test_a_proxied_visitor_is_told_why_the_lab_is_shut(visit, arcade):
    player = visit(extra_http_headers={"Via": "1.1 proxy"})
    player.page.goto(arcade.url + LAB)
    player.sees("TICKWRIGHT_ADMIN_TOKEN", "main")
    expect(player.page.locator("input")).to_have_count(0)
    player.excuse("status of 403")


class TestWithAToken:
    @pytest.fixture
    def arcade(self, tmp_path):
        with Arcade(tmp_path / "home", {"TICKWRIGHT_ADMIN_TOKEN": TOKEN}) as server:
            with Client(server.url) as client:
                client.wait_until_warm()
            yield server

    def test_only_the_token_opens_the_lab_and_shows_its_link(self, visit, arcade):
        player = visit(PHONE)
        page = player.page
        page.goto(arcade.url)
        player.sees("The Last Warren", "main")
        expect(page.get_by_role("link", name="Lab")).to_have_count(0)
        page.goto(arcade.url + LAB)
        page.get_by_label("Admin token").fill("guess")
        player.push("Open the Lab")
        player.sees("That is not the admin token.", ".door")
        player.is_accessible()
        page.get_by_label("Admin token").fill(TOKEN)
        player.push("Open the Lab")
        player.sees("Move a dial", ".verdict")
        page.reload()
        player.sees("Move a dial", ".verdict")
        player.press(page.get_by_role("link", name="Arcade"))
        expect(page.get_by_role("link", name="Lab")).to_be_visible()
        player.is_accessible()
        player.excuse("status of 401")
