"""What `export` writes, what it leaves out, and what it refuses."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from tests.cli.conftest import cli
from tests.export.exporting import export, run_export
from tests.scaffold.sites import Site, edit
from tickwright.scaffold.project import create

__all__ = ["cli"]
pytestmark = pytest.mark.slow
SECRET = b"sk-planted-4e1f"


@pytest.fixture
def pearls(tmp_path):
    """A stranger's game, installed. Gives its folder, and what makes the command find it."""
    site = Site(tmp_path / "site")
    return site.install(create("pearls", tmp_path).folder), site.env


def contents(packed):
    """Every file, and those of the zips within."""
    with ZipFile(packed) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    inner = next(content for name, content in files.items() if name.endswith("/python.zip"))
    with ZipFile(BytesIO(inner)) as archive:
        return files | {name: archive.read(name) for name in archive.namelist()}


@pytest.mark.parametrize("game", ["knight", "hunker", "guild"])
def test_a_game_without_numpy_suits_a_portal(game, tmp_path):
    told = export(game, "--out", out := tmp_path / "game.zip")
    with ZipFile(out) as archive:
        assert "index.html" in archive.namelist()
        assert told["files"] == len(archive.namelist()) < 500
    assert told["bytes"] == out.stat().st_size <= 12_000_000
    assert [name for name in contents(out) if name.endswith("targets.toml") or "/games/warren/" in name] == []


def test_nothing_that_the_game_does_not_use_goes_out(pearls, tmp_path):
    folder, env = pearls
    for name in (".env", "notes.md", "keys.toml", "deploy.py", "web/.env", "web/todo.txt", "../other.py"):
        (folder / name).write_bytes(b"KEY = '%s'" % SECRET)
    with (folder / "targets.toml").open("ab") as targets:
        targets.write(b"# " + SECRET)
    (folder / "words.txt").write_text("kelp")
    (folder / "late.py").write_text("DEPTH = 3")
    with (folder / "game.py").open("a") as code:
        code.write("\nWORDS = (Path(__file__).parent / 'words.txt').read_text()\n")
        code.write("def unused():\n    from . import late\n    import idna\n")
    export("pearls", "--out", out := tmp_path / "game.zip", env=env)
    files = contents(out)
    assert [name for name, content in files.items() if SECRET in content or bytes(tmp_path) in content] == []
    assert {"pearls/words.txt", "pearls/late.py", "pearls/rules.py", "idna/__init__.py"} <= files.keys()


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("def draw():\n    import tkinter", "pearls/rules.py imports tkinter, which a browser lacks"),
        ("def fit():\n    from scipy import stats", "pearls/rules.py imports scipy, which a browser lacks"),
        ("def fit():\n    import no_such_thing", "imports no_such_thing, which is not installed"),
        ("open({outside!r}).close()", "outside.txt, which a browser lacks"),
    ],
)
def test_a_game_that_needs_what_a_browser_lacks_is_refused_by_name(pearls, tmp_path, code, complaint):
    folder, env = pearls
    (outside := tmp_path / "outside.txt").touch()
    with (folder / "rules.py").open("a") as rules:
        rules.write("\n" + code.format(outside=str(outside)))
    done = run_export("pearls", "--out", tmp_path / "out", env=env)
    assert (done.returncode, (tmp_path / "out").exists()) == (2, False)
    assert complaint in done.stderr


def test_a_new_export_replaces_the_old_under_new_names_and_keeps_the_user_s_files(pearls, tmp_path):
    (folder, env), out = pearls, tmp_path / "out"
    export("pearls", "--out", out, env=env)
    (before,) = out.glob("assets-*")
    (out / "CNAME").write_text("pearls.example")
    edit(folder / "rules.py", "self.breaths += 1", "self.breaths += 2")
    export("pearls", "--out", out, env=env)
    (after,) = out.glob("assets-*")
    assert after != before
    assert after.name in (out / "index.html").read_text(encoding="utf-8")
    assert (out / "CNAME").read_text() == "pearls.example"


@pytest.mark.parametrize("name", ["mine", "mine/index.html", "mine/photos.zip"])
def test_it_writes_over_nothing_else(cli, tmp_path, name):
    (tmp_path / "mine").mkdir()
    for each in ("index.html", "photos.zip"):
        (tmp_path / "mine" / each).write_text("mine")
    done = cli(f"export knight --out {name}")
    assert (done.code, "is not an earlier export" in done.err) == (2, True)
    assert [path.read_text() for path in (tmp_path / "mine").iterdir()] == ["mine"] * 2


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("knight guild --preset standard", "are for one game"),
        ("knight --set nothing=1", 'no dial "nothing"'),
        ("knight --arcade play.example.org", "--arcade: expected an address"),
        ("knight --arcade https://play.example.org/admin", "with no path"),
        ("knight --site-url example.org/knight", "--site-url: expected"),
        ("nite", 'no game "nite"'),
        ("knight --runtime nowhere", "there is no such folder"),
    ],
)
def test_bad_input_is_named(cli, line, complaint):
    done = cli(f"export {line} --out out")
    assert (done.code, complaint in done.err) == (2, True), done.err
