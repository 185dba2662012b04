"""Where another machine can get this Tickwright. It is on no index, so it is never asked for by name."""

import json
import re
import subprocess
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

# Any user name and password are left behind, and what is kept needs no quoting in YAML or a shell.
REMOTE = re.compile(
    r"(?:https://(?:[^/]*@)?([\w.-]+(?::\d+)?)/|(?:ssh://)?git@([\w.-]+)[:/])([\w./~%+-]+)", re.ASCII
)


def own_source() -> str:
    """As pip takes it after `tickwright @`. It is empty if only this machine is known to have it."""
    return source_in(distribution("tickwright").read_text("direct_url.json") or "{}")


def source_in(record: str) -> str:
    """From an installer's note of where a package came from (PEP 610)."""
    origin = json.loads(record)
    url, commit = origin.get("url", ""), origin.get("vcs_info", {}).get("commit_id")
    if (
        url.startswith("file:")
        and (clone := Path(url2pathname(urlsplit(url).path))).joinpath(".git").exists()
    ):
        url = _git(clone, "config", "--get", "remote.origin.url")
        # The newest of its commits that the remote has too.
        shared = (
            _git(clone, "merge-base", commit or "HEAD", each) for each in ("@{upstream}", "origin/HEAD")
        )
        if not (commit := next(filter(None, shared), "")):
            return ""
    if not (found := REMOTE.fullmatch(url)):
        return ""
    address = f"https://{found[1] or found[2]}/{found[3]}"
    return f"git+{address}@{commit}" if commit else address


def _git(clone: Path, *arguments: str) -> str:
    try:
        return subprocess.run(["git", *arguments], cwd=clone, capture_output=True, text=True).stdout.strip()
    except OSError:
        return ""
