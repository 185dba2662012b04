"""A game that began under revision 1 goes on under it."""

import pytest

from tests.guild.golden_runs import FOLDER
from tickwright.core.bots.playing import play
from tickwright.core.errors import IllegalAction
from tickwright.core.replay import Replay
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.games.guild.game import GAME
from tickwright.games.guild.state import LATER_FIELDS


def old_run(ticks):
    replay = Replay.read(FOLDER / "first_steward.json")
    return play(Run(Rules.recorded(GAME, 1, replay.dials), 1, {}, "steward"), tick_limit=ticks)


def test_it_meets_nothing_newer_and_its_cards_name_no_newer_change():
    run = old_run(3000)
    delve, view = run.state.delve, run.view()
    assert delve.depth > 5
    assert not any(hero.story or any(item.thing for item in hero.gear.values()) for hero in delve.heroes)
    assert (view["relics"]["builds"], view["manual"]["unlocks"], run.metrics["misses"]) == ([], [], 0)
    cards = [line for boon in view["fortunes"]["boons"] for line in boon["changes"]]
    assert cards
    assert not [line for line in cards if " 0%" in line or line.endswith("× 1.")]
    with pytest.raises(IllegalAction, match="before there were detours"):
        run.act({"type": "detour"})


def test_its_snapshot_loads_without_the_newer_fields():
    run = old_run(1500)
    twin = run.state.copy()
    twin.load({name: value for name, value in run.state.save().items() if name not in LATER_FIELDS})
    for state in (twin, run.state):
        state.advance(2500)
    hashed = GAME.manifest.hashed[1]
    assert [twin.save()[name] for name in hashed] == [run.state.save()[name] for name in hashed]
