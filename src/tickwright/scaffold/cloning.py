"""An installed game's files, as they must be to work under another name."""

import re
from pathlib import Path

from tickwright.core.errors import BadInput
from tickwright.core.registry import code_folder, entry_point, find_game

Files = dict[Path, bytes]


def files_in(folder: Path) -> Files:
    found = (path.relative_to(folder) for path in sorted(folder.rglob("*")) if path.is_file())
    return {path: (folder / path).read_bytes() for path in found if "__pycache__" not in path.parts}


def clone(original: str, game_id: str, title: str) -> tuple[Files, str]:
    """The files of the clone's package, and its entry point."""
    folder, package = find_game(original).folder, _package_of(original)
    files = files_in(folder)
    for path, content in files.items():
        if path.suffix == ".py":
            files[path] = _with_imports_moved(content.decode(), package, game_id).encode()
        elif path.suffix in (".js", ".css"):
            for form in ("/games/{}/", 'memoryOf("{}")'):
                content = content.replace(form.format(original).encode(), form.format(game_id).encode())
            files[path] = content
    manifest = files[Path("game.toml")].decode()
    for field, value in {"id": game_id, "title": title, "verdict": "untested"}.items():
        manifest = re.sub(rf"(?m)^{field}\s*=[^\r\n]*", f'{field} = "{value}"', manifest, count=1)
    files[Path("game.toml")] = manifest.encode()
    return files, game_id + entry_point(original).value.removeprefix(package)


def _package_of(game_id: str) -> str:
    """The dotted name of the package that is the game's folder."""
    home, place = find_game(game_id).folder.resolve(), code_folder(game_id)
    if place and place.resolve().is_relative_to(home) and (home / "__init__.py").exists():
        parts = entry_point(game_id).module.split(".")
        is_package = place.name == parts[-1] and not (place / f"{parts[-1]}.py").exists()
        depth = len(place.resolve().relative_to(home).parts) + (not is_package)
        return ".".join(parts[: len(parts) - depth])
    raise BadInput(f'"{game_id}" cannot be cloned: its code and its game.toml are not in one package.')


def _with_imports_moved(source: str, old: str, new: str) -> str:
    name = re.escape(old)
    # A short name, such as "pearls", may be a variable's too. Only an `import` makes it the package's.
    if "." in old or re.search(rf"(?m)^\s*import {name}\b", source):
        return re.sub(rf"(?<![\w.]){name}(?=\.\w| import )|(?<=import ){name}\b", new, source)
    return re.sub(rf"(?m)^(\s*from ){name}\b", rf"\g<1>{new}", source)
