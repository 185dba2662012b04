"""The shape of the codebase. import-linter holds the order of its layers."""

import re
from collections import Counter
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parent.parent
MOST_MODULES = 30


def test_no_folder_has_too_many_modules():
    folders = Counter(
        file.parent.relative_to(ROOT).as_posix()
        for top in ("src", "tests", "scripts", "benchmarks")
        for pattern in ("*.py", "*.js")
        for file in (ROOT / top).rglob(pattern)
        if file.name != "__init__.py"
    )
    assert folders["src/tickwright/core"] > 0
    assert {folder: count for folder, count in folders.items() if count > MOST_MODULES} == {}


def test_no_python_module_imports_itself_through_others():
    """Imports inside functions, and those only for types, count too."""
    graph = grimp.build_graph("tickwright", cache_dir=None)
    refuse_circles({module: graph.find_modules_directly_imported_by(module) for module in graph.modules})


def test_no_script_imports_itself_through_others():
    shell = ROOT / "src/tickwright/arcade/web"
    refuse_circles(
        {
            file: {
                (shell / name.removeprefix("/static/") if name[0] == "/" else file.parent / name).resolve()
                for name in re.findall(
                    r'^(?:import|export|}) [^;]*?from "(.+)";', file.read_text("utf-8"), re.M
                )
            }
            for file in (ROOT / "src").resolve().rglob("*.js")
        }
    )


def refuse_circles(imports):
    assert sum(map(len, imports.values())) > 100
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        pytest.fail(" <- ".join(map(str, error.args[1])))
