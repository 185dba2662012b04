"""No run is lost, doubled or forked."""

from playwright.sync_api import expect

import tickwright
from tests.arcade.client import Client

SEED = 5
# Drops the second input on its way out, and the answer to the third on its way back.
UNRELIABLE_SOCKET = """
window.cuts = ["act 1", "state 3"];
window.WebSocket = class extends WebSocket {
    constructor(address) {
        super(address);
        this.addEventListener("message", (got) => this.isCut(got.data) && got.stopImmediatePropagation());
    }
    send(text) {
        if (!this.isCut(text)) super.send(text);
    }
    isCut(text) {
        const {type, seq} = JSON.parse(text);
        if (cuts[0] !== `${type} ${seq}`) return false;
        cuts.shift();
        this.close();
        return true;
    }
};
"""


def stay(player, first, last):
    for count in range(first, last):
        expect(player.page.locator(".curtain")).to_be_hidden()
        player.sees_inputs(count)
        player.page.keyboard.press("t")
    player.sees_inputs(last)


def assert_stored(arcade, run_id, stays):
    mirror = tickwright.start("warren", SEED)
    for _ in range(stays):
        mirror.act("stay")
    with Client(arcade.url) as client:
        assert client.read(f"/api/runs/{run_id}/replay")["result"]["state_hash"] == mirror.state_hash


def test_a_reload_and_the_launcher_both_resume_the_run(visit, arcade):
    player = visit()
    run_id = player.start(SEED)
    stay(player, 0, 3)
    player.page.reload()
    stay(player, 3, 4)
    player.page.goto(arcade.url)
    player.page.get_by_role("link", name="Continue").click()
    player.sees("50 ticks to dawn")
    assert_stored(arcade, run_id, 4)


def test_a_killed_server_resumes_in_the_open_tab(visit, arcade):
    player = visit()
    run_id = player.start(SEED)
    stay(player, 0, 3)
    arcade.kill()
    player.sees("Reconnecting", ".curtain")
    arcade.start()
    stay(player, 3, 5)
    assert_stored(arcade, run_id, 5)
    player.excuse("WebSocket connection to")


def test_a_socket_cut_before_or_after_the_server_has_an_input_applies_it_once(visit, arcade):
    player = visit()
    player.page.add_init_script(UNRELIABLE_SOCKET)
    run_id = player.start(SEED)
    stay(player, 0, 4)
    assert player.page.evaluate("cuts") == []
    assert_stored(arcade, run_id, 4)


def test_a_second_tab_takes_the_run_and_the_first_can_take_it_back(visit, arcade):
    first, second = visit(), visit()
    run_id = first.start(SEED)
    stay(first, 0, 2)
    second.page.goto(first.page.url)
    first.sees("open in another tab", ".curtain")
    first.is_accessible()
    first.page.keyboard.press("t")
    stay(second, 2, 3)
    first.push("Play here instead")
    second.sees("open in another tab", ".curtain")
    stay(first, 3, 4)
    assert_stored(arcade, run_id, 4)


def test_a_run_that_does_not_exist_is_named(visit, arcade):
    player = visit()
    player.page.goto(f"{arcade.url}/play/warren?run=nonesuch")
    player.sees("nonesuch", ".curtain")
    player.excuse("404")
