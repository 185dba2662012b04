"""The pages around the games: a player's own, the owner's, and the admin's in a second tab."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.arcade.client import Client, another_device
from tests.browser.player import DESKTOP, PHONE
from tests.serving import OWNER_SECRET, Arcade
from tickwright.arcade.database.schema import runs
from tickwright.arcade.database.transactions import FILE_NAME, file_url
from tickwright.arcade.store.run_store import Store

TOKEN = "open-sesame"


@pytest.fixture
def arcade(arcade, tmp_path, request):
    """The usual one, unless a test gives settings."""
    if not hasattr(request, "param"):
        yield arcade
        return
    with Arcade(tmp_path / "home", request.param) as server:
        with Client(server.url) as client:
            client.wait_until_warm()
        yield server


def test_the_owners_link_opens_the_lab_and_shows_the_way_to_every_page(arcade, visit):
    player = visit(stranger=True)
    page = player.page
    page.goto(f"{arcade.url}/lab")
    player.sees("open the owner's link", "body")
    player.excuse("403")
    page.goto(f"{arcade.url}/?owner={OWNER_SECRET}")
    expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(
        ["You", "Judge", "Lab", "Playtest"]
    )
    assert page.url == f"{arcade.url}/"
    page.goto(f"{arcade.url}/boards")
    player.sees("Nobody has finished a run here yet", ".standings")


def test_a_double_click_acts_once(arcade, visit):
    player = visit(stranger=True)
    page = player.page
    with Client(arcade.url, another_device()) as other:
        code = other.post("/api/me/code", json={}).json()["code"]
        page.goto(f"{arcade.url}/me")
        page.get_by_label("A code from your other device").fill(code)
        page.get_by_role("button", name="Join").dblclick()
        player.sees("Joined.", "main")
        page.get_by_label("Email address").fill("a@example.org")
        page.get_by_role("button", name="Sign up").dblclick(delay=150)
        player.sees("News goes to", "main")
        page.goto(arcade.url)
        page.locator(".game", has_text="Knight").get_by_role("button", name="Play").dblclick()
        player.sees_inputs(0)
        assert (len(other.read("/api/runs")), other.read("/api/news")["emails"]) == (1, ["a@example.org"])


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_daily_run_is_held_back_then_late_and_is_tried_once(arcade, visit, device):
    player = visit(device, stranger=True)
    page = player.page
    for game in "Warren", "Knight":
        page.goto(arcade.url)
        player.pick_game(game, "Daily seed")
        player.sees_inputs(0)
    late = page.url
    page.goto(f"{arcade.url}/me")
    expect(page.locator(".held li").first).to_have_text(
        re.compile(r"Knight.*daily seed.*until \d{4}-.* midnight UTC")
    )
    player.is_accessible()
    with closing(Store(file_url(arcade.home / FILE_NAME))) as store, store.database.writing() as connection:
        connection.execute(runs.update().filter_by(game="knight").values(day="2020-01-01"))
    page.goto(late)
    player.sees("You can play on, unranked", ".toasts")
    player.sees("daily seed, unranked", ".subtitle")
    page.context.clear_cookies()
    page.goto(arcade.url)
    player.pick_game("Warren", "Daily seed")
    player.sees("has had its try", ".toasts")
    player.excuse("404")


@pytest.mark.parametrize("arcade", [{"TICKWRIGHT_ADMIN_TOKEN": TOKEN}], indirect=True)
def test_the_admin_watches_an_unfinished_run_in_a_new_tab(arcade, visit):
    with Client(arcade.url) as client, client.tab(run := client.new_run()["id"]) as tab:
        tab.act(0, "stay")
    page = visit(stranger=True).page
    page.goto(arcade.url)
    page.get_by_role("link", name="Playtest").click()
    page.get_by_label("Admin token").fill(TOKEN)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Admin token")).to_have_count(0)
    second = page.context.new_page()
    second.goto(f"{arcade.url}/watch/{run}")
    expect(second.locator(".toasts")).to_contain_text("you see only what its player saw")
    assert TOKEN not in str(page.context.storage_state())


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_press_outside_closes_a_dialog_with_no_help_from_closedby(arcade, visit, device):
    player = visit(device)
    page = player.page
    page.goto(arcade.url)
    player.pick_game("Knight", "Watch a bot")
    page.locator("dialog").evaluate("(dialog) => dialog.removeAttribute('closedby')")
    player.press(page.locator("dialog h2"))
    expect(page.locator("dialog")).to_be_visible()
    (page.touchscreen.tap if player.has_touch else page.mouse.click)(3, 3)
    expect(page.locator("dialog")).to_have_count(0)
