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


def test_hovering_gives_the_journeys_length_and_a_verdict(visit):
    player = visit()
    player.start(SEED)
    _, warren, ticks = farthest_warren()
    player.page.mouse.move(*player.point_of(warren["x"], warren["y"]))
    player.sees(warren["name"], ".chip")
    player.sees(f"We need {ticks} ticks. ", ".chip")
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


def test_the_keyboard_alone_runs_digs_and_drafts(visit):
    player, dials = visit(), ALONE | {"night.ticks": 20, "dig.spacing": 1}
    player.start(SEED, dials=dials, setup={"reserve": 40})
    keys, (key, _, _) = player.page.keyboard, farthest_warren(dials)
    keys.press(key)
    player.sees("Enter to run", ".chip")
    player.sees("could not attack us there", ".chip")
    for key in ("Escape", "ArrowRight", "Enter"):
        keys.press(key)
    player.sees("We hold", ".log")
    for key, line in [("d", "A decoy of 4"), ("r", "A rearguard of 5"), ("g", "to dig a")]:
        keys.press(key)
        player.sees(line, ".log")
    keys.press("Space")
    player.sees("Take one boon", ".moment")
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


def test_one_press_stays_until_the_troop_is_found(visit):
    dials = {"belief.hearing_radius": 3.0, "hunter.strength": 0.5}
    player, run = visit(), tickwright.start("warren", 4, dials)
    while not any(event["type"] == "located" for event in run.act("stay")):
        pass
    player.start(4, dials=dials)
    assert run.time > 2
    player.page.keyboard.press("Space")
    player.sees("They know where we are", ".log")
    assert inputs_after_a_while(player) == run.time


def test_waiting_stops_when_a_fight_draws_near_and_then_a_press_is_one_tick(visit):
    dials = {"hunter.strength": 30.0, "hunter.entry_gap": 12}
    player, run = visit(), tickwright.start("warren", 4, dials)
    while run.view()["next"]["is_quiet"]:
        run.act("stay")
    assert run.time > 2
    player.start(4, dials=dials)
    player.sees("One more tick: +1 person.", ".outlook")
    player.page.keyboard.press("Space")
    player.sees("These hunters could attack in", ".outlook")
    assert inputs_after_a_while(player) == run.time
    player.page.keyboard.press("Space")
    assert inputs_after_a_while(player) == run.time + 1


def test_a_second_press_stops_the_waiting(visit):
    player = visit()
    player.start(SEED, dials=ALONE | {"night.ticks": 119})
    for label in ("Stop", "until a change"):
        player.page.keyboard.press("Space")
        player.sees(label, ".order.main")
    assert inputs_after_a_while(player) == inputs_after_a_while(player) < 119


def test_on_a_journey_no_other_square_can_be_chosen(visit):
    player, dials = visit(), ALONE | {"troop.move_points": 1}
    player.start(SEED, dials=dials)
    key, _, _ = farthest_warren(dials)
    for press in (key, "Enter"):
        player.page.keyboard.press(press)
    player.sees("Running for")
    player.page.keyboard.press("2" if key == "1" else "1")
    player.sees("no turning back", ".chip")
    expect(player.page.locator('[data-order="hold"]')).to_be_hidden()


def test_the_chip_covers_no_square_of_the_route_that_it_describes(visit):
    player, view = visit(), tickwright.start("warren", SEED).view()
    player.start(SEED)
    for number, warren in enumerate(view["warrens"], 1):
        player.page.keyboard.press(str(number))
        player.sees(warren["name"], ".chip")
        box, square = player.page.locator(".chip").bounding_box(), warren["y"] * 28 + warren["x"]
        while square != view["troop"]["y"] * 28 + view["troop"]["x"]:
            x, y = player.point_of(square % 28, square // 28)
            assert not (0 <= x - box["x"] <= box["width"] and 0 <= y - box["y"] <= box["height"])
            square = view["survey"]["previous"][square]


def test_the_log_reads_oldest_first_and_says_that_a_run_was_resumed(visit):
    player = visit()
    player.start(SEED, dials=ALONE, setup={"reserve": 40})
    player.page.keyboard.press("s")
    player.sees_inputs(1)
    player.page.reload()
    lines = player.page.locator(".log li p")
    expect(lines).to_contain_text(["Night 1 falls", "A scout party", "Resumed on night 1, tick 1."])


def test_a_phone_follows_the_troop_at_a_thumbs_size_and_a_pinch_zooms(visit):
    player = visit(PHONE)
    player.start(SEED, dials=ALONE)
    page, touches = player.page, player.page.context.new_cdp_session(player.page)
    expect(page.locator(".board .zoomed")).to_be_visible()
    for kind, half_span in [
        ("touchStart", 80),
        *(("touchMove", gap) for gap in (90, 100, 120)),
        ("touchEnd", 0),
    ]:
        fingers = [{"x": 195 + side * half_span, "y": 400, "id": side + 1} for side in (-1, 1) if half_span]
        touches.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.wait_for_function("() => Math.round(localStorage['tickwright.warren.cell']) > 40")
    assert inputs_after_a_while(player) == 0
    player.push("Whole map")
    expect(page.locator(".board .zoomed")).to_have_count(0)
    player.is_accessible()


@pytest.mark.parametrize("is_muted", [False, True])
def test_a_tick_is_heard_unless_the_sound_is_off(visit, is_muted):
    player = visit()
    player.page.add_init_script("""window.tones = 0;
        const start = AudioScheduledSourceNode.prototype.start;
        AudioScheduledSourceNode.prototype.start = function (at) { tones++; start.call(this, at); };""")
    player.start(SEED, dials=ALONE)
    for key in ("m" if is_muted else "Escape", "t", "t"):
        player.page.keyboard.press(key)
        inputs_after_a_while(player)
    assert (player.page.evaluate("tones") == 0) == is_muted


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
    player.page.keyboard.press("t")
    assert inputs_after_a_while(player) == 1
    assert player.page.evaluate("frames_asked") == 1


@pytest.mark.parametrize(("key", "dials"), [("t", {}), ("s", ALONE)], ids=["a walk", "a ring"])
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
