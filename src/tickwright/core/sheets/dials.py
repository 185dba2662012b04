"""Dials in a sheet, under the headings Name and Value."""

import math
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from decimal import Decimal

from tickwright.core.dials import Dial, DialTable, DialValue
from tickwright.core.errors import BadInput, quoted, unknown
from tickwright.core.files import blaming
from tickwright.core.sheets.numbers import readings
from tickwright.core.sheets.reading import Cell, Columns, read_columns
from tickwright.core.sheets.writing import Table

HEADINGS = ("Name", "Value")
# A spreadsheet saves TRUE and FALSE in its user's language.
ON = "true on yes y ja wahr vrai vero verdadero verdadeiro waar sant sann sand tosi prawda pravda igaz истина"
OFF = "false off no n nein falsch faux falso onwaar falskt usann falsk epätosi fałsz nepravda hamis ложь"
SWITCH_WORDS = dict.fromkeys(ON.split(), True) | dict.fromkeys(OFF.split(), False)
IN_PERCENT = re.compile(r"%|\bper ?cent", re.IGNORECASE)
DATE = re.compile(r"\d+([-/.:])\d+(\1\d*)?( .*)?|\d+[-. ]+[^\W\d]{3}\.?([- ]\d+)?|[^\W\d]{3}[-. ]+\d+")
ROUNDING = 5e-9
"""Nine digits, which is as few as a spreadsheet keeps of a third."""


def sheet_of(table: DialTable, values: Mapping[str, DialValue]) -> Table:
    facts = ("default", "min", "max", "unit", "why")
    return Table(
        [*HEADINGS, *map(str.capitalize, facts)],
        [[name, value, *(getattr(table[name], fact) for fact in facts)] for name, value in values.items()],
    )


def parse_sheet(table: DialTable, data: bytes, source: str) -> dict[str, DialValue]:
    with blaming(source):
        columns = read_columns(data, HEADINGS)
    entries = list(_entries(table, columns, source))
    if not entries:
        raise BadInput(f"{source}: has no dials under its headings.")
    mark = _decimal_mark([cell for _, cell in entries], columns.separator)
    values: dict[str, DialValue] = {}
    places: dict[str, str] = {}
    for dial, cell in entries:
        with blaming(f"{source}, cell {cell.place}"):
            value = _value_of(dial, cell, mark)
            if values.setdefault(dial.name, value) != value:
                raise BadInput(
                    f'dial "{dial.name}" has another value in cell {places[dial.name]}. '
                    f"Delete one of the rows{', or hide its worksheet' * ('!' in cell.place)}."
                )
        places.setdefault(dial.name, cell.place)
    return values


def _entries(table: DialTable, columns: Columns, source: str) -> Iterator[tuple[Dial, Cell]]:
    """Each dial that is named, with the cell of its value."""
    folded: dict[str, list[Dial]] = {}
    for name, dial in table.items():
        folded.setdefault(name.casefold(), []).append(dial)
    for label, cell in columns.rows:
        name = str(label.value)
        if (name.capitalize(), str(cell.value).capitalize()) == HEADINGS:
            continue
        # A row with no value is a title or a note, unless it begins as a dial's row does.
        is_note = re.split(r"[,;\t|=]", name)[0].strip().casefold() not in folded
        if cell.value == "" and not cell.problem and is_note:
            continue
        found = [table[name]] if name in table else folded.get(name.casefold(), [])
        with blaming(f"{source}, cell {label.place}"):
            if label.problem:
                raise BadInput(label.problem)
            if not name:
                raise BadInput(f"is empty, so the value in {cell.place} is for no dial.")
            if len(found) != 1:
                raise unknown("dial", name, table)
        yield found[0], cell


def _decimal_mark(cells: list[Cell], separator: str | None) -> str | None:
    """The one that the plain cases show, or else the one that goes with the separator. None if both show."""
    each = [readings(cell.value) for cell in cells if isinstance(cell.value, str)]
    shown = {mark for found in each if len(found) == 1 for mark in found}
    return None if len(shown) > 1 else shown.pop() if shown else "," if separator == ";" else "."


def _value_of(dial: Dial, cell: Cell, mark: str | None) -> DialValue:
    value: object = cell.value
    if cell.problem:
        raise BadInput(cell.problem)
    if value == "":
        raise BadInput(f'is empty. Give "{dial.name}" a value, or delete its row.')
    if isinstance(value, str):
        word = value.casefold()
        value = SWITCH_WORDS[word] if word in SWITCH_WORDS else _number_in(value, dial, mark)
    if dial.kind is bool and value in (0, 1):
        value = bool(value)
    checked = dial.checked(value)
    is_rounded = dial.kind is float and math.isclose(checked, dial.default, rel_tol=ROUNDING)
    return dial.default if is_rounded else checked


def _number_in(text: str, dial: Dial, mark: str | None) -> object:
    """Text that is no number is given back, for the dial to refuse."""
    found = readings(text)
    if not found and text.startswith("="):
        raise BadInput(f"holds the formula {quoted(text)} as text. Give its result.")
    if not found and DATE.fullmatch(text):
        raise BadInput(f"{quoted(text)} looks like a date or time. Format it as a number, and type it again.")
    is_share = text.endswith("%") and not IN_PERCENT.search(dial.unit)
    if found and is_share and dial.kind is not float:
        raise BadInput(f'is a percentage, and dial "{dial.name}" is in {dial.unit}. Give a plain number.')
    numbers = {key: _plain(number.scaleb(-2) if is_share else number) for key, number in found.items()}
    if len(set(numbers.values())) < 2:
        return next(iter(numbers.values()), text)
    allowed = []
    for key, number in numbers.items():
        with suppress(BadInput):
            dial.checked(number)
            allowed.append(key)
    if allowed == [mark]:
        return numbers[allowed[0]]
    small, large = (str(_plain(each)) for each in sorted(found.values(), key=abs))
    advice = f"Write {small}{'0' * (len(readings(small)) > 1 and '.' in small)} or {large}."
    raise BadInput(f"{quoted(text)} is ambiguous: its mark could part decimals or thousands. {advice}")


def _plain(number: Decimal) -> int | float:
    return int(number) if number == number.to_integral_value() and abs(number) < 2**64 else float(number)
