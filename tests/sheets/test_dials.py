"""Dials from sheets, as people save them."""

import io
import zipfile
from dataclasses import dataclass
from datetime import date, time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from tickwright.core.dial_text import DIAL_SUFFIXES, dials_in_file, file_of_dials, read_dial_file
from tickwright.core.dials import DialTable, dial, switch
from tickwright.core.errors import BadInput
from tickwright.core.registry import find_game
from tickwright.core.sheets import reading

SAVED = Path(__file__).parent / "libreoffice"


@dataclass(frozen=True)
class Dials:
    odds: float = dial(1 / 3, 0.0, 1.0, unit="chance", why="=1+1")
    gain: float = dial(1.0, -9.0, 9.0, unit="×", why="Größer; „mehr“.")
    gold: int = dial(10, 0, 99999, unit="coins", why="Two\nlines.")
    tax: int = dial(10, 0, 100, unit="%", why="Of each sale.")
    fog: bool = switch(False, why="Hides the map.")


TABLE = DialTable(Dials())
WANTED = {"odds": 0.25, "gold": 2500, "fog": True}
CLEAN = "Name,Value\nodds,0.25\ngold,2500\nfog,true\n"
ROWS = [["Name", "Value"], *map(list, WANTED.items())]


def read(content, name="d.csv"):
    return dials_in_file(TABLE, content.encode() if isinstance(content, str) else content, name)


def workbook(rows=None, formats=(), hidden=(), **sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for title, content in (sheets or {"Dials": rows}).items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in content:
            sheet.append(row)
        for place, style in dict(formats).items():
            sheet[place].number_format = style
    book.save(file)
    return file.getvalue()


def edited(data, part, old, new):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as target:
        assert old in source.read(part)
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new) if name == part else source.read(name))
    return file.getvalue()


WAYS = {
    "clean": CLEAN,
    "german": "Name;Value\r\nodds;0,25\r\ngold;2.500,00\r\nfog;WAHR\r\n",
    "french": "Name;Value;Unité\nodds;25\xa0%;é\ngold;2\xa0500\nfog;VRAI".encode("cp1252"),
    "swiss": "Name;Value\nodds;0.25\ngold;2’500\nfog;1\n",
    "quoted commas": '"Name","Value"\n"odds","0,25"\n"gold", "2500"\n"fog","Yes"\n',
    "thousands": 'Name,Value\nodds,.25\ngold,"2,500"\nfog,TRUE\n',
    "powers": "Name,Value\nodds,2.5E-01\ngold,2.50E+03\nfog,on\n",
    "unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "marked": CLEAN.encode("utf-8-sig"),
    "old mac": CLEAN.replace("\n", "\r"),
    "japanese notes": CLEAN.replace("Value", "Value,備考").replace("2500", "2500,ポイント").encode("cp932"),
    "sep line": "sep=;\n" + CLEAN.replace(",", ";"),
    "titles": '"Big" changes, v2;;\n;;\n' + CLEAN.replace(",", ";"),
    "margins": ",,,\n,Note, VALUE ,name\n,a,25%, Odds \n,,,\n,,,Money\n,,'2500,GOLD\n\n,,true,fog\u200b\n",
    "pasted twice": CLEAN + CLEAN,
    "workbook": workbook(ROWS),
    "workbook with margins": workbook([["Balance"], [], *([None, *row, "x"] for row in ROWS), [None, "End"]]),
    "workbook of text": workbook([ROWS[0], ["odds", "0,25"], ["gold", " 2500"], ["fog", "wahr"]]),
    "percent cell": workbook(ROWS, {"B2": "0%", "B3": "#,##0"}),
    "percent sign only": workbook([ROWS[0], ["odds", 25], *ROWS[2:]], {"B2": '0"%"'}),
    "worksheets": workbook(About=[["Hello"]], Luck=ROWS[:2], Rest=[ROWS[0], *ROWS[2:]]),
    "hidden worksheet": workbook(Now=ROWS, Old=[ROWS[0], ["gold", 1]], hidden=["Old"]),
    "wrong size": edited(workbook(ROWS), "xl/worksheets/sheet1.xml", b'ref="A1:B4"', b'ref="A1:A1"'),
}


@pytest.mark.parametrize("way", WAYS)
def test_every_way_of_saving_gives_the_same_dials(way):
    assert repr(read(WAYS[way])) == repr(WANTED)


@pytest.mark.parametrize(
    ("content", "wanted"),
    [
        ("Name,Value\ntax,25%", {"tax": 25}),
        (workbook([ROWS[0], ["tax", 0.07]], {"B2": "0%"}), {"tax": 7}),
        ("Name,Value\nodds,7%", {"odds": 0.07}),
        ("Name,Value\ngain,−1.125", {"gain": -1.125}),
        ("Name;Value\ngain;1,125", {"gain": 1.125}),
        ("Name;Value\nodds;0.125", {"odds": 0.125}),
        ("Name,Value\nodds,0.333333333", {"odds": 1 / 3}),
        ("Name,Value\nodds,0.3333", {"odds": 0.3333}),
    ],
)
def test_a_number_is_read_as_its_dial_means_it(content, wanted):
    assert read(content) == wanted


