import json
from dataclasses import dataclass

import pytest

from tickwright.cli.app import main


@dataclass
class Outcome:
    code: int
    out: str
    err: str

    def json(self, code=0):
        assert self.code == code, self.err
        return json.loads(self.out)


@pytest.fixture
def cli(capfd, tmp_path, monkeypatch, drip):
    """Run a command line in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def call(line):
        with pytest.raises(SystemExit) as ending:
            main(line.split())
        return Outcome(ending.value.code, *capfd.readouterr())

    return call


@pytest.fixture
def replays(cli, tmp_path):
    """Writes good.json, and edited.json with a false result. Gives what `run` said of the good one."""
    result = cli("run warren --bot hybrid --seed 9223372036854775807 --record good.json --json").json()
    document = json.loads((tmp_path / "good.json").read_text())
    document["result"]["metrics"]["nights"] += 1
    (tmp_path / "edited.json").write_text(json.dumps(document))
    return result
