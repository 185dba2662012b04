import sys
from hashlib import sha256

import polars as pl
import pytest


@pytest.mark.slow
def test_every_seed_plays_its_own_run_on_any_number_of_workers(cli, tmp_path):
    (tmp_path / "late.toml").write_text("night = 2\n")
    flags = "warren --bot hybrid --set siege.enabled=false --setup late.toml --json"
    results = []
    for workers in (1, 2):
        results.append(cli(f"sweep {flags} --seeds 100:300 --workers {workers} --out {workers}").json())
        table = pl.read_parquet(tmp_path / str(workers))
        # A state hash covers the seed, so only the metrics show that the games themselves differ.
        assert table.drop("row", "seed", "state_hash").n_unique() >= 190
        assert results[-1]["digest"] == sha256("".join(table["state_hash"]).encode()).hexdigest()[:32]
        for row in table.gather_every(67).iter_rows(named=True):
            run = cli(f"run {flags} --seed {row['seed']} --record run.json").json()
            assert (
                row.items() >= (run["metrics"] | {"bot": "hybrid", "state_hash": run["state_hash"]}).items()
            )
    assert (results[0]["digest"], results[0]["bots"]) == (results[1]["digest"], results[1]["bots"])


@pytest.mark.parametrize(
    "bots", ["warren --bot stay --bot attack", "warren --bot stay attack", "--bot stay --bot attack warren"]
)
def test_a_sweep_reports_each_bot(cli, bots):
    result = cli(f"sweep {bots} --seeds 0:20 --workers 1 --json").json()
    assert (result["games"], list(result["bots"])) == (40, ["stay", "attack"])
    ticks = [metrics["ticks"] for metrics in result["bots"].values()]
    assert all(each["low"] < each["mean"] < each["high"] for each in ticks)
    assert result["games_per_second"] * result["seconds"] == pytest.approx(40)
    assert result["ticks_per_second"] * result["seconds"] == pytest.approx(sum(20 * t["mean"] for t in ticks))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("print('hm'); return 1 / 0", "seed 3: raised ZeroDivisionError"),
        ("os._exit(9)", "a worker process died"),
    ],
)
def test_a_bot_that_fails_in_a_worker_ends_the_sweep_with_a_message(cli, tmp_path, body, message):
    (tmp_path / "faulty.py").write_text(f"import os\ndef bot(view, actions):\n    {body}\n")
    outcome = cli("sweep knight --bot faulty.py:bot --seeds 3:9 --workers 2 --json")
    assert (outcome.code, outcome.out) == (2, "")
    assert message in outcome.err
    assert "Traceback" not in outcome.err


@pytest.mark.parametrize("library", ["scipy", "polars"])
def test_a_missing_extra_gives_the_command_that_installs_it(cli, monkeypatch, library):
    monkeypatch.setitem(sys.modules, library, None)
    outcome = cli("sweep drip --bot tidy --out rows")
    assert outcome.code == 2
    assert f'needs {library}, from the "lab" extra' in outcome.err
    assert 'pip install ".[lab]"' in outcome.err
