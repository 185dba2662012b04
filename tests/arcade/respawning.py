"""A server that is back at once after `kill -9`: each is forked from a process that has loaded the code.

They share no store, socket or run, since the loader opens none.
"""

import os
import signal
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from tests.serving import Arcade, wait_until_gone

ROOT, MODULE = str(Path(__file__).parents[2]), "tests.arcade.respawning"


class Respawning(Arcade):
    program = ("-c", f"import sys; sys.path.append({ROOT!r}); from {MODULE} import respawn; respawn()")

    def kill(self):
        servers = (
            psutil.Process(self.pid).children() if self._process and self._process.poll() is None else []
        )
        super().kill()
        for server in servers:
            server.kill()

    def crash(self):
        [server] = psutil.Process(self.pid).children()
        server.kill()
        wait_until_gone([server])
        self.wait_until_healthy()


def respawn():
    import tickwright.arcade.server.serve  # noqa: F401
    from tickwright.cli.app import main
    from tickwright.core.registry import all_games

    for game in all_games():
        game.warm(lambda share: None)
    while pid := os.fork():
        try:
            if (code := os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])) != -signal.SIGKILL:
                sys.exit(code)
        except KeyboardInterrupt:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
            sys.exit()
    main()
