"""Tables as CSV and XLSX, spelled so that a spreadsheet changes nothing in them."""

import csv
import io
import json
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import PurePath
from typing import Any

from tickwright.core.errors import BadInput

# Where a cell could start, even in a spreadsheet that splits at semicolons or tabs and so ignores the quotes.
FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[^\S\t\r\n]*+"*+[=+\-@\uff1d\uff0b\uff0d\uff20])""")
# A spreadsheet would round a seed, or read an id as a power of ten.
FALSE_NUMBER = re.compile(r"\d{16,}|\d+[eE]\d+")
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
BYTE_ORDER_MARK = "\ufeff".encode()
"""It tells Excel that a CSV file is UTF-8."""
LEAST_ROUNDED = 10**15
ROWS_A_WORKSHEET = 2**20 - 1
LONGEST_CELL = 32_767
WIDEST_COLUMN = 70


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    rows: Iterable[Sequence[object]]


def suffix_among(path: PurePath, *suffixes: str) -> str:
    if path.suffix.lower() not in suffixes:
        raise BadInput(f"{path}: end the name in {', '.join(suffixes[:-1])} or {suffixes[-1]}.")
    return path.suffix.lower()


def as_csv(table: Table) -> bytes:
    return BYTE_ORDER_MARK + csv_lines(chain([table.headings], table.rows))


def csv_lines(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_csv_cell, row) for row in rows)
    return text.getvalue().encode()


def as_xlsx(tables: Mapping[str, Table]) -> bytes:
    """A worksheet for each table, and more for one that is too long for a worksheet."""
    from openpyxl import Workbook

    book, file = Workbook(write_only=True), io.BytesIO()
    for name, table in tables.items():
        rows = iter(table.rows)
        _add_worksheet(book, name, table.headings, islice(rows, ROWS_A_WORKSHEET))
        for first in rows:
            _add_worksheet(book, name, table.headings, islice(chain([first], rows), ROWS_A_WORKSHEET))
    book.save(file)
    return file.getvalue()


def _add_worksheet(book: Any, name: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:  # noqa: ANN401
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    def cell(given: object) -> Any:  # noqa: ANN401
        value = _simple(given)
        if value is None or isinstance(value, bool):
            return value
        if isinstance(value, str) and len(value) > LONGEST_CELL:
            value = "(Too long for a cell. A CSV file holds it.)"
        # Left to itself, openpyxl takes "=" for a formula, and writes only 16 of a number's 17 digits.
        made = WriteOnlyCell(sheet, NOT_IN_XML.sub("\ufffd", str(value)))
        made.data_type = "s" if isinstance(value, str) else "n"
        return made

    sheet, rows = book.create_sheet(name), iter(rows)
    sample = list(islice(rows, 1000))
    for column, values in enumerate(zip(headings, *sample, strict=True), 1):
        width = min(max(len(str(value)) for value in values) + 2, WIDEST_COLUMN)
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = "A2"
    top = list(map(cell, headings))
    for each in top:
        each.font = Font(name="Calibri", size=11, bold=True)
    sheet.append(top)
    for row in chain(sample, rows):
        sheet.append(list(map(cell, row)))


def _csv_cell(given: object) -> object:
    value = _simple(given)
    if isinstance(value, str):
        return f"'{value}" if FALSE_NUMBER.fullmatch(value) else FORMULA.sub(r"\1'", value)
    if isinstance(value, float):
        # Where the point parts thousands, a spreadsheet reads 0.125 as 125. It leaves 0.1250 alone.
        return re.sub(r"(\.\d{3})(?!\d)", r"\g<1>0", repr(value))
    return value


def _simple(value: object) -> str | int | float | None:
    """What a spreadsheet cannot hold as a number becomes text."""
    if isinstance(value, int):
        return value if abs(value) < LEAST_ROUNDED else str(value)
    if isinstance(value, float):
        return value if math.isfinite(value) else None if math.isnan(value) else str(value)
    if isinstance(value, list) and all(isinstance(each, str) for each in value):
        return ", ".join(value)
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False, default=str)
    return None if value is None else str(value)
