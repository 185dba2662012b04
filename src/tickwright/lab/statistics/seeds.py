"""Ranges of seeds, as people write them."""

from collections.abc import Iterable, Sized

from tickwright.core.dice import MAX_SEED
from tickwright.core.errors import BadInput, quoted
from tickwright.core.plain import plain


def parse_seeds(given: str | Iterable[int]) -> range:
    """From `A:B`, or from consecutive numbers."""
    if isinstance(given, Iterable) and not isinstance(given, str | range):
        given = _as_range(plain(given if isinstance(given, Sized) else list(given)))
    text = spell_seeds(given) if isinstance(given, range) and given.step == 1 else str(given)
    ends = [end.strip() for end in text.split(":")]
    if len(ends) == 2 and all(end.isascii() and end.isdigit() and len(end) < 30 for end in ends):
        first, stop = map(int, ends)
        if first < stop <= MAX_SEED + 1:
            return range(first, stop)
    raise BadInput(
        f"write A:B for the seeds from A up to but not including B, with 0 <= A < B <= 2^63, "
        f"such as 0:1000, not {quoted(text)}."
    )


def _as_range(numbers: Iterable[int]) -> range:
    listed = list(numbers) if isinstance(numbers, Iterable) else []
    if listed and all(type(each) is int and each == listed[0] + at for at, each in enumerate(listed)):
        return range(listed[0], listed[-1] + 1)
    raise BadInput(f"give consecutive whole numbers, such as range(1000), not {quoted(numbers)}.")


def spell_seeds(seeds: range) -> str:
    return f"{seeds.start}:{seeds.stop}"


def size_of(numbers: range) -> int:
    """len() overflows at 2^63."""
    return max(0, numbers.stop - numbers.start)


def overlap(first: range, second: range) -> bool:
    return first.start < second.stop and second.start < first.stop


def require_size(seeds: range, least: int, most: int) -> None:
    if not least <= size_of(seeds) <= most:
        raise BadInput(
            f"this takes from {least:,} to {most:,} seeds, and {spell_seeds(seeds)} holds {size_of(seeds):,}."
        )
