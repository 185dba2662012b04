import json
import shutil
from dataclasses import dataclass
from importlib.metadata import EntryPoint
from pathlib import Path
from uuid import uuid4

import pytest

from tests.cli.conftest import cli  # noqa: F401
from tickwright.core import registry

POUCH = Path(__file__).parent / "pouch"


@dataclass
class Planted:
    """What the kit said of a Pouch with a fault in it."""

    rules: Path
    report: dict

    def only_failure(self, name):
        assert [check["name"] for check in self.report["checks"] if check["status"] == "failed"] == [name]
        assert self.report["ok"] is False
        return self.check(name)

    def check(self, name):
        return next(check for check in self.report["checks"] if check["name"] == name)

    def code_at(self, check):
        assert check["file"] == str(self.rules)
        return self.rules.read_text().splitlines()[check["line"] - 1]


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs Pouch as a plug-in, with each piece of its source or manifest replaced as given."""

    def installed(edits):
        site, package = tmp_path / "sité", f"pouch_{uuid4().hex}"
        shutil.copytree(POUCH, site / package, ignore=shutil.ignore_patterns("__pycache__"))
        for old, new in edits.items():
            (file,) = [file for file in (site / package).glob("game.*") if old in file.read_text()]
            file.write_text(file.read_text().replace(old, new))
        (about := site / "pouch-1.dist-info").mkdir()
        (about / "METADATA").write_text("Metadata-Version: 2.1\nName: pouch\nVersion: 1\n")
        (about / "entry_points.txt").write_text(f"[{registry.GROUP}]\npouch = {package}.game:GAME\n")
        monkeypatch.syspath_prepend(site)
        point = EntryPoint("pouch", f"{package}.game:GAME", registry.GROUP)
        monkeypatch.setitem(registry._registered(), "pouch", point)
        return site / package / "game.py"

    return installed


@pytest.fixture
def plant(install, cli):  # noqa: F811
    def checked(edits, flags=""):
        rules, outcome = install(edits), cli(f"check pouch --seeds 0:1 --json {flags}")
        report = json.loads(outcome.out)
        assert (outcome.code, outcome.err) == (0 if report["ok"] else 1, "")
        return Planted(rules, report)

    return checked
