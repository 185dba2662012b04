"""The shell's side of real time, on a real server and the knight's rules, with a probe for a screen."""

from contextlib import closing
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.arcade.client import Client
from tests.arcade.playing import verified
from tests.browser.player import PHONE
from tests.browser.slow_line import SlowLine
from tests.serving import Arcade
from tickwright.arcade.database.transactions import FILE_NAME, file_url
from tickwright.arcade.store.run_store import Store
from tickwright.core.playback import play_back, restart
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.core.run import Run

HERE = Path(__file__).parent
SEED = 5
LOST = "WebSocket connection|ERR_CONNECTION"
QUICK = {"stream.beat_ms": 400}
CLICK_AT = """([stamp, square]) => {
    const click = () => {
        const board = document.querySelector(".board");
        const { left, top, width } = board.getBoundingClientRect();
        const clientX = left + (((square % 8) + 0.5) * width) / 8;
        const clientY = top + ((Math.floor(square / 8) + 0.5) * width) / 8;
        board.dispatchEvent(new PointerEvent("pointerdown", { clientX, clientY, pointerType: "mouse" }));
        return probe.shown.at(-1).view.pieces;
    };
    stepped.script = [[0, "start"], [stamp, click]];
}"""
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


class Probe:
    def __init__(self, player, arcade, line=None, path="/play/knight?run=", seed=SEED, **order):
        self.player, self.page, self.arcade = player, player.page, arcade
        with Client(arcade.url) as client:
            self.run = client.new_run("knight", seed=str(seed), **order)["id"]
        player.url = line.url if line else arcade.url
        self.page.route("**/games/knight/main.js", lambda route: route.fulfill(path=HERE / "probe.js"))
        self.page.goto(player.url + path + self.run)
        self.until("window.probe?.shown.length")

    def read(self, expression):
        return self.page.evaluate(expression)

    def until(self, condition):
        self.page.wait_for_function(f"() => {condition}", polling=10, timeout=60_000)

    def start(self, play_to):
        assert self.read("probe.host.act('start')")
        self.until(f"probe.host.now() >= {play_to}")

    def is_covered(self, heading):
        expect(self.page.locator(".curtain h2")).to_have_text(heading)
        expect(self.page.locator("main")).to_have_css("opacity", "0")

    def settled(self):
        """The time at which the run is paused, once the server has confirmed it."""
        self.is_covered("Paused")
        self.until("probe.shown.length > 1 && probe.shown.at(-1).stepMs === 0")
        return self.read("probe.host.now()")

    def replay(self):
        with closing(Store(file_url(self.arcade.home / FILE_NAME))) as store:
            return store.replay(self.run)

    def saw_the_stored_run(self):
        """Every event once and in order, and no view from before the last."""
        shown, replay = self.read("probe.shown"), self.replay()
        happened = [event for events in play_back(replay, restart(replay)) for event in events]
        assert [event for each in shown for event in each["events"]] == happened
        assert all(first["view"]["time"] <= second["view"]["time"] for first, second in pairwise(shown))
        assert shown[-1]["view"] == verified(replay).view()


@pytest.fixture(scope="module")
def arcade(tmp_path_factory):
    with Arcade(tmp_path_factory.mktemp("realtime")) as server:
        with Client(server.url) as client:
            client.wait_until_warm()
        yield server
    assert "Traceback" not in server.log.read_text()


@pytest.fixture
def line(arcade):
    with SlowLine(arcade.port) as line:
        yield line


def new_twin(seed=SEED, preset=None, dials=None):
    return Run(Rules.choose(find_game("knight"), preset, dials or {}), seed, {})


def at_frame_rate(player, rate):
    player.page.add_init_script(f"{(HERE / 'stepped_time.js').read_text()}; stepTime({rate})")
    return player


def script_and_twin():
    """Presses closer together than a round trip, a refused one among them, and the run that they make."""
    twin, script = new_twin(), []
    for t in (0, 310, 350, 351, 620, 930, 985, 1090, 1400, 1400, 1880, 1960, 2100, 2700):
        twin.advance(t)
        moves = [action for action in twin.actions() if action.startswith("move")]
        script.append((t, "fly" if t == 351 else moves[t % len(moves)]))
        if t != 351:
            twin.act(script[-1][1])
    return script, twin


@pytest.mark.parametrize(("rate", "is_slow"), [(30, False), (60, False), (144, False), (60, True)])
def test_the_same_stamped_inputs_give_the_same_hash(visit, arcade, line, rate, is_slow):
    script, twin = script_and_twin()
    probe = Probe(at_frame_rate(visit(), rate), arcade, line if is_slow else None)
    probe.page.evaluate("(script) => { stepped.script = script }", [list(press) for press in script])
    probe.until("!stepped.script.length")
    assert probe.read("Promise.all(stepped.answers)") == [action != "fly" for _, action in script]
    assert probe.read("1000 * stepped.frames / performance.now()") == pytest.approx(rate, abs=1)
    probe.page.keyboard.press("p")
    twin.advance(probe.settled())
    assert probe.replay() == twin.replay()
    probe.saw_the_stored_run()
    steps = [each["stepMs"] for each in probe.read("probe.shown")]
    assert steps[0] == 0
    assert all(steps[1:-1])


