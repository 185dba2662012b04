"""Keeping a change on the Lab page. The game is Darts, whose answers are known and quick."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP
from tests.browser.test_lab import box_of
from tests.lab.plug_in import install_darts
from tests.serving import Arcade

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LAB = "/lab?game=darts&bot=steady"


@pytest.fixture(scope="module")
def _with_darts(tmp_path_factory):
    with Arcade(tmp_path_factory.mktemp("home"), install_darts(tmp_path_factory.mktemp("project"))) as server:
        yield server


@pytest.fixture
def arcade(_with_darts):
    shutil.rmtree(_with_darts.home / "lab/tries", ignore_errors=True)
    return _with_darts


def test_a_sheet_is_loaded_saved_as_a_preset_and_downloaded(visit, arcade, tmp_path):
    player = visit(DESKTOP)
    page = player.page

    def load(text):
        (tmp_path / "mine.csv").write_text(text)
        with page.expect_file_chooser() as chooser:
            player.push("Load")
        chooser.value.set_files(tmp_path / "mine.csv")

    def save():
        player.push("Save$")
        page.get_by_label("Name").fill("Sure Hand")
        player.push("Save preset")

    page.goto(arcade.url + LAB)
    load("Name;Value\naim;<b>1. Mai\n")
    player.sees('mine.csv, cell B2: dial "aim" takes a number', "dialog")
    player.sees("<b>", "dialog")
    player.push("Close")
    load("Name;Value\naim;90 %\nprize;2\n")
    player.sees("1 dial changed", ".keeping")
    save()
    expect(page.get_by_role("combobox", name="Preset")).to_have_value("sure-hand")
    expect(box_of(page, "aim")).to_have_value("0.9")
    player.sees("0 dials changed", ".keeping")

    box_of(page, "prize").fill("5")
    save()
    player.sees("already a saved preset", "dialog")
    player.is_accessible()
    with page.expect_download() as download:
        player.push("TOML")
    assert download.value.path().read_text().startswith("aim = 0.9\nprize = 5\n")
    player.push("Replace sure-hand")
    player.sees("0 dials changed", ".keeping")
    expect(box_of(page, "prize")).to_have_value("5")
    player.push("Play this variant")
    page.wait_for_url(re.compile("/play/darts"))
    player.excuse("status of 40[09]")


def test_studies_are_kept_with_their_try_which_can_be_restored(visit, arcade):
    player = visit(SMALL_PHONE)
    page = player.page
    page.goto(f"{arcade.url}{LAB}&dial.aim=0.8&view=targets")
    player.push("Check 2 targets")
    player.sees("1 of 2 met", ".summary")
    player.sees("Points a hit", ".missed")
    player.is_accessible()

    player.push("Curve")
    page.get_by_role("combobox", name="Dial").select_option("prize")
    page.get_by_label("Seeds", exact=True).fill("20")
    player.push("Draw")
    expect(page.locator(".dial-curve circle")).to_have_count(6)
    player.is_accessible()
    player.push("Use 5")
    expect(box_of(page, "prize")).to_have_value("5")
    expect(page.locator(".points tr", has_text="in use").locator("th")).to_have_text("5")
    player.push("Targets")
    player.sees("have not been checked", ".summary")

    player.push("Tries")
    expect(page.locator(".try")).to_have_count(2)
    page.reload()
    player.sees("prize 2 → 5", ".try[aria-current]")
    player.is_accessible()
    player.push("Restore")
    expect(box_of(page, "prize")).to_have_value("2")
    player.sees("Targets: 1 of 2 met", ".try[aria-current]")
    player.press(page.get_by_role("button", name="Forget").first)
    player.push("Forget it")
    expect(page.locator(".try")).to_have_count(1)


def test_an_audit_shows_its_progress_after_a_reload_and_can_be_cancelled(visit, arcade):
    player = visit(DESKTOP)
    page = player.page
    page.goto(f"{arcade.url}{LAB}&view=audit")
    player.push("Run the audit")
    player.sees("Auditing Darts", ".working")
    page.reload()
    expect(page.get_by_role("button", name="Run the audit")).to_be_disabled()
    player.push("Cancel")
    player.sees("The audit was cancelled.", ".outcome")
    expect(page.get_by_role("button", name="Run the audit")).to_be_enabled()
