"""Lantern Guild on small screens, and with large text."""

import pytest
from playwright.sync_api import expect

from tests.browser.guild.layout import PHONES
from tests.browser.guild.player import Master

HAUNTED = {"finds.rooms_a_haunting": 3, "finds.rooms_a_curio": 2, "riddles.trial": 9999}
SIZES = [
    *((screen, False) for screen in (*PHONES, "laptop")),
    *((screen, True) for screen in ("small", "sideways", "laptop", "desktop", "wide")),
]


def haunted(visit, screen, *, large_text=False):
    hand = "touch" if screen in PHONES else "mouse"
    master = Master(visit, hand, screen=screen, large_text=large_text, reduced_motion="reduce")
    return master.start(ticks=100, depth=9, dials=HAUNTED)


def area(master, where):
    box = master.box(master.page.locator(where))
    return box["width"] * box["height"]


@pytest.mark.parametrize(("screen", "large_text"), SIZES)
def test_every_page_fits_and_its_pinned_actions_are_in_reach(visit, screen, large_text):
    master = haunted(visit, screen, large_text=large_text)
    page, faults, pinned = master.page, set(master.faults()), []
    assert area(master, ".clearing") > area(master, ".desk") / 3
    for tab in page.locator(".docked").all():
        assert master.can_reach(tab)
        name = tab.get_attribute("data-window")
        master.open(name)
        faults.update(master.faults())
        for turn in master.window(name).locator(".page-tab").all():
            master.press(turn)
            faults.update(master.faults())
            for button in master.window(name).locator(".pinned button").all():
                pinned.append(button.inner_text().split()[0])
                assert master.can_reach(button), button.inner_text()
    master.push("Guide")
    faults.update(master.faults())
    assert not faults, "\n".join(sorted(faults))
    assert {"Honour", "Banish", "Send"} <= set(pinned)


@pytest.mark.parametrize("screen", PHONES)
def test_on_a_phone_the_map_leads_and_the_sheet_can_be_enlarged_and_put_away(visit, screen):
    master = haunted(visit, screen)
    page, whole = master.page, area(master, ".map")
    assert whole > 0.8 * area(master, "main")
    for control in page.locator(".bar :is(a, button, select):visible").all():
        expect(control).to_be_in_viewport(ratio=1)
    master.open("journal")
    expect(page.get_by_role("tabpanel")).to_have_accessible_name("Journal")
    assert area(master, ".map") > area(master, ".journal")
    master.push("Enlarge Journal")
    assert area(master, ".journal") > 0.8 * whole
    master.push("Close Journal")
    assert area(master, ".map") == whole
    for count in (1, 0):
        page.get_by_role("tab", name="Party").tap()
        expect(page.get_by_role("tabpanel")).to_have_count(count)


def test_the_desk_follows_a_change_of_text_size_and_keeps_its_windows(visit):
    master = Master(visit).start()
    resize = """(size) => {
        document.documentElement.style.fontSize = size;
        dispatchEvent(new Event("appearance"));
    }"""
    master.page.evaluate(resize, "150%")
    expect(master.page.get_by_role("tabpanel")).to_have_count(1)
    master.page.evaluate(resize, "100%")
    expect(master.page.locator(".window:visible")).to_have_count(4)


def test_a_tooltip_fits_a_phone_with_large_text(visit):
    master = haunted(visit, "small", large_text=True)
    master.open("hero")
    master.push("Numbers", ".hero")
    master.page.locator(".number", has_text="Chance to hit").tap()
    expect(master.page.locator(".tip")).to_be_in_viewport(ratio=1)
