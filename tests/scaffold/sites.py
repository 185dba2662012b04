"""A folder that stands in for site-packages, so that a test installs a game without a virtualenv."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path


class Site:
    def __init__(self, folder: Path):
        self.folder = folder
        self.paths = [folder]
        folder.mkdir(exist_ok=True)

    @property
    def env(self):
        inherited = filter(None, [os.environ.get("PYTHONPATH")])
        return {"PYTHONPATH": os.pathsep.join([*map(str, self.paths), *inherited])}

    def register(self, package, games):
        about = self.folder / f"{package}-1.dist-info"
        about.mkdir()
        (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1\n")
        points = "".join(f"{name} = {value}\n" for name, value in games.items())
        (about / "entry_points.txt").write_text(f"[tickwright.games]\n{points}")

    def install(self, project: Path):
        """As `pip install -e` would. Gives the game's own folder."""
        about = tomllib.loads((project / "pyproject.toml").read_text())["project"]
        self.register(about["name"], about["entry-points"]["tickwright.games"])
        self.paths.append(project / "src")
        return project / "src" / about["name"]

    def python(self, *arguments, cwd=None):
        return subprocess.run(
            [sys.executable, *map(str, arguments)],
            env=os.environ | self.env,
            cwd=cwd or self.folder,
            capture_output=True,
            text=True,
            timeout=600,
        )

    def tickwright(self, *arguments):
        return self.python("-m", "tickwright", *arguments)

    def json(self, *arguments):
        done = self.tickwright(*arguments, "--json")
        assert done.returncode == 0, done.stderr + done.stdout
        return json.loads(done.stdout)


def edit(path: Path, old, new):
    text = path.read_text()
    assert old in text, f"{path} does not hold {old!r}"
    path.write_text(text.replace(old, new, 1))
