"""Turning the rules into machine code, through a cache that cannot go stale or stay broken."""

import inspect
import os
import shutil
import tempfile
from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, get_type_hints

import numba
from filelock import FileLock, Timeout
from numba.core import event
from numba.extending import overload, register_jitable
from platformdirs import user_cache_path

from tickwright.games.warren.compiler import instructions  # noqa: F401  (importing registers them)
from tickwright.games.warren.compiler.lowering import allow_new, struct_type
from tickwright.games.warren.compiler.structs import Struct
from tickwright.kit import fold

Functions = Sequence[Callable[..., Any]]
Progress = Callable[[float | None], None]
GAME_FOLDER = Path(__file__).parent.parent
COMPILED_FOLDERS = ("compiler", "content", "dials", "rules")
# No reference counts, since nothing allocates, and no fast-math, which would change last bits.
OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
KEPT_CACHES = 8
FINISHED = "finished"
"""A file in each cache whose compilation has ended."""
# For the progress bar: some rules are compiled for more than one type of argument.
COMPILATIONS_A_RULE = 1.2
# A dispatcher owns its machine code, so it must outlive every call.
_KEPT_ALIVE: list[object] = []


def build(
    entries: Functions,
    rules: Functions,
    inlined: Container[object],
    loops: Mapping[Any, Any],
    progress: Progress,
) -> list[Callable[..., Any]]:
    structs: Sequence[type] = Struct.__subclasses__()
    for cls in structs:
        allow_new(cls)
    for function in rules:
        register_jitable(forceinline=function in inlined, **OPTIONS)(function)
    for on_arrays, loop in loops.items():
        overload(on_arrays, jit_options=OPTIONS | {"forceinline": True}, strict=False)(_giving(loop))
    with (
        cache_folder(_fingerprint(rules), progress) as folder,
        _reporting(progress, len(rules) + len(entries)),
    ):
        if folder is not None:
            for _ in range(2):
                try:
                    return [_compiled(entry, folder) for entry in entries]
                except numba.errors.NumbaError:
                    raise
                except Exception:
                    # A cut or foreign cache file can fail in any way that unpickling can.
                    shutil.rmtree(folder, ignore_errors=True)
        return [_compiled(entry, None) for entry in entries]


def _giving(loop: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *types: loop


def _compiled(entry: Callable[..., Any], folder: Path | None) -> Callable[..., Any]:
    hints = get_type_hints(entry)
    signature = tuple(
        numba.int64 if hints[name] is int else struct_type(hints[name])
        for name in inspect.signature(entry).parameters
    )
    dispatcher = numba.njit(nogil=True, **OPTIONS)(entry)
    if folder is not None:
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            dispatcher.enable_caching()
        finally:
            numba.config.CACHE_DIR = usual
    # The entry point skips the dispatcher's look at each argument's type, which costs more than a tick.
    compiled: Callable[..., Any] = dispatcher.compile(signature)
    _KEPT_ALIVE.append(dispatcher)
    return compiled


def _fingerprint(rules: Functions) -> str:
    """Numba notices edits only to an entry's own file, so the cache is named by all that it compiles."""
    sources = {Path(inspect.getfile(function)) for function in (*rules, fold)}
    sources |= {source for folder in COMPILED_FOLDERS for source in (GAME_FOLDER / folder).rglob("*.py")}
    digest = sha256(numba.__version__.encode())
    for source in sorted(sources):
        digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


@contextmanager
def cache_folder(name: str, progress: Progress) -> Iterator[Path | None]:
    """A writable folder, locked so that workers starting together compile once. None if there is none."""
    root = Path(os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("tickwright")) / "warren"
    with ExitStack() as held:
        folder: Path | None = root / name
        try:
            (root / name).mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
            os.utime(root / name)
            lock = FileLock(root / f"{name}.lock")
            try:
                held.enter_context(lock.acquire(blocking=False))
            except Timeout:
                # To wait for a process that only loads the cache is too short to speak of.
                if not (root / name / FINISHED).exists():
                    progress(None)
                held.enter_context(lock)
            else:
                if not (root / name / FINISHED).exists():
                    progress(0.0)
            _forget_old_caches(root)
        except OSError:
            folder = None
        yield folder
        with suppress(OSError):
            (root / name / FINISHED).touch()


def _forget_old_caches(root: Path) -> None:
    with suppress(OSError):
        folders = sorted(filter(Path.is_dir, root.iterdir()), key=lambda folder: folder.stat().st_mtime)
        for folder in folders[:-KEPT_CACHES]:
            shutil.rmtree(folder)


@contextmanager
def _reporting(progress: Progress, expected: int) -> Iterator[None]:
    class Counter(event.Listener):  # type: ignore[misc]
        done = 0

        def on_start(self, compiling: object) -> None:
            pass

        def on_end(self, compiled: object) -> None:
            self.done += 1
            progress(min(self.done / (expected * COMPILATIONS_A_RULE), 0.99))

    with event.install_listener("numba:compile", Counter()):
        yield
