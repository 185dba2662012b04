"""Putting a new game's package together, and writing it without touching anything that is there."""

import re
import sys
from contextlib import suppress
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path
from string import capwords

from tickwright.core.errors import BadInput
from tickwright.core.files import blaming
from tickwright.scaffold.cloning import Files, clone, files_in
from tickwright.scaffold.naming import id_for, require_free
from tickwright.scaffold.origin import own_source

TEMPLATES = Path(__file__).parent / "templates"
DOCSTRING = re.compile(r'"""(.*?)(?:\. |\.?"""|\.?\n)')


@dataclass(frozen=True)
class Project:
    id: str
    title: str
    folder: Path
    files: list[Path]
    source: str
    """Where its workflow gets Tickwright. If it is empty, the designer must fill it in."""


def create(name: str, parent: Path, *, starter: str = "diver", original: str | None = None) -> Project:
    """In a new folder inside `parent`, or in `parent` itself if that already has the game's name."""
    game_id = id_for(name)
    parent = parent.expanduser().resolve()
    folder = parent if parent.name in (name, game_id) else parent / game_id
    if folder.is_symlink() or (folder.exists() and (not folder.is_dir() or any(folder.iterdir()))):
        raise BadInput(f"{folder} already exists, and is left as it is. Choose another name, or --dir.")
    require_free(game_id)
    title, package = capwords(game_id.replace("_", " ")), Path("src", game_id)
    values = {
        "id": game_id,
        "title": title,
        "entry": f"{game_id}.game:GAME",
        "version": version("tickwright"),
        "source": own_source(),
        "python": "{}.{}".format(*sys.version_info),
    }
    if original is None:
        game = _filled("unanswered", values) | _filled(f"{starter}/game", values)
        tests = _filled(f"{starter}/tests", values)
    else:
        with blaming("--from"):
            game, values["entry"] = clone(original, game_id, title)
        game, tests = game | _filled("unanswered", values), {}
    files = _filled("project", values | {"files": _table_of(game)})
    files |= {package / path: content for path, content in game.items()}
    files |= {"tests" / path: content for path, content in tests.items()}
    _write(folder, files)
    return Project(game_id, title, folder, sorted(files), values["source"])


def _filled(template: str, values: dict[str, str]) -> Files:
    """`.tmpl` keeps a file from being taken for one of Tickwright's own."""
    return {
        Path(str(path).removesuffix(".tmpl")): re.sub(
            r"\{\{(\w+)\}\}", lambda found: values[found[1]], content.decode()
        ).encode()
        for path, content in files_in(TEMPLATES / template).items()
    }


def _table_of(game: Files) -> str:
    """For the README: each module or folder at the top of the package, by its docstring's first sentence."""
    modules = {
        Path(path.as_posix().replace("/__init__.py", "")): code
        for path, code in game.items()
        if path.suffix == ".py"
    }
    return "\n".join(
        f"| `{path}{'' if path.suffix else '/'}` | {about[1]} |"
        for path, code in modules.items()
        if path.parent == Path() and path.stem != "__init__" and (about := DOCSTRING.match(code.decode()))
    )


def _write(folder: Path, files: Files) -> None:
    """All or nothing. Only what this call made is ever removed."""
    made: list[Path] = []
    try:
        for path, content in files.items():
            target = folder / path
            for parent in reversed(target.parents):
                if not parent.exists():
                    parent.mkdir()
                    made.append(parent)
            with target.open("xb") as file:
                made.append(target)
                file.write(content)
    except BaseException as error:
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir() if path.is_dir() else path.unlink()
        if isinstance(error, OSError):
            raise BadInput(f"{folder}: cannot be written ({error.strerror}).") from None
        raise
