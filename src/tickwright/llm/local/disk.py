"""Room on the disk, and taking turns at it."""

import errno
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from tickwright.core.errors import BadInput
from tickwright.llm.progress import Report

ADVICE = "Free some space, or set TICKWRIGHT_HOME to a folder on a larger disk."


def size_of(count: int) -> str:
    return f"{count / 1e9:.1f} GB" if count >= 1e9 else f"{max(1, round(count / 1e6))} MB"


def require_room(folder: Path, needed: int) -> None:
    if needed > (free := shutil.disk_usage(folder).free):
        raise BadInput(f"{folder}: needs {size_of(needed)} more, and has {size_of(free)} free. {ADVICE}")


@contextmanager
def writing(path: Path, report: Report) -> Iterator[None]:
    """Keeps a second Tickwright from making the same thing at once, and words a disk's refusals."""
    lock = FileLock(path.with_name(f".{path.name}.lock"))
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        while not lock.is_locked:
            with suppress(Timeout):
                lock.acquire(timeout=0.2)
                continue
            report(f"Waiting for another Tickwright to finish {path.name}", None)
        yield
    except OSError as error:
        if error.errno == errno.ENOSPC:
            raise BadInput(f"{path.parent}: the disk is full. {ADVICE}") from None
        raise BadInput(f"{error.filename or path}: cannot be used ({error.strerror or error}).") from None
    finally:
        lock.release()
