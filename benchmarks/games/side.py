"""One side of `benchmarks.games`. It plays what each line of its input asks, with the code in one folder."""

import json
import sys
import time
from importlib import import_module
from pathlib import Path


def main(source: Path) -> None:
    sys.path.insert(0, str(source))
    from tickwright.core.registry import find_game
    from tickwright.core.rules import Rules

    # The module has moved since the last release.
    is_moved = (source / "tickwright/lab/execution").is_dir()
    jobs = import_module("tickwright.lab.execution.jobs" if is_moved else "tickwright.lab.jobs")
    for line in sys.stdin:
        name, bot, start, stop, given = json.loads(line)
        game = find_game(name)
        if not game.folder.resolve().is_relative_to(source.resolve()):
            sys.exit(f"{name} was loaded from {game.folder}, and not from {source}.")
        rules = Rules.recorded(game, *given) if given else Rules.choose(game, None, {})
        job = jobs.Variant(rules, {}).job(bot, range(start, stop))
        started = time.process_time()
        batch = jobs.play_batch(job)
        seconds = time.process_time() - started
        if batch.failure is not None:
            sys.exit(batch.failure)
        played = [batch.rows.values["game_time"].sum(), seconds, batch.rows.hashes]
        print(json.dumps([*played, [rules.revision, rules.values]]), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
