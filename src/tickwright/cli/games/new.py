"""`tickwright new`."""

import os
import shlex
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from tickwright.cli.options import AsJson
from tickwright.cli.output import say, show_json
from tickwright.core.errors import BadInput


def new(
    name: Annotated[str, Argument(metavar="NAME", help="The game's id, and its package's name.")],
    parent: Annotated[Path, Option("--dir", metavar="D", help="Make its folder in here.")] = Path(),
    blank: Annotated[bool, Option("--blank", help="Start from the smallest game, in one file.")] = False,
    llm: Annotated[bool, Option("--llm", help="Start from a game with prompts and a judge.")] = False,
    original: Annotated[
        str | None, Option("--from", metavar="GAME", help="Start from a copy of an installed game.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Make an installable package with a small game that already plays."""
    from tickwright.scaffold.project import create

    if llm and original is not None:
        raise BadInput("--llm and --from each choose what to start from. A copy keeps its original's judge.")
    if blank and (llm or original is not None):
        raise BadInput(f"--blank and {'--llm' if llm else '--from'} each choose what to start from.")
    made = create(name, parent, starter="blank" if blank else "raft" if llm else "diver", original=original)
    steps = [*_install_commands(made.folder), f"tickwright play {made.id} --reload"]
    if as_json:
        files = [path.as_posix() for path in made.files]
        show_json(
            {"id": made.id, "title": made.title, "dir": str(made.folder), "files": files, "next": steps}
        )
        return
    say(f"Made {made.title} in {made.folder}. To play it:")
    for step in steps:
        say(f"  {step}")
    say(f"Then begin with {made.folder / 'src' / made.id / 'fun-test.md'}")
    how = (
        f"installs Tickwright from {made.source}" if made.source else "needs its TICKWRIGHT_SOURCE filled in"
    )
    say(f"To publish it on GitHub Pages, .github/workflows/pages.yml {how}")


def _install_commands(folder: Path) -> list[str]:
    """Into the environment that runs this command. The one that `make setup` builds has no pip."""
    is_active = Path(shutil.which("python") or "").parent == Path(sys.executable).parent
    python = "python" if is_active else _typed(sys.executable)
    install = f"{python} -m pip install -e {_typed(folder)}"
    if find_spec("pip"):
        return [install]
    if shutil.which("uv"):
        return [f"uv pip install --python {_typed(sys.executable)} -e {_typed(folder)}"]
    return [f"{python} -m ensurepip", install]


def _typed(path: str | Path) -> str:
    return shlex.quote(str(path)) if os.name == "posix" else f'"{path}"'
