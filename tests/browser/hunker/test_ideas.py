"""Typing to the judge, and seeing and using what comes of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.hunker.player import PLENTY, SHORT_WINTER, Hunkerer
from tests.browser.player import DESKTOP, PHONE

SMALL_TEXT = """() => [...document.querySelectorAll(".hunker *")].filter((each) => {
    const hasText = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    if (!hasText || !each.checkVisibility({visibilityProperty: true}) || each.closest(".yard")) return false;
    const scale = each instanceof SVGElement ? each.getScreenCTM().a : 1;
    return parseFloat(getComputedStyle(each).fontSize) * scale < 11.5;
}).map((each) => each.textContent)"""


@pytest.fixture
def at_the_forge(visit):
    def start(device=DESKTOP, **options):
        you = Hunkerer(visit(device, reduced_motion="reduce"))
        you.start(**options)
        you.push("Begin")
        you.go_to("forge")
        return you

    return start


def looks(you, within):
    drawn = you.page.locator(f"{within} use").evaluate_all("(all) => all.map((each) => each.href.baseVal)")
    return {each.rpartition("#")[2] for each in drawn}


def test_a_second_press_does_not_commit_a_ruling_unread(at_the_forge):
    you = at_the_forge()
    you.page.clock.install()
    you.page.clock.pause_at(you.page.evaluate("Date.now() / 1000 + 60"))
    you.box.fill("make a spear")
    you.key("Enter")
    you.page.keyboard.press("Enter")
    expect(you.page.get_by_role("button", name="Commit")).to_be_disabled()
    you.page.clock.run_for(1000)
    assert you.view["ruling"]["verdict"] == "attempt"
    you.key("Enter")
    assert you.view["ruling"] is None


def test_the_words_and_the_focus_outlast_a_reload_and_a_ruling(at_the_forge):
    you = at_the_forge()
    you.page.keyboard.type("is the door")
    you.page.reload()
    expect(you.box).to_be_focused()
    you.page.keyboard.type(" ok?")
    expect(you.box).to_have_value("is the door ok?")
    you.order("Ask the judge")
    you.sees("The door is at", ".ruling")
    expect(you.box).to_be_focused()
    you.order("Patch the walls")
    you.order("Commit")
    expect(you.box).to_be_focused()


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_rest_of_an_order_and_the_right_surface_are_a_press_away(at_the_forge, device):
    you = at_the_forge(device, stores=PLENTY | {"fire": 0})
    you.say("mend the walls and feed the fire")
    you.order("Commit")
    you.order("Next at the hearth")
    you.order("Commit")
    assert you.amount("fire") > 0
    you.say("make snowshoes")
    you.order("Try at the forge")
    you.sees("footing 1", ".ruling")


def test_nothing_on_a_phone_is_too_small_to_read(at_the_forge):
    you = at_the_forge(PHONE)
    assert you.page.evaluate(SMALL_TEXT) == []
    you.order("Go outside")
    assert you.page.evaluate(SMALL_TEXT) == []


def test_the_cabin_and_the_player_show_what_was_made_and_what_was_broken(at_the_forge):
    things = {"Pike": {"damage": 1, "reach": 1}, "Cloak": {"insulation": 1}, "Quilted pad": {"comfort": 1}}
    you = at_the_forge(stores=PLENTY | {"walls": 4, "door": 0}, things=things)
    assert looks(you, ".belonging") == {"spear", "cloak", "pillow"}
    assert looks(you, ".room .figure") == {"you", "spear", "cloak"}
    expect(you.page.locator(".room .hole")).to_have_count(4)
    expect(you.page.locator(".room .broken")).to_have_count(1)
    you.achieve("forge", "mend the walls with 2 wood", lambda: you.amount("walls") >= 8)
    expect(you.page.locator(".room .hole")).to_have_count(0)


def test_a_horn_and_a_sling_are_used_in_a_siege(at_the_forge):
    things = {"Horn": {"noise": 1}, "Sling": {"throwing": 3}}
    you = at_the_forge(stores=PLENTY | {"fire": 14}, dials=SHORT_WINTER | {"body.meal": 1}, things=things)
    for _ in range(2):
        you.push("Sleep")
        you.order("Sleep anyway")
        if not you.view["siege_turns"]:
            you.sees("Sat out, it would cost", ".card")
            you.push("Get up")
    while not you.view["outside"]["hearers"]:
        you.order("Wait")
    you.order("Startle")
    you.sees("they cower", ".log")
    you.step("south")
    you.order("Hit the wolf")
    you.sees("You let fly at the wolf with Sling", ".log")
