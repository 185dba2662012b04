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


def draft_a_pool(rider, name):
    page = rider.page
    if rider.hand == "keys":
        for _ in range(list(rider.view()["draft"]["ready_made"]).index(name) + 1):
            page.keyboard.press("ArrowRight")
        for key in ("Space", "Tab", "Space"):
            page.keyboard.press(key)
    else:
        rider.player.push(name)
        rider.player.press(page.locator(".draft .tile").first)
    return page.locator(".draft .tile").first.get_attribute("data-item")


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
    player.sees("A pawn got past", ".ending")
    player.sees(f"more for {view['mastery']['next']['tier']}", ".ending")
    expect(page.locator(".ending .tile")).to_have_count(len(view["items"]))
    player.is_accessible()

    rider.push("Retry", "Enter")
    player.sees("Draft your pool", "dialog")
    player.is_accessible()
    toggled = draft_a_pool(rider, "Auto")
    wanted = set(rider.view()["draft"]["ready_made"]["Auto"]) ^ {toggled}
    if len(wanted) > rider.view()["draft"]["most"]:
        expect(page.get_by_role("button", name="Play")).to_be_disabled()
        page.keyboard.press("Space") if hand == "keys" else player.press(page.locator(".draft .tile").first)
        wanted ^= {toggled}
    rider.push("Play", "Enter")
    expect(page.locator("dialog")).to_have_count(0)
    assert set(rider.view()["draft"]["pool"]) == wanted
    assert rider.view()["runs"] == 1
    rider.hunt(lambda view: view["phase"] != "ready")


def test_the_last_pool_comes_back_in_a_retry_and_in_a_fresh_run(visit):
    player = visit()
    page = player.page
    rider = Rider(player, "keys").open(
        preset="turns", dials=QUICK | {"turns.moves_a_beat": 1}, setup={"runs": 1}
    )
    player.push("Ranged")
    player.press(page.locator('.draft .tile[aria-pressed="true"]').first)
    player.push("Play")
    player.sees("Draft: Your own", ".prompt")
    pool = rider.view()["draft"]["pool"]
    page.keyboard.press("Space")
    let_them_through(rider)
    expect(page.locator(".ending")).to_be_visible()
    page.keyboard.press("Enter")
    player.sees("Draft: Your own", ".prompt")
    expect(page.locator("dialog")).to_have_count(0)

    rider.open(seed=6)
    player.sees("Draft: Your own", ".prompt")
    assert (rider.view()["runs"], rider.view()["draft"]["pool"]) == (0, pool)

    page.evaluate("localStorage.setItem('tickwright.knight.pool', '[\"no such item\"]')")
    rider.open(seed=7)
    player.sees("Draft: Everything", ".prompt")
    assert rider.sent() == []


def test_the_king_is_counted_down_and_taken_and_the_winner_retires(visit):
    player = visit()
    dials = {"king.after": 1, "king.health": 2, "knight.lives": 99, "tray.first": 99}
    rider = Rider(player).open(preset="turns", dials=dials)
    player.sees("King in1", ".hud")
    rider.hunt(lambda view: any(piece["kind"] == "king" for piece in view["pieces"]))
    player.sees("The King2 health", ".hud")
    rider.hunt(lambda view: view["has_won"])
    player.sees("You win", ".banner")
    moves = len(rider.events("move"))
    rider.hunt(lambda view: len(rider.events("move")) > moves)
    player.push("Retire")
    player.sees("Victory", ".ending")
    assert rider.view()["ending"]["cause"] == "retired"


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
    expect(page.locator(".shelf .tile").nth(len(held) - 1)).to_be_in_viewport(ratio=0.9)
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