def first_pawn_in_reach():
    """A seed, a pawn that the resting knight can take, and the beat on which it marches out of reach."""
    for seed in range(100):
        twin = new_twin(seed, "launch", QUICK)
        twin.act("start")
        while twin.time < 3000:
            view = twin.view()
            reach = [to for to, *_ in view["moves"][view["knight"]["square"]]]
            for pawn in view["pieces"]:
                if pawn["square"] in reach:
                    return seed, pawn, view["beat"]["next"]
            twin.advance(view["beat"]["next"])
    pytest.fail("no pawn came within reach")


def test_over_a_slow_line_a_click_captures_the_pawn_that_was_on_the_screen(visit, arcade, line):
    seed, pawn, beat = first_pawn_in_reach()
    player = at_frame_rate(visit(), 30)
    probe = Probe(player, arcade, line, "/play/knight?screen&run=", seed, preset="launch", dials=QUICK)
    # So late that the pawn has marched on, by the server's clock, when the click gets there.
    stamp = beat - 10
    probe.page.evaluate(CLICK_AT, [stamp, pawn["square"]])
    probe.until(f"probe.host.now() > {beat} && probe.host.run().inputs === 2")
    on_screen = probe.read("stepped.answers[1]")
    assert (pawn["id"], pawn["square"]) in [(piece["id"], piece["square"]) for piece in on_screen]
    probe.page.keyboard.press("p")
    probe.settled()
    events = [event for each in probe.read("probe.shown") for event in each["events"]]
    assert [(each["t"], each["id"]) for each in events if each["type"] == "capture"] == [(stamp, pawn["id"])]
    probe.saw_the_stored_run()


def test_the_clock_does_not_pass_a_beat_that_a_slow_page_has_yet_to_show(visit, arcade):
    twin = new_twin()
    twin.act("start")
    probe = Probe(at_frame_rate(visit(), 6.3), arcade)
    look = "() => probe.shown.at(-1).view.beat.number"
    probe.read(f"void (stepped.script = [[0, 'start'], [{twin.view()['beat']['next']}, {look}]])")
    probe.until("!stepped.script.length")
    assert probe.read("stepped.answers[1]") == 1


def test_a_resume_sent_before_the_pause_is_answered_still_resumes(visit, arcade):
    with SlowLine(arcade.port, round_trip_ms=900) as line:
        probe = Probe(visit(), arcade, line)
        probe.start(0)
        probe.read("[1, 2].map(() => dispatchEvent(new KeyboardEvent('keydown', { key: 'p' })))")
        paused_at = probe.read("probe.host.now()")
        probe.until(f"probe.host.now() > {paused_at}")
        probe.page.goto("about:blank")


def test_a_run_ends_by_time_alone_and_the_last_view_comes_with_its_result(visit, arcade, line):
    probe = Probe(visit(), arcade, line, preset="launch", dials={"knight.lives": 1, "stream.beat_ms": 200})
    probe.start(0)
    probe.until("probe.shown.at(-1).view.phase === 'over'")
    assert probe.read("[probe.host.run().over, probe.host.paused()]") == [True, False]
    assert probe.read("probe.host.now()") == probe.replay().result.time
    probe.saw_the_stored_run()


def test_after_ten_hidden_minutes_the_game_is_paused_at_the_same_time(visit, arcade):
    player = visit()
    player.page.add_init_script(
        "{ const real = performance.now.bind(performance); window.skipped = 0;"
        "performance.now = () => real() + skipped; }"
    )
    probe = Probe(player, arcade)
    probe.start(1200)
    probe.page.evaluate(HIDE, True)
    paused_at, count = probe.settled(), probe.read("probe.shown.length")
    probe.read("skipped = 600_000")
    probe.page.evaluate(HIDE, False)
    probe.page.wait_for_timeout(500)
    probe.is_covered("Paused")
    assert probe.read("[probe.host.now(), probe.shown.length]") == [paused_at, count]
    assert probe.read("probe.host.paused()")
    assert not probe.read("probe.host.act('move 2 5')")
    assert probe.replay().result.time == paused_at
    player.is_accessible()
    player.push("Resume")
    probe.until(f"probe.shown.length > {count + 1}")
    resumed, following = probe.read("probe.shown")[count : count + 2]
    assert (resumed["now"], resumed["stepMs"], resumed["events"]) == (paused_at, 0, [])
    assert following["view"]["beat"]["number"] == resumed["view"]["beat"]["number"] + 1
    probe.page.keyboard.press("Escape")
    probe.settled()
    probe.saw_the_stored_run()


