"""The examples in Lua and in Godot 3, run by those engines. `python -m scripts.engines` installs them."""

import shutil

import pytest

from tests.lab.simulations.test_examples import EXAMPLES, covers
from tickwright import BadInput, lab

pytestmark = pytest.mark.slow


def test_lua_gives_the_answer_that_can_be_worked_out(cli):
    duel = EXAMPLES / "duel/duel.toml"
    effect = lab.compare(duel, {"hero.health": 4}, workers=1).row(0, named=True)
    # At three hits to a miss, each wound is worth three goblins.
    assert covers(effect, 3)
    assert effect["pairing_gain"] > 3
    assert lab.judge(duel, range(1000), workers=1)["ok"].all()


def test_godot_follows_its_seed_and_dials_and_its_faults_are_reported(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    folder = shutil.copytree(EXAMPLES / "crossing", tmp_path / "crossing")
    file = folder / "crossing.toml"
    rows = lab.sweep(
        file, seeds=range(5), grid={"road.lanes": [2, 12]}, dials={"road.traffic": 0.4}, workers=1
    )
    short, long = rows["lanes"][:5], rows["lanes"][5:]
    assert short.to_list() == long.clip(upper_bound=2).to_list()
    assert long.n_unique() > 1
    assert set(rows["outcome"]) == {"crossed", "run over"}
    script = folder / "crossing.gd"
    script.write_text(script.read_text().replace('request["seed"]', 'request["sead"]'))
    with pytest.raises(BadInput, match=r"exited with code 1.*'sead'"):
        lab.sweep(file, seeds=range(1), workers=1)
