"""The Python that goes into an export: ours, the games' own, and the libraries that they import."""

import re
import sys
from dataclasses import dataclass, field
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from packaging.requirements import Requirement

from tickwright.core.dial_text import format_dials
from tickwright.core.errors import BadInput
from tickwright.core.game import AnyGame
from tickwright.core.reads import PACKAGE, Reads, is_designers, loaded_modules
from tickwright.core.registry import GROUP, entry_point, reads_of
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.export.imports import Needs, needs_of
from tickwright.export.runtime import PINNED

OURS = (
    "__init__.py", "lab/__init__.py", "core/**/*.py", "kit/**/*.py", "llm/**/*.py", "export/__init__.py",
    "export/host/*.py", "arcade/__init__.py", "arcade/common/*.py", "arcade/live/*.py", "arcade/runs/*.py",
    "games/__init__.py",
)  # fmt: skip
IN_A_BROWSER = {"extra": "", "sys_platform": "emscripten", "python_version": PINNED["python"]}
Files = dict[str, bytes]
"""By path, with forward slashes."""


@dataclass(frozen=True)
class Variant:
    """The one set of rules that an export offers."""

    name: str
    rules: Rules


@dataclass
class Packed:
    files: Files = field(default_factory=dict)
    wheels: set[str] = field(default_factory=lambda: set(PINNED["wheels"]) - {"numpy"})
    """By the module that each gives."""


def pack(games: list[AnyGame], variant: Variant | None) -> Packed:
    packed = Packed()
    for path in (path for pattern in OURS for path in PACKAGE.glob(pattern)):
        packed.files[path.relative_to(PACKAGE.parent).as_posix()] = path.read_bytes()
    for game in games:
        _add_game(packed, game, variant)
    points = "".join(f"{game.manifest.id} = {entry_point(game.manifest.id).value}\n" for game in games)
    packed.files["tickwright-0.dist-info/METADATA"] = b"Metadata-Version: 2.1\nName: tickwright\nVersion: 0\n"
    packed.files["tickwright-0.dist-info/entry_points.txt"] = f"[{GROUP}]\n{points}".encode()
    return packed


def is_hidden(path: Path, root: Path) -> bool:
    return any(part.startswith(".") or part == "__pycache__" for part in path.relative_to(root).parts)


def _add_game(packed: Packed, game: AnyGame, variant: Variant | None) -> None:
    module = entry_point(game.manifest.id).module
    source = Path(sys.modules[module].__file__ or "").resolve()
    root, folder = source.parents[module.count(".") + (source.stem == "__init__")], game.folder.resolve()
    # Of a stranger's project, whatever lies beside the game's package may be imported too.
    is_ours = folder.is_relative_to(PACKAGE)
    is_installed = not is_designers(str(source))
    own = module.rpartition(".")[0] if is_ours else module.partition(".")[0] if is_installed else ""
    own = own and f"{own}."
    read = _read_by(game, needs_of(module, [], root, own))
    loaded = [name for name, file in loaded_modules().items() if Path(file).resolve().is_relative_to(folder)]
    needs = needs_of(module, loaded, root, own)
    content = [path for path in game.source_files() if path.suffix != ".py" and path.is_file()]
    data = {path.resolve() for path in [*content, *game.presets.values()] if not is_hidden(path, game.folder)}
    for path in needs.files | data | read:
        if not path.is_relative_to(root):
            raise BadInput(
                f"{game.manifest.title} reads {path}, which a browser lacks. Move it into {folder}."
            )
        if not (variant and path.parent == folder / "presets"):
            packed.files[path.relative_to(root).as_posix()] = path.read_bytes()
    if variant:
        _make_default(packed, folder.relative_to(root), variant)
    for name, importer in sorted(needs.outside.items()):
        _add_library(packed, name, f"{importer.relative_to(root)} imports {name}")


def _read_by(game: AnyGame, needs: Needs) -> set[Path]:
    """What a stranger's game opens as it loads and starts, besides its code."""
    if (at_load := reads_of(game.manifest.id)) is None:
        return set()
    at_start = Reads()
    if not needs.is_compiled:
        rules = Rules.choose(game, None, {})
        with at_start.noting():
            game.warm(lambda share: None)
            Run(rules, 0, rules.new_setup(None)).view()
    paths = (Path(name) for name in at_load.read | at_start.read)
    return {
        path
        for path in paths
        if path.is_file()
        and path.suffix not in (".py", ".pyc")
        and (is_designers(str(path)) or path.is_relative_to(game.folder.resolve()))
    }


def _make_default(packed: Packed, folder: Path, variant: Variant) -> None:
    """As the game's only preset, so that every new run and sequel has these rules."""
    manifest = (folder / "game.toml").as_posix()
    line = f'default_preset = "{variant.name}"'.encode()
    packed.files[manifest] = re.sub(
        rb"(?m)^(\xef\xbb\xbf)?[ \t]*default_preset\s*=.*$", line, packed.files[manifest]
    )
    packed.files[(folder / f"presets/{variant.name}.toml").as_posix()] = format_dials(
        variant.rules.values
    ).encode()


def _add_library(packed: Packed, module: str, why: str) -> None:
    """One that is pure Python is copied from this machine, with those that it requires."""
    if module in PINNED["wheels"]:
        packed.wheels.add(module)
    elif module in PINNED["lacks"]:
        raise BadInput(f"{why}, which a browser lacks.")
    elif module not in sys.stdlib_module_names and module != "tickwright":
        if not (names := packages_distributions().get(module)):
            raise BadInput(f"{why}, which is not installed.")
        for name in names:
            _add_distribution(packed, name, why, set())


def _add_distribution(packed: Packed, name: str, why: str, seen: set[str]) -> None:
    name = re.sub(r"[-.]", "_", name.lower())
    if name in PINNED["wheels"]:
        packed.wheels.add(name)
    if name in seen or name in PINNED["wheels"]:
        return
    seen.add(name)
    library = distribution(name)
    if "none-any" not in (library.read_text("WHEEL") or ""):
        raise BadInput(f"{why}, which a browser lacks: {library.name} is not pure Python.")
    for file in library.files or ():
        if file.parts[0] != ".." and "__pycache__" not in file.parts and file.name != "direct_url.json":
            packed.files[file.as_posix()] = file.read_binary()
    for requirement in map(Requirement, library.requires or ()):
        if requirement.marker is None or requirement.marker.evaluate(IN_A_BROWSER):
            _add_distribution(packed, requirement.name, why, seen)
