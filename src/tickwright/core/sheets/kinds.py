"""Telling a sheet from other files, without loading the code that reads one."""

from pathlib import PurePath

MAX_SHEET_BYTES = 4 * 2**20
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


def is_sheet(name: str, data: bytes = b"") -> bool:
    return PurePath(name).suffix.lower() in SUFFIXES or data.startswith((ZIP, OLD_EXCEL))
