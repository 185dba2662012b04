"""With bots standing in for people: a planted habit shows, and none shows where none was planted."""

from pathlib import Path

import numpy as np
import polars as pl
import pytest

from tests.people.stand_ins import save_crowd, stand_in
from tickwright import lab
from tickwright.lab.human_runs.clusters import Clusters
from tickwright.lab.human_runs.folders import Side, fields_of, frame_of
from tickwright.lab.human_runs.gaps import questions
from tickwright.lab.human_runs.runs import Played
from tickwright.lab.reporting.attached_replays import attached_replay

pytestmark = pytest.mark.slow
PEOPLE = "people trail in --stand-ins --workers 1"


def sure(found, *kinds):
    return {
        (each["kind"], each["name"]): each["verdict"]
        for each in found["differences"]
        if each["verdict"] in ("more", "less") and (not kinds or each["kind"] in kinds)
    }


def test_stand_ins_who_ford_are_found_to_drown_at_the_deep_river(cli):
    save_crowd("in", "walker:haste=0.9")
    found = cli(f"{PEOPLE} --minutes 0 --out rows --page page.html --json").json()
    assert sure(found, "stage", "pick") == {("stage", "miles 2"): "more"}
    assert sure(found)["ending", "drowned"] == sure(found)["move", "ford"] == "more"
    stage = next(each for each in found["differences"] if each["name"] == "miles 2")
    assert stage["ending"] == "drowned"
    assert lab.replay("rows", stage["row"]).metrics["miles"] == 2
    page = Path("page.html").read_text()
    assert "standing in for people" in page
    assert "<b>2 miles</b>" not in page
    assert "&lt;b&gt;2 miles" in page
    assert attached_replay(Path("page.html"), 1).result.metrics["miles"] == 2
    assert "miles 2" in next(
        line for line in cli(f"{PEOPLE} --minutes 0").out.splitlines() if "more     drowned" in line
    )


def test_stand_ins_who_grab_the_idol_are_found_to_overrate_it(cli):
    save_crowd("in", "walker:greed=1")
    found = cli(f"{PEOPLE} --seeds 0:400 --json").json()
    assert sure(found)["pick", "idol"] == "more"
    assert [each["name"] for each in found["picks"] if each["verdict"] == "overrated"] == ["idol"]
    assert sure(found, "move") == {}


def test_stand_ins_with_no_habit_are_found_to_have_none(cli):
    save_crowd("in", "walker")
    found = cli(f"{PEOPLE} --seeds 0:400 --json").json()
    assert any(each["delta"] for each in found["differences"])
    assert sure(found) == {}
    # The idol is as bad as ever, but they do not favour it.
    assert next(each for each in found["picks"] if each["name"] == "idol")["worth_high"] < 0
    assert [each for each in found["picks"] if each["verdict"]] == []


def test_a_habit_is_seen_in_at_most_one_of_twenty_crowds_that_have_none(trail):
    metrics, crowds, false_alarms = list(trail.manifest.metrics), 100, 0
    for crowd in range(crowds):
        # Some play far more than others, and a third of the runs are on five daily seeds.
        starts = [(str(int(at**0.8)), 100 * crowd + (at if at % 3 else at % 15)) for at in range(60)]
        people, bots = (
            Side(
                frame_of(
                    [
                        {"row": at, "player": player, "seed": seed}
                        | fields_of(Played.of(stand_in(seed, dice=2 * at + side)))
                        for at, (player, seed) in enumerate(starts)
                    ],
                    metrics,
                )
            )
            for side in (0, 1)
        )
        asked = questions(people, bots, metrics, trail.manifest)
        false_alarms += any(each.gap(people, 0.05 / len(asked)).is_sure for each in asked)
    assert false_alarms <= crowds / 20


@pytest.mark.parametrize("shared", ["player", "seed"])
def test_intervals_hold_when_runs_share_a_player_or_a_seed(shared):
    dice, groups = np.random.default_rng(0), np.repeat(np.arange(12), [5] * 6 + [20] * 5 + [60])
    alone = pl.DataFrame({"player": np.arange(len(groups)), "seed": np.arange(len(groups))})
    samples = [dice.normal(size=12)[groups] + dice.normal(size=len(groups)) for _ in range(400)]
    aware, unaware = (
        np.mean([clusters.mean(values).ranged(0.05).sign != 0 for values in samples])
        for clusters in (Clusters(alone.with_columns(pl.Series(shared, groups))), Clusters(alone))
    )
    assert aware < 0.07
    assert unaware > 0.4


def test_one_busy_player_weighs_no_more_than_another():
    rows = pl.DataFrame({"player": ["busy"] * 8 + ["rare", None], "seed": range(10)})
    assert Clusters(rows).mean(np.array([9.0] * 8 + [3, 0])).value == pytest.approx(4)


def test_compare_takes_two_folders_of_people_or_one_and_a_sweep(cli):
    for name, flood in {"dry": 0.0, "wet": 1.0}.items():
        save_crowd(f"{name}-in", "walker:haste=1", players=30, dials={"flood": flood})
        cli(f"people trail {name}-in --stand-ins --out {name} --workers 1 --minutes 0")
    found = cli("compare dry wet --json").json()
    assert found["stand-ins"]["miles"]["high"] < 0
    assert found["walker"]["miles"]["verdict"] == "unclear"
    assert "standing in for people" in cli("compare dry wet").out
    cli("sweep trail --seeds 0:200 --out swept --workers 1")
    assert cli("compare swept wet --json").json()["walker vs stand-ins"]["fords"]["low"] > 1


def test_the_report_and_python_show_them_too(cli):
    save_crowd("in", "walker:haste=0.9", players=30)
    found = lab.people("trail", "in", stand_ins=True, out="rows", minutes=0, workers=1)
    assert found.differences.filter(name="drowned")["verdict"].item() == "more"
    assert found.rows.equals(pl.read_parquet("rows"))
    assert cli("report trail --people rows --out page.html --seeds 0:20 --budget 0 --workers 1").code == 0
    page = Path("page.html").read_text()
    assert "Stand-ins beside a bot" in page
    assert "Picks against their worth" in page
