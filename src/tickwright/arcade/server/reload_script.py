"""Under `play --reload`, every page gets a script that loads it again when a game has changed."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, FastAPI
from fastapi.responses import JSONResponse
from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tickwright.arcade.http.access import Access
from tickwright.arcade.http.visitors import Visitor
from tickwright.arcade.store.run_store import Store
from tickwright.core.errors import BadInput
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules

Edition = Callable[[], str]
"""Gives a word that changes whenever a game's files have."""


class ReloadScript:
    def __init__(self, store: Store, edition: Edition) -> None:
        self._store, self._edition = store, edition

    def add_to(self, app: FastAPI, access: Access) -> None:
        app.add_middleware(_WithScript, self._edition)

        @app.get("/api/reload")
        async def edition() -> JSONResponse:
            return JSONResponse({"edition": self._edition()})

        @app.get("/api/reload/{run_id}")
        def old_dials(me: Annotated[Visitor, Depends(access.visitor)], run_id: str) -> JSONResponse:
            """A run keeps the dials that it began with, so an edit of one shows only in a new run."""
            try:
                access.owned(me, run_id)
                recipe = self._store.recipe(run_id)
                now = Rules.choose(find_game(recipe.game), recipe.preset, {}).values
            except BadInput:
                # The page is already saying why.
                return JSONResponse({"dials": []})
            changed = [
                {"name": name, "was": recipe.dials.get(name), "now": now.get(name)}
                for name in now | recipe.dials
                if recipe.dials.get(name) != now.get(name)
            ]
            return JSONResponse({"game": recipe.game, "preset": recipe.preset, "dials": changed})


class _WithScript:
    def __init__(self, app: ASGIApp, edition: Edition) -> None:
        self._app, self._edition = app, edition

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A browser takes a tag after the end of a page as part of its body.
        tag = f'<script type="module" src="/static/shell/reload.js?{self._edition()}"></script>'.encode()
        is_page = False

        async def send_with_script(message: Message) -> None:
            nonlocal is_page
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if is_page := headers.get("content-type", "").startswith("text/html"):
                    del headers["content-length"], headers["etag"], headers["last-modified"]
            elif is_page and message["type"] == "http.response.body" and not message.get("more_body"):
                message["body"] = message.get("body", b"") + tag
            await send(message)

        await self._app(scope, receive, send_with_script if scope.get("method") == "GET" else send)
