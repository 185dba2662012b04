"""Add what has become public to docs/reference.md. It never takes a name away: the list is a promise."""

import inspect
import re
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import closing
from importlib import import_module
from pathlib import Path
from typing import Any

import gymnasium
from pydantic import BaseModel
from typer.main import get_command

from tickwright.arcade.api.pages import WEB
from tickwright.arcade.database import backup_file, schema
from tickwright.arcade.database.transactions import file_url
from tickwright.arcade.lab import tries
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.server.app import routed_app
from tickwright.arcade.store.run_store import Store
from tickwright.cli.app import app
from tickwright.core import playtest_file, replay
from tickwright.core.manifest import Manifest
from tickwright.core.registry import entry_point, find_game, game_ids
from tickwright.core.rules import Rules
from tickwright.core.run import Run
from tickwright.export.host import store as browser_store
from tickwright.lab.sweeps import plan
from tickwright.llm import settings
from tickwright.llm.referee import Referee

ROOT = Path(__file__).parent.parent
PAGE = ROOT / "docs/reference.md"
MODULES = ("", ".lab", ".kit", ".kit.validation", ".kit.llm", ".kit.senses", ".kit.compiled", ".gym")
RUN_MEMBERS = "act actions advance answer judge metrics over save state state_hash time view"
INTERNAL_MEMBERS = {
    "all_presets",
    "go_together",
    "holding",
    "kinds_of",
    "manifest",
    "mask",
    "presets",
    "source_files",
}
"""Of the kit's classes. Only Tickwright itself uses them."""
ROUTES = """
/ /admin /boards /lab /me /models /play/{game_id} /watch/{run_id} /healthz /healthz/ready /metrics
/api/games /api/me /api/runs /api/runs/{run_id} /api/runs/{run_id}/replay /api/replays /api/boards/{game_id}
/api/admin/funnel /api/models/settings
""".split()  # noqa: SIM905
"""For links, scripts and monitoring. The rest serve the arcade's own pages."""
SECTION = re.compile(r"^## ([^\n]+)\n.*?^```text\n(.*?)^```", re.MULTILINE | re.DOTALL)

Listing = dict[str, list[str]]
"""Each name, with its arguments, flags or fields."""


def listed(text: str) -> dict[str, Listing]:
    def lines(block: str) -> Iterator[tuple[str, list[str]]]:
        for line in block.splitlines():
            name, _, parts = line.partition(": ")
            yield name, parts.split()

    return {title: dict(lines(block)) for title, block in SECTION.findall(text)}


def offered() -> dict[str, Listing]:
    return {
        "Python": dict(_python()),
        "JavaScript": _javascript(),
        "Commands": dict(_commands(get_command(app), "tickwright")),
        "Settings": _settings(),
        "Routes": _routes(),
        "Formats": _formats(),
    }


def missing(wanted: dict[str, Listing], found: dict[str, Listing]) -> list[str]:
    lacks = []
    for title, listing in wanted.items():
        for name, parts in listing.items():
            present = found.get(title, {}).get(name)
            lacks += [name] if present is None else [f"{name}: {p}" for p in parts if p not in present]
    return lacks


def _python() -> Iterator[tuple[str, list[str]]]:
    for suffix in MODULES:
        module = import_module(f"tickwright{suffix}")
        for name in module.__all__:
            yield from _described(f"{module.__name__}.{name}", getattr(module, name))
    yield "tickwright.llm.referee.Referee", []
    yield "tickwright.llm.referee.Referee.judge_for", _arguments(Referee.judge_for)
    run = Run(Rules.choose(find_game("knight"), None, None), 0, {})
    for name in RUN_MEMBERS.split():
        if hasattr(run, name):
            yield f"run.{name}", _arguments(getattr(run, name))
    yield "entry points", [game for game in game_ids() if entry_point(game).module.startswith("tickwright.")]
    ours = [name for name, spec in gymnasium.registry.items() if "tickwright" in str(spec.entry_point)]
    yield "gymnasium.make", sorted(f"tickwright.gym:{name}" for name in ours)


