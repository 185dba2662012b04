"""Exports under a nested path of a plain file server."""

import pytest

from tests.browser.player import DESKTOP, Player
from tests.export.exporting import export, file_server


class Host:
    def __init__(self, folder, url):
        self.folder, self.url = folder, url

    def publish(self, name, *arguments, env=None):
        export(*arguments, "--out", self.folder / "html/12" / name, env=env)
        return f"{self.url}/html/12/{name}/"


@pytest.fixture
def host(tmp_path):
    with file_server(tmp_path) as url:
        yield Host(tmp_path, url)


@pytest.fixture
def guest(chromium, host):
    """Opens a tab, in a new browser or `beside` another. None may log an error or ask outside."""
    players = []

    def open_tab(device=DESKTOP, beside=None):
        options = {"permissions": ["clipboard-read", "clipboard-write"], "reduced_motion": "reduce"}
        context = beside.page.context if beside else chromium.new_context(**device, **options)
        players.append(Player(context.new_page(), host.url))
        players[-1].page.set_default_timeout(60_000)
        return players[-1]

    yield open_tab
    for player in players:
        player.page.context.close()
    assert [problem for player in players for problem in player.problems] == []
