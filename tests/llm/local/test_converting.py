"""The converter, on a Llama small enough to read. The real model's test shows that the result speaks."""

import json

import gguf
import numpy as np
import pytest

from tickwright.core.errors import BadInput
from tickwright.llm.local.model_files import obtain
from tickwright.llm.progress import Stopped, no_report

CONFIG = {
    "model_type": "llama",
    "vocab_size": 5,
    "hidden_size": 32,
    "intermediate_size": 32,
    "num_hidden_layers": 1,
    "num_attention_heads": 8,
    "num_key_value_heads": 2,
    "max_position_embeddings": 64,
    "rms_norm_eps": 1e-5,
    "rope_parameters": {"rope_type": "default", "rope_theta": 500},
}
TOKENIZER = {
    "model": {"type": "BPE", "vocab": {"a": 0, "b": 1, "ab": 2}, "merges": ["a b"]},
    "added_tokens": [{"id": 3, "content": "<end>", "special": True}],
    "pre_tokenizer": {"type": "ByteLevel"},
}
NUMBERED_ROWS = np.repeat(np.arange(8, dtype=np.float32), 32).reshape(8, 32)
WEIGHTS = {
    "model.layers.0.self_attn.k_proj.weight": NUMBERED_ROWS,
    "model.layers.0.self_attn.v_proj.weight": NUMBERED_ROWS,
    "model.norm.weight": np.full(32, 1.5, np.float32),
}


def safetensors(weights):
    """In bfloat16, which is the upper half of a float32."""
    header, data = {}, b""
    for name, array in weights.items():
        raw = (array.view("<u4") >> 16).astype("<u2").tobytes()
        header[name] = {"dtype": "BF16", "shape": array.shape, "data_offsets": [len(data), len(data + raw)]}
        data += raw
    text = json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + data


def folder_with(tmp_path, changes):
    files = {
        "config.json": CONFIG,
        "tokenizer.json": TOKENIZER,
        "tokenizer_config.json": {"chat_template": "{{ messages }}", "eos_token": "<end>"},
        "model.safetensors": safetensors(WEIGHTS),
    }
    for name, content in (files | changes).items():
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return str(tmp_path)


def test_weights_and_vocabulary_come_through(tmp_path):
    model = gguf.GGUFReader(obtain(folder_with(tmp_path, {}), no_report))
    weights = {each.name: gguf.dequantize(each.data, each.tensor_type) for each in model.tensors}
    assert weights["blk.0.attn_v.weight"][:, 0] == pytest.approx([0, 1, 2, 3, 4, 5, 6, 7], abs=0.01)
    assert weights["blk.0.attn_k.weight"][:, 0] == pytest.approx([0, 2, 1, 3, 4, 6, 5, 7], abs=0.01)
    assert set(weights["output_norm.weight"]) == {1.5}
    assert model.fields["tokenizer.ggml.tokens"].contents() == ["a", "b", "ab", "<end>", "[PAD4]"]
    assert model.fields["tokenizer.ggml.eos_token_id"].contents() == 3
    assert model.fields["llama.rope.freq_base"].contents() == 500


def test_a_stopped_conversion_leaves_no_model(tmp_path):
    def stop(step, share):
        raise Stopped

    with pytest.raises(Stopped):
        obtain(folder_with(tmp_path, {}), stop, tmp_path / "shelf")
    assert [path for path in (tmp_path / "shelf").rglob("*.gguf*") if path.suffix != ".lock"] == []


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"config.json": b"{"}, "config.json: is not a JSON object"),
        ({"config.json": CONFIG | {"hidden_size": "wide"}}, "config.json.*hidden_size"),
        ({"config.json": CONFIG | {"rope_scaling": {"rope_type": "llama3"}}}, "scaled positions"),
        ({"config.json": CONFIG | {"vocab_size": 2}}, "not a tokenizer of 2 tokens"),
        ({"tokenizer.json": TOKENIZER | {"pre_tokenizer": {"type": "Metaspace"}}}, "only tokenizers like"),
        ({"tokenizer_config.json": {}}, "no chat template"),
        ({"model.safetensors": b"version https://git-lfs"}, "not a safetensors file"),
        ({"model.safetensors": safetensors(WEIGHTS)[:-1]}, "cut short"),
        ({"model.safetensors": safetensors({"lora.A": NUMBERED_ROWS})}, '"lora.A" is not a plain Llama'),
    ],
)
def test_what_cannot_be_converted_is_named(tmp_path, changes, words):
    with pytest.raises(BadInput, match=words):
        obtain(folder_with(tmp_path, changes), no_report)
