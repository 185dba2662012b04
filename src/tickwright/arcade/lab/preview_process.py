"""Previews, played in a process of their own. On a thread they would take Python's lock from the players."""

import threading
from collections.abc import Mapping
from contextlib import suppress
from multiprocessing.connection import Connection

from tickwright.arcade.lab.apart import give_way, require_same_code
from tickwright.core.dials import DialValue
from tickwright.core.errors import BadInput
from tickwright.core.fingerprint import rules_fingerprint
from tickwright.core.game import Fields
from tickwright.core.system.spawning import SPAWN, die_with_parent, leave_ctrl_c_to_parent
from tickwright.lab.execution.jobs import Variant
from tickwright.lab.studies.previews import Previews


class PreviewProcess:
    """Stands in for `Previews`. It starts with the first preview, and again if a game has taken it down."""

    def __init__(self) -> None:
        self._pipe: Connection | None = None
        self._turn = threading.Lock()

    def preview(self, variant: Variant, changes: Mapping[str, DialValue], bot: str, seeds: range) -> Fields:
        with self._turn:
            if self._pipe is None:
                self._pipe, theirs = SPAWN.Pipe()
                with theirs:
                    SPAWN.Process(target=_serve, args=[theirs], daemon=True).start()
            try:
                self._pipe.send((rules_fingerprint(variant.game), variant, changes, bot, seeds))
                reply: Fields | BadInput = self._pipe.recv()
            except (EOFError, OSError):
                self._pipe.close()
                self._pipe = None
                raise BadInput("the preview's process stopped. The server's log may say why.") from None
        if isinstance(reply, BadInput):
            raise reply
        return reply


def _serve(pipe: Connection) -> None:
    leave_ctrl_c_to_parent()
    die_with_parent()
    give_way()
    previews = Previews()
    with suppress(EOFError, BrokenPipeError):
        while True:
            try:
                code, variant, *rest = pipe.recv()
                require_same_code(variant.game, code)
                pipe.send(previews.preview(variant, *rest))
            except BadInput as error:
                pipe.send(error)
