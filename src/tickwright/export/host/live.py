"""One live run, played by the same session as on a server."""

from tickwright.arcade.live.session import Session, Step
from tickwright.core.game import Fields
from tickwright.export.host.store import BrowserStore


class LiveRun:
    def __init__(self, store: BrowserStore, run_id: str) -> None:
        self._store, self.session = store, Session(store.saved(run_id))

    def play(self, step: Step) -> Fields:
        """The page stores the `changes`, and only then shows the `messages`."""
        session, messages = self.session, []
        while True:
            stored = self._store.write(step.progress) if step.progress else None
            # A copy, since the store goes on changing its own.
            messages += session.release(step, (stored or session.info).copy())
            if not step.asks:
                break
            run = session.run
            question = run.state.question()
            assert question is not None
            step = session.answer(run.rules.game.reply(question, run.rules.dials) or {})
        return {
            "changes": self._store.changes(),
            "messages": messages,
            "has_stream": session.clock.has_stream,
            "has_unstored_time": session.has_unstored_time,
        }
