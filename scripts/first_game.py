"""Follow the tutorial "Your first game" as it is written, and play its game in a browser.

Usage: python -m scripts.first_game PATH/TO/bin

That is the `bin` of a virtual environment with Tickwright's lab extra, pip and pytest. In an empty folder,
the `sh` blocks are run and the `diff` blocks applied. `play` gains a free port, and stays on to the end.
"""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

from scripts.browser import find_chromium

MANUAL = Path(__file__).parent.parent / "docs/make-a-game.md"
PATIENCE_SECONDS = 300
DIVES = 5


class Reader:
    def __init__(self, programs: Path, folder: Path, page: Page, held: ExitStack) -> None:
        self.folder, self.page, self.held = folder, page, held
        own = {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}", "TICKWRIGHT_HOME": str(folder / "home")}
        inherited = (name for name in os.environ if not name.startswith(("TICKWRIGHT_", "PYTHONPATH")))
        self.env = {name: os.environ[name] for name in inherited} | own
        self.address = ""

    def type(self, line: str) -> None:
        print(f"$ {line}", flush=True)
        words = shlex.split(line, comments=True)
        if words[0] == "cd":
            self.folder /= words[1]
        elif words[:2] == ["tickwright", "play"]:
            self._serve(words)
            play_a_run(self.page)
        else:
            wanted = 1 if line.endswith("# exits 1") else 0
            done = subprocess.run(words, cwd=self.folder, env=self.env, timeout=PATIENCE_SECONDS)
            if done.returncode != wanted:
                sys.exit(f"The tutorial's `{line}` exited {done.returncode}.")

    def edit(self, diff: str) -> None:
        for name, hunk in re.findall(r"(?m)^--- (.+)\n((?:(?!--- ).*\n)+)", diff):
            lines = hunk.splitlines(keepends=True)
            old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
            text = (self.folder / name).read_text(encoding="utf-8")
            if text.count(old) != 1:
                sys.exit(f"The tutorial edits {name}, which does not hold this once:\n{old}")
            (self.folder / name).write_text(text.replace(old, new), encoding="utf-8")

    def _serve(self, words: list[str]) -> None:
        command = [*words, "--port", "0", "--no-browser"]
        server = subprocess.Popen(command, cwd=self.folder, env=self.env, stdout=subprocess.PIPE, text=True)
        self.held.enter_context(server)
        self.held.callback(server.terminate)
        assert server.stdout is not None
        if not (found := re.search(r"(http://[\d.:]+)\S*", server.stdout.readline())):
            sys.exit("The tutorial's server did not start.")
        self.address = found[1]
        self.page.goto(found[0])


def play_a_run(page: Page) -> None:
    for count, move in enumerate(["Swim down", "Open oyster", "Surface"] * DIVES, start=1):
        page.get_by_role("button", name=move).click()
        expect(page.locator("main")).to_have_attribute("data-inputs", str(count))
    expect(page.locator(".ending h2")).to_have_text(re.compile(r"[1-9]\d* pearls"))


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    tutorial = MANUAL.read_text(encoding="utf-8").split("\n## Your first game\n")[1].split("\n## ")[0]
    expect.set_options(timeout=PATIENCE_SECONDS * 1000 / 3)
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright, ExitStack() as held:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        reader = Reader(Path(sys.argv[1]).absolute(), Path(folder), page, held)
        for kind, block in re.findall(r"(?s)```(sh|diff)\n(.*?)```", tutorial):
            if kind == "diff":
                reader.edit(block)
            else:
                for line in block.splitlines():
                    reader.type(line)
        # The page has been open all along, and must have followed the edits.
        expect(page.locator(".curtain")).to_contain_text("This run cannot be opened")
        expect(page.locator(".old-dials")).to_contain_text("load is new")
        page.locator(".curtain").get_by_role("button", name="New run").click()
        play_a_run(page)
        page.goto(reader.address)
        expect(page.locator(".game", has_text="Pearls")).to_contain_text("makes the way up longer")
    print("The tutorial works as written.")


if __name__ == "__main__":
    main()
