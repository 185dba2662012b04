"""Themes, the colour editor's checks, and text size."""

import json

import pytest
from playwright.sync_api import expect

from tests.arcade.client import Client
from tests.browser.player import AXE, DESKTOP, PHONE
from tickwright.core.registry import all_games

KEY = "tickwright.appearance.1"
GAMES = [game.manifest.id for game in all_games() if (game.folder / "web").is_dir()]
DARK_PAGE, LIGHT_PAGE, LIGHT_INK = "rgb(7, 8, 6)", "rgb(246, 241, 228)", "rgb(33, 30, 23)"
ALL_CLEAR = "no two meanings merge"
# The colour and size of each piece of text that a game shows.
WORDS = """() => [...document.querySelectorAll("main *")]
    .filter((each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
    .filter((each) => each.checkVisibility() && !each.closest("svg"))
    .map((each) => getComputedStyle(each))
    .map(({color, fontSize}) => ({color, size: parseFloat(fontSize)}))"""
# Text that runs off the side of the screen, with no ellipsis to say so and no strip to slide.
CUT_OFF = """() => [...document.querySelectorAll("main *")]
    .filter((each) => each.checkVisibility() && !each.closest("svg"))
    .filter((each) => {
        for (let box = each; box; box = box.parentElement) {
            const {overflowX, textOverflow, flexDirection, display} = getComputedStyle(box);
            const isStrip = overflowX === "auto" && display === "flex" && flexDirection === "row";
            if (isStrip || textOverflow === "ellipsis" || box.offsetWidth === 1) return false;
        }
        return true;
    })
    .flatMap((each) => [...each.childNodes].filter((node) => node.nodeType === 3 && node.data.trim()))
    .filter((node) => {
        const range = new Range();
        range.selectNode(node);
        return range.getBoundingClientRect().right > innerWidth;
    })
    .map((node) => node.data)"""
PICTURE = "[...document.querySelectorAll('.board canvas')].map((each) => each.toDataURL()).join()"


def open_dialog(player, path=None):
    if path:
        player.page.goto(player.url + path)
    player.push("Appearance")
    expect(player.page.get_by_role("dialog", name="Appearance")).to_be_visible()
    return player


def open_game(player, game, **order):
    with Client(player.url) as client:
        player.page.goto(f"{player.url}/play/{game}?run={client.new_run(game, seed='5', **order)['id']}")
    expect(player.page.get_by_role("button", name="Run", exact=True)).to_be_attached()
    expect(player.page.locator(".subtitle")).to_contain_text("unranked")


def pick(player, *options):
    for name in options:
        player.page.get_by_role("radio", name=name).check()


def paint(player, **colours):
    for name, colour in colours.items():
        player.page.get_by_role("textbox", name=name, exact=True).fill(colour)


def looks(page, ground, size):
    expect(page.locator("body")).to_have_css("background-color", ground)
    expect(page.locator("html")).to_have_css("font-size", f"{size}px")


def faint_text(page, within):
    page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finish()))")
    page.evaluate(AXE)
    found = page.evaluate("(at) => axe.run(at, {preload: false, runOnly: ['color-contrast']})", within)
    assert found["passes"]
    return [node["html"] for each in found["violations"] for node in each["nodes"]]


def test_every_theme_passes_the_editors_checks(visit):
    player = open_dialog(visit(), "/")
    grounds = set()
    for theme in player.page.locator("[name=theme]").all():
        theme.check()
        player.sees(ALL_CLEAR, ".warnings")
        grounds.add(player.page.get_by_role("textbox", name="Page", exact=True).input_value())
    assert len(grounds) == 4


def test_contrast_warns_from_just_below_the_limit(visit):
    player = open_dialog(visit(), "/")
    pick(player, "Light")
    # On white, #777777 is 4.48:1, #767676 is 4.54:1 and pure red is 3.998:1.
    paint(player, Page="#ffffff", Text="#777777")
    player.sees("Text on Page is hard to read: contrast 4.4:1, below 4.5:1.", ".warnings")
    paint(player, Text="767676", Panels="#FFFFFF")
    player.sees(ALL_CLEAR, ".warnings")
    paint(player, Danger="#ff0000")
    player.sees("Danger on Panels is hard to read: contrast 3.9:1", ".warnings")


def test_red_merges_with_green_and_not_with_blue(visit):
    player = open_dialog(visit(), "/")
    paint(player, Good="#5a9e3a", Danger="#e05a48")
    player.sees("Good and Danger look alike with deuteranopia: difference", ".warnings")
    paint(player, Good="#56b4e9")
    player.sees(ALL_CLEAR, ".warnings")
    paint(player, Accent="#4fc4b8")
    player.sees("Good and Accent look alike with tritanopia", ".warnings")
    paint(player, Accent="#56b4e9")
    player.sees("Good and Accent look alike with any eyesight: difference 0.0", ".warnings")


