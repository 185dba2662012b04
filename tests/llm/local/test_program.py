"""Finding and installing llama-server. `make test` does a real install; these installers are stand-ins."""

import psutil
import pytest

from tickwright.core.errors import BadInput
from tickwright.llm.local.program import find_program, install_program
from tickwright.llm.progress import Stopped, no_report


@pytest.fixture
def on_path(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))

    def put(name, script=""):
        (tmp_path / name).write_text(f"#!/bin/sh\nPATH=/usr/bin:/bin\n{script}\n")
        (tmp_path / name).chmod(0o755)
        return tmp_path / name

    return put


def test_the_setting_comes_before_the_path(on_path, monkeypatch):
    assert find_program() is None
    assert on_path("llama-server") == find_program()
    monkeypatch.setenv("TICKWRIGHT_LLAMA_SERVER", str(mine := on_path("mine")))
    assert find_program() == mine
    mine.unlink()
    with pytest.raises(BadInput, match="TICKWRIGHT_LLAMA_SERVER names"):
        find_program()


@pytest.mark.parametrize(("system", "command"), [("darwin", "brew install"), ("win32", "winget install")])
def test_with_no_installer_the_platforms_command_is_named(on_path, monkeypatch, system, command):
    monkeypatch.setattr("shutil.which", lambda *names, **places: None)
    monkeypatch.setattr("sys.platform", system)
    with pytest.raises(BadInput, match=f"{command} llama.cpp"):
        install_program(no_report)


def test_a_failed_install_is_explained_and_never_used(on_path):
    unpack = 'mkdir -p "$5/bin"; cp /bin/sh "$5/bin/llama-server"'
    on_path("conda", f"{unpack}; echo 'error: no route to the channel'; exit 1")
    with pytest.raises(BadInput, match=r"conda failed \(error: no route to the channel"):
        install_program(no_report)
    assert find_program() is None
    on_path("conda", unpack)
    assert install_program(no_report) == find_program() is not None


def test_stopping_ends_the_installer(on_path):
    def stop_once_it_runs(step, share):
        sleepers.extend(each for each in psutil.Process().children(recursive=True) if each.name() == "sleep")
        if sleepers:
            raise Stopped

    sleepers = []
    on_path("micromamba", "exec sleep 600")
    with pytest.raises(Stopped):
        install_program(stop_once_it_runs)
    assert not sleepers[0].is_running()
