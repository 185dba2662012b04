"""What a game's code imports, read from its source so that an import inside a function counts too."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

COMPILER = "numba"
"""A browser runs the same rules uncompiled, so a module that is imported late just for this is left out."""


@dataclass(frozen=True)
class Import:
    module: str
    is_late: bool = False
    """It is inside a function."""
    is_optional: bool = False
    """The code catches its failure."""


@dataclass
class Needs:
    files: set[Path] = field(default_factory=set)
    outside: dict[str, Path] = field(default_factory=dict)
    """Each top-level module from elsewhere, with a file that imports it."""
    is_compiled: bool = False


def needs_of(module: str, loaded: list[str], root: Path, own: str) -> Needs:
    """`module` is named from the folder `root`. Only names that begin with `own` are followed.

    `loaded` are those that the game was seen to import, which it may do by a name that it works out.
    """
    needs, waiting = Needs(), [Import(module), *(Import(name, is_late=True) for name in loaded)]
    for each in waiting:
        for name, path in _files_of(each.module, root):
            if path in needs.files or not f"{name}.".startswith(own):
                continue
            found = list(_imports(ast.parse(path.read_bytes()), name.split("."), path.stem == "__init__"))
            if each.is_late and any(at.module.partition(".")[0] == COMPILER for at in found):
                needs.is_compiled = True
                continue
            needs.files.add(path)
            for at in found:
                if f"{at.module}.".startswith(own) and _files_of(at.module, root):
                    waiting.append(at)
                elif not at.is_optional:
                    needs.outside.setdefault(at.module.partition(".")[0], path)
    return needs


def _files_of(module: str, root: Path) -> list[tuple[str, Path]]:
    """Its own, and those of the packages that hold it. The last name may be a thing in a module."""
    parts, found = module.split("."), []
    for count in range(1, len(parts) + 1):
        place = root.joinpath(*parts[:count])
        files = (path for path in (place / "__init__.py", place.with_suffix(".py")) if path.is_file())
        if path := next(files, None):
            found.append((".".join(parts[:count]), path))
    return found


def _imports(
    node: ast.AST, module: list[str], is_package: bool, is_late: bool = False, is_optional: bool = False
) -> Iterator[Import]:
    if isinstance(node, ast.Import):
        yield from (Import(each.name, is_late, is_optional) for each in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = module[: len(module) + is_package - node.level] if node.level else []
        source = [*base, *filter(None, [node.module])]
        yield from (Import(".".join([*source, each.name]), is_late, is_optional) for each in node.names)
    is_for_types = isinstance(node, ast.If) and ast.unparse(node.test).endswith("TYPE_CHECKING")
    is_late |= isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
    is_optional |= isinstance(node, ast.Try) and any(map(_catches_import_error, node.handlers))
    for child in node.orelse if isinstance(node, ast.If) and is_for_types else ast.iter_child_nodes(node):
        yield from _imports(child, module, is_package, is_late, is_optional)


def _catches_import_error(handler: ast.ExceptHandler) -> bool:
    caught = ast.unparse(handler.type) if handler.type else ""
    return "ImportError" in caught or "ModuleNotFoundError" in caught
