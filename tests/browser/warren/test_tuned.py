"""The preset `tuned`: choosing it, and using what it adds."""

import pytest

import tickwright
from tests.browser.player import DESKTOP, PHONE

RICH = {"preset": "tuned", "setup": {"reserve": 20}}
both_sizes = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])


def forests(view):
    width = view["land"]["width"]
    return [(cell % width, cell // width) for cell, sign in enumerate(view["land"]["ground"]) if sign == "f"]


def run_to(run, square):
    run.act("go {} {}".format(*square))
    while not run.over and run.view()["troop"]["stance"] == "moving":
        run.act("continue")
    return run


def point_at(player, square):
    """Preview a square, and give the place where its words appear."""
    if player.has_touch:
        player.page.touchscreen.tap(*player.point_of(*square))
        return ".voice"
    player.page.mouse.move(*player.point_of(*square))
    return ".chip"


@pytest.fixture(scope="module")
def hideout():
    """A seed, a forest square that gives cover and room to dig, and another that a hunter sees at dusk."""
    for seed in range(50):
        view = tickwright.start("warren", seed, **RICH).view()
        width, hunters = view["land"]["width"], view["hunters"]
        seen = {(cell % width, cell // width) for hunter in hunters for cell in hunter["gaze"]}
        taken = {(each["x"], each["y"]) for each in hunters + view["warrens"]}
        woods = [square for square in forests(view) if square not in taken]
        watched = [square for square in woods if square in seen]
        for x, y in woods:
            if watched and (x, y) not in seen and 0 < view["survey"]["ours"][y * width + x] <= 3:
                run = run_to(tickwright.start("warren", seed, **RICH), (x, y))
                if run.view()["troop"]["cover"] and "dig" in run.actions():
                    return seed, (x, y), watched[0]
    pytest.fail("no seed has a hideout near home")


@both_sizes
def test_a_player_goes_from_the_launcher_to_a_ranked_run_of_tuned(visit, arcade, device):
    player = visit(device)
    page = player.page
    page.goto(arcade.url)
    page.locator(".game", has_text="The Last Warren").get_by_role("button", name="Other rules").click()
    page.get_by_role("combobox", name="Rules").select_option("tuned")
    player.sees("Stop in forest unseen", ".extra-rules")
    player.push("New run")
    player.sees("Cover", ".extras")
    player.sees("They guess we are", ".guess")
    player.is_accessible()
    player.push("Guide")
    for words in tickwright.start("warren", preset="tuned").view()["cards"]["extras"].values():
        player.sees(words, "dialog")
    player.is_accessible()
    player.push("Close")
    player.push("Run$")
    player.sees("tuned, ranked", "dialog")


@both_sizes
def test_a_player_hides_in_forest_grows_there_and_digs_in(visit, hideout, device):
    seed, square, watched = hideout
    player, mirror = visit(device), tickwright.start("warren", seed, **RICH)
    player.start(seed, **RICH)
    player.sees("A hunter sees this square now", point_at(player, watched))
    where = point_at(player, square)
    player.sees(f"We have {mirror.view()['troop']['cover_left']} ticks of it", where)
    if player.has_touch:
        player.press(player.page.locator(".voice .button"))
    else:
        player.choose_square(*square)
    player.sees_inputs(len(run_to(mirror, square).inputs))

    arrived = mirror.view()["troop"]
    player.sees(f"In cover for {arrived['cover']} more ticks", ".voice")
    player.sees("Hunters walk past a troop in cover", ".voice")
    player.sees("While in cover", ".growth")
    player.is_accessible()

    player.do("stay", mirror.view())
    mirror.act("stay")
    view = mirror.view()
    assert view["troop"]["size"] > arrived["size"]
    player.sees(f"They guess we are {view['panel']['estimate']} (we are {view['troop']['size']})", ".guess")

    player.do("dig", view)
    player.sees("to dig a", ".log")
    player.sees("Growing in", ".voice")