def _described(name: str, thing: object) -> Iterator[tuple[str, list[str]]]:
    yield name, _arguments(thing)
    if inspect.isclass(thing) and thing.__module__.startswith("tickwright"):
        held = {*_arguments(thing), *INTERNAL_MEMBERS}
        held |= {member for base in thing.__bases__ for member in dir(base)}
        for member, value in vars(thing).items():
            if not (member.startswith(("_", "model_")) or member in held):
                yield f"{name}.{member}", _arguments(value)


def _arguments(thing: Any) -> list[str]:  # noqa: ANN401
    is_ours = getattr(thing, "__module__", "").startswith("tickwright") and callable(thing)
    if not is_ours or (inspect.isclass(thing) and issubclass(thing, Exception)):
        return []
    return [name for name in inspect.signature(thing).parameters if name != "self"]


def _javascript() -> Listing:
    exports = re.findall(r"export \{(.*?)\}", (WEB / "kit.js").read_text(encoding="utf-8"), re.DOTALL)
    types = (WEB / "types.js").read_text(encoding="utf-8")
    shapes = dict(re.findall(r"@typedef \{object\} (Host|Screen|RunInfo)\b(.*?)\*/", types, re.DOTALL))
    members = {
        name: re.findall(r"@property \{.*?\} \[?(\w+)\]?(?= |$)", text, re.M) for name, text in shapes.items()
    }
    return {"/static/kit.js": sorted(re.findall(r"\w+", " ".join(exports))), **members}


def _commands(command: Any, name: str) -> Iterator[tuple[str, list[str]]]:  # noqa: ANN401
    for word, inner in sorted(getattr(command, "commands", {}).items()):
        flags = [flag for each in inner.params for flag in each.opts if flag.startswith("--")]
        yield f"{name} {word}", flags
        yield from _commands(inner, f"{name} {word}")


def _settings() -> Listing:
    code = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "src").rglob("*.py"))
    return {name: [] for name in sorted(set(re.findall(r'"(TICKWRIGHT_[A-Z_]+)"', code)))}


def _routes() -> Listing:
    with tempfile.TemporaryDirectory() as folder, closing(Store(file_url(Path(folder) / "store"))) as store:
        routed = routed_app(store, WarmUp([]), is_private=True)
    # Sockets are no part of OpenAPI.
    listing: Listing = {f"SOCKET {routed.url_path_for('live', run_id='{run_id}')}": []}
    # A page answers GET and HEAD from one function, which OpenAPI warns of.
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        paths = routed.openapi()["paths"]
    for path in sorted(paths.keys() & ROUTES):
        methods = paths[path]
        for method in sorted(methods.keys() - {"head"}):
            asked = [each["name"] for each in methods[method].get("parameters", []) if each["in"] == "query"]
            listing[f"{method.upper()} {path}"] = asked
    return listing


def _formats() -> Listing:
    def versions(newest: int, oldest: int = 1) -> list[str]:
        return [str(number) for number in range(oldest, newest + 1)]

    shapes: dict[str, type[BaseModel]] = {"replay": replay.Replay, "game.toml": Manifest}
    return {
        "replay versions": versions(replay.FORMAT),
        "store versions": versions(schema.VERSION, schema.OLDEST_VERSION),
        "backup versions": versions(backup_file.FORMAT),
        "sweep folder versions": versions(plan.FORMAT),
        "judge's settings versions": versions(settings.VERSION),
        "export saves versions": versions(browser_store.VERSION),
        "playtest file versions": versions(playtest_file.VERSION),
        "try versions": versions(tries.FORMAT),
    } | {f"{name} fields": list(model.model_fields) for name, model in shapes.items()}


def main() -> None:
    text = PAGE.read_text(encoding="utf-8")
    promised, found = listed(text), offered()

    def rewritten(section: re.Match[str]) -> str:
        old, new = promised[section[1]], found[section[1]]
        merged = {name: dict.fromkeys([*old.get(name, []), *new.get(name, [])]) for name in new | old}
        lines = [f"{name}: {' '.join(parts)}" if parts else name for name, parts in merged.items()]
        return section[0][: section.start(2) - section.start()] + "\n".join(lines) + "\n```"

    PAGE.write_text(SECTION.sub(rewritten, text), encoding="utf-8")


if __name__ == "__main__":
    main()
