"""An export's files: its pages, the screens, the Python and the runtime."""

import json
from dataclasses import dataclass
from hashlib import sha256
from html import escape
from io import BytesIO
from pathlib import Path
from string import Template
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from tickwright.arcade.api.pages import LIMITS, PAGES, TEMPLATE, WEB
from tickwright.arcade.live.records import rule_set_id
from tickwright.arcade.playtest.hours import LONGEST_GAP
from tickwright.arcade.runs.descriptions import game_card
from tickwright.arcade.runs.link_previews import Preview, game_preview
from tickwright.core import playtest_file
from tickwright.core.game import AnyGame, Fields
from tickwright.core.rules import Rules
from tickwright.export import runtime
from tickwright.export.packing import Files, Variant, is_hidden, pack
from tickwright.llm.progress import Report

SERVER_ONLY = {"admin", "boards", "lab", "me", "models"}
"""Folders of the arcade's pages."""
WEB_FILES = {
    ".css", ".gif", ".jpeg", ".jpg", ".js", ".json", ".m4a", ".mjs", ".mp3", ".ogg", ".otf", ".png", ".svg",
    ".ttf", ".wasm", ".wav", ".webp", ".avif", ".woff", ".woff2",
}  # fmt: skip
NOTICE = f"""This site runs on Pyodide {runtime.VERSION}, unchanged, under the Mozilla Public License 2.0.
Its licence and source are at https://github.com/pyodide/pyodide/tree/{runtime.VERSION}
It includes Python, under the licence at https://docs.python.org/3/license.html
Each wheel and library holds its own licence, and those of fonts and art lie beside them.
"""
MARK = "offline.js"
"""Every export has this file, by which an earlier one is known."""


@dataclass(frozen=True)
class Order:
    games: list[AnyGame]
    variant: Variant | None = None
    runtime_folder: Path | None = None
    arcade: str | None = None
    """The origin to which players may send their playtest."""
    site_url: str | None = None
    """Where it will lie, if that is known."""


def files_of(order: Order, report: Report) -> Files:
    """Everything but the pages is under a name that changes with its content, so no cache can be stale."""
    packed = pack(order.games, order.variant)
    pyodide = runtime.pyodide_files(report, order.runtime_folder)
    wheels = {
        f"{module}.zip": runtime.wheel_of(module, report, order.runtime_folder)
        for module in sorted(packed.wheels)
    }
    assets = _screens(order.games) | {"python.zip": zipped(packed.files)}
    assets_at, runtime_at = f"assets-{_digest(assets)}", f"runtime-{_digest(pyodide | wheels)}"
    files = {f"{assets_at}/{name}": content for name, content in assets.items()}
    files |= {f"{runtime_at}/{name}": content for name, content in (pyodide | wheels).items()}
    archives = [*(f"{runtime_at}/{name}" for name in wheels), f"{assets_at}/python.zip"]
    loaded = [*archives, f"{runtime_at}/pyodide.asm.wasm", f"{runtime_at}/python_stdlib.zip"]
    site = {
        "games": [_card(game, order.variant) for game in order.games],
        "variant": order.variant.name if order.variant else "",
        "assets": assets_at,
        "runtime": runtime_at,
        "archives": archives,
        "bytes": sum(len(files[name]) for name in loaded),
        "playtest": _playtest(order.arcade),
    }
    first = "play" if len(order.games) == 1 else "launcher"
    for name, page in {"index": first, "launcher": "launcher", "play": "play", "watch": "watch"}.items():
        files[f"{name}.html"] = _page(page, site, order).encode()
    listed = f"self.FILES = {json.dumps(sorted(files))};\nself.EDITION = {json.dumps(_digest(files))};\n"
    files[MARK] = listed.encode() + (Path(__file__).parent / "offline.js").read_bytes()
    # GitHub Pages would otherwise leave out any file whose name begins with an underscore.
    return files | {"NOTICE.txt": NOTICE.encode(), ".nojekyll": b""}


def zipped(files: Files) -> bytes:
    """The same files always give the same bytes."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, files[name], ZIP_DEFLATED, 9)
    return packed.getvalue()


def _digest(files: Files) -> str:
    listed = [(name, sha256(files[name]).hexdigest()) for name in sorted(files)]
    return sha256(json.dumps(listed).encode()).hexdigest()[:12]


def _screens(games: list[AnyGame]) -> Files:
    folders = {"static": WEB} | {f"games/{game.manifest.id}": game.folder / "web" for game in games}
    return {
        f"{place}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for place, folder in folders.items()
        for path in folder.rglob("*")
        if path.is_file()
        and (path.suffix.lower() in WEB_FILES or "LICENSE" in path.name.upper())
        and not is_hidden(path, folder)
        and not (folder == WEB and path.relative_to(WEB).parts[0] in SERVER_ONLY)
    }


def _card(game: AnyGame, variant: Variant | None) -> Fields:
    """With what the New run form says of each preset, which then needs no Python."""
    rules = (
        {variant.name: variant.rules} if variant else {at: Rules.choose(game, at, {}) for at in game.presets}
    )
    card = game_card(game) | {
        "extra_rules": {name: game.extra_rules(each.dials) for name, each in rules.items()}
    }
    usual = variant.rules if variant else rules[game.manifest.default_preset]
    card["rule_set"] = rule_set_id(game.manifest.id, usual.revision, usual.values)
    return card | {"presets": [variant.name], "default_preset": variant.name} if variant else card


def _playtest(arcade: str | None) -> Fields:
    return {
        "arcade": arcade,
        "file": {"format": playtest_file.NAME, "version": playtest_file.VERSION},
        "longest_gap_ms": LONGEST_GAP.total_seconds() * 1000,
        "most_hours": playtest_file.MAX_HOURS,
        "most_runs": playtest_file.MAX_RUNS,
        "most_file_bytes": playtest_file.MAX_FILE_BYTES,
    }


def _page(name: str, site: Fields, order: Order) -> str:
    _, script, styles = PAGES[name]
    static, games = f"./{site['assets']}/static/", order.games
    titles = ", ".join(game.manifest.title for game in games)
    preview = game_preview(games[0]) if len(games) == 1 else Preview("Tickwright", titles)
    title = preview.title
    places = {"imports": {"/static/": static, "/games/": f"./{site['assets']}/games/"}}
    head = [
        *(f'<link rel="stylesheet" href="{static}{style}">' for style in [*styles, "feedback/box.css"]),
        f'<meta name="site" content="{escape(json.dumps(site | {"page": name}))}">',
        preview.tags(f"{order.site_url or '.'}/{site['assets']}/"),
        f'<script type="importmap">{json.dumps(places)}</script>',
    ]
    body = (
        f'<p id="starting" class="hint">{escape(title)} is starting. If it does not, open it '
        "from a web server and not from a file.</p>"
        + "".join(
            f'<script type="module" src="{static}{each}"></script>'
            for each in ("exported/page.js", "feedback/page.js", script)
        )
    )
    template = Template(
        TEMPLATE.template.replace('"/static/', f'"{static}').replace("<!-- styles -->", "$head")
    )
    return template.substitute(
        title=escape(title), limits=escape(json.dumps(LIMITS)), head="".join(head), body=body
    )
