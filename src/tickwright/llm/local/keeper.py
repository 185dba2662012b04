"""Runs a program for as long as this script's standard input stays open, and exits as the program does.

Tickwright holds the other end. The system closes it however Tickwright ends, `kill -9` included, so the
program is never left behind. This is run as a script, and imports nothing of ours.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading

GRACE_SECONDS = 2
PR_SET_PDEATHSIG = 1


def _die_with_keeper() -> None:
    """Linux can also cover the case where the keeper itself is killed."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


def _stop_when_let_go(program: subprocess.Popen[bytes]) -> None:
    while os.read(0, 1):
        pass
    program.terminate()
    try:
        program.wait(GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        program.kill()


def main() -> None:
    # On Windows a console's Ctrl-C reaches the keeper too.
    signal.signal(signal.SIGINT, lambda *_: None)
    before = _die_with_keeper if sys.platform == "linux" else None
    try:
        program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, preexec_fn=before)
    except OSError as error:
        sys.exit(f"error: {sys.argv[1]} cannot be run: {error.strerror}")
    signal.signal(signal.SIGTERM, lambda *_: program.kill())
    threading.Thread(target=_stop_when_let_go, args=[program], daemon=True).start()
    code = program.wait()
    if code < 0:
        print(f"error: it was ended by signal {-code}", file=sys.stderr)
    sys.exit(code != 0)


if __name__ == "__main__":
    main()
