from importlib.metadata import EntryPoint

import pytest

from tests.cli.conftest import cli  # noqa: F401
from tests.lab.plug_in import install_darts
from tickwright.core import registry


@pytest.fixture(scope="session")
def darts_site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    return site, install_darts(site)


@pytest.fixture
def darts(darts_site, monkeypatch):
    """The toy with known answers, here and in any process that the test starts."""
    site, env = darts_site
    monkeypatch.syspath_prepend(site)
    monkeypatch.setenv("PYTHONPATH", env["PYTHONPATH"])
    point = EntryPoint("darts", "darts_game.game:GAME", registry.GROUP)
    monkeypatch.setitem(registry._registered(), "darts", point)
    return registry.find_game("darts")


@pytest.fixture
def targets(tmp_path):
    """Writes a file of targets, one for each formula, after any other lines."""

    def write(*formulas, head="", bounds="min = 0"):
        tables = [
            f"[[target]]\nname = 'T{at}'\nvalue = '{text}'\n{bounds}\n" for at, text in enumerate(formulas)
        ]
        (tmp_path / "targets.toml").write_text("\n".join([head, *tables]))
        return tmp_path / "targets.toml"

    return write
