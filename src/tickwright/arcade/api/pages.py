"""The pages and the files that they load."""

import json
import os
import re
from contextlib import suppress
from datetime import timedelta
from html import escape
from pathlib import Path
from string import Template

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, JSONResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from tickwright.arcade.api.games import game_at
from tickwright.arcade.common.errors import Refusal, no_such_run
from tickwright.arcade.common.public_url import public_origin
from tickwright.arcade.http.admin import Admin, challenge
from tickwright.arcade.playtest.reports import MAX_MESSAGE, MAX_PAGE
from tickwright.arcade.playtest.rows import MAX_TEXT
from tickwright.arcade.playtest.visits import RETURN_AFTER
from tickwright.arcade.runs.link_previews import ANY_REPLAY, Preview, game_preview, is_public, run_preview
from tickwright.arcade.store.run_store import Store
from tickwright.core.errors import BadInput
from tickwright.core.registry import all_games, find_game, game_ids
from tickwright.core.replay import MAX_REPLAY_BYTES

WEB = Path(__file__).parent.parent / "web"
READ = ["GET", "HEAD"]
# The system's table is not trusted for these: some Windows machines call scripts plain text.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".jpg": "image/jpeg",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
# Each page's title, its script, and the styles that it adds to the common ones.
PAGES = {
    "launcher": ("", "launcher/page.js", ["css/launcher.css"]),
    "play": ("", "play/page.js", ["css/frame.css"]),
    "watch": ("", "viewer/page.js", ["css/frame.css", "css/viewer.css"]),
    "boards": ("Boards", "boards/page.js", ["css/page.css", "boards/page.css"]),
    "me": ("You", "me/page.js", ["css/page.css", "me/page.css"]),
    "lab": ("Lab", "lab/page.js", ["css/page.css", "css/survival.css", "css/lab.css"]),
    "models": ("Judge", "models/page.js", ["css/page.css", "css/models.css"]),
    "admin": ("Playtest", "admin/page.js", ["css/page.css", "css/survival.css", "admin/page.css"]),
}
# `web/shell/limits.js` reads these, so that no script holds a copy.
LIMITS = {
    "replay_mib": MAX_REPLAY_BYTES // 2**20,
    "text": MAX_TEXT,
    "error_message": MAX_MESSAGE,
    "page": MAX_PAGE,
    "return_hours": RETURN_AFTER / timedelta(hours=1),
}
TEMPLATE = Template((WEB / "page.html").read_text(encoding="utf-8"))
ERROR_BODY = """<main class="mishap">
<h1>{title}</h1><p>{message}</p><a class="button" href="/">Back to the arcade</a>
</main>"""


class Assets(StaticFiles):
    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        if media_type := MEDIA_TYPES.get(Path(full_path).suffix):
            response.headers["Content-Type"] = media_type
        return response


def add_pages(app: FastAPI, admin: Admin, store: Store) -> None:
    @app.api_route("/healthz", methods=READ)
    async def health() -> JSONResponse:
        return JSONResponse({"ok": True})

    @app.api_route("/", methods=READ)
    async def launcher() -> Response:
        return _page("launcher")

    @app.api_route("/play/{game_id}", methods=READ)
    async def play(request: Request, game_id: str) -> Response:
        # A broken game's page says what is wrong with it.
        if game_id not in game_ids():
            game_at(game_id)
        with suppress(BadInput):
            return _page("play", tags=_tags(request, game_preview(find_game(game_id))))
        return _page("play")

    @app.api_route("/watch/{run_id}", methods=READ)
    def watch(request: Request, run_id: str) -> Response:
        if not re.fullmatch(r"[0-9a-f]+", run_id):
            raise no_such_run(run_id)
        # A run that is not public gets the same page as one that does not exist, whoever asks.
        preview = ANY_REPLAY
        with suppress(BadInput):
            if is_public(info := store.info(run_id)):
                preview = run_preview(find_game(info["game"]), info)
        return _page("watch", tags=_tags(request, preview))

    @app.api_route("/lab", methods=READ)
    async def lab(request: Request) -> Response:
        return _page("lab", admin.refusal(request))

    @app.api_route("/admin", methods=READ)
    async def playtest() -> Response:
        return _page("admin")

    @app.api_route("/models", methods=READ)
    async def models() -> Response:
        return _page("models")

    @app.api_route("/boards", methods=READ)
    async def first_boards() -> Response:
        return _page("boards")

    @app.api_route("/boards/{game_id}", methods=READ)
    async def boards(game_id: str) -> Response:
        game_at(game_id)
        return _page("boards")

    @app.api_route("/me", methods=READ)
    async def me() -> Response:
        return _page("me")

    app.mount("/static", Assets(directory=WEB, check_dir=False))
    for game in all_games():
        if (game.folder / "web").is_dir():
            app.mount(f"/games/{game.manifest.id}", Assets(directory=game.folder / "web"))


def error_page(status: int, message: str) -> HTMLResponse:
    title = "Nothing here" if status == 404 else "That did not work"
    sentence = escape(message[:1].upper() + message[1:])
    return _filled(title, ["css/page.css"], ERROR_BODY.format(title=title, message=sentence), status)


def _tags(request: Request, preview: Preview) -> str:
    return preview.tags(f"{origin}/" if (origin := public_origin()) else str(request.base_url))


def _page(name: str, refusal: Refusal | None = None, *, tags: str = "") -> HTMLResponse:
    """A refused visitor gets the page too, since it is where the token is typed. It holds no data."""
    title, script, styles = PAGES[name]
    # The error reporter comes first, so that it sees the page's own script fail.
    body = "".join(
        f'<script type="module" src="/static/{each}"></script>' for each in ("feedback/page.js", script)
    )
    body += "<noscript>Tickwright needs JavaScript.</noscript>"
    return _filled(title, [*styles, "feedback/box.css"], body, refusal.status if refusal else 200, tags)


def _filled(title: str, styles: list[str], body: str, status: int, tags: str = "") -> HTMLResponse:
    links = "".join(f'<link rel="stylesheet" href="/static/{style}">' for style in styles)
    title = f"{title} · Tickwright" if title else "Tickwright"
    text = TEMPLATE.substitute(title=title, limits=escape(json.dumps(LIMITS)), body=body)
    return HTMLResponse(text.replace("<!-- styles -->", links + tags), status, challenge(status))
