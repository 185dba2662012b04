"""Make sure that there is a llama-server and a tiny real model for the tests, in a cache folder."""

import sys
from pathlib import Path

from platformdirs import user_cache_path

from tickwright.cli.progress import shown_steps
from tickwright.core.errors import BadInput
from tickwright.llm.local.model_files import obtain
from tickwright.llm.local.program import install_program
from tickwright.llm.progress import Report

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CACHE = user_cache_path("tickwright") / "tests"


def program_and_model(report: Report) -> tuple[Path, Path]:
    return install_program(report, CACHE / "llama.cpp"), obtain(MODEL, report, CACHE / "models")


def main() -> None:
    try:
        with shown_steps() as report:
            program, model = program_and_model(report)
    except BadInput as error:
        sys.exit(f"The tests need a real local model: {error}")
    print(f"Local model: {model.name}, on {program}")


if __name__ == "__main__":
    main()
