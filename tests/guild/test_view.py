"""What the view works out for the screen, and the pictures that the screen names."""

import json

import tickwright
from scripts.vendor import GUILD, emoji_in


def test_a_relic_s_changes_are_split_into_its_gift_and_its_price():
    dials = {"relics.lead_waistcoat.wounds": 0.5, "relics.lead_waistcoat.speed": 0.5}
    run = tickwright.start("guild", dials=dials, setup={"relics": ["lead_waistcoat"]})
    [relic] = run.view()["relics"]["held"]
    assert (relic["gifts"], relic["prices"]) == (["Damage taken × 0.5."], ["Speed × 0.5."])


def test_a_relic_waits_for_the_player_only_while_it_could_be_worn():
    run = tickwright.start("guild", setup={"relics": ["post_horn"]})
    assert run.view()["waiting"] == []
    run.act({"type": "stow", "relic": "post_horn"})
    assert run.view()["waiting"] == [{"window": "relics", "page": "", "text": "Wear Post Horn?"}]
    run.act({"type": "retire"})
    assert run.view()["waiting"] == []


def test_each_emoji_that_the_screen_names_is_vendored():
    assert set(json.loads((GUILD / "vendor/twemoji.json").read_text(encoding="utf-8"))) == emoji_in(GUILD)
