"""Lantern Guild's heroes on the screen: the party's rows, their gear and their stories."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.guild.player import Master, new_game
from tests.browser.guild.states import OPEN, old_game, until

IS_WHOLE = "(each) => each.scrollWidth <= each.clientWidth && each.scrollHeight <= each.clientHeight + 4"
STORIED = OPEN | {"stories.nickname_from": 1, "stories.friends_from": 1}


def test_the_doll_shows_each_slot_and_the_table_each_attribute_bare_and_with_gear(visit):
    run = new_game({"wardrobe.epithet_share": 1.0, "wardrobe.epithet": 1.5}, depth=6)
    view, master = run.view(), Master(visit).load(run)
    sheet, page = view["sheets"][0], master.page
    master.push("Gear", ".hero")
    for slot in view["manual"]["slots"]:
        name = sheet["gear"][slot]["name"] if slot in sheet["gear"] else "nothing"
        expect(page.locator(".doll").get_by_label(f"{slot}: {name}")).to_be_visible()
    name, own = next(
        (name, own) for name, own in sheet["attributes"].items() if own["bonus"] and own["multiplier"] > 1
    )
    row = page.locator(".attributes tr", has_text=name)
    bare, bonus, times, geared = (float(each.strip("+×")) for each in row.locator("td").all_inner_texts())
    wanted = own["base"], own["bonus"], own["multiplier"], own["with_gear"]
    assert (bare, bonus, geared) == pytest.approx(wanted[:2] + wanted[3:], abs=0.5)
    assert times == pytest.approx(wanted[2], abs=0.01)
    row.hover()
    master.sees(re.compile(rf"Bare.*bonuses\+ {own['bonus']:g}Gear× {own['multiplier']:g}.*In all"), ".tip")
    master.push("Numbers", ".hero")
    master.sees(f"Chance to hit{sheet['hit_percent']}%", ".numbers")


@pytest.mark.parametrize("hand", ["keys", "touch"])
def test_a_worn_piece_is_pinned_and_unpinned(visit, hand):
    master = Master(visit, hand).start(depth=6)
    master.open("hero")
    master.push("Gear", ".hero")
    pins = master.page.locator(".doll .item-marks", has_text="pinned")
    master.push("Pin ", ".hero")
    expect(pins).to_have_count(1)
    master.push("Unpin (?!all)", ".hero")
    expect(pins).to_have_count(0)


@pytest.mark.parametrize("is_old", [False, True])
def test_the_courier_takes_pinned_gear_only_where_the_rules_do(visit, is_old):
    run = until((old_game if is_old else new_game)(OPEN, depth=6), lambda view: view["curios"])
    item = next(iter(run.view()["sheets"][0]["gear"].values()))
    run.act({"type": "allot", "item": item["id"], "hero": None})
    master = Master(visit).load(run)
    master.open("stores")
    master.push("Courier", ".stores")
    find = master.button(item["name"], ".stores")
    if not is_old:
        expect(find).to_be_disabled()
        expect(find).to_contain_text("Pinned gear stays")
        master.push("Fill the parcel", ".stores")
        expect(find).to_have_attribute("aria-pressed", "false")
    else:
        find.click()
    master.push("Send the courier", ".stores")
    master.sees("A courier is on the stairs", ".stores")


def test_a_row_says_what_a_hero_is_and_does_and_its_page_tells_its_story(visit):
    def storied(view):
        return [each for each in view["sheets"] if each["story"]["nickname"] and each["story"]["friends"]]

    run = until(new_game(STORIED), lambda view: storied(view) and view["battles"])
    view, master = run.view(), Master(visit, "touch", screen="small", large_text=True).load(run)
    master.open("party")
    rows = master.page.locator(".member")
    expect(rows.locator(".activity")).to_contain_text([hero["doing"] for hero in view["heroes"]])
    expect(rows.locator(".ranks")).to_contain_text([sheet["title"] for sheet in view["sheets"]])
    assert all(each.evaluate(IS_WHOLE) for each in rows.locator(".activity").all())

    story = storied(view)[0]["story"]
    master.press(rows.filter(has_text=f"“{story['nickname']}”"))
    master.push("Story", ".hero")
    traits = [f"{each['name']}. {each['effect']}" for each in story["traits"]]
    for words in (story["nickname"], *traits, f"Friends with {story['friends'][0]}"):
        master.sees(words, ".life")
    expect(master.page.locator(".life ol li")).to_contain_text([each["text"] for each in story["history"]])


def test_a_laptop_shows_all_of_the_priorities_page(visit):
    master = Master(visit)
    master.page.set_viewport_size({"width": 1280, "height": 800})
    page = master.start().window("hero").locator(".page")
    expect(page).to_contain_text("Next level-up")
    assert page.evaluate("(page) => page.scrollHeight - page.clientHeight") == 0
