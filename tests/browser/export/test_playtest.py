"""An export's playtest reaches its designer: sent from another site's frame, or saved as a file."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.arcade.client import Client
from tests.browser.export.playing import downloaded, opened
from tests.browser.player import PHONE
from tests.scaffold.sites import Site
from tests.serving import Arcade
from tickwright.scaffold.project import create

TOKEN = "open-sesame"
DENIED = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });"""


@pytest.fixture(scope="module")
def pearls(tmp_path_factory):
    site = Site((folder := tmp_path_factory.mktemp("pearls")) / "site")
    site.install(create("pearls", folder).folder)
    return site


@pytest.fixture(scope="module")
def _shared_arcade(tmp_path_factory, pearls):
    settings = pearls.env | {"TICKWRIGHT_ADMIN_TOKEN": TOKEN}
    with Arcade(tmp_path_factory.mktemp("home"), settings, arguments=["pearls"]) as server:
        yield server


def publish(host, pearls, *flags):
    return host.publish("game", "pearls", "--set", "dives=1", *flags, env=pearls.env)


def asking(you, arcade):
    """Lets them reach the arcade, and gives the list of what they have sent it."""
    sent, check = [], you._check_address
    you._check_address = lambda address: address.startswith(f"{arcade.url}/") or check(address)
    you.page.on("request", lambda request: request.url.startswith(arcade.url) and sent.append(request))
    return sent


def admin_reads(arcade, path, **params):
    with Client(arcade.url) as client:
        client.headers["Authorization"] = f"Bearer {TOKEN}"
        return client.read(f"/api/admin/{path}", source="export", **params)


def push(page, name):
    page.get_by_role("button", name=re.compile(f"^{name}")).last.click()


def play(page, *moves):
    for move in moves:
        before = int(page.locator("main[data-inputs]").get_attribute("data-inputs"))
        push(page, move)
        expect(page.locator("main")).to_have_attribute("data-inputs", str(before + 1))


def write(page, words, button, answer):
    push(page, "Run$")
    page.get_by_role("dialog").get_by_role("button", name="Feedback").click()
    page.locator(".feedback-box textarea").fill(words)
    push(page, button)
    expect(page.locator(".feedback-box")).to_contain_text(answer)


def close_dialogs(page):
    for _ in range(page.locator("dialog[open]").count()):
        push(page, "Close")


def with_a_run(response):
    return "/api/exports" in response.url and response.json()["runs"] + response.json()["known_runs"] > 0


def test_from_another_sites_frame_it_waits_for_consent_and_the_arcade_and_comes_once(
    host, guest, pearls, arcade
):
    address, you = publish(host, pearls, "--arcade", arcade.url), guest()
    sent, frame = asking(you, arcade), you.page.frame_locator("iframe")
    (host.folder / "portal.html").write_text(
        f'<link rel="icon" href="data:,"><iframe src="{address}" width=900 height=700>'
    )
    you.page.goto(portal := f"{host.url.replace('127.0.0.1', 'localhost')}/portal.html")
    expect(frame.get_by_role("dialog")).to_contain_text(arcade.url.removeprefix("http://"))
    push(frame, "Play without sharing")
    play(frame, "Swim down")
    write(frame, "Cold =1+1", "Keep this note", "kept in this browser")
    assert sent == []

    with you.page.expect_response(with_a_run):
        push(frame, "Share my play")
    close_dialogs(frame)
    (note,) = admin_reads(arcade, "feedback")["feedback"]
    assert (note["text"], note["input"]) == ("Cold =1+1", 1)

    arcade.stop()
    with you.page.expect_event("requestfailed"):
        play(frame, "Swim down", "Surface")
    write(frame, "Over too soon", "Send", "will be sent when")
    arcade.start()
    with you.page.expect_response(lambda reply: with_a_run(reply) and reply.json()["known_runs"] == 1):
        you.page.reload()
    (run,) = admin_reads(arcade, "runs")["runs"]
    assert (run["id"], run["inputs"], run["device_kind"]) == (note["run"], 3, "desktop")
    assert admin_reads(arcade, "feedback")["count"] == 2
    steps = admin_reads(arcade, "funnel", game="pearls")["steps"]
    assert (steps["visits"], steps["first_input"], steps["second_run"]) == (1, 1, 0)
    assert admin_reads(arcade, "returns")["all"]["mean_played_ms"] > 0
    assert you.page.context.cookies() == []

    push(frame, "Feedback")
    push(frame, "Delete what was sent")
    push(frame, "Delete it")
    expect(frame.locator(".feedback-box")).to_contain_text("has deleted it")
    assert (admin_reads(arcade, "runs")["runs"], admin_reads(arcade, "funnel")["steps"]["visits"]) == ([], 0)
    you.excuse(f"{re.escape(portal)}|ERR_CONNECTION_REFUSED")


def test_with_storage_denied_a_finished_run_is_still_sent(host, guest, pearls, arcade):
    asking(you := guest(PHONE), arcade)
    you.page.add_init_script(DENIED)
    you.page.goto(publish(host, pearls, "--arcade", arcade.url))
    you.sees("This is a playtest", "dialog")
    you.is_accessible("dialog")
    you.push("Share my play")
    with you.page.expect_response(with_a_run):
        play(you.page, "Swim down", "Surface")
    assert [run["device_kind"] for run in admin_reads(arcade, "runs")["runs"]] == ["tablet"]


def test_with_no_address_a_saved_file_comes_in_through_the_admins_page(
    host, guest, visit, pearls, arcade, tmp_path
):
    you = opened(guest(PHONE), publish(host, pearls))
    play(you.page, "Swim down")
    write(you.page, "Écrit sur un téléphone", "Keep this note", "save the file below")
    you.is_accessible(".feedback-box")
    play(opened(you).page, "Surface")
    you.push("Run$")
    you.push("Feedback")
    you.page.get_by_label("What was fun").fill("Typed, and never kept")
    saved = downloaded(you, lambda: you.push("Save a file for the designer"))
    assert [note["text"] for note in saved["feedback"]] == ["Écrit sur un téléphone", "Typed, and never kept"]
    (file := tmp_path / "from-a-friend.json").write_text(json.dumps(saved), encoding="utf-8")

    admin = visit()
    admin.page.goto(f"{arcade.url}/admin?view=import")
    admin.page.get_by_label("Admin token").fill(TOKEN)
    admin.page.keyboard.press("Enter")
    for said in "Added or updated 1 run, and added 2 notes.", "1 run had come before.":
        admin.page.locator("input[type=file]:not([disabled])").set_input_files(file)
        admin.sees(said, "main")
    admin.page.get_by_role("link", name="See the runs from exports").click()
    admin.sees("in an export · ", ".runs")
    admin.page.get_by_role("link", name="inbox").click()
    admin.sees("Écrit sur un téléphone", ".feedback")
    admin.page.get_by_role("link", name="Watch").last.click()
    admin.sees("1 / 2", ".place")
