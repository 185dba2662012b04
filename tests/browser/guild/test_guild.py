"""Lantern Guild, played: its decisions, its clock, its map and its ending."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.arcade.client import Client
from tests.browser.guild.player import Master

EARLY = {
    **{f"opens.{system}": 1 for system in ("hauntings", "relics", "couriers")},
    "opens.dread": 2,
    "finds.rooms_a_haunting": 5,
    "finds.rooms_a_curio": 2,
    "finds.relics": 2,
    "party.first_lesson": 1,
    "riddles.trial": 9999,
    "riddles.wrong_risk": 0.0,
    "couriers.ambush": 0.0,
    "couriers.journey": 1,
    "couriers.journey_rise": 0,
}
SLOW = {"travel.walk": 30, "travel.search": 30}


def hear_ticks(page):
    """Each step that the page asks for, and each tick reached. A step may end early, at a decision."""
    asked, reached = [], []

    def ask(text):
        asked.extend((reached[-1], int(to)) for to in re.findall(r'"advance","to":(\d+)', text))

    def hear(text):
        if "t" in (message := json.loads(text)):
            reached.append(message["t"])

    def listen(socket):
        socket.on("framesent", ask)
        socket.on("framereceived", hear)

    page.on("websocket", listen)
    return asked, reached


def wait_for(page, condition):
    for _ in range(400):
        if condition():
            return
        page.wait_for_timeout(50)
    raise AssertionError("it never happened")


def raise_a_mage(master):
    page = master.page
    master.open("hero")
    master.sees("Next level-up: Warden", ".next")
    master.push("Mage", ".callings")
    divider = page.get_by_role("slider", name="Between Warden and Mage")
    expect(divider).to_have_attribute("aria-valuetext", "Warden 50%, Mage 50%")
    master.player.sees_inputs(1)
    if master.hand == "keys":
        master.reach(divider)
        for _ in range(5):
            page.keyboard.press("ArrowLeft")
    else:
        master.drag(master.middle(divider), (-master.box(page.locator(".priority-bar"))["width"] / 4, 0))
    master.player.sees_inputs(6 if master.hand == "keys" else 2)
    expect(divider).to_have_attribute("aria-valuetext", "Warden 25%, Mage 75%")
    master.sees("Next level-up: Mage", ".next")
    expect(page.locator(".who .name > span")).to_have_count(2)
    return page.locator(".who .name").inner_text()


def clear_the_level(master):
    """The game pauses at each decision, and at the system that opens on the next level."""
    page = master.page
    master.hurry()
    master.push("Play")
    while True:
        expect(page.locator(".card")).to_be_visible()
        if "Level 2" in page.locator(".depth").inner_text():
            return
        master.press(page.locator(".card .main"))


def honour_a_ghost(master):
    """By trying each choice in turn, as a wrong one is no risk here."""
    page = master.page
    master.push("Help", ".decisions")
    while page.locator(".guess").count():
        master.press(page.locator(".guess:not(.is-tried)").first)
        master.sees("If wrong, 0% curse", ".journal")
        inputs = page.locator("main").get_attribute("data-inputs")
        master.push("Honour", ".journal")
        master.player.sees_inputs(int(inputs) + 1)


@pytest.mark.parametrize("hand", ["mouse", "keys", "touch"])
def test_a_level_is_cleared_and_each_decision_is_made(visit, hand):
    master = Master(visit, hand).start(dials=EARLY)
    name = raise_a_mage(master)
    clear_the_level(master)
    master.open("journal")
    master.sees(f"{name} reaches level 2: Mage.", ".journal")

    honour_a_ghost(master)
    master.push("Boons", ".journal")
    master.sees("Boon of", ".journal")

    master.push("Wear", ".decisions")
    master.sees("Gift:", ".relics")
    master.push("Wear", ".relics")
    master.sees("Worn.", ".relics")

    master.push("Send a courier", ".decisions")
    curio = master.page.locator(".find-name").first.inner_text()
    master.push(curio, ".stores")
    master.sees("0% of an ambush", ".stores")
    master.push("Send the courier", ".stores")
    master.sees("A courier is on the stairs", ".stores")
    master.open("collection")
    master.press(master.page.get_by_label("Pause to decide"))
    master.push("Play")
    master.sees(curio, ".collection")


@pytest.mark.parametrize("hand", ["mouse", "touch"])
def test_every_window_is_accessible(visit, hand):
    dials = {"finds.rooms_a_haunting": 2, "finds.relics": 9, "riddles.trial": 9999}
    master = Master(visit, hand).start(ticks=100, depth=9, dials=dials)
    master.player.is_accessible()
    master.push("Help", ".decisions")
    master.player.is_accessible()
    master.push("Send a courier", ".decisions")
    master.player.is_accessible()
    master.open("hero")
    master.push("Gear", ".hero")
    master.open("relics")
    master.player.is_accessible()
    master.push("Guide")
    master.sees("Pride and Confidence", "dialog")
    master.player.is_accessible()


def test_the_first_game_teaches_by_play_and_hides_what_has_not_opened(visit):
    master = Master(visit).start(games=0, dials={"party.first_lesson": 999, "opens.relics": 2})
    expect(master.page.locator("[data-window=relics]")).to_have_count(0)
    expect(master.button("Mood")).to_have_count(0)
    master.page.get_by_label("Pause to decide").uncheck()
    master.push("Light the lanterns")
    master.sees("Raise a hero", ".card")
    master.push("Pause")
    master.push("Bard", ".callings")
    expect(master.page.get_by_text("Raise a hero")).to_have_count(0)
    expect(master.page.locator(".who .rainbow")).to_be_visible()
    master.push("Why", ".hero")
    expect(master.window("hero").get_by_role("listitem").first).to_contain_text("tick")


def test_pause_and_speed_are_separate_and_a_reload_resumes(visit):
    master = Master(visit)
    page = master.page
    asked, reached = hear_ticks(page)
    master.start(dials=SLOW)
    page.get_by_label("Pause to decide").uncheck()
    master.hurry()
    expect(master.button("Play")).to_be_visible()
    assert asked == []
    page.get_by_label("Speed").press("p")
    wait_for(page, lambda: len(asked) > 2)
    master.push("Pause")
    # An action is answered after any step that was under way.
    master.push("Bard", ".callings")
    master.player.sees_inputs(1)
    paused_at = len(asked)
    master.push("Play")
    wait_for(page, lambda: len(asked) > paused_at + 1)
    (length,) = {end - start for start, end in asked}
    assert length > 1

    page.evaluate("""Object.defineProperty(document, "hidden", {value: true});
        document.dispatchEvent(new Event("visibilitychange"))""")
    expect(master.button("Play")).to_be_visible()
    master.push("Mage", ".callings")
    master.player.sees_inputs(2)
    party, last = master.window("party").inner_text(), reached[-1]
    page.reload()
    expect(master.window("party")).to_have_text(party, use_inner_text=True)
    asked.clear()
    master.push("Play")
    wait_for(page, lambda: asked)
    assert asked[0] == (last, last + 1)


def test_ticks_rebuild_nothing_in_focus_and_a_paused_game_draws_nothing(visit):
    master = Master(visit, "keys").start(dials=SLOW)
    page = master.page
    master.press(page.get_by_label("Pause to decide"))
    master.reach(page.locator(".member").nth(1))
    focused = page.evaluate_handle("document.activeElement")
    master.hurry()
    page.keyboard.press("p")
    expect(page.locator(".room")).not_to_have_count(page.locator(".room").count())
    page.keyboard.press("p")
    assert focused.evaluate("(row) => row === document.activeElement")
    master.push("Bard", ".callings")
    master.player.sees_inputs(1)
    master.box(page.locator(".map"))
    quiet = """async () => {
        const changes = [];
        const all = {subtree: true, childList: true, attributes: true, characterData: true};
        const hear = (records) => changes.push(...records.map(({target}) => target.className));
        new MutationObserver(hear).observe(document.body, all);
        for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
        return [...changes, ...document.getAnimations().map(({effect}) => effect.target.className)];
    }"""
    assert page.evaluate(quiet) == []


def test_a_list_holds_still_under_the_pointer_and_catches_up_when_it_leaves(visit):
    dials = {"finds.rooms_a_haunting": 3, "riddles.trial": 9999}
    master = Master(visit).start(ticks=100, depth=9, dials=dials)
    page = master.page
    decisions, story = page.locator(".decision"), page.locator(".journal .log")
    master.push("Help", ".decisions")
    before = decisions.all_inner_texts()
    master.button("Banish").press("Space")
    expect(page.locator(".decision[data-gone]")).to_have_count(1)
    assert decisions.all_inner_texts()[: len(before)] == before
    master.push("Story")
    expect(page.locator("[data-gone]")).to_have_count(0)
    expect(decisions).to_have_count(len(before) - 1)

    page.get_by_label("Pause to decide").uncheck()
    story.hover()
    story.evaluate("(list) => { list.scrollTop = 30; }")
    told, depth = story.inner_text(), page.locator(".depth").inner_text()
    master.hurry()
    page.keyboard.press("p")
    expect(page.locator(".depth")).not_to_have_text(depth, use_inner_text=True)
    page.keyboard.press("p")
    assert (story.inner_text(), story.evaluate("(list) => list.scrollTop")) == (told, 30)
    page.locator(".depth").hover()
    expect(story).not_to_have_text(told, use_inner_text=True)


def test_gear_is_allotted_and_a_number_shows_its_factors(visit):
    master = Master(visit).start(depth=6)
    page = master.page
    master.push("Numbers", ".hero")
    page.locator(".number", has_text="Health").hover()
    master.sees(re.compile("Base.*Hardiness× 60.*In all"), ".tip")
    (x, y), tip = master.middle(page.locator(".number", has_text="Health")), master.box(page.locator(".tip"))
    assert (tip["x"] + tip["width"] < x, tip["y"] > y) == (True, True)
    master.push("Gear", ".hero")
    slot = page.locator("button.doll-slot").first
    worn = page.locator(".doll").get_by_label(slot.get_attribute("aria-label"), exact=True)
    slot.click()
    master.sees(re.compile(r"Mender \d"), "dialog")
    page.locator("dialog .row").nth(1).click()
    expect(worn).to_have_count(0)
    master.push("Next hero")
    expect(worn).to_be_visible()
    master.push("Why", ".hero")
    master.sees("because you said so", ".hero")


def test_a_puzzle_takes_an_order_and_a_ghost_is_banished(visit):
    dials = {"finds.puzzles": 8, "finds.rooms_a_haunting": 3, "riddles.trial": 9999}
    master = Master(visit).start(ticks=100, depth=9, dials=dials)
    master.push("Solve", ".decisions")
    for part in master.page.locator(".part").all():
        part.click()
    master.push("Try this order")
    master.player.sees_inputs(2)
    master.push("Help", ".decisions")
    master.push("Banish")
    master.push("Story")
    master.sees("is sent away", ".journal")
    master.sees(re.compile("You try|clicks open"), ".journal")


@pytest.mark.parametrize("hand", ["mouse", "keys", "touch"])
def test_the_map_zooms_turns_pans_and_shows_the_way_home(visit, hand):
    master = Master(visit, hand, reduced_motion="reduce").start(ticks=60, depth=5)
    page = master.page
    wall = page.locator(".is-entrance .floor")
    pointy = master.box(wall)
    master.push("Zoom out")
    assert master.box(wall)["height"] == pytest.approx(pointy["height"] / 1.25, abs=1)
    master.push("Zoom in")
    master.push("Turn the map")
    assert master.box(wall)["width"] == pytest.approx(pointy["height"], abs=1)

    picked = master.middle(page.locator(".token.is-picked"))
    if hand == "keys":
        page.keyboard.press("m")
    else:
        (page.touchscreen.tap if hand == "touch" else page.mouse.move)(*picked)
    master.sees("The way home", ".tip")
    expect(page.locator(".trails .trail-home")).to_have_count(1)

    before = master.middle(wall)
    if hand == "keys":
        page.keyboard.press("Shift+ArrowRight")
        page.keyboard.press("Shift+ArrowDown")
    else:
        master.drag(picked, (-40, -40))
    expect(master.button("Follow the party")).to_have_attribute("aria-pressed", "false")
    assert master.middle(wall) != before


def test_retiring_offers_the_replay_and_a_next_game_that_keeps_the_collection(visit):
    # Text that is fading in has too little contrast for axe.
    master = Master(visit, reduced_motion="reduce").start(collection=["Glass Eye"])
    page = master.page
    page.get_by_label("Pause to decide").uncheck()
    master.hurry()
    master.push("Play")
    expect(page.locator(".room:not(.fog)").nth(1)).to_be_attached()
    master.push("Pause")
    master.push("Guide")
    master.push("Retire")
    master.push("Call them home")
    master.sees("The party was called home", ".ending")
    expect(master.button("Play")).to_be_disabled()
    master.player.is_accessible()
    page.get_by_role("link", name="Watch the replay").click()
    expect(page.get_by_label("Seek")).to_be_visible()
    page.get_by_label("Speed").select_option("8")
    master.sees("The party was called home", ".ending")
    page.get_by_label("Seek").fill("0")
    expect(page.locator(".ending")).to_be_hidden()
    expect(page.locator(".room:not(.fog)")).to_have_count(page.locator(".room").count())
    expect(master.button("Bard", ".callings")).to_be_disabled()
    master.player.is_accessible()
    page.go_back()
    master.push("Next game")
    expect(page).not_to_have_url(re.compile(master.run))
    master.open("collection")
    master.sees("Glass Eye", ".collection")
    with Client(master.player.url) as client:
        assert client.read(f"/api/runs/{master.run}")["child"] in page.url