FORMULA = workbook([ROWS[0], ["gold", "=2*3"]])
REFUSED = [
    ('Name,Value\ngold,"1,000"', 'cell B2: "1,000" is ambiguous', "Write 1 or 1000."),
    ("Name;Value\nodds;0,25\ngold;1.000", 'cell B3: "1.000" is ambiguous', ""),
    ("sep=;\nName;Value\ngain;1.125", "cell B2", "Write 1.1250 or 1125."),
    ("Name;Value\nodds;0,5\ntax;5.0\ngain;1,125", "cell B4", "ambiguous"),
    ("Name,Value\nodds,0,25", "cell B2", 'a comma splits "0,25"'),
    ("Name,Value,Note\nodds,0,25", "cell B2", 'a comma splits "0,25"'),
    ("Name,Value,Grund\ngold,5,zu wenig\nodds,0,25", "cell B3", 'a comma splits "0,25"'),
    ("Name;Value\ngain;01. Mai", "cell B2", "date"),
    ("Name,Value\ngain,1/5/2027", "cell B2", "date"),
    ("Name,Value\ngain,=1/5", "cell B2", "formula"),
    ("Name,Value\ngain,#REF!", "cell B2", "#REF!"),
    ("Name,Value\ngain,1e999", "cell B2", "from -9 to 9"),
    ("Name,Value\ngold,100%", "cell B2", "percentage"),
    ("Name,Value\ngold,2.5", "cell B2", "whole number"),
    ("Name,Value\ngold,TRUE", "cell B2", "whole number"),
    ("Name,Value\nfog,2", "cell B2", "true or false"),
    ("Name,Value\ngain,1½".encode("cp1252"), "cell B2", "UTF-8"),
    ("Name,Value\n\ngolds,1", "cell A3", 'Did you mean "gold"?'),
    ("Name,Value\ngold,", "cell B2", "is empty"),
    ("Name,Value\n,5", "cell A2", "for no dial"),
    ("Name,Value\nodds,0.5\ngold;5", "cell A3", "no dial"),
    ("Name,Value\ngold,1\nGold,2", "cell B3", "another value in cell B2"),
    ("Name,Value,value\ngold,1,2", "cells B1 and C1", "both headed Value"),
    ('Name,Value,Note\ngold,1,"so\nodds,0.5,', "row 2", "quotes"),
    ("gold,1", "headings Name and Value", ""),
    ("", "headings Name and Value", ""),
    ("Name,Value\n", "has no dials", ""),
    (CLEAN.encode("utf-16")[:-1], "cut short", ""),
    (workbook([ROWS[0], ["gain", date(2027, 5, 1)]]), "cell B2", "date or time 2027-05-01."),
    (workbook([ROWS[0], ["gain", time(1, 5)]]), "cell B2", "01:05"),
    (workbook([ROWS[0], ["gain", "#DIV/0!"]]), "cell B2", "the error #DIV/0!"),
    (workbook(Easy=ROWS, Hard=[ROWS[0], ["gold", 1]]), "cell Hard!B2", "cell Easy!B3"),
    (FORMULA, "cell B2", "no result yet"),
    (edited(FORMULA, "xl/worksheets/sheet1.xml", b"</f><v />", b"</f><v>0</v>"), "cell B2", "no result yet"),
    (workbook(ROWS)[:900], "damaged or cut short", ""),
    (reading.OLD_EXCEL + bytes(99), "old .xls", "Save it as .xlsx"),
]


@pytest.mark.parametrize(("content", "place", "cause"), REFUSED, ids=range(len(REFUSED)))
def test_a_doubtful_sheet_is_refused_with_the_place_and_the_cause(content, place, cause):
    with pytest.raises(BadInput, match=r"^d\.csv") as refusal:
        read(content)
    assert place in str(refusal.value)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("limit", "content"),
    [("MAX_ROWS", CLEAN), ("MAX_ROWS", WAYS["worksheets"]), ("MAX_UNPACKED_BYTES", FORMULA)],
    ids=["text", "worksheets", "unpacked"],
)
def test_a_sheet_past_a_limit_is_refused(monkeypatch, limit, content):
    monkeypatch.setattr(reading, limit, 2)
    with pytest.raises(BadInput, match="the limit of"):
        read(content)


@pytest.mark.slow
@settings(max_examples=40, deadline=None)
@given(st.floats(-9, 9) | st.integers(-9000, 9000).map(lambda n: n / 1000), st.integers(0, 99999))
def test_what_is_written_is_read_back_exactly(gain, gold):
    values = TABLE.defaults() | TABLE.checked({"gain": gain, "gold": gold})
    for suffix in DIAL_SUFFIXES:
        assert read(file_of_dials(TABLE, values, suffix), "d" + suffix) == values


@pytest.mark.slow
@pytest.mark.parametrize("game", ["guild", "hunker", "knight", "warren"])
def test_dials_survive_libreoffice_in_english_and_german(game):
    table, files = find_game(game).dials, list(SAVED.glob(f"{game}.*.from-*"))
    sent = read_dial_file(table, SAVED / f"{game}.toml")
    assert len(files) == 6
    for file in files:
        assert read_dial_file(table, file) == sent, file.name


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_what_was_typed_into_a_german_libreoffice(drip, kind):
    typed = read_dial_file(drip.dials, SAVED / f"typed.de-DE.from-csv.{kind}")
    assert typed == {"roof.wet": 0.125, "roof.every": 120, "judge": True}
    with pytest.raises(BadInput, match=r"cell B3: .*date"):
        read_dial_file(drip.dials, SAVED / f"dated.de-DE.from-csv.{kind}")
