"""A real server and a real Chromium. If either cannot start, the tests fail."""

import pytest
from playwright.sync_api import sync_playwright

from scripts.browser import find_chromium
from tests.arcade.client import Client, usual_cookies
from tests.browser.player import DESKTOP, Player
from tests.serving import Arcade


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


@pytest.fixture
def arcade(tmp_path):
    with Arcade(tmp_path / "home") as server:
        with Client(server.url) as client:
            client.wait_until_warm()
        yield server


@pytest.fixture
def visit(chromium, arcade):
    """Opens players' tabs. Afterwards, none may have logged an error or asked for anything outside."""
    players = []

    def open_tab(device=DESKTOP, *, stranger=False, **options):
        context = chromium.new_context(**device, **options)
        if not stranger:
            context.add_cookies(usual_cookies(arcade.url))
        players.append(Player(context.new_page(), arcade.url))
        return players[-1]

    yield open_tab
    for player in players:
        player.page.context.close()
    assert [problem for player in players for problem in player.problems] == []
