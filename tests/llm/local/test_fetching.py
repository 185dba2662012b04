"""From a name to a GGUF on disk."""

import json
import random
import shutil
import socket
from types import SimpleNamespace

import pytest

from tests.llm.local.hub import REPOSITORY
from tickwright.core.errors import BadInput
from tickwright.llm.local.model_files import obtain
from tickwright.llm.progress import Stopped, no_report

pytestmark = pytest.mark.slow

GGUF = b"GGUF" + random.Random(1).randbytes(400_000)


def test_a_model_is_fetched_with_progress_and_then_needs_no_hub(hub):
    hub.files = {"tiny.gguf": GGUF, "README.md": b"tiny"}
    heard = []
    path = obtain(REPOSITORY, lambda step, share: heard.append((step, share)))
    shares = [share for step, share in heard if step == "Fetching tiny.gguf (1 MB)"]
    assert path.read_bytes() == GGUF
    assert (shares[0], shares[-1], shares) == (0, 1, sorted(shares))
    hub.refusal = 500, ""
    assert obtain(REPOSITORY, no_report) == path


@pytest.mark.parametrize(
    ("tag", "fetched"),
    [
        ("", ["t-Q4_K_M.gguf"]),
        (":f16", ["t-F16.gguf"]),
        (":t-BF16.gguf", ["t-BF16.gguf"]),
        (":Q8_0", ["big/t-Q8_0-00001-of-00002.gguf", "big/t-Q8_0-00002-of-00002.gguf"]),
    ],
)
def test_the_quantisation_is_chosen_by_its_tag(hub, tag, fetched):
    pieces = [f"big/t-Q8_0-0000{number}-of-00002.gguf" for number in (1, 2)]
    hub.files = dict.fromkeys(
        ["mmproj-F16.gguf", "t-BF16.gguf", "t-F16.gguf", "t-Q4_K_M.gguf", *pieces], GGUF
    )
    assert obtain(REPOSITORY + tag, no_report).name == fetched[0].removeprefix("big/")
    assert [name for name, _ in hub.downloads] == fetched
    with pytest.raises(BadInput, match=r'None is "Q4_K".*"t-Q4_K_M.gguf"'):
        obtain(f"{REPOSITORY}:Q4_K", no_report)


@pytest.mark.parametrize("honours_ranges", [True, False])
def test_a_broken_download_goes_on_where_it_stopped(hub, honours_ranges):
    hub.files, hub.last_byte, hub.honours_ranges = {"tiny.gguf": GGUF}, 150_000, honours_ranges
    with pytest.raises(BadInput, match="broke off"):
        obtain(REPOSITORY, no_report)
    hub.last_byte, hub.downloads = None, []
    assert obtain(REPOSITORY, no_report).read_bytes() == GGUF
    assert hub.downloads == [("tiny.gguf", 150_000)]


def test_a_stopped_download_is_resumed_unless_the_file_has_changed(hub):
    def stop_early(step, share):
        if share:
            raise Stopped

    hub.files = {"a-F16.gguf": GGUF, "a-Q8_0.gguf": GGUF}
    for tag in ("F16", "Q8_0"):
        with pytest.raises(Stopped):
            obtain(f"{REPOSITORY}:{tag}", stop_early)
    hub.files["a-Q8_0.gguf"] = newer = GGUF[:4] + GGUF[:3:-1]
    assert obtain(f"{REPOSITORY}:F16", no_report).read_bytes() == GGUF
    assert obtain(f"{REPOSITORY}:Q8_0", no_report).read_bytes() == newer
    assert [start > 0 for _, start in hub.downloads] == [False, False, True, False]


def test_a_damaged_download_is_thrown_away(hub):
    hub.files, hub.damages = {"tiny.gguf": GGUF}, True
    with pytest.raises(BadInput, match="damaged"):
        obtain(REPOSITORY, no_report)
    hub.damages = False
    assert obtain(REPOSITORY, no_report).read_bytes() == GGUF


@pytest.mark.parametrize(
    ("refusal", "words"),
    [
        ((404, "RepoNotFound"), 'no model "maker/tiny"'),
        ((403, "GatedRepo"), "gated. Accept its terms"),
        ((403, ""), "answered 403"),
        (None, "has no GGUF, and no safetensors"),
    ],
)
def test_the_hubs_refusals_are_explained(hub, refusal, words):
    hub.refusal = refusal
    with pytest.raises(BadInput, match=words):
        obtain(REPOSITORY, no_report)


def test_no_network_is_explained(monkeypatch):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(BadInput, match=r"cannot reach .* Check the network"):
            obtain(REPOSITORY, no_report)


def test_a_full_disk_is_found_before_the_download(hub, monkeypatch):
    hub.files = {"tiny.gguf": GGUF}
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=1000))
    with pytest.raises(BadInput, match="Free some space"):
        obtain(REPOSITORY, no_report)
    assert hub.downloads == []


def test_another_architecture_is_refused_before_its_weights_are_fetched(hub):
    config = json.dumps({"model_type": "mamba"}).encode()
    hub.files = {"config.json": config, "tokenizer.json": b"{}", "model.safetensors": GGUF}
    with pytest.raises(BadInput, match='architecture "mamba"'):
        obtain(REPOSITORY, no_report)
    assert [name for name, _ in hub.downloads] == ["config.json", "tokenizer.json"]


def test_a_file_or_its_folder_is_used_where_it_is(tmp_path):
    (path := tmp_path / "mine.gguf").write_bytes(GGUF)
    assert obtain(str(path), no_report) == obtain(str(tmp_path), no_report) == path


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("notes.txt", "is not a GGUF"),
        (".", "holds no .gguf"),
        ("models/gone.gguf", "no file or folder"),
        ("../../a/b", "no file or folder"),
        ("", "no file or folder"),
        ("a\0b", "no file or folder"),
        ("x" * 5000, "no file or folder"),
    ],
    ids=range(7),
)
def test_what_is_not_a_model_is_named(hub, tmp_path, monkeypatch, source, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("hello")
    with pytest.raises(BadInput, match=words):
        obtain(source, no_report)
