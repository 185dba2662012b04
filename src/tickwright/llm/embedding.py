"""A small sentence-embedding model, which helps a built-in judge with words that it does not know."""

import io
from collections.abc import Sequence
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from tickwright.core.errors import BadInput
from tickwright.core.game import Progress
from tickwright.core.system.extras import require
from tickwright.core.system.home import data_folder
from tickwright.llm.judged import Embed

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
TOKENIZER, WEIGHTS = "tokenizer.json", "onnx/model_quantized.onnx"
LIBRARIES = ("huggingface_hub", "onnxruntime", "tokenizers")
MOST_TOKENS = 128
DOWNLOAD_MB = 23


def has_libraries() -> bool:
    return all(find_spec(name) for name in LIBRARIES)


def installed_embedder() -> Embed | None:
    """None unless the extra is installed and the model has been fetched. It never uses the network."""
    folder = _folder()
    if not (has_libraries() and (folder / TOKENIZER).is_file() and (folder / WEIGHTS).is_file()):
        return None
    try:
        return _loaded(folder)
    except (
        Exception
    ):  # Both libraries raise bare exceptions for a damaged file, and the judge can do without.
        return None


def fetch_embedder(progress: Progress = lambda _: None) -> Embed:
    """Downloads the model into the data folder, unless it is there already."""
    require(*LIBRARIES, extra="embeddings")
    if (embed := installed_embedder()) is None:
        _download(TOKENIZER, lambda _: None)
        _download(WEIGHTS, progress)
        if (embed := installed_embedder()) is None:
            raise BadInput(f"the files of {REPOSITORY} in {_folder()} cannot be loaded.")
    progress(1.0)
    return embed


def _folder() -> Path:
    return data_folder() / "embeddings"


def _download(name: str, progress: Progress) -> None:
    from huggingface_hub import hf_hub_download
    from huggingface_hub.utils.tqdm import tqdm

    class Relay(tqdm):
        def __init__(self, *_: object, total: int | None = None, initial: int = 0, **__: object) -> None:
            super().__init__(total=total, file=io.StringIO(), disable=False)  # type: ignore[no-untyped-call]
            self.received = initial

        def update(self, n: int = 1) -> None:
            self.received += n
            if self.total:
                progress(min(self.received / self.total, 1.0))

    try:
        # Forced, since a file that is there already is one that would not load.
        hf_hub_download(REPOSITORY, name, local_dir=_folder(), force_download=True, tqdm_class=Relay)
    except Exception as error:  # The hub's errors share no base but this one.
        raise BadInput(f"{REPOSITORY} could not be fetched: {str(error).partition(chr(10))[0]}") from error


@lru_cache(maxsize=1)
def _loaded(folder: Path) -> Embed:
    import numpy as np
    import onnxruntime
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    if hasattr(tokenizer, "compile"):  # From version 1, only a compiled tokenizer encodes.
        tokenizer = tokenizer.compile()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    session = onnxruntime.InferenceSession(str(folder / WEIGHTS), options, providers=["CPUExecutionProvider"])

    def vector(text: str) -> list[float]:
        encoded = tokenizer.encode(text)
        # The tokenizer's file asks for padding, which would only slow the model.
        ids = np.array([encoded.ids[: min(sum(encoded.attention_mask), MOST_TOKENS)]], dtype=np.int64)
        feed = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean = session.run(None, feed)[0][0].mean(axis=0)
        return [float(each) for each in mean / np.linalg.norm(mean)]

    def embed(texts: Sequence[str]) -> list[list[float]]:
        # One at a time: a quantised model scales by the batch, so a vector would depend on its company.
        return [vector(text) for text in texts]

    return embed
