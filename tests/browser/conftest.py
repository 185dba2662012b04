"""A real server and a real Chromium. If either cannot start, the tests fail."""

from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from scripts.browser import find_chromium
from tests.arcade.client import Client, usual_cookies
from tests.browser.player import DESKTOP, Player
from tests.serving import Arcade
from tickwright.arcade.database.schema import metadata
from tickwright.arcade.database.transactions import FILE_NAME, Database, file_url

# The first two load hidden pages for each tab, which costs more than most tests do. The flag replaces
# Playwright's own, so the rest are those of its list that bear on these tests.
FEATURES_OFF = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,PreconnectToSearch,LensOverlay,"
    "MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PaintHolding,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose"
)


@pytest.fixture(scope="module")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=[FEATURES_OFF])


@pytest.fixture(scope="session")
def _shared_arcade(tmp_path_factory):
    with Arcade(tmp_path_factory.mktemp("home")) as server:
        with Client(server.url) as client:
            client.wait_until_warm()
        yield server


@pytest.fixture
def arcade(_shared_arcade):
    """With an empty store. To start a server for each test would take longer than most tests do."""
    if not _shared_arcade.is_running:
        _shared_arcade.start()
    with closing(Database(file_url(_shared_arcade.home / FILE_NAME))) as store, store.writing() as connection:
        connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
        for table in reversed(metadata.sorted_tables):
            connection.execute(table.delete())
    return _shared_arcade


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
