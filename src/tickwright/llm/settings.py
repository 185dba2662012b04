"""Which judge rules, and within what limits: the environment, over a private file in the data folder."""

import json
import os
from pathlib import Path
from typing import Literal, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator, model_validator

from tickwright.core.errors import BadInput
from tickwright.core.files import blaming, read_settings, validated
from tickwright.core.game import Fields
from tickwright.core.system.home import data_folder
from tickwright.core.system.writing import write_atomically
from tickwright.llm.harness.words import normalised, one_line
from tickwright.llm.judged import BUILT_IN

VERSION = 1
VARIABLES = {"url": "TICKWRIGHT_LLM_URL", "model": "TICKWRIGHT_LLM_MODEL", "key": "TICKWRIGHT_LLM_KEY"}
ANTHROPIC_HOST = "api.anthropic.com"
MAX_NAME = 50
THINKING_TOKENS = 16_000
Kind = Literal["built-in", "openai", "anthropic", "local"]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, hide_input_in_errors=True)

    backend: Kind = "built-in"
    url: str = Field(default="", max_length=2000)
    model: str = Field(default="", max_length=500)
    key: SecretStr = SecretStr("")
    seconds: float = Field(default=60, gt=0, le=3600)
    """For one question, with every retry and the repair."""
    run_tokens: int = Field(default=500_000, ge=0)
    day_tokens: int = Field(default=5_000_000, ge=0)
    thinking_tokens: int = Field(default=THINKING_TOKENS, ge=0, le=100_000)
    """Room beyond the reply itself, since servers count a model's thinking toward the same limit."""

    @field_validator("url")
    @classmethod
    def _is_an_address(cls, url: str) -> str:
        if not (url := url.strip()):
            return url
        parts = urlsplit(url)
        if "@" in parts.netloc or parts.query or parts.fragment:
            raise ValueError("an address cannot hold a password or a query. Give the key as the key")
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or " " in url:
            raise ValueError("expected an address such as http://localhost:11434/v1")
        return url.rstrip("/")

    @field_validator("key", mode="before")
    @classmethod
    def _fits_a_header(cls, given: object) -> str:
        key = given.get_secret_value() if isinstance(given, SecretStr) else given
        if not isinstance(key, str) or not (key.strip().isascii() and key.strip().isprintable()):
            raise ValueError("a key is one line of ASCII text")
        return key.strip()

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.backend == "openai" and not self.url:
            raise ValueError("an OpenAI-compatible server needs a url")
        if self.backend == "anthropic" and not self.model:
            raise ValueError("Anthropic needs the name of a model")
        if self.backend == "local" and not self.model:
            raise ValueError("a local judge needs the path of a .gguf file as its model")
        return self

    @property
    def judge(self) -> str:
        """The name on the screen, in replays and over a board."""
        if self.backend == BUILT_IN:
            return BUILT_IN
        name = one_line(self.model.rsplit("/", 1)[-1].removesuffix(".gguf"), MAX_NAME) or "unnamed model"
        return f"model {name}" if normalised(name).startswith(normalised(BUILT_IN)) else name

    def shown(self) -> Fields:
        """All but the key."""
        return self.model_dump(exclude={"key"}) | {"has_key": bool(self.key), "judge": self.judge}

    def changed(self, **changes: object) -> "Settings":
        """A key belongs to its server: it is dropped when the server changes and no new one is given."""
        new = validated(Settings, dict(self) | changes)
        is_elsewhere = (new.backend, new.url) != (self.backend, self.url)
        return new.model_copy(update={"key": SecretStr("")}) if is_elsewhere and "key" not in changes else new


def settings_path() -> Path:
    return data_folder() / "judge.json"


def stored_settings() -> Settings:
    path = settings_path()
    if not path.exists():
        return Settings()
    try:
        fields = read_settings(path)
    except BadInput as error:
        # A parser quotes the place at which it stopped, which may be the key.
        raise BadInput(str(error).split(" It reads ")[0]) from None
    with blaming(path):
        if fields.pop("version", None) != VERSION:
            raise BadInput(f'field "version": this Tickwright reads version {VERSION} only.')
        # Files of this version may hold a switch for a model that the built-in judge no longer has.
        fields.pop("embeddings", None)
        return validated(Settings, fields)


def save_settings(settings: Settings) -> None:
    fields = {"version": VERSION, **settings.model_dump(), "key": settings.key.get_secret_value()}
    write_atomically(settings_path(), json.dumps(fields, indent=2) + "\n", mode=0o600)


def overrides() -> dict[str, str]:
    """The fields that the environment sets."""
    return {field: value for field, name in VARIABLES.items() if (value := os.environ.get(name, "").strip())}


def load_settings() -> Settings:
    """The settings in force."""
    stored, changes = stored_settings(), overrides()
    with blaming(", ".join(VARIABLES[field] for field in changes)):
        if "url" in changes:
            url = validated(Settings, {"url": changes["url"]}).url
            if url != stored.url or stored.backend not in ("openai", "anthropic"):
                changes["backend"] = "anthropic" if _is_anthropic(url) else "openai"
        elif "model" in changes and stored.backend == BUILT_IN:
            raise BadInput(f"there is no server to ask. Set {VARIABLES['url']} too.")
        return stored.changed(**changes)


def _is_anthropic(url: str) -> bool:
    return urlsplit(url).hostname == ANTHROPIC_HOST or url.endswith("/messages")
