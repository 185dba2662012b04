"""Mouse, keyboard and touch."""

import pytest
from playwright.sync_api import expect

import tickwright
from tests.browser.player import PHONE

SEED = 5
ALONE = {"hunter.first_night": 0, "hunter.reinforce_every": 120}
COUNT_FRAMES = """() => {
    window.frames_asked = 0;
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (window.frames_asked++, ask(draw));
}"""


def farthest_warren(dials=None):
    """Its key, itself, and the ticks to reach it."""
    view = tickwright.start("warren", SEED, dials).view()
    ticks = [
        view["survey"]["ours"][each["y"] * view["land"]["width"] + each["x"]] for each in view["warrens"]
    ]
    number = ticks.index(max(ticks))
    return str(number + 1), view["warrens"][number], max(ticks)


def inputs_after_a_while(player):
    player.page.wait_for_timeout(700)
    return int(player.page.locator("main").get_attribute("data-inputs"))


def test_hovering_gives_both_arrival_times_and_a_verdict(visit):
    player = visit()
    player.start(SEED)
    _, warren, ticks = farthest_warren()
    player.page.mouse.move(*player.point_of(warren["x"], warren["y"]))
    player.sees(warren["name"], ".chip")
    player.sees(f"We need {ticks} ticks, they need", ".chip")
    assert player.page.locator(".verdict").inner_text() in (
        "safer",
        "about as safe",
        "risky",
        "they get there first",
    )


def test_a_first_tap_only_previews(visit):
    player = visit(PHONE)
    player.start(SEED, dials=ALONE)
    _, warren, ticks = farthest_warren(ALONE)
    player.page.touchscreen.tap(*player.point_of(warren["x"], warren["y"]))
    player.sees(f"We need {ticks} ticks", ".voice")
    assert inputs_after_a_while(player) == 0
    player.press(player.page.locator(".voice .button"))
    player.sees(f"We run for {warren['name']}: {ticks} ticks.", ".log")


def test_the_keyboard_alone_runs_holds_digs_and_drafts(visit):
    player, dials = visit(), ALONE | {"night.ticks": 20, "dig.spacing": 1}
    player.start(SEED, dials=dials, setup={"reserve": 40})
    keys, (key, warren, _) = player.page.keyboard, farthest_warren(dials)
    keys.press(key)
    player.sees("Enter to run", ".chip")
    player.sees("out of their reach", ".chip")
    # With the page's clock stopped, the troop holds on the same square however slow the machine is.
    player.page.clock.install(time=0)
    player.page.clock.pause_at(1000)
    keys.press("Enter")
    player.sees(f"Running for {warren['name']}")
    player.page.clock.run_for(220)
    player.sees_inputs(2)
    for key, line in [("h", "We hold"), ("d", "A decoy of 4"), ("r", "A rearguard of 5"), ("g", "to dig a")]:
        keys.press(key)
        player.sees(line, ".log")
    player.page.clock.resume()
    keys.down("Space")
    player.sees("Take one boon", ".moment")
    keys.up("Space")
    player.is_accessible()
    keys.press("2")
    player.sees("Night 2 falls", ".log")


def test_arrow_keys_choose_open_ground(visit):
    player, run = visit(), tickwright.start("warren", SEED, ALONE)
    player.start(SEED, dials=ALONE)
    troop = run.view()["troop"]
    assert f"go {troop['x'] + 1} {troop['y']}" in run.actions()
    player.page.keyboard.press("ArrowRight")
    player.page.keyboard.press("Enter")
    player.sees("Holding, hidden")


def test_a_journey_can_be_paused_and_waits_in_a_hidden_tab(visit):
    player, dials = visit(), ALONE | {"troop.move_points": 1}
    player.start(SEED, dials=dials)
    _, warren, _ = farthest_warren(dials)
    player.choose_square(warren["x"], warren["y"])
    player.sees("Running for")
    player.page.keyboard.press("Space")
    player.sees("Run on", ".orders")
    paused_at = inputs_after_a_while(player)
    assert inputs_after_a_while(player) == paused_at

    player.page.keyboard.press("Space")
    expect(player.page.locator("main")).not_to_have_attribute("data-inputs", str(paused_at))
    hide = """(hidden) => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    player.page.clock.install()
    player.page.evaluate(hide, True)
    hidden_at = inputs_after_a_while(player)
    player.page.clock.fast_forward("10:00")
    player.page.evaluate(hide, False)
    assert inputs_after_a_while(player) == hidden_at


def test_a_held_stay_stops_when_the_troop_is_found(visit):
    dials = {"belief.hearing_radius": 5.0}
    player, run = visit(), tickwright.start("warren", SEED, dials)
    while not any(event["type"] == "located" for event in run.act("stay")):
        pass
    player.start(SEED, dials=dials)
    player.page.keyboard.down("Space")
    player.sees("They know where we are", ".log")
    assert inputs_after_a_while(player) == run.time


def test_a_spend_that_cannot_be_made_says_why(visit):
    player = visit()
    player.start(SEED)
    player.page.keyboard.press("d")
    player.sees("Needs 6 people, so that 2 remain.", ".toasts")
    player.sees_inputs(0)


def test_content_with_no_drawing_gets_a_stand_in(visit):
    player = visit()
    player.start(SEED)
    player.page.evaluate("""async () => {
        const { giftIcon, glyph } = await import("/games/warren/art.js");
        window.standIns = [giftIcon("luck"), glyph("falconer", "hunter")];
        document.body.append(...standIns);
    }""")
    player.page.wait_for_function("() => standIns.every((each) => each.getBBox().width > 0)")


def test_an_idle_board_draws_nothing_and_reduced_motion_draws_once(visit):
    player = visit(reduced_motion="reduce")
    player.start(SEED, dials=ALONE)
    inputs_after_a_while(player)
    player.page.evaluate(COUNT_FRAMES)
    inputs_after_a_while(player)
    assert player.page.evaluate("frames_asked") == 0
    player.page.keyboard.press("Space")
    assert inputs_after_a_while(player) == 1
    assert player.page.evaluate("frames_asked") == 1


@pytest.mark.parametrize(("key", "dials"), [("Space", {}), ("s", ALONE)], ids=["a walk", "a ring"])
def test_an_animation_ends_when_the_clock_is_set_back_in_the_middle_of_it(visit, key, dials):
    player = visit()
    player.start(SEED, dials=dials, setup={"reserve": 40})
    # With the clock stopped, an animation stands at its start however slow the machine is.
    player.page.evaluate("() => { window.clock_ms = 1e9; performance.now = () => clock_ms; }")
    player.page.keyboard.press(key)
    player.sees_inputs(1)
    player.page.evaluate("clock_ms -= 60_000")
    player.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert player.problems == []
    player.page.evaluate(COUNT_FRAMES)
    inputs_after_a_while(player)
    assert player.page.evaluate("frames_asked") == 0
