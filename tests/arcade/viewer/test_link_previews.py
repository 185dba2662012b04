"""What a chat program, with no cookie and no scripts, learns from a shared link."""

import asyncio
from dataclasses import replace
from html.parser import HTMLParser
from io import BytesIO

import httpx
import pytest
from PIL import Image

from tests.arcade.playing import bot_run, finished
from tickwright.arcade.live.records import Progress, Standing
from tickwright.arcade.runs.starting import create_run, import_replay
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.server.app import create_app

pytestmark = pytest.mark.databases("sqlite")


@pytest.fixture
def crawl(store, monkeypatch):
    monkeypatch.setenv("TICKWRIGHT_PUBLIC_URL", "https://play.example.org")
    transport = httpx.ASGITransport(create_app(store, WarmUp([]), loopback_only=True))

    async def fetch(address):
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return (await client.get(address)).raise_for_status()

    return lambda address: asyncio.run(fetch(address))


def tags_of(page):
    tags, parser = {}, HTMLParser()

    def note(tag, attributes):
        given = dict(attributes)
        tags[given.get("property") or given.get("name") or tag] = given.get("content")

    parser.handle_starttag = note
    parser.feed(page.text)
    return tags


def picture_of(crawl, tags):
    assert tags["og:image"].startswith("https://play.example.org/")
    reply = crawl(tags["og:image"])
    return reply.headers["content-type"], Image.open(BytesIO(reply.content)).format


def test_a_replay_unfurls_with_its_sentence_and_its_games_picture(crawl, store):
    run = bot_run(3)
    tags, summary = (
        tags_of(crawl(f"/watch/{import_replay(store, run.replay())}?from=3&to=9")),
        run.state.summary(),
    )
    assert tags["og:title"] == f"{summary['title']} · The Last Warren"
    assert tags["og:description"] == summary["line"]
    assert tags["twitter:card"] == "summary_large_image"
    assert picture_of(crawl, tags) == ("image/jpeg", "JPEG")


def test_a_game_unfurls_with_its_feeling(crawl, rules):
    assert tags_of(crawl("/play/warren"))["og:description"] == rules.game.manifest.feeling


def test_a_private_or_secret_run_has_the_page_of_one_that_does_not_exist(crawl, store, rules):
    nothing = crawl("/watch/0123abcd")
    hidden = [
        create_run(store, rules, preset=None, seed=1, setup={}, ranked=False),
        finished(store, None, over=False),
        finished(store, "someone", daily=True),
    ]
    assert [crawl(f"/watch/{run}").text == nothing.text for run in hidden] == [True] * 3
    assert crawl(f"/watch/{finished(store, None)}").text != nothing.text
    assert picture_of(crawl, tags_of(nothing)) == ("image/png", "PNG")


def test_a_players_words_stay_text(crawl, store, rules):
    words = "\"><img src=x onerror=alert(1)> $body <!-- styles --> & 'so' on"
    run = create_run(store, rules, preset=None, seed=3, setup={}, ranked=False)
    standing = replace(Standing.of(bot_run(3)), summary={"title": words, "line": words * 99})
    store.write(Progress(run, store.claim(run), standing))
    tags = tags_of(crawl(f"/watch/{run}"))
    assert "img" not in tags
    assert tags["og:title"].startswith(words)
    assert tags["og:description"].startswith(words)
    assert len(tags["og:description"]) <= 300
