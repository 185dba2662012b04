"""Waiting for a model: its progress, its cancel, and the notice when it gives way."""

import re

import pytest
from playwright.sync_api import expect

from tests.arcade.client import Client
from tests.browser.player import DESKTOP, PHONE
from tests.llm.asking import SPEAR
from tests.llm.stand_in import KEY, StandIn, hangs, sends
from tests.serving import Arcade
from tickwright.llm.settings import Settings, save_settings

COUNT_WAITS = """() => {
  window.waits = 0;
  new MutationObserver(([change]) => { window.waits += !change.target.hidden; })
    .observe(document.querySelector(".wait"), { attributeFilter: ["hidden"] });
}"""


@pytest.fixture(scope="module")
def arcade(tmp_path_factory):
    with Arcade(tmp_path_factory.mktemp("waiting")) as server:
        yield server


@pytest.fixture
def model(arcade, monkeypatch):
    monkeypatch.setenv("TICKWRIGHT_HOME", str(arcade.home))
    with StandIn() as server:
        save_settings(server.settings(model="a-model-with-a-very-long-name-indeed-70b"))
        yield server


def ask(player, text):
    player.page.get_by_label("What do you try?").fill(text)
    player.push("Ask the judge")


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_wait_shows_progress_survives_a_reload_and_can_be_cancelled(visit, arcade, model, device):
    model.steps = [hangs, sends({"error": KEY}, 401), hangs]
    player = visit(device)
    page, wait = player.page, player.page.locator(".wait")
    with Client(arcade.url) as client:
        run = client.new_run("hunker", seed="7", setup={"winters": 1})["id"]
    page.goto(f"{arcade.url}/play/hunker?run={run}")
    expect(page.get_by_role("link", name="Judge a-model-with")).to_have_attribute("href", "/models")
    player.push("Begin")
    player.push("Forge")
    ask(player, SPEAR)
    expect(wait).to_contain_text(re.compile(r"Asking a-model-with.*[1-9]\d* of 60 s"))
    page.reload()
    expect(wait.get_by_role("progressbar")).to_be_visible()
    player.is_accessible(".bar")
    strip, bar = wait.bounding_box(), page.locator(".bar").bounding_box()
    assert strip["y"] + strip["height"] <= bar["height"]

    player.push("Cancel") if player.has_touch else page.keyboard.press("Escape")
    player.sees("was cancelled. The built-in judge ruled instead.", ".toasts")
    player.sees("built-in", ".judge-name")
    expect(wait).to_be_hidden()
    assert len(model.requests) == 1

    player.push("Walk away")
    ask(player, SPEAR)
    player.sees("did not accept the key", ".toasts")
    assert KEY not in page.content()

    player.push("Walk away")
    ask(player, SPEAR)
    expect(wait).to_be_visible()
    model.released.set()
    player.sees("Stand-in spear", "main")
    player.sees("a-model-with", ".judge-name")

    save_settings(Settings())
    page.evaluate(COUNT_WAITS)
    player.push("Walk away")
    ask(player, "a bone club")
    player.sees("built-in", ".judge-name")
    assert page.evaluate("waits") == 0
