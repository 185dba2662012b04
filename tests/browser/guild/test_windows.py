"""Lantern Guild's windows: how they slide, swap, stop and close."""

import pytest
from playwright.sync_api import expect

from tests.browser.guild.player import Master

KEY_STEP = 32
ARROWS = {(1, 0): "ArrowRight", (-1, 0): "ArrowLeft", (0, 1): "ArrowDown", (0, -1): "ArrowUp"}
SHAKEN = """async () => {
    const { dragged, placeFor } = await import("/games/guild/desktop/geometry.js");
    let seed = 1;
    const roll = (sides) => (seed = (seed * 48271) % 2147483647) % sides;
    const [desk, faults] = [{ w: 1200, h: 800 }, []];
    let [layout, moves] = [{}, 0];
    for (const id of "abcdef") {
        const box = { x: roll(900), y: roll(500), w: 150 + roll(150), h: 100 + roll(200) };
        layout[id] = placeFor(layout, box, desk);
    }
    for (let drag = 0; drag < 200; drag++) {
        const [id, before] = ["abcdef"[roll(6)], JSON.stringify(layout)];
        layout = dragged(layout, id, layout[id], { x: roll(1600) - 300, y: roll(1200) - 300 }, desk);
        moves += JSON.stringify(layout) !== before;
        const boxes = Object.values(layout);
        for (const a of boxes) {
            const isOut = a.x < 0 || a.y < 0 || a.x + a.w > desk.w || a.y + a.h > desk.h;
            const covers = (b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
            if (isOut || boxes.some((b) => b !== a && covers(b))) faults.push(drag);
        }
    }
    return { faults, moves };
}"""


def move(master, name, way, pixels):
    grip = master.window(name).locator(".grip")
    if master.hand == "keys":
        master.reach(grip)
        for _ in range(round(pixels / KEY_STEP)):
            master.page.keyboard.press(ARROWS[way])
    else:
        master.drag(master.middle(grip), (way[0] * pixels, way[1] * pixels))


def places(master, *names):
    boxes = [master.box(master.window(name)) for name in names]
    return [(box["x"], box["y"]) for box in boxes]


@pytest.mark.parametrize("hand", ["mouse", "keys"])
def test_windows_slide_swap_stop_and_close_and_are_remembered(visit, hand):
    master = Master(visit, hand).start()
    (left, top), (_, middle) = places(master, "party", "battle")
    height, width = middle - top, master.box(master.window("party"))["width"]

    move(master, "party", (0, 1), 0.4 * height)
    assert places(master, "party", "battle") == [(left, top), (left, middle)], "the wall holds both"
    move(master, "party", (0, -1), KEY_STEP)
    move(master, "party", (0, 1), 0.6 * height)
    assert places(master, "battle", "party") == [(left, top), (left, middle)], "past the middle, they swap"

    master.push("Close Journal")
    move(master, "hero", (-1, 0), 4 * KEY_STEP)
    [(x, _)] = places(master, "hero")
    steps = int(x - left - width) // KEY_STEP + 2
    move(master, "battle", (1, 0), steps * KEY_STEP)
    edge = left + steps * KEY_STEP
    assert places(master, "battle", "hero") == [(edge, top), (edge + width, top)], "it slides the other"

    move(master, "party", (-1, 0), 0.3 * width)
    assert places(master, "party") == [(left, middle)], "it stops at the wall"
    move(master, "party", (0, 1), 0.45 * height)
    expect(master.window("party")).to_be_hidden()

    arranged = places(master, "battle", "hero")
    master.page.reload()
    expect(master.window("hero")).to_be_visible()
    assert places(master, "battle", "hero") == arranged
    expect(master.page.locator(".window:visible")).to_have_count(2)
    master.open("party")
    assert places(master, "party") == [(left, middle)]


def test_a_window_takes_the_place_of_the_last_opened_sooner_than_cover_the_map(visit):
    master = Master(visit).start()
    corner = places(master, "journal")
    master.open("stores")
    assert places(master, "stores") == corner
    expect(master.window("journal")).to_be_hidden()


def test_no_drag_makes_windows_overlap_or_leave_the_desk(visit):
    player = visit()
    player.page.goto(f"{player.url}/me")
    shaken = player.page.evaluate(SHAKEN)
    assert shaken["faults"] == []
    assert shaken["moves"] > 100


def test_no_window_that_opens_moves_or_closes_one_that_the_player_placed(visit):
    master = Master(visit).start(depth=9)
    move(master, "journal", (-1, 0), 2 * KEY_STEP)
    move(master, "hero", (-1, 0), KEY_STEP)
    arranged = places(master, "journal", "hero")
    for name in ("stores", "relics", "collection", "party", "battle"):
        master.open(name)
        assert master.can_reach(master.window(name).locator(".grip"))
        expect(master.page.locator(".journal:visible, .hero:visible")).to_have_count(2)
        assert places(master, "journal", "hero") == arranged
    master.page.reload()
    expect(master.window("hero")).to_be_visible()
    assert places(master, "journal", "hero") == arranged


def test_with_no_room_left_a_window_opens_on_top(visit):
    master = Master(visit, screen="laptop").start(depth=9)
    move(master, "hero", (-1, 0), 6 * KEY_STEP)
    move(master, "party", (1, 0), KEY_STEP)
    move(master, "battle", (1, 0), KEY_STEP)
    arranged = places(master, "party", "battle", "hero")
    master.open("stores")
    assert master.can_reach(master.window("stores").locator(".grip"))
    assert places(master, "party", "battle", "hero") == arranged


def test_an_enlarged_window_has_the_full_height_until_one_under_it_is_wanted(visit):
    master = Master(visit).start()
    journal, desk = master.window("journal"), master.box(master.page.locator(".desk"))
    usual = master.box(journal)
    master.push("Enlarge Journal")
    assert master.box(journal) == usual | {"y": desk["y"], "height": desk["height"]}
    assert master.can_reach(master.button("Close Journal"))
    master.press(master.page.locator("[data-window=hero]"))
    assert master.box(journal) == usual
    assert master.can_reach(master.button("Close Hero"))
