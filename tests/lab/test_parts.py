from dataclasses import replace

import polars as pl
import pytest
from tickwright.lab.sweep import run_sweep

from tickwright.core.errors import BadInput
from tickwright.core.rules import Rules
from tickwright.lab.parts import parts_in
from tickwright.lab.plan import Plan
from tickwright.lab.workers import InProcess


@pytest.fixture
def plan(drip):
    return Plan.of(Rules.choose(drip, None, {}), {}, ["tidy"], range(2**63 - 10, 2**63))


def write(folder, plan, rows_a_part=4):
    with parts_in(folder, plan, rows_a_part) as keep:
        return run_sweep(plan, InProcess(), 1, keep=keep)


def test_the_parts_read_as_one_table_with_a_row_a_run(plan, tmp_path):
    findings = write(tmp_path / "new [1]", plan)
    table = pl.read_parquet(tmp_path / "new [1]", glob=False)
    assert len(list((tmp_path / "new [1]").glob("*.parquet"))) == 3
    assert table.columns == ["seed", "bot", "kept", "share", "state_hash"]
    assert table["seed"].to_list() == list(plan.seeds)
    assert table["kept"].mean() == pytest.approx(findings.bots["tidy"]["kept"].mean)


def test_the_same_sweep_again_replaces_its_rows(plan, tmp_path):
    write(tmp_path, plan)
    first = pl.read_parquet(tmp_path)
    write(tmp_path, plan, rows_a_part=100)
    assert pl.read_parquet(tmp_path).equals(first)


@pytest.mark.parametrize("change", ["seeds", "bots", "setup", "dials"])
def test_another_sweep_is_refused_and_the_rows_are_kept(plan, tmp_path, change):
    others = {
        "seeds": range(3),
        "bots": ("seer",),
        "setup": {"bucket": 1},
        "dials": plan.dials | {"worth": 3},
    }
    write(tmp_path, plan)
    with pytest.raises(BadInput, match="not of this sweep"):
        write(tmp_path, replace(plan, **{change: others[change]}))
    assert pl.read_parquet(tmp_path).height == 10


def test_somebody_elses_files_are_never_replaced(plan, tmp_path):
    (tmp_path / "part-000000.parquet").write_text("precious")
    with pytest.raises(BadInput, match="not of this sweep"):
        write(tmp_path, plan)
    assert (tmp_path / "part-000000.parquet").read_text() == "precious"


def test_two_sweeps_cannot_write_to_one_folder_at_once(plan, tmp_path):
    with parts_in(tmp_path, plan), pytest.raises(BadInput, match="writing there now"):
        write(tmp_path, plan)


def test_a_file_is_not_a_folder(plan, tmp_path):
    (tmp_path / "rows").touch()
    with pytest.raises(BadInput, match="cannot be used as a folder"):
        write(tmp_path / "rows", plan)
