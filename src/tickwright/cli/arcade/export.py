"""`tickwright export`."""

import re
import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tickwright.cli.options import AsJson, DialFlags
from tickwright.cli.output import say, show_json
from tickwright.cli.progress import shown_steps
from tickwright.core.errors import BadInput

Games = Annotated[list[str], Argument(metavar="GAME...", help="One or more, from `tickwright games`.")]
Out = Annotated[Path, Option("--out", metavar="DIR|FILE.zip", help="Where the site goes.")]
Runtime = Annotated[
    Path | None, Option("--runtime", metavar="DIR", help="Take Pyodide's files and any wheels from here.")
]


def export(
    games: Games, out: Out, flags: DialFlags, runtime: Runtime = None, as_json: AsJson = False
) -> None:
    """Write a site on which the games play with no server."""
    from tickwright.core.registry import find_game
    from tickwright.core.system import extras

    extras.require("packaging", extra="export")
    from tickwright.export import site, writing
    from tickwright.export.packing import Variant

    chosen, variant = [find_game(name) for name in dict.fromkeys(games)], None
    if flags != DialFlags():
        if len(chosen) > 1:
            raise BadInput("--preset, --dials and --set are for one game. Export each variant by itself.")
        variant = Variant(_variant_name(flags), flags.rules(chosen[0]))
    writing.check(out)
    with shown_steps() as report:
        files = site.files_of(site.Order(chosen, variant, runtime), report)
    size = writing.write(out, files)
    if as_json:
        show_json({"out": str(out), "files": len(files), "bytes": size})
        return
    say(f"Wrote {len(files)} files, {size / 1e6:.1f} MB, to {out}")
    if not writing.is_zip(out):
        say(f"To try it, run: python -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(out))}")


def _variant_name(flags: DialFlags) -> str:
    """Players' saves are kept under it, so it does not change with the dials' values."""
    words = [flags.preset, *(path.stem for path in flags.dial_files or ()), flags.assignments and "custom"]
    return re.sub(r"[^\w-]+", "-", "-".join(str(word) for word in words if word))
