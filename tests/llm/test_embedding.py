import asyncio

import pytest

import tickwright
from tickwright.core.errors import BadInput
from tickwright.llm import embedding, referee
from tickwright.llm.settings import Settings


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


def test_opening_a_run_embeds_the_judges_examples_so_that_no_ruling_waits_for_them(monkeypatch):
    batches, run = [], tickwright.start("hunker")

    def embed(texts):
        batches.append(len(texts))
        return [[1.0]] * len(texts)

    async def open_a_run():
        referee.Referee(Settings()).prepare(run.rules.game)

    monkeypatch.setattr(referee, "installed_embedder", lambda: embed)
    asyncio.run(open_a_run())
    assert len(batches) == 1
    run.judge = referee.Referee(Settings()).judge_for(run)
    run.act({"type": "say", "surface": "forge", "text": "purple monday"})
    assert batches[1:] == [1]
