"""The replay viewer, in all four games."""

import json
import re

import pytest
from playwright.sync_api import expect

import tickwright
from tests.arcade.client import Client
from tests.arcade.test_watching import ADMIN, BOTS, downloaded, played, upload
from tests.browser.player import DESKTOP, PHONE
from tests.serving import Arcade
from tickwright.core.bots.playing import play
from tickwright.core.playback import verify
from tickwright.core.run import Run

TOKEN = ADMIN["Authorization"].split()[1]
ONWARD = re.compile("Next generation|Begin a new line|Retry|Another winter|Next game")
MARKUP = "<img src=x onerror=alert(1)>"
# Something that lies at one place of the board in a window of any size, and a spot in its box.
LANDMARKS = {
    "warren": (".board canvas", 0.3),
    "knight": (".board", 0.3),
    "hunker": (".room .firelight", 0.3),
    "guild": (".map .ground > *", 0.5),
}


@pytest.fixture(scope="module")
def arcade(tmp_path_factory):
    with Arcade(tmp_path_factory.mktemp("viewer"), {"TICKWRIGHT_ADMIN_TOKEN": TOKEN}) as server:
        yield server


@pytest.fixture
def client(arcade):
    with Client(arcade.url) as client:
        yield client


def watch(player, run, query=""):
    player.page.goto(f"{player.url}/watch/{run['id']}?{query}")
    return player.page


def is_at(page, frame):
    expect(page.locator(".transport")).to_have_attribute("data-frame", str(frame))
    expect(page.locator(".transport .primary")).to_have_attribute("aria-label", "Play")


def landmark(page, game):
    selector, share = LANDMARKS[game]
    expect(page.locator(selector).first).to_be_attached()
    box = page.locator(selector).first.bounding_box()
    return box["x"] + share * box["width"], box["y"] + share * box["height"]


@pytest.mark.parametrize("game", BOTS)
def test_the_admin_sees_a_live_players_cursor_on_the_same_spot_of_a_phones_board(visit, client, game):
    run, page = client.new_run(game), visit().page
    page.goto(f"{client.base_url}/play/{game}?run={run['id']}")
    expect(page.locator("main")).to_have_attribute("data-inputs", "0")
    if game == "hunker":
        expect(page.locator(".card")).to_be_visible()
        page.keyboard.press("Escape")
    x, y = landmark(page, game)
    page.mouse.move(x - 20, y)
    page.mouse.move(x, y, steps=5)
    # Still held when the page is left.
    page.mouse.down(button="middle")
    page.goto("about:blank")
    admin = visit(PHONE, stranger=True)
    admin.page.add_init_script(f"sessionStorage.setItem('tickwright.admin', '{TOKEN}')")
    path = f"/api/runs/{run['id']}/cursor"
    for _ in range(200):
        if client.get(path, headers=ADMIN).json():
            break
        page.wait_for_timeout(100)
    page = watch(admin, run)
    cursor = page.locator(".replay-cursor.pressed:not([hidden], .off-board)")
    expect(cursor).to_be_attached()
    box = cursor.evaluate("(cursor) => cursor.getBoundingClientRect().toJSON()")
    assert (box["x"], box["y"]) == pytest.approx(landmark(page, game), abs=3)
    expect(page.get_by_role("button", name="Take over")).to_have_count(0)
    admin.push("Cursor")
    expect(cursor).to_have_count(0)


@pytest.mark.parametrize(("game", "device"), list(zip(BOTS, [PHONE, DESKTOP, PHONE, DESKTOP], strict=True)))
def test_a_clip_is_cut_and_played_and_its_end_taken_over(visit, client, game, device):
    run, player = upload(client, played(game)), visit(device)
    # As on plain http.
    player.page.add_init_script("""delete Navigator.prototype.clipboard;
        addEventListener("copy", () => { window.copied = document.activeElement.value; });""")
    page = watch(player, run, "frame=5")
    is_at(page, 5)
    player.push("Step back")
    is_at(page, 4)
    player.push("Share")
    player.push("Copy link to this moment")
    player.sees("copied", ".toasts")
    assert page.evaluate("copied") == f"{player.url}/watch/{run['id']}?frame=4"
    player.push("Start clip")
    page.get_by_label("Seek").fill("8")
    page.keyboard.press("ArrowRight")
    is_at(page, 9)
    player.push("End clip")
    player.push("Copy clip link")
    page.wait_for_function("() => copied.endsWith('?from=4&to=9')")
    player.is_accessible(".transport")
    page.goto(page.evaluate("copied"))
    is_at(page, 9)
    page.get_by_label("Speed").select_option("16")
    player.push("Take over from here")
    expect(page.locator("main")).to_have_attribute("data-inputs", re.compile(r"\d+"))
    taken = client.read(f"/api/runs/{page.url.split('run=')[1]}")
    if game == "guild":
        player.push("Play$")
        while downloaded(client, taken).result.time < 10:
            page.wait_for_timeout(100)
    elif game == "warren":
        player.press(page.locator(".order.main"))
        expect(page.locator("main")).not_to_have_attribute("data-inputs", "9")
    assert (taken["ranked"], verify(downloaded(client, taken)).problem) == (False, None)


