"""Pages and files, from a stand-in web folder."""

import asyncio
import mimetypes

import httpx
import pytest

from tickwright.arcade.api import pages
from tickwright.arcade.runs.starting import create_run
from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.server.app import create_app

# These test rules and pages more than SQL.
pytestmark = pytest.mark.databases("sqlite")

POLICY = [
    "default-src 'self'",
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
]


@pytest.fixture
def get(store, rules, tmp_path, monkeypatch):
    web = tmp_path / "web"
    web.mkdir()
    (web / "shell.js").write_text("export {};")
    monkeypatch.setattr(pages, "WEB", web)
    assert rules.game.manifest.id == "warren"
    monkeypatch.setattr(rules.game, "folder", tmp_path)
    transport = httpx.ASGITransport(create_app(store, WarmUp([]), loopback_only=True))

    async def fetch(path, headers):
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return await client.get(path, headers=headers)

    return lambda path, headers=None: asyncio.run(fetch(path, headers))


def test_each_address_serves_its_page(get, store, rules):
    run = create_run(store, rules, preset=None, seed=1, setup={}, ranked=False)
    for path, name in [("/", "launcher"), ("/play/warren", "play"), (f"/watch/{run}", "viewer")]:
        response = get(path)
        assert f'src="/static/{name}/page.js"' in response.text
        assert response.headers["Content-Security-Policy"].split("; ") == POLICY


@pytest.mark.parametrize("path", ["/static/shell.js", "/games/warren/shell.js"])
def test_scripts_are_javascript_even_where_the_system_calls_them_text(get, monkeypatch, path):
    mimetypes.init()
    monkeypatch.setitem(mimetypes.types_map, ".js", "text/plain")
    assert mimetypes.guess_type("shell.js")[0] == "text/plain"
    assert get(path).headers["Content-Type"] == "text/javascript; charset=utf-8"


def test_a_browser_revalidates_its_copy_of_a_file(get):
    headers = get("/static/shell.js").headers
    assert headers["Cache-Control"] == "no-cache"
    assert get("/static/shell.js", {"If-None-Match": headers["ETag"]}).status_code == 304


@pytest.mark.parametrize(
    "path",
    [
        "/nothing",
        "/docs",
        "/openapi.json",
        "/play/<script>",
        "/watch/nothing",
        "/static/%00",
        "/static/%2e%2e/arcade.sqlite3",
        "/games/warren/%2e%2e/arcade.sqlite3",
    ],
)
def test_an_unknown_page_leads_back_to_the_launcher(get, path):
    response = get(path)
    assert response.status_code == 404
    assert 'href="/">Back to the arcade' in response.text
    assert "<script>" not in response.text
