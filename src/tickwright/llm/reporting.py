"""How slow work says where it is, and learns that it should stop."""

from collections.abc import Callable

Report = Callable[[str, float | None], None]
"""Takes the step's name and its share done, if known. It is called often, and may raise `Stopped`."""


class Stopped(Exception):
    """The user no longer wants this."""


def unheard(step: str, share: float | None) -> None:
    """The `Report` for work that nobody watches."""
