"""Aim, prediction, the rally, sound and motion in Knight vs. Pawns."""

import pytest
from playwright.sync_api import expect

from tests.browser.knight.player import COLOUR_AT, SIDE, Rider

START = {"knight.column": 3, "knight.row": 4}
HOME = 4 * SIDE + 3
TANKS = {"menus.light.from_chunk": 1, "menus.light.health_3": 9, "knight.lives": 99, "tray.first": 99}
SOON = {"turns.moves_a_beat": 1, "knight.lives": 99}
COUNT_CALLS = """
window.calls = { clearRect: 0, start: 0 };
for (const [owner, name] of [[CanvasRenderingContext2D, "clearRect"], [AudioScheduledSourceNode, "start"]]) {
    const real = owner.prototype[name];
    owner.prototype[name] = function (...given) { calls[name]++; return real.apply(this, given); };
}
window.shakes = 0;
new MutationObserver((changes) => {
    shakes += changes.filter(({ target }) => target.matches(".table") && target.style.transform).length;
}).observe(document, { subtree: true, attributeFilter: ["style"] });
window.flashes = 0;
const fillRect = CanvasRenderingContext2D.prototype.fillRect;
CanvasRenderingContext2D.prototype.fillRect = function (x, y, width, height) {
    flashes += this.canvas.matches(".pieces") && width === this.canvas.width;
    fillRect.call(this, x, y, width, height);
};
"""
IS_KNIGHT = f"(square) => ({COLOUR_AT})(square).every((channel) => channel > 200)"


def move_to(square):
    return f"move {square % SIDE} {square // SIDE}"


def wait_for(rider, is_wanted):
    """Let turns pass until there is such a piece."""
    for _ in range(300):
        if found := [piece for piece in rider.view()["pieces"] if is_wanted(piece)]:
            return found[0]
        rider.page.keyboard.press("z")
    raise AssertionError("no such piece came")


@pytest.fixture
def held_replies(visit):
    """A rider whose server's messages wait, while `held` is a list, until `release()`."""
    player = visit()
    player.page.add_init_script("""
        const { set } = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
        Object.defineProperty(WebSocket.prototype, "onmessage", { set(take) {
            window.release = () => { const all = held; window.held = null; all.forEach(take); };
            set.call(this, (message) => window.held ? held.push(message) : take(message));
        } });
    """)
    return Rider(player, "keys")


def test_the_knight_makes_two_moves_before_the_server_has_answered_one(held_replies):
    rider = held_replies.open(dials=START)
    rider.page.evaluate("window.held = []")
    rider.page.keyboard.press("e")
    rider.page.keyboard.press("f")
    goal = HOME + (1 - 2 * SIDE) + (2 + SIDE)
    rider.until(f"({IS_KNIGHT})({goal})")
    assert rider.page.evaluate("[eyes.answered, eyes.view.knight.square]") == [0, HOME]
    rider.page.evaluate("release()")
    assert rider.view()["knight"]["square"] == goal


def test_a_move_that_the_server_refuses_is_taken_back(held_replies):
    # After one move as a queen it is a knight again, which the browser cannot foresee.
    dials = START | {"knight.transform_moves": 1}
    rider = held_replies.open(preset="turns", dials=dials, setup={"items": ["crown"]})
    rider.page.evaluate("window.held = []")
    rider.page.keyboard.press("Shift+Q")
    rider.page.keyboard.press("s")
    assert rider.sent() == [move_to(HOME - 1), move_to(HOME - 1 + 3 * SIDE)]
    rider.page.evaluate("release()")
    assert rider.view()["knight"]["square"] == HOME - 1
    rider.until(f"({IS_KNIGHT})({HOME - 1})")


def test_a_click_on_no_move_goes_by_its_angle(visit):
    rider = Rider(visit()).open(preset="turns", dials=START)
    rider.press_on(HOME + 4 - 2 * SIDE)
    assert rider.sent() == [move_to(HOME + 2 - SIDE)]


def test_a_click_on_a_threat_takes_the_route_that_was_shown(visit):
    rider = Rider(visit()).open(preset="turns", dials={"knight.row": 0, "knight.column": 0} | SOON)
    pawn = wait_for(rider, lambda piece: piece.get("verdict") == "route" and len(piece["route"]) > 2)
    taken = {piece["square"] for piece in rider.view()["pieces"]}
    later_hop = next(square for square in pawn["route"][1:] if square not in taken)
    rider.until(f"({COLOUR_AT})({later_hop})[3] === 0")
    rider.page.mouse.move(*rider.point_of(pawn["square"]))
    rider.until(f"({COLOUR_AT})({later_hop})[3] > 0")
    rider.press_on(pawn["square"])
    assert rider.sent()[-1] == move_to(pawn["route"][0])


def test_space_strikes_on_the_beat_and_not_between_beats(visit):
    player = visit()
    rider = Rider(player).open(dials=TANKS | {"strike.late_ms": 300, "difficulty.chunk_1": 5})
    for _ in range(100):
        if (view := rider.view())["knight"]["rally"]:
            break
        tanks = [each for each in view["pieces"] if each["health"] > 1 and each["square"] < 7 * SIDE]
        rider.hunt_for(view, {each["square"] + SIDE for each in tanks})
    # Pressed from inside the page, since a test's own key could come too late on a busy machine.
    sent = player.page.evaluate("""async () => {
        const space = { code: "Space", key: " ", bubbles: true };
        const press = () => document.body.dispatchEvent(new KeyboardEvent("keydown", space));
        const isOpen = (slack) => eyes.view.knight.rally.some(
            ([first, last]) => first - slack <= eyes.now() && eyes.now() <= last + slack);
        const when = async (is) => { while (!is()) await new Promise(requestAnimationFrame); };
        const before = eyes.sent.length;
        await when(() => !isOpen(60));
        press();
        const early = eyes.sent.slice(before);
        await when(() => isOpen(-30));
        press();
        return [early, eyes.sent.slice(before)];
    }""")
    assert sent == [[], ["strike"]]
    rider.until("eyes.events.some(({ type }) => type === 'strike')")


