"""The judge's settings page."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE
from tests.llm.local.hub import REPOSITORY, Hub
from tests.llm.local.real import real_model
from tests.llm.stand_in import KEY, RULING, StandIn, says, sends
from tests.serving import Arcade

both_sizes = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
MARKUP = "<img src=x>"


@pytest.fixture
def hub():
    with Hub() as server:
        yield server


@pytest.fixture
def arcade(tmp_path, hub):
    with Arcade(tmp_path / "home", real_model()[1] | {"HF_ENDPOINT": hub.url}) as server:
        yield server


@both_sizes
def test_a_server_is_connected_auditioned_and_dropped(visit, arcade, device):
    player = visit(device)
    page = player.page
    page.goto(arcade.url)
    player.press(page.get_by_role("link", name="Judge"))
    player.sees("The built-in judge", ".present")
    player.is_accessible()
    with StandIn() as server:
        server.steps = [sends({}, 401), says({"signal": "heron-47"}), says(RULING | {"reason": "a & b"})]
        player.press(page.get_by_text("Your own server"))
        page.get_by_label("Address").fill(server.url)
        page.get_by_role("textbox", name="Model").fill(MARKUP)
        player.push("Connect")
        player.sees("did not accept the key", ".present")
        page.get_by_label("Key, if").fill(KEY)
        player.push("Connect")
        player.sees("It did worse than the built-in judge", ".present")
    player.press(page.get_by_text("Each ruling"))
    expect(page.locator(".audition li")).to_have_count(12)
    expect(page.locator("main img")).to_have_count(0)
    expect(page.get_by_label("Key, if")).to_have_value("")
    player.is_accessible()
    player.push("Go back")
    expect(page.locator(".present h2")).to_have_text("The built-in judge")


def test_a_download_shows_progress_survives_a_reload_and_is_cancelled(visit, arcade, hub):
    hub.files = {"tiny.gguf": b"GGUF" + bytes(1_000_000)}
    hub.flowing.clear()
    player = visit(PHONE)
    page = player.page
    page.goto(f"{arcade.url}/models")
    player.press(page.get_by_text("On this machine"))
    page.get_by_role("textbox", name="Model").fill(REPOSITORY)
    player.push("Fetch and use")
    player.sees("Fetching tiny.gguf (1 MB)50%", ".working")
    expect(page.get_by_role("progressbar")).to_be_in_viewport()
    page.reload()
    player.sees("50%", ".working")
    player.is_accessible()
    player.push("Cancel")
    player.sees("Cancelled.", ".present")

    hub.flowing.set()
    player.press(page.get_by_text("On this machine"))
    page.get_by_role("textbox", name="Model").fill(REPOSITORY)
    player.push("Fetch and use")
    player.sees("llama-server could not run tiny", ".present")
    expect(page.locator(".present h2")).to_have_text("The built-in judge")
    assert hub.downloads[1][1] >= 500_000


def test_a_visitor_sees_only_which_judge_rules(visit, arcade):
    player = visit(extra_http_headers={"x-forwarded-for": "a visitor"})
    player.page.goto(f"{arcade.url}/models")
    player.sees("The built-in judge", ".present")
    player.sees("Only whoever runs this arcade", ".chooser")
    expect(player.page.locator("form")).to_have_count(0)
