"""Llama safetensors to a GGUF with 8-bit weights, one tensor in memory at a time.

llama.cpp's `gguf` library reads, names, quantises and writes the tensors. This only drives it, since nothing
ready-made serves:

- llama.cpp's own `convert_hf_to_gguf.py` is not in `gguf`, nor in conda-forge's llama.cpp, and it needs
  PyTorch and Transformers. PyPI's `convert-hf-to-gguf` is a third party's copy, which overwrites `gguf`.
- A ready-made GGUF is always taken if there is one. A model that the user has trained has none, and neither
  has the repository of the small model that the tests run.
"""

import math
from contextlib import closing
from pathlib import Path

import gguf
import numpy as np
from gguf import GGMLQuantizationType as Kind
from gguf.utility import LocalTensor, SafetensorsLocal
from numpy.typing import NDArray

from tickwright.core.errors import BadInput, quoted
from tickwright.llm.local.disk import require_room, writing
from tickwright.llm.local.gguf_header import USE_A_GGUF, ModelConfig, Vocabulary
from tickwright.llm.progress import Report

STORED = {"F32": Kind.F32, "F16": Kind.F16, "BF16": Kind.BF16}


def convert(folder: Path, target: Path, report: Report) -> None:
    config = ModelConfig.read(folder)
    vocabulary = Vocabulary(folder, config.vocab_size)
    tensors = _tensors(folder, config)
    sizes = {name: _bytes_in(tensor.shape, _kind_for(tensor)) for name, tensor in tensors.items()}
    part = target.with_name(f"{target.name}.part")
    with writing(target, report), closing(gguf.GGUFWriter(part, "llama")) as writer:
        if target.exists():
            return
        require_room(target.parent, sum(sizes.values()))
        writer.add_name(target.stem)
        writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
        writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
        config.write(writer)
        vocabulary.write(writer)
        for name, tensor in tensors.items():
            writer.add_tensor_info(name, tensor.shape, np.dtype("float32"), sizes[name], _kind_for(tensor))
        try:
            writer.write_header_to_file()
            writer.write_kv_data_to_file()
            writer.write_ti_data_to_file()
            for done, (name, tensor) in enumerate(tensors.items()):
                report(f"Converting {target.stem}", done / len(tensors))
                writer.write_tensor_data(gguf.quantize(_weights(name, tensor, config), _kind_for(tensor)))
            writer.close()
            part.replace(target)
        finally:
            writer.close()
            part.unlink(missing_ok=True)


def _tensors(folder: Path, config: ModelConfig) -> dict[str, LocalTensor]:
    """By their names in a GGUF."""
    names, tensors = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config.num_hidden_layers), {}
    for path in sorted(folder.glob("model*.safetensors")):
        try:
            held = SafetensorsLocal(path).tensors
        except (ValueError, LookupError, TypeError, AttributeError):
            raise BadInput(f"{path}: is not a safetensors file.") from None
        for name, tensor in held.items():
            if name.endswith(".inv_freq"):
                continue  # Older models store these; llama.cpp works them out.
            known = names.get_name(name, try_suffixes=(".weight", ".bias"))
            if known is None or tensor.dtype not in STORED:
                raise BadInput(f"{path}: {quoted(name)} is not a plain Llama weight. {USE_A_GGUF}")
            if tensor.data_range.offset + _bytes_in(tensor.shape, STORED[tensor.dtype]) > path.stat().st_size:
                raise BadInput(f"{path}: is cut short. Download it again.")
            tensors[known] = tensor
    if not tensors:
        raise BadInput(f"{folder}: has no model.safetensors. {USE_A_GGUF}")
    return tensors


def _kind_for(tensor: LocalTensor) -> Kind:
    if len(tensor.shape) == 1:
        return Kind.F32
    return Kind.F16 if tensor.shape[-1] % gguf.GGML_QUANT_SIZES[Kind.Q8_0][0] else Kind.Q8_0


def _bytes_in(shape: tuple[int, ...], kind: Kind) -> int:
    return math.prod(gguf.quant_shape_to_byte_shape(shape, kind))


def _weights(name: str, tensor: LocalTensor, config: ModelConfig) -> NDArray[np.float32]:
    raw = np.asarray(tensor.mmap_bytes()).reshape(*tensor.shape[:-1], -1)
    weights = gguf.dequantize(raw, STORED[tensor.dtype])
    heads = {"attn_q": config.num_attention_heads, "attn_k": config.key_heads}.get(name.split(".")[-2])
    if heads is None:
        return weights
    # Rotary positions pair a head's row i with row i + half in Transformers, and neighbours in llama.cpp.
    rows = np.arange(len(weights)).reshape(heads, 2, -1).transpose(0, 2, 1).ravel()
    return weights[rows]
