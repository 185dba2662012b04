"""An arcade's runs, pulled for the lab. Scripted players stand in for people."""

from contextlib import closing
from pathlib import Path

import polars as pl
import pytest

from tests.arcade.playing import actions_of, bot_run
from tests.arcade.playtesting import Playtest
from tickwright.arcade.runs.starting import import_replay
from tickwright.arcade.store.run_store import Store


@pytest.fixture
def store():
    with closing(Store.open()) as store:
        yield store


@pytest.mark.slow
def test_peoples_runs_become_rows_and_one_taken_over_never_does(store, monkeypatch, cli):
    playtest = Playtest(store, monkeypatch)
    ann, bo = playtest.person(), playtest.person()
    played = [
        each.play(actions_of(bot_run(seed, "stay")), seed=seed) for seed, each in enumerate([ann, ann, bo])
    ]
    bo.play(seed=7)
    import_replay(store, bot_run(8, "stay").replay())
    with bo:
        taken = bo.tell(f"runs/{played[0]}/takeover", frame=2)["id"]
    bo.play(actions_of(bot_run(0, "stay"))[2:], taken)

    told = cli("pull --game warren --out in").out
    assert "Runs: 4. Players: 2." in told
    assert "Left out: 2" in told
    assert not any(ann.player in str(path) for path in Path("in").rglob("*"))
    assert "new or empty" in cli("pull --game warren --out in").err

    assert cli(f"pull {taken} --out in/taken.json").code == 0
    found = cli("people warren in --out rows --minutes 0 --workers 1 --json").json()
    assert (found["runs"], found["players"]) == (3, 2)
    assert {each["reason"]: each["count"] for each in found["left_out"]} == {"taken_over": 1, "unfinished": 1}
    sources = pl.read_parquet("rows")["source"].drop_nulls()
    assert {Path(source).stem for source in sources} == set(played)
