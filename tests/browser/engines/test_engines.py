"""The four games, the viewer and an export, in Firefox and in WebKit. If one cannot start, its tests fail."""

from itertools import cycle

import pytest
from selenium.webdriver import Keys

from tests.arcade.client import USUAL_COOKIES, Client
from tests.arcade.test_watching import BOTS, downloaded, played, upload
from tests.browser.engines.drivers import firefox, webkit
from tests.browser.engines.listening import FIRST_SCRIPT, ListeningArcade, with_listener
from tests.browser.engines.visitor import DESKTOP, PHONE, Visitor
from tests.export.exporting import export, file_server
from tickwright.core.playback import verify

# Selenium's own WebKit driver sets this off.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")

IDEA = "Sharpen a stick to make a spear"
TICKS_A_MINUTE = 120
STORED_TIME = """fetch(`/api/runs/${new URLSearchParams(location.search).get("run")}/replay`)
    .then((response) => response.json()).then(({ result }) => result.time)"""
COLOURS = """(() => {
    const canvas = document.querySelector(arguments[0]);
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
})()"""


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with ListeningArcade(tmp_path_factory.mktemp("engines")) as server, Client(server.url) as client:
        client.wait_until_warm()
        yield client


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Of the Warren, which asks the most of a browser, as it loads NumPy."""
    folder = tmp_path_factory.mktemp("site")
    export("warren", "--out", folder / "html/12")
    (script,) = folder.rglob(FIRST_SCRIPT)
    script.write_bytes(with_listener(script))
    with file_server(folder) as url:
        yield f"{url}/html/12/"


@pytest.fixture(scope="module", params=[firefox, webkit], ids=lambda start: start.__name__)
def driver(request, client, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("browser")) as driver:
        # Cookies can be set only from a page of the site, and this one runs no script that sets its own.
        driver.get(f"{client.base_url}/nowhere")
        driver.delete_all_cookies()
        for name, value in USUAL_COOKIES.items():
            driver.add_cookie({"name": name, "value": value})
        yield driver


@pytest.fixture
def you(driver):
    visitor = Visitor(driver)
    visitor.resize(DESKTOP)
    yield visitor
    try:
        assert visitor.problems() == []
    finally:
        driver.get("about:blank")


def is_drawn(you, canvas):
    you.inputs()
    you.until(lambda: you.read(COLOURS, canvas) > 20, f"a picture in {canvas}")


def warren(you):
    is_drawn(you, ".board canvas")
    for _ in range(2):
        you.gives_input(you.push, "", "[data-order=tick]")
        you.gives_input(you.type, "t")


def knight(you):
    """Up the board and back, by the keys."""
    goal, keys = you.inputs() + 8, cycle("es")
    is_drawn(you, "canvas.pieces")

    def has_leapt():
        # After a reload it is paused, and on a busy machine it may pause itself.
        you.type("p" if "Paused" in you.text(".curtain:not([hidden])") else next(keys))
        return you.inputs() >= goal

    you.until(has_leapt, "eight leaps")


def hunker(you):
    if you.inputs():
        you.gives_input(you.push, "Go outside")
        you.gives_input(you.push, "", ".steps button")
        you.gives_input(you.push, "Go home")
        return
    you.push("Begin")
    you.gives_input(you.push, "", ".room [data-key=forge] .plate")
    you.push("", ".hunker textarea")
    you.gives_input(you.type, IDEA + Keys.ENTER)
    you.sees("success", ".decision .odds")
    you.gives_input(you.push, "Commit")


def guild(you):
    is_new = not you.inputs()
    if not you.read("document.querySelector('.callings')?.checkVisibility()"):
        you.push("", "[data-window=hero]")
    you.gives_input(you.push, "Mage" if is_new else "Bard", ".callings button")

    def has_played_a_minute():
        if spot := you.spot("Play$"):
            you.click(*spot)
        return you.read(STORED_TIME) >= TICKS_A_MINUTE

    if is_new:
        you.push("Light the lanterns")
        you.type("....")
        you.until(has_played_a_minute, "a minute of play")


@pytest.mark.parametrize("play", [warren, knight, hunker, guild], ids=lambda play: play.__name__)
def test_a_game_is_begun_at_a_desk_and_goes_on_at_a_phones_size(you, client, play):
    run = client.new_run(play.__name__, seed="3")
    for size in (DESKTOP, PHONE):
        you.resize(size)
        you.open(f"{client.base_url}/play/{play.__name__}?run={run['id']}")
        assert you.inputs() >= len(downloaded(client, run).inputs)
        play(you)
        you.fits()
    shown = you.inputs()
    replay = downloaded(client, run)
    verify(replay)
    assert len(replay.inputs) >= shown > 0


def test_the_warrens_chip_stays_on_the_screen_when_the_window_narrows(you, client):
    you.open(f"{client.base_url}/play/warren?run={client.new_run(seed='33')['id']}")
    is_drawn(you, ".board canvas")
    you.type("2")
    you.sees("Enter to", ".chip")
    chip_right = "document.querySelector('.chip').getBoundingClientRect().right"
    assert you.read(chip_right) > PHONE[0]
    you.resize(PHONE)
    you.until(lambda: you.read(chip_right) <= PHONE[0], "the chip to move")


@pytest.mark.parametrize("game", BOTS)
def test_a_replay_is_stepped_sought_and_played(you, client, game):
    def frame():
        return int(you.until(lambda: you.attribute(".transport", "data-frame"), "a frame"))

    you.open(f"{client.base_url}/watch/{upload(client, played(game))['id']}?frame=3")
    you.until(lambda: frame() == 3)
    you.push("Step back")
    you.until(lambda: frame() == 2)
    you.push("Play", ".transport button")
    you.until(lambda: frame() > 2)
    you.push("Seek", "input")
    middle = int(you.attribute(".seek input", "max")) // 2
    you.until(lambda: frame() >= middle - 1)


def test_an_export_plays_from_a_nested_path_and_goes_on_after_a_reload(you, site):
    you.open(site)
    warren(you)
    address, count = you.driver.current_url, you.inputs()
    you.open()
    assert you.inputs() >= count > 0
    warren(you)
    assert you.driver.current_url == address
    assert "not saving" not in you.text("body")


def test_a_pages_errors_are_noticed_even_after_a_reload(you, client):
    you.open(f"{client.base_url}/boards")
    you.read("document.body.append(Object.assign(new Image(), { src: '/static/none.png' }))")
    you.read("console.error('said')")
    you.until(lambda: "none.png" in you.read("sessionStorage.problems"))
    you.open()
    assert you.problems() == ["said", "not loaded: /static/none.png"]
