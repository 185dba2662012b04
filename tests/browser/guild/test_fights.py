"""A fight in Lantern Guild can be followed, by eye and by ear."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

import tickwright
from tests.browser.guild.player import STRONG, Master

LONGEST_WAIT = 1000
FRAIL = {"party.health": 1.5}
# Each of the words that appear, with the fighter on whom it lies at that moment.
WATCH = """(where) => {
    window.shouts = [];
    const layer = document.querySelector(`${where} .motes`);
    const middle = (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
    };
    const nearest = (mote) => {
        const [{ transform }] = mote.getAnimations()[0].effect.getKeyframes();
        const em = parseFloat(getComputedStyle(layer).fontSize);
        const [x, y] = transform.match(/-?[\\d.]+/g).map((each, at) => middle(layer)[at] + em * each);
        const away = (fighter) => {
            const [left, top] = middle(fighter.querySelector(".stand") ?? fighter);
            return Math.hypot(left - x, top - y);
        };
        const fighters = [...document.querySelectorAll(`${where} [data-fighter]`)];
        return Number(fighters.sort((a, b) => away(a) - away(b))[0].dataset.fighter);
    };
    new MutationObserver((changes) => {
        for (const mote of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
            const words = [...mote.children].map((each) => each.textContent).join(" ");
            if (mote.matches(".shout")) shouts.push([words, nearest(mote)]);
        }
    }).observe(layer, { childList: true });
}"""
SHOUTS = "new Promise(requestAnimationFrame).then(() => shouts)"
COUNT_NOTES = """{
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...given) {
        document.documentElement.dataset.heard = "yes";
        start.apply(this, given);
    };
}"""


def just_before(master, is_wanted, dials=None):
    """Opens a game a tick before such an event, and gives it. A blow must be in the only battle."""
    for depth in range(6, 20):
        setup = {"depth": depth, "relics": ["fencing_foil"]}
        twin = tickwright.start("guild", seed=3, dials=STRONG | (dials or {}), setup={"games": 1} | setup)
        while twin.time < LONGEST_WAIT and not twin.state.over:
            found = [event for event in twin.advance(twin.time + 1) if is_wanted(event)]
            if found and ("on" not in found[0] or len(twin.view()["battles"]) == 1):
                master.start(ticks=twin.time - 1, dials=dials, **setup)
                return found[0]
    raise AssertionError("it never happens")


@pytest.mark.parametrize("where", [".map", "#guild-battle"])
@pytest.mark.parametrize(
    ("kind", "rule", "words"),
    [("dodge", None, "dodge"), ("miss", None, "miss"), ("hit", "Riposte", "Riposte −{amount}")],
)
def test_what_came_of_a_blow_is_written_on_its_target(visit, where, kind, rule, words):
    master = Master(visit, reduced_motion="reduce")
    event = just_before(master, lambda event: (event["type"], event.get("rule")) == (kind, rule))
    master.page.evaluate(WATCH, where)
    master.push("Play")
    expect(master.page.locator(".blows li").first).to_be_attached()
    assert [words.format(**event), event["on"]] in master.page.evaluate(SHOUTS)


def test_a_hero_who_falls_lies_down_and_a_pause_leaves_nothing_moving(visit):
    master = Master(visit)
    event = just_before(master, lambda event: event["type"] == "fall", FRAIL)
    page = master.page
    page.evaluate(WATCH, ".map")
    page.keyboard.press("p")
    expect(page.locator(f".token[data-fighter='{event['hero']}'] .pose-fallen")).to_be_visible()
    page.keyboard.press("p")
    assert ["Down!", event["hero"]] in page.evaluate("shouts")
    expect(page.locator(".mote")).to_have_count(0)


def test_a_lost_camp_is_marked_and_still_is_after_a_reload(visit):
    master = Master(visit)
    just_before(master, lambda event: event["type"] == "camp_lost", {"horde.spreading": 1})
    expect(master.page.locator(".map")).not_to_contain_text("Lost camp")
    master.push("Play")
    master.sees("Lost camp", ".map")
    master.page.keyboard.press("p")
    master.page.reload()
    master.sees("Lost camp", ".map")


def test_six_heroes_in_one_fight_do_not_cover_each_other(visit):
    dials, setup = STRONG | {"opens.bands": 99}, {"games": 1, "depth": 17}
    twin = tickwright.start("guild", seed=3, dials=dials, setup=setup)
    while not (twin.view()["battles"] and len({hero["room"] for hero in twin.view()["heroes"]}) == 1):
        twin.advance(twin.time + 1)
    master = Master(visit).start(ticks=twin.time, dials=dials, depth=17)
    boxes = [master.box(each) for each in master.page.locator(".token:not(.foe) .figure").all()]
    assert len(boxes) == 6
    for one, other in combinations(boxes, 2):
        assert max(abs(one["x"] - other["x"]), abs(one["y"] - other["y"])) >= one["width"]


def test_a_fight_is_heard_only_while_the_sound_is_on(visit):
    master = Master(visit)
    master.page.add_init_script(COUNT_NOTES)
    just_before(master, lambda event: event["type"] == "hit")
    master.push("Sound")
    master.push("Play")
    master.sees("hits", ".blows")
    expect(master.page.locator("html")).not_to_have_attribute("data-heard", "yes")
    master.push("Sound")
    expect(master.page.locator("html")).to_have_attribute("data-heard", "yes")
