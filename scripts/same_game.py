"""Show that installed copies of Tickwright serve the same game as this checkout.

Usage: python scripts/same_game.py PATH/TO/bin/tickwright...

Each copy is started in an empty folder. It must serve every page, script, style, picture and font of the
checkout byte for byte, and reach the checkout's state hash when sent the same inputs over its socket.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

import tickwright
from tickwright.arcade.api.pages import WEB
from tickwright.core.bots import playing
from tickwright.core.registry import all_games
from tickwright.core.run import Run

GAME, BOT, SEED = "warren", "hybrid", 2**63 - 1
# Each copy compiles the game once, perhaps beside another.
PATIENCE_SECONDS = 900


@contextmanager
def serving(command: str) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        environment = {
            name: value for name, value in os.environ.items() if not name.startswith("TICKWRIGHT_")
        }
        environment |= {"TICKWRIGHT_HOME": folder, "NUMBA_CACHE_DIR": folder, "PYTHONPATH": ""}
        arguments = [str(Path(command).absolute()), "play", "--port", "0", "--no-browser"]
        with subprocess.Popen(
            arguments, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            watchdog = threading.Timer(PATIENCE_SECONDS, server.kill)
            watchdog.start()
            try:
                assert server.stdout is not None
                address = re.search(r"http://127\.0\.0\.1:\d+", server.stdout.readline())
                if address is None:
                    sys.exit(f"{command}: the server did not start.")
                yield address[0]
            finally:
                watchdog.cancel()
                server.kill()


def web_files() -> dict[str, Path]:
    """Every file that a browser can ask for, by its address."""
    files = dict[str, Path]()
    folders = {"/static": WEB} | {f"/games/{game.manifest.id}": game.folder / "web" for game in all_games()}
    for prefix, folder in folders.items():
        found = filter(Path.is_file, folder.rglob("*"))
        files |= {f"{prefix}/{path.relative_to(folder).as_posix()}": path for path in found}
    if missing := {".html", ".js", ".css", ".woff2"} - {path.suffix for path in files.values()}:
        sys.exit(f"The checkout has no {', '.join(sorted(missing))} files to compare.")
    return files


def hash_over_socket(client: httpx.Client, run: Run) -> str:
    run_id = client.post("/api/runs", json={"game": GAME, "seed": str(SEED)}).raise_for_status().json()["id"]
    address = client.base_url.copy_with(scheme="ws", path=f"/api/runs/{run_id}/live")
    cookie = {"Cookie": "; ".join(map("=".join, client.cookies.items()))}
    with connect(
        str(address), additional_headers=cookie, proxy=None, max_size=None, ping_interval=None
    ) as socket:
        socket.recv(PATIENCE_SECONDS)
        for seq, given in enumerate(run.inputs):
            socket.send(json.dumps({"type": "act", "seq": seq, "action": given.action}))
            reply = json.loads(socket.recv(PATIENCE_SECONDS))
            if reply["type"] != "state":
                sys.exit(f"Input {seq} was not taken: {reply.get('error')}")
    return str(client.get(f"/api/runs/{run_id}/replay").raise_for_status().json()["result"]["state_hash"])


def check(command: str, files: dict[str, Path], run: Run) -> None:
    with (
        serving(command) as address,
        httpx.Client(base_url=address, timeout=PATIENCE_SECONDS, trust_env=False) as client,
    ):
        if wrong := [url for url, path in files.items() if client.get(url).content != path.read_bytes()]:
            sys.exit(f"{command}: these differ from the checkout's, or are missing: {', '.join(wrong)}")
        if (found := hash_over_socket(client, run)) != run.state_hash:
            sys.exit(f"{command}: reached the state hash {found}, and the checkout {run.state_hash}.")
    print(f"{command}: the same {len(files)} files, and the hash {found} after {len(run.inputs)} inputs.")


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    files, run = web_files(), tickwright.start(GAME, SEED)
    run.bot = BOT
    playing.play(run)
    for command in sys.argv[1:]:
        check(command, files, run)


if __name__ == "__main__":
    main()