def test_black_on_black_can_be_undone_from_a_game_on_a_phone(visit):
    player = open_dialog(visit(PHONE), "/")
    page = player.page
    pick(player, "150%")
    for code in page.locator(".colour-well").get_by_role("textbox").all():
        code.fill("#000000")
    open_game(player, "warren")
    looks(page, "rgb(0, 0, 0)", 24)
    expect(page.get_by_role("button", name="Run", exact=True)).to_have_css("color", "lch(100 0 0)")
    player.push("Run$")
    expect(page.get_by_role("button", name="Appearance")).to_have_css("color", "lch(100 0 0)")
    open_dialog(player).is_accessible(".appearance")
    expect(page.get_by_role("button", name="Reset all")).to_be_in_viewport(ratio=1)
    player.push("Reset colours")
    looks(page, DARK_PAGE, 24)
    player.push("Reset all")
    looks(page, DARK_PAGE, 16)


def test_keys_choose_and_other_tabs_follow(visit):
    player = visit()
    page, other = player.page, player.page.context.new_page()
    other.goto(player.url)
    page.goto(player.url)
    page.get_by_role("button", name="Appearance").press("Enter")
    expect(page.get_by_role("button", name="Close")).to_be_focused()
    for key in ("Tab", "Tab", "ArrowRight", "ArrowRight", "ArrowRight", "Tab", "ArrowRight"):
        page.keyboard.press(key)
    looks(other, LIGHT_PAGE, 24)
    for key in ("Tab", "Tab"):
        page.keyboard.press(key)
    page.keyboard.type("#ffffff")
    looks(other, "rgb(255, 255, 255)", 24)
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Appearance")).to_be_focused()


def test_every_page_has_the_choice_before_its_body_exists(visit):
    player = open_dialog(visit(), "/")
    pick(player, "Light", "150%")
    player.page.add_init_script("""addEventListener("appearance", () => {
        const {fontSize} = getComputedStyle(document.documentElement);
        window.first ??= [document.body, document.documentElement.dataset.theme, fontSize];
    })""")
    with Client(player.url) as client:
        run = client.new_run(seed="5")["id"]
    for path in ("/", f"/play/warren?run={run}", f"/watch/{run}", "/lab", "/models"):
        open_dialog(player, path)
        assert player.page.evaluate("first") == [None, "light", "24px"]
        expect(player.page.get_by_role("radio", name="Light")).to_be_checked()


def test_damaged_storage_is_ignored(visit):
    player = visit()
    player.page.goto(player.url)
    wrong = {"theme": "neon", "size": 9000, "colours": {"page": "soup", "ink": 5}}
    for damage in ("{", "null", "[7]", json.dumps(wrong)):
        player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, damage])
        open_dialog(player, "/")
        looks(player.page, DARK_PAGE, 16)
        expect(player.page.get_by_role("radio", name="Dark")).to_be_checked()


def test_without_storage_a_choice_lasts_for_the_page(visit):
    player = visit()
    player.page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw Error() }})")
    pick(open_dialog(player, "/"), "Light", "150%")
    looks(player.page, LIGHT_PAGE, 24)


@pytest.mark.parametrize("game", GAMES)
def test_a_game_follows_the_theme_and_the_text_size(visit, game):
    player = visit(DESKTOP)
    page = player.page
    open_game(player, game)
    before = page.evaluate(WORDS)
    open_dialog(player).sees(ALL_CLEAR, ".warnings")
    pick(player, "Light", "150%")
    player.push("Close")
    after = page.evaluate(WORDS)
    assert LIGHT_INK in {word["color"] for word in after}
    assert min(word["size"] for word in after) > 1.49 * min(word["size"] for word in before)
    assert faint_text(page, "html") == []
    page.set_viewport_size(PHONE["viewport"])
    page.wait_for_function("() => document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(("width", "size"), [(390, 150), (360, 130), (320, 100)])
@pytest.mark.parametrize("game", GAMES)
def test_no_text_runs_off_a_phone(visit, game, width, size):
    player = visit(PHONE | {"viewport": {"width": width, "height": 760}})
    page = player.page
    page.add_init_script(f"localStorage.setItem('{KEY}', JSON.stringify({{size: {size}}}))")
    # Deep in the Guild, every window is open to the player.
    open_game(player, game, setup={"depth": 9, "games": 1} if game == "guild" else {})
    page.evaluate("document.fonts.ready")
    assert page.evaluate(CUT_OFF) == []
    for tab in page.locator(".docked").all():
        tab.click()
        assert page.evaluate(CUT_OFF) == [], tab.inner_text()


@pytest.mark.parametrize("game", ["warren", "knight"])
def test_a_canvas_is_redrawn_in_the_players_colours(visit, game):
    player = visit()
    open_game(player, game)
    open_dialog(player)
    player.page.evaluate(f"() => {{ window.before = {PICTURE} }}")
    paint(player, Danger="#00ffff")
    player.page.wait_for_function(f"() => before !== {PICTURE}")
    player.push("Reset colours")
    player.page.wait_for_function(f"() => before === {PICTURE}")
