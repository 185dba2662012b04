"""From what the user names to a GGUF on this machine."""

import hashlib
import re
import shutil
from pathlib import Path, PurePosixPath

from tickwright.core.errors import BadInput, quoted
from tickwright.core.system import extras
from tickwright.core.system.home import data_folder
from tickwright.llm.local.hub import Repository
from tickwright.llm.progress import Report

DEFAULT = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
DEFAULT_ABOUT = (
    "SmolLM2 1.7B Instruct, a download of 3.4 GB under the Apache 2.0 licence, "
    "which rules on Hunker much worse than the built-in judge"
)
ON_HUB = re.compile(r"(?P<repository>\w[\w.-]*/\w[\w.-]*)(?::(?P<tag>[\w./-]+))?", re.ASCII)
PIECE = re.compile(r"-(\d{5})-of-\d{5}(?=\.gguf$)")
PREFERRED = ("q4_k_m", "q4_0", "q5_k_m", "q8_0")
DESCRIPTIONS = ("config.json", "tokenizer.json", "tokenizer_config.json", "chat_template.jinja")


def obtain(source: str, report: Report, models_folder: Path | None = None) -> Path:
    """`source` is a .gguf file, a folder, or `owner/name[:quantisation]` on the hub."""
    models_folder = models_folder or data_folder() / "models"
    if path := _on_disk(source):
        return _checked(_from_folder(path, models_folder, report) if path.is_dir() else path)
    named = ON_HUB.fullmatch(source)
    if named is None or named["repository"].lower().endswith(".gguf"):
        raise BadInput(
            f"there is no file or folder {quoted(source)}, and a model on the hub is named like {DEFAULT}"
        )
    folder, tag = models_folder / named["repository"], named["tag"]
    # What is here already needs no network.
    held = [path.name for path in folder.glob("*.gguf")]
    if (name := _chosen(held, tag)) and all(piece in held for piece in _pieces(name)):
        return _checked(folder / name)
    report(f"Looking up {named['repository']}", None)
    return _checked(_from_hub(Repository(named["repository"]), tag, folder, report))


def _on_disk(source: str) -> Path | None:
    try:
        path = Path(source).expanduser()
        return path.absolute() if source and path.exists() else None
    except (OSError, RuntimeError):
        return None


def _from_hub(repository: Repository, tag: str | None, folder: Path, report: Report) -> Path:
    if name := _ready_made(repository.name, repository.files, tag):
        for piece in _pieces(name):
            repository.download(piece, folder / PurePosixPath(piece).name, report)
        return folder / PurePosixPath(name).name
    weights = [file for file in repository.files if re.fullmatch(r"model[\w-]*\.safetensors", file)]
    if not weights or not {"config.json", "tokenizer.json"} <= set(repository.files):
        raise BadInput(f"{repository.name} has no GGUF, and no safetensors with a tokenizer to convert.")
    if tag and tag.lower() != "q8_0":
        raise BadInput(f"{repository.name} has no GGUF. Leave out {quoted(':' + tag)} to convert it.")
    extras.require("gguf", extra="local")
    from tickwright.llm.local.converting import convert
    from tickwright.llm.local.gguf_header import ModelConfig, Vocabulary

    original, target = folder / "original", folder / f"{folder.name}-Q8_0.gguf"
    for file in DESCRIPTIONS:
        if file in repository.files:
            repository.download(file, original / file, report)
    # Refuse what cannot be converted before the large download, not after it.
    Vocabulary(original, ModelConfig.read(original).vocab_size)
    for file in weights:
        repository.download(file, original / file, report)
    convert(original, target, report)
    shutil.rmtree(original, ignore_errors=True)
    return target


def _from_folder(folder: Path, models_folder: Path, report: Report) -> Path:
    if name := _ready_made(str(folder), [path.name for path in folder.glob("*.gguf")], None):
        return folder / name
    if not (folder / "config.json").is_file():
        raise BadInput(f"{folder}: holds no .gguf file, and no config.json with safetensors.")
    extras.require("gguf", extra="local")
    from tickwright.llm.local.converting import convert

    # A model that has been trained further since is converted again.
    stamps = [(str(path), path.stat().st_mtime_ns) for path in sorted(folder.iterdir()) if path.is_file()]
    version = hashlib.sha256(repr(stamps).encode()).hexdigest()[:12]
    target = models_folder / "converted" / version / f"{folder.resolve().name}-Q8_0.gguf"
    if not target.exists():
        convert(folder, target, report)
    return target


def _ready_made(place: str, files: list[str], tag: str | None) -> str | None:
    if (name := _chosen(files, tag)) or not (models := _models(files)):
        return name
    advice = "Name the file" if tag is None else f"None is {quoted(tag)}. Name one"
    listed = ", ".join(quoted(model) for model in models[:12])
    raise BadInput(f"{place} has {len(models)} GGUF files. {advice} (on the hub, after a colon): {listed}")


def _chosen(files: list[str], tag: str | None) -> str | None:
    models = _models(files)
    if tag is None and len(models) == 1:
        return models[0]
    for wanted in [tag.lower()] if tag else PREFERRED:
        # Whole words only: F16 is not BF16, nor Q4_K Q4_K_M.
        pattern = re.compile(rf"(^|[-._/]){re.escape(wanted)}([-.]|$)")
        if found := [name for name in models if pattern.search(name.lower())]:
            return min(found, key=len)
    return None


def _models(files: list[str]) -> list[str]:
    """Not a vision model's image reader, and only the first piece of a split file."""
    return [
        name
        for name in sorted(files)
        if re.fullmatch(r"[^\\:]+\.gguf", name) and "mmproj" not in name.lower() and name == _pieces(name)[0]
    ]


def _pieces(name: str) -> list[str]:
    if (piece := PIECE.search(name)) is None:
        return [name]
    total = max(1, int(piece[0][-5:]))
    return [PIECE.sub(f"-{number:05}-of-{total:05}", name) for number in range(1, total + 1)]


def _checked(path: Path) -> Path:
    try:
        if path.is_file():
            with path.open("rb") as file:
                if file.read(4) == b"GGUF":
                    return path
    except OSError as error:
        raise BadInput(f"{path}: cannot be read ({error.strerror}).") from None
    raise BadInput(f"{path}: is not a GGUF file. For safetensors, name their folder.")
