"""An export of a stranger's game, in the places where sites are put and as people really use them."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.export.playing import ask, downloaded, inputs_of, newest_run, opened
from tests.browser.player import PHONE
from tests.browser.viewer.filming import difference, saved_video, screen_of
from tests.scaffold.sites import Site, edit
from tickwright.core.playback import verify
from tickwright.core.replay import Replay
from tickwright.scaffold.project import create

STORED = Path(__file__).parent / "stored-1.json"
FILL = """async (stored) => {
    const { storage } = await import("/static/exported/storage.js");
    await storage.write(stored);
}"""
FULL = "IDBObjectStore.prototype.put = () => { throw new DOMException('full', 'QuotaExceededError'); }"


@pytest.fixture
def pearls(tmp_path):
    site = Site(tmp_path / "site")
    return site.install(create("pearls", tmp_path).folder), site.env


def swim(you, times=1):
    for _ in range(times):
        before = inputs_of(you)
        you.push("Swim down")
        you.sees_inputs(before + 1)


def test_a_run_is_watched_on_a_phone_filmed_and_shared_in_a_link(host, guest, pearls):
    you = opened(guest(PHONE), host.publish("game", "pearls", "--set", "dives=1", env=pearls[1]))
    swim(you, 2)
    you.push("Surface")
    you.press(you.page.get_by_role("link", name="Watch the replay"))
    you.page.wait_for_selector(".place")
    you.sees("3 / 3", ".place")
    expect(you.page.get_by_role("button", name="Turning points")).to_have_count(0)
    you.page.get_by_label("Speed").select_option("16")
    _, first, last = saved_video(you)
    assert difference(last, screen_of(you)) < 0.002 < difference(first, last)
    you.push("Share")
    you.push("Copy link to this moment")
    you.sees("The link is copied", "body")
    link, friend = you.page.evaluate("navigator.clipboard.readText()"), guest()
    friend.page.goto(link)
    friend.page.wait_for_selector(".place")
    friend.sees("3 / 3", ".place")
    friend.page.goto("about:blank")
    friend.page.goto(link[:-40])
    friend.page.wait_for_selector(".reason")
    friend.sees("This link is damaged", ".reason")


def test_it_works_offline_and_a_new_upload_opens_the_old_save(host, guest, pearls):
    folder, env = pearls
    you = opened(guest(), address := host.publish("game", "pearls", env=env))
    swim(you)
    you.page.wait_for_function("() => navigator.serviceWorker.controller")
    you.page.context.set_offline(True)
    (host.folder / "html").rename(host.folder / "away")
    swim(opened(you, address))
    (host.folder / "away").rename(host.folder / "html")
    you.page.context.set_offline(False)
    edit(folder / "web/main.js", "Swim down", "Dive on")
    host.publish("game", "pearls", env=env)
    opened(you, address).push("Dive on")
    you.sees_inputs(3)
    assert inputs_of(opened(you, host.publish("elsewhere", "pearls", env=env))) == 3
    assert inputs_of(opened(you, host.publish("variant", "pearls", "--set", "dives=2", env=env))) == 0


def test_a_second_tab_takes_the_run_over(host, guest, pearls):
    first = opened(guest(), host.publish("game", "pearls", env=pearls[1]))
    swim(first)
    second = opened(guest(beside=first), first.page.url)
    first.sees("open in another tab", ".curtain")
    swim(second)
    first.push("Play here instead")
    first.sees_inputs(2)
    second.sees("open in another tab", ".curtain")


@pytest.mark.parametrize("trouble", ["denied", "full"])
def test_without_storage_it_plays_on_says_so_and_offers_the_replay(host, guest, pearls, trouble):
    you = guest()
    if trouble == "denied":
        you.page.add_init_script("indexedDB.open = () => { throw new DOMException('no', 'SecurityError'); }")
    swim(opened(you, host.publish("game", "pearls", env=pearls[1])))
    you.page.evaluate(f"() => {{ {FULL} }}")
    swim(you, 2)
    you.sees("not saving your runs", ".unsaved")
    replay = Replay.of(downloaded(you, lambda: you.push("Save the replay")))
    assert (len(replay.inputs), replay.result.over) == (3, False)


def test_the_general_view_plays_inside_another_origin_s_frame(host, guest, pearls):
    shutil.rmtree(pearls[0] / "web")
    address, you = host.publish("game", "pearls", env=pearls[1]), guest()
    (host.folder / "portal.html").write_text(
        f'<link rel="icon" href="data:,"><iframe src="{address}" width=900 height=700>'
    )
    you.page.goto(portal := f"{host.url.replace('127.0.0.1', 'localhost')}/portal.html")
    you.excuse(re.escape(portal))
    frame = you.page.frame_locator("iframe")
    frame.get_by_role("button", name="down").first.click()
    expect(frame.locator("main")).to_have_attribute("data-inputs", "1")


def test_a_runtime_that_cannot_start_says_so(host, guest, pearls):
    address, you = host.publish("game", "pearls", env=pearls[1]), guest()
    next(host.folder.glob("html/*/*/runtime-*/pyodide.asm.wasm")).write_bytes(b"not this")
    you.page.goto(address)
    you.page.wait_for_selector(".reason")
    you.sees("could not start the game", ".reason")
    you.excuse("")


def test_a_run_stored_in_the_first_format_goes_on(host, guest):
    stored, you = json.loads(STORED.read_text(encoding="utf-8")), guest()
    you.page.goto((address := host.publish("game", "hunker")) + "launcher.html")
    you.page.evaluate(FILL, stored)
    (info,) = (head["info"] for head in stored["heads"])
    assert (inputs_of(opened(you, address)), newest_run(you)["id"]) == (info["inputs"], info["id"])
    assert verify(Replay.of(ask(you, f"runs/{info['id']}/replay"))).problem is None
