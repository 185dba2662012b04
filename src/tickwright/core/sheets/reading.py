"""The cells under some headings, wherever those stand in a CSV file or a workbook."""

import csv
import io
import json
import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any
from zipfile import ZipFile

from tickwright.core.errors import BadInput, printable
from tickwright.core.sheets.kinds import OLD_EXCEL, ZIP

MAX_UNPACKED_BYTES = 32 * 2**20
MAX_ROWS = 20_000
MAX_COLUMNS = 256
ROWS_ABOVE_HEADINGS = 100
SEPARATORS = ",;\t|"
HEADING_OF_WORDS = re.compile("|(note|comment|description|reason|remark|unit)s?|why")
PROSE = re.compile(r"[^\W\d] +[^\W\d]")
SAVE_AS = "Save it as .xlsx or .csv, with no password."


@dataclass(frozen=True)
class Cell:
    place: str
    """As the spreadsheet names it: `B7`, or `Hunters!B7`."""
    value: str | bool | int | float = ""
    """A number that is shown as a percentage is that text."""
    problem: str | None = None
    """Why it has no value."""


@dataclass(frozen=True)
class Columns:
    rows: list[list[Cell]]
    separator: str | None = None


def read_columns(data: bytes, headings: Sequence[str]) -> Columns:
    """A file is known by what it holds, since its name may be wrong."""
    if data.startswith(OLD_EXCEL):
        raise BadInput(f"is an old .xls workbook, or has a password. {SAVE_AS}")
    found = _from_workbook(data, headings) if data.startswith(ZIP) else _from_text(data, headings)
    if found is None:
        raise BadInput(
            f"has no row with the headings {' and '.join(headings)}. Put one above the columns to read."
        )
    return found


def tidy(text: str) -> str:
    """Without what does not show: spaces around it, invisible marks, and the ' that keeps a cell as text."""
    if not text.isascii():
        text = "".join(
            each for each in unicodedata.normalize("NFC", text) if unicodedata.category(each) != "Cf"
        )
    return text.strip().removeprefix("'")


def _from_text(data: bytes, headings: Sequence[str]) -> Columns | None:
    # What is read is ASCII as a rule, so notes may be in any code page. A0 is a no-break space in Windows'.
    try:
        text = data.decode(json.detect_encoding(data), "surrogateescape").replace("\udca0", " ")
    except UnicodeDecodeError:
        raise BadInput("is cut short, or is not text.") from None
    # Excel hides this line, so it has no row number.
    text = re.sub(r'(?i)\A"?sep=.[",;\t]*(\r\n?|\n)', "", text.rstrip("\x1a"))
    for separator in SEPARATORS:
        lines = io.StringIO(text, newline=None)
        if top := _headings_in(_records(lines, separator, 1, is_strict=False), headings, ""):
            (first, words, columns), rows = top, []
            numbered = enumerate(_records(lines, separator, first + 1), first + 1)
            records = list(_within_limit(each for each in numbered if any(each[1])))
            is_before_words = _is_for_words(columns[-1] + 1, words, [record for _, record in records])
            for number, record in records:
                is_split = separator == "," and (len(record) > len(words) or is_before_words)
                rows.append([_text_cell(record, column, number, is_split) for column in columns])
            return Columns(rows, separator)
    return None


def _is_for_words(column: int, headings: list[str], records: list[list[str]]) -> bool:
    """Digits in such a column are likelier to be the rest of a number that a comma has split."""
    if column >= len(headings) or HEADING_OF_WORDS.fullmatch(headings[column]):
        return True
    return any(PROSE.search(record[column]) for record in records if column < len(record))


def _records(
    lines: Iterable[str], separator: str, row: int, *, is_strict: bool = True
) -> Iterator[list[str]]:
    """A quote that is never closed would swallow the rows below it, which only a strict reader notices."""
    try:
        for record in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=is_strict):
            yield record
            row += 1
    except csv.Error as error:
        raise BadInput(f"row {row} is not valid CSV ({error}). Check its quotes.") from None


def _text_cell(record: list[str], column: int, row: int, is_split: bool) -> Cell:
    place, text = _place("", column, row), tidy(record[column]) if column < len(record) else ""
    both = ",".join([text, *record[column + 1 :][:1]])
    if is_split and both != text and re.fullmatch(r"[-+]?\d+,\d[\d.]* ?%?", both):
        return Cell(place, problem=f'a comma splits "{both}" into two cells. Put the number in quotes.')
    if re.search("[\udc80-\udcff]", text):
        return Cell(place, printable(text), "is not UTF-8 text. Save the file as CSV UTF-8, or as .xlsx.")
    return Cell(place, text)


