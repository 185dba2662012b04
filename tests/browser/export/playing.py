"""What the tests of exports do in every game."""

import json
from pathlib import Path

ASK = "async ([path, body]) => (await import('/static/shell/api.js')).call(path, body && new Blob([body]))"


def opened(player, address=None):
    player.page.goto(address) if address else player.page.reload()
    player.page.wait_for_selector("main[data-inputs]")
    return player


def inputs_of(player):
    return int(player.page.locator("main").get_attribute("data-inputs"))


def ask(player, path, body=None):
    """As the page's own scripts do."""
    return player.page.evaluate(ASK, [path, body])


def newest_run(player):
    return ask(player, "runs")[0]


def downloaded(player, press):
    with player.page.expect_download() as download:
        press()
    return json.loads(Path(download.value.path()).read_text(encoding="utf-8"))


def saved_replay(player):
    player.push("Run")
    return downloaded(player, player.page.get_by_role("link", name="Download the replay").click)
