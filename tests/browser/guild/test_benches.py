"""A designer's benches, from the form that opens one to the way back."""

import re

from playwright.sync_api import expect

from tests.arcade.client import Client
from tests.browser.guild.player import Master, new_game


def test_a_designer_rolls_on_each_bench_and_goes_back_to_the_game(visit):
    master = Master(visit).start()
    page, form = master.page, master.page.locator(".rolling")
    master.push("Run")
    page.get_by_text("Seed, setup and dials").click()
    page.get_by_label("Bench").select_option("map")
    master.push("New run")
    form.get_by_label("Seed").fill("7")
    form.get_by_label("Depth").fill("12")
    master.push("Roll")
    view = new_game(seed=7, depth=12).state.view(reveal=True)
    master.sees(f"Seed 7, level 12. {len(view['rooms'])} rooms", ".caption")
    expect(page.locator(".room:not(.fog)")).to_have_count(len(view["rooms"]))
    for room in page.locator(".room .floor").all():
        expect(room).to_be_in_viewport(ratio=1)
    page.mouse.move(*master.middle(page.locator(".is-exit .floor")))
    master.sees("The full run", ".bench .tip")
    expect(page.locator(".window:visible, .hud:visible, .tempo:visible")).to_have_count(0)

    form.get_by_label("Bench").select_option("hero")
    expect(page.locator(".bench .doll")).to_have_count(len(view["sheets"]))
    master.sees(view["sheets"][0]["name"], ".exhibits")
    master.player.is_accessible()
    form.get_by_label("Bench").select_option("gear")
    pack = new_game(seed=7, depth=12, bench="gear").view()["bench"]["pack"]
    expect(page.locator(".exhibits .item")).to_contain_text([item["name"] for item in pack])

    form.get_by_label("Seed").fill("seven")
    master.push("Roll")
    master.sees(re.compile("a seed is a whole number", re.IGNORECASE), ".toasts")
    master.push("New seed")
    expect(page.locator(".caption")).not_to_contain_text("Seed 7,")

    bench = page.url.split("=")[-1]
    master.push("Leave")
    expect(page).to_have_url(re.compile(master.run))
    with Client(master.player.url) as client:
        run = client.read(f"/api/runs/{bench}")
    assert (run["ranked"], run["over"], run["has_sequel"]) == (False, True, False)


def test_a_bench_is_neither_a_daily_run_nor_a_bots(arcade):
    with Client(arcade.url) as client:
        for order in ({"daily": True}, {"bot": "idle"}, {"bot": "steward"}):
            refusal = client.post("/api/runs", json={"game": "guild", "setup": {"bench": "map"}} | order)
            assert refusal.is_client_error, refusal.text
