"""Putting names into a sentence."""

from collections.abc import Sequence


def either(names: Sequence[str], link: str = "or") -> str:
    return f"{', '.join(names[:-1])} {link} {names[-1]}" if len(names) > 1 else names[0]


def one(thing: str) -> str:
    return f"{'an' if thing[0] in 'aeiou' else 'a'} {thing}"