def _from_workbook(data: bytes, headings: Sequence[str]) -> Columns | None:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise BadInput(f"unpacks to more than the limit of {MAX_UNPACKED_BYTES // 2**20} MiB.")
            if "xl/workbook.xml" not in archive.namelist():
                raise BadInput(f"is not an XLSX workbook. {SAVE_AS}")
            is_calculated = not re.search(rb'fullCalcOnLoad="(1|true)"', archive.read("xl/workbook.xml"))
        with warnings.catch_warnings(action="ignore"):  # They tell of what a save would lose.
            return _from_worksheets(data, headings, is_calculated)
    except BadInput:
        raise
    except Exception as error:  # openpyxl passes on whatever its parsers raise.
        raise BadInput(f"is damaged or cut short ({type(error).__name__}). Save it again.") from None


def _from_worksheets(data: bytes, headings: Sequence[str], is_calculated: bool) -> Columns | None:
    from openpyxl import load_workbook

    # One reading gives a formula's last result, and the other tells that it is a formula.
    results, formulas = (
        load_workbook(io.BytesIO(data), read_only=True, data_only=flag) for flag in (True, False)
    )
    shown: list[Any] = [sheet for sheet in results.worksheets if sheet.sheet_state == "visible"]
    found = None
    for sheet in shown:
        prefix = f"{printable(sheet.title)}!" if len(shown) > 1 else ""
        both: list[Any] = [sheet, formulas[sheet.title]]
        for each in both:
            each.reset_dimensions()  # Some programs write a wrong size.
        top = _headings_in(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), headings, prefix)
        if top is None:
            continue
        (first, _, columns), found = top, found or Columns([])
        pairs = zip(*(each.iter_rows(first + 1, max_col=max(columns) + 1) for each in both), strict=True)
        filled = (
            (number, row, written)
            for number, (row, written) in enumerate(pairs, first + 1)
            if any(written[at].value is not None for at in columns)
        )
        for number, row, written in _within_limit(filled, len(found.rows)):
            found.rows.append(
                [
                    _workbook_cell(_place(prefix, at, number), row[at], written[at], is_calculated)
                    for at in columns
                ]
            )
    return found


def _workbook_cell(place: str, cell: Any, written: Any, is_calculated: bool) -> Cell:  # noqa: ANN401
    value, is_formula = cell.value, written.data_type == "f"
    # A script that writes a formula leaves nothing for its result, or 0.
    if is_formula and not is_calculated and not value:
        return Cell(
            place, problem="its formula has no result yet. Open the file in a spreadsheet and save it."
        )
    if cell.data_type == "e":
        return Cell(place, problem=f"holds the error {printable(str(value))}.")
    if value is None or isinstance(value, str):
        return Cell(place, tidy(value or ""))
    if not isinstance(value, int | float):
        shown = str(value).removesuffix(" 00:00:00")
        return Cell(
            place, shown, f"holds the date or time {shown}. Format it as a number, and type it again."
        )
    if isinstance(value, bool):
        return Cell(place, value)
    if "%" in (style := cell.number_format):
        is_scaled = "%" in re.sub(r'"[^"]*"|[\\_*].', "", style)
        if is_scaled or "%" in re.sub(r"[_*].", "", style):
            return Cell(place, f"{value * (100 if is_scaled else 1):.14e}%")
    # A spreadsheet shows 15 digits, and so hides that 0.1 * 3 is 0.30000000000000004.
    return Cell(place, float(f"{value:.15g}") if is_formula else value)


def _headings_in(
    rows: Iterable[Sequence[object]], headings: Sequence[str], prefix: str
) -> tuple[int, list[str], list[int]] | None:
    """The number of their row, all its words in lower case, and the column of each."""
    for number, row in enumerate(islice(rows, ROWS_ABOVE_HEADINGS + 1), 1):
        words = [tidy(each).casefold() if isinstance(each, str) else "" for each in row[:MAX_COLUMNS]]
        found = [[at for at, word in enumerate(words) if word == each.casefold()] for each in headings]
        if all(found):
            for heading, columns in zip(headings, found, strict=True):
                if len(columns) > 1:
                    places = " and ".join(_place(prefix, at, number) for at in columns[:2])
                    raise BadInput(f"cells {places} are both headed {heading}. Rename the one to ignore.")
            return number, words, [columns[0] for columns in found]
    return None


def _within_limit(rows: Iterable[Any], before: int = 0) -> Iterator[Any]:
    for count, row in enumerate(rows, before + 1):
        if count > MAX_ROWS:
            raise BadInput(f"has more than the limit of {MAX_ROWS:,} rows.")
        yield row


def _place(prefix: str, column: int, row: int) -> str:
    high, low = divmod(column, 26)
    return f"{prefix}{chr(64 + high) if high else ''}{chr(65 + low)}{row}"
