"""The tests' host for a live session: no socket, no thread, and a clock that they turn by hand."""

import json

from tickwright.arcade.live.session import Session


def act(seq, action):
    return json.dumps({"type": "act", "seq": seq, "action": action})


class Host:
    """One connection. With no `model`, a judged game's built-in judge answers at once."""

    def __init__(self, store, run_id, now=lambda: 0, model=None):
        self.store, self.now, self.model, self.fence = store, now, model, store.claim(run_id)
        self.session = Session(store.saved(run_id, self.fence))
        self.waiting, self.streams = None, []

    def greeting(self):
        return self.carry_out(self.session.greet())

    def reply(self, text):
        return self.carry_out(self.session.receive(text, self.now()))

    def send(self, **message):
        return self.reply(json.dumps(message))

    def rule(self):
        self.waiting, run = None, self.session.run
        return self.carry_out(
            self.session.answer(run.rules.game.reply(run.state.question(), run.rules.dials))
        )

    def hang_up(self):
        if self.session.has_unstored_time:
            self.carry_out(self.session.flush())

    def carry_out(self, step):
        """Gives the reply, if there is one. Its stream goes to `streams`."""
        session = self.session
        stored = self.store.write(step.progress) if step.progress else None
        reply, *streams = session.release(step, stored, self.model or "built-in", self.waiting) or [None]
        if step.asks and self.model is None:
            return self.rule()
        if step.asks:
            self.waiting = {"judge": self.model}
            return self.carry_out(session.announce_wait())
        self.streams = [*session.stream().messages] if session.clock.has_stream else streams
        return reply
