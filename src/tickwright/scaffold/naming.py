"""From the name that a designer typed to one that can be a game's id, a module and a package."""

import keyword
import re
import sys
from importlib.metadata import distributions
from importlib.util import find_spec

from tickwright.core.errors import BadInput, quoted
from tickwright.core.registry import game_ids

# No longer than the names that a clone's imports had, so that its lines still fit.
MOST_LETTERS = 22
OWN_FOLDERS = ("src", "tests", "skills")


def id_for(name: str) -> str:
    """Capitals, spaces and hyphens are welcome: "Deep-Sea" gives deep_sea."""
    if re.search(r"[/\\]", name) or name.startswith((".", "~")):
        raise BadInput(f"{quoted(name)} is a path. Give the game's name alone, and its place with --dir.")
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9 _-]*", name.strip()):
        raise BadInput(
            f"{quoted(name)} cannot be a name. Begin with a letter, and use only A to Z, digits, spaces, - "
            "and _. The title in game.toml can then be anything."
        )
    game_id = "_".join(re.findall("[a-z0-9]+", name.lower()))
    if len(game_id) > MOST_LETTERS:
        raise BadInput(f"a name has at most {MOST_LETTERS} characters, and {quoted(name)} has more.")
    return game_id


def require_free(game_id: str) -> None:
    if holder := _holder(game_id):
        raise BadInput(f'"{game_id}" is {holder}. Choose another name, such as "my_{game_id}".')


def _holder(name: str) -> str | None:
    if name in game_ids():
        return "the id of an installed game"
    if keyword.iskeyword(name):
        return "a Python keyword"
    if name in sys.stdlib_module_names or name == "test":
        return "a module of Python's own"
    if name in OWN_FOLDERS:
        return "a folder in every game's package"
    # One with no origin is only some folder of that name, which a real package would win over.
    if (spec := find_spec(name)) and spec.origin:
        return "an installed module"
    if any(distributions(name=name)):
        return "an installed package, which installing the game would replace"
    return None
