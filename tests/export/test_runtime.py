"""The runtime is checked, wherever it comes from."""

import shutil
import tarfile

import pytest

from scripts.browser_python import fetched
from tests.export.exporting import file_server
from tickwright.core.errors import BadInput
from tickwright.export import runtime
from tickwright.llm.progress import no_report

pytestmark = pytest.mark.slow


def test_a_file_that_differs_from_its_pin_is_refused(tmp_path):
    folder = shutil.copytree(fetched(no_report), tmp_path / "runtime")
    with (folder / "pyodide.mjs").open("a") as file:
        file.write("alert(1)")
    with pytest.raises(BadInput, match=r"pyodide\.mjs is not the file"):
        runtime.pyodide_files(no_report, folder)


def test_without_npm_it_comes_from_the_release_page_and_is_then_kept(tmp_path, monkeypatch):
    held, shares = fetched(no_report), []
    with tarfile.open(tmp_path / "core.tar.bz2", "w") as archive:
        for name in runtime.PINNED["files"]:
            archive.add(held / name, f"pyodide/{name}")
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with file_server(tmp_path) as address:
        monkeypatch.setattr(runtime, "RELEASE", f"{address}/missing")
        with pytest.raises(BadInput, match=r"could not fetch Pyodide.*--runtime"):
            runtime.pyodide_files(no_report)
        monkeypatch.setattr(runtime, "RELEASE", f"{address}/core.tar.bz2")
        files = runtime.pyodide_files(lambda step, share: shares.append(share))
    assert (files.keys(), shares[-1]) == (runtime.PINNED["files"].keys(), 1)
    (tmp_path / "core.tar.bz2").unlink()
    assert runtime.pyodide_files(no_report) == files
