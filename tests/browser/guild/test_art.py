"""Lantern Guild's own drawings: that nothing lacks one, and that the house differs from room to room."""

import re

from playwright.sync_api import expect

import tickwright
from scripts.vendor import GUILD
from tests.arcade.client import Client
from tests.browser.guild.player import STRONG, Master
from tickwright.games.guild.content import CONTENT

SCRIPTS = "".join(path.read_text(encoding="utf-8") for path in GUILD.rglob("*.js"))
UNDRAWN = """async (names) => {
    const { addressOf } = await import("/games/guild/art.js");
    const loads = (src) => Object.assign(new Image(), { src }).decode().then(() => true, () => false);
    const undrawn = [];
    for (const name of names) {
        const src = addressOf(name);
        if (src === addressOf("no such thing") || !(await loads(src))) undrawn.push(name);
    }
    return undrawn;
}"""
DISTINCT = """async ([items, callings]) => {
    const { gearPicture, figureAddress } = await import("/games/guild/art.js");
    const figures = callings.flatMap((calling) => ["well", "panicked", "fallen"]
        .map((pose) => figureAddress({ name: "Ada", ranks: { [calling]: 1 } }, pose)));
    return [new Set(items.map((item) => gearPicture(item).props.src)).size, new Set(figures).size];
}"""
DECOR = "(rooms) => rooms.map((room) => [...room.querySelectorAll('image')].map((each) => each.href.baseVal))"


def test_all_content_and_every_name_that_the_screen_asks_for_has_a_drawing(visit):
    tables = CONTENT.classes, CONTENT.monsters, CONTENT.hauntings, CONTENT.relics, CONTENT.builds
    page = Master(visit).start().page
    manual = tickwright.start("guild").view()["manual"]
    asked = set(re.findall(r'(?:picture\(|addressOf\(|\bart: )"([^"]+)"', SCRIPTS)) - {"sparkle"}
    names = [*(name for table in tables for name in table), *CONTENT.names.curios, *asked]
    assert page.evaluate(UNDRAWN, [*names, *manual["wishes"], *manual["slots"], "unheard of"]) == [
        "unheard of"
    ]
    assert not re.findall("[\U0001f000-\U0001faff]", SCRIPTS), "draw it in web/art/"


def test_gear_differs_by_shape_and_metal_and_heroes_by_class_and_pose(visit):
    shapes = {thing.shape for thing in CONTENT.gear.things.values()}
    items = [
        {"slot": "head", "shape": shape, "metal": metal} for shape in shapes for metal in CONTENT.gear.metals
    ]
    counts = Master(visit).start().page.evaluate(DISTINCT, [items, list(CONTENT.classes)])
    assert counts == [len(items), 3 * len(CONTENT.classes)]


def test_rooms_differ_within_a_wing_and_between_wings_and_stay_as_they_are(visit):
    master = Master(visit)

    def decor():
        rooms = master.page.locator(".room:not(.fog)")
        expect(rooms.nth(3)).to_be_attached()
        return [tuple(images) for images in rooms.evaluate_all(DECOR)]

    master.start(ticks=120, depth=4).sees("The Kitchens", ".map")
    kitchens = decor()
    assert len(set(kitchens)) > 0.8 * len(kitchens)
    master.page.reload()
    assert decor() == kitchens
    master.start(ticks=120, depth=7).sees("The Nursery", ".map")
    assert not {floor for floor, *_ in decor()} & {floor for floor, *_ in kitchens}


def test_the_map_marks_each_riddle_by_its_kind(visit):
    dials = {"finds.rooms_a_haunting": 2, "riddles.trial": 9999}
    twin = tickwright.start("guild", seed=3, dials=STRONG | dials, setup={"games": 1, "depth": 9})
    while len(set(marks := [room["mark"] for room in twin.view()["rooms"] if room["mark"]])) < 2:
        twin.advance(twin.time + 1)
    page = Master(visit).start(ticks=twin.time, dials=dials, depth=9).page
    assert page.locator(".riddle-mark").evaluate_all("(all) => all.map((each) => each.dataset.mark)") == marks


def test_a_detour_is_the_back_stairs(visit):
    order = {"dials": STRONG, "setup": {"games": 1, "depth": 4}}
    twin, player = tickwright.start("guild", seed=3, **order), visit()
    twin.act({"type": "detour"})
    while not twin.view()["is_detour"]:
        twin.advance(twin.time + 5)
    with Client(player.url) as client:
        run = client.new_run("guild", seed="3", **order)["id"]
        with client.tab(run) as tab:
            tab.act(0, {"type": "detour"})
            tab.act(1, {"type": "wait", "ticks": twin.time})
    player.page.goto(f"{player.url}/play/guild?run={run}")
    player.sees("The Back Stairs", ".map")
