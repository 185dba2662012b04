"""What has been tried on the Lab page. Each variant has a folder, with a file for each kind of result."""

import json
import re
import shutil
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from tickwright.arcade.common.errors import NotFound
from tickwright.arcade.runs.run_request import RunRequest
from tickwright.core.errors import BadInput
from tickwright.core.fingerprint import rules_fingerprint
from tickwright.core.game import AnyGame, Fields, preset_values
from tickwright.core.system.home import data_folder
from tickwright.core.system.writing import write_atomically

FORMAT = 1
KEPT = 200
STUDIES = ("curve", "targets", "audit")
AUDIT_PAGE = "audit.html"


def try_id(order: RunRequest) -> str:
    return _digest(
        _version(order.rules.game, _preset(order)), _preset(order), order.rules.values, order.setup
    )


def read_json(path: Path) -> Fields | None:
    """None for a file that is not there, or is damaged."""
    with suppress(OSError, ValueError):
        if isinstance(found := json.loads(path.read_bytes()), dict):
            return found
    return None


class Tries:
    def __init__(self, game: AnyGame) -> None:
        self._game, self._folder = game, data_folder() / "lab" / "tries" / game.manifest.id

    def keep(self, order: RunRequest, kind: str, brief: object, result: Fields | None = None) -> None:
        """`brief` goes in the list. Both take the place of the variant's last ones of that kind."""
        folder = self._folder / try_id(order)
        if result is not None:
            write_atomically(folder / f"{kind}.json", json.dumps(result, allow_nan=False))
        self._folder.mkdir(parents=True, exist_ok=True)
        # A study's process may end just as a preview is kept.
        with FileLock(self._folder / "lock"):
            self._list(order, folder, {kind: brief})

    def keep_preview(self, order: RunRequest, bot: str, preview: Fields) -> None:
        """A restored try is played again from its first seed, which must not replace a larger sample."""
        earlier = read_json(self._folder / try_id(order) / "variant.json")
        last = earlier and earlier["briefs"].get("preview")
        if not last or last["bot"] != bot or last["games"] < preview["games"]:
            self.keep(
                order, "preview", {"bot": bot, "games": preview["games"], "effects": preview["effects"]}
            )

    def _list(self, order: RunRequest, folder: Path, briefs: Fields) -> None:
        preset = _preset(order)
        usual, earlier = preset_values(self._game, preset), read_json(folder / "variant.json")
        changes = {name: value for name, value in order.rules.values.items() if value != usual[name]}
        variant = {
            "format": FORMAT,
            "time": earlier["time"] if earlier else time.time(),
            "version": _version(self._game, preset),
            "preset": preset,
            "dials": changes,
            "was": {name: usual[name] for name in changes},
            "briefs": (earlier["briefs"] if earlier else {}) | briefs,
        }
        write_atomically(folder / "variant.json", json.dumps(variant))
        if earlier is None:
            for old in self._newest_first()[KEPT:]:
                self.forget(old["id"])

    def listed(self) -> list[Fields]:
        tries = self._newest_first()
        versions = {}
        for preset in {each["preset"] for each in tries}:
            with suppress(BadInput):
                versions[preset] = _version(self._game, preset)
        return [each | {"is_current": each["version"] == versions.get(each["preset"])} for each in tries]

    def results(self, name: str) -> Fields:
        return {kind: read_json(self.folder_of(name) / f"{kind}.json") for kind in STUDIES}

    def forget(self, name: str) -> None:
        shutil.rmtree(self.folder_of(name), ignore_errors=True)

    def folder_of(self, name: str) -> Path:
        if not re.fullmatch("[0-9a-f]{16}", name):
            raise NotFound("there is no such try.")
        return self._folder / name

    def _newest_first(self) -> list[Fields]:
        found = [
            variant | {"id": path.parent.name}
            for path in self._folder.glob("*/variant.json")
            if (variant := read_json(path)) and variant.get("format") == FORMAT
        ]
        return sorted(found, key=lambda each: -each["time"])


def _preset(order: RunRequest) -> str:
    return order.preset or order.rules.game.manifest.default_preset


def _version(game: AnyGame, preset: str) -> str:
    """Results hold only while the game's code and the preset stay as they were."""
    return _digest(rules_fingerprint(game), preset_values(game, preset))


def _digest(*parts: object) -> str:
    return sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]
