"""A playtest from both sides: a stranger plays and writes in, and the designer reads it next morning."""

import csv
import json
import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.arcade.client import Client, another_device
from tests.arcade.playing import wait_out
from tests.browser.player import DESKTOP, PHONE
from tests.serving import Arcade
from tickwright.arcade.playtest.visits import RETURN_AFTER

TOKEN = "open-sesame"
MARKUP = '<img src=x onerror="alert(1)"> wasd, p =1+1'
FAULTS = """
Promise.reject(new TypeError("planted promise"));
for (let n = 0; n < 20; n++) setTimeout(() => { throw new RangeError(`planted ${n >> 1}`); }, 50);
setTimeout(() => document.body.classList.add("faulted"), 50);
"""


@pytest.fixture(scope="module")
def arcade(tmp_path_factory):
    with Arcade(tmp_path_factory.mktemp("home"), {"TICKWRIGHT_ADMIN_TOKEN": TOKEN}) as server:
        with Client(server.url) as client:
            client.wait_until_warm()
        yield server


def admin_reads(arcade, path, **params):
    with Client(arcade.url) as client:
        client.headers["Authorization"] = f"Bearer {TOKEN}"
        return client.read(f"/api/admin/{path}", **params)


def write_in(player, words):
    expect(player.page.locator(".feedback-box textarea")).to_be_focused()
    player.page.keyboard.type(words)
    player.push("Send$")
    player.sees("Thank you", ".feedback-box")


def test_feedback_from_a_real_time_game_pauses_it_and_outlives_a_failed_send(arcade, visit):
    player = visit(stranger=True)
    page = player.page
    page.goto(f"{arcade.url}/play/knight")
    player.sees_inputs(0)
    page.keyboard.press("Space")
    player.sees_inputs(1)
    player.push("Feedback")
    player.sees("Paused", ".curtain")
    page.keyboard.type(MARKUP)
    page.route("**/api/feedback", lambda route: route.abort(), times=1)
    player.push("Send$")
    player.sees("Your words are kept", ".feedback-box")
    player.excuse("ERR_FAILED")
    player.is_accessible("dialog")
    page.reload()
    player.sees_inputs(1)
    player.push("Feedback")
    write_in(player, "")
    item = admin_reads(arcade, "feedback")["feedback"][0]
    assert (item["text"], item["run"], item["input"]) == (MARKUP, page.url.split("run=")[1], 1)
    assert item["t"] > 0
    funnel = admin_reads(arcade, "funnel", game="knight", device="desktop")
    assert list(funnel["steps"].values()) == [1, 1, 0, 0, 0]


def test_feedback_from_the_viewer_leads_the_designer_to_its_moment(arcade, visit):
    with Client(arcade.url) as client, client.tab(run := client.new_run("guild")["id"]) as tab:
        tab.act(0, {"type": "rations", "size": "lean"})
        tab.socket.send(json.dumps({"type": "advance", "to": 30}))
        tab.receive()
        tab.act(1, {"type": "retire"})
    watcher = visit(PHONE, stranger=True)
    page = watcher.page
    page.goto(f"{arcade.url}/watch/{run}?frame=20")
    expect(page.get_by_label("Seek")).to_have_value("20")
    watcher.push("Run$")
    watcher.push("Feedback")
    write_in(watcher, "Why stop here?")
    page.goto(f"{arcade.url}/admin?view=inbox")
    page.get_by_label("Admin token").fill(TOKEN)
    page.keyboard.press("Enter")
    watcher.press(page.locator("li", has_text="Why stop here?").get_by_role("link", name="Watch"))
    expect(page.get_by_label("Seek")).to_have_value("20")


def test_every_page_has_the_box_and_a_phone_can_sign_up_in_it(arcade, visit):
    player = visit(PHONE, stranger=True)
    for path in ("/boards/warren", "/me", "/models", "/admin", "/"):
        player.page.goto(arcade.url + path)
        expect(player.page.get_by_role("button", name="Feedback")).to_be_visible()
        player.is_accessible("header")
    player.push("Feedback")
    player.press(player.page.get_by_text("Get news by email"))
    for email, answer in [("nobody", "@-sign"), ("zoë@example.com", "News goes to zoë@example.com.")]:
        player.page.get_by_label("Email address").fill(email)
        player.push("Sign up")
        player.sees(answer, ".news-form")
    player.excuse("status of 40[01]")
    player.is_accessible()
    player.push("Withdraw")
    expect(player.page.get_by_label("Email address")).to_be_visible()


