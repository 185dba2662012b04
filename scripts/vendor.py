"""Copy fonts, icons and axe from their makers' npm packages, with their licences. Run `npm ci` first."""

import re
import shutil
from pathlib import Path

ROOT = Path(__file__).parent.parent
PACKAGES = ROOT / "node_modules"
WEB = ROOT / "src/tickwright/arcade/web/vendor"
TESTS = ROOT / "tests/browser/vendor"

FONTS = {"jetbrains-mono": (400, 700), "big-shoulders-stencil-display": (800,)}
ICONS = """
arrow-down-to-line arrow-left binoculars book-open brick-wall download egg eye flag git-fork hand hourglass
megaphone menu pause play rabbit shield shovel shuffle step-back step-forward sword swords volume-x x
"""


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def symbol(name: str) -> str:
    drawing = (PACKAGES / f"lucide-static/icons/{name}.svg").read_text()
    shapes = re.sub(r"\s+", " ", re.split(r"</?svg[^>]*>", drawing)[1]).strip()
    return f'<symbol id="{name}" viewBox="0 0 24 24">{shapes}</symbol>\n'


def main() -> None:
    for family, weights in FONTS.items():
        package = PACKAGES / "@fontsource" / family
        copy(package / "LICENSE", WEB / f"{family}.LICENSE.txt")
        for weight in weights:
            copy(package / f"files/{family}-latin-{weight}-normal.woff2", WEB / f"{family}-{weight}.woff2")
    symbols = "".join(symbol(name) for name in ICONS.split())
    (WEB / "icons.svg").write_text(f'<svg xmlns="http://www.w3.org/2000/svg">\n{symbols}</svg>\n')
    copy(PACKAGES / "lucide-static/LICENSE", WEB / "lucide.LICENSE.txt")
    for name in ("axe.min.js", "LICENSE", "LICENSE-3RD-PARTY.txt"):
        copy(PACKAGES / "axe-core" / name, TESTS / name)


if __name__ == "__main__":
    main()
