"""Dial values as people write them: TOML files, sheets and `name=value` flags."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from os import PathLike
from pathlib import Path

from tickwright.core.dials import DialTable, DialValue
from tickwright.core.errors import BadInput, quoted
from tickwright.core.files import MAX_SETTINGS_BYTES, blaming, parse_toml, read_bytes, text_in, within_size
from tickwright.core.sheets.kinds import MAX_SHEET_BYTES, is_sheet

DIAL_SUFFIXES = (".toml", ".csv", ".xlsx")
SWITCH_WORDS = {"true": True, "on": True, "false": False, "off": False}
Dials = Mapping[str, object] | str | PathLike[str]
"""Values by name, or a file of them."""


def read_dial_file(table: DialTable, path: Path) -> dict[str, DialValue]:
    with blaming(path):
        data = read_bytes(path, MAX_SHEET_BYTES if is_sheet(str(path)) else MAX_SETTINGS_BYTES)
    return dials_in_file(table, data, str(path))


def dials_in_file(table: DialTable, data: bytes, name: str) -> dict[str, DialValue]:
    """TOML, unless the file's name or its first bytes are a sheet's."""
    if is_sheet(name, data):
        from tickwright.core.sheets.dials import parse_sheet

        return parse_sheet(table, data, name)
    with blaming(name):
        text = text_in(within_size(data, MAX_SETTINGS_BYTES))
    return parse_dials(table, text, name)


def file_of_dials(table: DialTable, values: Mapping[str, DialValue], suffix: str) -> bytes:
    """In the format that one of `DIAL_SUFFIXES` names."""
    from tickwright.core.sheets.dials import sheet_of
    from tickwright.core.sheets.writing import as_csv, as_xlsx

    if suffix == ".toml":
        return format_dials(values).encode()
    sheet = sheet_of(table, values)
    return as_csv(sheet) if suffix == ".csv" else as_xlsx({"Dials": sheet})


def changes_in(table: DialTable, dials: Dials) -> dict[str, DialValue]:
    if isinstance(dials, str | PathLike):
        return read_dial_file(table, Path(dials))
    if not isinstance(dials, Mapping):
        raise BadInput(f"give dials as {{name: value}}, or as the path of a file, not {quoted(dials)}.")
    return table.checked(dials)


def parse_dials(table: DialTable, text: str, source: str) -> dict[str, DialValue]:
    """Dials from TOML, written as tables, dotted keys or quoted names."""
    with blaming(source):
        document = parse_toml(text)
    values: dict[str, DialValue] = {}
    for name, value in flattened(document, ""):
        try:
            if name in values:
                raise BadInput(f"dial {quoted(name)} is set twice.")
            values |= table.checked({name: value})
        except BadInput as error:
            line = _line_of(name, text)
            raise BadInput(f"{source}, line {line}: {error}" if line else f"{source}: {error}") from None
    return values


def format_dials(values: Mapping[str, DialValue]) -> str:
    """Dials as a TOML file would give them."""
    return "".join(f"{name} = {str(value).lower()}\n" for name, value in values.items())


def parse_assignment(table: DialTable, assignment: str) -> dict[str, DialValue]:
    name, equals, text = (part.strip() for part in assignment.partition("="))
    if not equals:
        raise BadInput(f"write name=value, not {quoted(assignment)}.")
    value: object = SWITCH_WORDS.get(text.lower(), text)
    with suppress(ValueError):
        value = float(text)
        value = int(text)
    return table.checked({name: value})


def flattened(document: Mapping[str, object], prefix: str) -> Iterator[tuple[str, object]]:
    for key, value in document.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def _line_of(name: str, text: str) -> int | None:
    """The line that sets a name. tomllib keeps no positions, so this follows the headers itself."""
    section = ""
    for number, line in enumerate(text.split("\n"), start=1):
        bare = re.sub(r"""[\s"']""", "", line.partition("#")[0])
        if bare.startswith("["):
            section = bare.strip("[]") + "."
        elif "=" in bare and f"{name}.".startswith(f"{section}{bare.partition('=')[0]}."):
            return number
    return None
