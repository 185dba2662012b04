"""Knight vs. Pawns, played through in real time by each hand, with its draft and its endings."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.knight.player import Rider
from tests.browser.player import DESKTOP, PHONE

QUICK = {"knight.lives": 1, "tray.first": 1}
BRISK = {"beat_ms.chunk_1": 300, "chunks.shortest_beat_ms": 300, "difficulty.chunk_1": 3}


def let_them_through(rider):
    """In a game of turns. A pawn that the knight blocks waits, and others get past."""
    for _ in range(200):
        if rider.view()["phase"] == "over":
            return
        rider.push("Wait", "z")
    raise AssertionError("no pawn got past")


def pick_five(rider):
    """Gives the count of presses."""
    page, presses = rider.page, 0
    for number in range(1, 6):
        rider.player.sees(f"Round {number} of 5", "dialog")
        # A press that comes with the pack is taken for half of a double click.
        page.wait_for_timeout(320)
        for key in ["ArrowRight", "Enter"][rider.hand == "mouse" :]:
            page.keyboard.press(key) if rider.hand == "keys" else rider.player.press(
                page.locator(".offer").nth(1)
            )
            presses += 1
    return presses


@pytest.mark.parametrize("hand", ["mouse", "keys", "touch"])
def test_a_first_run_teaches_and_ends_and_the_retry_drafts(visit, hand):
    player = visit(PHONE if hand == "touch" else DESKTOP)
    page = player.page
    rider = Rider(player, hand).open(dials=QUICK | {"knight.lives": 99})
    player.sees("Tap a dot" if hand == "touch" else "Click a dot, or press its key", ".prompt")
    expect(page.locator("dialog")).to_have_count(0)
    player.is_accessible()

    rider.hunt(lambda view: view["score"] > 0)
    player.sees("Carrier: ", ".banner")
    item = rider.hunt(lambda view: view["items"])["items"][0]["id"]
    expect(page.locator(f'.shelf [data-item="{item}"]')).to_be_visible()
    player.sees(rider.view()["cards"][item]["text"], ".shelf .card")

    rider.open(dials=QUICK | BRISK, setup={"items": ["sword", "link"]})
    rider.hunt(lambda view: view["phase"] != "ready")
    rider.until("eyes.view.phase === 'over'")
    view = rider.view()
    expect(page.get_by_role("heading", name="Defeated")).to_be_focused()
    player.sees("A pawn got past", ".sheet")
    player.sees(f"more for {view['mastery']['next']['tier']}", ".sheet")
    expect(page.locator(".ending .tile")).to_have_count(len(view["items"]))
    player.is_accessible()

    rider.push("Retry", "Enter")
    player.sees("This run brings", "dialog")
    player.is_accessible()
    second = rider.view()["draft"]["pack"][1]
    assert pick_five(rider) <= 10
    expect(page.locator("dialog")).to_have_count(0)
    pool = rider.view()["draft"]["pool"]
    assert (len(pool), set(second["items"]) <= set(pool), rider.sent()[0]) == (25, True, second["action"])
    assert rider.view()["runs"] == 1
    rider.hunt(lambda view: view["phase"] != "ready")


def test_one_key_repeats_the_last_pool_in_a_retry_and_in_a_fresh_run(visit):
    player = visit()
    page = player.page
    rider = Rider(player, "keys").open(
        preset="turns", dials=QUICK | {"turns.moves_a_beat": 1}, setup={"runs": 1}
    )
    pick_five(rider)
    player.sees("Draft: 5 picks", ".prompt")
    pool = rider.view()["draft"]["pool"]
    page.keyboard.press("Space")
    let_them_through(rider)
    expect(page.locator(".ending:not(.finale)")).to_be_visible()
    page.keyboard.press("l")
    player.sees("Draft: Your own", ".prompt")
    expect(page.locator("dialog")).to_have_count(0)
    assert rider.view()["draft"]["pool"] == pool

    rider.open(seed=6, setup={"runs": 1})
    page.keyboard.press("l")
    expect(page.locator("dialog")).to_have_count(0)
    assert rider.view()["draft"]["pool"] == pool

    page.evaluate("localStorage.setItem('tickwright.knight.pool', '[\"no such item\"]')")
    rider.open(seed=7, setup={"runs": 1})
    player.sees("Round 1 of 5", "dialog")
    expect(page.get_by_role("button", name="Last pool")).to_have_count(0)


def test_escape_asks_before_it_leaves_a_draft_and_a_reload_keeps_the_picks(visit):
    player = visit()
    page = player.page
    rider = Rider(player, "keys").open(setup={"runs": 1})
    page.keyboard.press("3")
    player.sees("Round 2 of 5", "dialog")
    for _ in range(2):
        page.keyboard.press("Escape")
        player.sees("the rest is picked for you", ".leaving")
        page.keyboard.press("Escape")
        expect(page.locator(".leaving")).to_have_count(0)
    page.reload()
    player.sees("Round 2 of 5", "dialog")
    player.push("Close")
    player.push("Leave")
    expect(page.locator("dialog")).to_have_count(0)
    assert len(rider.view()["draft"]["bundles"]) == 1


def test_enter_takes_the_ready_made_pool_that_has_the_focus(visit):
    player = visit()
    page = player.page
    rider = Rider(player, "keys").open(setup={"runs": 1})
    page.keyboard.press("b")
    player.sees("Choose a pool", ".catalogue")
    player.is_accessible()
    for key in ("ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    player.sees("Draft: Auto", ".prompt")
    expect(page.locator("dialog")).to_have_count(0)
    assert set(rider.view()["draft"]["pool"]) == set(rider.view()["draft"]["ready_made"]["Auto"])


def test_the_king_falls_in_phases_and_the_winner_goes_on_and_is_asked_before_retiring(visit):
    player = visit()
    page = player.page
    dials = {"king.after": 1, "king.health": 2, "knight.lives": 99, "tray.first": 99}
    rider = Rider(player).open(preset="turns", dials=dials)
    player.sees("King in1", ".hud")
    rider.hunt(lambda view: any(piece["kind"] == "king" for piece in view["pieces"]))
    player.sees("Court 1/3", ".hud")
    rider.hunt(lambda view: view["king_phase"] == 2)
    player.sees("Flight 3/3", ".hud")
    rider.hunt(lambda view: view["has_won"])
    expect(page.get_by_role("heading", name="The King is taken")).to_be_focused()
    player.is_accessible()
    player.push("Go on")
    rider.until("eyes.view.phase === 'playing'")
    page.keyboard.press("t")
    player.sees("End the run now?", ".prompt")
    page.keyboard.press("n")
    page.keyboard.press("y")
    assert rider.view()["phase"] == "playing"
    player.push("Retire")
    player.push("Yes")
    player.sees("Victory", ".ending:not(.finale)")
    assert rider.view()["ending"]["cause"] == "retired"


def test_the_build_can_be_read_while_the_board_is_hidden(visit):
    player = visit()
    rider = Rider(player, "keys").open(setup={"items": ["sword", "bell"]})
    card = rider.hunt(lambda view: view["phase"] == "playing")["cards"]["bell"]
    player.page.keyboard.press("p")
    player.sees(card["text"], ".curtain")
    expect(player.page.locator("main")).to_have_css("opacity", "0")
    player.is_accessible()


def test_a_designer_turns_a_dial_jumps_gives_and_sets_up_a_bounce(visit):
    player = visit()
    page = player.page
    rider = Rider(player).open(preset="turns", dials={"knight.lives": 7})
    rider.hunt(lambda view: view["phase"] == "playing")
    player.push("Design")
    page.get_by_label("Find a dial").press_sequentially("knight.lives")
    expect(page.get_by_label("knight.lives")).to_have_value("7")
    page.get_by_label("knight.lives").fill("9")
    page.keyboard.press("Enter")
    player.push("Jump")
    page.locator(".designer select").select_option(label="Paddle")
    player.push("Give")
    player.push("Set up a bounce")
    view = rider.view()
    assert [action["type"] for action in rider.sent()[1:]] == ["dial", "jump", "give", "bounce"]
    assert (view["lives"], view["chunk"]["number"], view["items"][0]["id"]) == (9, 12, "paddle")
    player.push("Give")
    player.sees("already holds Paddle", ".toasts")
    player.push("Pause")
    page.locator(".designer select").select_option(label="Bow")
    player.push("Give")
    player.sees("1 change will be made when you resume", ".designer")
    player.push("Resume")
    rider.until("eyes.view.items.length === 2")
    player.is_accessible()


def test_a_ranked_run_has_no_tools_and_the_form_for_a_late_start_has_names(visit):
    player = visit()
    page = player.page
    page.goto(f"{player.url}/play/knight")
    player.sees("Click a dot", ".prompt")
    expect(page.get_by_role("button", name="Design")).to_be_hidden()
    player.push("Run")
    page.get_by_text("Seed, setup and dials").click()
    choice = page.get_by_role("group", name="Items").locator("label", has_text="Jack-o'-lantern")
    expect(choice.locator("img")).to_be_attached()


def test_on_a_phone_a_late_board_is_the_largest_thing_and_cards_open_to_a_tap(visit):
    player = visit(PHONE)
    page = player.page
    rider = Rider(player, "touch").open(preset="turns")
    held = ["link", *[name for name in rider.view()["cards"] if name != "link"][:34]]
    rider.open(preset="turns", dials={"knight.lives": 99}, setup={"chunk": 33, "items": held})
    rider.hunt(lambda view: view["beat"]["number"] >= 3)
    board = page.locator(".board").bounding_box()
    assert board["width"] / 8 >= 40
    assert board["y"] + board["height"] <= PHONE["viewport"]["height"]
    assert page.locator(".shelf").bounding_box()["height"] < board["height"]
    player.press(page.locator('[data-item="link"]'))
    player.press(page.locator(".keyword", has_text="Chain"))
    player.sees(rider.view()["keywords"]["Chain"], ".meaning")
    expect(page.get_by_role("link", name="CC-BY 4.0")).to_be_in_viewport()
    player.is_accessible()
    player.push("Guide")
    player.sees(rider.view()["colours"]["thief"], "dialog")
    player.is_accessible()


def test_launch_has_no_chunks_and_no_king(visit):
    player = visit()
    Rider(player).open(preset="launch", dials={"knight.lives": 99}).hunt(lambda view: view["score"] > 0)
    player.sees("One stream", ".meter")
    expect(player.page.locator(".hud .king")).to_be_hidden()


def test_a_bot_is_watched_and_its_build_follows_the_playhead(visit, arcade):
    player = visit()
    page = player.page
    order = {"game": "knight", "seed": "5", "bot": "greedy", "dials": QUICK}
    run = page.request.post(f"{arcade.url}/api/runs", data=order).json()
    page.goto(f"{arcade.url}/watch/{run['id']}")
    player.sees(re.compile("Beat [1-9]"), ".meter")
    page.get_by_label("Seek").press("End")
    player.sees("The run is over", ".prompt")
    expect(page.locator(".hud .points")).to_have_text(f"{run['metrics']['score']:,}")
    assert page.locator(".shelf .tile").count() == run["metrics"]["items"] > 0
    player.is_accessible()
    page.get_by_label("Seek").press("Home")
    expect(page.locator(".shelf .tile")).to_have_count(0)
