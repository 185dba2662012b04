"""Copy fonts, icons, art and code, with licences, from their makers' npm packages. Run `npm ci` first."""

import json
import re
import shutil
from pathlib import Path

from tickwright.games.knight.content.items import ITEMS

ROOT = Path(__file__).parent.parent
PACKAGES = ROOT / "node_modules"
WEB = ROOT / "src/tickwright/arcade/web/vendor"
KNIGHT = ROOT / "src/tickwright/games/knight/web"
GUILD = ROOT / "src/tickwright/games/guild/web"
TWEMOJI = PACKAGES / "@discordapp/twemoji"
TESTS = ROOT / "tests/browser/vendor"

FONTS = {
    "jetbrains-mono": (WEB, (400, 700)),
    "big-shoulders-stencil-display": (WEB, (800,)),
    "alegreya": (GUILD / "vendor", (500, 700)),
}
ICONS = """
arrow-down-to-line arrow-left axe binoculars book-open brick-wall chevrons-right download egg eye
flag git-fork hand hourglass lamp megaphone menu palette pause play rabbit shield
shovel shuffle sparkles step-back step-forward sword swords triangle-alert volume-2 volume-x x
locate-fixed rotate-cw zoom-in zoom-out
sliders-horizontal gamepad-2 link mouse-pointer-2 sticky-note upload trending-down
"""
TWEMOJI_NOTICE = """\
The drawings in twemoji.json are Twemoji, by Twitter, Inc. and other contributors,
from the npm package @discordapp/twemoji. They are licensed under CC-BY 4.0:
https://creativecommons.org/licenses/by/4.0/
The file holds them unchanged. Knight vs. Pawns recolours the pawn and the horse as it draws them.

The package's own licence follows.

"""


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def symbol(name: str) -> str:
    drawing = (PACKAGES / f"lucide-static/icons/{name}.svg").read_text()
    shapes = re.sub(r"\s+", " ", re.split(r"</?svg[^>]*>", drawing)[1]).strip()
    return f'<symbol id="{name}" viewBox="0 0 24 24">{shapes}</symbol>\n'


def emoji_in(folder: Path) -> set[str]:
    """Each that stands alone in a string in its scripts."""
    scripts = "".join(path.read_text(encoding="utf-8") for path in folder.rglob("*.js"))
    return set(re.findall('"([\u2600-\U0001faff][\u200d-\U0001faff]*)"', scripts))


def emoji_in_use() -> list[str]:
    """By the knight: each item's icon, and each that its scripts name."""
    return sorted({*emoji_in(KNIGHT), *(item.icon for item in ITEMS.values())})


def drawing_of(emoji: str) -> str:
    # Twemoji's file names keep the variation selector only in joined sequences.
    points = emoji if "\u200d" in emoji else emoji.replace("\ufe0f", "")
    return (TWEMOJI / f"dist/svg/{'-'.join(f'{ord(point):x}' for point in points)}.svg").read_text()


def vendor_twemoji() -> None:
    """In one file, so that a retry does not wait on a hundred requests."""
    drawings = {emoji: drawing_of(emoji) for emoji in emoji_in_use()}
    (KNIGHT / "vendor/twemoji.json").write_text(
        json.dumps(drawings, ensure_ascii=False, indent=0) + "\n", "utf-8"
    )
    licence = TWEMOJI_NOTICE + (TWEMOJI / "LICENSE").read_text("utf-8")
    (KNIGHT / "vendor/twemoji.LICENSE.txt").write_text(licence, "utf-8")


def main() -> None:
    for family, (folder, weights) in FONTS.items():
        package = PACKAGES / "@fontsource" / family
        copy(package / "LICENSE", folder / f"{family}.LICENSE.txt")
        for weight in weights:
            copy(package / f"files/{family}-latin-{weight}-normal.woff2", folder / f"{family}-{weight}.woff2")
    symbols = "".join(symbol(name) for name in ICONS.split())
    (WEB / "icons.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg">\n{symbols}</svg>\n')
    copy(PACKAGES / "lucide-static/LICENSE", WEB / "lucide.LICENSE.txt")
    vendor_twemoji()
    copy(PACKAGES / "culori/bundled/culori.min.mjs", WEB / "culori.js")
    copy(PACKAGES / "culori/LICENSE", WEB / "culori.LICENSE.txt")
    copy(PACKAGES / "preact/dist/preact.mjs", WEB / "preact.js")
    copy(PACKAGES / "preact/LICENSE", WEB / "preact.LICENSE.txt")
    copy(PACKAGES / "idb/build/index.js", WEB / "idb.js")
    copy(PACKAGES / "idb/LICENSE", WEB / "idb.LICENSE.txt")
    copy(PACKAGES / "mediabunny/dist/bundles/mediabunny.min.mjs", WEB / "mediabunny.js")
    copy(PACKAGES / "mediabunny/LICENSE", WEB / "mediabunny.LICENSE.txt")
    for name in ("axe.min.js", "LICENSE", "LICENSE-3RD-PARTY.txt"):
        copy(PACKAGES / "axe-core" / name, TESTS / name)


if __name__ == "__main__":
    main()
