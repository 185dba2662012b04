"""Makes the swaps of swaps.toml in a clone of Hunker: python swap.py guard/src/guard"""

import sys
import tomllib
from pathlib import Path

if len(sys.argv) != 2 or not Path(sys.argv[1], "game.toml").is_file():
    sys.exit(__doc__)
edited: dict[Path, str] = {}
for swap in tomllib.loads(Path(__file__).with_name("swaps.toml").read_text(encoding="utf-8"))["swap"]:
    path = Path(sys.argv[1], swap["file"])
    text = edited.get(path) or (path.read_text(encoding="utf-8") if path.is_file() else "")
    if text.count(swap["old"]) != 1:
        sys.exit(f"{path} should hold {swap['old']!r} once. Is it a fresh clone? Nothing was changed.")
    edited[path] = text.replace(swap["old"], swap["new"])
for path, text in edited.items():
    path.write_text(text, encoding="utf-8")
