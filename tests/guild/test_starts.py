"""What the collection opens."""

import pytest

from tests.guild.scenes import started
from tickwright.core.errors import IllegalAction
from tickwright.games.guild.content import CONTENT

CURIOS = CONTENT.names.curios


def guild(*collection):
    return started(setup={"games": 1, "collection": list(collection)})


def test_a_first_game_has_nothing_to_choose():
    view = guild().view()
    assert (view["start"], len(view["classes"])) == (None, 6)


def test_each_class_and_house_opens_at_the_size_that_is_shown():
    def opened(size):
        view = guild(*[*CURIOS, *(relic.name for relic in CONTENT.relics.values())][:size]).view()
        return view["classes"] + [house["id"] for house in (view["start"] or {}).get("houses", [])]

    unlocks = guild().view()["manual"]["unlocks"]
    assert {each["kind"] for each in unlocks} == {"class", "house"}
    for each in unlocks:
        assert each["id"] in opened(each["opens_at"])
        assert each["id"] not in opened(each["opens_at"] - 1)


def test_a_start_takes_effect_and_can_be_undone():
    run = guild(*CURIOS[:8], "Tin Bath", "Hatpin")
    delve, before = run.state.delve, run.view()
    run.act({"type": "begin", "relic": "hatpin"})
    run.act({"type": "begin", "calling": "sweep", "relic": "tin_bath", "house": "draughty_house"})
    assert (delve.relics, delve.heroes[-1].ranks) == ({"tin_bath": True}, {"sweep": 1})
    assert delve.modifiers["darkness"] == CONTENT.houses["draughty_house"].changes["darkness"]
    run.act({"type": "begin", "calling": before["start"]["calling"], "relic": "", "house": ""})
    assert [run.view()[key] for key in ("start", "sheets", "relics")] == [
        before[key] for key in ("start", "sheets", "relics")
    ]


@pytest.mark.parametrize("choice", [{"calling": "medium"}, {"relic": "post_horn"}, {"house": "hungry_house"}])
def test_what_is_not_open_is_refused_and_changes_nothing(choice):
    run = guild(*CURIOS[:8], "Hatpin")
    before = run.state_hash
    with pytest.raises(IllegalAction, match="has not opened"):
        run.act({"type": "begin", "relic": "hatpin"} | choice)
    assert run.state_hash == before


def test_it_is_too_late_after_the_first_tick():
    run = guild("Hatpin")
    run.advance(1)
    assert run.view()["start"] is None
    with pytest.raises(IllegalAction, match="before the first tick"):
        run.act({"type": "begin", "relic": "hatpin"})
