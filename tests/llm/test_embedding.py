import pytest

from tickwright.core.errors import BadInput
from tickwright.llm import embedding


@pytest.fixture(autouse=True)
def _empty_home(tmp_path, monkeypatch):
    monkeypatch.setenv("TICKWRIGHT_HOME", str(tmp_path))


def test_there_is_no_embedder_until_it_is_fetched():
    assert embedding.installed_embedder() is None


def test_damaged_files_count_as_not_installed(tmp_path):
    for name in (embedding.TOKENIZER, embedding.WEIGHTS):
        path = tmp_path / "embeddings" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("half a download")
    assert embedding.installed_embedder() is None


def test_fetching_without_the_extra_says_what_to_install(monkeypatch):
    monkeypatch.setattr(embedding, "LIBRARIES", ("no_such_library",))
    with pytest.raises(BadInput, match=r"\[embeddings\]"):
        embedding.fetch_embedder()
