"""Hunker, played through its page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hunker.player import MOST_TRIES, PLENTY, SHORT_WINTER, Hunkerer
from tests.browser.player import DESKTOP, PHONE

SPEAR = "Sharpen a long bone and bind it to a pole as a spear"
MARKUP = '<img src=x onerror="document.title=1"><b>bold</b>'
IS_HARM_COVERED = """() => {
    const boxes = (kind) => [...document.querySelectorAll(kind)].map((each) => each.getBoundingClientRect());
    const middles = boxes(".harm").map(({x, y, width, height}) => [x + width / 2, y + height / 2]);
    return boxes(".way").some(({left, right, top, bottom}) =>
        middles.some(([x, y]) => left < x && x < right && top < y && y < bottom));
}"""


@pytest.fixture
def hunker(visit):
    return lambda device=DESKTOP, **options: Hunkerer(visit(device, **{"reduced_motion": "reduce"} | options))


def gather_wood(you):
    outside, wood = you.view["outside"], you.amount("wood")
    trees = [site for site in outside["sites"] if site["kind"] == "tree"]
    tree = min(trees, key=lambda site: outside["routes"][str(site["tile"])][1])
    inputs = you.inputs
    you.point_at(tree["tile"])
    you.sees(re.compile(rf"Tree: \+{tree['gives']['wood']} wood.*Then home with \d+h"), ".inspector")
    assert you.inputs == inputs, "looking is free"
    you.choose(tree["tile"])
    you.sees(str(wood + tree["gives"]["wood"]), "[data-store=wood] b")


def fight(you):
    """Lunge when a step would, and otherwise close in."""
    while not you.view["ending"]:
        outside = you.view["outside"]
        (foe, *_), width = outside["foes"], outside["width"]

        def rank(way, steps=outside["steps"], foe=foe, width=width):
            step = steps[way]
            (y, x), (foe_y, foe_x) = divmod(step["ends"], width), divmod(foe["tile"], width)
            kinds = ["lunge", "shove", "move", "enter"]
            return kinds.index(step["kind"]), abs(x - foe_x) + abs(y - foe_y)

        you.step(min(outside["steps"], key=rank))
        assert you.page.locator(".marked").count() == len(
            {tile for each in you.view["outside"]["foes"] for tile in each["marks"]}
        )


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_winter_from_the_first_morning_to_the_thaw(hunker, device):
    you = hunker(device)
    # The walls must outlast the siege, or it would go on until both wolves were down.
    you.start(stores=PLENTY | {"fire": 0}, dials=SHORT_WINTER | {"siege.turns": 14})
    you.push("Begin")
    you.sees("Hint", ".coach")
    you.order("Go outside")
    gather_wood(you)
    you.is_accessible()
    you.go_home()

    you.achieve("forge", SPEAR, lambda: you.thing("damage"))
    spear = you.thing("damage")["name"]
    you.sees(spear, ".pack")
    you.achieve("study", "Study the old books", lambda: you.amount("lore"))
    you.achieve("study", "Carve a ward from bone", lambda: you.thing("ward"))
    you.achieve("plot", "Plant seeds", lambda: you.amount("planted"))

    you.push("Sleep")
    you.sees("fuel short", ".card.warning")
    you.push("Not yet")
    you.go_to("hearth")
    while you.view["tonight"]["fuel_short"]:
        you.order("Feed the fire")
        you.is_accessible()
        you.order("Commit")
    you.order("Sleep$")
    you.sees(re.compile("Dawn of day 2.*The plot is ripe.*Siege tonight: 2 wolves"), ".card")
    you.push("Get up")

    food = you.amount("food")
    you.achieve("plot", "Harvest the crop", lambda: you.amount("food") > food)
    you.achieve("hearth", "Feed the fire for the night", lambda: not you.view["tonight"]["fuel_short"])
    you.order("Go outside")
    you.push(f"Place {re.escape(you.thing('ward')['name'])}")
    expect(you.page.locator(".ward-range")).to_be_visible()
    you.choose(you.view["outside"]["places"][0])
    assert you.thing("ward")["tile"] is not None
    you.go_home()

    you.order("Sleep")
    you.sees(re.compile(r"Siege: \d+ turns left.*Walls.*Door"), ".siege-banner")
    you.step("south")
    fight(you)
    you.sees(f"You lunge at the wolf with {spear}", ".log")
    you.sees(re.compile(f"The thaw.*{SPEAR}.*harvest.*2 wolves"), ".card")
    you.is_accessible()

    you.push("Another winter")
    you.sees("The first snow", ".card")
    you.order("Endless winter")
    you.sees("of ∞", ".day")
    expect(you.page.locator(".coach")).not_to_contain_text("Hint")


def test_keys_alone_play_a_winter_and_the_viewer_shows_it(hunker):
    you = hunker(reduced_motion="no-preference")
    keys = you.page.keyboard
    you.start(stores=PLENTY | {"fire": 14, "walls": 16}, dials=SHORT_WINTER | {"siege.turns": 4})
    keys.press("Enter")
    you.key("ArrowUp")
    you.key("2")
    for _ in range(MOST_TRIES):
        expect(you.box).to_be_focused()
        keys.insert_text("Twist fibre into a snare")
        you.key("Enter")
        you.key("Escape")
        expect(you.box).to_have_value("Twist fibre into a snare")
        you.key("Enter")
        you.read_the_ruling()
        you.key("Enter")
        if you.thing("trap"):
            break
    expect(you.box).to_be_focused()
    keys.press("Escape")
    you.key("o")
    keys.press("Shift+ArrowUp")
    you.sees("Home", ".inspector")
    keys.press("p")
    # It aims east at first, and an arrow toward the aim would place it at once.
    keys.press("ArrowLeft")
    keys.press("ArrowRight")
    you.key("Enter")
    assert you.thing("trap")["tile"] == you.view["outside"]["player"] + 1
    you.key("l")
    assert you.thing("trap")["tile"] is None
    you.key("1")
    you.sees("You gather", ".log")
    you.key("h")
    keys.press("?")
    you.sees("Deep snow", "dialog")
    you.is_accessible()
    assert you.page.evaluate("document.getAnimations().length") == 0, "an idle game draws nothing"
    keys.press("Escape")
    you.key("z")
    keys.press("Enter")
    keys.press("z")
    you.sees("The whole day is still ahead", ".card")
    you.key("z")
    keys.press("f")
    you.sees(you.view["outside"]["foes"][0]["rule"], ".inspector")
    you.key("Space")
    keys.press("h")
    you.sees("The thaw", ".card")
    for key in ("Tab", "Tab", "Tab", "Enter"):
        keys.press(key)

    seek = you.page.get_by_role("slider")
    seek.fill(seek.get_attribute("max"))
    you.sees("The thaw", ".card")
    seek.fill("3")
    you.sees("Twist fibre into a snare", ".desk:visible")
    expect(you.page.locator(".hunker").get_by_role("button", name=re.compile("Commit|Sleep"))).to_have_count(
        0
    )
    you.is_accessible()


def test_an_arrow_leaves_a_tiles_harm_readable(hunker):
    you = hunker()
    you.start(1, stores=PLENTY | {"fire": 14}, dials=SHORT_WINTER | {"foes.boar.threat": 3})
    for _ in range(2):
        you.page.keyboard.press("Enter")
        you.push("Sleep")
        you.sees("The whole day is still ahead", ".card")
        you.key("z")
    you.step("south")
    you.step("south")
    you.order("Wait")
    you.order("Wait")
    outside = you.view["outside"]
    ends = {step["ends"] for step in outside["steps"].values() if step["kind"] == "move"}
    assert any(ends.intersection(foe["marks"]) for foe in outside["foes"])
    assert not you.page.evaluate(IS_HARM_COVERED)


def test_content_with_no_drawing_gets_a_stand_in_and_preact_is_not_fetched(hunker):
    you, fetched = hunker(), []
    you.page.on("request", lambda request: fetched.append(request.url.rpartition("/")[2]))
    you.start()
    draw = """async (name) => (await import("/games/hunker/art.js")).sprite(name).getAttribute("href")"""
    assert [you.page.evaluate(draw, name).rpartition("#")[2] for name in ("wolf", "yeti")] == [
        "wolf",
        "unknown",
    ]
    assert {"kit.js", "preact.js"} & set(fetched) == {"kit.js"}


def test_words_stay_text_and_are_never_cut_and_a_reload_resumes(hunker):
    you = hunker()
    # No judge need be willing to write markup, so it is put into what the page is sent.
    names = re.compile(r'("(?:name|reason|description|narration|story)": ?\[?")(?=[A-Z])')

    def tamper(socket):
        def relay(frame):
            you.hear(frame)
            socket.send(names.sub(lambda found: found[1] + MARKUP.replace('"', "'"), frame))

        socket.connect_to_server().on_message(relay)

    you.page.route_web_socket(re.compile("/live$"), tamper)
    you.start(stores=PLENTY | {"fire": 0}, dials={"ledger.health.start": 1})
    you.push("Begin")
    you.go_to("forge")
    most, inputs = you.view["most_letters"], you.inputs
    too_long = f"{SPEAR} 🦴".ljust(most, ".") + "!"
    you.box.fill(too_long)
    you.push("Ask the judge")
    you.sees(f"{most + 1}/{most} Too long: cut 1 character.", ".idea")
    expect(you.box).to_have_value(too_long)
    assert you.inputs == inputs
    you.say(too_long[:most])
    assert you.view["intent"]["text"] == too_long[:most]

    you.page.reload()
    you.sees(SPEAR, ".ruling")
    you.sees(SPEAR, ".log")
    you.sees("<b>bold</b>", ".ruling .design strong")
    you.order("Walk away")
    you.say(MARKUP)
    you.achieve("forge", SPEAR, lambda: you.thing("damage"))
    you.sees("<b>bold</b>", ".pack")
    you.sees(MARKUP, ".log")
    you.push("Sleep")
    you.sees("You would not wake", ".card")
    you.order("Sleep anyway")
    you.sees(re.compile("Dead of cold.*<b>bold</b>"), ".card")
    expect(you.page.locator("main img, main b:text-is('bold')")).to_have_count(0)
    assert you.page.title().startswith("Hunker")
