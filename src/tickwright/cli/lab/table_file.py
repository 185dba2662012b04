"""`--table`: what a study's Python function returns, written as CSV or XLSX."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

from tickwright.core.errors import BadInput
from tickwright.core.sheets.writing import Table, as_csv, as_xlsx, suffix_among
from tickwright.core.system import extras
from tickwright.core.system.outputs import Output
from tickwright.lab.api.context import Context
from tickwright.lab.api.study import Study
from tickwright.lab.execution.subjects import has_unseen_inputs


def run_into_table(study: Study[Any, Any], lab: Context, path: Path, output: Output) -> object:
    """Gives what `run` found, for the command to print."""
    suffix = suffix_among(path, ".csv", ".xlsx")
    extras.require("polars")
    if study.output_file is not None and Path(study.output_file).resolve() == path.resolve():
        raise BadInput(f"{path}: is both --out and --table. Name two files.")
    output.check()
    run, found = study.run, []

    def noting(*args: Any, **kwargs: Any) -> object:  # noqa: ANN401
        found.append(run(*args, **kwargs))
        return found[-1]

    # `result` calls `run`, and the games must not be played twice.
    study.run = noting  # type: ignore[method-assign]
    frames = _frames_in(study.result(lab), type(study).__name__.lower())
    is_blind = study.names_a_game and has_unseen_inputs(lab.game)
    output.write(_file_of(frames, suffix), may_be_unseen_input=is_blind)
    return found[0]


def _frames_in(result: Any, name: str) -> dict[str, Any]:  # noqa: ANN401
    """A data frame, or the fields of a dataclass. Those that are not frames are summed up in one more."""
    import polars as pl

    if not is_dataclass(result):
        return {name: result}
    parts = {field.name: getattr(result, field.name) for field in fields(result)}
    frames = {key: part for key, part in parts.items() if isinstance(part, pl.DataFrame)}
    summary: dict[str, object] = {}
    for key, part in parts.items():
        if key not in frames and part is not None:
            summary |= part if isinstance(part, Mapping) else {key: part}
    return ({"summary": pl.DataFrame([summary])} if summary else {}) | frames


def _file_of(frames: dict[str, Any], suffix: str) -> bytes:
    if suffix == ".xlsx":
        return as_xlsx({name: Table(each.columns, each.iter_rows()) for name, each in frames.items()})
    if len(frames) == 1:
        (frame,) = frames.values()
        return as_csv(Table(frame.columns, frame.iter_rows()))
    # A CSV file holds one table, so several are stacked.
    columns = list(dict.fromkeys(column for each in frames.values() for column in each.columns))
    rows = (
        [name, *map(row.get, columns)] for name, each in frames.items() for row in each.iter_rows(named=True)
    )
    return as_csv(Table(["table", *columns], rows))
