"""Choosing a judge, and keeping its key."""

import json
from pathlib import Path

import pytest

from tests.llm.stand_in import KEY
from tickwright.core.errors import BadInput
from tickwright.llm.settings import Settings, load_settings, save_settings, settings_path

SAVED = Settings(backend="openai", url="http://127.0.0.1:1/v1", model="maker/small", key=KEY)


def test_the_file_is_private_and_the_key_is_never_shown():
    assert load_settings().judge == "built-in"
    save_settings(SAVED)
    assert load_settings() == SAVED
    assert settings_path().stat().st_mode & 0o777 == 0o600
    assert KEY not in f"{SAVED!r} {SAVED} {SAVED.model_dump_json()} {json.dumps(SAVED.shown())}"


def test_the_environment_wins_but_a_saved_key_never_goes_to_another_server(monkeypatch):
    save_settings(SAVED)
    monkeypatch.setenv("TICKWRIGHT_LLM_MODEL", "large")
    assert (load_settings().judge, load_settings().key) == ("large", SAVED.key)
    monkeypatch.setenv("TICKWRIGHT_LLM_URL", "http://127.0.0.1:2/v1/messages")
    assert (load_settings().backend, load_settings().key.get_secret_value()) == ("anthropic", "")


@pytest.mark.parametrize(
    ("variables", "message"),
    [
        ({"URL": "localhost:11434"}, "TICKWRIGHT_LLM_URL.*expected an address"),
        ({"URL": "http://localhost:port"}, "TICKWRIGHT_LLM_URL.*Port"),
        ({"URL": f"http://me:{KEY}@localhost"}, "cannot hold a password"),
        ({"URL": "http://localhost", "KEY": f"{KEY}\n{KEY}"}, "one line of ASCII"),
        ({"URL": "https://api.anthropic.com"}, "needs the name of a model"),
        ({"MODEL": "small"}, "Set TICKWRIGHT_LLM_URL too"),
    ],
)
def test_a_bad_variable_is_named(monkeypatch, variables, message):
    for name, value in variables.items():
        monkeypatch.setenv(f"TICKWRIGHT_LLM_{name}", value)
    with pytest.raises(BadInput, match=message) as caught:
        load_settings()
    assert KEY not in str(caught.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"version": 2}', "reads version 1 only"),
        ('{"version": 1, "seconds": 0}', 'field "seconds"'),
        (f'{{"version": 1, "key": {KEY}}}', "is not valid JSON"),
    ],
)
def test_a_bad_file_is_named_but_not_quoted(text, message):
    settings_path().write_text(text)
    with pytest.raises(BadInput, match=rf"judge\.json.*{message}") as caught:
        load_settings()
    assert KEY not in str(caught.value)


@pytest.mark.parametrize("model", ["built-in", " Built-In ", "maker/built-in", "built-in · endless"])
def test_a_model_cannot_take_the_built_in_judges_name(model):
    assert SAVED.changed(model=model).judge.startswith("model ")


def test_settings_of_version_1_open_whole():
    stored = Path(__file__).with_name("stored_v1.json").read_text()
    settings_path().write_text(stored)
    save_settings(load_settings())
    assert json.loads(settings_path().read_text()) | {"embeddings": True} == json.loads(stored)
