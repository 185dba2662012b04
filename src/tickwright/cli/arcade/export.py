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
Arcade = Annotated[
    str | None,
    Option(
        "--arcade",
        metavar="URL",
        help="Your hosted arcade. Players who agree send it their runs and feedback.",
    ),
]
SiteUrl = Annotated[
    str | None,
    Option("--site-url", metavar="URL", help="Where the site will lie, so that a shared link has a picture."),
]


def export(
    games: Games,
    out: Out,
    flags: DialFlags,
    runtime: Runtime = None,
    arcade: Arcade = None,
    site_url: SiteUrl = None,
    as_json: AsJson = False,
) -> None:
    """Write a site on which the games play with no server."""
    from tickwright.arcade.common.public_url import origin_of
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
    arcade = None if arcade is None else origin_of(arcade, "--arcade")
    site_url = None if site_url is None else _folder_url(site_url)
    writing.check(out)
    with shown_steps() as report:
        files = site.files_of(site.Order(chosen, variant, runtime, arcade, site_url), report)
    size = writing.write(out, files)
    if as_json:
        show_json({"out": str(out), "files": len(files), "bytes": size})
        return
    say(f"Wrote {len(files)} files, {size / 1e6:.1f} MB, to {out}")
    if arcade:
        say(f"Players who agree will send their playtest to {arcade}/admin")
    if arcade and arcade.startswith("http:"):
        say("A browser will not send it from an https page, such as itch.io's, to that http address.")
    if not writing.is_zip(out):
        say(f"To try it, run: python -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(out))}")


def _folder_url(given: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", given := given.strip(), re.IGNORECASE):
        raise BadInput("--site-url: expected the site's address, such as https://example.org/game/.")
    return given.removesuffix("/index.html").rstrip("/")


def _variant_name(flags: DialFlags) -> str:
    """Players' saves are kept under it, so it does not change with the dials' values."""
    words = [flags.preset, *(path.stem for path in flags.dial_files or ()), flags.assignments and "custom"]
    return re.sub(r"[^\w-]+", "-", "-".join(str(word) for word in words if word))
