"""The boards, the daily seed and a player's own page, as two strangers meet them."""

import json
from contextlib import closing
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.arcade.client import DEVICE, Client
from tests.arcade.playing import finished, wait_out
from tests.browser.player import DESKTOP, PHONE
from tickwright.arcade.database.transactions import FILE_NAME, file_url
from tickwright.arcade.http.visitors import device_id
from tickwright.arcade.store.players import Players
from tickwright.arcade.store.run_store import Store

MARKUP = "<img src=x onerror=a()>"
NAMES = [MARKUP, "ليلى", "山田 太郎", "क्षत्रिय", "W" * 24]
both_sizes = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


def play_to_the_end(arcade, **order):
    with Client(arcade.url) as client:
        run = client.new_run(**order)["id"]
        with client.tab(run) as tab:
            return wait_out(tab)["run"]


@both_sizes
def test_a_board_pages_shows_names_as_text_and_finds_my_place(arcade, visit, device):
    with closing(Store(file_url(arcade.home / FILE_NAME))) as store:
        for number in range(26):
            finished(store, f"player{number}", score=1000 - number)
        for number, name in enumerate(NAMES):
            Players(store.database).set_name(f"player{number}", name)
        finished(store, device_id(DEVICE), score=3)
    player = visit(device)
    page = player.page
    page.goto(arcade.url)
    player.press(page.locator(".game", has_text="Knight").get_by_role("link", name="Boards"))
    expect(page.locator(".entry")).to_have_count(25)
    assert page.locator(".entry bdi").all_inner_texts()[:6] == [*NAMES, "Nameless"]
    player.is_accessible()
    player.press(page.get_by_role("link", name="Your place: 27"))
    expect(page.locator(".entry .place")).to_have_text(["26", "27"])
    page.get_by_label("Your name").fill("x" * 25)
    player.push("Save")
    player.sees("longer than 24 characters", "aside")
    page.get_by_label("Your name").fill("Zoë")
    page.keyboard.press("Enter")
    player.sees("Zoë", ".entry.mine")
    player.excuse("400")


@both_sizes
def test_a_stranger_reads_an_ending_and_watches_it(arcade, visit, device):
    run = play_to_the_end(arcade)
    owner = visit(device)
    owner.page.goto(f"{arcade.url}/play/warren?run={run['id']}")
    owner.push("Boards")
    owner.sees(run["summary"]["line"], ".entry.mine")
    stranger = visit(device, stranger=True)
    stranger.page.goto(f"{arcade.url}/boards/warren")
    stranger.sees(run["summary"]["line"], ".entry:not(.mine)")
    expect(stranger.page.locator(".place, .figures")).to_have_count(0)
    stranger.is_accessible()
    stranger.press(stranger.page.get_by_role("link", name="Watch"))
    expect(stranger.page.locator("body.watching .board canvas")).to_be_visible()


def test_the_daily_seed_is_one_run_whose_replay_waits(arcade, visit):
    player = visit()
    page = player.page
    page.goto(arcade.url)
    player.pick_game("Warren", "Daily seed")
    player.sees("daily seed", ".subtitle")
    address = page.url
    page.goto(f"{arcade.url}/boards/warren?day=today")
    player.sees("Nobody has finished", ".standings")
    assert play_to_the_end(arcade, daily=True)["id"] in address
    page.reload()
    player.sees("Replays open when the day ends", ".standings")
    expect(page.locator(".entry.mine")).to_have_count(1)
    expect(page.get_by_role("link", name="Watch")).to_have_count(0)
    page.get_by_role("link", name="Earlier").click()
    player.sees("Nobody has finished", ".standings")


def test_a_code_carries_runs_to_a_phone_which_exports_and_deletes_them(arcade, visit, tmp_path):
    run = play_to_the_end(arcade)
    desk, phone = visit(), visit(PHONE, stranger=True)
    for player in (desk, phone):
        player.page.goto(f"{arcade.url}/me")
    desk.push("Make a code")
    phone.page.get_by_label("A code from").fill(desk.page.locator(".code").inner_text().lower())
    phone.push("Join")
    phone.sees("Joined.", "main")
    for player in (desk, phone):
        player.is_accessible()
    with phone.page.expect_download() as download:
        phone.press(phone.page.get_by_role("link", name="Export"))
    with ZipFile(download.value.path()) as archive:
        assert [each["id"] for each in json.loads(archive.read("player.json"))["runs"]] == [run["id"]]
    phone.push("Delete")
    phone.push("Delete everything")
    phone.sees("Your data is gone", "main")
    with Client(arcade.url) as client:
        assert client.read("/api/runs") == client.read("/api/boards/warren")["boards"] == []


def test_a_run_opens_the_board_of_its_own_preset(arcade, visit):
    with closing(Store(file_url(arcade.home / FILE_NAME))) as store:
        finished(store, "rival", score=1000)
    with Client(arcade.url) as client:
        run = client.new_run("knight", preset="turns")["id"]
        with client.tab(run) as tab:
            for number in range(999):
                tab.socket.send(json.dumps({"type": "press", "id": number, "t": 0, "action": "wait"}))
                if tab.receive()["run"]["over"]:
                    break
    player = visit()
    player.page.goto(f"{arcade.url}/play/knight?run={run}")
    player.push("Boards")
    player.sees("turns", '[aria-label="Rules"] [aria-current]')
