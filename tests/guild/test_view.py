"""What the view works out for the screen."""

import tickwright


def test_a_relic_s_changes_are_split_into_its_gift_and_its_price():
    dials = {"relics.lead_waistcoat.wounds": 0.5, "relics.lead_waistcoat.speed": 0.5}
    run = tickwright.start("guild", dials=dials, setup={"relics": ["lead_waistcoat"]})
    [relic] = run.view()["relics"]["held"]
    assert (relic["gifts"], relic["prices"]) == (["Damage taken × 0.5."], ["Speed × 0.5."])


def test_a_relic_waits_for_the_player_only_while_it_could_be_worn():
    run = tickwright.start("guild", setup={"relics": ["post_horn"]})
    assert run.view()["waiting"] == []
    run.act({"type": "stow", "relic": "post_horn"})
    assert run.view()["waiting"] == [
        {"window": "relics", "page": "held", "text": "Wear Post Horn?", "key": "relics 0"}
    ]
    run.act({"type": "retire"})
    assert run.view()["waiting"] == []
