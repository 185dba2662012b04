"""Does what a page of the manual tells its reader to: runs its commands, and makes its edits."""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"
PATIENCE_SECONDS = 900
HURRIED, PATIENT = "--minutes 0.3", "--minutes 2"
SERVERS = {"tickwright play": ["--port", "0", "--no-browser"], "python -m http.server": ["0"]}
"""What each needs to take a free port. It stays on to the end."""
GIT_USER = {
    f"GIT_{role}_{part}": "reader" for role in ("AUTHOR", "COMMITTER") for part in ("NAME", "EMAIL")
} | {"GIT_CONFIG_GLOBAL": os.devnull}


class Reader:
    def __init__(self, programs: Path, folder: Path, held: ExitStack) -> None:
        self.folder, self.held = folder, held
        own = {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}", "TICKWRIGHT_HOME": str(folder / "home")}
        inherited = (name for name in os.environ if not name.startswith(("TICKWRIGHT_", "PYTHONPATH")))
        self.env = {name: os.environ[name] for name in inherited} | own | GIT_USER | {"PYTHONUNBUFFERED": "1"}
        self.additions = dict(SERVERS)
        """More words for the commands that begin so."""

    def follow(self, text: str, visit: Callable[[str], None]) -> None:
        """`visit` is given the address of each server that the text starts."""
        for kind, block in re.findall(r"(?s)```(sh|console|diff)\n(.*?)```", text):
            if kind == "diff":
                apply_diff(block, self.folder)
            elif kind == "console":
                command, *shown = block.splitlines()
                _require_shown(shown, self._type(command.removeprefix("$ "), visit))
            else:
                for line in block.splitlines():
                    self._type(line, visit)

    def _type(self, line: str, visit: Callable[[str], None]) -> str:
        print(f"$ {line}", flush=True)
        words = shlex.split(line, comments=True)
        words += [word for start, more in self.additions.items() if line.startswith(start) for word in more]
        if words[0] == "cd":
            self.folder /= words[1]
            return ""
        if line.startswith(tuple(SERVERS)):
            visit(self._serve(words))
            return ""
        done = subprocess.run(
            words, cwd=self.folder, env=self.env, timeout=PATIENCE_SECONDS, stdout=subprocess.PIPE, text=True
        )
        if words[0] == "tickwright" or done.returncode:
            print(done.stdout, end="", flush=True)
        if done.returncode != line.endswith("# exits 1"):
            if HURRIED in line and not done.returncode:
                # The page tells a reader on a busy machine to do this.
                return self._type(line.replace(HURRIED, PATIENT), visit)
            sys.exit(f"The tutorial's `{line}` exited {done.returncode}.")
        return done.stdout

    def _serve(self, words: list[str]) -> str:
        log = subprocess.DEVNULL if "http.server" in words else None  # It has a line for every request.
        server = subprocess.Popen(
            words, cwd=self.folder, env=self.env, stdout=subprocess.PIPE, stderr=log, text=True
        )
        self.held.enter_context(server)
        self.held.callback(server.terminate)
        assert server.stdout is not None
        if not (found := re.search(r"http://[^\s)]+", server.stdout.readline())):
            sys.exit("The tutorial's server did not start.")
        return found[0]


def apply_diff(diff: str, folder: Path) -> None:
    for name, hunk in re.findall(r"(?m)^--- (.+)\n((?:(?!--- ).*\n)+)", diff):
        lines, file = hunk.splitlines(keepends=True), folder / name
        old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
        text = file.read_text(encoding="utf-8") if file.exists() else ""
        if text.count(old) != 1:
            sys.exit(f"The tutorial edits {name}, which does not hold this once:\n{old}")
        file.write_text(text.replace(old, new), encoding="utf-8")


def _require_shown(lines: list[str], printed: str) -> None:
    """Spacing may differ, and `…` stands for anything."""
    for piece in (" ".join(part.split()) for line in lines for part in line.split("…")):
        if piece not in " ".join(printed.split()):
            sys.exit(f"The tutorial shows this, which was not printed: {piece}")
