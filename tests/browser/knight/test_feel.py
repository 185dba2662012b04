"""Aim, prediction, the bounce, sound and motion in Knight vs. Pawns."""

import pytest
from playwright.sync_api import expect

from tests.browser.knight.player import COLOUR_AT, SIDE, Rider

START = {"knight.column": 3, "knight.row": 4}
HOME = 4 * SIDE + 3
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


# Pressed from inside the page, since a test's own press could come too late on a busy machine.
PRESS_WHEN = """async (kind) => {
    const board = document.querySelector(".board");
    const sinceBeat = () => eyes.now() - eyes.view.beat.last;
    const inReach = (square) => eyes.view.moves[eyes.view.knight.square].some(([to]) => to === square);
    const squareOf = {
        bounce: () => eyes.view.knight.chances.length === 2 && sinceBeat() < 120
            ? eyes.view.pieces.find(({ verdict }) => verdict === "strike")?.square : undefined,
        grace: () => sinceBeat() >= 120 && sinceBeat() < 300
            ? eyes.view.pieces.find(({ seen_on }) => inReach(seen_on))?.seen_on : undefined,
    }[kind];
    while (squareOf() === undefined && eyes.view.phase !== "over") {
        if (eyes.paused()) document.querySelector(".curtain button")?.click();
        await new Promise(requestAnimationFrame);
    }
    const [square, { left, top, width }] = [squareOf(), board.getBoundingClientRect()];
    const [x, y] = [square % 8, square >> 3].map((line) => ((line + 0.5) * width) / 8);
    board.dispatchEvent(new PointerEvent("pointerdown", { clientX: left + x, clientY: top + y }));
}"""


def test_a_click_just_after_the_beat_takes_the_pawn_where_it_was_seen(visit):
    dials = START | {
        "strike.pull_back_ms": 400,
        "difficulty.chunk_1": 8,
        "beat_ms.chunk_1": 600,
        "knight.lives": 99,
    }
    rider = Rider(visit()).open(dials=dials)
    rider.page.keyboard.press("Space")
    rider.page.evaluate(PRESS_WHEN, "grace")
    assert (rider.view()["score"], len(rider.events("grace"))) == (1, 1)


def test_the_practice_teaches_the_bounce_and_leads_back_to_the_game(visit):
    player = visit()
    rider = Rider(player).open(dials={"strike.late_ms": 400, "practice.bounces": 2}, setup={"practice": True})
    rider.page.keyboard.press("Space")
    player.sees("as the ring closes", ".prompt")
    for count in (1, 2):
        rider.page.evaluate(PRESS_WHEN, "bounce")
        player.sees(f"Bounces{count}/2", ".hud")
    player.sees("Well bounced", ".sheet")
    player.push("Play")
    player.sees("Chunk 1", ".meter")


def test_no_two_items_sound_alike_and_each_archetype_has_its_colour(visit):
    rider = Rider(visit()).open()
    voices, colours = rider.page.evaluate("""async () => {
        const { colourOf, voiceOf } = await import("/games/knight/signatures.js");
        const cards = Object.values(eyes.view.cards);
        const voices = cards.map((card) => JSON.stringify(voiceOf(card)));
        return [voices, cards.map((card) => [card.tags[0], colourOf(card)])];
    }""")
    assert len(set(voices)) == len(voices) >= 104
    assert len(set(dict(colours).values())) == len(dict(colours))


def test_the_music_gains_parts_as_the_chunks_go_by(visit):
    rider = Rider(visit()).open()
    counts = rider.page.evaluate("""async () => {
        const { playBeat } = await import("/games/knight/music.js");
        return [1, 4, 10, 16, 25].map((number) => {
            let count = 0;
            const chunk = { ...eyes.view.chunk, number };
            playBeat({ tone: () => count++, hiss: () => count++ }, { ...eyes.view, chunk });
            return count;
        });
    }""")
    assert counts == sorted(set(counts))


def test_no_effect_is_drawn_over_a_pawn(visit):
    rider = Rider(visit()).open(
        preset="turns", dials=SOON | {"knight.damage": 1}, setup={"chunk": 15, "items": ["wave"]}
    )
    pawn = wait_for(rider, lambda piece: piece["kind"] == "pawn" and not piece["colour"])
    rider.page.wait_for_timeout(700)
    before, during = rider.page.evaluate(
        f"""async (square) => {{
            const {{ Effects }} = await import("/games/knight/board/effects.js");
            const before = ({COLOUR_AT})(square);
            Effects.prototype.draw = (painter) => painter.box({{ x: 4, y: 4 }}, 8, 8, "#00ff00");
            document.querySelector(".board").dispatchEvent(new PointerEvent("pointerleave"));
            while (({COLOUR_AT})(56)[1] < 200) await new Promise(requestAnimationFrame);
            return [before, ({COLOUR_AT})(square)];
        }}""",
        pawn["square"],
    )
    assert before == during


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
