"""What a Llama model's config.json and tokenizer.json say, as a GGUF header says it."""

import json
from pathlib import Path
from typing import Any, Self

import gguf
from pydantic import BaseModel, PositiveInt

from tickwright.core.errors import BadInput, quoted
from tickwright.core.files import blaming, read_text, validated

MAX_JSON_BYTES = 128 * 1024 * 1024
USE_A_GGUF = "Name a GGUF of this model instead: llama.cpp runs many more kinds than Tickwright converts."
# llama.cpp does not read a tokenizer's way of splitting text; it knows each way by a name.
SPLITTERS = {("ByteLevel",): "gpt-2", ("Digits", "ByteLevel"): "smollm"}


class ModelConfig(BaseModel):
    vocab_size: PositiveInt
    hidden_size: PositiveInt
    intermediate_size: PositiveInt
    num_hidden_layers: PositiveInt
    num_attention_heads: PositiveInt
    num_key_value_heads: PositiveInt | None = None
    head_dim: PositiveInt | None = None
    max_position_embeddings: PositiveInt
    rms_norm_eps: float
    rope_theta: float = 10_000

    @classmethod
    def read(cls, folder: Path) -> Self:
        config = _table_in(folder / "config.json")
        if (kind := config.get("model_type")) != "llama":
            raise BadInput(f"the architecture {quoted(kind)} cannot be converted, only Llama. {USE_A_GGUF}")
        rope = config.get("rope_scaling") or config.get("rope_parameters") or {}
        if not isinstance(rope, dict) or rope.get("rope_type", rope.get("type", "default")) != "default":
            raise BadInput(f"a Llama with scaled positions cannot be converted. {USE_A_GGUF}")
        with blaming(folder / "config.json"):
            return validated(cls, config | rope)

    @property
    def key_heads(self) -> int:
        return self.num_key_value_heads or self.num_attention_heads

    def write(self, writer: gguf.GGUFWriter) -> None:
        head = self.head_dim or self.hidden_size // self.num_attention_heads
        writer.add_vocab_size(self.vocab_size)
        writer.add_context_length(self.max_position_embeddings)
        writer.add_embedding_length(self.hidden_size)
        writer.add_feed_forward_length(self.intermediate_size)
        writer.add_block_count(self.num_hidden_layers)
        writer.add_head_count(self.num_attention_heads)
        writer.add_head_count_kv(self.key_heads)
        writer.add_key_length(head)
        writer.add_value_length(head)
        writer.add_rope_dimension_count(head)
        writer.add_rope_freq_base(self.rope_theta)
        writer.add_layer_norm_rms_eps(self.rms_norm_eps)


class Vocabulary:
    def __init__(self, folder: Path, size: int) -> None:
        path = folder / "tokenizer.json"
        tokenizer = _table_in(path)
        self._tokens = [f"[PAD{number}]" for number in range(size)]
        self._kinds = [gguf.TokenType.UNUSED] * size
        try:
            self._splitter = _splitter_of(tokenizer)
            for text, number in tokenizer["model"]["vocab"].items():
                self._tokens[number], self._kinds[number] = text, gguf.TokenType.NORMAL
            for added in tokenizer.get("added_tokens", []):
                kind = gguf.TokenType.CONTROL if added["special"] else gguf.TokenType.USER_DEFINED
                self._tokens[added["id"]], self._kinds[added["id"]] = added["content"], kind
            self._special = gguf.SpecialVocab(folder, load_merges=True, n_vocab=size)
        except (LookupError, TypeError, AttributeError, json.JSONDecodeError):
            raise BadInput(f"{path}: is not a tokenizer of {size} tokens.") from None
        if not self._special.chat_template:
            raise BadInput("this model has no chat template. Choose its instruction-tuned version.")

    def write(self, writer: gguf.GGUFWriter) -> None:
        writer.add_tokenizer_model("gpt2")
        writer.add_tokenizer_pre(self._splitter)
        writer.add_token_list(self._tokens)
        writer.add_token_types(self._kinds)
        self._special.add_to_gguf(writer, quiet=True)


def _splitter_of(tokenizer: dict[str, Any]) -> str:
    splitter = tokenizer.get("pre_tokenizer") or {}
    steps = tuple(step.get("type") for step in splitter.get("pretokenizers", [splitter]))
    if tokenizer["model"]["type"] != "BPE" or tokenizer.get("normalizer") or steps not in SPLITTERS:
        raise BadInput(f"only tokenizers like those of SmolLM and GPT-2 can be converted. {USE_A_GGUF}")
    return SPLITTERS[steps]


def _table_in(path: Path) -> dict[str, Any]:
    with blaming(path):
        text = read_text(path, MAX_JSON_BYTES)
        try:
            table = json.loads(text)
        except (ValueError, RecursionError):
            table = None
        if not isinstance(table, dict):
            raise BadInput("is not a JSON object.")
    return table