def test_an_item_shows_its_charge_and_lights_when_it_fires(visit):
    player = visit()
    dials = {"item.egg.every": 2, "knight.lives": 99}
    rider = Rider(player).open(preset="turns", dials=dials, setup={"items": ["egg"]})
    tile = player.page.locator('[data-item="egg"]')
    expect(tile).to_have_accessible_name("Egg, charged 0 of 2")
    tile.evaluate(
        """(tile) => new MutationObserver(() => { tile.wasLit ||= tile.matches(".lit"); })
            .observe(tile, { attributes: true })"""
    )
    rider.hunt(lambda view: view["beat"]["number"] == 1)
    expect(tile).to_have_accessible_name("Egg, charged 1 of 2")
    assert not tile.evaluate("(tile) => tile.wasLit")
    wait_for(rider, lambda piece: piece["kind"] == "ally")
    expect(tile).to_have_js_property("wasLit", True)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_reduced_motion_removes_shake_and_flashes(visit, motion):
    player = visit(reduced_motion=motion)
    player.page.add_init_script(COUNT_CALLS)
    rider = Rider(player).open(preset="turns", dials=SOON)
    rider.page.keyboard.press("Space")
    wait_for(rider, lambda piece: rider.events("hurt"))
    player.page.wait_for_timeout(400)
    assert player.page.evaluate("[shakes > 0, flashes > 0]") == [motion != "reduce"] * 2


def test_a_screen_that_waits_or_is_paused_draws_nothing(visit):
    player = visit()
    page = player.page
    page.add_init_script(COUNT_CALLS)
    rider = Rider(player, "keys").open()

    def frames_drawn():
        page.wait_for_timeout(700)
        before = page.evaluate("calls.clearRect")
        page.wait_for_timeout(1200)
        return page.evaluate("calls.clearRect") - before + page.evaluate("document.getAnimations().length")

    assert frames_drawn() == 0
    rider.hunt(lambda view: view["phase"] == "playing")
    assert frames_drawn() > 0
    page.keyboard.press("p")
    player.sees("Paused", ".curtain")
    assert frames_drawn() == 0


def test_sound_is_heard_until_it_is_muted_and_the_mute_is_remembered(visit):
    player = visit()
    page = player.page
    page.add_init_script(COUNT_CALLS)
    rider = Rider(player, "keys").open(preset="turns")
    rider.hunt(lambda view: page.evaluate("calls.start") > 0)
    page.keyboard.press("m")
    rider.open(preset="turns")
    expect(page.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "false")
    rider.hunt(lambda view: view["score"] > 0)
    assert page.evaluate("calls.start") == 0


def test_a_slide_stops_at_a_piece(visit):
    rider = Rider(visit(), "keys").open(2, preset="turns", dials=START | SOON, setup={"items": ["crown"]})
    pawn = wait_for(
        rider, lambda piece: piece["square"] % SIDE == HOME % SIDE and SIDE <= piece["square"] < HOME
    )
    view = rider.view()
    assert view["knight"]["form"] == "queen"
    moves = rider.page.evaluate(
        """async (square) => (await import("/games/knight/view.js")).movesFrom(eyes.view, square)""", HOME
    )
    upward = [to for to, across, down in moves if across == 0 and down < 0]
    assert upward == list(range(HOME - SIDE, pawn["square"] - 1, -SIDE))


@pytest.mark.parametrize(
    ("frame_ms", "done"), [(16, ["", "ab", "abc", "abcd"]), (60, ["", "abcd", "abcd", "abcd"])]
)
def test_the_parts_of_the_page_take_turns_unless_frames_are_slow(visit, frame_ms, done):
    player = visit()
    player.page.goto(f"{player.url}/me")
    after_each_frame = player.page.evaluate(
        """async (frameMs) => {
            const { FrameQueue } = await import("/games/knight/frame-queue.js");
            let [time, done, due] = [0, "", []];
            performance.now = () => time;
            window.requestAnimationFrame = (draw) => due.push(draw);
            const [queue, hud, items, banner] = [new FrameQueue(), {}, {}, {}];
            for (const [part, mark] of [[hud, "a"], [items, "c"], [hud, "b"], [banner, "d"]]) {
                queue.add(part, () => { done += mark; });
            }
            return [1, 2, 3, 4].map(() => {
                time += frameMs;
                for (const draw of due.splice(0)) draw();
                return done;
            });
        }""",
        frame_ms,
    )
    assert after_each_frame == done


def test_a_dozing_knight_says_so_until_it_moves(visit):
    dials = START | SOON | {"knight.dozes_after": 2}
    rider = Rider(visit()).open(preset="turns", dials=dials, setup={"runs": 1, "archetype": "Strike"})
    rider.press_on(HOME - 2 * SIDE + 1)
    rider.until("eyes.view.phase === 'playing'")
    bubble = rider.page.locator(".bubble")
    expect(bubble).to_be_hidden()
    while not rider.view()["knight"]["is_dozing"]:
        beat = rider.view()["beat"]["number"]
        assert beat < 5
        rider.page.keyboard.press("z")
        rider.until(f"eyes.view.beat.number > {beat}")
    expect(bubble).to_have_text("Zzz")
    rider.press_on(HOME)
    expect(bubble).to_be_hidden()