@pytest.mark.parametrize("game", BOTS)
def test_marks_are_reached_by_key_and_top_speed_plays_to_the_end(visit, client, game):
    run = upload(client, played(game, 4))
    film, page = client.read(f"/api/runs/{run['id']}/film"), watch(visit(), run, "frame=0")
    is_at(page, 0)
    page.keyboard.press("PageDown")
    is_at(page, film["marks"][0]["frame"])
    page.get_by_label("Seek").fill(str(film["length"] - 25))
    page.get_by_label("Speed").select_option("16")
    page.get_by_role("button", name="Play", exact=True).click()
    is_at(page, film["length"] - 1)


@pytest.mark.parametrize("game", BOTS)
def test_the_end_of_a_strangers_run_offers_no_next_one(visit, client, game):
    ended = tickwright.start(game)
    if game == "guild":
        ended.act({"type": "retire"})
    else:
        ended = play(Run(ended.rules, 3, {}, "random"))
    assert ended.over
    run = upload(client, ended.replay())
    last = client.read(f"/api/runs/{run['id']}/film")["length"] - 1
    page = watch(visit(stranger=True), run, f"frame={last}")
    is_at(page, last)
    expect(page.get_by_role("button", name=ONWARD, include_hidden=True)).to_have_count(0)


def test_odd_addresses_and_runs_that_cannot_be_watched_are_explained(visit, client):
    replay, player = played("knight"), visit()
    run = upload(client, replay)
    for query, words in [("frame=<b>", "could not be read"), ("from=99999&to=999999", "past the run's end")]:
        watch(player, run, query)
        player.sees(words, ".toasts")
    moment = {"input": 3, "t": replay.inputs[2].t}
    frame = client.read(f"/api/runs/{run['id']}/moment", **moment)["frame"]
    is_at(watch(player, run, "input={input}&t={t}".format(**moment)), frame)
    watch(player, client.new_run(daily=True))
    player.sees("midnight UTC", ".curtain")


def test_the_admin_adds_visits_and_deletes_a_note_and_downloads_an_abandoned_run(visit, client, tmp_path):
    run, admin = client.new_run(seed="3"), visit(PHONE, stranger=True)
    with client.tab(run["id"]) as tab:
        for seq in range(3):
            tab.act(seq, "stay")
    admin.page.add_init_script(f"sessionStorage.setItem('tickwright.admin', '{TOKEN}')")
    page = watch(admin, run, "input=2&t=0")
    is_at(page, 2)
    admin.push("Notes")
    page.get_by_label("A note at frame 2").fill(MARKUP)
    page.keyboard.press("Enter")
    admin.sees(MARKUP, ".note-list")
    admin.is_accessible("dialog")
    is_at(watch(admin, run, "frame=0"), 0)
    admin.push("Note: ")
    is_at(page, 2)
    admin.push("Notes")
    admin.push("Delete the note")
    expect(page.locator(".note-pin")).to_have_count(0)
    admin.push("Close")
    assert len(json.loads(admin.download_replay(tmp_path / "run.json").read_text())["inputs"]) == 3


def test_the_launcher_explains_a_bad_file_and_opens_a_dropped_one(visit):
    player, text = visit(), played("warren").model_copy(update={"bot": MARKUP}).text()
    page = player.page
    page.goto(player.url)
    with page.expect_file_chooser() as chooser:
        player.push("Watch a replay file")
    chooser.value.set_files({"name": "cut.json", "mimeType": "text/plain", "buffer": text[:99].encode()})
    player.sees("cut.json: is cut short", ".upload")
    player.excuse("400")
    files = page.evaluate_handle(
        """(text) => {
            const data = new DataTransfer();
            data.items.add(new File([text], "a.json"));
            return data;
        }""",
        text,
    )
    page.dispatch_event("main", "drop", {"dataTransfer": files})
    player.sees(f"played by {MARKUP}", ".subtitle")


def test_space_plays_and_pauses_whatever_was_clicked_last(visit, client):
    page = watch(visit(), upload(client, played("warren")), "frame=5")
    page.get_by_role("button", name="Step back").click()
    expect(page.locator(".transport")).to_have_attribute("data-frame", "4")
    for label in ("Pause", "Play"):
        page.keyboard.press("Space")
        expect(page.locator(".transport .primary")).to_have_attribute("aria-label", label)
    assert int(page.locator(".transport").get_attribute("data-frame")) >= 4
