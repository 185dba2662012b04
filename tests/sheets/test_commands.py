"""`--dials`, `dials --out` and `--table`."""

import csv
import io
import subprocess
import sys
from pathlib import Path

import pytest
from openpyxl import load_workbook

from tickwright import lab
from tickwright.core.sheets import writing
from tickwright.core.sheets.writing import Table, as_csv, as_xlsx

SEED = 2**63 - 3
FEW = "--seeds 0:8 --workers 1"


def csv_rows(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def worksheets(data):
    return {sheet.title: list(map(list, sheet.values)) for sheet in load_workbook(io.BytesIO(data))}


@pytest.mark.parametrize("file", ["d.toml", "d.csv", "D.XLSX"])
def test_dials_go_out_and_come_back(cli, file):
    flags = "--preset storm --set roof.wet=0.125"
    assert cli(f"dials drip {flags} --out {file}").out == f"Saved 4 dials in {file}\n"
    assert cli(f"dials drip --dials {file} --json").json() == cli(f"dials drip {flags} --json").json()
    assert "would overwrite" in cli(f"dials drip --dials {file} --out {file}").err


@pytest.mark.parametrize("line", ["dials drip --out d.ods", "sweep drip --table d.ods"])
def test_a_format_that_cannot_be_written_is_refused(cli, line):
    outcome = cli(line)
    assert (outcome.code, outcome.out, Path("d.ods").exists()) == (2, "", False)
    assert ".csv or .xlsx" in outcome.err


def test_python_takes_a_sheet_too(darts, tmp_path):
    (sheet := tmp_path / "d.csv").write_text("Name;Value\naim;100 %\ndarts;3\n")
    assert lab.sweep("darts", "steady", "0:2", dials=sheet, workers=1)["hits"].to_list() == [3, 3]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "column"),
    [
        (f"sweep darts {FEW}", "state_hash"),
        (f"judge darts {FEW} --set prize=1", "formula"),
        (f"compare darts {FEW} --against aim=0.1", "delta"),
        (f"ablate darts {FEW}", "ablation"),
        (f"sensitivity darts {FEW} --dial aim", "cliff"),
        (f"ladder darts {FEW} --budget 0", "budget"),
        (f"tune darts {FEW} --trials 2 --held-out 50:58 --dial aim --out fit.csv", "share_of_seeds"),
    ],
)
def test_a_lab_command_writes_its_table_and_still_answers(cli, darts, line, column):
    without, outcome = cli(line), cli(f"{line} --table t.csv")
    assert outcome.code == without.code < 2
    assert outcome.out.splitlines()[0] == without.out.splitlines()[0]
    assert column in csv_rows(Path("t.csv").read_bytes())[0]
    cli(f"{line} --table t.xlsx")
    assert any(column in rows[0] for rows in worksheets(Path("t.xlsx").read_bytes()).values())


@pytest.mark.slow
def test_folders_and_people_have_tables_too(cli, darts):
    cli(f"sweep darts {FEW} --out a")
    cli(f"sweep darts {FEW} --out b --set prize=4")
    assert cli("compare a b --table t.csv").code == 0
    headings, points, *_ = csv_rows(Path("t.csv").read_bytes())
    assert points[headings.index("delta")] == points[headings.index("before")]
    for seed in range(3):
        cli(f"run darts --bot steady --seed {seed} --record runs/{seed}.json")
    assert cli("people darts runs --stand-ins --workers 1 --table t.xlsx").code == 0
    assert len(worksheets(Path("t.xlsx").read_bytes())["rows"]) > 3


def test_a_table_holds_the_figures_that_python_gives_with_whole_seeds(cli, darts):
    seeds = f"{SEED}:{SEED + 2}"
    cli(f"sweep darts --seeds {seeds} --workers 1 --table t.xlsx")
    frame = lab.sweep("darts", seeds=seeds, workers=1)
    headings, *rows = worksheets(Path("t.xlsx").read_bytes())["sweep"]
    assert headings == frame.columns
    assert rows == [[row, str(seed), *rest] for row, seed, *rest in frame.rows()]


def test_a_table_never_replaces_an_input(cli):
    Path("d.csv").write_text(text := "Name,Value\nworth,3\n")
    assert cli(f"sweep drip {FEW} --dials d.csv --table d.csv").code == 2
    assert Path("d.csv").read_text() == text


def test_text_stays_text_and_numbers_stay_numbers():
    table = Table(["=a", "b", "c", "d", "e", "f"], [["=1+1", -2, SEED, 0.125, "12e34", "#N/A\x07"]])
    assert csv_rows(as_csv(table)) == [
        ["'=a", "b", "c", "d", "e", "f"],
        ["'=1+1", "-2", f"'{SEED}", "0.1250", "'12e34", "#N/A\x07"],
    ]
    sheet = load_workbook(io.BytesIO(as_xlsx({"t": table}))).active
    assert [cell.value for cell in sheet[2]] == ["=1+1", -2, str(SEED), 0.125, "12e34", "#N/A\ufffd"]
    assert "".join(cell.data_type for row in sheet for cell in row) == "ssssss" + "snsnss"


def test_a_long_table_goes_on_in_more_worksheets(monkeypatch):
    monkeypatch.setattr(writing, "ROWS_A_WORKSHEET", 2)
    found = worksheets(as_xlsx({"t": Table(["n"], [[1], [2], [3], [4], [5]])}))
    assert list(found.values()) == [[["n"], [1], [2]], [["n"], [3], [4]], [["n"], [5]]]


def test_only_a_workbook_loads_openpyxl():
    code = "import sys, tickwright.cli.app, tickwright.core.dial_text; sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
