"""`play --reload`: the server runs in a child process, which is replaced when a game's code changes.

The port stays open in this process meanwhile, so a page's requests wait and do not fail.
"""

import _thread
import os
import socket
import sys
import sysconfig
import threading
from contextlib import closing, suppress
from ctypes import c_int
from multiprocessing.connection import Connection
from pathlib import Path

from watchfiles import watch

from tickwright.arcade.runs.warm_up import WarmUp
from tickwright.arcade.server.reload_script import ReloadScript
from tickwright.arcade.server.serve import STOP_SECONDS, prepare_process, serve
from tickwright.arcade.store.run_store import Store
from tickwright.core.errors import BadInput
from tickwright.core.registry import all_games, code_folder, game_ids
from tickwright.core.system.spawning import SPAWN, leave_ctrl_c_to_parent

QUIET_MS = 200


def serve_reloading(sock: socket.socket, *, game: str | None, path: str, open_browser: bool) -> None:
    """Serve until interrupted. `game` is the one that is being worked on, if the designer named it."""
    prepare_process()
    folders = {name: folder for name in game_ids() if (folder := code_folder(name))}
    if game in folders and folders[game].is_relative_to(sysconfig.get_path("purelib")):
        _tell(f'"{game}" is installed as a copy. For your edits to count, install it with pip install -e.')
    edits, server = SPAWN.RawValue(c_int, 0), None
    try:
        # The first server starts at the first time-out, once no change can be missed.
        for changes in watch(*folders.values(), rust_timeout=QUIET_MS, yield_on_timeout=True):
            changed = sorted({Path(name) for _, name in changes if not name.endswith(".md")})
            webs = {folder / "web" for folder in folders.values()}
            code = [each for each in changed if webs.isdisjoint(each.parents)]
            edits.value += bool(changed)
            if server is None:
                server = _Child(sock, edits, game, path, open_browser)
            elif code:
                _tell(f"{code[0].name} changed. Reloading.")
                server.stop()
                server = _Child(sock, edits, game, path, False)
            elif server.has_just_died():
                _tell("The server has stopped. It starts again when a game's code changes.")
    except KeyboardInterrupt:
        pass
    finally:
        if server is not None:
            server.stop()


class _Child:
    def __init__(self, *arguments: object) -> None:
        theirs, self._leash = SPAWN.Pipe(duplex=False)
        self._process = SPAWN.Process(target=_serve, args=[theirs, *arguments])
        self._process.start()
        self._is_known_dead = False
        theirs.close()

    def has_just_died(self) -> bool:
        was_known, self._is_known_dead = self._is_known_dead, not self._process.is_alive()
        return self._is_known_dead and not was_known

    def stop(self) -> None:
        self._leash.close()
        try:
            self._process.join(2 * STOP_SECONDS)
        finally:
            # A rule that loops for ever must not hold up its own fix.
            self._process.kill()
            self._process.join()


def _serve(
    leash: Connection, sock: socket.socket, edits: c_int, game: str | None, path: str, open_browser: bool
) -> None:
    def stop_when_let_go() -> None:
        with suppress(EOFError, OSError):
            leash.recv()
        _thread.interrupt_main()

    leave_ctrl_c_to_parent()
    try:
        threading.Thread(target=stop_when_let_go, daemon=True).start()
        with closing(Store.open()) as store:
            serve(
                store,
                sock,
                path=path,
                open_browser=open_browser,
                warm_up=WarmUp(all_games(), only=game),
                extend=ReloadScript(store, lambda: f"{os.getpid()}-{edits.value}").add_to,
            )
    except KeyboardInterrupt:
        pass
    except BadInput as error:
        _tell(str(error))


def _tell(message: str) -> None:
    print(f"tickwright: {message}", file=sys.stderr, flush=True)
