"""Lets a test or a benchmark read what the knight's screen is shown, as `window.eyes`."""

from pathlib import Path

from playwright.sync_api import Page


def wear_eyes(page: Page) -> None:
    page.route("**/games/knight/main.js", lambda route: route.fulfill(path=Path(__file__).with_suffix(".js")))
