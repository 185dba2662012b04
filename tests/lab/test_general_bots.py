"""`random` and `rollout`, which any game gets."""

import pytest

from tickwright import lab

HERE = {"workers": 1, "progress": False}


@pytest.mark.parametrize("game", ["darts", "drip", pytest.param("warren", marks=pytest.mark.slow)])
@pytest.mark.parametrize("bot", ["random", "rollout:budget=4,depth=2"])
def test_a_general_bot_plays_the_same_run_twice_and_it_verifies(cli, darts, game, bot):
    line = f"run {game} --bot {bot} --seed 5 --json"
    played = cli(f"{line} --record run.json").json()
    assert cli(line).json() == played
    assert cli("verify run.json --json").json()[0]["state_hash"] == played["state_hash"]
    assert played["all_seeing"] == bot.startswith("rollout")


def test_rollout_does_not_peek_at_the_dice(darts):
    # With the true dice it would throw only darts that hit, and pose otherwise.
    rows = lab.sweep("darts", "rollout:budget=22,depth=1", "0:300", dials={"darts": 1}, **HERE)
    assert rows.filter(drops=0, hit_limit=0)["hits"].mean() < 0.6


@pytest.mark.slow
def test_rollout_beats_random_in_a_game_with_a_clock(drip):
    rows = lab.sweep("drip", ["random:pause=900", "rollout:pause=900,depth=1"], "0:20", **HERE)
    kept = dict(rows.select("bot", "share").group_by("bot").mean().rows())
    assert kept["rollout:pause=900,depth=1"] > kept["random:pause=900"]


def test_waiting_is_one_of_the_choices_in_a_game_with_a_clock(cli):
    use = cli("sweep drip --bot tidy --seeds 0:5 --actions --workers 1 --json").json()["cells"][0]["actions"]
    assert (use["choices_a_turn"], use["kinds_a_turn"], use["never_taken"]) == (3, 3, ["say"])


def test_a_repeat_changes_the_bots_dice_and_not_the_seeds(darts):
    rows = lab.sweep("darts", "random", "3:4", repeats=20, **HERE)
    assert (rows["draught"].n_unique(), rows["state_hash"].n_unique() > 10) == (1, True)
    assert rows["state_hash"].first() == lab.sweep("darts", "random", "3:4", **HERE).item(0, "state_hash")
