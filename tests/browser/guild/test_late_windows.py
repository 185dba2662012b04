"""Lantern Guild's windows late in a game, when they are fullest, under each revision of the rules."""

import re

import pytest

from tests.browser.guild.player import Master, new_game
from tests.browser.guild.states import OPEN, PATIENT_GHOSTS, old_game, until
from tickwright.games.guild.setup import COLLECTABLE

LATE = OPEN | PATIENT_GHOSTS | {"finds.relics": 6}
UNFINISHED = re.compile(r"undefined|NaN|null|\d\.\d{4}")
WINDOWS = ("party", "hero", "journal", "stores", "relics", "stairs", "collection")


def late_game(*, is_old):
    run = old_game(LATE) if is_old else new_game(LATE, collection=COLLECTABLE)
    view, forms = until(run, lambda view: view["depth"] > 8, step=100).view(), set()
    for relic in view["relics"]["held"][: view["relics"]["slots"]]:
        run.act({"type": "wear", "relic": relic["id"]})
    for ghost in [each for each in run.state.delve.riddles if each.is_ghost]:
        if ghost.form in forms:
            run.act({"type": "banish", "riddle": ghost.id})
            continue
        forms.add(ghost.form)
        for choice in [each for each in ghost.untried if each != ghost.answer][:-1]:
            run.act({"type": "answer", "riddle": ghost.id, "choice": choice})
    return run


@pytest.mark.parametrize(("is_old", "large_text"), [(False, False), (False, True), (True, False)])
def test_every_page_fits_a_small_phone_and_names_no_missing_field(visit, is_old, large_text):
    master = Master(visit, "touch", screen="small", large_text=large_text, reduced_motion="reduce")
    master.load(late_game(is_old=is_old))
    faults = set()
    for name in WINDOWS:
        master.open(name)
        window = master.window(name)
        for tab in window.locator(".page-tab").all() or [None]:
            if tab:
                master.press(tab)
            faults.update(master.faults())
            faults.update(UNFINISHED.findall(window.inner_text()))
            if not large_text and not is_old:
                master.player.is_accessible(f"#guild-{name}")
    assert faults == set()
