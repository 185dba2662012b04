"""The line that says where a benchmark's figures come from."""

import os
import platform
from importlib.metadata import version
from pathlib import Path
from timeit import timeit

import psutil


def print_machine(*libraries: str) -> None:
    versions = [f"Python {platform.python_version()}", *(f"{name} {version(name)}" for name in libraries)]
    hardware = f"{_processor()}, {os.cpu_count()} cores"
    print(f"Machine: {hardware}; {platform.platform()}; {', '.join(versions)}", flush=True)


def yardstick() -> str:
    """A shared machine's speed changes from hour to hour, so a figure needs one taken beside it."""
    turns = 5_000_000
    seconds = timeit("total += 3", "total = 0", number=turns)
    return f"{turns / seconds / 1e6:.0f} million additions a second"


def stolen_seconds() -> float:
    """How long a virtual machine has waited for cores that its host gave to others. Only Linux says."""
    return float(getattr(psutil.cpu_times(), "steal", 0))


def _processor() -> str:
    listing = Path("/proc/cpuinfo")
    for line in listing.read_text().splitlines() if listing.exists() else []:
        if line.startswith("model name"):
            return line.partition(":")[2].strip()
    return platform.processor() or platform.machine()
