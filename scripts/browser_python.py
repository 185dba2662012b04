"""Fetch what exports run on, once, for the tests and the benchmark to name with --runtime."""

import sys
from pathlib import Path

from platformdirs import user_cache_path

from tickwright.cli.progress import shown_steps
from tickwright.core.errors import BadInput
from tickwright.core.system.writing import write_atomically
from tickwright.export import runtime
from tickwright.llm.progress import Report

FOLDER = user_cache_path("tickwright") / "tests" / f"pyodide-{runtime.VERSION}"


def fetched(report: Report) -> Path:
    wheels = {each["file"]: module for module, each in runtime.PINNED["wheels"].items()}
    if not all((FOLDER / name).is_file() for name in [*runtime.PINNED["files"], *wheels]):
        files = runtime.pyodide_files(report) | {
            name: runtime.wheel_of(at, report) for name, at in wheels.items()
        }
        for name, content in files.items():
            write_atomically(FOLDER / name, content)
    return FOLDER


def main() -> None:
    try:
        with shown_steps() as report:
            print(f"Pyodide: {fetched(report)}")
    except BadInput as error:
        sys.exit(f"The tests need Pyodide: {error}")


if __name__ == "__main__":
    main()
