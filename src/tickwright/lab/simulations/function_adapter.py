"""Makes a Python function a program that speaks JSON lines.

In a process of its own, a function that hangs can be stopped, and an edited one is read afresh.
"""

import importlib
import importlib.util
import json
import os
import sys
import traceback
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from tickwright.core.bots.seeding import seeded_random


@cache
def _function(target: str) -> Callable[..., object]:
    place, _, name = target.rpartition(":")
    sys.path.insert(0, str(Path.cwd()))
    if place.endswith(".py"):
        file = Path(place).resolve()
        sys.path.insert(0, str(file.parent))
        spec = importlib.util.spec_from_file_location(file.stem, file)
        assert spec is not None
        assert spec.loader is not None
        module = importlib.util.module_from_spec(spec)
        sys.modules.setdefault(file.stem, module)
        spec.loader.exec_module(module)
    else:
        module = importlib.import_module(place)
    function: Callable[..., object] = getattr(module, name)
    return function


def _answer(target: str, request: dict[str, Any]) -> dict[str, object]:
    with seeded_random(0):
        function = _function(target)
    policy = [request["policy"]] if "policy" in request else []
    with seeded_random(request["seed"], list(getattr(function, "__globals__", {}).values())):
        result = function(request["seed"], request["dials"], *policy)
    if not isinstance(result, Mapping):
        return {"error": f"the function returned {result!r:.60}, not a dict of metrics"}
    return {"metrics": {str(name): value for name, value in result.items()}, "outcome": result.get("outcome")}


def _explained(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if frame.filename != __file__ and not frame.filename.startswith("<")]
    own = [frame for frame in theirs if Path(frame.filename).is_relative_to(Path.cwd())] or theirs
    place = f" ({Path(own[-1].filename).name}, line {own[-1].lineno})" if own else ""
    return f"{type(error).__name__}: {error}{place}"


def _plain(value: Any) -> object:  # noqa: ANN401
    """NumPy's numbers are numbers. All else is shown as text, in a complaint."""
    return value.item() if getattr(value, "shape", None) == () else repr(value)


def main(target: str) -> None:
    requests, answers = os.fdopen(os.dup(0), encoding="utf-8"), os.fdopen(os.dup(1), "w", encoding="utf-8")
    # What the function prints or reads must not touch the channels.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    for request in map(json.loads, requests):
        try:
            line = json.dumps({"seed": request["seed"], **_answer(target, request)}, default=_plain)
        except BaseException as error:
            line = json.dumps({"seed": request["seed"], "error": _explained(error)})
        print(line, file=answers, flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
