import json

import tickwright
from tickwright.arcade.runs.starting import create_bot_run, create_run
from tickwright.arcade.store.run_store import Store


def test_games_lists_bots_and_presets(cli):
    warren = next(game for game in cli("games --json").json() if game["id"] == "warren")
    assert warren["title"] == "The Last Warren"
    assert set(warren["bots"]) >= {"stay", "attack", "random", "hybrid", "expert"}
    assert "classic" in warren["presets"]


def test_dials_lists_each_with_its_range_and_reason(cli):
    dials = {dial["name"]: dial for dial in cli("dials warren --json").json()}
    assert set(dials) >= {"siege.enabled", "troop.can_attack", "troop.move_points"}
    for dial in dials.values():
        assert dial["min"] <= dial["value"] <= dial["max"]
        assert {"unit", "why"} <= set(dial)
    assert len(cli("dials warren").out.splitlines()) == len(dials) + 1


def test_set_goes_over_the_file_which_goes_over_the_preset(cli, tmp_path):
    (tmp_path / "mine.toml").write_text("roof.wet = 0.2\nworth = 4\n")
    listed = cli("dials drip --set worth=5 --set worth=6 --dials mine.toml --preset storm --json").json()
    values = {dial["name"]: dial["value"] for dial in listed}
    assert values == {"roof.every": 50, "roof.wet": 0.2, "judge": False, "worth": 6}


def test_run_gives_the_same_result_recorded_or_not(cli, replays):
    assert cli("run warren --bot hybrid --seed 9223372036854775807 --json").json() == replays
    assert (replays["game"], replays["seed"], replays["bot"]) == ("warren", 2**63 - 1, "hybrid")
    assert {"nights", "ticks"} <= set(replays["metrics"])


def test_run_records_its_setup_and_dials(cli, tmp_path):
    (tmp_path / "late.toml").write_text("night = 4\n")
    cli("run warren --bot stay --setup late.toml --set siege.enabled=false --record run.json")
    recorded = json.loads((tmp_path / "run.json").read_text())
    assert (recorded["setup"]["night"], recorded["dials"]["siege.enabled"]) == (4, False)


def test_a_bot_from_a_file_plays_as_the_python_api_does(cli, tmp_path):
    (tmp_path / "first.py").write_text("def bot(view, actions):\n    print('hm')\n    return actions[0]\n")
    run = tickwright.start("warren", seed=7)
    while not run.over:
        run.act(run.actions()[0])
    assert cli("run warren --bot first.py:bot --seed 7 --json").json()["state_hash"] == run.state_hash


def test_an_all_seeing_bot_is_labelled_everywhere(cli):
    sweep = "sweep drip --bot seer tidy --seeds 0:2 --workers 1"
    for line in ("games", "run drip --bot seer", sweep):
        assert "seer (all-seeing)" in (out := cli(line).out)
        assert "tidy (all-seeing)" not in out
    assert cli("run drip --bot seer --json").json()["all_seeing"] is True
    assert cli(f"{sweep} --json").json()["all_seeing"] == ["seer"]


def test_verify_reaches_the_runs_hash(cli, replays):
    [report] = cli("verify good.json --json").json()
    assert (report["file"], report["ok"]) == ("good.json", True)
    assert (report["metrics"], report["state_hash"]) == (replays["metrics"], replays["state_hash"])


def test_verify_exits_1_on_a_false_claim(cli, replays):
    outcome = cli("verify edited.json good.json")
    assert outcome.code == 1
    assert 'edited.json: FAILED: it claims metric "nights"' in outcome.out
    assert "good.json: ok" in outcome.out


def test_an_unreadable_file_hides_no_other_result(cli, replays, tmp_path):
    (tmp_path / "cut.json").write_text((tmp_path / "good.json").read_text()[:500])
    outcome = cli("verify cut.json edited.json good.json --json")
    assert [report["status"] for report in outcome.json(code=2)] == ["unreadable", "mismatch", "ok"]
    assert outcome.err.startswith("tickwright: cut.json: is cut short")


def test_verify_stored_checks_every_run_that_has_begun(cli):
    assert cli("verify --stored --json").json() == []
    store, rules = Store.open(), tickwright.start("warren").rules
    create_run(store, rules, preset=None, seed=1, setup={}, ranked=False)
    played = create_bot_run(store, rules, "stay", preset=None, seed=1, setup={})
    store.close()
    [report] = cli("verify --stored --json").json()
    assert (report["file"], report["ok"]) == (f"run {played}", True)


def test_timeline_lists_events_in_order(cli, replays):
    events = cli("timeline good.json --json").json()
    times = [event["t"] for event in events]
    assert times == sorted(times)
    assert times[-1] == replays["metrics"]["ticks"]
    assert [line.split()[1] for line in cli("timeline good.json").out.splitlines()] == [
        e["type"] for e in events
    ]


def test_timeline_of_a_false_replay_exits_1_after_its_events(cli, replays):
    assert cli("timeline edited.json --json").json(code=1) == cli("timeline good.json --json").json()
