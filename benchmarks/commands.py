"""Running a `tickwright` command as a user would, for its time and memory."""

import json
import sys
import tempfile
import time
from contextlib import suppress
from typing import Any

import psutil

SAMPLE_EVERY_SECONDS = 0.5


def measured(*arguments: str, may_miss_a_target: bool = False) -> dict[str, Any]:
    """The command's JSON, with its whole time and the peak resident memory of each of its processes."""
    peaks: dict[int, float] = {}
    started = time.perf_counter()
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile("w+") as errors:
        command = [sys.executable, "-m", "tickwright", *arguments, "--json"]
        process = psutil.Popen(command, stdout=out, stderr=errors)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                for each in (process, *process.children()):
                    peaks[each.pid] = max(peaks.get(each.pid, 0), each.memory_info().rss / 2**20)
            time.sleep(SAMPLE_EVERY_SECONDS)
        out.seek(0)
        errors.seek(0)
        if process.returncode not in (0, int(may_miss_a_target)):
            sys.exit(errors.read())
        result: dict[str, Any] = json.load(out)
    main = peaks.pop(process.pid)
    return result | {
        "wall": time.perf_counter() - started,
        "main": main,
        "worker": max(peaks.values(), default=0),
    }