def test_the_tool_the_keys_and_an_open_dialog_pause(visit, arcade):
    player = visit()
    probe, keys = Probe(player, arcade), player.page.keyboard
    probe.start(50)
    for pause, resume in [
        (lambda: player.push("Pause"), lambda: keys.press("p")),
        (lambda: keys.press("Escape"), lambda: keys.press("Enter")),
        (lambda: player.push("Run$"), lambda: (player.push("Close"), player.push("Resume"))),
    ]:
        pause()
        paused_at = probe.settled()
        resume()
        probe.until(f"probe.host.now() > {paused_at}")
        expect(player.page.locator(".curtain")).to_be_hidden()


def test_the_pause_tool_and_cover_fit_a_phone_beside_the_games_own_tools(visit, arcade):
    player = visit(PHONE)
    probe = Probe(player, arcade, path="/play/knight?screen&run=")
    probe.start(50)
    player.push("Pause")
    probe.settled()
    player.is_accessible()


@pytest.mark.parametrize("lost", ["up", "down"])
def test_a_press_caught_in_a_lost_connection_counts_once(visit, arcade, line, lost):
    player = visit()
    probe = Probe(player, arcade, line)
    probe.start(300)
    line.loses.add(lost)
    stamp = probe.read("[probe.host.now(), window.answer = probe.host.act('move 2 5')][0]")
    probe.is_covered("Paused")
    line.cut()
    assert probe.read("answer") is True
    paused_at, replay = probe.settled(), probe.replay()
    assert [given.action for given in replay.inputs] == ["start", "move 2 5"]
    assert stamp <= replay.inputs[1].t <= paused_at == replay.result.time
    assert probe.read("probe.shown.at(-1).view") == verified(replay).view()
    player.excuse(LOST)


def test_a_silent_connection_is_given_up_for_a_new_one(visit, arcade, line):
    player = visit()
    probe = Probe(player, arcade, line)
    probe.start(300)
    line.loses.add("up")
    line.loses = set()  # New connections work.
    assert probe.settled() == probe.replay().result.time > 300
    player.excuse(LOST)


def test_killing_the_server_neither_kills_nor_rewinds(visit, arcade):
    player = visit()
    probe = Probe(player, arcade)
    probe.start(1600)
    arcade.kill()
    probe.is_covered("Reconnecting")
    stopped_at = probe.read("probe.host.now()")
    assert probe.read("probe.host.paused()")
    arcade.start()
    assert probe.settled() == stopped_at == probe.replay().result.time
    probe.saw_the_stored_run()
    probe.page.reload()
    probe.is_covered("Paused")
    assert probe.read("probe.host.now()") == stopped_at
    player.push("Resume")
    probe.until(f"probe.host.now() > {stopped_at}")
    player.excuse(LOST)


def test_a_second_tab_takes_the_run_and_the_first_can_take_it_back(visit, arcade):
    player = visit()
    probe = Probe(player, arcade)
    probe.start(600)
    with Client(arcade.url) as client, client.tab(probe.run) as tab:
        assert tab.greeting["clock"] == "paused"
        probe.is_covered("This run is open in another tab")
    player.push("Play here instead")
    assert probe.settled() == tab.greeting["t"]


def test_a_game_with_no_clock_is_never_covered_and_stamps_its_present_time(visit, arcade):
    probe = Probe(visit(), arcade, preset="turns")
    assert probe.read("Promise.all(['move 2 5', 'fly', 'wait'].map(probe.host.act))") == [True, False, True]
    probe.page.evaluate(HIDE, True)
    assert probe.read("[probe.host.now(), probe.host.paused()]") == [0, False]
    probe.saw_the_stored_run()


def test_the_viewer_plays_beats_on_its_own_clock_and_seeks(visit, arcade):
    probe = Probe(visit(), arcade, path="/watch/", bot="idle")
    page = probe.page
    probe.until("probe.host.now() > 1100")
    page.get_by_label("Speed").select_option("8")
    probe.until("probe.host.paused()")
    probe.saw_the_stored_run()
    shown = probe.read("probe.shown")
    assert all(each["now"] >= each["view"]["time"] for each in shown)
    assert all(e["stepMs"] for e in shown[1:])
    page.get_by_label("Seek").fill("4")
    probe.until("probe.shown.at(-1).stepMs === 0")
    assert probe.read("probe.shown.at(-1)") == shown[4] | {
        "events": [],
        "stepMs": 0,
        "now": shown[4]["view"]["time"],
    }
    page.locator(".marks i").last.click()
    probe.until(f"probe.host.now() > {shown[4]['view']['time']}")
