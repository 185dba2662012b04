"""The page of people beside a bot, with a bot standing in for them."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, Player
from tests.people.conftest import trail  # noqa: F401
from tests.people.stand_ins import save_crowd
from tickwright import lab


@pytest.mark.parametrize("device", [DESKTOP, PHONE | {"color_scheme": "dark"}], ids=["desktop", "phone"])
def test_it_shows_the_planted_habits(chromium, tmp_path, device):
    save_crowd(tmp_path / "in", "walker:haste=0.9,greed=1")
    file = tmp_path / "people.html"
    lab.people("trail", tmp_path / "in", stand_ins=True, page=file, seeds="0:300", workers=1)
    with chromium.new_context(**device, offline=True, bypass_csp=True) as context:
        reader = Player(context.new_page(), "nowhere:")
        page = reader.page
        page.goto(file.as_uri())
        reader.sees("standing in for people", "header")
        expect(page.locator("#people-ending tr", has_text="drowned")).to_contain_text("more")
        expect(page.locator("#people-worth tr", has_text="idol")).to_contain_text("overrated")
        for link in page.locator("nav a").all():
            reader.press(link)
            expect(page.locator(f"{link.get_attribute('href')} h2")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        reader.is_accessible()
        assert reader.problems == [f"outside request: {file.as_uri()}"]
