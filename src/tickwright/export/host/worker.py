"""What the browser's worker calls. Each method gives JSON, with an `error` in place of raising."""

import json
import traceback
from collections.abc import Callable

from tickwright.arcade.live.messages import encoded
from tickwright.arcade.live.records import require_playable, rule_set_id
from tickwright.core.errors import BadInput
from tickwright.core.game import Fields
from tickwright.core.registry import find_game
from tickwright.core.rules import Rules
from tickwright.export.host.live import LiveRun
from tickwright.export.host.routes import Routes
from tickwright.export.host.store import BrowserStore


class Host:
    def __init__(self) -> None:
        self._routes = Routes()

    def prepare(self, game_id: str, rule_set: str) -> str:
        """Load a game, and make sure that it came whole. `rule_set` is the one that was exported."""

        def load() -> Fields:
            rules = Rules.choose(find_game(game_id), None, {})
            if rule_set_id(game_id, rules.revision, rules.values) != rule_set:
                raise BadInput("its rules differ from those that were exported, so a file is missing")
            rules.game.warm(lambda share: None)
            return {}

        return _reported(load)

    def request(self, stored: str, address: str, body: memoryview) -> str:
        def answer() -> Fields:
            store = BrowserStore(**json.loads(stored))
            reply = self._routes.answer(store, address, bytes(body))
            return {"text": reply if isinstance(reply, str) else encoded(reply), "changes": store.changes()}

        return _reported(answer)

    def open(self, stored: str, run_id: str) -> str:
        def greet() -> Fields:
            store = BrowserStore(**json.loads(stored))
            require_playable(store.info(run_id))
            live = self._routes.live = LiveRun(store, run_id)
            return live.play(live.session.greet())

        return _reported(greet)

    def receive(self, message: str, now: float) -> str:
        return _reported(lambda: self._live.play(self._live.session.receive(message, int(now))))

    def stream(self) -> str:
        return _reported(lambda: self._live.play(self._live.session.stream()))

    def flush(self) -> str:
        return _reported(lambda: self._live.play(self._live.session.flush()))

    @property
    def _live(self) -> LiveRun:
        assert self._routes.live is not None
        return self._routes.live


def _reported(work: Callable[[], Fields]) -> str:
    try:
        return encoded(work())
    except BadInput as error:
        return encoded({"error": str(error), "status": getattr(error, "status", 400)})
    except Exception as error:
        traceback.print_exc()
        return encoded({"error": f"the game failed with {type(error).__name__}: {error}", "status": 500})
