# It keeps the HF_ENDPOINT that it is first imported under, which must not be a stand-in's.
import huggingface_hub.constants  # noqa: F401
import pytest

from tests.llm.local.hub import Hub
from tests.llm.local.real import real_model
from tickwright.llm.local import hosting


@pytest.fixture
def hub(monkeypatch):
    with Hub() as server:
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        yield server


@pytest.fixture
def model(monkeypatch):
    path, variables = real_model()
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    yield path
    hosting.stop_all()