def test_a_pages_errors_are_reported_with_their_run_and_capped(arcade, visit):
    player = visit(stranger=True)
    page, posts = player.page, []
    page.on("request", lambda request: request.url.endswith("/api/errors") and posts.append(request))
    page.goto(f"{arcade.url}/play/hunker")
    player.sees_inputs(0)
    page.route("**/static/fault.js", lambda route: route.fulfill(body=FAULTS, content_type="text/javascript"))
    page.add_script_tag(url="/static/fault.js")
    page.wait_for_selector(".faulted")
    page.evaluate("fetch('/healthz')")
    assert [post.response().status for post in posts] == [200] * 5
    player.excuse("planted")
    groups = {group["latest"][0]["message"][:10]: group for group in admin_reads(arcade, "errors")["errors"]}
    assert {name: group["reports"] for name, group in groups.items()} == {"RangeError": 4, "TypeError:": 1}
    report = groups["RangeError"]["latest"][0]
    assert report["run"] == page.url.split("run=")[1]
    assert "127.0.0.1" not in report["stack"]


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_designer_reads_every_view(arcade, visit, device):
    with Client(arcade.url, another_device()) as client:
        with client.tab(run := client.new_run()["id"]) as tab:
            wait_out(tab)
        client.post("/api/me/name", json={"name": "<i>Rude</i>"})
        client.post("/api/feedback", json={"text": f"={MARKUP}", "run": run, "input": 2})
    admin = visit(device)
    page = admin.page

    def opens(view, words):
        admin.press(page.get_by_role("link", name=view, exact=True))
        admin.sees(words, "main")
        admin.is_accessible()

    page.goto(f"{arcade.url}/admin?game=warren")
    page.get_by_label("Admin token").fill(TOKEN)
    page.keyboard.press("Enter")
    opens("funnel", "First dawn")
    admin.sees(f"{RETURN_AFTER // timedelta(hours=1)} hours or more", ".stages")
    admin.press(page.get_by_role("link", name="Watch those who never came back"))
    admin.sees("Nobody has played such a run yet", "main")
    page.get_by_label("Runs", exact=False).first.select_option(label="First runs")
    admin.sees("may yet come back", "main")
    expect(page.get_by_role("link", name="Watch").first).to_have_attribute("href", f"/watch/{run}")
    admin.is_accessible()
    opens("endings", "How runs end")
    expect(page.locator(".chart .curve")).to_have_count(2)
    opens("inbox", f"={MARKUP}")
    expect(page.get_by_role("link", name="Watch").first).to_have_attribute("href", f"/watch/{run}?input=2")
    admin.press(page.get_by_role("button", name="Done").first)
    admin.sees("Reopen", "main")
    assert admin_reads(arcade, "feedback", done="true")["feedback"][0]["run"] == run
    opens("names", "<i>Rude</i>")
    admin.press(page.get_by_role("button", name="Hide").first)
    admin.sees(re.compile("Show"), "main")
    assert admin_reads(arcade, "names")["names"][0]["hidden"]
    opens("export", "signups")
    with page.expect_download() as download:
        admin.push("feedback as CSV")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        assert f"'={MARKUP}" in [row["text"] for row in csv.DictReader(file)]


def test_a_split_is_started_on_a_phone_and_a_players_next_run_keeps_their_preset(arcade, visit):
    admin, player = visit(PHONE), visit(stranger=True)
    admin.page.goto(f"{arcade.url}/admin?view=split&game=knight")
    admin.page.get_by_label("Admin token").fill(TOKEN)
    admin.page.keyboard.press("Enter")
    for arm in "AB":
        admin.page.get_by_label(f"Preset {arm}").select_option("turns")
    admin.push("Start the split")
    admin.sees("0 players so far", "main")
    player.page.goto(f"{arcade.url}/play/knight")
    player.sees_inputs(0)
    player.push("Run$")
    player.sees("turns, ranked", "dialog")
    expect(player.page.get_by_role("combobox", name="Rules")).to_have_value("turns")
    admin.push("Stop this split")
    admin.push("Stop it for good")
    admin.sees("1 player so far", "main")
    admin.sees("Too few players for an interval", "main")
    admin.is_accessible()
    admin.press(admin.page.get_by_role("link", name="returns"))
    admin.sees("Who came back", "main")
    admin.is_accessible()
