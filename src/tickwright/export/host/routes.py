"""The routes of `/api/` that an export's pages need Python for."""

import time
from urllib.parse import parse_qsl, urlsplit

from tickwright.arcade.common.budget import Budget
from tickwright.arcade.common.errors import NotFound
from tickwright.arcade.live.cursor_track import NAME as CURSOR
from tickwright.arcade.runs import general_view, starting
from tickwright.arcade.runs.descriptions import dial_table
from tickwright.arcade.runs.replay_index import MAX_FRAMES, ReplayIndex
from tickwright.arcade.runs.run_request import RunRequest
from tickwright.arcade.runs.uploads import read_upload, verified_index
from tickwright.arcade.runs.viewer_requests import Alternative, Takeover
from tickwright.core.errors import BadInput
from tickwright.core.files import blaming, decode, parse_json, validated
from tickwright.core.registry import find_game
from tickwright.core.replay import Replay
from tickwright.core.rules import Rules
from tickwright.export.host.live import LiveRun
from tickwright.export.host.store import BrowserStore

PLAYER = "this browser"


def budget() -> Budget:
    """Pyodide has no clock for a thread."""
    return Budget(clock=time.monotonic)


class Routes:
    def __init__(self) -> None:
        self.live: LiveRun | None = None
        self._indexes: dict[str, ReplayIndex] = {}
        """Of the one run that a page watches."""

    def answer(self, store: BrowserStore, address: str, body: bytes) -> object:
        """Text is a file's whole content. Anything else is sent as JSON."""
        parts = urlsplit(address)
        query = dict(parse_qsl(parts.query))
        match parts.path.split("/"):
            case ["games", game, "dials"]:
                return dial_table(Rules.choose(find_game(game), query.get("preset"), {}))
            case ["games", game, "setup"]:
                return find_game(game).setup_model.model_json_schema()
            case ["runs"]:
                return store.info(starting.create_requested(store, RunRequest.parse(body), PLAYER, budget()))
            case ["replays"]:
                return store.info(self._upload(store, body))
            case ["runs", run_id, "sequel"]:
                return store.info(starting.create_sequel(store, run_id, PLAYER))
            case ["runs", run_id, "dials"]:
                return dial_table(store.recipe(run_id).rules())
            case ["runs", run_id, "replay"]:
                return _replay(store, run_id).text()
            case ["runs", run_id, "cursor"]:
                return _replay(store, run_id).tracks.get(CURSOR, [])
            case ["runs", _, "actions" | "choice" | "intent" as part] if self.live:
                return _for_general_view(self.live, part, query, body)
            case ["runs", run_id, "film" | "frames" | "moment" | "takeover" | "alternative" as part]:
                return self._for_viewer(store, run_id, part, query, body)
        raise NotFound("this needs a server, and an exported game has none.")

    def _upload(self, store: BrowserStore, body: bytes) -> str:
        with blaming("replay"):
            replay = read_upload(body)
            index = verified_index(replay, budget())
        run_id = starting.keep_replay(store, replay, index.run_at(index.length - 1, budget()), PLAYER)
        self._indexes = {run_id: index}
        return run_id

    def _for_viewer(
        self, store: BrowserStore, run_id: str, part: str, query: dict[str, str], body: bytes
    ) -> object:
        if run_id not in self._indexes:
            self._indexes = {run_id: verified_index(_replay(store, run_id), budget())}
        index, info = self._indexes[run_id], store.info(run_id)
        match part:
            case "film":
                return index.outline()
            case "frames":
                count, reveal = min(int(query["count"]), MAX_FRAMES), info["over"] or not info["ranked"]
                return index.frames(int(query["start"]), count, budget(), reveal=reveal)
            case "moment":
                return {"frame": index.frame_of(int(query["input"]), int(query["t"]), budget())}
            case "takeover":
                asked = validated(Takeover, parse_json(decode(body)))
                asked.check(index)
                run = index.run_at(asked.frame, budget())
                return store.info(starting.create_takeover(store, run_id, run, PLAYER))
        number = validated(Alternative, parse_json(decode(body))).number
        ended = index.run_at(index.length - 1, budget())
        return store.info(starting.create_alternative(store, ended, number, PLAYER))


def _replay(store: BrowserStore, run_id: str) -> Replay:
    if (replay := store.replay(run_id)) is None:
        raise BadInput("this run has not begun.")
    return replay


def _for_general_view(live: LiveRun, part: str, query: dict[str, str], body: bytes) -> object:
    run = live.session.run
    if part == "actions":
        return general_view.offer(run)
    if part == "choice":
        return general_view.choice(run, query["bot"], is_ranked=live.session.info["ranked"])
    return general_view.intent(run.rules.game, validated(general_view.Words, parse_json(decode(body))))
