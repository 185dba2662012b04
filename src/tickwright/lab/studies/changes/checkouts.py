"""A git revision's files, copied out of a repository without changing anything in it."""

import os
import shutil
import subprocess
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from tickwright.core.errors import BadInput, is_printable, quoted
from tickwright.core.system.home import data_folder

KEPT_COPIES = 4
# Inside a git hook these name the repository that ran it, which may not be the game's.
NOT_INHERITED = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_PREFIX")
# Each of these would write in the repository, or run its hooks, when the scratch index is saved.
SWITCHED_OFF = ("core.splitIndex=false", "core.fsmonitor=false", f"core.hooksPath={os.devnull}")


@dataclass(frozen=True)
class Checkout:
    working_tree: Path
    commit: str
    folder: Path
    """It is kept from one command to the next, since compiled rules are cached by their path."""

    @classmethod
    def of(cls, revision: str, inside: Path) -> Self:
        """From the repository that holds the folder `inside`."""
        if not {"site-packages", "dist-packages"}.isdisjoint(inside.parts):
            raise BadInput(
                f"the game is installed as a copy, in {inside}, which has no history and follows no edit. "
                "In its repository, run: pip install -e ."
            )
        try:
            top = Path(_git(inside, "rev-parse", "--show-toplevel")).resolve()
        except BadInput as error:
            raise BadInput(f"found no git repository that holds {inside}: {error}") from None
        commit = _commit(top, revision)
        return cls(top, commit, _copied(top, commit))

    def twin_of(self, path: Path) -> Path | None:
        """Where this revision has a file or folder of the working tree, if it does."""
        if (real := path.resolve()).is_relative_to(self.working_tree):
            twin = self.folder / real.relative_to(self.working_tree)
            return twin if twin.exists() else None
        return None


def _commit(top: Path, revision: str) -> str:
    if isinstance(revision, str) and all(map(is_printable, revision)) and not revision.startswith(("-", "^")):
        with suppress(BadInput):
            named = _git(top, "rev-parse", "--verify", revision)
            return _git(top, "rev-parse", "--verify", f"{named}^{{commit}}")
    if not _git(top, "rev-list", "--all", "--max-count=1"):
        advice = "Nothing is committed there yet."
    elif _git(top, "rev-parse", "--is-shallow-repository") == "true":
        advice = "This clone is shallow, so fetch its history first. In GitHub Actions, set fetch-depth: 0."
    else:
        advice = "Give a branch, a tag, a commit's hash, or HEAD for the last commit."
    raise BadInput(f"{top} has no commit {quoted(revision)}. {advice}")


def _copied(top: Path, commit: str) -> Path:
    """Through a scratch index, since `git archive` leaves out the files that are marked export-ignore."""
    (kept := data_folder().resolve() / "revisions").mkdir(exist_ok=True)
    if not (folder := kept / commit).is_dir():
        with tempfile.TemporaryDirectory(dir=kept, prefix=".") as scratch:
            (files := Path(scratch, "files")).mkdir()
            _git(top, "read-tree", commit, GIT_INDEX_FILE=f"{scratch}/index")
            _git(top, "checkout-index", "--all", f"--prefix={files}/", GIT_INDEX_FILE=f"{scratch}/index")
            try:
                files.rename(folder)
            except OSError:
                if not folder.is_dir():  # Otherwise another command has just made it.
                    raise
    os.utime(folder)
    for old in sorted(kept.glob("[!.]*"), key=os.path.getmtime)[:-KEPT_COPIES]:
        with tempfile.TemporaryDirectory(dir=kept, prefix=".", ignore_cleanup_errors=True) as scratch:
            shutil.move(old, scratch)  # Half a copy must never be left under a commit's name.
    return folder


def _git(folder: Path, *arguments: str, **variables: str) -> str:
    if shutil.which("git") is None:
        raise BadInput("git is not installed, or is not on PATH.")
    settings = [word for setting in SWITCHED_OFF for word in ("-c", setting)]
    env = {name: value for name, value in os.environ.items() if name not in NOT_INHERITED} | variables
    done = subprocess.run(["git", *settings, *arguments], cwd=folder, env=env, capture_output=True)
    if done.returncode != 0:
        raise BadInput(os.fsdecode(done.stderr).strip().removeprefix("fatal: "))
    return os.fsdecode(done.stdout).rstrip("\r\n")
