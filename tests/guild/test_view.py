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


def test_a_relic_is_new_for_two_levels_whatever_the_journal_still_holds():
    run = tickwright.start("guild", seed=3, dials={"opens.relics": 1, "party.health": 60.0})
    while not (found := [event["relic"] for event in run.advance(run.time + 1) if event["type"] == "relic"]):
        assert run.view()["relics"]["recent"] == []
    run.state.delve.journal.clear()
    assert run.view()["relics"]["recent"] == found
    depth = run.view()["depth"]
    while run.view()["depth"] < depth + 2:
        assert found[0] in run.view()["relics"]["recent"]
        run.advance(run.time + 20)
    assert found[0] not in run.view()["relics"]["recent"]
