"""The server lets go of a socket that says nothing, and the player can go on from where they were."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.arcade.client import Client
from tests.browser.player import PHONE
from tests.serving import Arcade

HURRY = "hurry"
# It waits one second only while that file exists, so a slow machine is not taken for an absent player.
IMPATIENT = f"""
import os, pathlib, runpy
from tickwright.arcade.sockets import conversation

class Patience:
    usual = conversation.IDLE_SECONDS

    def __radd__(self, now):
        return now + (1 if pathlib.Path(os.environ["TICKWRIGHT_HOME"], "{HURRY}").exists() else self.usual)

conversation.IDLE_SECONDS = Patience()
runpy.run_module("tickwright", run_name="__main__")
"""


class Impatient(Arcade):
    program = ("-c", IMPATIENT)


@pytest.fixture(scope="module")
def arcade(tmp_path_factory):
    with Impatient(tmp_path_factory.mktemp("home")) as server:
        with Client(server.url) as client:
            client.wait_until_warm()
        yield server


@contextmanager
def last_deed(player, arcade):
    """After it, the page is left alone until the cover comes."""
    (arcade.home / HURRY).touch()
    yield
    player.sees("Still there?", ".curtain")
    (arcade.home / HURRY).unlink()
    player.is_accessible()


def test_a_turn_based_run_goes_on_from_the_keyboard(visit, arcade):
    player = visit()
    player.start(5)
    with last_deed(player, arcade):
        player.page.keyboard.press("t")
    player.page.keyboard.press("Enter")
    expect(player.page.locator(".curtain")).to_be_hidden()
    player.sees_inputs(1)
    player.page.keyboard.press("t")
    player.sees_inputs(2)
    player.sees("52 ticks to dawn")


def test_a_real_time_run_is_still_paused_and_then_resumes(visit, arcade):
    player = visit()
    player.page.goto(f"{arcade.url}/play/knight")
    player.sees_inputs(0)
    player.page.keyboard.press("Space")
    player.sees_inputs(1)
    with last_deed(player, arcade):
        player.page.keyboard.press("p")
    player.push("Go on")
    player.push("Resume")
    expect(player.page.locator(".curtain")).to_be_hidden()
    beat = player.page.locator(".meter .count")
    expect(beat).not_to_have_text(beat.text_content())


def test_a_ticking_run_ticks_again_on_a_phone(visit, arcade):
    player = visit(PHONE)
    with last_deed(player, arcade):
        player.page.goto(f"{arcade.url}/play/guild")
    with player.page.expect_websocket() as opened:
        player.push("Go on")
    expect(player.page.locator(".curtain")).to_be_hidden()
    with opened.value.expect_event("framereceived", lambda text: '"t":1' in text):
        player.push("Play")
