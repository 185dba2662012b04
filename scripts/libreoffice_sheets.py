"""Have LibreOffice open and save the four games' dials, as the fixtures in tests/sheets/libreoffice.

It needs `soffice`, which Debian has in libreoffice-calc. The tests need only the files.
"""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tickwright.core.dial_text import file_of_dials
from tickwright.core.dials import Dial, DialValue
from tickwright.core.registry import find_game

FIXTURES = Path(__file__).parent.parent / "tests/sheets/libreoffice"
GAMES = ("guild", "hunker", "knight", "warren")
ROUTES = {
    "en-US": [("csv", "csv"), ("xlsx", "xlsx")],
    "de-DE": [("csv", "csv"), ("csv", "xlsx"), ("xlsx", "csv"), ("xlsx", "xlsx")],
}
CSV = "Text - txt - csv (StarCalc)"
# The separator, the quote and the encoding: commas in UTF-8, or semicolons in Windows-1252.
SAVED_AS = {"en-US": "44,34,76", "de-DE": "59,34,1"}
# Cells are read as if typed, with percentages, dates and formulas.
OPENED_AS = "44,34,76,1,,0,false,true,false,false,false,0,true"
SETTINGS = """<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/L10N">
<prop oor:name="ooSetupSystemLocale" oor:op="fuse"><value>{locale}</value></prop>
</item></oor:items>"""
TYPED = {
    "typed": 'Sturm über dem Dach\n\n,NAME,Value\n,roof.wet,"12,5%"\n,Roof.Every,=40*3\n,judge,WAHR\n',
    "dated": "Name,Value\nworth,3\nroof.wet,1.5.2027\n",
}


def moved(dial: Dial) -> DialValue:
    """Off its default, to three decimals, which one locale or another could take for thousands."""
    if dial.kind is bool:
        return not dial.default
    if len(str(dial.default)) > 15:
        return dial.default
    return dial.kind(round(dial.min + 0.377 * (dial.max - dial.min) + 0.001, 3))


def convert(files: list[Path], locale: str, kind: str, scratch: Path) -> None:
    profile, saved = scratch / locale, scratch / "saved"
    if not profile.exists():
        (profile / "user").mkdir(parents=True)
        (profile / "user/registrymodifications.xcu").write_text(SETTINGS.format(locale=locale))
    opened = [f"--infilter={CSV}:{OPENED_AS}"] if files[0].suffix == ".csv" else []
    target = f"csv:{CSV}:{SAVED_AS[locale]}" if kind == "csv" else "xlsx"
    command = ["soffice", f"-env:UserInstallation={profile.as_uri()}", "--headless", *opened]
    subprocess.run(
        [*command, "--convert-to", target, "--outdir", saved, *files], check=True, capture_output=True
    )
    for file in files:
        name = f"{file.stem}.{locale}.from-{file.suffix[1:]}.{kind}"
        shutil.move(saved / f"{file.stem}.{kind}", FIXTURES / name)


def main() -> None:
    if shutil.which("soffice") is None:
        sys.exit("This needs LibreOffice. On Debian: apt-get install libreoffice-calc")
    FIXTURES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        for game in GAMES:
            table = find_game(game).dials
            values = table.checked({name: moved(dial) for name, dial in table.items()})
            for path in (FIXTURES / f"{game}.toml", scratch / f"{game}.csv", scratch / f"{game}.xlsx"):
                path.write_bytes(file_of_dials(table, values, path.suffix))
        for locale, routes in ROUTES.items():
            for opened, kind in routes:
                convert([scratch / f"{game}.{opened}" for game in GAMES], locale, kind, scratch)
        for name, text in TYPED.items():
            (scratch / f"{name}.csv").write_text(text, encoding="utf-8")
        for kind in ("csv", "xlsx"):
            convert([scratch / f"{name}.csv" for name in TYPED], "de-DE", kind, scratch)


if __name__ == "__main__":
    main()
