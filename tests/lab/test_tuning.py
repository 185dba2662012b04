"""Darts' targets plant an optimum: an aim of 0.8 and a prize of 5, with every other dial left alone."""

import tomllib

import pytest

from tickwright import lab
from tickwright.core.errors import BadInput
from tickwright.lab.execution import runner
from tickwright.lab.search.journal import Journal
from tickwright.lab.search.space import Axis

pytestmark = pytest.mark.usefixtures("darts")
HERE = {"workers": 1, "progress": False}
FREE = ["aim", "prize", "paint"]


@pytest.mark.slow
def test_the_tuner_finds_the_planted_optimum_and_leaves_the_idle_dial_alone(cli, tmp_path):
    found = cli("tune darts --dial aim --dial prize --dial paint --out fit.toml --workers 1 --json").json()
    assert [found[key]["met"] for key in ("before", "after", "held_out")] == [0, 2, 2]
    assert (found["after"]["seeds"], found["held_out"]["seeds"]) == ("0:400", "5000:5400")
    fitted = tomllib.loads((tmp_path / "fit.toml").read_text())
    assert fitted == {"aim": pytest.approx(0.8, abs=0.03), "prize": 5, "paint": 0.5}
    assert (
        cli("judge darts --dials fit.toml --workers 1 --json").json() == {"game": "darts"} | found["held_out"]
    )


@pytest.mark.slow
def test_the_tuner_stops_at_the_near_end_of_a_wide_target(targets):
    file = targets("mean(steady.hits)", bounds="min = 6")
    assert 0.6 < lab.tune("darts", "aim", seeds="0:400", targets=file, **HERE).dials["aim"] < 0.65


def test_targets_that_are_met_already_change_nothing():
    start = {"aim": 0.8, "prize": 5, "paint": 0.5}
    found = lab.tune("darts", FREE, dials=start, **HERE)
    assert (found.dials, found.trials.height) == (start, 1)


@pytest.mark.slow
def test_held_out_seeds_are_played_only_by_the_winner(monkeypatch):
    played, play = [], runner.play_batch
    monkeypatch.setattr(runner, "play_batch", lambda job: played.append(job) or play(job))
    found = lab.tune("darts", FREE, trials=8, **HERE)
    is_held_out = [job.seeds.start >= 5000 for job in played]
    assert is_held_out == sorted(is_held_out)
    assert {job.dials["aim"] for job in played if job.seeds.start >= 5000} == {found.dials["aim"]}


@pytest.mark.slow
def test_a_resumed_search_is_the_same_search_with_no_trial_repeated(cli, monkeypatch, tmp_path):
    line = "tune darts --dial aim --dial prize --dial paint --out fit.toml --workers 1 --json --trials"
    first, more = cli(f"{line} 10").json(), cli(f"{line} 20").json()
    assert (first["resumed"], more["resumed"], more["trials"][:10]) == (0, 10, first["trials"])
    assert len({str(trial["dials"]) for trial in more["trials"]}) == 20
    assert cli(f"{line} 10 --set darts=11").json()["resumed"] == 0
    monkeypatch.setenv("TICKWRIGHT_HOME", str(tmp_path / "fresh"))
    assert cli(f"{line} 20").json() == more | {"resumed": 0}


@pytest.mark.slow
def test_a_narrowed_dial_stays_in_its_range_and_the_miss_is_reported():
    found = lab.tune("darts", ["aim=0.4:0.6", "prize"], trials=20, **HERE)
    assert found.trials["aim"].is_between(0.4, 0.6).all()
    assert (found.dials, found.held_out["ok"].to_list()) == ({"aim": 0.6, "prize": 5}, [False, True])


@pytest.mark.slow
def test_exploit_search_finds_the_bots_best_setting():
    found = lab.exploit("darts", "steady:force=2", trials=12, metric="hits", **HERE)
    assert (found.bot, found.dials) == ("steady", {"force": 7})
    assert found.held_out["delta"].item() == pytest.approx(5 * 5 / 7, abs=0.25)


@pytest.mark.slow
def test_exploit_search_turns_the_dials_of_a_bot_in_a_file(tmp_path):
    (tmp_path / "mine.py").write_text(
        "from tickwright import dial\n"
        "def bot(view, actions, force=dial(1, 1, 9, unit='force', why='How hard.')):\n"
        "    return f'throw {force}'\n"
    )
    found = lab.exploit("darts", f"{tmp_path}/mine.py:bot", trials=12, **HERE)
    assert found.bot == f"{tmp_path}/mine.py:bot:force=7"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"vary": "aym"}, 'Did you mean "aim"'),
        ({"vary": "aim=0.9:0.1"}, "LOW below HIGH"),
        ({"vary": "aim=0.6:0.9"}, "leaves out the value to start from"),
        ({"seeds": "4000:5001"}, "overlap the held-out ones"),
        ({"trials": 0}, "trials: give a whole number"),
        ({"out": "."}, "cannot be written as a file"),
    ],
)
def test_a_bad_search_is_refused_before_any_game(monkeypatch, arguments, message):
    monkeypatch.delattr(runner, "play_batch")
    with pytest.raises(BadInput, match=message):
        lab.tune("darts", **arguments, **HERE)


def test_a_bot_without_dials_cannot_be_exploited():
    with pytest.raises(BadInput, match="has no dials to turn"):
        lab.exploit("darts", "clumsy", **HERE)


def test_a_journal_of_format_1_is_read_and_a_damaged_one_is_named():
    path = Journal("a question", {}, afresh=False).path
    path.parent.mkdir()
    path.write_text(
        '{"format":1,"trials":[{"values":{"aim":0.5,"bonus":true},"figures":[5.0,null],"errors":[0.1,0.0],'
        '"share":0.125,"detail":{"met":0}}]}'
    )
    (trial,) = Journal("a question", {}, afresh=False).trials
    assert (trial.values, trial.figures, trial.share) == ({"aim": 0.5, "bonus": True}, [5, None], 0.125)
    path.write_text('{"format":1,"tri')
    with pytest.raises(BadInput, match="Move it away to start this search afresh"):
        Journal("a question", {}, afresh=False)


def test_a_dial_that_is_turned_to_nothing_is_exactly_zero():
    axis = Axis("bolt", 0.08, 0.0, 2.0)
    assert [axis.value(axis.place(0.0) + nudge) for nudge in (-1e-15, 0, 1e-15)] == [0, 0, 0]
